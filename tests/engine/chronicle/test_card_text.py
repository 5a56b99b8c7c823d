"""Card text in awkward positions: it does all that it says, at the time that it says."""

import pytest

from engine.core.windows import Stance
from tests.engine.chronicle.table import (
    SAND,
    arcana,
    chronicle,
    commander,
    concealed,
    impulse,
    spirit,
)

RAM, OX = spirit("Ram", 3, 3), spirit("Ox", 2, 5)
ALWAYS = [Stance.ALWAYS] * 2
BACK_ROW = {f"{column}1": spirit(f"Post {column}") for column in "ABCDEF"}
PINNED = spirit("Rock", skills="Passive: this can't be Moved.")


def passing(game):
    while any(option.verb == "pass" for option in game.prompt().options):
        game.play("Pass")
    return game


@pytest.mark.parametrize(
    ("deed", "board"),
    [
        ("Move a Spirit you control to your Backline", BACK_ROW | {"A2": RAM}),
        ("Move a rival Spirit to the Backline", {"A4": RAM}),
        ("Move a rival Spirit", {"A3": PINNED}),
        ("Take control of a rival Spirit", {"A3": PINNED}),
        ("Create a 1/1 Wisp Token in your Backline", BACK_ROW),
        ("Flip a Spirit face-up", {"A3": RAM}),
        ("Flip a Spirit face-down", {"A3": concealed(RAM)}),
        ("Flip a Spirit face-down", {"A3": spirit("Cog", status="Token")}),
        ("Send 1 Essence from a rival Spirit to the Reload", {"A3": RAM}),
    ],
)
def test_what_came_to_nothing_was_not_done(deed, board):
    plan = arcana("Plan", f"{deed}. If you do, draw a card.")
    game = chronicle(board, [plan]).play("Plan", *["Ram"] * ("A2" in board))
    assert (game["Plan"].zone, game.count(0, "hand")) == ("reload", 0)


@pytest.mark.parametrize(
    ("cost", "status"), [("Move this to your Backline", ""), ("flip this face-down", "Token")]
)
def test_a_cost_that_would_come_to_nothing_cannot_be_paid(cost, status):
    elk = spirit("Elk", skills=f"Initiate: {cost}: draw a card.", status=status)
    assert "cannot pay" in chronicle(BACK_ROW | {"A2": elk}).refusal("Elk, Initiate")


class TestTargets:
    def test_they_are_picked_after_a_cost_that_adds_to_them(self):
        elk = spirit(
            "Elk", skills="Charged 1: Gather an Essence from your Reload to your Commander."
        )
        game = chronicle({"A2": elk}, essence={"Elk": 1}).play("Elk, Charged")
        assert len(game.game.attached(game["Queen"])) == 1

    def test_what_paid_is_no_target(self):
        plan = arcana("Plan", "Send a Spirit you control to the Grave: a Spirit gets +1 S.")
        game = chronicle({"A1": RAM, "B1": OX, "A3": PINNED}, [plan]).play("Plan", "Ram")
        assert game.labels() == ["B1 Ox", "A3 Rock"]

    def test_those_of_the_aftermath_are_fixed_with_the_link(self):
        plan = arcana("Plan", "Draw a card; Defeat a Spirit.")
        game = chronicle({"A3": RAM, "B3": OX}, [plan]).play("Plan", "Ox")
        assert (game["Ox"].zone, game["Ram"].zone) == ("discard", "field")

    def test_the_spirit_that_gathers_is_fixed_with_the_link(self):
        plan = arcana("Plan", "Gather an Essence from your Reload to a Spirit you control.")
        game = chronicle({"A1": RAM, "B1": OX}, [plan], reload=1).play("Plan", "Ox")
        assert len(game.game.attached(game["Ox"])) == 1


class TestNegating:
    def two_links(self, text):
        """I have played Gain and then Boon, and the rival holds two of a card with this text."""
        hand = [arcana("Gain", "You gain 1 R."), impulse("Boon", "You gain 2 R.")]
        game = chronicle(None, hand, [impulse("No", text)] * 2, stances=ALWAYS)
        return game.play("Gain").play("Pass").play("Boon")

    def test_any_link_that_fits_may_be_picked(self):
        game = self.two_links("Negate an Arcana or Impulse.").play("Play No", "Gain")
        assert passing(game).life[0] == 22

    def test_a_link_that_is_negated_already_is_not_swapped_for_another(self):
        game = self.two_links("Negate an Arcana or Impulse.").play("Play No", "Boon")
        assert passing(game.play("Play No", "Boon")).life[0] == 21

    def test_when_means_the_card_just_played(self):
        game = self.two_links("When your opponent activates an Arcana: negate it and draw a card.")
        assert "not met" in game.refusal("Play No")


class TestTiming:
    def test_an_answer_to_an_attack_comes_before_the_damage(self):
        raider = spirit("Elk", skills="Trigger: when this damages a Commander, draw a card.")
        trap = impulse("Trap", "When a rival Spirit attacks: Defeat it.")
        game = chronicle({"A2": raider}, their_hand=[trap], stances=[Stance.NEVER, Stance.ALWAYS])
        game.play("Attack with").play("Pass").play("Pass")
        assert game.life[1] == 19
        assert "not met" in game.refusal("Trap")

    def test_its_controller_is_the_attackers(self):
        trap = impulse("Trap", "When a rival Spirit attacks: its controller discards a card.")
        game = chronicle({"A2": RAM}, [SAND], [trap], stances=[Stance.NEVER, Stance.KEY])
        assert game.play("Attack with").play("Trap").count(0, "hand") == 0

    @pytest.mark.parametrize("ban", ["A rival Spirit", "Your rival"])
    def test_a_ban_stops_the_attack_that_it_answers(self, ban):
        halt = impulse("Halt", f"{ban} can't attack this turn.")
        game = chronicle({"A2": RAM}, their_hand=[halt], stances=[Stance.NEVER, Stance.KEY])
        assert game.play("Attack with").play("Halt").life == [20, 20]

    def test_the_major_phase_is_not_the_minor(self):
        elk = spirit("Elk", skills="Exhaust: during your Major Phase, draw a card.")
        game = chronicle({"A2": RAM, "B1": elk}).play("Attack with A2")
        assert "not met" in game.refusal("Elk, Exhaust")

    def test_initiate_slows_a_charged_skill(self):
        elk = spirit("Elk", r=9, skills="Initiate, Charged 1: draw a card.")
        game = chronicle(
            {"A2": RAM, "A3": elk},
            their_hand=[impulse("No", "Draw a card.")],
            essence={"Elk": 1},
            stances=[Stance.NEVER, Stance.KEY],
        )
        assert "cannot respond" in game.play("Attack with").refusal("Elk, Initiate")

    def test_the_first_turn_has_no_calm_phase(self):
        leader = commander("Queen", skills="Trigger: during your Calm Phase, you gain 1 R.")
        game = chronicle(leader=leader)
        for turn, life in ((0, 20), (2, 21)):
            game.game.state.turn = turn
            game.game.begin_turn(0, new_round=False)
            game.game.advance()
            assert game.life[0] == life

    def test_declining_uses_up_the_first_time(self):
        skill = "Trigger: the first time you Gather each turn, you may draw a card."
        game = chronicle({"A1": spirit("Elk", skills=skill)}, [SAND, SAND])
        assert (
            "End turn" in game.play("Gather", "Queen").play("No").play("Gather", "Queen").labels()
        )


class TestTriggers:
    def watching(self, event, board, text):
        elk = spirit("Elk", skills=f"Trigger: when {event}, you gain 1 R.")
        return chronicle({"F1": elk} | board, [arcana("Plan", text)])

    def test_others_see_a_flip_that_its_spirit_does_not_survive(self):
        board = {"A3": concealed(spirit("Trap", skills="Snare: you gain 5 R."))}
        game = self.watching("a rival Spirit is flipped", board, "Deal 1 damage to a rival Spirit.")
        assert game.play("Plan").life == [21, 20]

    def test_changing_sides_is_a_move(self):
        game = self.watching("a Spirit Moves", {"A3": RAM}, "Take control of a rival Spirit.")
        assert game.play("Plan").play("A2").life[0] == 21

    @pytest.mark.parametrize(("event", "life"), [("Call a Spirit", 20), ("create a Token", 21)])
    def test_a_token_is_created_and_not_called(self, event, life):
        game = self.watching(f"you {event}", {}, "Create a 1/1 Wisp Token.")
        assert game.play("Plan").play("A2").life[0] == life

    def test_a_token_never_reaches_the_grave(self):
        board = {"A1": spirit("Cog", status="Token")}
        game = self.watching("a Spirit you control is sent to the Grave", board, "Defeat a Token.")
        assert game.play("Plan").life[0] == 20

    def test_concealing_a_spirit_in_play_is_concealing(self):
        game = self.watching("you Conceal a Spirit", {"A1": RAM}, "Conceal a Spirit you control.")
        assert game.play("Plan", "Ram").life[0] == 21

    @pytest.mark.parametrize(
        "text",
        [
            "when this damages a Commander, that player loses 2 R",
            "when this attacks, the defending Commander takes 2 damage",
        ],
    )
    def test_that_player_is_the_one_who_was_attacked(self, text):
        game = chronicle({"A2": spirit("Elk", skills=f"Trigger: {text}.")}, partners={})
        assert game.play("Attack with", "Earl").life == [20, 20, 20, 17]


def test_a_search_cannot_call_past_a_condition():
    giant = spirit("Giant", skills="Condition: you control a Spirit.")
    game = chronicle(hand=[arcana("Plan", "Search your deck for a Spirit and Call it."), giant])
    game.game.move(game["Giant"], "deck")
    assert game.play("Plan").play("Giant")["Giant"].zone == "deck"


def test_a_condition_about_this_spirit_is_on_the_skill_below_it():
    elk = spirit("Elk", skills="Condition: this is in the Backline.\nExhaust: draw a card.")
    assert "not met" in chronicle(hand=[elk]).play("Call Elk", "A2").refusal("Elk, Condition")


def test_discards_from_the_deck_go_to_the_reload():
    game = chronicle(hand=[arcana("Plan", "Discard the top 2 cards of your deck.")]).play("Plan")
    assert game.names(0, "reload") == ["Sand", "Sand", "Plan"]


def test_only_your_own_spirits_move_to_your_backline():
    plan = arcana("Plan", "Move a Spirit to your Backline.")
    assert "nothing to affect" in chronicle({"A3": RAM}, [plan]).refusal("Plan")
