"""What must hold or be paid, when that is asked, and how long things last."""

import pytest

from engine.core.windows import Stance
from tests.engine.chronicle.table import arcana, chronicle, commander, impulse, spirit

TRIBUTE = "[Condition] To Call this Spirit, you must send 1 other Spirit you control to the Grave."
GIANT = spirit("Giant", 9, 9, TRIBUTE)
ANSWERING = [Stance.NEVER, Stance.ALWAYS]


def test_a_tribute_is_paid_for_the_call():
    game = chronicle({"A2": spirit("Elk")}, [GIANT]).play("Call Giant").play("B2")
    assert (game.names(0, "field"), game.names(0, "discard")) == (["Giant"], ["Elk"])


def test_without_a_tribute_there_is_no_call():
    assert "cannot be Called yet" in chronicle(hand=[GIANT]).refusal("Call Giant")


def test_an_opening_if_is_asked_again_as_the_link_resolves():
    seer = spirit("Seer", skills="Exhaust: If you control another Spirit, draw 1 card.")
    snipe = impulse("Snipe", "Defeat a Spirit.")
    game = chronicle({"A2": seer, "B2": spirit("Elk")}, [], [snipe], stances=ANSWERING)
    assert game.play("Exhaust").play("Snipe", "Elk").count(0, "hand") == 0


@pytest.mark.parametrize("change", ["gains 3 R", "loses 2 R"])
def test_the_original_r_is_the_printed_one(change):
    hand = [
        arcana("Jab", f"Target Spirit {change}. Deal 1 damage to it."),
        arcana("Mend", "Restore 1 Spirit you control to its original R."),
    ]
    game = chronicle({"A2": spirit("Elk", 1, 5)}, hand).play("Jab").play("Mend")
    assert game.stat("Elk", "resilience") == 5


def test_a_bonus_for_the_combat_phase_outlasts_the_attack_and_no_more():
    text = "Trigger: when this attacks, it gains 2 S until the end of the Combat Phase."
    game = chronicle({"A2": spirit("Ram", 1, 1, text)}, [arcana("Plan", "Draw a card.")])
    assert game.play("Attack with").stat("Ram", "strength") == 3
    assert game.play("Plan").stat("Ram", "strength") == 1


def test_a_negated_card_goes_to_the_grave_once():
    veto = impulse("Veto", "Negate an Arcana and send it to the Grave.")
    game = chronicle(None, [arcana("Plan", "Draw a card.")], [veto], stances=ANSWERING)
    game.play("Plan").play("Veto")
    assert (game.count(0, "hand"), game.names(0, "discard")) == (0, ["Plan"])


@pytest.mark.parametrize(("more", "kept"), [(1, 8), (2, 9)])
def test_a_commander_can_raise_the_hand_size(more, kept):
    text = f"Passive: Your maximum hand size is increased by {more}."
    game = chronicle(hand=[GIANT] * 10, leader=commander("Queen", skills=text))
    assert game.skip_turns(1).count(0, "hand") == kept


def test_an_extra_call_for_one_affinity():
    rally = arcana("Rally", "You may Call 1 additional Tide Spirit this turn.")
    hand = [rally, spirit("Elk"), spirit("Ram"), *[spirit("Eel", affinity="Tide")] * 2]
    game = chronicle(hand=hand).play("Rally").play("Call Elk", "A2")
    assert "one Spirit a turn" in game.refusal("Call Ram")
    assert "one Spirit a turn" in game.play("Call Eel", "B2").refusal("Call Eel")


def test_a_spirit_may_be_let_flip_at_once():
    trap = arcana("Trap", "Conceal 1 Spirit from your hand. You may flip it face-up this turn.")
    game = chronicle(hand=[trap, spirit("Elk")]).play("Trap").play("Elk").play("A2")
    assert game.play("Flip")["Elk"].face_up


@pytest.mark.parametrize(("ban", "life"), [("activate Skills", 20), ("use Charged Skills", 21)])
def test_a_ban_on_skills(ban, life):
    skills = "Charged 1: draw a card.\nTrigger: when this attacks, you gain 1 R."
    hush = arcana("Hush", f"Target Spirit can't {ban} this turn.")
    game = chronicle({"A2": spirit("Elk", 1, 1, skills)}, [hush], essence={"Elk": 1}).play("Hush")
    assert game.refusal("Charged")
    assert game.play("Attack with").life[0] == life


def test_a_commanders_shield_wears_away():
    hand = [
        arcana("Ward", "Prevent the next 4 damage to your Commander this turn."),
        *[arcana("Burn", "Your Commander takes 3 damage.")] * 2,
    ]
    game = chronicle(hand=hand).play("Ward")
    assert [game.play("Burn").life[0] for _ in range(2)] == [20, 18]
