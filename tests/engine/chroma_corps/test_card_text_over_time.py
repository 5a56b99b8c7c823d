"""Card text that goes on working after it has resolved."""

import pytest

from tests.engine.chroma_corps.table import cadet, chroma
from tests.engine.chroma_corps.test_card_text import (
    FOE,
    GUN,
    SPARE,
    SWORD,
    passive,
    skill,
    used,
    worn,
)

WALL = cadet("Wall", hp=30)
RIFLE = cadet("Rifle", "Deal 3 damage to a rival cadet.", reach="G")


def reloaded(scene):
    scene.game = scene.game.load(scene.game.save(), scene.game.pool)
    return scene


def test_a_consumable_s_change_to_a_side_covers_a_cadet_played_afterwards():
    game = chroma([SPARE], [WALL], [used("Your cadets deal +2 damage this turn."), RIFLE])
    reloaded(game.play("Pop")).play("Rifle").play("Attack of A2")
    assert game["Wall"].damage == 5
    assert game.skip_turns(1).play("Attack of A2")["Wall"].damage == 8


@pytest.mark.parametrize(
    ("lasting", "ranges"),
    [
        ("this turn", [0, 1, 1, 1]),
        ("until your next turn", [0, 0, 1, 1]),
        ("during your rival's next turn", [1, 0, 1, 1]),
        ("until the end of your next turn", [0, 0, 0, 1]),
    ],
)
@pytest.mark.parametrize("played_after", range(4))
def test_it_lasts_as_long_for_a_late_cadet_as_for_the_others(lasting, ranges, played_after):
    late = cadet("Late")
    game = chroma([SPARE], [FOE], [used(f"All cadets have -1 Range {lasting}."), late], [late])
    game.play("Pop")
    for turn, reach in enumerate(ranges):
        if turn == played_after:
            game.play("Play Late")
        assert game.stat("Spare", "range") == reach
        assert turn < played_after or game.stat("Late", "range") == reach
        game.skip_turns(1)


def test_it_covers_only_the_sort_of_cadet_that_it_names():
    pop = used("Your Cute cadets have +1 Range this turn.")
    game = chroma([], [FOE], [pop, SPARE, cadet("Pup", affinity="Cute")])
    game.play("Pop").play("Spare").play("Pup")
    assert [game.stat(name, "range") for name in ("Spare", "Pup", "Foe")] == [1, 2, 1]


def test_a_stun_is_only_for_those_that_are_there():
    game = chroma([SPARE], [FOE], [used("Stun all rival cadets.")], [RIFLE]).play("Pop")
    game.skip_turns(1).play("Rifle")
    assert [game.game.notes(game[name]) for name in ("Foe", "Rifle")] == [("stunned",), ()]


@pytest.mark.parametrize(
    ("whose", "taken"),
    [("your", [1, 2, 2, 3, 3]), ("its", [2, 2, 3, 3, 3]), ("your rival's", [2, 2, 3, 3, 3])],
)
def test_lingering_damage_comes_on_the_turns_that_the_text_names(whose, taken):
    text = f"Deal 1 damage. It takes 1 more damage at the start of each of {whose} next 2 turns."
    game = chroma([cadet("Moth", text)], [FOE]).play("Attack of")
    assert [game["Foe"].damage] + [game.skip_turns(1)["Foe"].damage for _ in range(4)] == taken


def test_lingering_damage_on_my_turn_scores_for_me():
    text = "Deal 1 damage. At the start of your next turn, it takes 2 damage."
    game = chroma([cadet("Moth", text)], [cadet("Foe", hp=3)], [], [SPARE]).play("Attack of")
    assert game.play("Spare").skip_turns(1).life == [1, 0]


@pytest.mark.parametrize(("limit", "dealt"), [("", 5), (" this turn", 3)])
def test_a_bonus_to_the_next_attack_waits_unless_it_says_this_turn(limit, dealt):
    coach = skill(f"Choose an ally. Its next attack{limit} deals +2 damage.")
    game = chroma([RIFLE, coach], [WALL]).play("Skill of")
    assert game.log()[-1] == f"Rifle deals 2 more damage on its next attack{limit}."
    assert game.skip_turns(2).play("Attack of A1")["Wall"].damage == dealt
    assert game.skip_turns(1).play("Attack of A1")["Wall"].damage == dealt + 3


def test_an_attack_can_wind_up_its_own_next_one():
    text = "Deal 1 damage to a rival cadet. This cadet's next attack deals +2 damage."
    game = chroma([cadet("Ram", text)], [WALL]).play("Attack of")
    totals = [game.skip_turns(1).play("Attack of")["Wall"].damage for _ in range(2)]
    assert totals == [4, 7]


def test_a_ban_on_skills_holds_for_the_rival_s_next_turn_alone():
    pop = used("Your rival can't use Skills during their next turn.")
    game = chroma([GUN], [skill("Draw a card.")], [pop]).play("Pop").skip_turns(1)
    assert game.refusal("Skill of") == "An effect stops your Skills."
    assert game.skip_turns(2).play("Skill of").count(1, "hand") == 3


@pytest.mark.parametrize(("basic_first", "dealt"), [(False, 5), (True, 1 + 3)])
def test_a_player_s_next_attack_is_the_next_of_either_sort(basic_first, dealt):
    game = chroma([GUN], [WALL], [used("Your next attack this turn does +2 damage.")]).play("Pop")
    if basic_first:
        game.play("Basic")
    assert game.play("Attack of")["Wall"].damage == dealt


def test_once_a_game_holds_in_later_turns_and_for_every_copy():
    sage = skill("Once per game: draw a card.")
    game = reloaded(chroma([sage, sage], [sage]).play("Skill of A1").skip_turns(1))
    assert game.play("Skill of").count(1, "hand") == 2
    game.skip_turns(1)
    assert ["this game" in game.refusal(f"Skill of A{n}") for n in (1, 2)] == [True, True]


def test_a_ration_of_items_is_for_each_turn():
    officer = passive("Your rival cannot play more than 1 Consumable each turn.")
    game = chroma([GUN], [officer], [used("Draw a card."), used("Draw a card."), SWORD])
    assert "stops your Consumable" in game.play("Sword", "Gun").play("Pop").refusal("Pop")
    assert game.skip_turns(2).play("Pop").count(0, "discard") == 2


def test_a_trigger_s_bonus_to_the_next_attack_skips_the_one_that_set_it_off():
    hat = worn("Whenever this cadet attacks, its next attack deals +1 damage.")
    game = chroma([RIFLE], [WALL], [hat]).play("Hat", "Rifle").play("Attack of")
    totals = [game.skip_turns(1).play("Attack of")["Wall"].damage for _ in range(2)]
    assert totals == [3 + 4, 3 + 4 + 4]
