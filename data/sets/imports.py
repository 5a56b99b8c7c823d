"""A sheet's way into a server's library, a preview and then Apply, and its way out again."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from data.sets.art import spare_art
from data.sets.formats import STARTER
from data.sets.library import Library
from data.sets.plans import Plan, Upload, plan_import, set_name
from data.sets.reading import cards_apart, rows_apart
from data.sets.shelf import Shelf, good_name, named
from data.sheets import Sheet, columns, read_rows, vocabulary
from data.starters import starter, starter_file
from data.store.sets import Cells, art_removal, preview_removal
from data.tables import write_csv
from engine.core.errors import RefusedError
from engine.core.stored import decode, encode
from engine.games import RULESETS

MOST_SETS = 100
MOST_CARDS = 30_000


class Preview(NamedTuple):
    upload: Upload
    sheet: Sheet
    plan: Plan | None  # none for a sheet with errors
    applies: bool  # it is kept, under the upload's edition, for `apply`


class Imports:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._store = library.store
        self._reading: set[int] = set()  # servers, so that none fills the worker's queue

    async def preview(
        self,
        guild_id: int,
        game: str,
        file: tuple[str, bytes],
        now: int,
        name: str | None = None,
        draft: bool | None = None,
    ) -> Preview:
        """With no `draft`, a set stays as it was, and a new one is published."""
        name = good_name(name) if name else None
        table = await rows_apart(self._library.run_apart, file[1], game)
        shelf = await self._library.shelf(guild_id, game)
        cards = (await asyncio.to_thread(vocabulary, table, RULESETS[game])).names
        name = name or await asyncio.to_thread(set_name, shelf, file[0], cards, draft)
        old = named(shelf.sets, name)
        others = [d for s in shelf.sets if s is not old and not s.draft for d in s.designs]
        if guild_id in self._reading:
            raise RefusedError("I am still reading a sheet for this server. Try again after that.")
        self._reading.add(guild_id)
        try:
            sheet = await cards_apart(self._library.run_apart, table, game, others)
        finally:
            self._reading.remove(guild_id)
        upload = Upload(
            game,
            old.name if old else name,
            bool(old and old.draft) if draft is None else draft,
            sheet.designs,
            [{column: cell for column, cell in row.cells.items() if cell} for row in sheet.rows],
            [row.place for row in sheet.rows],
            old.edition if old else None,
            secrets.token_hex(8),
        )
        if sheet.errors:
            return Preview(upload, sheet, None, applies=False)
        plan = await self._plan(guild_id, shelf, upload)
        applies = not plan.errors and bool(plan.changes or plan.outcome)
        if applies:
            await self._store.keep_preview(guild_id, upload.edition, now, encode(upload))
        return Preview(upload, sheet, plan, applies)

    async def apply(self, guild_id: int, preview_id: str) -> tuple[Upload, Plan]:
        kept = await self._store.preview(guild_id, preview_id)
        if kept is None:
            raise RefusedError(
                "That preview was applied, cancelled or too old. /set list shows what is here."
            )
        upload = await asyncio.to_thread(decode, kept, Upload)
        async with self._library.editing(guild_id, upload.game) as shelf:
            plan = await self._plan(guild_id, shelf, upload)
            if plan.errors:
                raise RefusedError(f"Nothing changed. {plan.errors[0]}")
            cells, used_up = (
                {upload.name: plan.changes.cells},
                preview_removal(guild_id, preview_id),
            )
            await self._library.save(guild_id, shelf, plan.shelf, cells, [used_up])
        return upload, plan

    async def remove(self, guild_id: int, game: str, edition: str) -> str:
        """Remove the set if it is still this edition, and return its name."""
        async with self._library.editing(guild_id, game) as shelf:
            name = next((each.name for each in shelf.sets if each.edition == edition), None)
            if name is None:
                raise RefusedError("That set has changed or is gone. See /set list.")
            after = shelf.without_set(name)
            stored = await self._store.art_sizes(guild_id)
            spare = await spare_art(self._library, guild_id, after, stored)
            art = [art_removal(guild_id, *each) for each in spare]
            await self._library.save(guild_id, shelf, after, also=art)
        return name

    async def export(self, guild_id: int, game: str, name: str) -> bytes:
        if name == STARTER:
            return starter_sheet(game, range(len(starter(game).pool.designs)))
        return await asyncio.to_thread(_csv, game, await self._store.cells(guild_id, game, name))

    async def _plan(self, guild_id: int, shelf: Shelf, upload: Upload) -> Plan:
        old_cells = await self._store.cells(guild_id, shelf.game, upload.name)
        plan = await asyncio.to_thread(plan_import, shelf, upload, old_cells)
        others = [s for s in await self._library.shelves(guild_id) if s.game != shelf.game]
        for held, most, what in (
            (sum(len(each.sets) for each in (*others, plan.shelf)), MOST_SETS, "sets"),
            (sum(each.size for each in (*others, plan.shelf)), MOST_CARDS, "cards"),
        ):
            if held > most:
                raise RefusedError(
                    f"A server holds at most {most:,} {what}, and this would make {held:,}. "
                    "Make room with /set remove."
                )
        return plan


def template(game: str) -> bytes:
    """Every column, over the first starter cards and one of each other type as examples."""
    kinds = [design.kind for design in starter(game).pool.designs]
    return starter_sheet(game, sorted({0, 1, 2, *map(kinds.index, kinds)}))


def starter_sheet(game: str, positions: Sequence[int]) -> bytes:
    rows = read_rows(starter_file(game, "cards.csv"), RULESETS[game]).rows
    return _csv(game, [rows[at].cells for at in positions])


def _csv(game: str, cells: Cells) -> bytes:
    header = columns(RULESETS[game])
    return write_csv([header, *([row.get(column, "") for column in header] for row in cells)])
