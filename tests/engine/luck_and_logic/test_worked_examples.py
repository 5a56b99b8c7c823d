"""The worked examples of the house rules, in order."""

from engine.core.windows import Stance
from tests.engine.luck_and_logic.table import BLANK, PARADOX, luck, member

HERO = member("Hero")


def test_1_a_tie_goes_to_the_attacker_and_the_gate_stays():
    game = luck({"A1": HERO, "B1": member("Guard")}).play("Attack with", "Guard")
    assert (game["Guard"].zone, game["Guard"].face_up, game.life) == ("stock", False, [6, 6])


def test_2_a_back_circle_opens_when_the_gate_in_front_falls():
    game = luck({"A1": HERO, "A2": HERO})
    assert "gate in front" in game.refusal("Attack with A1", "B4")
    assert game.play("Attack with A1", "B1").play("Attack with A2", "B4").life == [6, 4]


def test_3_soul_counts_only_while_attacking():
    union = member("Union", 7000, kind="TranceUnion")
    board = {"A1": HERO, "A2": member("Guest", kind="Foreigner")}
    board |= {"B1": member("Giant", 9000), "B2": member("Peer", 7000)}
    game = luck(board, [union], their_levels=1, stance=Stance.NEVER).play("Trance into Union", "A1")
    assert game.play("Attack with", "Giant")["Giant"].zone == "stock"
    game.skip_turns(1).play("Stay").play("Attack with", "Union")
    assert game.names(0, "stock") == ["Hero", "Guest", "Union"]


def test_4_a_rested_member_intercepts():
    board = {
        "A1": member("Hero", 7000),
        "B1": member("Guard"),
        "B5": member("Aide", logic="Power +5000"),
    }
    game = luck(board)
    game["Aide"].rested = True
    game.play("Attack with", "Guard").play("Intercept with B5 Aide").play("Pass")
    assert (game["Guard"].zone, game["Aide"].zone) == ("field", "discard")


def test_5_a_paradox_lasts_the_turn_unless_it_is_answered():
    big, guard = member("Big", 9000, aura=2), member("Guard", 3000, aura=3)
    board = {"A1": big, "A2": big, "B1": guard}
    game = luck(board, [PARADOX], [PARADOX], their_levels=1).play("Attack with A1", "Guard")
    game.play("Riddle").play("Pass").play("Attack with A2", "Guard").play("Pass").play("Pass")
    assert [line for line in game.log() if "against" in line] == [
        "Aura 2 against 3: Guard holds."
    ] * 2
    game = luck(board, [PARADOX], [PARADOX], their_levels=1).play("Attack with A1", "Guard")
    game.play("Riddle").play("Riddle").play("Pass")
    assert game.log()[-1] == "Power 9000 against 3000: Guard goes to the Stock."
    assert [game.names(seat, "discard") for seat in (0, 1)] == [["Riddle"]] * 2


def test_6_the_second_refresh_loses():
    game = luck(deck_size=1, drop=27, stock=[BLANK] * 3).play("Pay 3 Stock")
    assert (game.count(0, "deck"), game.game.outcome) == (29, None)
    for card in list(game.game.pile(0, "deck")[1:]):
        game.game.move(card, "stock")
    assert game.play("Pay 3 Stock").game.outcome.winners == (1,)
    assert game.life == [6, 6]
