"""Servers that have removed the bot, and deleting all that was theirs."""

from collections.abc import Iterable

from data.store import schema
from data.store.database import Database

_MATCHES_AT_A_TIME = 10  # so that other servers' moves are not kept waiting


def _tables() -> list[str]:
    """Those that name a server. Whatever else is a server's cascades from them."""
    tables = schema.definitions(schema.newest())
    return [table for table, definition in tables.items() if "guild_id" in definition]


async def with_data(database: Database) -> set[int]:
    found = [await database.read(f"SELECT DISTINCT guild_id FROM {table}") for table in _tables()]
    return {guild_id for rows in found for (guild_id,) in rows}


async def departed(database: Database) -> dict[int, int]:
    """When each was first seen to be gone."""
    return dict(await database.read("SELECT guild_id, noticed FROM departures"))


async def note_gone(database: Database, guild_ids: Iterable[int], now: int) -> None:
    query = (
        "INSERT INTO departures VALUES (?, ?) "
        "ON CONFLICT (guild_id) DO UPDATE SET noticed = excluded.noticed"
    )
    await database.write(*((query, (guild_id, now)) for guild_id in guild_ids))


async def note_back(database: Database, guild_id: int) -> None:
    await database.write(("DELETE FROM departures WHERE guild_id = ?", (guild_id,)))


async def delete(database: Database, guild_id: int) -> list[str]:
    """Returns the ids of its matches. If this is cut off, the server is still `departed`."""
    rows = await database.read("SELECT id FROM matches WHERE guild_id = ?", guild_id)
    for start in range(0, len(rows), _MATCHES_AT_A_TIME):
        query = "DELETE FROM matches WHERE guild_id = ? AND id = ?"
        some = rows[start : start + _MATCHES_AT_A_TIME]
        await database.write(*((query, (guild_id, *row)) for row in some))
    await database.write(
        *((f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,)) for table in _tables())
    )
    return [match_id for (match_id,) in rows]


async def delete_unused_pools(database: Database) -> None:
    """If a match is being dealt from one just then, the foreign key refuses one of the two."""
    query = "DELETE FROM pools WHERE NOT EXISTS (SELECT 1 FROM matches WHERE pool = digest)"
    await database.write((query, ()))
