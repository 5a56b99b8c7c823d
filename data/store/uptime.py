"""When the bot was away from each server, so that no clock counts that time.

Each gateway shard that is connected beats every few seconds, and a gap in its beats is an outage.
"""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import NamedTuple

from data.store.database import Database, Statement
from engine.match.clock import DAY, SECOND

LONGEST_GAP = 12 * SECOND
_KEPT = 60 * DAY  # longer than any clock runs


def shard_of(guild_id: int, shards: int) -> int:
    return (guild_id >> 22) % shards


class _Outage(NamedTuple):
    shards: int
    shard: int
    began: int
    ended: int


class Uptime:
    def __init__(self, database: Database, clock: Callable[[], datetime], shards: int = 1) -> None:
        self._database = database
        self._clock = clock
        self._shards = shards
        self._beats: dict[int, int] = {}
        self._outages: list[_Outage] = []

    def now(self) -> int:
        return round(self._clock().timestamp() * SECOND)

    async def start(self, mine: Collection[int]) -> None:
        """Close the outage since these shards, or any of another count, last beat."""
        read, now = self._database.read, self.now()
        beats = await read("SELECT shards, shard, beaten FROM heartbeats")
        gaps = [
            _Outage(shards, shard, beaten, now)
            for shards, shard, beaten in beats
            if shards != self._shards or shard in mine
        ]
        await self._database.write(
            *map(_recording, gaps),
            *(self._beating(shard, now) for shard in mine),
            # After a change of count, a process that starts later must find a gap too.
            *(
                (
                    "INSERT INTO heartbeats VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                    (self._shards, n, now),
                )
                for n in range(self._shards)
            ),
            ("DELETE FROM heartbeats WHERE shards <> ?", (self._shards,)),
            ("DELETE FROM outages WHERE ended < ?", (now - _KEPT,)),
        )
        self._beats = dict.fromkeys(mine, now)
        rows = await read("SELECT shards, shard, began, ended FROM outages ORDER BY began")
        self._outages = [_Outage(*row) for row in rows]

    async def beat(self, connected: Collection[int]) -> None:
        """If the database is down no move can be made, so that is an outage too."""
        now, last, connected = self.now(), self._beats, list(connected)
        gaps = [_Outage(self._shards, s, last[s], now) for s in connected if self._is_late(s, now)]
        beats = (self._beating(shard, now) for shard in connected)
        await self._database.write(*map(_recording, gaps), *beats)
        self._outages += gaps
        last.update(dict.fromkeys(connected, now))

    def _is_late(self, shard: int, now: int) -> bool:
        return now - self._beats.get(shard, now) > LONGEST_GAP

    def _beating(self, shard: int, now: int) -> Statement:
        query = (
            "INSERT INTO heartbeats VALUES (?, ?, ?) "
            "ON CONFLICT (shards, shard) DO UPDATE SET beaten = excluded.beaten"
        )
        return query, (self._shards, shard, now)

    def serves(self, guild_id: int) -> bool:
        """Whether the server belongs to this process, and can be reached."""
        shard = shard_of(guild_id, self._shards)
        return shard in self._beats and not self._is_late(shard, self.now())

    def was_away(self, guild_id: int, since: int) -> bool:
        return self.now() - since - self.elapsed(guild_id, since) > LONGEST_GAP

    def elapsed(self, guild_id: int, since: int) -> int:
        """The milliseconds since then for which this server had the bot."""
        now, shard = self.now(), shard_of(guild_id, self._shards)
        until = self._beats[shard] if self._is_late(shard, now) else now
        counted = 0
        for outage in self._outages:
            if outage.ended > since and shard_of(guild_id, outage.shards) == outage.shard:
                counted += max(0, outage.began - since)
                since = outage.ended
        return counted + max(0, until - since)


def _recording(outage: _Outage) -> Statement:
    query = (
        "INSERT INTO outages VALUES (?, ?, ?, ?) "
        "ON CONFLICT (shards, shard, began) DO UPDATE SET ended = excluded.ended"
    )
    return query, outage
