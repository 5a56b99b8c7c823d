"""Short names, two abilities in a sentence, and digging through a deck."""

import pytest

from engine.games import RULESETS
from tests.engine.revion.table import BLANK, creature, revion
from tests.engine.wordings import MANUAL, reading

NAMES = ["Bulldozer Bea", "Ash Fox", "Ash Crow", "Rat King"]
READER = RULESETS["revion"].text(["Beast"], NAMES)
DIG = (
    "Reveal cards from the top of your deck until you find a Beast. "
    "Put it in your hand and put the rest on the bottom of your deck."
)


def read(text, card="Bulldozer Bea"):
    return reading(READER, {"card": card, "label": "Soul", "text": text})


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("When Bea attacks, draw a card.", "When this attacks, draw a card."),
        ("Bea gets +1 Drive for each Beast you control.", "+1 Drive for each Beast you control."),
        (
            "This gets +1 Drive, and when it attacks, draw a card.",
            "This gets +1 Drive.\nWhen this attacks, draw a card.",
        ),
        ("This gets +1 D/E.", "This gets +1 Drive and +1 Endurance."),
        ("Reduce all battle damage dealt to this by 1.", "This takes 1 less battle damage."),
        ("Inflict 1 damage on a creature of yours.", "One of your creatures suffers 1 damage."),
        ("Both players draw 2 cards each.", "Each player draws 2 cards."),
    ],
)
def test_they_are_read_alike(one, other):
    assert read(one) == read(other) != MANUAL


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("Ash Fox", "When Ash attacks, draw a card."),
        ("Rat King", "Rat creatures get +1 Drive."),
        ("Rat King", "Call a 1/1/1 Rat Token. The Rat gets +1 Drive this turn."),
        ("Rat King", "While this is damaged, it gets +1 Drive, and when it attacks, draw a card."),
        ("Rat King", "Your Beasts get +1 Drive, and when they attack, draw a card."),
        ("Rat King", "When this attacks, Call a 1/1/1 Rat Token. When it is Torn, draw a card."),
        ("Rat King", "When a Beast is Called, rest it. When it attacks, draw a card."),
        ("Rat King", "Your creatures heal 1 damage; Beasts heal 2."),
        ("Rat King", "Deal 1 damage to a rival creature. Beasts take 2 damage."),
        ("Rat King", "Your other creatures get +1 Drive. Your Beasts get +2 Drive."),
        ("Rat King", "Draw 2 cards each."),
        ("Rat King", "Gain control of a rival creature until end of turn. It gains Sneak."),
        ("Rat King", "Pay 1 life and discard a card. Draw 2 cards."),
        ("Rat King", "The attacking creature gets +1 Drive, and when it is Torn, draw a card."),
    ],
)
def test_what_could_be_about_another_card_is_manual(card, text):
    assert read(text, card) == MANUAL


def test_the_card_keeps_the_name_that_its_writer_used():
    text = "When Bea attacks, draw a card."
    assert READER.ability("Bulldozer Bea", "Soul", text).text == text


@pytest.mark.parametrize(("deck", "hand"), [([BLANK, creature("Fox")], ["Fox"]), ([], [])])
def test_digging_stops_at_the_first_card_of_the_sort(deck, hand):
    game = revion([creature("Mole", soul=DIG)], deck=[*deck, *deck], deck_size=3).play("Soul of")
    assert game.names(0, "hand") == hand
    assert game.names(0, "deck").count("Fox") == len(hand)
    assert sum("reveals" in line for line in game.log(1)) == 1


def test_a_coin_is_flipped_until_it_shows_tails():
    mole = creature("Mole", soul="Flip a coin until you get tails. Gain 1 life for each heads.")
    gains = set()
    for seed in range(12):
        game = revion([mole], seed=seed).play("Soul of")
        (flips,) = (line for line in game.log() if "flips" in line)
        assert (flips.count("tails"), flips.endswith("tails.")) == (1, True)
        assert game.life[0] == 10 + flips.count("heads")
        gains.add(game.life[0])
    assert len(gains) > 1
