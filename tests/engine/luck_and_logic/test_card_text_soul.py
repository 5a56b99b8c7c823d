"""Text about soul, and about a member that would lose a battle."""

import pytest

from tests.engine.luck_and_logic.table import BLANK, luck, member

GIRL, BEAST = member("Girl"), member("Beast", kind="Foreigner")
BRUTE = member("Brute", 20000)


def union(text="", **cells):
    return member("Union", 6000, text, kind="TranceUnion", **cells)


def attacked(text, hand=(), soul=0):
    """My Brute beats the rival's Union."""
    scene = luck({"A1": BRUTE, "B1": union(text)}, [], hand)
    for _ in range(soul):
        scene.game.attach(scene.put(BLANK, 1, "deck"), scene["Union"])
    return scene.play("Attack", "Union")


@pytest.mark.parametrize(("attributes", "aura"), [("Dragon", 2), ("Angel", 1)])
def test_a_card_works_from_the_soul_and_not_before(attributes, aura):
    text = "While this card is in the soul of a Dragon TranceUnion, that member gets Aura+1."
    board = {"A1": member("Girl", text=text, attributes="Dragon"), "A2": BEAST}
    scene = luck(board, [union(attributes=attributes)])
    assert scene.stat("Girl", "aura") == 1
    assert scene.play("Trance into", "A1").stat("Union", "aura") == aura


@pytest.mark.parametrize(("answer", "hand", "stock"), [("Yes", ["Union"], 0), ("No", ["Blank"], 1)])
def test_a_member_that_goes_elsewhere_instead_never_reaches_the_stock(answer, hand, stock):
    text = (
        "When this member loses a battle while being attacked, you may discard a card. If you do, "
        "return this member to your hand instead of sending it to the Stock zone."
    )
    scene = attacked(text, [BLANK]).play("Pass").play(answer)
    assert (scene.names(1, "hand"), scene.count(1, "stock")) == (hand, stock)


@pytest.mark.parametrize(("soul", "answers", "field"), [(2, ["Yes"], ["Union"]), (1, [], [])])
def test_soul_is_spent_to_stay(soul, answers, field):
    text = "If this would leave the field by losing a battle, you may drop 2 of its soul instead."
    scene = attacked(text, soul=soul)
    for answer in answers:
        scene.play(answer)
    assert (scene.names(1, "field"), scene.count(1, "discard")) == (field, 2 * len(field))


def test_a_card_becomes_soul():
    text = "[Once per turn] Put 1 card from your drop zone into this member's soul."
    scene = luck({"A1": union(text)}, drop=1).play("Once per turn")
    assert (scene.stat("Union", "soul"), scene.count(0, "discard")) == (1, 0)


@pytest.mark.parametrize(("where", "stock"), [("", 1), (" in your hand", 0)])
def test_a_discount_counts_in_a_trance_from_the_deck(where, stock):
    cheap = union(f"The cost of this card{where} is reduced by 1.", cost=2)
    scene = luck({"A1": GIRL, "A2": BEAST}, deck=[cheap], stock=[BLANK] * 2)
    scene.play("deck").play("Union", "A1")
    assert (scene.names(0, "field"), scene.count(0, "stock")) == (["Union"], stock)
