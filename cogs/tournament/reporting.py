"""Results of a paper event, which both sides must give."""

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.kit.controls import button, whole_number
from cogs.kit.layout import Layout
from cogs.kit.replies import reply
from cogs.kit.text import bold
from cogs.tournament.base import EventCommands, about_an_event
from cogs.tournament.desk import Folder
from engine.core.errors import RefusedError
from engine.tournament import scoring
from engine.tournament.entry import own_entry

_USUAL = {1: [(1, 0), (0, 1), (0, 0)], 3: [(2, 0), (2, 1), (1, 0), (1, 1), (0, 2), (1, 2), (0, 1)]}


class Reporting(EventCommands):
    @about_an_event
    @app_commands.describe(wins="Games you won", losses="Games you lost", draws="Games drawn")
    async def report(
        self,
        interaction: discord.Interaction,
        wins: Range[int, 0, 2],
        losses: Range[int, 0, 2],
        draws: Range[int, 0, 5] = 0,
        event: str | None = None,
    ) -> None:
        """Report or confirm your result in a paper tournament."""
        await self._report(interaction, await self.named(interaction, event), (wins, losses, draws))

    async def report_tap(self, tap: discord.Interaction, event_id: str) -> None:
        event = (await self.tapped(tap, event_id)).event
        entry = own_entry(event, tap.user.id).number
        table = scoring.table_to_report(event, entry)
        rival = event.entries[table.entries[1 - table.sides.index(entry)]]
        buttons = [
            button(
                f"{'I won' if wins > losses else 'I lost' if wins < losses else 'Drawn'} "
                f"{wins}–{losses}",
                *("event-score", event.id, table.id, entry, wins, losses, 0),
            )
            for wins, losses in _USUAL[event.plan.best_of]
            if wins != losses or not table.knockout
        ]
        text = f"How did it go against {bold(rival.name)}?"
        more = "-# For drawn games or another score, use `/tournament report`."
        await reply(tap, Layout(text, buttons, more))

    async def score_tap(
        self,
        tap: discord.Interaction,
        event_id: str,
        table: str,
        entry: str,
        wins: str,
        losses: str,
        draws: str,
    ) -> None:
        games = whole_number(wins), whole_number(losses), whole_number(draws)
        meant = whole_number(table), whole_number(entry)
        await self._report(tap, await self.tapped(tap, event_id), games, meant)

    async def _report(
        self,
        interaction: discord.Interaction,
        folder: Folder,
        games: tuple[int, int, int],
        meant: tuple[int, int] | None = None,
    ) -> None:
        self.services.pace.take(interaction.user.id)  # each report pings the other side
        async with folder.edit() as event:
            entry = own_entry(event, interaction.user.id).number
            if meant and meant[1] != entry:
                raise RefusedError("That is for the other side to confirm.")
            if meant and meant[0] != scoring.table_to_report(event, entry).id:
                raise RefusedError("That was for an earlier table. See /tournament status.")
            table = scoring.report(event, entry, games)
        text = "The result is in." if table.score else "Reported. The other side must confirm it."
        await self.done(interaction, folder, Layout(text))
