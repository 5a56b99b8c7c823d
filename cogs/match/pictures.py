"""Board pictures, drawn off the event loop and kept for the next tap."""

import asyncio
from collections import OrderedDict

from cogs.kit.layout import Picture
from data.locks import Locks
from data.sets.library import Library
from data.store.matches import Match
from engine.core.game import Game
from render.boards import art_needed, board_picture, look_alike
from render.words import text_board

MOST_KEPT = 100
_AT_ONCE = 3  # more would only take the interpreter from the event loop


class Pictures:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._kept: OrderedDict[str, bytes] = OrderedDict()
        self._drawing = Locks()
        # Whoever draws waits here first, and then takes the newest position.
        self.easel = asyncio.Semaphore(_AT_ONCE)

    async def of(self, match: Match, viewer: int | None) -> Picture:
        revision = match.series.record.trail[-1].revision
        return await self.at(match, revision, match.game, viewer)

    async def at(self, match: Match, revision: int, game: Game, viewer: int | None) -> Picture:
        view = game.view(viewer)
        public = view if viewer is None else game.view(None)
        drawn = public if look_alike(view, public) else view
        async with self._drawing[key := f"{match.id} {revision} {drawn.viewer} {match.names}"]:
            if (data := self._kept.get(key)) is None:
                art = await self._library.art(match.guild_id, art_needed(drawn))
                data = await asyncio.to_thread(board_picture, drawn, match.names, art)
                self._kept[key] = data
                if len(self._kept) > MOST_KEPT:
                    self._kept.popitem(last=False)
        return Picture(f"board-{revision}.jpg", data, text_board(view, match.names))
