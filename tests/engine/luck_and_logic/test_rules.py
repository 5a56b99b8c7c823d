import pytest
from msgspec.structs import replace

from data.sheets import read_sheet
from data.starters import starter
from engine.core.chance import Chance
from engine.core.windows import Stance
from engine.games.luck_and_logic.game import LuckAndLogic
from engine.games.luck_and_logic.ruleset import LUCK_AND_LOGIC
from tests.engine.luck_and_logic.table import BLANK, PARADOX, card, luck, member
from tests.support.scene import Scene

HERO, GUARD = member("Hero"), member("Guard")
GUEST = member("Guest", kind="Foreigner")
WIDE = member("Wide", territory=2)
UNION = member("Union", 7000, "Logic Drive: draw a card.", kind="TranceUnion")
MIGHT = member("Might", logic="Power +5000", level=4, cost=3)
FIGHT = {"A1": HERO, "B1": GUARD}
CARDS = starter("luck-and-logic")
DECK = CARDS.decks["Emberfall Rush"]


@pytest.mark.parametrize(
    ("section", "change", "problem"),
    [
        ("main", {"cinderkit": 3}, "50 cards; this has 49"),
        ("main", {"cinderkit": 5, "ashwyrm": 3}, "limit is 4"),
        ("main", {"burning will": 3, "glassmoth": 1}, "exactly 8 Paradox cards; this has 7"),
        ("main", {"cinderkit": 3, "mirror pool": 1}, "belongs in the gate deck"),
        ("gates", {"old well": 3, "toll bridge": 1}, "limit is 2"),
        ("gates", {"old well": 1}, "10 cards; this has 9"),
        ("gates", {"old well": 1, "glassmoth": 1}, "belongs in the main deck"),
        ("side", {"glassmoth": 1}, "no sideboard"),
    ],
)
def test_each_deck_rule_is_named(section, change, problem):
    sections = DECK.sections | {section: DECK.sections.get(section, {}) | change}
    (found,) = LuckAndLogic.deck_problems(replace(DECK, sections=sections), CARDS.pool)
    assert problem in found


def test_a_name_is_name_and_nickname_and_power_may_have_a_separator():
    sheet = 'Name,Nickname,Type,Level,Power,Aura,Limit\nIlse,One,Logicalist,1,"5,000",1,1\n'
    designs = read_sheet((sheet + "Ilse,Two,Foreigner,1,5000,1,1").encode(), LUCK_AND_LOGIC).designs
    assert [(d.name, d.stats["power"]) for d in designs] == [
        ("Ilse, One", 5000),
        ("Ilse, Two", 5000),
    ]


class TestOpening:
    def dealt(self):
        scene = Scene(LUCK_AND_LOGIC, [])
        scene.game = LuckAndLogic.start(CARDS.pool, [DECK, DECK], Chance.seeded(0), first=0)
        return scene

    def test_five_cards_and_six_gates_that_nobody_knows(self):
        me = self.dealt().game.view(0).seats[0]
        assert [me.counts[zone] for zone in ("hand", "gates", "removed")] == [5, 6, 4]
        assert not any(card.design for card in me.cards["gates"] + me.cards["removed"])

    def test_a_redraw_then_the_first_turn(self):
        game = self.dealt()
        game.play(game.labels()[0], "Done: redraw 1 card").play("Keep")
        assert [game.count(0, zone) for zone in ("hand", "stock", "deck")] == [7, 1, 42]
        game.play(game.labels()[0])
        assert [bool(game.game.view(s).seats[0].cards["level"][0].design) for s in (0, 1)] == [
            True,
            False,
        ]
        game.play(next(label for label in game.labels() if "Sortie" in label), "A1")
        assert "first turn" in game.refusal("Attack with")
        assert game.play("End turn").play(game.labels()[0]).game.pile(1, "level")[0].face_up

    def test_at_level_five_a_card_is_swapped(self):
        game = luck(hand=[HERO], levels=[BLANK] * 4 + [GUEST]).skip_turns(2).play("Hero", "Guest")
        assert (game.count(0, "level"), game["Hero"].zone, game["Guest"].zone) == (
            5,
            "level",
            "hand",
        )


class TestMain:
    def test_a_sortie_needs_the_level_and_pays_the_newest_stock(self):
        dear = member("Dear", cost=1)
        game = luck(hand=[MIGHT, dear, dear], stock=[GUEST])
        assert "Level 4, and you are Level 3" in game.refusal("Sortie Might")
        assert "costs 1 Stock" in game.play("Sortie Dear", "A1").refusal("Sortie Dear")
        assert luck(hand=[dear], stock=[HERO, GUEST]).play("Sortie", "A1").names(0, "discard") == [
            "Guest"
        ]

    def test_territory_stays_in_one_row_and_drops_whoever_is_there(self):
        game = luck({"A2": HERO}, [WIDE])
        assert game.labels("Sortie") == ["A1-2: drops Hero", "A2-3: drops Hero", "A4-5", "A5-6"]
        assert game.play("Sortie", "A2-3").names(0, "discard") == ["Hero"]

    def test_a_member_moves_once_to_free_circles_or_by_swapping_with_its_own_size(self):
        game = luck({"A1": HERO, "A2": WIDE, "A4": GUEST})
        assert game.labels("Move A1") == ["A4: swap with Guest", "A5", "A6"]
        game.play("Move A1", "swap")
        assert (game["Guest"].slot, "has moved" in game.refusal("Move A4 Hero")) == (0, True)

    @pytest.mark.parametrize(
        ("levels", "options", "legal"),
        [
            ([member("L", colour="Blue")], {}, False),
            ([member("L", colour="Blue", world="Moon")], {}, True),
            ([member("L", colour="Blue")], {"additions": "off"}, True),
        ],
    )
    def test_a_tranceunion_needs_its_colour_or_world(self, levels, options, legal):
        game = luck(hand=[UNION | {"World": "Moon"}], levels=levels, options=options)
        assert ("Sortie Union" in game.labels()) == legal

    def test_a_trance_from_the_deck_once_a_turn_enters_standing_with_soul(self):
        game = luck({"A1": HERO, "A2": GUEST, "A4": GUARD, "A5": GUEST}, deck=[UNION])
        game["Hero"].rested = True
        game.play("from the deck", "Hero", "A2")
        assert game.labels("Union") == ["A1", "A2"]
        game.play("Union", "A1")
        assert (game["Union"].rested, len(game.game.attached(game["Union"]))) == (False, 2)
        assert not any(card.known_to(0) for card in game.game.pile(0, "deck"))
        assert "Tranced this turn" in game.refusal("from the deck")

    def test_a_logic_drive_needs_soul_and_works_once_a_turn(self):
        game = luck({"A1": HERO, "A2": GUEST, "A3": UNION}, [UNION]).play("Trance into", "A1")
        assert "no soul" in game.refusal("A3 Union, Logic")
        assert "this turn" in game.play("A1 Union, Logic").refusal("A1 Union, Logic")

    def test_an_activated_ability_pays_its_costs(self):
        sage = member("Sage", text="Pay 1 Stock, rest this: draw a card.")
        game = luck({"A1": sage}, stock=[BLANK] * 2).play("Sage, Pay")
        assert (game.count(0, "hand"), "cannot pay" in game.refusal("Sage, Pay")) == (1, True)

    def test_without_the_additions_there_is_no_cap_and_no_drawing_for_stock(self):
        setting = {"board": {"A1": HERO, "A2": HERO}, "levels": [BLANK], "stock": [BLANK] * 3}
        assert "once for each" in luck(**setting).play("Attack with A1", "B1").refusal(
            "Attack with A2"
        )
        game = luck(**setting, options={"additions": "off"})
        assert "without drawing" in game.refusal("Pay 3")
        assert game.play("Attack with A1", "B1").play("Attack with A2", "B2").life == [6, 4]

    def test_the_hand_goes_down_to_eight_and_members_stand_on_their_turn(self):
        game = luck({"A1": HERO}, [BLANK] * 9).play("Attack with", "B1")
        assert "Main Phase ended" in game.refusal("Move")
        assert game.play("End turn").play("Blank").count(0, "hand") == 8
        assert game["Hero"].rested
        assert not game.skip_turns(1)["Hero"].rested

    def test_an_empty_deck_with_an_empty_drop_loses(self):
        game = luck({"A1": member("Sage", text="[ACT] Draw a card.")}, deck_size=1).play(
            "Sage, [ACT]"
        )
        assert game.game.outcome.winners == (1,)


class TestBattle:
    def totals(self, game):
        return [(h.title, h.stressed) for h in game.game.view(None).highlights]

    def test_the_board_shows_the_totals_and_the_first_chance_offers_intercept_and_logic(self):
        game = luck(FIGHT | {"B2": MIGHT}, [BLANK], [MIGHT]).play("Attack with", "Guard")
        assert self.totals(game) == [("Power 5000", True), ("Power 5000", False)]
        assert [label.split()[0] for label in game.labels()] == ["Intercept", "Might:", "Pass"]
        game.play("Might: Power +5000", "ask me again")
        assert self.totals(game) == [("Power 5000", False), ("Power 10000", True)]

    @pytest.mark.parametrize(
        ("then", "asked_again"), [("pass unless", False), ("ask me again", True)]
    )
    def test_pass_unless_they_add_saves_a_hand_over(self, then, asked_again):
        game = luck(FIGHT, [BLANK], [MIGHT, MIGHT]).play("Attack with", "Guard").play("Might", then)
        assert (game.play("Pass").asked == 1) == asked_again

    def test_but_an_added_card_brings_the_question_back(self):
        game = luck(FIGHT, [MIGHT], [MIGHT, MIGHT]).play("Attack with", "Guard").play("Might")
        assert game.play("Might").asked == 1

    def test_limit_counts_each_players_cards_and_limit_logic_raises_it(self):
        board, reach = (
            FIGHT | {"B1": member("Guard", limit=1), "B2": MIGHT},
            member("Reach", logic="Limit +2"),
        )
        game = (
            luck(board, [MIGHT] * 2, [MIGHT, reach]).play("Attack with", "Guard").play("Intercept")
        )
        assert game.game.state.logic_used == [0, 0]
        assert game.play("Reach").play("Might").asked == 1
        game = luck(board, [MIGHT] * 2, [MIGHT, reach]).play("Attack with", "Guard")
        assert game.play("Might: Power +5000").play("Might")["Guard"].zone == "stock"

    def test_tactics_need_their_level_and_cost(self):
        trick = card(
            "Tactics", "Trick", "Your battling member gets +1 Power for this battle.", cost=1
        )
        board = FIGHT | {"B1": member("Guard", 5001)}
        assert "costs 1 Stock" in luck(board, [trick]).play("Attack with", "Guard").refusal("Trick")
        game = luck(board, [trick], stock=[BLANK]).play("Attack with", "Guard").play("Trick")
        assert (game["Guard"].zone, game["Trick"].zone, game.stat("Hero", "power")) == (
            "stock",
            "discard",
            5000,
        )

    def test_a_level_boost_draws_and_must_place_a_card_if_only_as_a_blank(self):
        game = luck(FIGHT, their_levels=1).play("Attack with", "Guard").play("Level boost")
        assert game.labels() == ["Blank, as a blank"]
        assert game.play("Blank").game.pile(1, "level")[0].rested
        assert game.play("Pass").names(1, "discard") == ["Blank"]

    @pytest.mark.parametrize(("option", "zone"), [("paradox", "stock"), ("logic", "field")])
    def test_aura_logic_matters_under_a_paradox_or_by_the_table_option(self, option, zone):
        game = luck(
            FIGHT,
            their_hand=[member("Glow", logic="Aura")],
            levels=[BLANK],
            options={"aura": option},
        )
        game.play("Attack with", "Guard").play("Glow")
        if game.game.state.attack:
            game.play("Pass")
        assert game["Guard"].zone == zone

    def test_a_paradox_has_its_own_rule_and_goes_at_the_end_of_the_turn(self):
        upside = card("Paradox", "Upside", "Draw a card.", paradox_rule="lower power")
        game = luck(FIGHT | {"B1": member("Guard", 9000)}, [upside]).play("Attack with", "Guard")
        game.play("Upside")
        assert (game["Guard"].zone, game["Upside"].zone, game.count(0, "hand")) == (
            "stock",
            "paradox",
            1,
        )
        assert game.skip_turns(1)["Upside"].zone == "discard"

    def test_a_second_paradox_resolves_before_both_are_cancelled(self):
        second = card("Paradox", "Second", "Draw a card.")
        game = luck(FIGHT, [PARADOX, second], [BLANK], stance=Stance.ALWAYS).play(
            "Attack with", "Guard"
        )
        game.play("Pass").play("Riddle", "again").play("Pass").play("Second")
        assert [event.kind for event in game.events[-2:]] == ["draw", "paradox"]

    def test_a_losing_attacker_loses_nothing(self):
        game = luck(FIGHT | {"B1": member("Guard", 6000)}).play("Attack with", "Guard").play("Pass")
        assert (game["Hero"].zone, game["Guard"].zone) == ("field", "field")

    def test_a_member_on_a_fallen_gate_can_be_attacked_but_the_bare_gate_cannot(self):
        game = luck(FIGHT, fallen=["B1", "B2"])
        assert [label[:2] for label in game.labels("Attack with")] == ["B1", "B3", "B4", "B5"]

    @pytest.mark.parametrize(("fallen", "drawn"), [([], 1), (["B2", "B3", "B4", "B5", "B6"], 0)])
    def test_a_gates_ability_fires_for_its_owner_except_the_sixth(self, fallen, drawn):
        game = luck({"A1": HERO}, gate=card("Gate", "Arch", "Draw a card."), fallen=fallen)
        game.play("Attack with", *["B1"] * drawn)
        assert (game.count(1, "hand"), game.game.outcome is None) == (drawn, bool(drawn))


def test_a_card_sortied_unseen_is_revealed_whatever_it_is():
    game = luck(
        {"A1": member("Sage", text="[ACT] Sortie the top card of your deck.")}, deck=[PARADOX]
    )
    assert "Me reveals Riddle." in game.play("Sage, [ACT]").log()


def test_a_trance_with_one_place_still_shows_whom_it_drops():
    game = luck(
        {"A1": HERO, "A2": GUEST, "A3": member("Third", kind="TranceUnion")},
        [UNION | {"Territory": "3"}],
    )
    assert game.labels("Trance into") == ["A1-3: drops Third"]


def test_a_defender_that_holds_wins_the_battle_and_the_attacker_loses_it():
    board = {"A1": member("Hero", text="When this loses a battle, draw a card.")}
    board["B1"] = member("Guard", 6000, "When this wins a battle, draw a card.")
    game = luck(board).play("Attack with", "Guard").play("Pass")
    assert [game.count(seat, "hand") for seat in (0, 1)] == [1, 1]


def test_stock_is_gained_across_a_refresh():
    game = luck({"A1": member("Sage", text="[ACT] Gain 2 Stock.")}, deck_size=1, drop=5).play(
        "Sage, [ACT]"
    )
    assert game.count(0, "stock") == 2


def test_everyone_sees_that_a_face_down_level_card_is_rested():
    game = luck(FIGHT, their_levels=1)
    level = game.game.pile(1, "level")[0]
    level.face_up, level.known, level.rested = False, 0b10, True
    assert game.game.view(None).seats[1].cards["level"][0].notes == ("rested",)


@pytest.mark.parametrize("name", ["Ilse", "Hothead, Ilse"])
def test_text_can_watch_attacks_on_gates_and_put_a_nickname_first_or_leave_it_off(name):
    text = f'When this attacks a gate, your members named "{name}" get +1000 Power this turn.'
    game = luck({"A1": member("Ilse, Hothead", text=text)}).play("Attack with", "B1")
    assert game.stat("Ilse, Hothead", "power") == 6000


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("Ability", "While you control a Tactics, this gets +1 Aura."),
        ("Ability", "Sortie a member from your rival's Drop."),
        ("Ability", "Deal 2 damage to a member."),
    ],
)
def test_wordings_that_would_not_do_what_they_say_are_manual(label, text):
    assert LUCK_AND_LOGIC.text([], []).ability("Hero", label, text).problem
