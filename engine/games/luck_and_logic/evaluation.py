"""How well a seat stands, for the computer opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.state import FIELD, HAND
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.circles import CIRCLES, occupants
from engine.games.luck_and_logic.terms import LEVEL, POWER, STOCK

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic


def evaluate(game: LuckAndLogic, seat: int) -> float:
    def standing(side: int) -> float:
        members = sum(
            1 + game.design(card).stats[POWER] / 6000 + 0.9 * len(game.attached(card))
            for card in game.pile(side, FIELD)
        )
        occupied = occupants(game, side)
        guarded = sum(
            0.8 if game.is_reachable(side, circle) else 0.3
            for circle in CIRCLES
            if not game.gate(side, circle).face_up and circle in occupied
        )
        level = 1.5 * min(len(game.pile(side, LEVEL)), terms.FULL_LEVEL)
        cards = 0.5 * len(game.pile(side, HAND)) + 0.12 * len(game.pile(side, STOCK))
        return members + guarded + level + cards + 3.5 * game.state.life[side]

    return standing(seat) - standing(1 - seat)


def prospects(game: LuckAndLogic, seat: int) -> float:
    """Which gates would hold against the next attack, and the Power that is still to attack."""

    def outlook(side: int) -> float:
        theirs = game.pile(1 - side, FIELD)
        strongest = max([game.design(card).stats[POWER] for card in theirs], default=0)
        guards = sum(
            0.4 + 0.5 * min(1, game.design(card).stats[POWER] / (strongest + 3000))
            for circle, card in occupants(game, side).items()
            if not game.gate(side, circle).face_up and game.is_reachable(side, circle)
        )
        mine = game.pile(side, FIELD) if side == game.state.active else ()
        return guards + sum(game.stat(card, POWER) for card in mine if not card.rested) / 15000

    return outlook(seat) - outlook(1 - seat)
