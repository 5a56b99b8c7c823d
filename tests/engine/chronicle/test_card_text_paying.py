"""What an Essence is worth, where it may go, and what a Charged Skill costs."""

import pytest

from tests.engine.chronicle.table import card, chronicle, commander, spirit

DOUBLE = "This card counts as 2 Essence when paying for an Ember Spirit's Charged Skill."
BURIED = "send it to the Grave instead of the Reload."


def mage(price=2, affinity="Ember"):
    return spirit("Mage", 1, 3, f"Charged {price}: you gain 1 R.", affinity=affinity)


def holding(text, host, **more):
    return chronicle({"A2": host}, [card("Essence", "Gem", text)], **more).play("Gem", "Mage")


def test_one_essence_pays_two():
    game = holding(DOUBLE, mage()).play("Charged")
    assert (game.life[0], game.names(0, "reload")) == (21, ["Gem"])


def test_it_pays_one_for_any_other_skill():
    game = holding(DOUBLE, mage(affinity="Tide"))
    assert "cannot pay" in game.refusal("Charged")


@pytest.mark.parametrize(("picks", "left"), [(["Gem"], 2), (["Sand", "Sand"], 1)])
def test_the_payer_picks_card_by_card(picks, left):
    game = holding(DOUBLE, mage(), essence={"Mage": 2}).play("Charged", *picks)
    assert len(game.game.attached(game["Mage"])) == left


@pytest.mark.parametrize(
    ("rider", "affinity", "pile"),
    [
        ("If used this way,", "Ember", "discard"),
        ("If used this way,", "Tide", "reload"),
        ("When spent,", "Tide", "discard"),
    ],
)
def test_a_spent_essence_can_go_to_the_grave(rider, affinity, pile):
    game = holding(f"{DOUBLE} {rider} {BURIED}", mage(1, affinity)).play("Charged")
    assert game.names(0, pile) == ["Gem"]


def test_an_essence_for_commanders_goes_on_no_spirit():
    gem = card("Essence", "Gem", "Can only be Gathered to a Commander.")
    game = chronicle({"A2": mage()}, [gem])
    assert len(game.play("Gem").game.attached(game["Queen"])) == 1


def test_an_essence_outlives_its_spirit():
    text = "If the Spirit this card is Gathered to is Defeated, Gather this card to your Commander."
    game = holding(text, spirit("Mage", skills="Exhaust: Defeat this Spirit.")).play("Exhaust")
    assert (len(game.game.attached(game["Queen"])), game.count(0, "reload")) == (1, 0)


def test_a_gained_affinity_lets_the_commander_pay():
    text = "The attached Spirit is treated as Ember, in addition to its original Affinity."
    game = holding(text, mage(affinity="Tide"), essence={"Queen": 1})
    assert game.play("Charged").count(0, "reload") == 2


@pytest.mark.parametrize(
    ("place", "text", "printed", "paid"),
    [
        ("B3", "Your opponent's Charged Skills cost 1 more Essence to activate.", 2, 3),
        ("B2", "Your opponent's Charged Skills cost 1 more Essence to activate.", 2, 2),
        ("B2", "Your Spirits' Charged Skills cost 1 less Essence (minimum 1).", 2, 1),
        ("B2", "Your Spirits' Charged Skills cost 1 less Essence (minimum 1).", 1, 1),
        ("B2", "Your Charged Skills cost 1 less Essence.", 1, 0),
        ("B2", "Your Commander's Charged Skills cost 1 less Essence.", 2, 2),
    ],
)
def test_a_passive_changes_the_price(place, text, printed, paid):
    board = {"A2": mage(printed), place: spirit("Clerk", skills=f"Passive: {text}")}
    game = chronicle(board, essence={"Mage": 4}).play("Charged")
    assert (game.life[0], game.count(0, "reload")) == (21, paid)


def test_a_discount_waits_for_its_condition():
    text = "Passive: If this Commander's R is 10 or less, your Charged Skills cost 1 less Essence."
    game = chronicle({"A2": mage()}, essence={"Mage": 2}, leader=commander("Queen", skills=text))
    assert game.play("Charged").count(0, "reload") == 2


WELL = spirit("Mage", 1, 3, "Initiate: send 1 Essence from this to the Reload: draw a card.")


@pytest.mark.parametrize(
    ("when", "pile"), [("When spent,", "discard"), ("When spent on a Charged Skill,", "reload")]
)
def test_a_bare_spent_is_for_any_cost(when, pile):
    assert holding(f"{when} {BURIED}", WELL).play("Initiate").names(0, pile) == ["Gem"]


@pytest.mark.parametrize(
    ("when", "life"), [("When spent,", 21), ("When this pays for a Charged Skill,", 20)]
)
def test_a_bare_spent_triggers_on_any_cost(when, life):
    assert holding(f"{when} you gain 1 R.", WELL).play("Initiate").life[0] == life


@pytest.mark.parametrize(
    "text",
    [
        "When you Gather this card to a Spirit from your hand, you gain 1 R.",
        "When you Gather this card from your hand, you gain 1 R.",
    ],
)
def test_gathered_from_the_hand_is_not_from_the_reload(text):
    assert holding(text, mage()).life[0] == 21
    gem = card("Essence", "Gem", text)
    fetch = spirit("Mage", skills="Initiate: Gather an Essence from your Reload to this.")
    game = chronicle({"A2": fetch}, also=[gem])
    game.put(gem, 0, "reload")
    assert (game.play("Initiate").count(0, "reload"), game.life[0]) == (0, 20)
