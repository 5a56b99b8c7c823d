"""What anyone can look up: status, standings, pairings, players, decks and the exports."""

import asyncio
import math

import discord
from discord import app_commands

from cogs.kit.controls import button, whole_number
from cogs.kit.layout import Download, Layout
from cogs.kit.replies import reply
from cogs.kit.text import clip, escape
from cogs.tournament import pictures, words
from cogs.tournament.base import EventCommands, about_an_event, paged, turning
from cogs.tournament.desk import Folder
from cogs.tournament.exports import deck_sheet, sheets
from cogs.tournament.status import status
from data.decks.lists import deck_text
from engine.core.errors import RefusedError
from engine.tournament.entry import SAW_DECKS
from engine.tournament.event import Event, Note, Stage, Status
from render.standings import ROWS_A_PAGE


class Following(EventCommands):
    @about_an_event
    async def status(self, interaction: discord.Interaction, event: str | None = None) -> None:
        """What you should do next, and your tiebreakers."""
        await self._status(interaction, await self.named(interaction, event))

    @about_an_event
    async def standings(self, interaction: discord.Interaction, event: str | None = None) -> None:
        """The standings, and the bracket if there is one."""
        await self._standings(interaction, (await self.named(interaction, event)).event, 0)

    @about_an_event
    async def pairings(
        self,
        interaction: discord.Interaction,
        round: app_commands.Range[int, 1] | None = None,
        event: str | None = None,
    ) -> None:
        """A round's tables and results."""
        found = (await self.named(interaction, event)).event
        await reply(interaction, _pairings(found, round or found.round, 0))

    @about_an_event
    async def deck(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        event: str | None = None,
    ) -> None:
        """The deck that you entered, or another player's if decks are open."""
        folder, wanted = await self.named(interaction, event), player or interaction.user
        entry = folder.event.entry_of(wanted.id)
        if entry is None or not (deck := entry.players[entry.user_ids.index(wanted.id)].deck):
            raise RefusedError(f"{wanted.display_name} has no deck in {folder.event.plan.name}.")
        if wanted.id != interaction.user.id:
            await self._unlock_decks(interaction, folder)
        listed = deck_text(deck, (await self.desk.store.format(folder.event)).pool)
        title = f"### {escape(wanted.display_name)}: {escape(deck.name)}"
        file = Download("deck.txt", listed.encode())
        await reply(interaction, Layout(title, clip(escape(listed), 3500), file))

    @about_an_event
    @app_commands.describe(decks="Add the decks. If they are hidden, this is for judges")
    async def export(
        self, interaction: discord.Interaction, decks: bool = False, event: str | None = None
    ) -> None:
        """Results, standings and decks as CSV."""
        folder = await self.named(interaction, event)
        self.services.pace.take(interaction.user.id)
        files = await asyncio.to_thread(sheets, folder.event)
        if decks:
            await self._unlock_decks(interaction, folder)
            pool = (await self.desk.store.format(folder.event)).pool
            files.append(await asyncio.to_thread(deck_sheet, folder.event, pool))
        await reply(interaction, Layout(words.heading(folder.event), *files))

    async def status_tap(self, tap: discord.Interaction, event_id: str) -> None:
        await self._status(tap, await self.tapped(tap, event_id))

    async def standings_tap(self, tap: discord.Interaction, event_id: str, page: str) -> None:
        await self._standings(tap, (await self.tapped(tap, event_id)).event, whole_number(page))

    async def pairings_tap(
        self, tap: discord.Interaction, event_id: str, round: str, page: str
    ) -> None:
        event = (await self.tapped(tap, event_id)).event
        await reply(tap, _pairings(event, whole_number(round), whole_number(page)))

    async def players_tap(self, tap: discord.Interaction, event_id: str, page: str) -> None:
        event = (await self.tapped(tap, event_id)).event
        lines = [
            f"{at}. {name}{_standing_of(event, number)}"
            for at, (number, name) in enumerate(words.shown_names(event).items(), start=1)
        ]
        text, controls = paged(lines, whole_number(page), "event-players", event.id)
        title = words.heading(event, words.entrants(event, len(lines)))
        await reply(tap, Layout(title, text, controls))

    async def _status(self, interaction: discord.Interaction, folder: Folder) -> None:
        organises = await self.desk.organises(interaction, folder.event)
        await reply(interaction, await status(folder.event, interaction.user.id, organises))

    async def _standings(self, interaction: discord.Interaction, event: Event, page: int) -> None:
        if not event.round:
            raise RefusedError(f"{event.plan.name} has had no round, so it has no standings.")
        self.services.pace.take(interaction.user.id)
        ranked = sum(e.status is not Status.DISQUALIFIED for e in event.entries.values())
        count = math.ceil(ranked / ROWS_A_PAGE) * bool(event.rounds)
        bracket = await pictures.bracket(event) if event.in_knockout and not page else None
        table = await pictures.standings(event, min(page, count - 1)) if count else None
        layout = Layout(bracket, table, turning(page, count, "event-standings", event.id))
        await reply(interaction, layout if bracket or table else _pairings(event, event.round, 0))

    async def _unlock_decks(self, interaction: discord.Interaction, folder: Folder) -> None:
        """Refuse anyone who may not read the others' decks, and log a judge who reads them."""
        event, user_id = folder.event, interaction.user.id
        if event.plan.open_decks and event.has_begun:
            return
        try:
            await self.desk.require_judge(interaction, event)
        except RefusedError:
            until = " until it begins" * event.plan.open_decks
            raise RefusedError(f"The decks of {event.plan.name} are hidden{until}.") from None
        async with folder.edit() as event:
            if event.entry_of(user_id) and not event.is_over:
                raise RefusedError(
                    "You are playing in this event, so its decks are hidden from you."
                )
            event.note(Note(self.desk.now(), user_id, SAW_DECKS))


def _standing_of(event: Event, number: int) -> str:
    entry = event.entries[number]
    if entry.status is not Status.IN:
        return f" ({entry.status})"
    if not event.is_in(number):
        return " (needs a teammate)"
    return " ✓" * (event.stage is Stage.CHECK_IN and entry.checked_in)


def _pairings(event: Event, number: int, page: int) -> Layout:
    if not 1 <= number <= event.round:
        raise RefusedError(f"Round {max(number, 1)} of {event.plan.name} has not been paired.")
    names = words.shown_names(event)
    tables = sorted(event.round_tables(number), key=lambda table: not table.is_match)
    lines = [words.table_line(table, names) for table in tables if table.entries]
    text, controls = paged(lines, page, "event-pairings", event.id, number)
    controls += [
        button(event.round_title(other), "event-pairings", event.id, other, 0)
        for other in (number - 1, number + 1)
        if 1 <= other <= event.round
    ]
    return Layout(words.heading(event, event.round_title(number)), text, controls)
