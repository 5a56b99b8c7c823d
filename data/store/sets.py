"""A server's sets, formats and art, and the imports that await their Apply."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeAlias

from data.sets.shelf import CardSet, Recipe, Shelf
from data.store.database import Database, Statement
from engine.core.stored import decode, encode
from engine.match.clock import DAY

Cells: TypeAlias = list[dict[str, str]]  # a row for each design, without its empty cells
MOST_PREVIEWS = 10
PREVIEW_KEPT = DAY


class SetStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def stamps(self, guild_id: int) -> dict[str, str]:
        """By game, for those in which the server ever had something of its own."""
        query = "SELECT game, stamp FROM shelves WHERE guild_id = ? ORDER BY game"
        return dict(await self._database.read(query, guild_id))

    async def shelf(self, guild_id: int, game: str) -> Shelf:
        query = (
            "SELECT stamp, default_format, formats, card_set FROM shelves "
            "LEFT JOIN card_sets USING (guild_id, game) WHERE guild_id = ? AND game = ?"
        )
        rows = await self._database.read(query, guild_id, game)
        return await asyncio.to_thread(_shelf, game, rows) if rows else Shelf(game)

    async def cells(self, guild_id: int, game: str, name: str) -> Cells:
        query = "SELECT cells FROM card_sets WHERE guild_id = ? AND game = ? AND name = ?"
        rows = await self._database.read(query, guild_id, game, name)
        return decode(rows[0][0], Cells) if rows else []

    async def save(
        self,
        guild_id: int,
        before: Shelf,
        after: Shelf,
        cells: Mapping[str, Cells] = {},
        also: Sequence[Statement] = (),
    ) -> None:
        """All or nothing. `cells` has the new text of each set that was imported."""
        statements = await asyncio.to_thread(_saving, guild_id, before, after, cells)
        await self._database.write(*statements, *also)

    async def keep_preview(self, guild_id: int, preview_id: str, now: int, upload: bytes) -> None:
        tidy = (
            "DELETE FROM set_previews WHERE guild_id = ? AND (made < ? OR id NOT IN "
            "(SELECT id FROM set_previews WHERE guild_id = ? ORDER BY made DESC LIMIT ?))"
        )
        await self._database.write(
            (tidy, (guild_id, now - PREVIEW_KEPT, guild_id, MOST_PREVIEWS - 1)),
            ("INSERT INTO set_previews VALUES (?, ?, ?, ?)", (guild_id, preview_id, now, upload)),
        )

    async def preview(self, guild_id: int, preview_id: str) -> bytes | None:
        query = "SELECT upload FROM set_previews WHERE guild_id = ? AND id = ?"
        rows = await self._database.read(query, guild_id, preview_id)
        return bytes(rows[0][0]) if rows else None

    async def drop_preview(self, guild_id: int, preview_id: str) -> None:
        await self._database.write(preview_removal(guild_id, preview_id))

    async def art(self, guild_id: int, digests: Collection[str]) -> dict[str, bytes]:
        marks = ", ".join("?" * len(digests))
        query = f"SELECT digest, picture FROM art WHERE guild_id = ? AND digest IN ({marks})"
        rows = await self._database.read(query, guild_id, *digests) if digests else []
        return {digest: bytes(picture) for digest, picture in rows}

    async def art_sizes(self, guild_id: int) -> dict[tuple[str, str], int]:
        """In bytes, by game and digest."""
        query = "SELECT game, digest, LENGTH(picture) FROM art WHERE guild_id = ?"
        rows = await self._database.read(query, guild_id)
        return {(game, digest): size for game, digest, size in rows}


def preview_removal(guild_id: int, preview_id: str) -> Statement:
    return "DELETE FROM set_previews WHERE guild_id = ? AND id = ?", (guild_id, preview_id)


def art_addition(guild_id: int, game: str, digest: str, picture: bytes) -> Statement:
    query = "INSERT INTO art VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
    return query, (guild_id, game, digest, picture)


def art_removal(guild_id: int, game: str, digest: str) -> Statement:
    query = "DELETE FROM art WHERE guild_id = ? AND game = ? AND digest = ?"
    return query, (guild_id, game, digest)


def _shelf(game: str, rows: Sequence[Any]) -> Shelf:
    stamp, default, recipes, _ = rows[0]
    shelf = Shelf(game, (), tuple(decode(recipes, list[Recipe])), default, stamp)
    for *_, card_set in rows:
        if card_set is not None:
            shelf = shelf.with_set(decode(card_set, CardSet))
    return shelf


def _saving(
    guild_id: int, before: Shelf, after: Shelf, cells: Mapping[str, Cells]
) -> list[Statement]:
    place, one_set = (guild_id, after.game), "WHERE guild_id = ? AND game = ? AND name = ?"
    old, new = ({each.name: each for each in shelf.sets} for shelf in (before, after))
    statements: list[Statement] = [
        ("DELETE FROM shelves WHERE guild_id = ? AND game = ?", place),
        (
            "INSERT INTO shelves VALUES (?, ?, ?, ?, ?)",
            (*place, after.stamp, after.default, encode(after.recipes)),
        ),
    ]
    for name in old:
        if name not in new or name in cells:
            statements.append((f"DELETE FROM card_sets {one_set}", (*place, name)))
    for name, card_set in new.items():
        if name in cells:
            values = *place, name, encode(card_set), encode(cells[name])
            statements.append(("INSERT INTO card_sets VALUES (?, ?, ?, ?, ?)", values))
        elif card_set is not old[name]:
            query = f"UPDATE card_sets SET card_set = ? {one_set}"
            statements.append((query, (encode(card_set), *place, name)))
    return statements
