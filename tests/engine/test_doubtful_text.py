"""Model-written text that could be played otherwise than its writer meant, and so is manual."""

import pytest

from engine.games.revion.words import RevionText

TEXT = RevionText(["Beast"], [])
DOUBTFUL = [
    "Your creatures take no damage this turn.",
    "When this is Called, your creatures can't be targeted by rival effects until your next turn.",
    "When this is Called, rival creatures can't attack.",
    "When this is attacked, it takes 1 less damage.",
    "Once per turn, this takes no damage.",
    "When this attacks, it has Duel.",
    "When this attacks, double its Drive.",
    "When this attacks, give it +1 Drive.",
    "If this card is Torn by battle: You can pay 2 life points; return it to your hand.",
    "When this is Called, you may Tear a creature. If you do, draw a card.",
    "When this is Called, you may deal 2 damage to a creature. If you do, lose 1 life.",
    "Discard up to 2 cards: draw a card.",
    "Choose a creature to gain +2 Drive this turn.",
    "When this attacks, you may discard a card. If you do, draw 2 cards. Then discard a card.",
    "When this attacks, if you control a Beast, draw a card. Gain 1 life.",
    "When this attacks, you may draw a card. Then discard a card.",
    "Choose one: draw a card, gain 2 life, or deal 1 damage to a creature.",
    "Draw a card, then discard a card or lose 1 life.",
    "Draw a card or gain 1 life, then discard a card.",
    "When this attacks a creature, both creatures take 1 damage.",
    "Call 2 1/1/1 Spark Tokens. The Tokens gain Sneak.",
    "When this Tears a creature, deal 1 damage to another rival creature.",
    "When a Beast you control attacks, another creature gets +1 Drive this turn.",
    "A Beast gets +1 Drive this turn for each other Beast you control.",
    "Tear another creature: a creature you control gains Drive equal to its Drive.",
    "Choose a creature. Discard a card. That creature gets +2 Drive this turn.",
    "Choose a creature. Discard a card, then return that creature to its owner's hand.",
    "When this is Torn, its owner draws a card.",
    "Each player flips a coin. If heads, draw a card.",
    "Flip 2 coins. If heads, draw a card.",
    "Flip 2 coins. If you get 1 heads, draw a card. If you get 2 heads, draw 3 cards.",
    "Discard 2 cards, draw a card, then gain 1 life for each card discarded.",
    "Discard any number of cards. Deal that much damage to each rival creature and your rival.",
    "Gain 1 life for each creature destroyed.",
    "Each player discards their hand. Gain 1 life for each card discarded this way.",
    "When you gain life, gain 1 life.",
    "Whenever you draw a card, draw a card.",
    "When a creature takes damage, deal 1 damage to it.",
    "When you Call a creature, Call a 1/1/1 Spark Token.",
    "When you draw a creature, gain 1 life.",
    "This can't be targeted by rival creature effects.",
    "Look at the top 3 cards of any deck.",
    "Return a card from each Torn pile to its owner's hand.",
    "Reveal the top creature of your deck.",
    "This gets +1 Drive this turn, plus 1 Hit for each Beast.",
    "This creature gets +2 Drive this turn and takes 1 damage.",
    "Any Beast you control gets +1 Drive.",
    "When this is Called, it gets +1 Drive on your opponent's turn.",
    "Whenever a rival creature is Torn, add it to your hand.",
    "Discard this card: draw a card.",
    "The battling creature gets +1 Drive.",
    "Your rival loses 1 life for each face-down Page.",
    "Deal 3 damage split among rival creatures. Gain that much life.",
    "Look at the top card of your rival's deck. You may add it to your hand.",
    "When this is Called, draw 2 cards. At the end of your turn, discard 2 cards.",
    "Deal 2 damage to two creatures. If it is destroyed, draw a card.",
    "Deal 1 damage to each creature. If it is a Beast, draw a card.",
    "Reveal the top 3 cards of your deck. If it is a Beast, add it to your hand.",
]


@pytest.mark.parametrize("text", DOUBTFUL)
def test_it_is_left_to_its_player(text):
    (ability,) = TEXT.abilities("Hero", "Soul", text)
    assert ability.problem
