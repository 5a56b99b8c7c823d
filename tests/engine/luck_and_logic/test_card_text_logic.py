"""A member's Logic written in its Text, and how text meets resting, pushing out and Stock."""

import pytest

from tests.engine.luck_and_logic.table import BLANK, card, is_automatic, luck, member

DUEL = {"A1": member("Mine", attributes="Beast"), "B1": member("Theirs", 20000)}


@pytest.mark.parametrize(
    ("text", "totals", "hand"),
    [
        ("POWER+3000", [8000, 1, 2], 0),
        ("Aura Logic: +2", [5000, 3, 2], 0),
        ("Limit+2, POWER-1000", [4000, 1, 4], 0),
        ("Aura+2 if your battling member is a Beast.", [5000, 3, 2], 0),
        ("Your battling member gets Limit+1. Draw a card.", [5000, 1, 3], 1),
        ("POWER+2000. If you have no Stock, POWER+2000 more.", [9000, 1, 2], 0),
        ("This can't attack.\n[Aura Logic] Aura+1 if you have 2 or more Stock.", [5000, 1, 2], 0),
    ],
)
def test_a_logic_in_the_text_goes_to_the_battling_member(text, totals, hand):
    scene = luck(DUEL, [member("Aide", text=text)]).play("Attack", "Theirs")
    scene.play("Aide", "ask me again")
    assert [scene.stat("Mine", stat) for stat in ("power", "aura", "limit")] == totals
    assert (scene.count(0, "hand"), scene.game.state.logic_used[0]) == (hand, 1)


def test_a_logic_in_the_text_does_nothing_on_the_field():
    scene = luck({"A1": member("Aide", text="POWER+3000")})
    assert scene.stat("Aide", "power") == 5000
    assert not [option for option in scene.prompt().options if option.verb == "use"]


def test_only_a_power_logic_in_the_text_intercepts():
    board = {
        "A1": member("Mine", 6000),
        "B1": member("Wall"),
        "B2": member("Aide", text="Logic: POWER+1000. If you have no Stock, POWER+2000 more."),
        "B3": member("Seer", text="Aura+2"),
    }
    scene = luck(board).play("Attack", "Wall")
    assert [label for label in scene.labels() if "Intercept" in label] == [
        "Intercept with B2 Aide: Power"
    ]
    assert scene.play("Intercept").stat("Wall", "power") == 8000


def test_an_interceptor_comes_back_at_the_end_of_the_battle():
    text = "When this intercepts, return it to your hand at the end of the battle."
    board = {"B1": member("Wall"), "B2": member("Aide", text=text, logic="Power")}
    scene = luck(board | {"A1": member("Mine")}).play("Attack", "Wall").play("Intercept")
    assert "Power 5000 against 10000: Wall holds." in scene.play("Pass").log()
    assert scene["Aide"].zone == "hand"


def test_a_logic_in_both_the_column_and_the_text_is_not_doubled():
    assert not is_automatic(member("Aide", text="POWER+3000", logic="Power +3000"))


def test_a_member_that_is_pushed_out_leaves_but_is_not_destroyed():
    text = "When this is destroyed, draw a card.\nWhen this leaves the field, gain 1 Stock."
    scene = luck({"A1": member("Old", text=text)}, [member("New")]).play("Sortie New", "A1")
    assert [scene.count(0, zone) for zone in ("discard", "hand", "stock")] == [1, 0, 1]


@pytest.mark.parametrize("deed", ["rests a member", "chooses 1 of their members and rests it"])
def test_a_rival_cannot_pick_a_rested_member_to_rest(deed):
    gate = card("Gate", "Gate", f"Your opponent {deed}.")
    scene = luck({"A1": member("First"), "A2": member("Second")}, gate=gate)
    assert scene.play("Attack with A1", "B1")["Second"].rested


def test_the_top_of_the_stock_is_its_newest_card():
    gate = card("Gate", "Gate", "Your opponent puts the top card of their stock into the Drop.")
    scene = luck({"A1": member("Mine")}, gate=gate, stock=[BLANK, member("New")])
    assert scene.play("Attack", "B1").names(0, "discard") == ["New"]
