"""A ban or protection on all Spirits of a sort or in a place."""

import pytest

from tests.engine.chronicle.table import arcana, chronicle, spirit

GUARD = arcana("Guard", "Spirits in your Frontline take no damage this turn.")
QUAKE = arcana("Quake", "Deal 1 damage to all Spirits.")
ELK = spirit("Elk", 2, 5, "Initiate: Move this Spirit to an empty adjacent zone.")


@pytest.mark.parametrize(("zone", "resilience"), [("A2", 5), ("A1", 4)])
def test_it_covers_a_later_arrival(zone, resilience):
    game = chronicle(hand=[GUARD, ELK, QUAKE]).play("Guard").play("Call Elk", zone)
    assert game.play("Quake").stat("Elk", "resilience") == resilience


@pytest.mark.parametrize(("start", "end", "resilience"), [("A2", "A1", 4), ("A1", "A2", 5)])
def test_it_follows_a_move(start, end, resilience):
    game = chronicle({start: ELK}, [GUARD, QUAKE]).play("Guard").play("Initiate").play(end)
    assert game.play("Quake").stat("Elk", "resilience") == resilience


def test_it_ends_with_its_duration():
    game = chronicle(hand=[GUARD, ELK, QUAKE]).play("Guard").skip_turns(2).play("Draw")
    assert game.play("Call Elk", "A2").play("Quake").stat("Elk", "resilience") == 4
    assert not game.game.state.covers


def test_a_change_to_a_stat_in_the_same_sentence_stays_put():
    curse = arcana("Curse", "Spirits in your Frontline lose 1 S and cannot attack this turn.")
    game = chronicle(hand=[curse, ELK]).play("Curse").play("Call Elk", "A2")
    assert game.stat("Elk", "strength") == 2
    assert "stops Elk" in game.refusal("Attack with")


def test_a_ban_for_the_next_turn_catches_what_is_called_then():
    ban = arcana("Ban", "Enemy Spirits cannot attack during their next turn.")
    game = chronicle(None, [ban], [ELK]).play("Ban").skip_turns(1)
    assert "stops" in game.play("Call Elk", "A3").refusal("Attack with")
    assert game.skip_turns(2).play("Attack with").life[0] == 18


def test_armour_against_attacks_is_none_against_effects():
    guard = arcana("Guard", "Your Spirits take 1 less damage from attacks this turn.")
    game = chronicle(hand=[guard, ELK, QUAKE]).play("Guard").play("Call Elk", "A2")
    assert game.play("Quake").stat("Elk", "resilience") == 4
