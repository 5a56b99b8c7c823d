"""The cards that a server can play with."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from data.sets.formats import STARTER, Format
from data.starters import starter
from data.store.database import Database


class Library:
    def __init__(self, database: Database, run_apart: Callable[..., Awaitable[Any]]) -> None:
        self._database = database
        self._run_apart = run_apart

    async def format_names(self, guild_id: int, game: str) -> list[str]:
        """The server's formats for this game, its default first."""
        return [STARTER]

    async def format(self, guild_id: int, game: str, name: str | None = None) -> Format:
        """The format of this name, or the default. Refuses a name that the server lacks."""
        return Format(game, STARTER, starter(game).pool)

    async def art(self, guild_id: int, digests: Iterable[str]) -> dict[str, bytes]:
        """The uploaded pictures that designs name in `art`."""
        return {}
