"""Wordings that Chronicle could not play exactly, and so leaves to the players."""

import pytest

from engine.games.chronicle.ruleset import CHRONICLE

# The card's type, a part of the reason given, and wordings that get it.
REFUSED = {
    ("Impulse", "none can depend on it"): [
        "Deal 3 damage to a Spirit and 1 damage to a Spirit adjacent to it.",
        "Send the top 3 cards of your deck to the Grave, then add a Spirit from your Grave to "
        "your hand.",
        "Roll a die. Defeat a Spirit with S less than the result.",
        "Create a 1/1 Wisp Token. A Spirit you control gets +1 S.",
        "Deal 1 damage to each Spirit. Defeat a damaged Spirit.",
        "Draw a card. You may Move a Spirit.",
        "Deal 3 damage split among any number of enemy Spirits.",
        "Flip a coin. If heads, choose a column and deal 2 damage to each Spirit in it.",
        "Draw a card; negate an Arcana.",
    ],
    ("Impulse", ""): [
        "Flip a coin. If heads, a Spirit gets +2 S. If tails, a Spirit gets -2 S.",
        "Deal 4 damage to a Spirit; deal 1 damage to each Spirit adjacent to it.",
        "Return a Concealed Spirit or Essence card to your hand.",
        "Return an Arcana or a Spirit with 2 or less S from your Grave to your hand.",
        "Negate target Spirit.",
        "Negate 2 Arcana cards.",
        "Negate a Trigger Skill.",
        "Target Spirit gets +2 S until the end of Combat.",
        "When a rival Spirit attacks: it gets -2 S.",
        "The defending Commander takes 2 less damage this turn.",
        "Move one of your Spirits to the enemy Frontline.",
        "Move an enemy Spirit 1 zone to the left.",
        "Pull an enemy Spirit.",
        "Enemy Spirits lose their Skills this turn.",
        "Target Spirit gets +2 S until your next End Phase.",
        "Defeat it.",
        "Swap a Spirit you control with an enemy Spirit.",
        "Create a 1/1 Wisp Token in the enemy Backline.",
        "Create a 1/1 Wisp Token in an adjacent empty zone.",
        "Gather 2 Essence from your Reload.",
        "Gather an Essence from your Reload to this card.",
        "Send 1 Essence from an enemy Spirit to your Reload.",
        "Play an Arcana from your Reload.",
        "Choose a Spirit you control. Conceal it.",
        "Look at a Concealed Spirit. If it has 3 or less R, Defeat it.",
        "Look at your Reload. Draw a card if it is empty.",
    ],
    ("Arcana", "Only an Impulse"): ["When a rival Spirit attacks: Defeat it.", "Negate an Arcana."],
    ("Spirit", "cannot be a cost"): [
        "Send 1 Essence from a Spirit you control to the Reload: draw a card.",
        "Flip a Spirit you control face-down: draw a card.",
        "Swap this with another Spirit you control: draw a card.",
    ],
    ("Spirit", ""): [
        "Snare: when this is attacked, deal 2 damage to the attacker.",
        "Exhaust: twice per turn, draw a card.",
        "Exhaust: negate an Impulse.",
        "Charged 1, send 1 Essence from this to the Reload: draw a card.",
        "Charged 1: Move this, then deal 2 damage to an enemy Spirit in this column.",
        "Charged 1: choose a Spirit you control. Move this to the zone behind it.",
        "Charged 1: choose a Token. Spirits that share its Affinity get +1 S this turn.",
        "Passive: during your turn, enemy Spirits lose their Skills.",
        "Passive: while this is Concealed, your Spirits get +1 S.",
        "Passive: you may play 1 additional Essence each turn.",
        "Passive: this can't be swapped.",
        "Passive: this can't be Moved by enemy Arcana effects.",
        "Passive: Spirits with 3 or less S get +1 S.",
        "On-Call: you may discard a card; draw a card.",
        "On-Call: deal 1 damage to the enemy Commander for each Essence on it.",
        "Trigger: when you Reload, gains 2 R.",
        "Trigger: when you Reload, gain 2 R.",
        "Discard a card: this Spirit deals damage equal to its S to the opposing Commander.",
        "Trigger: when an enemy Spirit is Called: discard a card: if it has 3 S, Defeat it.",
        "Trigger: when an enemy Spirit is Called: discard a card: its controller loses 2 R.",
        "On-Call: swap two Spirits you control. They gain +1 S.",
        "On-Call: Gather an Essence from your Reload to this Spirit. It gains +1 S.",
        "Exhaust: Gather an Essence from your hand to this. You gain R equal to its S.",
        "Trigger: when a Spirit is Defeated, if your Commander has 5 or less R, it gains 2 R.",
        "2 Essence: your Commander gains 2 R; it takes no damage this turn.",
        "Trigger: when your Commander is attacked, it gains 2 R.",
        "Charged 1: choose 2 Spirits you control. Swap this with them.",
        "On-Call: gain 1 R for each Spirit you control.",
        "On-Call: choose 2 enemy Spirits. They lose R equal to this Spirit's S.",
        "Passive: when this attacks, look at your opponent's hand.",
        "Trigger: when this attacks, your Spirits get +1 S until the end of Combat.",
        "Trigger: when this is flipped face-down, draw a card.",
        "Trigger: when you Gather 2 Essence, draw a card.",
        "Trigger: when you Conceal a Spirit, it gets +1 S.",
        "Trigger: when you play a Spirit, draw a card.",
        "Trigger: when a Spirit is sent to your Grave, draw a card.",
        "Trigger: when a Spirit attacks your Commander, draw a card.",
        "Trigger: when this is discarded, deal 1 damage to a Spirit in this column.",
        "Passive: enemy Spirits in front of this get -1 S.",
        "Exhaust: discard up to 2 cards: draw a card.",
        "Exhaust: swap this with another Spirit you control. If you do, draw a card.",
        "[Condition] You must control 2 Spirits to Call this card. [On-Call] Draw a card.",
        "Condition: this is in the Backline.",
        "Trigger: when this attacks a Spirit, it loses its Skills this turn.",
        "Trigger: when this is attacked by a Spirit, it deals no Overkill this turn.",
    ],
}
TEXT = CHRONICLE.text([], [])


@pytest.mark.parametrize(
    ("kind", "reason", "text"), [(*key, text) for key, texts in REFUSED.items() for text in texts]
)
def test_it_is_manual(kind, reason, text):
    row = dict.fromkeys(CHRONICLE.optional_columns, "") | {"Strength": "1", "Resilience": "1"}
    design = CHRONICLE.read_card("x", row | {"Name": "Elk", "Type": kind, "Skills": text}, TEXT)
    problem = design.abilities[0].problem
    assert problem
    assert reason in problem


def test_a_suggestion_is_not_cut_inside_a_bracket():
    text = "Deal 5 damage to each Spirit in the Indicator (front, front left); juggle the moon."
    problem = TEXT.ability("Elk", "Skill", f"Charged 1: {text}").problem
    assert "nearest wording" in problem
    assert problem.count("(") == problem.count(")")
