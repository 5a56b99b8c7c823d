"""How well a seat stands, for the computer opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.actions import ARMOUR
from engine.core.state import FIELD, HAND, Card
from engine.games.chroma_corps import terms
from engine.games.chroma_corps.terms import ENERGY, HP, ITEM, RANGE

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


def evaluate(game: ChromaCorps, seat: int) -> float:
    def cadet(card: Card) -> float:
        cost, hp = game.stat(card, ENERGY), game.stat(card, HP)
        in_reach = game.stat(card, RANGE) > card.slot
        charge = (
            0.5 * min(card.counters, cost) + 0.1 * card.counters + 0.6 * (card.counters >= cost)
        )
        hurt = game.bonus(card, terms.LINGERING) + game.has(card, terms.STUNNED)
        helped = sum(
            0.5 * game.bonus(card, ITEM + name) for name in (terms.EXTRA, terms.DOUBLE, ARMOUR)
        )
        return 1.5 + 0.4 * hp + charge * (1 if in_reach else 0.4) + helped - 0.7 * hurt

    def standing(side: int) -> float:
        line = game.pile(side, FIELD)
        held = 0.2 * len(game.pile(side, HAND))
        return sum(map(cadet, line)) + 4 * bool(line) + held + 5 * game.state.life[side]

    return standing(seat) - standing(1 - seat)


def prospects(game: ChromaCorps, seat: int) -> float:
    """A cadet in reserve, as a turn that ends with none on the board loses."""
    return 0.5 * any(game.design(card).kind == terms.CADET for card in game.pile(seat, HAND))
