import pytest
from msgspec.structs import replace

from data.starters import starter
from engine.core.chance import Chance
from engine.core.decks import Deck
from engine.core.errors import RefusedError
from engine.core.windows import Stance
from engine.games.chronicle.game import Chronicle
from tests.engine.chronicle.table import (
    SAND,
    arcana,
    chronicle,
    commander,
    concealed,
    impulse,
    spirit,
)

RAM = spirit("Ram", 3, 3)
WALL = spirit("Wall", 1, 5)
BOLT = arcana("Bolt", "Deal 3 damage to a rival Spirit.")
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
        clerk = spirit("Clerk", skills="Trigger: when you discard a card, gain 1 R.")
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


class TestTeams:
    def turns(self, game, count):
        return [game.skip_turns(1).game.state.active for _ in range(count)]

    def test_turn_order_follows_resilience_and_alternates(self):
        decks = list(CARDS.decks.values())
        game = Chronicle.start(CARDS.pool, decks, Chance.seeded(0))
        life = game.state.life
        first, second, third, last = game.state.order
        assert life[first] == min(life)
        assert (life[second] <= life[last], (second - first) % 2, abs(third - first)) == (
            True,
            1,
            2,
        )

    def test_teammates_commanders_differ(self):
        one, other, *_ = CARDS.decks.values()
        with pytest.raises(RefusedError, match="different Commanders"):
            Chronicle.start(
                CARDS.pool, [one, other, replace(one, name="Copy"), other], Chance.seeded(0)
            )

    def test_partners_share_zones_hands_and_essence_but_not_commanders(self):
        game = chronicle(hand=[RAM, SAND], partners={"A2": WALL})
        assert "A2 is taken" in game.refusal("Call Ram", "A2")
        assert game.labels("Gather") == ["Queen: has 0", "A2 Wall: has 0"]
        assert ["hand" in game.game.view(s).seats[0].cards for s in range(4)] == [
            True,
            False,
            True,
            False,
        ]
        assert not any("Wall" in label for label in game.labels())

    def test_the_attacker_names_the_commander_for_a_blitz_and_for_overkill(self):
        game = chronicle({"A2": RAM, "B2": spirit("Ox", 4), "B3": spirit("Gnat")}, partners={})
        assert game.play("Ram", "Blitz Earl").play("Ox").play("King").life == [20, 17, 20, 17]

    def test_after_an_elimination_the_partner_has_the_spirits_and_the_turns(self):
        game = chronicle({"A2": spirit("Giant", 20), "F3": WALL}, partners={}).play(
            "Giant", "Blitz King"
        )
        assert (game.game.outcome, game.names(3, "field")) == (None, ["Wall"])
        assert self.turns(game, 4) == [3, 2, 3, 0]
        assert game.play("Giant", "Blitz Earl").game.outcome.winners == (0, 2)

    def test_a_player_who_concedes_in_their_own_turn_leaves_the_partner_to_play_on(self):
        game = chronicle({"A2": RAM}, partners={})
        game.game.concede(0)
        assert (game.game.outcome, game.asked, game.names(2, "field")) == (None, 1, ["Ram"])
        assert self.turns(game, 3) == [2, 3, 2]
