"""Challenges that are waiting for players."""

import msgspec

from data.store.database import Database, Statement
from data.store.matches import Seat
from engine.core.game import Game
from engine.core.stored import decode, encode
from engine.games import RULESETS
from engine.match.terms import Terms


class Challenge(msgspec.Struct):
    """`seats` has None where nobody sits yet; `invited` has the user that a seat is kept for."""

    id: str
    guild_id: int
    channel_id: int
    game: str
    seats: list[Seat | None]
    invited: list[int | None]
    terms: Terms
    level: str = "easy"  # of any computer that is seated
    in_thread: bool = False
    expires: int = 0
    message_id: int | None = None

    @property
    def rules(self) -> type[Game]:
        return RULESETS[self.game].game


def removal(guild_id: int, challenge_id: str) -> Statement:
    return "DELETE FROM challenges WHERE guild_id = ? AND id = ?", (guild_id, challenge_id)


class ChallengeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int, challenge_id: str) -> Challenge | None:
        query = "SELECT terms FROM challenges WHERE guild_id = ? AND id = ?"
        rows = await self._database.read(query, guild_id, challenge_id)
        return decode(rows[0][0], Challenge) if rows else None

    async def put(self, challenge: Challenge) -> None:
        query = (
            "INSERT INTO challenges VALUES (?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET terms = excluded.terms"
        )
        values = challenge.id, challenge.guild_id, challenge.expires, encode(challenge)
        await self._database.write((query, values))

    async def expired(self, now: int) -> list[tuple[int, str]]:
        query = "SELECT guild_id, id FROM challenges WHERE expires <= ?"
        return await self._database.read(query, now)

    async def remove(self, challenge: Challenge) -> None:
        await self._database.write(removal(challenge.guild_id, challenge.id))
