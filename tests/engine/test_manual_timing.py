"""An ability that cannot be read keeps what is certain about when it happens, and no more."""

import pytest

from engine.core.abilities import Timing
from engine.games import RULESETS


@pytest.mark.parametrize(
    ("key", "label", "text", "expected"),
    [
        ("revion", "Soul", "When this is Called, sing.", "field summoned"),
        ("revion", "Soul", "When this is Called or Torn, sing.", "field summoned destroyed"),
        ("revion", "Soul", "Once per turn, when you gain life, sing.", "field gains-life 1"),
        ("revion", "Soul", "At the start of your turn, if it rains, sing.", "field turn-starts"),
        ("revion", "Soul", "When this attacks in the rain, draw a card.", "field"),
        ("revion", "Soul", "When this attacks a Beast, Owl or Fox, sing.", "field"),
        ("revion", "Soul", "When this attacks a Beast, Beast or Fox, sing.", "field"),
        ("revion", "Soul", "When this attacks, or when it rains, sing.", "field"),
        ("revion", "Soul", "Discard a card: sing.", "field 1"),
        ("revion", "Soul", "Sing.", "field"),
        ("revion", "Page", "Sing.", "script turned"),
        ("revion", "Page", "Cast: sing.", "script"),
        ("revion", "Page", "When it rains, sing.", "script"),
        ("revion", "Page", "When this is Torn, sing.", "script destroyed"),
        ("chronicle", "Skill", "On-Call: Sing.", "field summoned On-Call"),
        ("chronicle", "Skill", "[Snare] [Exhaust] Sing.", "field flipped 1 Exhaust Snare"),
        ("chronicle", "Skill", "Trigger: When it rains, sing.", "field Trigger"),
        ("chronicle", "Commander Skill", "Charged 2: Sing.", "commander Charged"),
        ("chronicle", "Effect", "Sing.", "hand"),
        ("luck-and-logic", "Gate", "Sing.", "gates gate-falls"),
        ("luck-and-logic", "Ability", "Logic Drive: Sing.", "field Logic Drive"),
        ("chroma-corps", "Skill", "Sing.", "field 1 Skill"),
        ("chroma-corps", "Attachable", "Sing.", "attached"),
    ],
)
def test_a_manual_ability_keeps_its_zone_triggers_limit_and_keywords(key, label, text, expected):
    ability = RULESETS[key].text(["Beast"], []).ability("Hina", label, text)
    events = [trigger.event for trigger in ability.triggers]
    kept = filter(None, (ability.zone, *events, ability.per_turn, *ability.keywords))
    assert (ability.timing, " ".join(map(str, kept))) == (Timing.MANUAL, expected)
