"""How well a seat stands, for the computer opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.state import FIELD, HAND
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.circles import CIRCLES, members_on
from engine.games.luck_and_logic.terms import LEVEL, POWER, STOCK

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic


def evaluate(game: LuckAndLogic, seat: int) -> float:
    def standing(side: int) -> float:
        members = sum(
            1 + game.design(card).stats[POWER] / 6000 + 0.9 * len(game.attached(card))
            for card in game.pile(side, FIELD)
        )
        guarded = sum(
            0.8 if game.is_reachable(side, circle) else 0.3
            for circle in CIRCLES
            if not game.gate(side, circle).face_up
            and members_on(game, side, range(circle, circle + 1))
        )
        level = 1.5 * min(len(game.pile(side, LEVEL)), terms.FULL_LEVEL)
        cards = 0.5 * len(game.pile(side, HAND)) + 0.12 * len(game.pile(side, STOCK))
        return members + guarded + level + cards + 3.5 * game.state.life[side]

    return standing(seat) - standing(1 - seat)
