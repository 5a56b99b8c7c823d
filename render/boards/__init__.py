"""Each game's board."""

from collections.abc import Sequence

from engine.core.views import View
from render.boards import chroma_corps, chronicle, luck_and_logic, revion
from render.boards.parts import Board
from render.canvas import encode

BOARDS: dict[str, Board] = {
    "revion": revion.BOARD,
    "chronicle": chronicle.BOARD,
    "luck-and-logic": luck_and_logic.BOARD,
    "chroma-corps": chroma_corps.BOARD,
}


def board_picture(view: View, names: Sequence[str]) -> bytes:
    """The board as WebP. It takes tens of milliseconds: keep it off the event loop."""
    return encode(BOARDS[view.game].draw(view, names))
