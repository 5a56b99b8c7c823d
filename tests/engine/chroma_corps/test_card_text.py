"""Card text in the awkward positions where it once played wrongly."""

import pytest

from tests.engine.chroma_corps.table import cadet, chroma, item

GUN = cadet("Gun", "Deal 3 damage to a cadet.", reach="G", energy=1)
FOE, SPARE = cadet("Foe"), cadet("Spare")
SWORD = item("Attachable", "Sword", "The attached cadet deals 2 extra damage.")
CHARM = item(
    "Attachable",
    "Charm",
    "If the attached cadet would be defeated, it survives with 1 HP instead. Then discard this.",
)


def passive(text, name="Aura", **stats):
    return cadet(name, text, "Passive", **{"reach": "G"} | stats)


def skill(text, **stats):
    return cadet("Sage", text, "Skill", reach="G", **stats)


def worn(text):
    return item("Attachable", "Hat", text)


def used(text):
    return item("Consumable", "Pop", text)


THORNS = worn("When the attached cadet is damaged by an attack, deal 1 damage to the attacker.")


@pytest.mark.parametrize("held", [SWORD, THORNS])
def test_recoil_is_no_attack_and_takes_no_bonus(held):
    ram = cadet("Ram", "Deal 5 damage to a cadet. This cadet takes 2 damage.")
    game = chroma([ram], [FOE], [held]).play(held["Name"], "Ram").play("Attack of")
    assert game["Ram"].damage == 2


@pytest.mark.parametrize(
    "attack", ["Deal 1 damage to a cadet.", "Deal 2 damage twice.", "Deal 20 damage."]
)
def test_a_cadet_is_attacked_once_however_hard_or_often_it_is_hit(attack):
    text = "This takes 1 less damage.\nWhen this is attacked, deal 1 damage to the attacker."
    game = chroma([cadet("Ram", attack, affinity="Creepy")], [passive(text), SPARE])
    assert game.play("Attack of")["Ram"].damage == 2  # with affinity, even if Aura has fallen


def test_a_basic_attack_is_an_attack():
    game = chroma([GUN], [passive("Whenever a rival cadet attacks, it takes 1 damage.")])
    assert game.play("Basic attack")["Gun"].damage == 1


def test_a_rivals_trigger_does_not_take_the_point_for_an_attack():
    watcher = passive("Whenever a rival cadet attacks, draw a card.", hp=3)
    assert chroma([GUN], [watcher, SPARE]).play("Attack of", "Aura").life == [1, 0]


@pytest.mark.parametrize(
    ("attack", "energy"),
    [("Deal 3 damage twice.", 1), ("Defeat a rival cadet.", 1), ("Deal 2 damage.", 0)],
)
def test_a_defeat_by_any_route_is_rewarded_once(attack, energy):
    cup = worn("When the attached cadet defeats a rival cadet, put 1 energy on it.")
    game = chroma([cadet("Ram", attack)], [cadet("Gnat", hp=3), SPARE], [cup])
    assert game.play("Hat", "Ram").play("Attack of")["Ram"].counters == energy


def test_a_cadet_is_avenged_on_the_cadet_that_defeated_it_and_on_no_item():
    ghost = passive("When this cadet is defeated, defeat the cadet that defeated it.", hp=1)
    assert chroma([GUN, SPARE], [ghost, FOE]).play("Attack of", "Aura").life == [1, 1]
    game = chroma([GUN], [ghost, FOE], [used("Deal 1 damage to a cadet.")]).play("Pop", "Aura")
    assert (game.life, game.names(0, "field")) == ([1, 0], ["Gun"])


def test_a_cadet_that_is_saved_was_not_defeated():
    ram = cadet("Ram", "Deal 20 damage. If this defeats it, put 1 energy on this cadet.")
    game = chroma([ram], [FOE], [CHARM]).play("Charm", "Foe").play("Attack of")
    assert (game["Ram"].counters, game.stat("Foe", "hp")) == (0, 1)


def test_a_ban_for_the_next_turn_waits_for_it_and_then_ends():
    pop = used("Put 2 energy on one of your cadets. It can't attack next turn.")
    game = chroma([GUN], [FOE], [pop]).play("Pop").play("Attack of").play("End turn")
    assert "An effect stops" in game.refusal("Attack of")
    assert game.skip_turns(2).play("Attack of")["Foe"].damage == 6


def test_a_passive_works_until_the_turn_that_silences_it():
    hush = skill("A rival cadet can't use its effect during your rival's next turn.")
    game = chroma([GUN, hush], [passive("This cadet takes 1 less damage.")])
    assert game.play("Skill of").play("Attack of", "Aura")["Aura"].damage == 2


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Poison a rival cadet.", 1),
        ("A rival cadet takes 1 damage at the start of each of its turns.", 2),
    ],
)
def test_lingering_damage_adds_up_unless_it_is_poison(text, damage):
    game = chroma([GUN], [FOE], [used(text)] * 2).play("Pop").play("Pop").play("End turn")
    assert game["Foe"].damage == damage


def test_an_attachment_is_discarded_only_from_a_cadet_that_has_one():
    game = chroma([GUN], [FOE], [SWORD, used("Discard an attachment from any cadet.")])
    assert "nothing to affect" in game.refusal("Pop")
    assert game.play("Sword", "Foe").play("Pop").names(0, "discard") == ["Sword", "Pop"]


def test_energy_is_not_moved_to_a_cadet_that_cannot_gain_it():
    sage = skill("Move 1 energy from this cadet to an ally.", energy=1)
    game = chroma([sage, SPARE], [FOE], [worn("The attached cadet can't gain energy.")])
    assert game.play("Hat", "Spare").play("Skill of")["Sage"].counters == 1


def test_a_ban_on_swapping_stops_an_effect_too():
    jam = passive("Your rival can't swap their cadets.")
    game = chroma([GUN, SPARE], [jam], [used("Swap two of your cadets.")]).play("Pop", "Gun")
    assert game.names(0, "field") == ["Gun", "Spare"]


def test_a_push_does_not_displace_a_cadet_that_cannot_be_moved():
    rock = passive("This cadet can't be moved.")
    game = chroma([GUN], [FOE, SPARE, rock], [used("Push a rival cadet to the back.")])
    assert game.play("Pop", "Foe").names(1, "field") == ["Spare", "Foe", "Aura"]


@pytest.mark.parametrize(("event", "energy"), [("is swapped", 0), ("is moved", 1)])
def test_a_push_moves_the_cadet_that_it_passes_but_is_no_swap(event, energy):
    aura = passive(f"When this cadet {event}, put 1 energy on it.")
    game = chroma([GUN], [FOE, aura], [used("Push a rival cadet back one slot.")])
    assert game.play("Pop", "Foe")["Aura"].counters == energy


@pytest.mark.parametrize(
    ("text", "hit"),
    [
        ("Move this cadet to the front, then deal 1 damage to each adjacent cadet.", "Gun Foe"),
        ("Deal 1 damage to each cadet in front of this cadet.", "Gun Spare Foe"),
        ("Deal 1 damage to each of your cadets.", "Gun Spare Ram"),
        ("Deal 1 damage to each cadet in range.", "Gun Spare Foe"),
    ],
)
def test_who_is_hit(text, hit):
    game = chroma([GUN, SPARE, cadet("Ram", text, reach=3)], [FOE]).play("Attack of A3")
    assert [name for name in ("Gun", "Spare", "Ram", "Foe") if game[name].damage] == hit.split()


def test_in_range_limits_any_trigger_or_count():
    aura = passive("Once per turn, when a rival cadet in range attacks, draw a card.", reach=1)
    assert chroma([SPARE, GUN], [aura]).play("Basic attack", "Aura").count(1, "hand") == 0


def test_a_cadet_has_only_the_affinity_that_it_took_last():
    dyes = [item("Consumable", a, f"A cadet becomes {a} this turn.") for a in ("Creepy", "Cute")]
    others = [cadet(f"{a} One", affinity=a) for a in ("Creepy", "Cute")]
    game = chroma([GUN], [FOE, *others], dyes).play("Play Creepy", "Foe").play("Play Cute", "Foe")
    assert game.play("Attack of", "Foe")["Foe"].damage == 3


def test_an_items_attack_bonus_is_added_after_a_cadets_doubling():
    hype, pop = passive("Your cadets deal double damage."), "Your attacks deal +1 damage this turn."
    game = chroma([GUN, hype], [FOE], [used(pop)]).play("Pop").play("Attack of", "Foe")
    assert game["Foe"].damage == 7


def test_a_tax_on_energy_switches_off_a_passive_that_gives_range():
    tax = passive("Rival cadets in range need 1 more energy to use their effects.", "Tax")
    for energy, reach in ((0, 1), (1, 2)):
        mast = passive("Your other cadets have +1 Range.", energy=energy)
        assert chroma([SPARE, mast], [tax]).stat("Spare", "range") == reach


def test_a_cut_in_energy_with_a_minimum_offsets_a_tax():
    tax = passive("Rival Attack cadets within range need 1 more energy to use their effects.")
    chip = worn("This cadet's effect costs 1 less energy (minimum 1).")
    game = chroma([cadet("Ram", "Deal 1 damage.", cost=1)], [tax], [chip]).play("Hat", "Ram")
    assert game.stat("Ram", "energy") == 1


def test_a_passive_that_gives_range_extends_a_tax():
    tax = passive("Rival cadets in range need 1 more energy to use their effects.", "Tax", reach=1)
    mast = passive("Your other cadets have +1 Range.")
    assert chroma([tax, mast], [FOE, SPARE]).stat("Spare", "energy") == 1


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Discard the top card of your deck.", "Blank goes from the deck to Me's Discard Pile."),
        (
            "This cadet takes 2 less damage from Cool cadets this turn.",
            "Sage takes 2 less damage from Cool this turn.",
        ),
    ],
)
def test_the_log_says_what_happened(text, told):
    assert told in chroma([skill(text)], [FOE]).play("Skill of").log()


def test_an_attack_lands_whole_before_a_trigger_defeats_the_attacker():
    ram = cadet("Ram", "Deal damage equal to this cadet's energy.", hp=1, energy=3)
    trap = passive("Whenever a rival cadet attacks, it takes 1 damage.")
    game = chroma([ram, SPARE], [trap], [SWORD]).play("Sword", "Ram").play("Attack of", "Aura")
    assert (game["Aura"].damage, game.life) == (5, [0, 1])


@pytest.mark.parametrize(
    ("text", "worn_after"),
    [
        ("The attached cadet deals +2 damage. When it attacks, discard this item.", 0),
        ("When the attached cadet attacks, it deals +2 damage this turn.", 1),
    ],
)
def test_an_attack_has_the_bonus_that_it_sets_off_or_uses_up(text, worn_after):
    game = chroma([GUN], [FOE], [worn(text)]).play("Hat", "Gun").play("Attack of")
    assert (game["Foe"].damage, game.count(0, "attached")) == (5, worn_after)


def test_with_a_full_line_nobody_searches_for_a_cadet_to_play():
    call = "Search your deck for a cadet and play it."
    game = chroma([GUN, SPARE, skill(call)], [FOE], [used(f"{call} Draw a card.")])
    assert "nothing to affect" in game.refusal("Skill of")
    game.put(FOE, 0, "deck")
    assert game.play("Pop").names(0, "hand") == ["Foe"]


def test_another_cadet_in_a_swap_may_be_this_one():
    game = chroma([GUN, skill("Swap your frontline cadet with another of your cadets.")], [FOE])
    assert game.play("Skill of").names(0, "field") == ["Sage", "Gun"]


def test_a_bonus_during_the_next_turn_waits_for_it():
    sage = skill("Choose an ally. It deals 2 more damage during your next turn.")
    game = chroma([GUN, sage], [FOE]).play("Skill of").play("Attack of", "Foe").play("End turn")
    assert game.play("Attack of", "Foe")["Foe"].damage == 3 + 5


@pytest.mark.parametrize(("hp", "energy"), [(2, 0), (3, 1)])
def test_if_it_survives(hp, energy):
    ram = cadet("Ram", "Deal 2 damage. If it survives, put 1 energy on this cadet.")
    game = chroma([ram], [cadet("Gnat", hp=hp), SPARE]).play("Attack of")
    assert game["Ram"].counters == energy
