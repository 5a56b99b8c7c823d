"""Text about Spirits that arrive: Conditions, who sees a Call, and changes made earlier."""

import pytest

from tests.engine.chronicle.table import SAND, arcana, chronicle, spirit

RAM = spirit("Ram", 3, 4)
ON_CALLING = [
    "Condition: You can only Call this Spirit if you control 2 or more Spirits.",
    "Condition: You must control 2 or more Spirits to Call this card.",
    "[Condition] Cannot be Called unless you control 2 or more Spirits.",
]
ON_PLAYING = [text.replace("Call", "play") for text in ON_CALLING]
CONDITIONS = [*ON_CALLING, *ON_PLAYING, "Condition: you control 2 or more Spirits."]


@pytest.mark.parametrize("text", CONDITIONS)
def test_a_condition_bars_concealing_unless_it_says_call(text):
    giant = spirit("Giant", skills=text)
    game = chronicle(hand=[giant])
    if text in ON_CALLING:
        assert "cannot be Called yet" in game.refusal("Call Giant")
        assert game.play("Conceal Giant", "A2")["Giant"].zone == "field"
    else:
        assert "cannot be played yet" in game.refusal("Call Giant")
        assert "cannot be played yet" in game.refusal("Conceal Giant")
    met = chronicle({"A1": RAM, "B1": RAM}, [giant])
    assert met.play("Call Giant", "A2")["Giant"].zone == "field"


@pytest.mark.parametrize(
    ("deed", "offered"),
    [
        ("Call a Spirit from your hand.", False),
        ("Conceal a Spirit from your hand.", True),
        ("Call a Spirit from your hand face-down.", True),
    ],
)
def test_an_effect_may_conceal_what_it_cannot_call(deed, offered):
    hand = [arcana("Plan", deed), spirit("Giant", skills=ON_CALLING[0]), RAM, SAND]
    assert ("Giant" in chronicle(hand=hand).play("Plan").labels()) == offered


@pytest.mark.parametrize(("text", "zone"), [(ON_CALLING[0], "field"), (ON_PLAYING[0], "deck")])
def test_each_arrival_of_an_effect_heeds_the_condition(text, zone):
    plan = "Search your deck for a Spirit and Conceal it. Call a Spirit from your Grave."
    game = chronicle(hand=[arcana("Plan", plan), spirit("Giant", skills=text)])
    game.game.move(game["Giant"], "deck")
    game.play("Plan").play("Giant")
    if zone == "field":
        game.play("A2")
    assert game["Giant"].zone == zone


@pytest.mark.parametrize(
    "when",
    [
        "Exhaust, Trigger - Another Spirit is Called to your BG:",
        "Trigger: Another Spirit is Called to your BG:",
        "Trigger: when another Spirit is Called face-up to your BG,",
    ],
)
@pytest.mark.parametrize(("zone", "life"), [("A1", [21, 20]), ("A4", [20, 20])])
def test_a_call_to_your_side_is_seen_only_there(when, zone, life):
    elk = spirit("Elk", skills=f"{when} your Commander gains 1 R.")
    assert chronicle({zone: elk}, [RAM]).play("Call Ram", "B2").life == life


def test_a_change_to_all_spirits_misses_later_arrivals():
    plan = arcana("Plan", "All Spirits get -2 S this turn.")
    game = chronicle({"A3": spirit("Elk", 3)}, [plan, RAM]).play("Plan").play("Call Ram", "A2")
    assert [game.stat(name, "strength") for name in ("Elk", "Ram")] == [1, 3]


def test_a_token_given_stats_by_text_has_the_skills_of_its_card():
    hand = spirit("Deckhand", 1, 1, "[Token] [Passive] This Spirit gains +1 S.")
    hire = arcana("Hire", 'Create 1 "Deckhand" Token (2 S/3 R).')
    game = chronicle({}, [hire], also=[hand]).play("Hire").play("A2")
    assert (game.stat("Deckhand", "strength"), game.stat("Deckhand", "resilience")) == (3, 3)
