"""The running matches: one engine instance each, behind a lock. It knows nothing of Discord."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

import msgspec

from data.locks import Locks
from data.store import ratings
from data.store.database import ConflictError, Statement
from data.store.matches import RECENT_MOVES, Match, MatchStore, Move, Seat, moving, people
from data.store.uptime import Uptime
from engine.core.chance import KEY_BYTES, Chance
from engine.core.designs import Pool
from engine.core.errors import RefusedError
from engine.core.prompts import Prompt, Unfinished
from engine.core.windows import Stance
from engine.games import RULESETS
from engine.match import rulings, undo
from engine.match.clock import Alarm
from engine.match.series import Series
from engine.match.terms import Terms

MOST_IN_MEMORY = 500
_SURVEYED_AT_ONCE = 200  # cards; so few take under 10 ms, and need no thread
CHANNEL_BUSY = "A match is already running in this channel. Use a thread or another channel."
MOVED_ON = "The game has moved on since then, so that did nothing."

Act: TypeAlias = Callable[[Series], None]


class StaleError(RefusedError):
    """The request was made for an earlier position."""


def secret_chance() -> Chance:
    return Chance(secrets.token_bytes(KEY_BYTES))


def new_id() -> str:
    return secrets.token_hex(8)


def seat_in(match: Match, user_id: int) -> int:
    seat = match.seat_of(user_id)
    if seat is None:
        raise RefusedError("You are watching this match. Start your own with /match challenge.")
    return seat


def require_turn(series: Series, seat: int, position: int) -> None:
    """Raise unless this seat may answer the question that it saw at `position`."""
    series.require_in_play()
    if position != series.record.position:
        raise StaleError(MOVED_ON)
    if seat not in series.awaited:
        raise StaleError("It is not your move.")


class MatchManager:
    def __init__(self, store: MatchStore, uptime: Uptime) -> None:
        self.store = store
        self.uptime = uptime
        self.new_chance = secret_chance
        self._matches: OrderedDict[str, Match] = OrderedDict()
        self._locks = Locks()

    async def start(
        self,
        guild_id: int,
        channel_id: int,
        game: str,
        pool: Pool,
        seats: Sequence[Seat],
        terms: Terms,
        *also: Statement,
        match_id: str | None = None,
        open_hands: bool = True,
    ) -> Match:
        """Deal a new match. `also` is committed with it, or not at all.

        `open_hands` is whether its replay will show hands. Show it with `Referee.publish`.
        """
        if len(pool.designs) > _SURVEYED_AT_ONCE:
            await asyncio.to_thread(pool.surveyed)
        decks, stances = [seat.deck for seat in seats], [seat.stance for seat in seats]
        rules, chance = RULESETS[game].game, self.new_chance()
        series = Series.deal(rules, pool, decks, people(seats), terms, chance, stances)
        place = match_id or new_id(), guild_id, channel_id
        deal = Move(None, series.events, 1, has_board=True)
        match = Match(*place, tuple(seats), series, self.uptime.now(), (deal,))
        try:
            await self.store.create(match, *also, open_hands=open_hands)
        except ConflictError:
            raise RefusedError(CHANNEL_BUSY) from None
        return self._keep(match)

    async def get(self, guild_id: int, match_id: str) -> Match:
        match = self._matches.get(match_id)
        if match and match.guild_id == guild_id:
            return match
        async with self._locks[match_id]:
            return await self._current(guild_id, match_id)

    async def newest(self, match: Match) -> Match:
        return await self.get(match.guild_id, match.id)

    async def in_channel(self, guild_id: int, channel_id: int) -> Match | None:
        """The channel's running match, or else its last."""
        match_id = await self.store.latest_in(guild_id, channel_id)
        return await self.get(guild_id, match_id) if match_id else None

    async def change(
        self, match: Match, choice: str, act: Act, *also: Statement, mover: int | None = None
    ) -> Match:
        """The match once `act` is on disk, with `also`. If anything raises, nothing has changed.

        `choice` names the change in the store. `engine.match` has the acts.
        """
        async with self._locks[match.id]:
            before = await self._current(match.guild_id, match.id)
            return self._keep(await self._commit(before, choice, act, also, mover))

    async def play(
        self, match: Match, seat: int, position: int, picks: Sequence[int]
    ) -> Match | Prompt:
        """The match after the move is on disk, or the next question if the picks are too few."""

        def move(series: Series) -> None:
            require_turn(series, seat, position)
            series.play(seat, picks)

        try:
            return await self.change(match, " ".join(map(str, picks)), move, mover=seat)
        except Unfinished as unfinished:
            return unfinished.prompt
        except StaleError:
            self.forget(match.id)  # it may be this copy that is behind, if two processes overlap
            raise

    async def relocate(self, match: Match, channel_id: int, act: Act) -> Match:
        async with self._locks[match.id]:
            before = replace(await self._current(match.guild_id, match.id), channel_id=channel_id)
            try:
                moved = await self._commit(before, "relocate", act, [moving(match, channel_id)])
            except ConflictError:
                raise RefusedError(CHANNEL_BUSY) from None
            return self._keep(moved)

    def alarms(self, match: Match) -> list[Alarm]:
        """What the clock will do if nobody acts, the soonest first, counted from now."""
        series = match.series
        elapsed = self.uptime.elapsed(match.guild_id, match.changed)
        alarms = [] if match.result else series.record.clock.alarms(series.awaited_people)
        return [alarm._replace(after=alarm.after - elapsed) for alarm in alarms]

    async def sound_alarm(self, match: Match) -> tuple[Match, Alarm | None]:
        """Do what the clock has fallen due for, if an outage or a move has not put it off."""
        async with self._locks[match.id]:
            match = await self._current(match.guild_id, match.id)
            alarms = self.alarms(match)
            if not alarms:
                return match, None
            if alarms[0].after > 0:
                due = self.uptime.now() + alarms[0].after
                await self.store.put_off(match.guild_id, match.id, due)
                return match, None
            alarm = min((each for each in alarms if each.after <= 0), key=lambda each: each.due)
            sounded = await self._commit(match, "clock", lambda s: rulings.sound(s, alarm))
            return self._keep(sounded), alarm

    async def sit(self, match: Match, seat: int, stance: Stance | None = None) -> Match:
        """Note that a player is here, and any new stance.

        The revision stays, so that the rival's buttons neither go stale nor give it away.
        """
        async with self._locks[match.id]:
            match = await self._current(match.guild_id, match.id)
            if match.result or (seat in match.present and stance is None):
                return match
            seats, series = list(match.seats), match.series.copy()
            seats[seat] = msgspec.structs.replace(seats[seat], stance=stance or seats[seat].stance)
            series.game.stances[seat] = seats[seat].stance
            seated = replace(
                match, seats=tuple(seats), series=series, present=match.present | {seat}
            )
            await self.store.set_seat(seated, seat)
            return self._keep(seated)

    async def _current(self, guild_id: int, match_id: str) -> Match:
        match = self._matches.get(match_id) or await self.store.load(guild_id, match_id)
        if match is None or match.guild_id != guild_id:
            raise RefusedError("That match is not on this server any more.")
        return self._keep(match)

    async def _commit(
        self,
        before: Match,
        choice: str,
        act: Act,
        also: Sequence[Statement] = (),
        mover: int | None = None,
    ) -> Match:
        now, elapsed = self.uptime.now(), self.uptime.elapsed(before.guild_id, before.changed)
        series = before.series.later(elapsed)
        act(series)
        record = series.record
        if series.rewound:
            undo.restore(series, await self.store.game_at(before, record.trail[-1].revision))
        has_board = record.trail[-1].revision == record.revision
        move = Move(mover, series.events, record.revision, has_board)
        recent = (*before.recent, move)[-RECENT_MOVES:]
        match = replace(before, series=series, changed=now, recent=recent)
        try:
            if ratings.is_rated(match) and not before.result:
                # Two of one player's matches may end at once.
                async with self._locks[f"ratings {match.guild_id}"]:
                    rated = await ratings.updates(self.store.database, match)
                    await self.store.add_change(match, choice, *rated, *also)
            else:
                await self.store.add_change(match, choice, *also)
        except BaseException:
            # If the wait was cancelled the move may yet be stored: trust only the disk.
            self.forget(match.id)
            raise
        return match

    def forget(self, match_id: str) -> None:
        """Drop the copy in memory, after the store has been changed in some other way."""
        self._matches.pop(match_id, None)

    def _keep(self, match: Match) -> Match:
        self._matches[match.id] = match
        self._matches.move_to_end(match.id)
        while len(self._matches) > MOST_IN_MEMORY:
            self._matches.popitem(last=False)
        return match
