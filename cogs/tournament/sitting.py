"""What a judge's commands and buttons share: finding the table, who may rule, and the log."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from cogs.kit.layout import Layout
from cogs.kit.text import clip
from cogs.match.manager import Act
from cogs.tournament import words
from cogs.tournament.base import EventCommands
from cogs.tournament.desk import Folder
from data.store.matches import Match
from engine.core.errors import RefusedError
from engine.tournament.entry import put_out
from engine.tournament.event import Entry, Event, News, Note, Stage, Status
from engine.tournament.tables import Table


def entry_of(event: Event, player: discord.abc.User) -> Entry:
    if entry := event.entry_of(player.id):
        return entry
    raise RefusedError(f"{player.display_name} is not in {event.plan.name}.")


class Sitting:
    """One act of a judge, on a copy of the event."""

    def __init__(self, cog: EventCommands, interaction: discord.Interaction, event: Event) -> None:
        self.event = event
        self.judge = interaction.user
        self.ruled: Match | None = None
        self.answer = ""
        self._cog = cog
        self._channel_id = interaction.channel_id

    def table(self, player: discord.abc.User | None, round: int | None = None) -> Table:
        """The player's table, or with no player that of this thread. Nobody judges their own."""
        event = self.event
        if player:
            table = event.table_of(entry_of(event, player).number, round)
            if table is None or not table.is_match:
                raise RefusedError(f"{player.display_name} has no match in that round.")
        else:
            here = (each for each in event.round_tables() if each.thread_id == self._channel_id)
            if (table := next(here, None)) is None:
                raise RefusedError("Use this in a table's thread, or name one of its players.")
        self.require_impartial(table)
        return table

    def require_impartial(self, table: Table | None) -> None:
        own = self.event.entry_of(self.judge.id)
        if own and table and own.number in table.sides:
            raise RefusedError("You are playing at that table. Ask another judge.")

    async def running_match(self, table: Table) -> Match:
        if self.event.plan.paper:
            raise RefusedError("This event is played on paper, so that is done at the table.")
        match = await self._cog.director.floor.match(self.event, table)
        if not table.is_open or match is None or match.result:
            raise RefusedError("No match is running at that table. /judge result sets a score.")
        return match

    async def rule(self, table: Table, act: Act) -> Match:
        manager = self._cog.services.referee.manager
        self.ruled = await manager.change(await self.running_match(table), "ruling", act)
        return self.ruled

    def put_out(self, player: discord.abc.User, status: Status, reason: str) -> None:
        entry = entry_of(self.event, player)
        self.require_impartial(self.event.table_of(entry.number))
        put_out(self.event, entry, status)
        self.note(f"{status} {{}}", entry=entry.number, reason=reason)

    def note(
        self, act: str, table: Table | None = None, entry: int | None = None, reason: str = ""
    ) -> None:
        """Log the act, and say it in public unless the match's own board says it all."""
        where = f" (round {table.round}, table {table.number})" if table else ""
        note = Note(self._cog.desk.now(), self.judge.id, act + where, entry, clip(reason, 300))
        number = self.event.note(note)
        if reason or not self.ruled:
            self.event.post(News.RULING, number, table=table.id if table else None)
        self.answer = f"Logged: {words.note_line(self.event, note)}"


@asynccontextmanager
async def sitting(
    cog: EventCommands, interaction: discord.Interaction, folder: Folder, *, check: bool = True
) -> AsyncIterator[Sitting]:
    """On leaving, the act is saved and shown, and the judge answered."""
    if check:
        await cog.desk.require_judge(interaction, folder.event)
    async with folder.edit() as event:
        if event.stage is Stage.CANCELLED:
            event.require_not_over()
        held = Sitting(cog, interaction, event)
        yield held
    if held.ruled:
        await cog.services.referee.publish(held.ruled, repost=True, everyone=True)
    await cog.done(interaction, folder, Layout(held.answer))
