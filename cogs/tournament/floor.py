"""The tables of a refereed round: opening each, watching for its players, and closing it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from msgspec.structs import replace

from cogs.kit.failures import CHANNEL_GONE
from cogs.match import board
from cogs.match.manager import Act, new_id
from cogs.match.starting import time_control
from cogs.tournament import notices
from cogs.tournament.crier import Crier
from cogs.tournament.desk import Desk, Folder
from data.store.matches import Match, Seat
from engine.core.errors import IllegalMoveError
from engine.match import rulings
from engine.match.clock import MINUTE, SECOND, Hold
from engine.match.series import Series
from engine.match.terms import Terms
from engine.tournament import scoring
from engine.tournament.event import Event
from engine.tournament.plan import LATENESS
from engine.tournament.tables import Score, Table

_BY = "The tournament"


class BoardError(Exception):
    """A table's board could not be posted."""


class Floor:
    def __init__(self, desk: Desk, crier: Crier) -> None:
        self._desk = desk
        self._crier = crier
        self._referee = desk.services.referee
        self._manager = desk.services.referee.manager

    async def match(self, event: Event, table: Table) -> Match | None:
        """None until it has been dealt."""
        if table.match_id and await self._desk.store.is_dealt(event, table.match_id):
            return await self._manager.get(event.guild_id, table.match_id)
        return None

    async def open(self, folder: Folder, table_id: int) -> None:
        """Each step is noted when done, and does no harm if a restart has it done twice."""
        try:
            await self._open(folder, table_id)
        except discord.HTTPException as error:
            if error.code != CHANNEL_GONE or not folder.event.tables[table_id].thread_id:
                raise
            async with folder.edit() as event:
                event.lose_place(event.tables[table_id].thread_id)
            raise BoardError from error

    async def _open(self, folder: Folder, table_id: int) -> None:
        """One step, since the table may be decided or void by the time of the next."""
        event, table = folder.event, folder.event.tables[table_id]
        if not table.is_open:
            return
        if table.thread_id is None:
            if match := await self.match(event, table):  # its clocks wait for the new thread
                await self._referee.lose_channel(match)
            thread_id = await self._crier.open_thread(event, table)
            async with folder.edit() as event:
                event.change_table(table_id, thread_id=thread_id)
        elif table.match_id is None:
            once = f"{event.id} {table.id} {table.thread_id} {table.level_at}"
            await self._crier.say(table.thread_id, notices.greeting(event, table), once)
            async with folder.edit() as event:
                event.change_table(table_id, match_id=new_id())
        else:
            await self._show_board(folder, table, table.thread_id)

    async def _show_board(self, folder: Folder, table: Table, thread_id: int) -> None:
        match = await self.match(folder.event, table) or await self._deal(folder.event, table)
        lost = self._manager.uptime.elapsed(match.guild_id, match.changed) // MINUTE
        with suppress(IllegalMoveError):  # it has ended meanwhile
            if match.channel_id != thread_id:
                moving = partial(rulings.change_channel, by=_BY)
                match = await self._manager.relocate(match, thread_id, moving)
            elif match.series.record.clock.hold is Hold.NO_CHANNEL:
                match = await self._manager.change(match, "ruling", _release)
            elif lost and not match.present:  # the clocks ran while nobody could see the board
                giving_back = partial(rulings.extend, by=_BY, minutes=lost)
                match = await self._manager.change(match, "ruling", giving_back)
        unpinged = await self._unpinged(match)
        trouble = await self._referee.publish(match)
        if unpinged and not trouble:
            once = f"{match.id} {thread_id} {match.revision}"
            await self._crier.say(thread_id, notices.summons(unpinged), once)
        async with folder.edit() as event:
            if trouble is board.Unshown.NO_CHANNEL:
                event.lose_place(thread_id)
            elif not trouble:
                now = self._desk.now()
                event.change_table(table.id, opened=now, show_by=now + event.plan.lateness)
        if trouble:
            raise BoardError

    async def _unpinged(self, match: Match) -> list[int]:
        """Those whom the next board will not call, and who would then lose as no-shows."""
        seats = match.series.people
        # Only a first board pings everyone, and none pings those who have turned pings off.
        due = seats if match.revision == 1 else self._referee.presence.to_ping(match)
        player, users = self._desk.services.settings.player, [s.user_id or 0 for s in match.seats]
        return [users[s] for s in seats if s not in due or not (await player(users[s])).pings]

    async def _deal(self, event: Event, table: Table) -> Match:
        plan, settings = event.plan, self._desk.services.settings
        teams = (event.entries[entry].players for entry in table.entries)
        seats = [
            Seat(each.user_id, each.name, each.deck, (await settings.player(each.user_id)).stance)
            for players in zip(*teams, strict=True)
            for each in players
            if each.deck
        ]
        server, limit = await settings.server(event.guild_id), plan.round_time // SECOND
        time = replace(time_control(server, "slow" if plan.is_slow else "live"), limit=limit)
        if time.bank:  # enough that time can be called, but not that one player can use it all
            time = replace(time, bank=limit * 2 // 3)
        format = await self._desk.store.format(event)
        best_of = 1 if table.level_at else plan.best_of
        terms = Terms(format.options, best_of, time, format=format.name, event=event.id)
        return await self._manager.start(
            *(event.guild_id, table.thread_id or 0, plan.game, format.pool, seats, terms),
            match_id=table.match_id,
            open_hands=plan.replay_hands,
        )

    def show_by(self, event: Event, table: Table) -> int | None:
        """Put off by any time for which the bot was down."""
        if not (table.is_open and table.show_by and table.opened):
            return None
        elapsed = self._manager.uptime.elapsed(event.guild_id, table.opened)
        return self._desk.now() + table.show_by - table.opened - elapsed

    async def call_roll(self, folder: Folder, table_id: int) -> None:
        """Comes round again while the match lasts, since one that loses its board says nothing."""
        event, table = folder.event, folder.event.tables[table_id]
        match = await self.match(event, table)
        hold = match.series.record.clock.hold if match else None
        if match and not hold and (absent := _absent(match)):
            back = ". To play on, use /tournament join" * (event.round < event.rounds)
            await self._forfeit(match, absent, f"did not come to the table{back}")
        async with folder.edit() as event:
            if hold is Hold.NO_CHANNEL:
                event.lose_place(table.thread_id)
            else:
                wait = LATENESS if hold else event.plan.lateness
                event.change_table(table_id, show_by=self._desk.now() + wait)

    async def walk_over(self, folder: Folder, table_id: int) -> None:
        """End the match of someone who has dropped or been disqualified."""
        event, table = folder.event, folder.event.tables[table_id]
        if not (match := await self.match(event, table)):
            async with folder.edit() as event:
                scoring.deal_again(event, table)
        elif match.result:
            await self.take_result(folder, table_id)
        elif gone := scoring.gone_sides(event, table):
            await self._forfeit(match, gone, "left the tournament")

    async def _forfeit(self, match: Match, sides: Sequence[int], deed: str) -> None:
        reason = f"{'both sides' if sides[1:] else 'the other side'} {deed}"
        await self._end(match, partial(rulings.forfeit, sides=sides, reason=reason))

    async def _end(self, match: Match, act: Act) -> None:
        with suppress(IllegalMoveError):  # it has ended meanwhile, and that result stands
            await self._referee.rule(match, act)

    async def take_result(self, folder: Folder, table_id: int) -> None:
        async with folder.edit() as event:
            table = event.tables[table_id]
            if not (table.is_open and (match := await self.match(event, table)) and match.result):
                return
            losers, gone = set(match.result.forfeited), set(scoring.gone_sides(event, table))
            if match.result.void or not (table.opened or match.present or gone):
                scoring.deal_again(event, table)
            elif losers and losers <= gone:
                scoring.record(event, table, score_of(match, "walkover"))
            elif losers & (absent := set(_absent(match))):
                scoring.no_show(event, table, absent)
            else:
                scoring.record(event, table, score_of(match, "forfeit"))

    async def close(self, folder: Folder, table_id: int) -> None:
        event, table = folder.event, folder.event.tables[table_id]
        if (match := await self.match(event, table)) and match.result:
            await self._referee.boards.show(match)  # or its last board would reopen the thread
        elif match:
            await self._end(match, partial(_overrule, table=table))
        if table.thread_id:
            await self._crier.archive(table.thread_id)
        async with folder.edit() as event:
            event.change_table(table_id, closed=True)


def _release(series: Series) -> None:
    """Unlogged, since the referee holds the match again each time that its board is refused."""
    series.require_running()
    if series.record.clock.hold is Hold.NO_CHANNEL:
        series.record.clock.stop(None)


def _overrule(series: Series, table: Table) -> None:
    """End a match whose table has been given a score, or is void."""
    if table.void or table.score is None or table.score.both_lose:
        rulings.call_off(series, _BY)
    else:
        series.require_running()
        winner = None if table.winner is None else table.sides.index(table.winner)
        series.end(winner, "a judge set the score")


def score_of(match: Match, if_forfeited: str) -> Score:
    assert match.result
    score, losers = Score(match.result.wins, match.result.draws), match.result.forfeited
    if losers:
        return score.forfeited(losers, match.series.terms.best_of // 2 + 1, if_forfeited)
    return score


def _absent(match: Match) -> list[int]:
    return sorted({seat % 2 for seat in range(len(match.seats)) if seat not in match.present})
