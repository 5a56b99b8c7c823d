"""Small things that the bot remembers about itself."""

from data.store.database import Database


async def recall(database: Database, name: str) -> str | None:
    rows = await database.read("SELECT value FROM facts WHERE name = ?", name)
    return str(rows[0][0]) if rows else None


async def remember(database: Database, name: str, value: str) -> None:
    query = (
        "INSERT INTO facts VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    )
    await database.write((query, (name, value)))
