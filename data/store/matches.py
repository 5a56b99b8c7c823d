"""Matches and their moves."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec

from data.store.database import Database, Statement
from engine.core.decks import Deck
from engine.core.designs import Pool
from engine.core.events import Event
from engine.core.game import Game
from engine.core.stored import decode, encode
from engine.core.windows import Stance
from engine.games import RULESETS

RECENT_MOVES = 40


class Seat(msgspec.Struct, frozen=True):
    user_id: int | None  # None for the computer
    name: str
    deck: Deck
    stance: Stance = Stance.KEY


class Move(NamedTuple):
    seat: int | None  # None for the deal
    events: Sequence[Event]


@dataclass(frozen=True)
class Match:
    """A match at one revision. Nothing in it changes: a move makes a new one."""

    id: str
    guild_id: int
    channel_id: int
    seats: tuple[Seat, ...]
    game: Game
    revision: int
    recent: tuple[Move, ...]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user_id == user_id), None)


class Posted(NamedTuple):
    """The public board last shown."""

    revision: int = 0
    message_id: int | None = None
    turn: int = 0


class MatchStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._pools: WeakValueDictionary[str, Pool] = WeakValueDictionary()

    async def create(self, match: Match, started: int, *also: Statement) -> None:
        pool = match.game.pool
        self._pools.setdefault(pool.digest, pool)
        place = match.guild_id, match.channel_id
        await self._database.write(
            (
                "INSERT INTO pools VALUES (?, ?) ON CONFLICT (digest) DO NOTHING",
                (pool.digest, zlib.compress(pool.save())),
            ),
            (
                "INSERT INTO matches (id, guild_id, channel_id, game, pool, running, revision, "
                "started) VALUES (?, ?, ?, ?, ?, 1, 0, ?)",
                (match.id, *place, match.game.key, pool.digest, started),
            ),
            *(
                (
                    "INSERT INTO seats (match_id, seat, user_id, name, deck, stance, awaited) "
                    "VALUES (?, ?, ?, ?, ?, ?, 0)",
                    (match.id, at, seat.user_id, seat.name, encode(seat.deck), seat.stance.value),
                )
                for at, seat in enumerate(match.seats)
            ),
            *_move(match, "deal"),
            *also,
        )

    async def add_move(self, match: Match, choice: str) -> None:
        """Store the move that led to this revision, with the result if it ended the match."""
        await self._database.write(*_move(match, choice))

    async def set_stance(self, match: Match, seat: int) -> None:
        query = "UPDATE seats SET stance = ? WHERE match_id = ? AND seat = ?"
        await self._database.write((query, (match.seats[seat].stance.value, match.id, seat)))

    async def load(self, guild_id: int, match_id: str) -> Match | None:
        read = self._database.read
        rows = await read(
            "SELECT channel_id, game, pool, matches.revision, state FROM matches JOIN moves "
            "ON match_id = id AND moves.revision = matches.revision WHERE guild_id = ? AND id = ?",
            guild_id,
            match_id,
        )
        if not rows:
            return None
        channel_id, key, digest, revision, state = rows[0]
        query = "SELECT user_id, name, deck, stance FROM seats WHERE match_id = ? ORDER BY seat"
        seats = tuple(
            Seat(user_id, name, decode(deck, Deck), Stance(stance))
            for user_id, name, deck, stance in await read(query, match_id)
        )
        game = RULESETS[key].game.load(zlib.decompress(state), await self._pool(digest))
        game.stances = [seat.stance for seat in seats]
        recent = await self._moves(match_id, revision - RECENT_MOVES, revision)
        return Match(match_id, guild_id, channel_id, seats, game, revision, tuple(recent))

    async def history(self, match: Match) -> list[Event]:
        moves = await self._moves(match.id, 0, match.revision)
        return [event for move in moves for event in move.events]

    async def _moves(self, match_id: str, after: int, last: int) -> list[Move]:
        query = (
            "SELECT seat, events FROM moves WHERE match_id = ? AND revision > ? AND revision <= ? "
            "ORDER BY revision"
        )
        rows = await self._database.read(query, match_id, after, last)
        return [Move(seat, decode(events, list[Event])) for seat, events in rows]

    async def _pool(self, digest: str) -> Pool:
        if (pool := self._pools.get(digest)) is None:
            rows = await self._database.read("SELECT designs FROM pools WHERE digest = ?", digest)
            pool = self._pools[digest] = Pool.load(zlib.decompress(rows[0][0]))
        return pool

    async def latest_in(self, guild_id: int, channel_id: int) -> str | None:
        """The channel's running match, or else its last."""
        query = (
            "SELECT id FROM matches WHERE guild_id = ? AND channel_id = ? "
            "ORDER BY running DESC, started DESC LIMIT 1"
        )
        rows = await self._database.read(query, guild_id, channel_id)
        return str(rows[0][0]) if rows else None

    async def interrupted(self) -> list[tuple[int, str]]:
        """Each match, with its server, whose board is behind or whose computer is to move."""
        return await self._database.read(
            "SELECT guild_id, id FROM matches WHERE shown < revision UNION "
            "SELECT guild_id, id FROM seats JOIN matches ON id = match_id "
            "WHERE awaited = 1 AND user_id IS NULL"
        )

    async def posted(self, match: Match) -> Posted:
        query = "SELECT shown, board_id, board_turn FROM matches WHERE guild_id = ? AND id = ?"
        return Posted(*(await self._database.read(query, match.guild_id, match.id))[0])

    async def set_posted(self, match: Match, posted: Posted) -> None:
        query = (
            "UPDATE matches SET shown = ?, board_id = ?, board_turn = ? "
            "WHERE guild_id = ? AND id = ?"
        )
        await self._database.write((query, (*posted, match.guild_id, match.id)))


def _move(match: Match, choice: str) -> list[Statement]:
    game, (mover, events) = match.game, match.recent[-1]
    winners = game.outcome.winners if game.outcome else ()
    return [
        (
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)",
            (match.id, match.revision, mover, choice, encode(events), zlib.compress(game.save())),
        ),
        (
            "UPDATE matches SET revision = ?, running = ? WHERE guild_id = ? AND id = ?",
            (match.revision, int(not game.outcome), match.guild_id, match.id),
        ),
        *(
            (
                "UPDATE seats SET awaited = ?, won = ? WHERE match_id = ? AND seat = ?",
                (int(seat in game.awaited), int(seat in winners), match.id, seat),
            )
            for seat in game.seats
        ),
    ]
