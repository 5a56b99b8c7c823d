"""The running matches: one engine instance each, behind a lock. It knows nothing of Discord."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from weakref import WeakValueDictionary

import msgspec

from data.store.database import ConflictError, Statement
from data.store.matches import RECENT_MOVES, Match, MatchStore, Move, Seat
from engine.core.chance import KEY_BYTES, Chance
from engine.core.designs import Pool
from engine.core.errors import RefusedError
from engine.core.events import Event
from engine.core.game import Game
from engine.core.prompts import Prompt, Unfinished, scripted
from engine.core.windows import Stance
from engine.games import RULESETS
from engine.opponent import easy_move

MOST_IN_MEMORY = 500
CHANNEL_BUSY = "A match is already running in this channel. Use a thread or another channel."


class StaleError(RefusedError):
    """The request was made for an earlier position."""


class Locks:
    """A lock for each key, which lasts only while someone holds or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


def secret_chance() -> Chance:
    return Chance(secrets.token_bytes(KEY_BYTES))


def new_id() -> str:
    return secrets.token_hex(8)


def seat_in(match: Match, user_id: int) -> int:
    seat = match.seat_of(user_id)
    if seat is None:
        raise RefusedError("You are watching this match. Start your own with /match challenge.")
    return seat


def require_turn(match: Match, seat: int, revision: int) -> None:
    """Raise unless this seat may answer the prompt that it saw at `revision`."""
    if match.game.outcome:
        raise StaleError("This match is over.")
    if revision != match.revision:
        raise StaleError("The game has moved on since then, so that did nothing.")
    if seat not in match.game.awaited:
        raise StaleError("It is not your move.")


class MatchManager:
    def __init__(self, store: MatchStore, clock: Callable[[], datetime]) -> None:
        self.store = store
        self.clock = clock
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
        options: Mapping[str, str],
        *also: Statement,
    ) -> Match:
        """Deal a new match. `also` is committed with it, or not at all."""
        decks, stances = [seat.deck for seat in seats], [seat.stance for seat in seats]
        dealt = RULESETS[game].game.start(
            pool, decks, self.new_chance(), options=options, stances=stances
        )
        deal = Move(None, dealt.events)
        match = Match(new_id(), guild_id, channel_id, tuple(seats), dealt, 1, (deal,))
        try:
            await self.store.create(match, round(self.clock().timestamp() * 1000), *also)
        except ConflictError:
            raise RefusedError(CHANNEL_BUSY) from None
        return self._keep(match)

    async def get(self, guild_id: int, match_id: str) -> Match:
        match = self._matches.get(match_id)
        if match and match.guild_id == guild_id:
            return match
        async with self._locks[match_id]:
            return await self._current(guild_id, match_id)

    async def in_channel(self, guild_id: int, channel_id: int) -> Match | None:
        """The channel's running match, or else its last."""
        match_id = await self.store.latest_in(guild_id, channel_id)
        return await self.get(guild_id, match_id) if match_id else None

    async def play(
        self, match: Match, seat: int, revision: int, picks: Sequence[int]
    ) -> Match | Prompt:
        """The match after the move is on disk, or the next question if the picks are too few."""
        async with self._locks[match.id]:
            match = await self._current(match.guild_id, match.id)
            require_turn(match, seat, revision)
            game = match.game.copy()
            try:
                events = game.play(seat, scripted(picks))
            except Unfinished as unfinished:
                return unfinished.prompt
            return await self._commit(match, game, seat, events, " ".join(map(str, picks)))

    async def concede(self, match: Match, seat: int) -> Match:
        async with self._locks[match.id]:
            match = await self._current(match.guild_id, match.id)
            game = match.game.copy()
            return await self._commit(match, game, seat, game.concede(seat), "concede")

    async def set_stance(self, match: Match, seat: int, stance: Stance) -> Match:
        """The revision stays, so that the rival's buttons neither go stale nor give it away."""
        async with self._locks[match.id]:
            match = await self._current(match.guild_id, match.id)
            seats, game = list(match.seats), match.game.copy()
            seats[seat] = msgspec.structs.replace(seats[seat], stance=stance)
            game.stances[seat] = stance
            changed = replace(match, seats=tuple(seats), game=game)
            await self.store.set_stance(changed, seat)
            return self._keep(changed)

    async def move_computer(self, match: Match) -> Match | None:
        """Make the computer's next move. None if it has none, or if someone else got in first."""
        match = await self.get(match.guild_id, match.id)
        seat = next((at for at in match.game.awaited if match.seats[at].user_id is None), None)
        if seat is None:
            return None
        people = [at for at, each in enumerate(match.seats) if each.user_id]
        if people and set(people) <= set(match.game.state.out):
            # Nobody wants to watch computers finish, so the person's partner gives up.
            return await self.concede(match, (people[0] + 2) % len(match.seats))
        picks = await asyncio.to_thread(easy_move, match.game.copy(), seat, self.new_chance())
        try:
            moved = await self.play(match, seat, match.revision, picks)
        except StaleError:
            return None
        assert isinstance(moved, Match)
        return moved

    async def _current(self, guild_id: int, match_id: str) -> Match:
        match = self._matches.get(match_id) or await self.store.load(guild_id, match_id)
        if match is None or match.guild_id != guild_id:
            raise RefusedError("That match is not on this server any more.")
        return self._keep(match)

    async def _commit(
        self, before: Match, game: Game, seat: int, events: Sequence[Event], choice: str
    ) -> Match:
        recent = (*before.recent, Move(seat, events))[-RECENT_MOVES:]
        match = replace(before, game=game, revision=before.revision + 1, recent=recent)
        try:
            await self.store.add_move(match, choice)
        except BaseException:
            # If the wait was cancelled the move may yet be stored: trust only the disk.
            self._matches.pop(match.id, None)
            raise
        return self._keep(match)

    def _keep(self, match: Match) -> Match:
        self._matches[match.id] = match
        self._matches.move_to_end(match.id)
        while len(self._matches) > MOST_IN_MEMORY:
            self._matches.popitem(last=False)
        return match
