"""Indicated zones as places to go, and triggers that ask where a Spirit went."""

import pytest

from tests.engine.chronicle.table import card, chronicle, spirit

PAWN = card("Token", "Pawn", strength=1, resilience=1)
STEP = "Initiate: Move this Spirit to an empty adjacent zone."


def places(game):
    return [game.game.coordinate(each) for each in game.game.pile(0, "field")]


@pytest.mark.parametrize("token", ['"Pawn" Token', "Pawn Token", '"Pawn" Token (1 S/1 R)'])
def test_a_token_in_each_empty_indicated_zone(token):
    text = f"Exhaust: Create a {token} in each empty Indicated zone."
    smith = spirit("Smith", skills=text, indicator="left, right, front")
    game = chronicle({"B2": smith, "C2": spirit("Elk")}, also=[PAWN]).play("Exhaust")
    assert places(game) == ["A2", "B2", "C2"]


def test_a_move_to_an_indicated_zone():
    text = "Exhaust: Move this Spirit to an empty Indicated zone."
    game = chronicle({"C2": spirit("Elk", skills=text, indicator="two zones to the left, behind")})
    assert game.play("Exhaust").labels() == ["A2 front", "C1 back"]


@pytest.mark.parametrize(
    ("where", "lives"), [("a different column", [21, 20]), ("your Backline", [20, 21])]
)
def test_a_trigger_asks_where_it_moved(where, lives):
    elk = spirit("Elk", skills=f"{STEP}\nTrigger: when this Moves to {where}, you gain 1 R.")
    moved = [chronicle({"A2": elk}).play("Initiate").play(zone) for zone in ("B2", "A1")]
    assert [game.life[0] for game in moved] == lives


@pytest.mark.parametrize(("zones", "strength"), [("A2 B1", 3), ("A2 B2", 1), ("A1 B1", 1)])
def test_alone_in_the_frontline(zones, strength):
    text = "Passive: This Spirit gains 2 S while it is the only Spirit in your Frontline."
    board = dict(zip(zones.split(), (spirit("Elk", 1, 1, text), spirit("Ram")), strict=True))
    assert chronicle(board).stat("Elk", "strength") == strength


def test_this_goes_with_the_spirits_that_are_counted_from_it():
    text = "Exhaust: Defeat this Spirit and all Spirits in the Indicated zones."
    board = {"A2": spirit("Bomb", skills=text, indicator="front"), "A3": spirit("Foe")}
    game = chronicle(board | {"B3": spirit("Far")}).play("Exhaust")
    assert [game.names(seat, "field") for seat in (0, 1)] == [[], ["Far"]]
