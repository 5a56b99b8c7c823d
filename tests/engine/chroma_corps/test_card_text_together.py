"""Cards whose texts bear on one another."""

import pytest

from tests.engine.chroma_corps.table import cadet, chroma, item
from tests.engine.chroma_corps.test_card_text import FOE, GUN, SPARE, passive, skill, used, worn

TAX = "Rival cadets in range need 1 more energy to use their effects."
LONGER = "Your other Cool cadets have +1 Range."


def stats(scene, stat):
    game = scene.game
    return [[game.stat(card, stat) for card in game.pile(seat, "field")] for seat in game.seats]


@pytest.mark.parametrize(
    ("mine", "theirs", "costs"),
    [
        (2, 2, [[2, 1], [2, 1]]),
        (1, 2, [[2, 1], [1, 0]]),
        (2, 1, [[1, 0], [2, 1]]),
        (1, 1, [[1, 0], [2, 1]]),  # each would stop the other: the turn player's prevails
    ],
)
def test_a_passive_that_is_taxed_past_its_energy_taxes_nobody(mine, theirs, costs):
    one, other = passive(TAX, cost=1, energy=mine), passive(TAX, "Toll", cost=1, energy=theirs)
    assert stats(chroma([one, SPARE], [other, FOE]), "energy") == costs


def test_auras_reach_as_far_as_the_range_that_they_show():
    line = [passive(LONGER, reach=1), passive(LONGER, "Twin", reach=1), SPARE]
    assert stats(chroma(line, [FOE]), "range")[0] == [2, 2, 3]


def test_an_aura_lengthens_its_own_reach():
    line = [passive("Your Cool cadets have +1 Range.", reach=1), FOE, SPARE]
    assert stats(chroma(line), "range")[0] == [2, 2, 2]


def test_a_taxed_aura_gives_no_range():
    game = chroma([passive(LONGER, reach=1, cost=1, energy=1), SPARE], [passive(TAX, "Toll")])
    assert stats(game, "range")[0] == [1, 1]


@pytest.mark.parametrize(
    ("bound", "hp"), [("11 or more", 13), ("11 or less", 13), ("10 or less", 11)]
)
def test_a_bonus_sees_others_to_the_same_stat_and_does_not_undo_itself(bound, hp):
    picky = passive(f"Your other cadets with {bound} HP get +2 HP.")
    line = [SPARE, picky, passive("Your other cadets get +1 HP.", "Plain")]
    assert stats(chroma(line), "hp")[0][0] == hp


def test_the_cadet_behind_makes_way_at_any_range():
    hook = cadet("Hook", "Deal 1 damage to a rival cadet. Swap it with the cadet behind it.")
    assert chroma([hook], [FOE, SPARE]).play("Attack of")["Foe"].slot == 1


@pytest.mark.parametrize(("early", "drawn"), [(True, 0), (False, 1)])
def test_the_first_time_may_have_come_before_the_card(early, drawn):
    fan = passive("The first time you play a Consumable each turn, draw a card.")
    snack = used("Put 1 energy on one of your cadets.") | {"Status": "Unlimited"}
    game = chroma([SPARE], [FOE], [fan, snack, snack | {"Name": "Fizz"}])
    if early:
        game.play("Play Pop")
    game.play("Play Aura").play("Play Fizz", "Spare")
    assert len(game.game.pile(0, "deck")) == 10 - drawn


def test_energy_stays_if_it_cannot_be_gained():
    thief, lid = skill("Steal 1 energy from a rival cadet."), worn("This cadet can't gain energy.")
    game = chroma([thief], [GUN], [lid]).play("Hat", "Sage").play("Skill of")
    assert (game["Sage"].counters, game["Gun"].counters) == (0, 1)


@pytest.mark.parametrize(
    ("attack", "left"), [("Deal 20 damage.", [1]), ("Defeat a rival cadet.", [])]
)
def test_saved_from_damage_only(attack, left):
    text = (
        "If the attached cadet would be defeated by damage, it survives with 1 HP instead."
        " Then discard this."
    )
    game = chroma([cadet("Ram", attack)], [FOE], [item("Attachable", "Charm", text)])
    assert stats(game.play("Charm", "Foe").play("Attack of"), "hp")[1] == left
