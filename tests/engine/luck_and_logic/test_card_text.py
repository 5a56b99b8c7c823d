"""Card text that Luck & Logic must leave to its players, as the game would misplay it."""

import pytest

from tests.engine.luck_and_logic.table import is_automatic, member

MANUAL = {
    "Logicalist": (
        "Draw a card.",
        "When this member Trances, draw a card.",
        "When this member is put into your stock, draw a card.",
        "When this card is revealed, draw a card.",
        "When this battles, draw a card.",
        "When this loses a battle, you may return it to your hand instead of stock.",
        "When this loses a battle, if it has soul, draw a card.",
        "When this intercepts, it gets POWER+2000 this turn.",
        "When this intercepts, if it is in the back row, draw a card.",
        "When this becomes soul, it gets POWER+2000 this turn.",
        "When this is destroyed, destroy the member that destroyed it.",
        "When this wins a battle, rest the opposing battling member.",
        "When this is sortied, it gets POWER+2000.",
        "When this is sortied, it gets POWER+2000 for this battle.",
        "When this is sortied, draw 2 cards. At the end of the turn, drop this card.",
        "When your opponent plays a Paradox, return it to its owner's hand.",
        "When one of your gates is attacked, draw a card.",
        "When one of your gates is destroyed, stand it.",
        "When one of your front row gates is destroyed, draw a card.",
        "When the gate on this circle is destroyed, draw a card.",
        "When this destroys a back row gate, draw a card.",
        "At the start of your turn, if this member is rested, draw a card.",
        "This gets POWER+1000 for each destroyed gate.",
        "This gets POWER+1000 for each of your face-up gates.",
        "Your TranceUnions get POWER+1000 for each soul.",
        "The opposing member in front of this gets POWER-1000.",
        "Adjacent members get POWER+1000.",
        "Members in the same row as this get POWER+1000.",
        "This member can't be swapped.",
        "This member takes no damage.",
        "When this deals damage to your opponent, draw a card.",
        "Pay 1 stock and put a card from your stock into your hand: draw a card.",
        "If you have 1 gate left, this gets Aura+1.",
        "If all of your gates are face down, this gets Aura+1.",
        "When this attacks, if there is no member in front of it, draw a card.",
        "When this member attacks a gate, destroy it.",
        "When this loses a battle, put the attacking member into the drop zone.",
        "When an opposing member attacks a gate, you may sortie a member from your hand.",
        "Your members with 5000 or less POWER get POWER+1000.",
        "Stand this member: draw a card.",
        "Your battling member gets POWER+3000.",
        "Once per turn, drop 2 soul. Draw 2 cards.",
        "Put this member into the drop zone: draw a card for each card in its soul.",
        "POWER+2000",
        "Rest this: choose a Foreigner. Your opponent can't intercept its attacks this turn.",
        "When a Foreigner attacks, the member it is battling gets POWER-1000 this battle.",
        "Pay 1 stock: move an opposing member to one of your empty circles.",
    ),
    "Tactics": (
        "While this card is face up, your members get Aura+1.",
        "Battles are decided by Aura this turn.",
        "The battling member gets POWER+2000.",
        "The member on this circle gets POWER+1000 this turn.",
        "Move your battling member to an empty circle.",
        "If your member wins this battle, it gets POWER+2000.",
        "If this wins the battle, draw a card.",
        "If you win this battle, draw a card. Then discard a card.",
        "If you win this battle, return the opposing member to its owner's hand.",
        "Draw a card. At the end of the turn, return this card to your hand.",
    ),
    "Paradox": (
        "Discard a card: your battling member gets Aura+3.",
        "Flip all Paradox cards face down.",
        "If you have 3 or more stock, battles are decided by Aura.",
        "The TranceUnion with the higher Aura wins.",
        "Until your next turn, battles are decided by Aura.",
        "While this is face up, battles are decided by Aura and your battling member gets Aura+1.",
    ),
    "Gate": (
        "Once per turn, draw a card.",
        "When this gate is destroyed, add it to your hand.",
        "When this gate is destroyed, negate the attack.",
        "When this gate is flipped face down, draw a card.",
    ),
}


@pytest.mark.parametrize("kind", MANUAL)
def test_what_cannot_be_played_as_written_is_manual(kind):
    assert [text for text in MANUAL[kind] if is_automatic(member("Example", 0, text, kind))] == []
