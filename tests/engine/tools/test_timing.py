"""When manual text is prompted for, invoked and played, and at what cost."""

import pytest

from engine.core.windows import Stance
from tests.engine.chroma_corps.table import cadet, chroma, item
from tests.engine.chronicle.table import SAND, arcana, chronicle, impulse, spirit
from tests.engine.luck_and_logic.table import BLANK, card, luck, member
from tests.engine.revion.table import creature, revion
from tests.engine.tools.tables import JUGGLER, ODD, WALL


def test_a_known_timing_prompts_its_controller_and_is_not_otherwise_offered():
    owl = creature("Owl", soul=f"When this is Called: {ODD}")
    game = revion(hand=[owl]).play("Call Owl")
    assert game.prompt().title == f"Carry out Owl by hand: When this is Called: {ODD}"
    assert game.play("It does not apply").log()[-1] == "Me does nothing for Owl."
    assert not any("By hand" in label for label in game.labels())


def test_saying_that_it_does_not_apply_keeps_the_turns_one_use():
    owl = creature("Owl", soul=f"Once per turn, when another creature is Called: {ODD}")
    game = revion([owl], hand=[creature(name, cost=0) for name in ("Ant", "Bee")])
    game.play("Call Ant").play("It does not apply").play("Call Bee")
    assert "Owl" in game.prompt().title


def test_a_stated_limit_holds():
    game = revion([creature("Owl", soul=f"Once per turn: {ODD}")]).play(ODD).play("Do nothing")
    assert game.refusal(ODD) == "Owl has used that ability this turn."


def test_text_is_invoked_from_the_hand_by_revealing_the_card():
    game = revion(hand=[JUGGLER]).play("not in play", "Juggler (hand, revealed)")
    assert game.log(1)[0] == "Me reveals Juggler in their hand."
    assert not game.play("Do nothing")["Juggler"].known_to(1)


def test_timed_text_can_be_invoked_from_a_zone_that_it_names():
    ghost = creature("Ghost", soul="When a creature attacks, this waltzes out of your Torn pile.")
    game = revion(torn=[ghost]).play("not in play", "Ghost")
    assert game.play("Move a card", "Your Torn pile", "field")["Ghost"].zone == "field"


def test_revion_a_window_opens_for_manual_text_which_can_stop_the_attack():
    game = revion([WALL], [JUGGLER], stance=Stance.KEY).play("Attack with")
    game.play(ODD).play("Negate", "The attack").play("Done").play("Pass")
    assert (game["Juggler"].damage, game.asked) == (0, 0)


@pytest.mark.parametrize("held", [JUGGLER, creature("Plain")])
def test_revion_the_window_opens_whatever_the_hand_holds(held):
    game = revion([WALL], their_hand=[held], deck=[JUGGLER], stance=Stance.KEY)
    assert game.play("Attack with").asked == 1


def test_revion_a_manual_cast_turns_its_page_down_and_a_manual_page_fires():
    cast, page = creature("Spell", page=f"Cast: {ODD}"), creature("Omen", page=ODD)
    game = revion(script=[cast], deck=[page]).play("Cast Spell")
    assert not game["Spell"].face_up
    assert "Omen" in game.play("Flip Pages", "You", "1").play("Done").prompt().title


def test_chronicle_a_manual_arcana_is_a_link_that_a_manual_impulse_can_negate():
    game = chronicle(hand=[arcana("Rite", ODD)], their_hand=[impulse("Veto", ODD)])
    game.game.stances[1] = Stance.KEY
    game.play("Play Rite").play("Play Veto").play("Negate", "Rite").play("Done")
    assert (game["Rite"].zone, game["Veto"].zone) == ("reload", "discard")
    assert "End turn" in game.labels()


def test_chronicle_text_on_an_essence_is_invoked_once_it_is_gathered():
    game = chronicle(hand=[SAND | {"Name": "Spark", "Skills": "Draw a card."}])
    game.play("Gather Spark").play("By hand, Spark: Draw a card.")
    assert game.prompt().title == "Carry out Spark by hand: Draw a card."


def test_chronicle_a_manual_arcana_is_too_slow_to_respond():
    game = chronicle({"A2": spirit("Imp")}, their_hand=[arcana("Rite", ODD), impulse("Veto", ODD)])
    game.game.stances[1] = Stance.KEY
    assert "cannot respond" in game.play("Attack with").refusal("Play Rite")


def test_chronicle_a_manual_charged_skill_costs_its_essence():
    game = chronicle({"A2": spirit("Imp", skills=f"Charged 2: {ODD}")}, essence={"Imp": 3})
    game.play(ODD).play("Do nothing")
    assert game.count(0, "reload") == 2
    assert game.refusal(ODD) == "You cannot pay the cost on Imp."


def test_chronicle_a_manual_condition_is_put_before_the_players():
    game = chronicle(hand=[arcana("Rite", "Condition: the moon is blue. Draw a card.")])
    assert "Check by eye, for Rite: Condition: the moon is blue." in game.play("Play Rite").log()
    assert game.count(0, "hand") == 1


def test_chronicle_a_skill_invoked_from_the_hand_leaves_the_card_there():
    game = chronicle(hand=[spirit("Imp", skills=ODD)]).play("not in play", "Imp")
    assert game.play("Do nothing")["Imp"].zone == "hand"


def test_chronicle_an_attack_is_chosen_afresh_after_tools_change_the_board():
    board = {"A2": spirit("Imp"), "A3": spirit("Imp's Foe", skills=f"Passive: {ODD}")}
    game = chronicle(board, stances=[Stance.NEVER, Stance.ALWAYS]).play("Attack with")
    game.play(ODD).play("Move a card", "Your Battleground", "hand").play("Done").play("Pass")
    assert (game.life, game.asked) == ([20, 20], 0)


@pytest.mark.parametrize("kind", ["Tactics", "Paradox"])
def test_luck_a_manual_logic_card_pays_its_cost_and_counts_against_the_limit(kind):
    board = {"A1": member("Ace", 4000), "B1": member("Foe")}
    game = luck(board, hand=[card(kind, "Trick", ODD, cost=1)], stock=[BLANK])
    game.play("Attack with", "Foe").play("Trick")
    assert (game.count(0, "stock"), game.game.state.logic_used) == (0, [1, 0])
    game.play("Stat", "Ace", "Power", "Plus 1000", "this battle").play("Done").play("Accept")
    assert game["Foe"].zone == "stock"


def test_luck_a_paradox_prompts_for_manual_text_when_it_is_cancelled():
    riddle = card("Paradox", "Riddle", f"When this card is flipped face down, {ODD}", cost=0)
    board = {"A1": member("Ace", 4000), "B1": member("Foe")}
    game = luck(board, [riddle], [card("Paradox", "Answer", cost=0)], their_levels=1)
    game.play("Attack with", "Foe").play("Pass").play("Riddle").play("Answer")
    assert game.prompt().title.startswith("Carry out Riddle by hand")


def test_luck_a_battle_waits_for_manual_text_and_the_other_side_may_answer_it():
    game = luck({"A1": member("Ace"), "B1": member("Foe", text=ODD)}).play("Attack with", "Foe")
    game.play(ODD).play("Stat", "Foe", "Power", "Plus 500", "this battle").play("Done").play(
        "Accept"
    )
    assert game.play("Pass")["Foe"].zone == "field"


def test_luck_a_manual_gate_prompts_as_it_falls_and_a_logic_drive_needs_soul():
    union = member("Union", text=f"Logic Drive: {ODD}", kind="TranceUnion")
    game = luck({"A1": union}, gate=card("Gate", "Gate", ODD))
    assert "has no soul" in game.refusal(ODD)
    assert game.play("Attack with", "B1").asked == 1
    assert game.labels()[-1] == "It does not apply"


def test_chroma_a_manual_attack_needs_its_energy_and_ends_the_turn():
    foe = cadet("Foe", affinity="Creepy")
    assert "needs 1 energy" in chroma([cadet("Ace", ODD, cost=1)], [foe]).refusal(ODD)
    game = chroma([cadet("Ace", ODD)], [foe]).play(ODD).play("Damage", "Foe", "2:").play("Done")
    assert (game["Foe"].damage, game.game.state.active) == (3, 1)  # Cool beats Creepy


def test_chroma_a_manual_skill_works_once_and_a_passive_only_with_its_energy():
    game = chroma([cadet("Ace", ODD, "Skill"), cadet("Aide", ODD, "Passive", cost=1)])
    assert "has used" in game.play("Skill of").play("Do nothing").refusal("Skill of")
    assert "not working" in game.refusal("By hand")


def test_chroma_manual_items_are_played():
    items = [item("Consumable", "Tonic", ODD), item("Attachable", "Hat", ODD)]
    game = chroma([cadet("Ace")], hand=items).play("Play Tonic").play("Do nothing")
    assert game["Tonic"].zone == "discard"
    assert "Hat" in game.play("Play Hat", "Ace").play("By hand, Hat").prompt().title


def test_chroma_a_manual_trigger_can_negate_the_attack_that_set_it_off():
    guard = cadet("Guard", f"When a rival cadet attacks, {ODD}", "Passive")
    game = chroma([cadet("Ace", "Deal 3 damage to a rival cadet.")], [guard]).play("Attack of")
    assert game.play("Negate", "Ace").play("Done")["Guard"].damage == 0
