"""Tournaments. A save writes only the rows that changed."""

import asyncio
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from data.sets.formats import Format
from data.store.database import Database, Statement
from data.store.matches import opening_hands
from engine.core.decks import Deck
from engine.core.designs import Pool
from engine.core.stored import decode, encode
from engine.tournament.event import Entry, Event, Note, Player
from engine.tournament.tables import Table

T = TypeVar("T")
_FORMATS_KEPT = 16
_ORGANISER = 0
_ADD_PERSON = "INSERT INTO tournament_people VALUES (?, ?, ?, ?, ?, ?)"
_PARTS = (
    "SELECT entry, user_id, name, deck FROM tournament_people WHERE tournament_id = ? "
    "ORDER BY entry, seat",
    "SELECT entry, state FROM tournament_entries WHERE tournament_id = ? ORDER BY entry",
    "SELECT id, state FROM tournament_tables WHERE tournament_id = ? ORDER BY id",
    "SELECT id, noted, user_id, act, entry, reason FROM tournament_log WHERE tournament_id = ? "
    "ORDER BY id",
)
_ENDED_MATCHES = (
    "tournament_tables JOIN matches ON matches.id = awaited_match WHERE matches.running = 0"
)


class Listed(NamedTuple):
    id: str
    name: str
    ended: bool
    is_here: bool  # in this channel, or with a table in this thread
    is_mine: bool


class _Frozen(msgspec.Struct):
    game: str
    name: str
    pool: bytes
    bans: frozenset[str]
    options: dict[str, str]


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._formats: dict[str, Format] = {}
        self._thawing = asyncio.Lock()

    async def create(self, event: Event, format: Format, now: int) -> None:
        """The format is copied, so that no later import or ban changes the event."""
        frozen = await asyncio.to_thread(_freeze, format)
        place = event.id, event.guild_id, event.channel_id, event.plan.name
        await self._database.write(
            (
                "INSERT INTO tournaments VALUES (?, ?, ?, ?, 0, ?, ?, ?, ?)",
                (*place, now, now, frozen, _state(event)),
            ),
            (_ADD_PERSON, (event.id, _ORGANISER, 0, event.organiser, "", None)),
        )

    async def format(self, event: Event) -> Format:
        """Kept in memory, so that all the tables of a round share one pool."""
        async with self._thawing:
            if (format := self._formats.pop(event.id, None)) is None:
                query = "SELECT format FROM tournaments WHERE guild_id = ? AND id = ?"
                ((stored,),) = await self._database.read(query, event.guild_id, event.id)
                format = await asyncio.to_thread(_thaw, stored, event.plan.best_of)
            self._formats = dict([*self._formats.items(), (event.id, format)][-_FORMATS_KEPT:])
            return format

    async def load(self, guild_id: int, event_id: str) -> Event | None:
        query = "SELECT state FROM tournaments WHERE guild_id = ? AND id = ?"
        if not (rows := await self._database.read(query, guild_id, event_id)):
            return None
        parts = [await self._database.read(query, event_id) for query in _PARTS]
        return await asyncio.to_thread(_assemble, rows[0][0], *parts)

    async def save(self, before: Event, event: Event, due: int | None) -> None:
        shown = event.plan.replay_hands
        hands = opening_hands(event.guild_id, event.id, shown=shown)
        await self._database.write(
            *[hands] * (shown != before.plan.replay_hands),
            (
                "UPDATE tournaments SET channel_id = ?, ended = ?, due = ?, state = ? "
                "WHERE guild_id = ? AND id = ?",
                (
                    event.channel_id,
                    int(event.is_over),
                    due,
                    _state(event),
                    event.guild_id,
                    event.id,
                ),
            ),
            *_entries(before, event),
            *_tables(before, event),
            *(
                (
                    "INSERT INTO tournament_log VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (event.id, number, *msgspec.structs.astuple(note)),
                )
                for number, note in _changed(before.log, event.log)
            ),
        )

    async def listed(self, guild_id: int, channel_id: int, user_id: int) -> list[Listed]:
        """A server's events: those still going first, and the newest first."""
        rows = await self._database.read(
            "SELECT id, name, ended, channel_id = ? OR id IN "
            "(SELECT tournament_id FROM tournament_tables WHERE thread_id = ?), id IN "
            "(SELECT tournament_id FROM tournament_people WHERE user_id = ?) "
            "FROM tournaments WHERE guild_id = ? ORDER BY ended, created DESC",
            *(channel_id, channel_id, user_id, guild_id),
        )
        return [Listed(row[0], row[1], bool(row[2]), bool(row[3]), bool(row[4])) for row in rows]

    async def due(self, now: int) -> list[tuple[int, str]]:
        """Each event, with its server, that has something to do or a result to take."""
        return await self._database.read(
            "SELECT guild_id, id FROM tournaments WHERE due <= ? UNION "
            f"SELECT matches.guild_id, tournament_id FROM {_ENDED_MATCHES}",
            now,
        )

    async def ended_tables(self, event: Event) -> list[int]:
        """The open tables whose match is over."""
        query = f"SELECT tournament_tables.id FROM {_ENDED_MATCHES} AND tournament_id = ?"
        return [number for (number,) in await self._database.read(query, event.id)]

    async def is_dealt(self, event: Event, match_id: str) -> bool:
        query = "SELECT 1 FROM matches WHERE guild_id = ? AND id = ?"
        return bool(await self._database.read(query, event.guild_id, match_id))


def _assemble(state: bytes, *parts: list[Any]) -> Event:
    event, players = decode(state, Event), defaultdict(list)
    people, entries, tables, log = parts
    for entry, user_id, name, deck in people:
        players[entry].append(Player(user_id, name, decode(deck, Deck) if deck else None))
    event.organiser = next((each.user_id for each in players[_ORGANISER]), None)
    for entry, stored in entries:
        event.entries[entry] = replace(decode(stored, Entry), players=tuple(players[entry]))
    event.tables = {number: decode(stored, Table) for number, stored in tables}
    event.log = {number: Note(*note) for number, *note in log}
    return event


def _freeze(format: Format) -> bytes:
    frozen = _Frozen(format.game, format.name, format.pool.save(), format.bans, format.options)
    return zlib.compress(encode(frozen))


def _thaw(stored: bytes, best_of: int) -> Format:
    frozen = decode(zlib.decompress(stored), _Frozen)
    pool = Pool.load(frozen.pool)
    return Format(frozen.game, frozen.name, pool, frozen.bans, frozen.options, best_of)


def _state(event: Event) -> bytes:
    return encode(replace(event, organiser=None, entries={}, tables={}, log={}))


def _changed(before: Mapping[int, T], after: Mapping[int, T]) -> list[tuple[int, T]]:
    return [(key, part) for key, part in after.items() if before.get(key) is not part]


def _entries(before: Event, event: Event) -> Iterator[Statement]:
    changed = _changed(before.entries, event.entries)
    for number in (*(before.entries.keys() - event.entries.keys()), *dict(changed)):
        for table in ("tournament_entries", "tournament_people"):
            yield f"DELETE FROM {table} WHERE tournament_id = ? AND entry = ?", (event.id, number)
    for number, entry in changed:
        state = encode(replace(entry, players=()))
        yield "INSERT INTO tournament_entries VALUES (?, ?, ?)", (event.id, number, state)
        for seat, player in enumerate(entry.players):
            deck = encode(player.deck) if player.deck else None
            yield _ADD_PERSON, (event.id, number, seat, player.user_id, player.name, deck)


def _tables(before: Event, event: Event) -> Iterator[Statement]:
    for number, table in _changed(before.tables, event.tables):
        awaited = table.match_id if table.is_open else None
        yield (
            "INSERT INTO tournament_tables VALUES (?, ?, ?, ?, ?) ON CONFLICT (tournament_id, id) "
            "DO UPDATE SET thread_id = excluded.thread_id, awaited_match = excluded.awaited_match, "
            "state = excluded.state",
            (event.id, number, table.thread_id, awaited, encode(table)),
        )
