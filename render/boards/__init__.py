"""Each game's board."""

from collections.abc import Mapping, Sequence

from engine.core.state import FIELD
from engine.core.views import View
from render.boards import chroma_corps, chronicle, luck_and_logic, revion
from render.boards.parts import Board, near_side
from render.canvas import encode

BOARDS: dict[str, Board] = {
    "revion": revion.BOARD,
    "chronicle": chronicle.BOARD,
    "luck-and-logic": luck_and_logic.BOARD,
    "chroma-corps": chroma_corps.BOARD,
}


def board_picture(view: View, names: Sequence[str], art: Mapping[str, bytes] = {}) -> bytes:
    """The board as JPEG. It takes some ten milliseconds: keep it off the event loop."""
    board = BOARDS[view.game]
    return encode(board.draw(view, names, art), "JPEG", board.quality)


def look_alike(one: View, other: View) -> bool:
    """Whether two viewers get the same picture. Only the field shows secrets."""
    return near_side(one) == near_side(other) and all(
        ours.cards[FIELD] == theirs.cards[FIELD]
        for ours, theirs in zip(one.seats, other.seats, strict=True)
    )


def art_needed(view: View) -> set[str]:
    """The digests of the uploaded pictures that this board can show."""
    cards = (card for seat in view.seats for card in seat.cards.get(FIELD, ()))
    return {card.design.art for card in cards if card.design and card.design.art}
