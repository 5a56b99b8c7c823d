"""Other ways of writing what the game already plays."""

import pytest

from engine.games.luck_and_logic.ruleset import LUCK_AND_LOGIC
from tests.engine.luck_and_logic.table import card, luck, member
from tests.engine.wordings import MANUAL, reading

READER = LUCK_AND_LOGIC.text([], [])
SCRY = "[ACT] Look at the top card of your deck and put it on the top or bottom of your deck."


@pytest.mark.parametrize(
    ("frame", "spelling", "known"),
    [
        ("When this {}, draw a card.", "appears on a circle", "is Sortied"),
        ("When this {} or attacks, draw a card.", "appears", "is Sortied"),
        ("When this {}, draw a card.", "attacks and wins", "wins a battle while attacking"),
        ("When this {}, draw a card.", "attacks and loses", "loses a battle while attacking"),
        ("When this {}, draw a card.", "is attacked and wins", "wins a battle while defending"),
        ("When this {}, draw a card.", "defends successfully", "wins a battle while defending"),
        ("If 3 or more of your gates {} destroyed, this gets Aura+1.", "have been", "are"),
        ("On Trance: all your other members {}+2000 POWER this turn.", "", "get "),
        ("[ACT] [{}] Draw a card.", "Put all cards in its soul into your Drop", "Drop all soul"),
        (
            "When this attacks, {}.",
            "choose a face up card in your opponent's Paradox zone and turn it face down",
            "turn your opponent's Paradox face down",
        ),
    ],
)
def test_a_spelling_reads_as_the_known_one(frame, spelling, known):
    new, old = (
        reading(READER, {"label": "Ability", "text": frame.format(each)})
        for each in (spelling, known)
    )
    assert new == old != MANUAL


@pytest.mark.parametrize(("end", "place"), [("On top", -1), ("On the bottom", 0)])
@pytest.mark.parametrize("size", [1, 5])
def test_the_card_looked_at_goes_to_either_end(end, place, size):
    scene = luck({"A1": member("Seer", text=SCRY)}, deck_size=size, drop=3)
    top = scene.game.pile(0, "deck")[-1].id
    deck = scene.play("Look").play(end).game.pile(0, "deck")
    assert (len(deck), deck[place].id) == (size, top)
    assert deck[place].known_to(0)
    assert not deck[place].known_to(1)


@pytest.mark.parametrize("cards", ["them", "those cards"])
def test_several_cards_might_go_to_different_ends(cards):
    text = f"[ACT] Look at the top 2 cards of your deck and put {cards} on the top or bottom."
    assert "Name one card" in READER.ability("Seer", "Ability", text).problem


@pytest.mark.parametrize(("mine", "theirs", "drawn"), [(9000, 1000, [0, 1]), (1000, 9000, [0, 0])])
def test_only_the_attacked_member_is_attacked_and_loses(mine, theirs, drawn):
    text = "When this member is attacked and loses the battle, draw a card."
    scene = luck({"A1": member("Mine", mine, text), "B1": member("Theirs", theirs, text)})
    scene.play("Attack", "Theirs")
    while any("Pass" in label for label in scene.labels()):
        scene.play("Pass")
    assert [scene.count(seat, "hand") for seat in (0, 1)] == drawn


def test_a_paradox_in_the_battle_or_paradox_zone_decides_the_battle():
    text = (
        "While this card is face up in the Battle or Paradox zone, "
        "the member with the lower POWER wins the battle."
    )
    board = {"A1": member("Mine", 1000), "B1": member("Theirs", 9000, aura=5)}
    scene = luck(board, [card("Paradox", "Meek", text)]).play("Attack", "Theirs").play("Meek")
    while any("Pass" in label for label in scene.labels()):
        scene.play("Pass")
    assert scene.names(1, "field") == []


@pytest.mark.parametrize(
    "opening", ["When this is Sortied, draw a card", "[ACT] You may draw a card"]
)
def test_the_reason_points_past_the_words_that_were_read(opening):
    problem = READER.ability("Seer", "Ability", f"{opening} of.").problem
    assert problem.startswith("Reading stopped at “of.”. The nearest")
