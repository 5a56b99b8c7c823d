"""Decks, turns, Combat and Concealed Spirits."""

import pytest

from data.starters import starter
from engine.core.decks import Deck
from engine.core.windows import Stance
from engine.games.chronicle.game import Chronicle
from tests.engine.chronicle.table import (
    SAND,
    arcana,
    chronicle,
    concealed,
    impulse,
    spirit,
)

RAM = spirit("Ram", 3, 3)
WALL = spirit("Wall", 1, 5)
WARD = impulse("Ward", "A friendly Spirit gets +2 R.")
KEY, ALWAYS = [Stance.KEY] * 2, [Stance.ALWAYS] * 2
CARDS = starter("chronicle")


class TestDecks:
    def problems(self, **sections):
        plain = {"commander": {"queen of kilns": 1}, "main": {"hourglass sand": 30}}
        return " ".join(Chronicle.deck_problems(Deck("Test", plain | sections), CARDS.pool))

    @pytest.mark.parametrize(
        ("sections", "problem"),
        [
            ({"main": {"hourglass sand": 29}}, "this has 29"),
            ({"main": {"hourglass sand": 51}}, "this has 51"),
            ({"side": {"hourglass sand": 11}}, "at most 10"),
            ({"commander": {}}, "exactly one Commander"),
            ({"commander": {"greek fire": 1}}, "exactly one Commander"),
            ({"side": {"the horologist": 1}}, "goes in no deck"),
            ({"side": {"cog sentry": 1}}, "goes in no deck"),
            ({"side": {"truce": 2}}, "limit is 1"),
            ({"side": {"ambush": 3}}, "limit is 2"),
            ({"main": {"hourglass sand": 30, "seance": 2}, "side": {"seance": 2}}, "limit is 3"),
        ],
    )
    def test_each_rule_is_named(self, sections, problem):
        assert problem in self.problems(**sections)

    def test_essence_has_no_limit(self):
        assert self.problems(main={"hourglass sand": 50}, side={"truce": 1, "ambush": 2}) == ""

    def test_the_starter_set_has_fifty_cards_and_four_commanders_with_side_decks(self):
        assert len(CARDS.pool.designs) >= 50
        assert len({d.ids("commander")[0] for d in CARDS.decks.values() if d.size("side")}) == 4


class TestTurn:
    @pytest.mark.parametrize(("options", "drawn"), [({}, 2), ({"draw": "1"}, 1)])
    def test_the_draw(self, options, drawn):
        assert chronicle(options=options).skip_turns(1).count(1, "hand") == drawn

    def test_an_empty_deck_draws_nothing_and_does_not_lose(self):
        assert chronicle(deck_size=0).skip_turns(3).game.outcome is None

    def test_discards_go_to_the_reload(self):
        game = chronicle(hand=[RAM, *[SAND] * 8]).play("End turn").play("Sand", "Ram")
        assert (game.count(0, "hand"), game.names(0, "reload")) == (7, ["Sand", "Ram"])

    def test_major_and_minor_share_limits_and_minor_ends_combat(self):
        game = chronicle({"A2": RAM, "B2": WALL}, [SAND, WARD, spirit("New"), spirit("Late")])
        game.play("Call New", "C2").play("Attack with A2").play("Play Ward", "Wall")
        assert "one Spirit a turn" in game.refusal("Call Late")
        assert "Combat is over" in game.play("Attack with C2").play("Gather", "Queen").refusal(
            "B2 Wall"
        )

    def test_a_second_renowned_copy_goes_by_choice_and_is_not_defeated(self):
        hero = spirit(
            "Hero", skills="Trigger: when this is Defeated, draw a card.", status="Renowned"
        )
        game = chronicle({"A2": hero, "B1": concealed(hero)}).play("Flip").play("A2")
        assert (game.game.coordinate(game["Hero"]), game.count(0, "hand")) == ("B1", 0)
        assert game.names(0, "discard") == ["Hero"]


class TestCombat:
    def test_only_a_face_up_frontline_spirit_attacks_and_only_once(self):
        game = chronicle({"A1": WALL, "B2": concealed(spirit("Shy")), "C2": RAM})
        assert "Backline" in game.refusal("Attack with A1")
        assert "flip it first" in game.refusal("Attack with B2")
        assert "already" in game.play("Attack with C2").refusal("Attack with C2")

    def test_damage_stays_and_none_comes_back(self):
        game = chronicle({"A2": RAM, "F3": WALL}).play("Ram", "Wall").skip_turns(2)
        assert (game.stat("Wall", "resilience"), game["Ram"].damage) == (2, 0)

    def test_a_backline_spirit_blocks_a_blitz_and_is_no_target_unless_the_table_says(self):
        board = {
            "A2": RAM,
            "A4": spirit("Rear"),
            "B3": WALL,
            "B4": spirit("Covered"),
            "C3": RAM | {"Name": "Ox"},
        }
        assert "A4 blocks" in chronicle(board).refusal("Ram", "Blitz")
        assert "out of reach" in chronicle(board).refusal("Ram", "Rear")
        game = chronicle(board, options={"exposed_backline": "on"})
        assert "out of reach" in game.refusal("Ram", "Covered")
        assert game.play("Ram", "Rear").life == [20, 18]

    def test_a_commander_at_zero_loses(self):
        assert chronicle({"A2": spirit("Giant", 20)}).play("Giant").game.outcome.winners == (0,)

    def rewound(self, response, *words):
        their_hand = [impulse("Trick", response), spirit("Extra")]
        game = chronicle({"A2": RAM, "A3": WALL}, their_hand=their_hand, stances=KEY).play("Ram")
        game.play("Play Trick").play("Pass")
        for word in words:
            game.play(word)
        return game

    def test_a_rewind_can_become_a_blitz(self):
        game = self.rewound("Move a friendly Spirit.", "F4")
        assert game.play("Blitz").play("Pass").life == [20, 17]

    def test_a_rewind_can_be_cancelled_which_spends_the_attack(self):
        assert "already" in self.rewound("Move a friendly Spirit.", "F4").play("Cancel").refusal(
            "Ram"
        )

    def test_a_spirit_arriving_gives_a_rewind_in_which_the_target_may_be_kept(self):
        game = self.rewound("Call a Spirit from your hand.", "Extra", "F3")
        assert game.play("Keep A3").stat("Wall", "resilience") == 2

    def test_a_target_that_stays_valid_gives_no_rewind(self):
        assert self.rewound("Move a friendly Spirit.", "F3").stat("Wall", "resilience") == 2


class TestConcealed:
    TRAP = concealed(
        spirit("Trap", 1, 3, "Snare: this gets +2 R.\nOn-Call: draw a card.", affinity="Veil")
    )

    def test_it_is_known_only_to_its_team(self):
        game = chronicle(hand=[RAM], partners={}).play("Conceal Ram", "A1")
        seen = [
            bool(game.game.view(s).seats[0].cards["field"][0].design) for s in (0, 1, 2, 3, None)
        ]
        assert seen == [True, False, True, False, False]
        assert ["Ram" in game.log(s)[0] for s in (0, 1, 2, 3, None)] == seen

    def test_attacked_it_flips_then_snare_resolves_then_damage(self):
        game = chronicle({"A2": RAM, "A3": self.TRAP}).play("Ram")
        assert (game.stat("Trap", "resilience"), game.count(1, "hand")) == (2, 0)

    @pytest.mark.parametrize(
        ("damage", "zone", "snared"), [(2, "field", True), (3, "discard", False)]
    )
    def test_other_damage_flips_it_with_snare_only_if_it_survives(self, damage, zone, snared):
        bolt = arcana("Bolt", f"Deal {damage} damage to a rival Spirit.")
        by_effect = chronicle({"A4": self.TRAP}, [bolt]).play("Play Bolt")
        board = {"A2": spirit("Ram", damage + 1), "A3": spirit("Front"), "A4": self.TRAP}
        for game in (by_effect, chronicle(board).play("Ram")):
            assert (game["Trap"].zone, "Snare" in " ".join(game.log())) == (zone, snared)

    def test_it_has_no_affinity_or_skills(self):
        lord = concealed(spirit("Lord", skills="Passive: rival Spirits get -1 S."))
        purge = arcana("Purge", "Defeat each Veil Spirit.")
        game = chronicle({"A2": RAM, "A3": self.TRAP, "B3": lord}, [purge])
        assert (game.stat("Ram", "strength"), "nothing to affect" in game.refusal("Purge")) == (
            3,
            True,
        )

    def test_it_can_flip_on_a_later_turn_and_then_attack(self):
        game = chronicle(hand=[RAM]).play("Conceal Ram", "A2").skip_turns(2)
        assert game.play("Flip").play("Attack with").life == [20, 17]
