"""The worked examples of the house rules, in order."""

import pytest

from engine.core.chance import Chance
from engine.core.decks import Deck
from engine.core.windows import Stance
from engine.games.chronicle.game import Chronicle
from engine.games.chronicle.ruleset import CHRONICLE
from tests.engine.chronicle.table import SAND, arcana, chronicle, commander, impulse, spirit
from tests.support.scene import Scene

KEY = [Stance.KEY] * 2


def test_1_the_lower_commander_starts_draws_nothing_and_may_blitz():
    knights = [spirit(f"Knight {n}", s=4) for n in range(10)]
    game = Scene(CHRONICLE, [commander("High", 25), commander("Low", 20), *knights])
    main = {row["Name"]: 3 for row in knights}
    decks = [Deck(name, {"commander": {name: 1}, "main": main}) for name in ("High", "Low")]
    game.game = Chronicle.start(game.game.pool, decks, Chance.seeded(0))
    assert (game.asked, game.count(1, "hand"), game.count(1, "deck")) == (1, 6, 24)
    assert game.play(game.labels()[0], "A3").play("Attack with").life == [21, 20]


@pytest.mark.parametrize(("strength", "left", "life"), [(9, [], 18), (5, [2], 20)])
def test_2_overkill_runs_down_the_column(strength, left, life):
    board = {"A2": spirit("Ram", strength), "C3": spirit("Front", r=3), "C4": spirit("Rear", r=4)}
    game = chronicle(board).play("Ram", "Front")
    assert [game.stat(name, "resilience") for name in game.names(1, "field")] == left
    assert game.life == [20, life]


def test_3_a_blocked_blitz_rewinds():
    board = {"D2": spirit("Ram", 4), "A4": spirit("Guard", r=3)}
    game = chronicle(board, their_hand=[impulse("Step", "Move a friendly Spirit.")], stances=KEY)
    game.play("Ram").play("Play Step").play("D3")
    assert game.labels() == ["D3 Guard: Defeated, 1 Overkill", "Cancel the attack"]
    game.play("Guard")
    assert (game["Guard"].zone, game.life) == ("discard", [20, 19])


def test_4_a_sequence_resolves_last_first():
    bolt = arcana("Bolt", "Deal 3 damage to a Spirit.")
    their_hand = [impulse("Ward", "A Spirit gets +2 R."), bolt]
    game = chronicle({"A3": spirit("X", r=3)}, [bolt], their_hand, stances=KEY).play("Play Bolt")
    assert "cannot respond" in game.refusal("Play Bolt")
    game.play("Play Ward")
    assert game.stat("X", "resilience") == 2
    assert (game.names(0, "reload"), game.names(1, "discard")) == (["Bolt"], ["Ward"])


def test_5_a_reload_draws_one():
    game = chronicle(reload=5, deck_size=10).skip_turns(2).play("Reload 5")
    assert (game.count(0, "hand"), game.count(0, "deck"), game.count(0, "reload")) == (1, 14, 0)


def test_6_the_limits_of_a_turn():
    game = chronicle(hand=[spirit("One"), spirit("Two"), spirit("Three"), *[SAND] * 3])
    game.play("Call One", "A2").play("Conceal Two", "B2")
    assert "Call one Spirit a turn" in game.refusal("Call Three")
    assert "Conceal one Spirit a turn" in game.refusal("Conceal Three")
    assert "Concealed this turn" in game.refusal("Flip")
    assert "holds no Essence" in game.refusal("Gather", "Two")
    assert "twice a turn" in game.play("Gather", "One").play("Gather", "Queen").refusal("Gather")
