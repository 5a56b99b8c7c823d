"""A pronoun means the card that a reader takes it for, or the ability is manual."""

import pytest
from msgspec.structs import replace

from engine.games import RULESETS

REVION, CHRONICLE, LUCK, CHROMA = "revion", "chronicle", "luck-and-logic", "chroma-corps"


def read(game, label, text):
    return RULESETS[game].text(["Red", "Cool"], []).ability("Example", label, text)


@pytest.mark.parametrize(
    ("game", "label", "text", "card"),
    [
        (CHROMA, "Attachable", "While {0} is damaged, {1} deals 1 more damage.", "the holder"),
        (CHROMA, "Attachable", "{0} deals +1 damage for each energy on {1}.", "the holder"),
        (CHROMA, "Attachable", "At the end of your turn, if {0} is Cool, heal {1}.", "the holder"),
        (CHROMA, "Passive", "When {0} defeats a cadet, put 1 energy on {1}.", "this"),
        (REVION, "Soul", "When {0} damages a creature, {1} gets +1 Drive.", "this"),
        (REVION, "Soul", "When this attacks, Tear {0} if {1} is damaged.", "the defender"),
        (CHRONICLE, "Effect", "If {0} is Red, {1} gets +2 S this turn.", "the attacker"),
        (
            LUCK,
            "Effect",
            "If {0} is Red, {1} gets Aura+2. Otherwise, {1} gets Aura+1.",
            "your battling member",
        ),
    ],
)
def test_it_is_the_card_just_named(game, label, text, card):
    short, full = (read(game, label, text.format(card, again)) for again in ("it", card))
    assert (short.problem, replace(short, text="")) == ("", replace(full, text=""))


@pytest.mark.parametrize(
    ("game", "label", "text"),
    [
        (REVION, "Soul", "When this attacks, if the defender is damaged, it gets -1 Drive."),
        (REVION, "Soul", "Rest a creature you control: it gets +2 Drive this turn."),
        (REVION, "Soul", "Tear each creature if it is damaged."),
        (REVION, "Soul", "When this is Torn, Tear the creature that Tore it."),
        (CHRONICLE, "Effect", "Negate an Arcana and return it to its owner's hand."),
        (CHRONICLE, "Skill", "On-Call: if your Commander has 10 or less R, it gains 2 R."),
        (LUCK, "Ability", "When this is destroyed, you may pay 1 Stock to return it to your hand."),
        (LUCK, "Effect", "If your battling member loses, return it to your hand."),
    ],
)
def test_an_it_that_could_find_the_wrong_card_is_manual(game, label, text):
    assert read(game, label, text).problem
