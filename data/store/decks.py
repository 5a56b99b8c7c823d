"""The decks that players have saved on a server."""

import msgspec

from data.decks.entries import Entry
from data.search import fold
from data.store.database import Database
from engine.core.stored import decode, encode


class SavedDeck(msgspec.Struct, frozen=True):
    name: str
    game: str
    format: str  # the one that it is shown in, unless another is asked for
    entries: list[Entry]


def deck_key(name: str) -> str:
    """Two names with one key are the same name."""
    return fold(name) or name


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int, user_id: int) -> list[SavedDeck]:
        query = (
            "SELECT deck FROM decks WHERE guild_id = ? AND user_id = ? ORDER BY game, folded_name"
        )
        rows = await self._database.read(query, guild_id, user_id)
        return [decode(deck, SavedDeck) for (deck,) in rows]

    async def count(self, guild_id: int) -> int:
        rows = await self._database.read("SELECT COUNT(*) FROM decks WHERE guild_id = ?", guild_id)
        return int(rows[0][0])

    async def put(self, guild_id: int, user_id: int, deck: SavedDeck) -> None:
        query = (
            "INSERT INTO decks VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, user_id, folded_name) "
            "DO UPDATE SET game = excluded.game, deck = excluded.deck"
        )
        values = guild_id, user_id, deck_key(deck.name), deck.game, encode(deck)
        await self._database.write((query, values))

    async def delete(self, guild_id: int, user_id: int, name: str) -> None:
        query = "DELETE FROM decks WHERE guild_id = ? AND user_id = ? AND folded_name = ?"
        await self._database.write((query, (guild_id, user_id, deck_key(name))))
