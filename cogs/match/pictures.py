"""Board pictures, drawn off the event loop and kept for the next tap."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from cogs.kit.layout import Picture
from data.locks import Locks
from data.sets.library import Library
from data.store.matches import Match
from engine.core.game import Game
from engine.core.views import View
from render.boards import art_needed, board_picture, look_alike
from render.words import text_board

MOST_KEPT = 100
_AT_ONCE = 6  # some of them wait for a picture that another is drawing
# More would only take the interpreter from the event loop, and each keeps memory of its own.
_PAINTERS = ThreadPoolExecutor(2, "painter")


@lru_cache(maxsize=32)
def seen_by(game: Game, viewer: int | None) -> View:
    """For a match's game, which never changes. The board and each panel want the same views."""
    return game.view(viewer)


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
        view, public = seen_by(game, viewer), seen_by(game, None)
        drawn = public if look_alike(view, public) else view
        async with self._drawing[key := f"{match.id} {revision} {drawn.viewer} {match.names}"]:
            if (data := self._kept.get(key)) is None:
                art = await self._library.art(match.guild_id, art_needed(drawn))
                data = await asyncio.get_running_loop().run_in_executor(
                    _PAINTERS, board_picture, drawn, match.names, art
                )
                self._kept[key] = data
                if len(self._kept) > MOST_KEPT:
                    self._kept.popitem(last=False)
        return Picture(f"board-{revision}.jpg", data, text_board(view, match.names))
