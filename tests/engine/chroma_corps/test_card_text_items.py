"""What the text of items can ask for."""

import pytest

from tests.engine.chroma_corps.table import CHROMA_CORPS, cadet, chroma, item
from tests.engine.chroma_corps.test_card_text import FOE, GUN, SPARE, passive, used, worn
from tests.support.scene import designs_of

SHOVE = used("Move a cadet to the front of its line.")


def test_an_attachment_goes_only_where_its_text_allows():
    poster = worn("Attach to a rival cadet. When that cadet is defeated, draw a card.")
    game = chroma([GUN], [cadet("Foe", hp=3), SPARE], [poster])
    assert game.labels("Hat") == ["B1 Foe", "B2 Spare"]
    assert game.play("Hat", "Foe").play("Attack of", "Foe").count(0, "hand") == 1
    assert "no cadet" in chroma([GUN], [], [poster]).refusal("Hat")


@pytest.mark.parametrize(
    "effect", ["LIMITED. Draw a card.", "[Limited] Draw a card.", "Draw a card. (LIMITED)"]
)
def test_a_status_in_the_effect_is_the_card_s_status(effect):
    (design,) = designs_of(CHROMA_CORPS, [item("Consumable", "Pop", effect)])
    assert (design.keywords, [each.text for each in design.abilities]) == (
        ("Limited",),
        ["Draw a card."],
    )


def test_a_rescue_can_cost_the_cadet_its_energy():
    charm = worn(
        "If the holder would be defeated, it survives with 1 HP instead. "
        "Then remove all of its energy and discard this card."
    )
    game = chroma([GUN], [cadet("Foe", hp=2, energy=3)], [charm]).play("Hat", "Foe")
    game.play("Attack of")
    assert (game.stat("Foe", "hp"), game["Foe"].counters, game.life) == (1, 0, [0, 0])


def test_a_cadet_that_effects_cannot_move_can_still_be_swapped_by_its_player():
    boots = worn("The attached cadet can't be swapped or moved by card effects.")
    game = chroma([GUN, SPARE], [FOE], [boots, SHOVE]).play("Hat", "Gun").play("Pop", "Spare")
    assert game.names(0, "field") == ["Gun", "Spare"]
    assert game.play("Swap").names(0, "field") == ["Spare", "Gun"]


@pytest.mark.parametrize(("seat", "line"), [(0, ["Aura", "Spare"]), (1, ["Spare", "Aura"])])
def test_a_cadet_held_against_rivals_obeys_its_own_side(seat, line):
    anchored = [SPARE, passive("Can't be moved or swapped by your rival's cards.")]
    sides = (anchored, [FOE]) if seat == 0 else ([FOE], anchored)
    assert chroma(*sides, [SHOVE]).play("Pop", "Aura").names(seat, "field") == line


@pytest.mark.parametrize(("size", "line"), [(1, "A"), (2, "BA"), (3, "CBA")])
def test_the_two_ends_of_a_line_are_swapped(size, line):
    pop = used("Swap your rival's frontline and backline cadets.")
    game = chroma([GUN], [cadet(name) for name in "ABC"[:size]], [pop])
    if size > 1:
        game.play("Pop")
    assert "".join(game.names(1, "field")) == line


@pytest.mark.parametrize(("how", "hp", "energy"), [("2 HP", 2, 0), ("1 energy on it", 10, 1)])
def test_a_cadet_comes_back_with_what_the_text_gives_it(how, hp, energy):
    game = chroma([GUN], [FOE], [used(f"Play a cadet from your Discard Pile with {how}."), SPARE])
    game.game.move(game["Spare"], "discard")
    game.play("Pop")
    assert (game.stat("Spare", "hp"), game["Spare"].counters) == (hp, energy)


@pytest.mark.parametrize(("affinity", "taken"), [("Cute", 0), ("Cool", 3)])
def test_a_cadet_can_be_immune_to_one_affinity(affinity, taken):
    game = chroma([GUN | {"Affinity": affinity}], [passive("Can't be damaged by Cute cadets.")])
    assert game.play("Attack of")["Aura"].damage == taken


def test_each_cadet_gets_the_usual_amount_or_its_affinity_s():
    pop = used("Deal 1 damage to each cadet. Cute cadets take 3 instead.")
    game = chroma([GUN], [cadet("Pup", affinity="Cute")], [pop]).play("Pop")
    assert (game["Gun"].damage, game["Pup"].damage) == (1, 3)


def test_the_player_chooses_the_new_affinity():
    game = chroma([GUN], [FOE], [used("A cadet becomes the affinity of your choice this turn.")])
    game.play("Pop", "Foe").play("Creepy")
    assert game.play("Attack of")["Foe"].damage == 4


def test_a_price_after_attacking_is_paid_once_the_attack_has_landed():
    text = "This cadet's attacks deal 2 more damage, but it takes 1 damage after each attack."
    game = chroma([GUN | {"HP": "1"}, SPARE], [FOE], [worn(text)]).play("Hat", "Gun")
    game.play("Attack of A1", "Foe")
    assert (game["Foe"].damage, game["Gun"].zone) == (5, "discard")


@pytest.mark.parametrize(("mover", "line"), [(0, ["Spare", "Foe"]), (1, ["Foe", "Spare"])])
def test_the_rival_in_an_item_s_text_is_that_of_whoever_played_it(mover, line):
    glue = worn("The attached cadet can't be moved by your rival's effects.")
    game = chroma([GUN], [FOE, SPARE], [glue, SHOVE], [SHOVE]).play("Hat", "Foe")
    assert game.skip_turns(mover).play("Pop", "Spare").names(1, "field") == line


def test_an_attachment_that_is_removed_and_returned_goes_without_its_cadet():
    magnet = used("Remove an attachment from any cadet and return it to its owner's hand.")
    game = chroma([GUN], [FOE], [worn("+1 Range"), magnet]).play("Hat", "Foe").play("Pop")
    assert (game.names(0, "hand"), game.names(1, "field")) == (["Hat"], ["Foe"])


def test_an_attachment_can_be_lost_in_place_of_one_blow():
    wrap = worn("The next time the equipped cadet would take damage, discard this card instead.")
    game = chroma([cadet("Ram", "Deal 2 damage twice.")], [FOE], [wrap]).play("Hat", "Foe")
    assert (game.play("Attack of")["Foe"].damage, game.names(0, "discard")) == (2, ["Hat"])


def test_a_cadet_with_no_attachment_cannot_be_chosen_to_lose_one():
    pop = used("Destroy an attachment on one of your cadets. That cadet gains 2 energy.")
    assert "nothing to affect" in chroma([SPARE], [FOE], [pop]).refusal("Pop")


def test_a_moved_attachment_takes_its_effect_along_and_keeps_its_limits():
    hat = worn("Attach to a Cool cadet. It has +2 Range.")
    pop = used("Move an attachment from a cadet to another cadet that doesn't have one.")
    game = chroma([SPARE, cadet("Pup", affinity="Cute")], [FOE], [hat, pop]).play("Hat", "Foe")
    game.play("Pop")
    assert [game.stat(name, "range") for name in ("Spare", "Pup", "Foe")] == [3, 1, 1]


def test_cadets_are_rearranged_around_one_that_cannot_be_moved():
    line = [GUN, passive("This cadet can't be moved."), SPARE]
    game = chroma(line, [FOE], [used("Rearrange your cadets in any order.")]).play("Pop")
    assert game.labels() == ["A1 Gun", "A3 Spare"]
    assert game.play("Spare").names(0, "field") == ["Spare", "Aura", "Gun"]


def test_a_skill_that_has_been_used_can_be_given_a_second_use():
    pop = used("Choose an ally that already used its Skill this turn. It can use it again.")
    game = chroma([cadet(name, "Draw a card.", "Skill") for name in "XY"], [FOE], [pop])
    assert game.play("Skill of A1").play("Pop").play("Skill of A1").count(0, "hand") == 2
