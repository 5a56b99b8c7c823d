"""The cards that a server can play with."""

import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple

from data.locks import Locks
from data.sets.formats import Format
from data.sets.reading import RunApart
from data.sets.shelf import CardSet, Shelf, starter_set
from data.store.database import Database, Statement
from data.store.sets import Cells, SetStore
from engine.games import RULESETS

MOST_CARDS_IN_MEMORY = 100_000
_CARDS_A_SHELF = 50  # what even an empty shelf counts as


class Catalogue(NamedTuple):
    version: str  # equal versions have equal sets, on any server
    sets: tuple[CardSet, ...]  # a server's own first, then the starter sets


class Library:
    def __init__(self, database: Database, run_apart: RunApart) -> None:
        self.store = SetStore(database)
        self.run_apart = run_apart
        self._shelves: OrderedDict[tuple[int, str], Shelf] = OrderedDict()
        self._locks = Locks()

    async def format_names(self, guild_id: int, game: str, *, drafts: bool = False) -> list[str]:
        """The server's formats for this game, its default first."""
        shelf = await self.shelf(guild_id, game)
        return [recipe.name for recipe in shelf.every_recipe(drafts=drafts)]

    async def format(
        self, guild_id: int, game: str, name: str | None = None, *, drafts: bool = False
    ) -> Format:
        """The format of this name, or the default. Refuses a name that the server lacks."""
        return (await self.shelf(guild_id, game)).format(name, drafts=drafts)

    async def catalogue(self, guild_id: int | None, *, drafts: bool = False) -> Catalogue:
        """Every set that can be seen on the server. With no server, the starter sets."""
        shelves = await self.shelves(guild_id) if guild_id else []
        own = [each for shelf in shelves for each in shelf.sets if drafts or not each.draft]
        version = "".join(shelf.stamp for shelf in shelves) + str(len(own)) if own else ""
        return Catalogue(version, (*own, *map(starter_set, RULESETS)))

    async def art(self, guild_id: int, digests: Iterable[str]) -> dict[str, bytes]:
        """The uploaded pictures that designs name in `art`, without those since removed."""
        return await self.store.art(guild_id, set(digests) - {""})

    async def shelves(self, guild_id: int) -> list[Shelf]:
        stamps = await self.store.stamps(guild_id)
        return [await self._stamped(guild_id, game, stamp) for game, stamp in stamps.items()]

    async def shelf(self, guild_id: int, game: str) -> Shelf:
        stamp = (await self.store.stamps(guild_id)).get(game)
        return await self._stamped(guild_id, game, stamp) if stamp else Shelf(game)

    @asynccontextmanager
    async def editing(self, guild_id: int, game: str) -> AsyncIterator[Shelf]:
        """The shelf, which nobody else changes until the block ends."""
        async with self._locks["edit", guild_id]:
            yield await self.shelf(guild_id, game)

    async def save(
        self,
        guild_id: int,
        before: Shelf,
        after: Shelf,
        cells: Mapping[str, Cells] = {},
        also: Sequence[Statement] = (),
    ) -> None:
        """Call it while `editing`."""
        after = replace(after, stamp=secrets.token_hex(8))
        await self.store.save(guild_id, before, after, cells, also)
        self._keep(guild_id, after)

    async def _stamped(self, guild_id: int, game: str, stamp: str) -> Shelf:
        # Under a lock, or each keystroke of an autocomplete would load the shelf again.
        async with self._locks[game, guild_id]:
            shelf = self._shelves.get((guild_id, game))
            if shelf is None or shelf.stamp != stamp:
                self._keep(guild_id, shelf := await self.store.shelf(guild_id, game))
            self._shelves.move_to_end((guild_id, game))
            return shelf

    def _keep(self, guild_id: int, shelf: Shelf) -> None:
        self._shelves.pop((guild_id, shelf.game), None)
        held = sum(each.size + _CARDS_A_SHELF for each in (*self._shelves.values(), shelf))
        while held > MOST_CARDS_IN_MEMORY and self._shelves:
            held -= self._shelves.popitem(last=False)[1].size + _CARDS_A_SHELF
        self._shelves[guild_id, shelf.game] = shelf
