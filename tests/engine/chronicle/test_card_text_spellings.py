"""Other ways of writing what the bot already plays."""

import pytest

from engine.games.chronicle.ruleset import CHRONICLE
from tests.engine.chronicle.table import arcana, card, chronicle, spirit
from tests.engine.wordings import MANUAL, reading
from tests.support.scene import designs_of

RAM = spirit("Ram", 3, 4)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (
            "1 Essence: swap this card with an adjacent ally.",
            "[1] Swap this with an adjacent ally.",
        ),
        (
            "Your Backline Spirits can attack.",
            "Your Backline Spirits can attack from the Backline.",
        ),
        ("(2) Draw a card.", "Charged 2: draw a card."),
        ("1E: Move this forward 1 zone.", "Charged 1: Move this 1 zone forward."),
        ("Snare: draw a card; Conceal this Spirit again.", "Snare: draw a card; Conceal this."),
        (
            "This Spirit can only attack while it has 1 or more Essence.",
            "This Spirit can't attack unless it has 1 or more Essence.",
        ),
        (
            "Charged 1: Move this to the attacking Spirit's column.",
            "Charged 1: Move this to the attacker's column.",
        ),
        (
            "On-Call: Defeat each Spirit in the zones shown on the Indicator (front).",
            "On-Call: Defeat each Spirit in the Indicator (front).",
        ),
    ],
)
def test_it_reads_as_the_plain_wording(text, plain):
    one, other = (
        reading(CHRONICLE.text([], []), {"label": "Skill", "text": each}) for each in (text, plain)
    )
    assert one == other != MANUAL


@pytest.mark.parametrize(
    ("kind", "text", "statuses", "abilities"),
    [
        ("Spirit", "Token", ("Token",), 0),
        ("Spirit", "Token (This card may stand in for any Spirit Token.)", ("Token",), 0),
        ("Spirit", "[Token] This card can be used as any Token.\nSnare: draw 1.", ("Token",), 1),
        ("Spirit", "On-Call: draw a card.\n[Renowned]", ("Renowned",), 1),
        ("Arcana", "[Limited-2] Draw a card.", ("Limited-2",), 1),
        ("Essence", "[Limited]", ("Limited",), 0),
        ("Spirit", "[Renowned] Spirits you control get +1 S.", (), 1),
        ("Arcana", "Create a 1/1 Spirit\nToken.", (), 1),
    ],
)
def test_a_status_may_stand_in_the_text(kind, text, statuses, abilities):
    (design,) = designs_of(CHRONICLE, [card(kind, "Elk", text, strength=1, resilience=1)])
    assert (design.keywords, len(design.abilities)) == (statuses, abilities)
    assert not any(ability.problem for ability in design.abilities)


@pytest.mark.parametrize(
    "text", ["(1) Draw a card.\n(2) Draw 2 cards.", "(1) On-Call: draw a card."]
)
def test_numbers_that_could_be_a_list_are_no_costs(text):
    (design,) = designs_of(CHRONICLE, [spirit("Elk", skills=text)])
    assert all(each.problem and "Charged" not in each.keywords for each in design.abilities)


@pytest.mark.parametrize("cost", ["(2)", "[2]", "Charge 2:", "2 Essence:", "2E:", "Exhaust [2]"])
def test_a_manual_skill_is_charged_for_in_any_spelling(cost):
    (design,) = designs_of(CHRONICLE, [spirit("Elk", skills=f"{cost} Sing 3 songs.")])
    (charge,) = CHRONICLE.game.manual_costs(design, design.abilities[0])
    assert charge.target.count == 2


def test_a_target_before_the_colon_must_be_there():
    plan = arcana("Plan", "Target 1 Spirit: Defeat it. Draw a card.")
    assert "not met" in chronicle(hand=[plan]).refusal("Plan")
    game = chronicle({"A3": RAM}, [plan]).play("Plan")
    assert (game["Ram"].zone, game.count(0, "hand")) == ("discard", 1)


def test_a_ban_on_all_spirits_holds_for_later_arrivals():
    game = chronicle(hand=[arcana("Plan", "Spirits can't attack this turn."), RAM]).play("Plan")
    assert "stops your attacks" in game.play("Call Ram", "A2").refusal("Attack with")


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Defeat a Spirit. Your Commander gains R equal to its S.", [23, 20]),
        ("Defeat a Spirit. Its controller's Commander loses R equal to its R.", [20, 16]),
        ("Deal 2 damage to a Spirit. You gain that much R.", [22, 20]),
    ],
)
def test_a_commanders_r_changes_by_a_measure(text, life):
    assert chronicle({"A3": RAM}, [arcana("Plan", text)]).play("Plan").life == life


def test_the_log_says_that_a_token_is_created():
    game = chronicle(hand=[arcana("Plan", "Create a 1/1 Wisp Token.")]).play("Plan").play("A2")
    assert "Me creates Wisp Token in A2." in game.log()


def test_this_swaps_with_the_spirit_of_its_trigger():
    skill = "Trigger: when an adjacent Spirit you control is attacked, swap this Spirit with it."
    board = {"A2": spirit("Pup"), "A3": RAM, "A4": spirit("Elk", skills=skill)}
    game = chronicle(board).play("Attack with")
    assert [game.game.coordinate(game[name]) for name in ("Elk", "Ram")] == ["A3", "A4"]


@pytest.mark.parametrize(("grant", "attacks"), [("twice", 2), ("again", 3)])
def test_twice_is_a_total_and_again_adds_up(grant, attacks):
    elk = spirit("Elk", skills=f"Charged 1: this Spirit may attack {grant} this turn.")
    game = chronicle({"A2": elk}, essence={"Elk": 2}).play("Elk, Charged").play("Elk, Charged")
    for _ in range(attacks):
        game.play("Attack with")
    assert "already attacked" in game.refusal("Attack with")


def test_a_spirit_that_may_attack_again_has_still_attacked():
    elk = spirit("Elk", skills="Passive: this can attack twice each turn.")
    game = chronicle({"A2": elk}, [arcana("Plan", "Defeat a Spirit that attacked this turn.")])
    assert game.play("Attack with").play("Plan")["Elk"].zone == "discard"


def test_its_does_not_mean_the_essence_that_paid():
    elk = spirit("Elk", 4, skills="Charged 1: your Commander gains R equal to its S.")
    assert chronicle({"A2": elk}, essence={"Elk": 1}).play("Elk, Charged").life[0] == 24
