"""In 2v2, "your opponent's" hand and piles are one rival's."""

import pytest

from engine.core.windows import Stance
from tests.engine.chronicle.table import SAND, arcana, chronicle, impulse, spirit


def two_rivals(text, board=None):
    """King holds one card, and Earl two."""
    game = chronicle(board, [arcana("Plan", text)], [SAND], partners={})
    for _ in range(2):
        game.put(SAND, 3, "hand")
    return game


@pytest.mark.parametrize(
    ("text", "zone", "left"),
    [
        ("Discard a random card from your opponent's hand.", "hand", [1, 1]),
        ("Shuffle your opponent's hand into their deck.", "hand", [1, 0]),
        ("Send the top 2 cards of your opponent's deck to the Grave.", "deck", [10, 8]),
        ("Look at your opponent's hand. Your opponent draws a card.", "hand", [1, 3]),
    ],
)
def test_the_rival_is_picked_once(text, zone, left):
    game = two_rivals(text).play("Plan", "Earl")
    assert [game.count(seat, zone) for seat in (1, 3)] == left


def test_the_controller_of_a_negated_link_is_the_one_who_played_it():
    veto = impulse("Veto", "Negate an Arcana; its controller loses 2 R.")
    stances = [Stance.NEVER, Stance.ALWAYS, Stance.NEVER, Stance.NEVER]
    game = chronicle({}, [arcana("Plan", "You gain 5 R.")], [veto], partners={}, stances=stances)
    assert game.play("Plan").play("Veto").life == [18, 20, 20, 20]


def test_only_one_hand_is_seen():
    game = two_rivals("Look at your opponent's hand.").play("Plan", "King")
    assert "Me looks at Sand." in game.log(0)


def test_a_trigger_names_the_rival():
    elk = spirit("Elk", skills="Trigger: when this Blitzes, look at your opponent's hand.")
    game = two_rivals("Draw a card.", {"A2": elk}).play("Attack with", "Earl")
    assert "Me looks at Sand, Sand." in game.log(0)


@pytest.mark.parametrize(
    ("before", "picks", "life"), [("", [], 22), ("Look at your opponent's hand. ", ["King"], 21)]
)
def test_a_count_is_the_greater_one_unless_a_rival_is_named(before, picks, life):
    game = two_rivals(f"{before}You gain 1 R for each card in your opponent's hand.")
    assert game.play("Plan", *picks).life[0] == life


@pytest.mark.parametrize("event", ["your Commander is attacked", "a rival Spirit attacks you"])
@pytest.mark.parametrize(("attacked", "life"), [("King", 24), ("Earl", 20)])
def test_a_blitz_on_your_partner_is_not_on_you(event, attacked, life):
    elk = spirit("Elk", skills=f"Trigger: when {event}, you gain 5 R.")
    game = chronicle({"A2": spirit("Ram"), "F3": elk}, partners={})
    assert game.play("Attack with", attacked).life[1] == life
