"""A Spirit that would be Defeated."""

import pytest

from tests.engine.chronicle.table import SAND, arcana, card, chronicle, commander, concealed, spirit

ONCE = "[Passive] The first time this would be Defeated each turn, its R becomes 1 instead."
BOLT, DOOM = arcana("Bolt", "Deal 9 damage to a Spirit."), arcana("Doom", "Defeat a Spirit.")


@pytest.mark.parametrize("blow", [BOLT, DOOM], ids=["damage", "defeat"])
def test_it_stands_once_a_turn(blow):
    game = chronicle({"A3": spirit("Cat", 1, 4, ONCE)}, [blow] * 2).play(blow["Name"])
    assert (game.stat("Cat", "resilience"), game.count(1, "field")) == (1, 1)
    assert game.play(blow["Name"]).names(1, "discard") == ["Cat"]


def test_no_overkill_passes_a_spirit_that_is_saved():
    board = {"A2": spirit("Ram", 9), "A3": spirit("Cat", 0, 4, ONCE)}
    game = chronicle(board).play("Attack with")
    assert (game.stat("Cat", "resilience"), game.life) == (1, [20, 20])


def test_a_saved_spirit_triggers_nothing_by_defeat():
    crow = spirit("Crow", skills="Trigger: when another Spirit is Defeated, you gain 1 R.")
    game = chronicle({"A2": crow, "A3": spirit("Cat", 1, 4, ONCE)}, [DOOM] * 2)
    assert game.play("Doom", "Cat").life[0] == 20
    assert game.play("Doom", "Cat").life[0] == 21


@pytest.mark.parametrize(("answer", "hand", "field"), [("Yes", 0, 1), ("No", 1, 0)])
def test_a_save_can_have_a_price(answer, hand, field):
    text = "If this would be Defeated, you may discard 1 card. If you do, its R becomes 1 instead."
    game = chronicle({"A3": spirit("Cat", 1, 4, f"Passive: {text}")}, [BOLT], [SAND])
    game.play("Bolt").play(answer)
    assert (game.count(1, "hand"), game.count(1, "field")) == (hand, field)


@pytest.mark.parametrize(("essence", "standing"), [(2, ["Cat"]), (0, [])])
def test_a_save_can_need_essence(essence, standing):
    text = (
        "Passive: If this Spirit would be Defeated while it has Essence Gathered to it, "
        "send all of that Essence to your Reload instead, and its R becomes 1."
    )
    game = chronicle({"A3": spirit("Cat", 1, 4, text)}, [BOLT], essence={"Cat": essence})
    assert game.play("Bolt").names(1, "field") == standing
    assert game.count(1, "reload") == essence


def test_a_commander_saves_one_of_two_spirits_that_fall_together():
    text = ONCE.replace("this", "a Spirit you control")
    board = {"A2": spirit("Elk"), "B2": spirit("Ram"), "A3": spirit("Foe")}
    storm = arcana("Storm", "Deal 5 damage to all Spirits.")
    game = chronicle(board, [storm], leader=commander("Queen", skills=text)).play("Storm")
    assert [game.count(seat, "field") for seat in (0, 1)] == [1, 0]


@pytest.mark.parametrize(("resilience", "hand"), [(2, 1), (3, 0)])
def test_the_aftermath_knows_whether_the_damage_defeated_it(resilience, hand):
    jab = arcana("Jab", "Deal 2 damage to a Spirit; if it was Defeated, draw 1 card.")
    game = chronicle({"A3": spirit("Foe", 1, resilience)}, [jab])
    assert game.play("Jab").count(0, "hand") == hand


def test_a_save_against_a_minus_leaves_no_bonus_behind():
    chill = arcana("Chill", "A Spirit gets -9 R this turn.")
    game = chronicle({"A3": spirit("Cat", 1, 4, ONCE)}, [chill]).play("Chill")
    assert game.stat("Cat", "resilience") == 1
    game.skip_turns(1)
    assert game.stat("Cat", "resilience") == 4


def test_another_spirit_can_save_a_concealed_one():
    text = "When another Spirit you control would be Defeated, return it to your hand instead."
    game = chronicle({"A3": spirit("Grace", skills=text), "B3": concealed(spirit("Elk"))}, [DOOM])
    assert game.play("Doom", "B3").names(1, "hand") == ["Elk"]
    assert "Elk" not in " ".join(game.log(0))


def test_an_essence_can_go_on_to_another_spirit():
    text = "When the Spirit this is Gathered to is Defeated, Gather this to a Spirit you control."
    board = {"A2": spirit("Elk"), "B2": spirit("Fox")}
    game = chronicle(board, [card("Essence", "Gem", text), DOOM]).play("Gem", "Elk")
    assert game.play("Doom", "Elk").game.attached(game["Fox"]) == [game["Gem"]]
