"""Text about several cadets at once, and names that could mean more than one."""

import pytest

from engine.games.chroma_corps.ruleset import CHROMA_CORPS
from engine.games.chroma_corps.terms import SILENCED
from tests.engine.chroma_corps.table import cadet, chroma
from tests.engine.chroma_corps.test_card_text import GUN, passive, skill

READER = CHROMA_CORPS.text(["Cute"], ["Cadet Crash", "Crash"])
BAN = "can't use Skills during their next turn"


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        (f"Deal 1 damage to two rival cadets. They {BAN}.", ["Sage", "Gun"]),
        (f"Choose two rival cadets. They {BAN}. Deal 1 damage to them.", ["Sage", "Gun"]),
        (f"Deal 1 damage to each rival cadet. They {BAN}.", []),
    ],
)
def test_a_ban_on_skills_spares_the_other_cadets_hit(text, picks):
    frost = cadet("Frost", text, reach="G")
    scene = chroma([frost], [skill("Draw a card."), GUN, cadet("Spare")]).play("Attack of", *picks)
    found = [(scene[n].damage, scene.game.has(scene[n], SILENCED)) for n in ("Sage", "Gun")]
    assert found == [(1, True), (1, False)]


@pytest.mark.parametrize(("hp", "banned"), [(5, False), (15, True)])
def test_the_highest_is_found_among_cadets_of_every_sort(hp, banned):
    hush = passive("Each rival cadet with the highest HP can't use Skills.")
    scene = chroma([hush], [skill("Draw a card.", hp=hp), GUN])
    assert scene.game.has(scene["Sage"], SILENCED) == banned


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Deal 6 damage to a cadet. Crash takes 2 damage.", "this card or another"),
        ("If you control Crash, deal 2 damage to a cadet.", "this card or another"),
        ("Deal 1 damage to two cadets. If it is Cute, draw a card.", "one card at a time"),
        ("Deal 1 damage to two cadets. If they have no energy, stun them.", "one card at a time"),
        ("Deal 1 damage to a cadet with 2 energy. Remove 1 from this cadet.", "what is removed"),
    ],
)
def test_what_could_mean_two_things_is_manual(text, reason):
    assert reason in READER.ability("Cadet Crash", "Attack", text).problem


@pytest.mark.parametrize("who", ["Cadet Crash", "A cadet named Crash"])
def test_a_name_that_is_certain_is_read(who):
    assert not READER.ability("Cadet Crash", "Attack", f"{who} takes 2 damage.").problem


def test_cadets_pushed_together_keep_their_order():
    gust = cadet(
        "Gust", "Deal 1 damage to two rival cadets and push them back 1 position.", reach="G"
    )
    names = ["Ann", "Bo", "Cy"]
    scene = chroma([gust], [cadet(name) for name in names]).play("Attack of", "Ann", "Bo")
    assert [scene[name].slot for name in names] == [1, 2, 0]


@pytest.mark.parametrize(("first", "damage"), [(None, 5), ("A1", 1 + 3), ("A2", 1 + 5)])
def test_a_bonus_to_a_next_attack_goes_with_that_cadets_basic_attack(first, damage):
    gun = cadet("Gun", "Deal 3 damage to a rival cadet.", energy=1)
    text = "Choose an ally. Its next attack this turn deals 2 more damage."
    scene = chroma([gun, cadet("Coach", text, "Skill", reach=2, energy=1)], [cadet("Foe")])
    scene.play("Skill of")
    if first:
        scene.play(f"Basic attack with {first}", "Foe")
    assert scene.play("Attack of")["Foe"].damage == damage


def test_damage_that_is_all_stopped_is_logged_as_a_number():
    wall = passive("This cadet takes 5 less damage.")
    scene = chroma([cadet("Gun", "Deal 3 damage to a rival cadet.")], [wall]).play("Attack of")
    assert f"{wall['Name']} takes 0 damage." in scene.log()


def test_the_three_affinities_are_words_of_every_set():
    text = "Deal 2 damage to a Creepy cadet."
    assert not CHROMA_CORPS.text([], []).ability("Example", "Attack", text).problem


@pytest.mark.parametrize(("affinity", "damage"), [("Cute", 3), ("Cool", 0)])
def test_that_ally_is_the_triggers_even_after_a_step_on_this_cadet(affinity, damage):
    text = (
        "When an allied cadet is defeated, put 1 energy on this cadet. If that ally was Cute, deal"
        " 3 damage to a rival cadet."
    )
    twins = [cadet("Indigo", text, "Passive", reach=5), cadet("Rose", hp=3, affinity=affinity)]
    assert chroma([GUN], twins).play("Attack of", "Rose")["Gun"].damage == damage
