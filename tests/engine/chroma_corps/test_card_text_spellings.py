"""Other ways of saying a thing are read as the usual way is."""

import pytest

from engine.games.chroma_corps.ruleset import CHROMA_CORPS
from tests.engine.wordings import MANUAL, reading

READER = CHROMA_CORPS.text(["Cool", "Creepy", "Cute"], ["Example"])
SAVES = "If the attached cadet would be defeated, it survives with 1 HP instead"
ALIKE = {
    "Attack": [
        (
            "Deal 4 damage to all other cadets in range (allies too!).",
            "Deal 4 damage to all other cadets in range.",
        ),
        (
            "Flip a coin. Heads: 4 damage. Tails: 1 damage.",
            "Flip a coin. Heads: deal 4 damage. Tails: deal 1 damage.",
        ),
        ("Hit the enemy frontline for 3.", "Deal 3 damage to the rival frontline cadet."),
        ("Deal 3 damage. Deal 1 recoil damage.", "Deal 3 damage. This takes 1 damage."),
        ("Deal 3 damage. It takes 1 damage in recoil.", "Deal 3 damage. This takes 1 damage."),
        (
            "Deal 2 damage. If it has an attachment, discard it.",
            "Deal 2 damage. If it has an attachment, discard its attachment.",
        ),
        ("Deal 3 damage, then take 1 damage in recoil.", "Deal 3 damage. This takes 1 damage."),
        ("This attack does 3 damage.", "Deal 3 damage to a cadet."),
        (
            "Deal 2 damage to a cadet. +1 damage against Cute cadets.",
            "Deal 2 damage to a cadet. If it is Cute, deal 3 instead.",
        ),
        (
            "Deal 2 damage to a cadet. If it is Cute, this attack does double damage.",
            "Deal 2 damage to a cadet. If it is Cute, deal 4 instead.",
        ),
        (
            "Deal 2 damage. If this attack defeats a cadet, draw a card.",
            "Deal 2 damage. If this defeats it, draw a card.",
        ),
        (
            "Deal 2 damage. It takes 1 damage at the start of its next turn.",
            "Deal 2 damage. It takes 1 damage at the start of each of its turns for 1 turn.",
        ),
    ],
    "Skill": [
        (
            "Choose a cadet. Its effect is turned off this turn.",
            "Choose a cadet. It can't use its effect this turn.",
        ),
        ("Swap an ally with this cadet.", "Swap this cadet with an ally."),
        ("This has +1 Range until the end of your turn.", "This has +1 Range this turn."),
        ("Change the affinity of a cadet to Cute.", "A cadet becomes Cute."),
        ("Take an energy from a cadet and put it on this cadet.", "Steal 1 energy from a cadet."),
    ],
    "Passive": [
        (
            "when I get KO'd, 2 dmg to everyone else in reach",
            "When this is defeated, deal 2 damage to each other cadet in range.",
        ),
        (
            "Any cadet that attacks this cadet takes 1 damage.",
            "When this is attacked, deal 1 damage to the attacker.",
        ),
        (
            "Cute cadets you play enter the board with 1 energy.",
            "When you play a Cute cadet, put 1 energy on it.",
        ),
        (
            "When this is attacked, deal 1 damage to the attacker if it's in range.",
            "When this is attacked, deal 1 damage to the attacker.",
        ),
    ],
    "Consumable": [
        (
            "Your cadets recover 1 HP; Cute cadets recover 2.",
            "Heal your cadets by 1. Cute cadets heal 2 instead.",
        ),
        (
            "Choose one: draw a card, cure a cadet, or swap two cadets.",
            "Choose one: draw a card, or cure a cadet, or swap two cadets.",
        ),
        ("Swap any two cadets on the same side of the board.", "Swap two cadets."),
        (
            "Return one of your cadets to your hand. Discard all energy on it.",
            "Return one of your cadets to your hand.",
        ),
        (
            "A cadet takes 1 damage and loses 1 energy.",
            "Deal 1 damage to a cadet and remove 1 energy from it.",
        ),
    ],
    "Attachable": [
        (f"{SAVES}. Then discard Example.", f"{SAVES} and this card is discarded."),
        (
            "This cadet deals +3 damage. Discard this at the end of your turn.",
            "This cadet deals +3 damage.\nAt the end of your turn, discard this.",
        ),
        ("The attached cadet loses its effect.", "The attached cadet can't use its effect."),
        ("Whenever it attacks, draw a card.", "Whenever the attached cadet attacks, draw a card."),
        (
            "The attached cadet takes 1 damage at the start of each of its turns.",
            "At the start of its owner's turn, the attached cadet takes 1 damage.",
        ),
    ],
}


@pytest.mark.parametrize(
    ("label", "one", "other"), [(label, *each) for label in ALIKE for each in ALIKE[label]]
)
def test_they_are_read_alike(label, one, other):
    first, second = (reading(READER, {"label": label, "text": text}) for text in (one, other))
    assert first == second != MANUAL
