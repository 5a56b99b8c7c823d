"""Chronicle's own wordings, and card text at the edges of its rules."""

import pytest
from msgspec.structs import replace

from engine.core.windows import Stance
from engine.games.chronicle.words import ChronicleText
from tests.engine.chronicle.table import SAND, arcana, chronicle, impulse, spirit

RAM = spirit("Ram", 4, 3)


@pytest.mark.parametrize(
    ("plain", "other"),
    [
        (
            "On-Call: deal 2 damage to a rival Frontline Spirit.",
            "[On-Call] Deal 2 damage to a Spirit in the opposing Frontline.",
        ),
        ("Charged 2: Move this.", "[2] Move this Spirit to any empty zone on your side."),
        ("Charged 2: draw a card.", "Pay 2 Essence: draw 1 card."),
        (
            "Condition: you control 2 or more Spirits.",
            "[Condition] You must control 2 or more Spirits to play this card.",
        ),
        (
            "Passive: this gets +1 S for each Essence on this.",
            "[Passive] This Spirit gains +1 S for each Essence Gathered to it.",
        ),
        (
            "On-Call: you may Gather an Essence from your deck to this.",
            "[On-Call] You may search your deck for 1 Essence card and Gather it to this Spirit.",
        ),
        ("A Spirit gets -2 S this turn.", "Target Spirit loses 2 S until the End Phase."),
        (
            "Trigger: when this Defeats a Spirit in battle, you gain 2 R.",
            "[Trigger] When this Spirit Defeats a Spirit in combat: Your Commander recovers 2 R.",
        ),
    ],
)
def test_wordings_that_mean_the_same(plain, other):
    one, two = (ChronicleText([], []).ability("Ram", "Skill", text) for text in (plain, other))
    assert one.problem == ""
    assert replace(two, text=plain) == one


def test_being_sent_to_the_grave_is_no_defeat():
    ghost = spirit("Ghost", skills="Trigger: when this is Defeated, draw a card.")
    game = chronicle({"A3": ghost}, [arcana("Out", "Send a rival Spirit to the Grave.")]).play(
        "Out"
    )
    assert (game["Ghost"].zone, game.count(1, "hand")) == ("discard", 0)


def test_a_column_includes_the_spirit_itself():
    quake = spirit("Quake", r=3, skills="Deal 1 damage to all Spirits in this column.")
    game = chronicle({"A1": quake, "A4": RAM}).play("Quake, Deal")
    assert (game["Quake"].damage, game["Ram"].damage) == (1, 1)


def test_an_effect_cannot_call_past_a_condition():
    giant = spirit("Giant", skills="Condition: you control a Spirit.")
    game = chronicle(hand=[impulse("Ambush", "Call a Spirit from your hand."), giant, RAM, SAND])
    assert game.play("Ambush").labels() == ["Ram"]


def test_a_spirit_that_survives_passes_on_no_overkill():
    wall = spirit("Wall", r=3, skills="While this is damaged, it gets +2 R.")
    game = chronicle({"A2": RAM, "A3": wall}).play("Ram")
    assert (game.stat("Wall", "resilience"), game.life) == (1, [20, 20])


def test_a_hand_that_was_looked_at_is_forgotten():
    spy = arcana("Spy", "Look at your rival's hand. Look at the top 2 cards of your deck.")
    game = chronicle(hand=[spy], their_hand=[RAM]).play("Spy")
    assert not game["Ram"].known_to(0)
    assert not game.skip_turns(1).play("Conceal Ram", "A3")["Ram"].known_to(0)


def test_the_abilities_of_an_eliminated_player_do_nothing():
    skill = "Trigger: when this is Defeated, if your Commander has 10 or less R, draw a card."
    board = {"A2": spirit("Giant", 21), "A3": spirit("Gnat", skills=skill)}
    game = chronicle(board, partners={}).play("Giant").play("King")
    assert (game.game.state.out, game.count(1, "hand")) == ([1], 0)


def test_conceding_drops_the_players_links():
    hand = [arcana("Make", "Create a Spirit Token.")]
    also = [spirit("Cog", status="Token"), impulse("No", "Negate an Arcana.")]
    game = chronicle(None, hand, [SAND], partners={}, also=also, stances=[Stance.ALWAYS] * 4)
    game.play("Make").game.concede(0)
    game.skip_turns(1)
    assert (game.count(0, "field") + game.count(2, "field"), game["Make"].zone) == (0, "discard")


def test_a_rivals_next_turn_is_the_next_rival_turn_in_the_order():
    skill = "Exhaust: this gets +1 S until the end of your rival's next turn."
    game = chronicle(partners={"A1": spirit("Ox", skills=skill)}).skip_turns(2).play("Ox, Exhaust")
    assert [game.skip_turns(1).stat("Ox", "strength") for _ in range(2)] == [2, 1]


def answerable(board, text):
    """A position in which the rival is asked before the Arcana "Plan" resolves."""
    hand, also = (
        [arcana("Plan", text), spirit("Elk"), spirit("Fox")],
        [impulse("No", "Draw a card.")],
    )
    return chronicle(board, hand, [SAND], also=also, stances=[Stance.KEY, Stance.ALWAYS])


def test_a_column_is_chosen_before_the_rival_responds():
    game = answerable({"B3": RAM}, "Choose a column. Deal 2 damage to all Spirits in it.")
    game.play("Plan", "Column B")
    assert (game.game.awaited, game["Ram"].damage) == ((1,), 0)
    assert game.play("Pass")["Ram"].damage == 2


def test_both_spirits_of_a_swap_are_chosen_before_the_rival_responds():
    board = {"A1": RAM, "B1": spirit("Ox"), "C1": spirit("Yak")}
    game = answerable(board, "Swap the positions of 2 Spirits you control.")
    assert game.play("Plan", "Ram", "Yak").game.awaited == (1,)
    game.play("Pass")
    assert [game.game.coordinate(game[name]) for name in ("Ram", "Yak")] == ["C1", "A1"]


def test_a_spirit_called_to_a_line_is_chosen_before_the_rival_responds():
    game = answerable(None, "Call a Spirit from your Grave to your Backline.")
    for name in ("Elk", "Fox"):
        game.game.move(game[name], "discard")
    assert game.play("Plan", "Fox").game.awaited == (1,)
    game.play("Pass").play("B1")
    assert (game["Fox"].zone, game["Elk"].zone) == ("field", "discard")
