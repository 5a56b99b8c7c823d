"""Skills, Sequences and who is asked to respond."""

import pytest

from engine.core.windows import Stance
from tests.engine.chronicle.table import (
    SAND,
    arcana,
    chronicle,
    commander,
    impulse,
    spirit,
)

RAM = spirit("Ram", 3, 3)
WALL = spirit("Wall", 1, 5)
BOLT = arcana("Bolt", "Deal 3 damage to a rival Spirit.")
WARD = impulse("Ward", "A friendly Spirit gets +2 R.")
KEY, ALWAYS = [Stance.KEY] * 2, [Stance.ALWAYS] * 2


class TestSkills:
    def mage(self, affinity):
        return {"A2": spirit("Mage", skills="Charged 2: draw a card.", affinity=affinity)}

    def test_the_commander_pays_only_for_its_own_affinity_and_payment_may_be_split(self):
        essence = {"Mage": 1, "Queen": 2}
        assert "cannot pay" in chronicle(self.mage("Tide"), essence=essence).refusal(
            "Mage, Charged"
        )
        game = chronicle(self.mage("Ember"), essence=essence)
        assert game.labels("Mage, Charged") == ["1 from Mage, 1 from Queen", "2 from Queen"]
        game.play("Mage, Charged", "2 from Queen")
        assert (game.count(0, "reload"), len(game.game.attached(game["Mage"]))) == (2, 1)

    def test_a_charged_skill_responds_and_a_latent_one_does_not(self):
        wall = spirit(
            "Wall", r=3, skills="Charged 1: this gets +1 R.\nThis gets +5 R until end of turn."
        )
        game = chronicle({"A2": RAM, "A3": wall}, essence={"Wall": 1}, stances=KEY).play("Ram")
        assert "cannot respond" in game.refusal("+5 R")
        assert game.play("Charged 1").stat("Wall", "resilience") == 1

    def test_essence_on_a_spirit_that_leaves_goes_to_the_reload(self):
        game = chronicle({"A3": RAM}, [BOLT], essence={"Ram": 2}).play("Play Bolt")
        assert (game.names(1, "reload"), game.names(1, "discard")) == (["Sand", "Sand"], ["Ram"])

    def test_exhaust_counts_by_name_and_initiate_repeats(self):
        sage = spirit(
            "Sage", skills="Exhaust: draw a card.\nInitiate: discard a card: you gain 1 R."
        )
        game = chronicle({"A1": sage, "B1": sage}, [SAND]).play("A1 Sage, Exhaust")
        assert "this turn" in game.refusal("B1 Sage, Exhaust")
        assert game.play("A1 Sage, Init").play("A1 Sage, Init").life[0] == 22

    def test_keywords_combine(self):
        skill = "[Exhaust] [Trigger] Condition: if you have 3 or less cards in your hand: "
        skill += "when you Gather, draw a card."
        clerk = spirit("Clerk", skills=skill)
        for held, after in ((2, 1), (6, 4)):
            game = chronicle({"A1": clerk, "B1": clerk}, [SAND] * held)
            assert game.play("Gather", "Queen").play("Gather", "Queen").count(0, "hand") == after

    def test_a_condition_alone_is_on_playing_the_card(self):
        giant = spirit("Giant", skills="Condition: you control a Spirit.")
        assert "cannot be played yet" in chronicle(hand=[giant]).refusal("Conceal Giant")
        assert chronicle({"A1": RAM}, [giant]).play("Call Giant", "B2")["Giant"].zone == "field"

    def test_a_card_cannot_be_its_own_cost(self):
        trade = arcana("Trade", "Discard a card: draw 2 cards.")
        assert "cannot pay" in chronicle(hand=[trade]).refusal("Play Trade")

    @pytest.mark.parametrize(
        ("mover", "zone", "hit"), [(0, "C2", ["D3"]), (1, "D3", ["C2"]), (0, "F2", [])]
    )
    def test_an_indicator_is_read_as_its_controller_faces_and_does_not_wrap(self, mover, zone, hit):
        gun = spirit("Gun", skills="Deal 1 damage to each Spirit in the Indicator (front right).")
        row = "23"[1 - mover]
        game = chronicle({f"{column}{row}": WALL for column in "ABCDEF"} | {zone: gun}).skip_turns(
            mover
        )
        if hit:
            game.play("Gun, Deal")
        else:
            assert "nothing to affect" in game.refusal("Gun, Deal")
        assert [game.game.coordinate(c) for c in game.game.cards.values() if c.damage] == hit

    def test_a_defeated_spirits_indicator_counts_from_where_it_stood(self):
        bomb = spirit(
            "Bomb", skills="Trigger: when this is Defeated, deal 2 damage to each adjacent Spirit."
        )
        assert chronicle({"C2": RAM, "C3": bomb}).play("Ram")["Ram"].damage == 2

    def test_a_token_card_is_made_by_effects_and_vanishes(self):
        cog = spirit("Cog", status="[Token]")
        hand = [
            arcana("Make", "Create a Spirit Token."),
            arcana("Undo", "Return a Spirit to its owner's hand."),
        ]
        game = chronicle(hand=hand, also=[cog]).play("Play Make").play("A2")
        assert game.names(0, "field") == ["Cog"]
        assert game.play("Play Undo").count(0, "hand") == game.count(0, "field") == 0

    def test_a_commanders_passive_works(self):
        leader = commander("Queen", skills="Passive: your Spirits get +1 S.")
        assert chronicle({"A2": RAM}, leader=leader).stat("Ram", "strength") == 4


class TestSequences:
    def test_the_board_shows_it_as_it_builds(self):
        game = (
            chronicle({"A3": WALL}, [BOLT, WARD], [WARD], stances=ALWAYS).play("Bolt").play("Ward")
        )
        links = game.game.view(None).highlights
        assert [(h.seat, h.title, h.detail) for h in links] == [
            (0, "Bolt", "on A3"),
            (1, "Ward", "on A3"),
        ]
        assert game.play("Pass").game.view(None).highlights == ()

    def test_a_target_that_has_gone_gets_nothing(self):
        hide = impulse("Hide", "Return a friendly Spirit to its owner's hand.")
        game = chronicle({"A3": RAM, "B3": WALL}, [BOLT], [hide], stances=KEY)
        game.play("Bolt", "Ram").play("Hide", "Ram")
        assert (game["Ram"].zone, game["Wall"].damage, game.names(0, "reload")) == (
            "hand",
            0,
            ["Bolt"],
        )

    def test_aftermath_waits_for_the_end_and_goes_the_turn_players_first(self):
        mine = arcana("Mine", "Your rival loses 1 R; you gain 1 R.")
        theirs = impulse("Theirs", "Your rival loses 2 R; you gain 2 R.")
        game = chronicle(hand=[mine], their_hand=[theirs], stances=KEY).play("Mine").play("Theirs")
        changes = [line[: line.index(" R,")] for line in game.log() if " R, now" in line]
        assert changes == ["Me loses 2", "Rival loses 1", "Me gains 1", "Rival gains 2"]

    def test_a_negated_link_loses_its_aftermath_but_not_its_cost(self):
        mine = arcana("Mine", "Discard a card: your rival loses 1 R; draw a card.")
        game = chronicle(
            hand=[mine, SAND], their_hand=[impulse("No", "Negate an Arcana.")], stances=KEY
        )
        game.play("Mine").play("Play No")
        assert (game.life, game.count(0, "hand"), game.names(0, "reload")) == (
            [20, 20],
            0,
            ["Sand", "Mine"],
        )

    def test_a_trigger_met_while_it_builds_adds_a_link(self):
        clerk = spirit("Clerk", skills="Trigger: when you discard a card, you gain 1 R.")
        trade = arcana("Trade", "Discard a card: your rival loses 1 R.")
        game = chronicle({"A1": clerk}, [trade, SAND], [WARD], stances=KEY).play("Trade")
        assert [link.title for link in game.game.view(None).highlights] == ["Trade", "Clerk"]

    def test_a_trigger_met_while_it_resolves_waits_for_the_aftermath(self):
        ghost = spirit("Ghost", skills="Trigger: when this is Defeated, draw a card.")
        game = chronicle({"A3": ghost}, [arcana("Bolt", "Defeat a Spirit; gain 1 R.")]).play("Bolt")
        kinds = [event.kind for event in game.events]
        assert (
            kinds.index("destroy")
            < kinds.index("life")
            < kinds.index("ability")
            < kinds.index("draw")
        )


class TestStances:
    def times_asked(self, stance):
        """A turn with a Call, a Conceal, two Gathers, an Arcana on my own Spirit and one attack."""
        drums = arcana("Drums", "Your Spirits get +1 S until end of turn.")
        game = chronicle(
            {"F3": WALL}, [RAM, WALL, SAND, SAND, drums], [WARD], stances=[Stance.NEVER, stance]
        )
        asked = 0
        for move in (
            ("Call Ram", "A2"), ("Conceal Wall", "B1"), ("Gather", "Queen"), ("Gather", "Ram"),
            ("Play Drums",), ("Attack with", "Blitz"), ("End turn",),
        ):  # fmt: skip
            game.play(*move)
            while game.asked == 1 and game.game.state.turn == 3:
                asked += 1
                game.play("Pass")
        return asked, game.log()

    def test_a_plain_turn_asks_the_rival_once_by_default_and_the_log_does_not_tell(self):
        counts, logs = zip(*map(self.times_asked, Stance), strict=True)
        assert counts == (0, 1, 8)
        assert logs[0] == logs[1] == logs[2]

    def test_an_effect_aimed_at_my_cards_is_a_key_moment_whatever_i_hold(self):
        game = chronicle({"A3": WALL}, [BOLT], [SAND], also=[WARD], stances=KEY).play("Bolt")
        assert (game.asked, game.labels()) == (1, ["Pass", "Pass for this turn"])

    def test_a_response_as_the_major_phase_ends_lets_the_attacker_decide_afresh(self):
        game = chronicle(
            {"A2": RAM, "F3": WALL}, their_hand=[WARD], stances=[Stance.NEVER, Stance.ALWAYS]
        )
        game.play("Ram", "Wall").play("Ward")
        assert (game["Wall"].damage, game.game.state.phase, game.asked) == (0, "Combat", 0)
