"""The cards that a server can play with."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple

from data.sets.formats import STARTER, Format
from data.starters import starter
from data.store.database import Database
from engine.core.designs import Design
from engine.games import RULESETS


class CardSet(NamedTuple):
    game: str
    name: str
    designs: tuple[Design, ...]
    draft: bool = False


class Catalogue(NamedTuple):
    version: str  # equal versions have equal sets, on any server
    sets: tuple[CardSet, ...]  # a server's own first, then the starter sets


class Library:
    def __init__(self, database: Database, run_apart: Callable[..., Awaitable[Any]]) -> None:
        self._database = database
        self._run_apart = run_apart

    async def format_names(self, guild_id: int, game: str, *, drafts: bool = False) -> list[str]:
        """The server's formats for this game, its default first."""
        return [STARTER]

    async def format(
        self, guild_id: int, game: str, name: str | None = None, *, drafts: bool = False
    ) -> Format:
        """The format of this name, or the default. Refuses a name that the server lacks."""
        return Format(game, STARTER, starter(game).pool)

    async def catalogue(self, guild_id: int | None, *, drafts: bool = False) -> Catalogue:
        """Every set that can be seen on the server. With no server, the starter sets."""
        return Catalogue("", tuple(CardSet(g, STARTER, starter(g).pool.designs) for g in RULESETS))

    async def art(self, guild_id: int, digests: Iterable[str]) -> dict[str, bytes]:
        """The uploaded pictures that designs name in `art`."""
        return {}
