"""Luck & Logic's automatic abilities in the awkward positions."""

import pytest

from engine.games.luck_and_logic.totals import deciding_rule
from tests.engine.luck_and_logic.table import BLANK, card, luck, member

DUEL = {"A1": member("Mine"), "B1": member("Theirs", 6000)}
FULL = {f"A{circle}": member(f"Guard {circle}") for circle in range(2, 7)}


def finish_battle(scene):
    while scene.game.state.attack:
        scene.play()
    return scene


@pytest.mark.parametrize("pile", ["Stock", "Drop zone"])
def test_the_top_cards_are_taken_on_through_a_refresh(pile):
    text = f"Rest this: put the top 3 cards of your deck into your {pile}."
    scene = luck({"A1": member("Digger", text=text)}, deck_size=1, drop=10).play("A1 Digger,")
    moved = scene.count(0, "stock") + scene.count(0, "discard")
    assert (moved, scene.count(0, "deck")) == ((3, 7) if pile == "Stock" else (2, 8))


def test_a_sortie_onto_an_empty_circle_pushes_nobody_out():
    text = "Rest this: Sortie a member from your hand onto an empty circle. Draw a card."
    board, hand = {"A1": member("Caller", text=text), **FULL}, [member("Guest")]
    scene = luck(board, hand).play("A1 Caller,").play("Guest")
    assert (scene["Guest"].zone, scene.count(0, "discard")) == ("hand", 0)
    del board["A5"]
    scene = luck(board, hand).play("A1 Caller,").play("Guest")
    assert scene.game.coordinate(scene["Guest"]) == "A5"


def test_a_move_with_no_room_is_not_done():
    text = "At the end of your turn, move this to an empty circle. If you do, gain 1 Stock."
    board = {"A1": member("Walker", text=text), **FULL}
    scene = luck(board)
    scene.game.announce("turn-ends", 0)
    scene.game.advance()
    assert scene.count(0, "stock") == 0


def test_a_card_may_call_itself_by_its_short_name():
    jin = member("Jin, Adviser", text="As long as you have no Stock, Jin gets Aura+2.")
    scene = luck({"A1": jin, "A2": member("Jin")})
    assert (scene.stat("Jin, Adviser", "aura"), scene.stat("Jin", "aura")) == (3, 1)


def test_a_logic_card_comes_back_at_the_end_of_the_battle():
    text = "Your member gets POWER+1000. At the end of the battle, return this card to your hand."
    scene = luck(DUEL, [card("Tactics", "Echo", text)]).play("Attack", "Theirs").play("Echo")
    assert finish_battle(scene).names(0, "hand") == ["Echo"]


def test_a_defender_that_loses_is_seen_to_have_defended():
    text = "When this loses a battle as the defending member, draw a card."
    scene = luck({"A1": member("Mine"), "B1": member("Theirs", text=text)})
    assert finish_battle(scene.play("Attack", "Theirs")).count(1, "hand") == 1


def test_a_paradoxs_may_can_be_declined():
    riddle = card("Paradox", "Riddle", "You may discard a card. If you do, gain 2 Stock.")
    scene = luck(DUEL, [riddle, BLANK]).play("Attack", "Theirs").play("Riddle").play("No")
    assert (scene.count(0, "hand"), scene.count(0, "stock")) == (1, 0)


def test_a_tactics_asks_its_if_once_its_cost_is_paid():
    trick = card("Tactics", "Trick", "If you have no Stock, draw 2 cards.", cost=1)
    scene = luck(DUEL, [trick], stock=[BLANK]).play("Attack", "Theirs").play("Trick")
    assert scene.count(0, "hand") == 2


def test_a_tactics_chooses_from_the_stock_that_its_cost_leaves():
    trick = card("Tactics", "Trick", "Return a card from your Stock to your hand.", cost=1)
    scene = luck(DUEL, [trick], stock=[member("Old"), member("New")]).play("Attack", "Theirs")
    assert scene.play("Trick").names(0, "hand") == ["Old"]


def test_either_branch_finds_the_battling_member():
    text = "You may pay 1 Stock. If you do, your member gets Aura+1. Otherwise it gets POWER+3000."
    scene = luck(DUEL, [card("Tactics", "Trick", text)], stock=[BLANK])
    scene.play("Attack", "Theirs").play("Trick").play("No")
    assert finish_battle(scene)["Theirs"].zone == "stock"


def test_your_gates_are_not_the_rivals():
    guard = member("Guard", text="When a member destroys one of your gates, draw a card.")
    scene = luck({"A1": guard, "B2": guard}).play("Attack", "B1")
    assert (scene.count(0, "hand"), scene.count(1, "hand")) == (0, 1)


def test_a_ban_on_the_rivals_intercepts_spares_your_own():
    text = "When this attacks or is attacked, your opponent can't intercept this battle."
    board = {"B1": member("Wall", text=text), "B2": member("Aide", logic="Power")}
    scene = luck(board | {"A1": member("Mine")}).play("Attack", "Wall")
    assert scene.play("Intercept").stat("Wall", "power") == 10000


def test_stock_that_cannot_be_paid_in_full_is_no_way_out():
    text = "When this attacks, pay 2 Stock or put this member into the Drop."
    scene = luck({"A1": member("Mine", text=text)}, stock=[BLANK]).play("Attack", "B1")
    assert (scene["Mine"].zone, scene.count(0, "stock")) == ("discard", 1)


def test_a_paradox_is_played_only_when_it_says():
    riddle = card("Paradox", "Riddle", "Play only if you are being attacked. Draw a card.")
    scene = luck(DUEL, [riddle]).play("Attack", "Theirs")
    assert scene.refusal("Riddle") == "The condition on Riddle is not met."


def test_the_last_card_to_say_what_decides_a_battle_wins():
    first = card("Tactics", "First", "This battle is decided by Aura.")
    second = card("Tactics", "Second", "This battle is decided by lower Power.")
    scene = luck(DUEL, [first, second]).play("Attack", "Theirs").play("First", "ask me again")
    scene.play("Second")
    assert finish_battle(scene)["Theirs"].zone == "stock"


def test_a_paradoxs_rule_outlasts_its_bonus_for_this_battle():
    text = "Battles are decided by lower Power. Your member gets Aura+1 this battle."
    scene = luck(DUEL, [card("Paradox", "Riddle", text)]).play("Attack", "Theirs").play("Riddle")
    finish_battle(scene).game.count("attack")
    assert str(deciding_rule(scene.game)) == "Lower Power wins"


def test_its_soul_is_that_of_the_member_spoken_of():
    text = "When a TranceUnion attacks, it gets Aura+1 for each card in its soul this turn."
    board = {"A1": member("Ann"), "A2": member("Fox", kind="Foreigner")}
    scene = luck(board | {"A3": member("Fan", text=text)}, [member("Union", kind="TranceUnion")])
    scene.play("Trance into", "Ann", "A1").play("Attack with A1", "B1")
    assert scene.stat("Union", "aura") == 3


def test_only_the_gates_of_the_row_are_counted():
    text = "If 2 or more of your back row gates are destroyed, this gets Aura+1."
    scene = luck({"B3": member("Guard", text=text)}, fallen=["B1", "B4"])
    assert scene.stat("Guard", "aura") == 1


def test_a_member_held_by_a_gate_misses_one_stand_phase():
    text = "The attacking member doesn't stand during its next Stand Phase."
    scene = luck({"A1": member("Mine")}, gate=card("Gate", "Gate", text)).play("Attack", "B1")
    assert scene.skip_turns(2)["Mine"].rested
    assert not scene.skip_turns(2)["Mine"].rested


def test_a_gates_ban_for_the_next_turn_leaves_this_one_alone():
    text = "A standing rival member can't attack during its next turn."
    board = {"A1": member("First"), "A2": member("Second")}
    scene = luck(board, gate=card("Gate", "Gate", text)).play("Attack with A1", "B1")
    assert "Attack with A2 Second" in scene.labels()
    scene.skip_turns(2).play("Stay")
    assert scene.refusal("Attack with A2") == "An effect stops Second from attacking."
