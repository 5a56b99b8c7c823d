"""Board pictures, drawn off the event loop and kept for the next tap."""

import asyncio
from collections import OrderedDict

from cogs.kit.layout import Picture
from data.store.matches import Match
from render.boards import board_picture
from render.words import text_board

MOST_KEPT = 100


class Pictures:
    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, int, int | None], Picture] = OrderedDict()

    async def of(self, match: Match, viewer: int | None) -> Picture:
        key = match.id, match.revision, viewer
        if (picture := self._kept.get(key)) is None:
            view = match.game.view(viewer)
            data = await asyncio.to_thread(board_picture, view, match.names)
            picture = Picture(f"board-{match.revision}.webp", data, text_board(view, match.names))
            self._kept[key] = picture
            if len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)
        return picture
