"""Text about attacks, and about Spirits that cannot answer for themselves."""

import pytest

from engine.core.windows import Stance
from tests.engine.chronicle.table import SAND, arcana, chronicle, concealed, impulse, spirit

WALL = spirit("Wall", 0, 2, "Passive: attacks against this Spirit deal no Overkill damage.")


@pytest.mark.parametrize(
    ("defenders", "life"), [({"A3": WALL}, 20), ({"A3": spirit("Foe"), "A4": WALL}, 14)]
)
def test_overkill_is_stopped_only_by_the_target(defenders, life):
    assert chronicle({"A2": spirit("Ram", 9), **defenders}).play("Attack with").life[1] == life


def test_it_is_this_after_a_trigger_that_names_no_spirit():
    text = "Trigger: when your opponent declares a Blitz, Move this; it gets +3 R this turn."
    game = chronicle({"A2": spirit("Ram", 2), "B3": spirit("Guard", 0, 1, text)})
    game.play("Attack with", "Blitz").play("F4")
    assert (game.stat("Guard", "resilience"), game.stat("Ram", "resilience")) == (4, 1)


@pytest.mark.parametrize("joint", [". Its", "; its"])
def test_a_spirit_called_without_its_skills_has_no_on_call(joint):
    rite = arcana("Rite", f"Call a Spirit from your Grave{joint} Skills are negated this turn.")
    sage = spirit("Sage", skills="On-Call: you gain 2 R.")
    game = chronicle({}, [rite], also=[sage])
    game.put(sage, 0, "discard")
    assert (game.play("Rite").play("A2").names(0, "field"), game.life[0]) == (["Sage"], 20)


@pytest.mark.parametrize(("resilience", "pile"), [(1, "discard"), (2, "field")])
def test_a_minus_defeats_a_concealed_spirit_with_no_snare(resilience, pile):
    trap = concealed(spirit("Trap", 1, resilience, "Snare: you gain 2 R."))
    game = chronicle({"A3": trap}, [arcana("Chill", "Each Spirit loses 1 R.")]).play("Chill")
    assert (game.count(1, pile), game.life) == (1, [20, 20])
    assert ("Trap" in " ".join(game.log(0))) == (pile == "discard")


def test_a_price_in_spirits_makes_room_on_a_full_side():
    text = "Condition: to Call this, you must send a Spirit you control to the Grave."
    board = {f"{column}{row}": spirit("Pawn") for column in "ABCDEF" for row in "12"}
    game = chronicle(board, [spirit("Titan", skills=text)])
    assert "is full" in game.refusal("Conceal Titan")
    assert game.play("Call Titan", "C1").game.coordinate(game["Titan"]) == "C1"


def test_the_controller_of_a_slayer_that_has_left_still_pays():
    text = (
        "When this is Defeated in Combat, the Spirit that Defeated it loses 2 S, "
        "and its controller loses 3 R."
    )
    board = {"A2": spirit("Ram"), "A3": spirit("Gull", skills=text)}
    flee = impulse("Flee", "Return a Spirit you control to your hand.")
    game = chronicle(board, [flee], stances=[Stance.ALWAYS, Stance.NEVER])
    game.play("Attack with").play("Pass").play("Flee")
    assert (game.names(0, "hand"), game.life) == (["Ram"], [17, 20])


def test_a_rival_with_too_few_cards_is_not_asked_to_discard_in_vain():
    toll = arcana("Toll", "Your opponent may discard 2 cards. If they don't, they lose 5 R.")
    game = chronicle({}, [toll], [SAND]).play("Toll")
    assert (game.asked, game.count(1, "hand"), game.life) == (0, 1, [20, 15])


@pytest.mark.parametrize(
    ("text", "behind"),
    [("you take", {}), ("the Spirit behind this takes", {"A4": spirit("Page", 0, 2)})],
)
def test_a_guard_against_overkill_holds_for_the_blow_that_fells_it(text, behind):
    guard = spirit("Guard", 0, 5, f"Passive: {text} no Overkill damage.")
    game = chronicle({"A2": spirit("Ram", 9), "A3": guard, **behind}).play("Attack with")
    assert (game.names(1, "discard"), game.life) == (["Guard"], [20, 20])


def test_essence_is_not_taken_for_a_skill_that_can_do_nothing():
    monk = spirit("Monk", skills="Charged 1: Call a Spirit from your Grave.")
    assert "nothing to affect" in chronicle({"A2": monk}, essence={"Monk": 1}).refusal("Charged")


def test_nor_is_a_discard():
    rite = arcana("Rite", "Discard a card: Call a Spirit from your Grave.")
    assert "nothing to affect" in chronicle({}, [rite, SAND]).refusal("Rite")


def test_negating_a_spirit_s_skills_stops_its_waiting_link():
    hush = impulse("Hush", "Negate the Skills of a rival Spirit this turn.")
    monk = spirit("Monk", skills="Initiate: you gain 2 R.")
    game = chronicle({"A2": monk}, [], [hush], stances=[Stance.NEVER, Stance.ALWAYS])
    assert game.play("Initiate").play("Hush").life == [20, 20]
    assert "Monk has lost its Skills." in game.log()


def test_a_move_with_nowhere_to_go_is_not_offered():
    scout = spirit("Scout", skills="Charged 1: Move this to an empty zone in your Frontline.")
    board = {f"{column}2": spirit("Pawn") for column in "ABCDEF"} | {"A1": scout}
    assert "nothing to affect" in chronicle(board, essence={"Scout": 1}).refusal("Charged")


def test_a_later_arrival_attacks_twice_too():
    horde = arcana("Horde", "Each Spirit you control can attack twice this turn.")
    game = chronicle({}, [horde, spirit("Bear", 2)]).play("Horde").play("Call Bear", "A2")
    game.play("Attack with").play("Attack with")
    assert (game.life[1], "already attacked" in game.refusal("Attack with")) == (16, True)
