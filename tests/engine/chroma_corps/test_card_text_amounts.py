"""Card text that bends how much is dealt or moved."""

import pytest

from tests.engine.chroma_corps.table import cadet, chroma
from tests.engine.chroma_corps.test_card_text import FOE, GUN, SPARE, SWORD, passive, used

DRILL = cadet("Drill", "Deal 3 damage to a rival cadet. This damage can't be reduced or prevented.")


@pytest.mark.parametrize(
    "guard",
    ["This takes 2 less damage.", "This takes no damage.", "Enemies in range deal 1 less damage."],
)
def test_damage_that_cannot_be_reduced_is_still_raised(guard):
    shield = used("Prevent the next 2 damage to a rival cadet.")
    game = chroma([DRILL], [passive(guard)], [SWORD, shield]).play("Sword", "Drill").play("Pop")
    assert game.play("Attack of")["Aura"].damage == 5


@pytest.mark.parametrize(("hurt", "dealt"), [(0, 1), (4, 4)])
def test_varying_damage_can_have_a_minimum(hurt, dealt):
    doll = cadet("Doll", "Deal damage equal to this cadet's missing HP (minimum 1).")
    game = chroma([doll], [FOE])
    game["Doll"].damage = hurt
    assert game.play("Attack of")["Foe"].damage == dealt


def test_discards_raise_the_damage_to_a_cadet_that_the_text_does_not_name():
    text = "Discard up to 3 cards. Deal 1 damage, plus 2 for each card discarded this way."
    game = chroma([cadet("Ram", text)], [FOE], [SPARE, SWORD])
    assert game.play("Attack of", "Spare", "Sword")["Foe"].damage == 5


@pytest.mark.parametrize("moved", [1, 2])
def test_the_player_says_how_much_energy_moves(moved):
    cord = used("Move up to 2 energy from one of your cadets to another.")
    game = chroma([cadet("Cell", energy=3), SPARE], [FOE], [cord]).play("Pop")
    game.play(f"Move {moved}", "Cell")
    assert (game["Cell"].counters, game["Spare"].counters) == (3 - moved, moved)


def test_a_cadet_can_be_stopped_from_dealing_weakness_damage():
    grey = passive("Cadets in range don't deal weakness damage.", affinity="Creepy")
    assert chroma([GUN], [grey]).play("Attack of")["Aura"].damage == 3


@pytest.mark.parametrize(("move", "drawn"), [("End turn", 1), ("Attack of", 0), ("Basic", 0)])
def test_a_turn_with_no_attack_is_told_from_one_with(move, drawn):
    owl = passive("At the end of your turn, if you didn't attack, draw a card.")
    game = chroma([GUN, owl], [FOE]).play(*[move, "Foe"][: 1 + (not drawn)])
    if move == "Basic":
        game.play("End turn")
    assert game.count(0, "hand") == drawn


@pytest.mark.parametrize(
    ("guard", "taken"),
    [("This takes 2 less damage.", 3 + 1 - 1), ("Can't be damaged by Cool cadets.", 0)],
)
def test_ignoring_reduction_keeps_a_weakness_and_heeds_prevention(guard, taken):
    drill = cadet("Drill", "Deal 3 damage to a rival cadet. Ignores damage reduction.")
    mark = cadet("Hex", "A rival cadet takes 1 more damage this turn.", "Skill", reach="G")
    shield = used("Prevent the next 1 damage to a rival cadet.")
    game = chroma([drill, mark], [passive(guard)], [shield]).play("Skill of").play("Pop")
    assert game.play("Attack of")["Aura"].damage == taken
