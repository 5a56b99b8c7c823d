"""Text on an Essence card, and text that takes or moves Essence."""

import pytest

from tests.engine.chronicle.table import SAND, arcana, card, chronicle, spirit

MAGE = spirit("Mage", 1, 3, "Charged 1: you gain 1 R.")


def gem(text):
    return card("Essence", "Gem", text)


@pytest.mark.parametrize(("host", "strength"), [("Mage", 3), ("Queen", 1)])
def test_an_essence_strengthens_only_the_spirit_that_holds_it(host, strength):
    held = [gem("While this card is Gathered to a Spirit, that Spirit gains 2 S.")]
    game = chronicle({"A2": MAGE, "B2": spirit("Elk")}, held).play("Gem", host)
    assert [game.stat(name, "strength") for name in ("Mage", "Elk")] == [strength, 1]


def test_the_bonus_goes_with_the_essence():
    held = [gem("The Spirit this Essence is Gathered to gains 2 S.")]
    game = chronicle({"A2": MAGE}, held).play("Gem", "Mage").play("Charged")
    assert game.stat("Mage", "strength") == 1


@pytest.mark.parametrize(("host", "hand"), [("Mage", 0), ("Queen", 1)])
def test_an_essence_sees_where_it_is_gathered(host, hand):
    held = [gem("When this is Gathered to your Commander, draw a card.")]
    assert chronicle({"A2": MAGE}, held).play("Gem", host).count(0, "hand") == hand


@pytest.mark.parametrize(("paid", "strength"), [("Gem", 2), ("Sand", 1)])
def test_the_payer_picks_among_different_essence(paid, strength):
    text = "When this is sent to the Reload to pay for a Spirit's Skill, that Spirit gains 1 S."
    game = chronicle({"A2": MAGE}, [gem(text)], essence={"Mage": 1}).play("Gem", "Mage")
    game.play("Charged", paid)
    assert (game.names(0, "reload"), game.stat("Mage", "strength")) == ([paid], strength)


def test_nobody_is_asked_about_essence_that_is_all_alike():
    game = chronicle({"A2": MAGE}, essence={"Mage": 2}).play("Charged")
    assert (game.life[0], game.names(0, "reload")) == (21, ["Sand"])


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        ("Send 1 Essence from your opponent's Commander to their Reload.", 0),
        ("Your opponent sends 1 Essence from their Commander to their Reload.", 1),
    ],
)
def test_the_one_who_sends_essence_says_which(text, seat):
    theirs = gem("The Spirit this Essence is Gathered to gains 2 S.")
    game = chronicle(hand=[arcana("Tax", text)], essence={"King": 1}, also=[theirs])
    game.game.attach(game.put(theirs, 1, "deck"), game["King"])
    assert game.play("Tax").asked == seat
    assert game.play("Gem").names(1, "reload") == ["Gem"]


def test_essence_that_moves_is_not_gathered():
    text = "[Exhaust] Move 1 Essence from this Spirit to another Spirit you control."
    board = {
        "A2": spirit("Mule", skills=text),
        "B2": spirit("Elk", skills="Trigger: when you Gather, you gain 1 R."),
    }
    game = chronicle(board, [SAND], essence={"Mule": 2}).play("Exhaust")
    assert [len(game.game.attached(game[name])) for name in ("Mule", "Elk")] == [1, 1]
    assert game.life[0] == 20
