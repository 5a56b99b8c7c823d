"""Matches and their moves. Times are milliseconds since 1970."""

import asyncio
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
from engine.match.record import Record
from engine.match.series import Series
from engine.match.terms import Result, Terms

RECENT_MOVES = 40


class Seat(msgspec.Struct, frozen=True):
    user_id: int | None  # None for the computer
    name: str
    deck: Deck
    stance: Stance = Stance.KEY
    level: str = ""  # the computer's


class Move(NamedTuple):
    seat: int | None  # None for the deal, an offer or a ruling
    events: Sequence[Event]
    revision: int
    has_board: bool


@dataclass(frozen=True)
class Match:
    """A match at one revision. Nothing in it changes: a move makes a new one."""

    id: str
    guild_id: int
    channel_id: int
    seats: tuple[Seat, ...]
    series: Series
    changed: int  # when this revision was made
    recent: tuple[Move, ...] = ()
    present: frozenset[int] = frozenset()  # the seats that have opened their panel or moved

    @property
    def game(self) -> Game:
        """The game being played, or else the last."""
        return self.series.game

    @property
    def revision(self) -> int:
        return self.series.record.revision

    @property
    def position(self) -> int:
        """What a button must name to answer the present question."""
        return self.series.record.position

    @property
    def result(self) -> Result | None:
        return self.series.record.result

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


def people(seats: Sequence[Seat]) -> list[int]:
    return [at for at, seat in enumerate(seats) if seat.user_id is not None]


def opening_hands(guild_id: int, event: str, *, shown: bool) -> Statement:
    """Let the replays of a tournament's finished matches show hands, or not."""
    query = "UPDATE matches SET open_hands = ? WHERE guild_id = ? AND event = ?"
    return query, (int(shown), guild_id, event)


def moving(match: Match, channel_id: int) -> Statement:
    query = "UPDATE matches SET channel_id = ?, board_id = NULL WHERE guild_id = ? AND id = ?"
    return query, (channel_id, match.guild_id, match.id)


class MatchStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._pools: WeakValueDictionary[str, Pool] = WeakValueDictionary()

    async def create(self, match: Match, *also: Statement, open_hands: bool) -> None:
        pool, terms = match.game.pool, match.series.terms
        self._pools.setdefault(pool.digest, pool)
        known = await self.database.read("SELECT 1 FROM pools WHERE digest = ?", pool.digest)
        query = "INSERT INTO pools VALUES (?, ?) ON CONFLICT (digest) DO NOTHING"
        new_pool = [] if known else [(query, (pool.digest, zlib.compress(pool.save())))]
        place = match.id, match.guild_id, match.channel_id
        rules = match.game.key, pool.digest, encode(terms), terms.event, int(open_hands)
        await self.database.write(
            *new_pool,
            (
                "INSERT INTO matches (id, guild_id, channel_id, game, pool, terms, event, "
                "open_hands, record, running, revision, started, changed) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1, 0, ?, 0)",
                (*place, *rules, b"", match.changed),
            ),
            *(
                (
                    "INSERT INTO seats (match_id, seat, user_id, name, deck, stance, level) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (match.id, at, s.user_id, s.name, encode(s.deck), s.stance.value, s.level),
                )
                for at, s in enumerate(match.seats)
            ),
            *_change(match, "deal"),
            *also,
        )

    async def add_change(self, match: Match, choice: str, *also: Statement) -> None:
        """Store what led to this revision, with the result if it ended the match."""
        await self.database.write(*_change(match, choice), *also)

    async def set_seat(self, match: Match, seat: int) -> None:
        query = "UPDATE seats SET stance = ?, present = ? WHERE match_id = ? AND seat = ?"
        values = match.seats[seat].stance.value, int(seat in match.present), match.id, seat
        await self.database.write((query, values))

    async def load(self, guild_id: int, match_id: str) -> Match | None:
        rows = await self.database.read(
            "SELECT channel_id, game, pool, terms, record, changed, user_id, name, deck, stance, "
            "level, present FROM matches JOIN seats ON match_id = id "
            "WHERE guild_id = ? AND id = ? ORDER BY seat",
            guild_id,
            match_id,
        )
        if not rows:
            return None
        channel_id, key, digest, terms, stored, changed = rows[0][:6]
        record = decode(stored, Record)
        seats = tuple(
            Seat(user_id, name, decode(deck, Deck), Stance(stance), level)
            for *_, user_id, name, deck, stance, level, _ in rows
        )
        present = frozenset(at for at, row in enumerate(rows) if row[-1])
        state = await self._state(match_id, record.trail[-1].revision)
        game = RULESETS[key].game.load(state, await self._pool(digest))
        game.stances = [seat.stance for seat in seats]
        decks = [seat.deck for seat in seats]
        series = Series(decode(terms, Terms), decks, people(seats), record, game)
        recent = await self._moves(match_id, record.revision - RECENT_MOVES, record.revision)
        return Match(match_id, guild_id, channel_id, seats, series, changed, tuple(recent), present)

    async def game_at(self, match: Match, revision: int) -> Game:
        """The game after a move that `has_board`."""
        return match.game.load(await self._state(match.id, revision), match.game.pool)

    async def _state(self, match_id: str, revision: int) -> bytes:
        query = "SELECT state FROM moves WHERE match_id = ? AND revision = ?"
        return zlib.decompress((await self.database.read(query, match_id, revision))[0][0])

    async def history(self, match: Match) -> list[Move]:
        return await self._moves(match.id, 0, match.revision)

    async def _moves(self, match_id: str, after: int, last: int) -> list[Move]:
        query = (
            "SELECT seat, events, revision, state IS NOT NULL FROM moves "
            "WHERE match_id = ? AND revision > ? AND revision <= ? ORDER BY revision"
        )
        return [
            Move(seat, decode(events, list[Event]), revision, bool(has_board))
            for seat, events, revision, has_board in await self.database.read(
                query, match_id, after, last
            )
        ]

    async def _pool(self, digest: str) -> Pool:
        if (pool := self._pools.get(digest)) is None:
            rows = await self.database.read("SELECT designs FROM pools WHERE digest = ?", digest)
            pool = await asyncio.to_thread(
                lambda: Pool.load(zlib.decompress(rows[0][0])).surveyed()
            )
            pool = self._pools.setdefault(digest, pool)
        return pool

    async def shows_hands(self, match: Match) -> bool:
        query = "SELECT open_hands FROM matches WHERE guild_id = ? AND id = ? AND running = 0"
        rows = await self.database.read(query, match.guild_id, match.id)
        return bool(rows and rows[0][0])

    async def latest_in(self, guild_id: int, channel_id: int) -> str | None:
        """The channel's running match, or else its last."""
        query = (
            "SELECT id FROM matches WHERE guild_id = ? AND channel_id = ? "
            "ORDER BY running DESC, started DESC LIMIT 1"
        )
        rows = await self.database.read(query, guild_id, channel_id)
        return str(rows[0][0]) if rows else None

    async def played_by(
        self, guild_id: int, user_id: int, most: int, *, running: bool
    ) -> list[str]:
        """A player's matches: those that wait for them, then the most recent."""
        query = (
            "SELECT id FROM seats JOIN matches ON id = match_id WHERE guild_id = ? AND user_id = ? "
            "AND running = ? ORDER BY awaited DESC, changed DESC LIMIT ?"
        )
        rows = await self.database.read(query, guild_id, user_id, int(running), most)
        return [row[0] for row in rows]

    async def interrupted(self) -> list[tuple[int, str]]:
        """Each match, with its server, whose board is behind or whose computer is to move."""
        return await self.database.read(
            "SELECT guild_id, id FROM matches WHERE shown < revision UNION "
            "SELECT guild_id, id FROM seats JOIN matches ON id = match_id "
            "WHERE awaited = 1 AND user_id IS NULL"
        )

    async def due(self, now: int) -> list[tuple[int, str]]:
        """Each match, with its server, whose clock may have something to do."""
        query = "SELECT guild_id, id FROM matches WHERE due <= ? ORDER BY due"
        return await self.database.read(query, now)

    async def put_off(self, guild_id: int, match_id: str, due: int) -> None:
        query = "UPDATE matches SET due = ? WHERE guild_id = ? AND id = ? AND running = 1"
        await self.database.write((query, (due, guild_id, match_id)))

    async def posted(self, match: Match) -> Posted:
        query = "SELECT shown, board_id, board_turn FROM matches WHERE guild_id = ? AND id = ?"
        return Posted(*(await self.database.read(query, match.guild_id, match.id))[0])

    async def set_posted(self, match: Match, posted: Posted) -> None:
        query = (
            "UPDATE matches SET shown = ?, board_id = ?, board_turn = ? "
            "WHERE guild_id = ? AND id = ?"
        )
        await self.database.write((query, (*posted, match.guild_id, match.id)))


def _change(match: Match, choice: str) -> list[Statement]:
    """The move's key makes it fail if another process has stored this revision first."""
    series, move = match.series, match.recent[-1]
    state = zlib.compress(match.game.save()) if move.has_board else None
    alarms = [] if match.result else series.record.clock.alarms(series.awaited_people)
    due = match.changed + alarms[0].after if alarms else None
    progress = encode(series.record), int(not match.result), match.revision, match.changed, due
    awaited = sum(1 << seat for seat in series.awaited)
    return [
        (
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)",
            (match.id, match.revision, move.seat, choice, encode(move.events), state),
        ),
        (
            "UPDATE matches SET record = ?, running = ?, revision = ?, changed = ?, due = ? "
            "WHERE guild_id = ? AND id = ?",
            (*progress, match.guild_id, match.id),
        ),
        (
            "UPDATE seats SET awaited = (CAST(? AS INTEGER) >> seat) & 1 WHERE match_id = ?",
            (awaited, match.id),
        ),
    ]
