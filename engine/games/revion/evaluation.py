"""How well a seat stands, for the computer opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.state import FIELD, HAND
from engine.games.revion.terms import DRIVE, ENDURANCE, HIT, SCRIPT

if TYPE_CHECKING:
    from engine.games.revion.game import Revion


def evaluate(game: Revion, seat: int) -> float:
    def standing(side: int) -> float:
        field = sum(
            1.5 + 0.5 * game.stat(card, DRIVE) + 0.4 * game.stat(card, ENDURANCE)
            + game.stat(card, HIT)
            for card in game.pile(side, FIELD)
        )  # fmt: skip
        pages = sum(0.9 + 0.1 * page.face_up for page in game.pile(side, SCRIPT))
        hand = min(len(game.pile(side, HAND)), 6)
        return field + pages + 0.6 * hand + 9 * float(game.state.life[side] ** 0.5)

    return standing(seat) - standing(1 - seat)
