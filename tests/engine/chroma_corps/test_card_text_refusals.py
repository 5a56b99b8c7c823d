"""Text that could not be played exactly is manual, and says why."""

import pytest

from engine.games.chroma_corps.ruleset import CHROMA_CORPS

READER = CHROMA_CORPS.text(["Cool", "Creepy", "Cute"], [])
REFUSED = {
    "Attack": [
        ("Deal 2 damage to every cadet on the board.", "in range"),
        ("Deal 2 damage to each cadet.", "each other cadet"),
        ("Deal 2 damage to a cadet. It loses 1 HP.", "max HP"),
        ("Deal damage equal to this cadet's max HP.", "has left"),
        ("Deal 3 damage to the last rival cadet in range.", "farthest"),
        ("Deal 3 damage to each rival backline cadet.", "backmost"),
        ("Deal 2 damage. Its next attack deals +2 damage.", "either"),
        ("Deal 2 damage to a cadet. It gains 1 energy.", "either"),
        ("Deal 6 damage. It can't attack during your next turn.", "either"),
        ("This cadet deals 4 damage to a cadet. It takes 1 damage.", "either"),
        ("Deal 2 damage. This damage can't be prevented.", "reduced or prevented"),
        ("Deal 2 damage to a cadet. If it has an attachment, destroy it.", "what is on"),
        ("Deal 2 damage to a cadet. If it has energy, destroy it.", "what is on"),
        ("Hit a cadet for 2 and the cadet behind it for 1. If it is Cute, draw 1.", "neighbour"),
        ("Deal 2 damage to a backline cadet.", "backmost"),
        ("Deal 2 damage to a cadet. It can't be healed.", "how long"),
        ("Deal 3 damage to a cadet and return it to its owner's hand.", "would save"),
        ("Deal 3 damage. Draw a card. Heal this cadet for the damage dealt.", "straight after"),
        ("Deal 1 damage to a cadet for each of your Defeated Cadets.", "Discard Pile"),
        ("Deal 2 damage to a cadet. If this cadet has 3 or more energy, heal it 2 HP.", "either"),
        ("Discard your hand. Deal 2 damage to a cadet for each cadet discarded.", "a sort"),
        ("Deal 2 damage. If this cadet is damaged, this attack does 4 damage.", "instead"),
        ("Deal 2 damage to the 2 nearest rival cadets.", "Only one"),
        ("Deal 4 damage to a cadet and 1 damage to each of your other cadets.", "Other"),
        ("Deal 3 damage to a rival cadet. It deals 1 damage back to this cadet.", "Only this"),
        ("Deal 2 damage to a cadet and remove 1 energy.", "which cadet"),
        ("Deal 2 damage. This cadet takes 1 damage. If it survives, draw a card.", "either"),
        ("Deal 1 damage to a cadet for each cadet in front of this one.", "a rival"),
    ],
    "Skill": [
        ("Until your next turn, the cadet in front of this one takes 2 less damage.", "a rival"),
        ("Choose an ally. Gain 1 energy.", "which cadet"),
        ("Put 2 energy on your cadets.", "shared out"),
        ("Pick a cadet. Its effect is disabled until its next turn.", "too soon"),
        ("Swap a rival cadet with an adjacent cadet.", "two adjacent"),
        ("Swap a rival cadet with one of your cadets.", "own line"),
        ("Swap this cadet with an ally, then heal it 2 HP.", "either cadet"),
        ("Swap this cadet with your frontline cadet. If you do, draw a card.", "whether"),
        ("Swap this cadet with an ally: draw a card.", "cost"),
        ("Push all rival cadets back one slot.", "one cadet at a time"),
        ("Move 1 energy from this cadet to each ally.", "one cadet"),
        ("Choose an ally. Move 1 energy from a rival cadet to it.", "one cadet"),
        ("Play an item from your discard pile.", "Only a cadet"),
        ("Discard 2 attachments from rival cadets.", "Choose the cadets"),
        ("Put a rival cadet in the discard pile.", "defeat"),
        ("Your cadets take 1 less damage until your next turn.", "arrive later"),
        ("Use the Skill of another cadet.", "as if it were"),
        ("A cadet's next attack deals +1 damage until your next turn.", "its next attack"),
        ("Swap the HP and Range of a cadet.", "does not have"),
    ],
    "Passive": [
        ("The first time an adjacent ally is damaged each turn, draw a card.", "once per turn"),
        ("Each rival cadet in range takes 1 damage at the start of their turn.", "rival's turn"),
        ("This cadet can't be attacked.", "does not have"),
        ("This cadet can't be damaged by effects.", "does not have"),
        ("When a rival cadet is swapped, draw a card.", "two cadets"),
        ("Whenever this cadet gains energy, put 1 energy on it.", "set itself off"),
        ("When this is defeated, move its energy to your frontline cadet.", "slid"),
        ("Adjacent allies count as Cute.", "One Passive"),
        ("Whenever an ally defeats a cadet, put 1 energy on it.", "either"),
        ("Whenever this cadet is equipped, draw a card.", "Attachable"),
        ("Whenever this cadet gains 2 energy, draw a card.", "at a time"),
        ("When this cadet is attacked, it takes 1 less damage this turn.", "damage is dealt"),
        ("When this cadet takes damage, deal 1 damage to the attacker.", "Not all damage"),
    ],
    "Attachable": [
        ("When it is attacked, deal 1 damage to the attacker if it's in range.", "no place"),
        ("When it attacks, flip a coin. If tails, it can't attack this turn.", "under way"),
        ("When it attacks, it deals +2 damage this turn, then discard this.", "split them"),
        ("When the attached cadet attacks, this attack does 1 damage to it.", "Only an Attack"),
        ("At the start of your turn, discard this and heal the attached cadet.", "discard it last"),
        ("Whenever the attached cadet deals damage, heal it 1 HP.", "several cadets"),
        ("When the attached cadet is healed, heal it 1 HP.", "trigger itself"),
        ("When the attached cadet is damaged by an attack, its owner draws a card.", "your rival"),
        ("After it attacks, discard it.", "from your hand"),
        ("After it attacks, destroy it.", "what is on"),
        ("When the attached cadet is defeated, return it to your hand.", "what is on"),
        ("When defeated, draw a card.", "attached cadet"),
        ("While damaged, the attached cadet deals +1 damage.", "no cadet"),
        ("At the start of your turn, it heals 1 HP.", "no cadet"),
        ("Your other cadets take 1 less damage.", "leave out"),
    ],
    "Consumable": [
        ("Your damaged cadets take 1 less damage until your next turn.", "arrive later"),
        ("Rival cadets get +1 damage this turn.", "deals or takes"),
        ("Attach to a rival cadet.", "of its own"),
        ("Discard an attachment from a cadet, then shuffle it into its owner's deck.", "is on"),
        ("Discard one of your cadets to draw 2 cards.", "from your hand"),
    ],
}


@pytest.mark.parametrize(
    ("label", "text", "reason"), [(label, *each) for label in REFUSED for each in REFUSED[label]]
)
def test_it_is_manual(label, text, reason):
    assert reason in READER.ability("Example", label, text).problem.partition("”. ")[2]


@pytest.mark.parametrize(
    ("label", "cell"),
    [
        ("Passive", "Your frontline cadet has +1 Range. At the start of your turn, heal it 1 HP."),
        ("Passive", "Your frontline cadet has +1 Range. While it is damaged, it deals +1 damage."),
        ("Attachable", "The attached cadet gets +2 HP. At the end of your turn, discard it."),
    ],
)
def test_it_does_not_reach_into_the_ability_before(label, cell):
    lasting, second = READER.abilities("Example", label, cell)
    assert (bool(lasting.problem), bool(second.problem)) == (False, True)
