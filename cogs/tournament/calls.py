"""Calling a judge to a table, which stops its clocks until the matter is settled."""

from functools import partial

import discord

from cogs.kit.controls import UNKNOWN, whole_number
from cogs.kit.replies import defer
from cogs.tournament.base import EventCommands
from cogs.tournament.desk import Folder
from cogs.tournament.sitting import Sitting, sitting
from engine.core.errors import RefusedError
from engine.match import rulings
from engine.match.clock import Hold
from engine.tournament.event import News, Note
from engine.tournament.tables import Table


class Calls(EventCommands):
    async def board_call_tap(self, tap: discord.Interaction, match_id: str) -> None:
        await defer(tap)
        match = await self.services.referee.match_of(tap, match_id)
        folder = await self.desk.open(tap.guild_id, match.series.terms.event)
        tables = (each for each in folder.event.tables.values() if each.match_id == match_id)
        if (table := next(tables, None)) is None:
            raise RefusedError("That match is over.")
        if (seat := match.seat_of(tap.user.id)) is not None:  # whoever calls is no no-show
            await self.services.referee.manager.sit(match, seat)
        await self._call(tap, folder, table.id)

    async def call_tap(self, tap: discord.Interaction, event_id: str, table: str) -> None:
        folder = await self.tapped(tap, event_id)
        await self._call(tap, folder, _known(folder, table).id)

    async def _call(self, tap: discord.Interaction, folder: Folder, table_id: int) -> None:
        self.services.pace.take(tap.user.id)
        async with sitting(self, tap, folder, check=False) as held:
            event, table = held.event, held.event.tables[table_id]
            entry = event.entry_of(tap.user.id)
            if entry is None or entry.number not in table.sides:
                raise RefusedError("Only the players at this table can call a judge to it.")
            if not table.is_open:
                raise RefusedError("That match is over. Ask a judge to correct its result.")
            if table.caller:
                raise RefusedError("A judge has been called to this table already.")
            if not event.plan.paper:
                by = tap.user.display_name
                await held.rule(table, partial(rulings.pause, by=by, wording="calls a judge"))
            event.change_table(table.id, caller=entry.number)
            act = f"called a judge (round {table.round}, table {table.number})"
            event.note(Note(self.desk.now(), tap.user.id, act))
            event.post(News.CALL, table=table.id)
            held.answer = "I am calling a judge."

    async def play_on_tap(self, tap: discord.Interaction, event_id: str, table_id: str) -> None:
        """For a judge, or for the side that called, which may take its call back."""
        folder = await self.tapped(tap, event_id)
        table, entry = _known(folder, table_id), folder.event.entry_of(tap.user.id)
        is_caller = entry is not None and entry.number == table.caller
        async with sitting(self, tap, folder, check=not is_caller) as held:
            if not (table := held.event.tables[table.id]).caller:
                raise RefusedError("Nobody is waiting for a judge at that table.")
            if not is_caller:
                held.require_impartial(table)
            await play_on(held, table)


async def play_on(held: Sitting, table: Table) -> None:
    if not held.event.plan.paper:
        match = await held.running_match(table)
        if match.series.record.clock.hold is Hold.JUDGE or not table.caller:
            await held.rule(table, partial(rulings.resume, by=held.judge.display_name))
    held.event.change_table(table.id, caller=None)
    held.note("let play go on", table)


def _known(folder: Folder, table_id: str) -> Table:
    if table := folder.event.tables.get(whole_number(table_id)):
        return table
    raise RefusedError(UNKNOWN)
