"""Joining with a deck, teammates, checking in and dropping."""

import discord
from discord import ButtonStyle, app_commands

from cogs.kit.controls import button, menu, whole_number
from cogs.kit.failures import UNREACHABLE
from cogs.kit.layout import MOST_CHOICES, Layout, choices
from cogs.kit.replies import aside, reply
from cogs.kit.text import bold, clip, escape
from cogs.tournament.base import EventCommands, about_an_event
from cogs.tournament.desk import Folder
from cogs.tournament.notices import Notice
from cogs.tournament.status import status
from data.results import name_key
from engine.core.decks import Deck
from engine.core.errors import RefusedError
from engine.games import RULESETS
from engine.tournament import entry as entries
from engine.tournament.event import Event, Player
from render.canvas import drawable

_OWN = 0  # in place of an invitation: the player's own entry


class Entering(EventCommands):
    @about_an_event
    @app_commands.describe(deck="One of your decks, or a starter")
    async def join(
        self, interaction: discord.Interaction, deck: str | None = None, event: str | None = None
    ) -> None:
        """Enter a tournament, or change your deck before it begins."""
        folder = await self.named(interaction, event)
        if deck:
            await self._enter(interaction, folder, _OWN, deck)
        else:
            await self._offer_decks(interaction, folder, _OWN)

    @join.autocomplete("deck")
    async def _decks(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            folder = await self.desk.find(interaction, interaction.namespace.event)
        except RefusedError:
            return []
        return choices(
            (deck.name + " (not legal here)" * bool(problems), deck.name)
            for deck, problems in await self._checked(folder.event, interaction.user.id)
            if name_key(typed) in name_key(deck.name)
        )

    @about_an_event
    async def teammate(
        self, interaction: discord.Interaction, player: discord.User, event: str | None = None
    ) -> None:
        """Invite someone to be your teammate, or to replace the one you have."""
        folder = await self.named(interaction, event)
        if player.bot:
            raise RefusedError("A bot cannot be your teammate.")
        self.services.pace.take(interaction.user.id)
        async with folder.edit() as edited:
            team = entries.invite(edited, interaction.user.id, player.id)
        others = [each.name for each in team.players if each.user_id != interaction.user.id]
        text = (
            f"{player.mention}: {bold(interaction.user.display_name)} invites you to their team in "
            f"{bold(edited.plan.name)}{''.join(f', in place of {bold(each)}' for each in others)}."
        )
        arguments = edited.id, team.invitation, player.id
        accept = button("Accept", "event-accept", *arguments, style=ButtonStyle.success)
        notice = Notice(Layout(text, [accept]), [player.id])
        try:
            await self.director.crier.say(edited.channel_id, notice, str(arguments))
        except UNREACHABLE as error:
            raise RefusedError("Discord did not take the invitation. Try again.") from error
        await self.done(interaction, folder, Layout(f"Invited, in <#{edited.channel_id}>."))

    @about_an_event
    async def drop(self, interaction: discord.Interaction, event: str | None = None) -> None:
        """Leave a tournament."""
        await self._ask_to_drop(interaction, await self.named(interaction, event))

    async def join_tap(self, tap: discord.Interaction, event_id: str) -> None:
        await self._offer_decks(tap, await self.tapped(tap, event_id), _OWN)

    async def accept_tap(
        self, tap: discord.Interaction, event_id: str, invitation: str, guest_id: str
    ) -> None:
        folder = await self.tapped(tap, event_id)
        if guest_id != str(tap.user.id):
            raise RefusedError("That invitation is for someone else.")
        await self._offer_decks(tap, folder, whole_number(invitation))

    async def deck_tap(
        self, tap: discord.Interaction, event_id: str, invitation: str, deck: str
    ) -> None:
        await self._enter(tap, await self.tapped(tap, event_id), whole_number(invitation), deck)

    async def check_in_tap(self, tap: discord.Interaction, event_id: str) -> None:
        folder = await self.tapped(tap, event_id)
        async with folder.edit() as event:
            entries.check_in(event, tap.user.id)
        await self.done(tap, folder, Layout("You are checked in. I will ping you for round 1."))

    async def drop_tap(self, tap: discord.Interaction, event_id: str, sure: str = "") -> None:
        folder = await self.tapped(tap, event_id)
        await (self._drop if sure else self._ask_to_drop)(tap, folder)

    async def _ask_to_drop(self, interaction: discord.Interaction, folder: Folder) -> None:
        event = folder.event
        event.require_not_over()
        entry = entries.own_entry(event, interaction.user.id)
        if not event.has_begun:
            await self._drop(interaction, folder)
            return
        table = event.table_of(entry.number)
        text = f"Drop {bold(entry.name)} from {bold(event.plan.name)}? Your results stand."
        if table and table.is_open and not table.report:
            text += " **You lose the match that you are in.**"
        elif table and table.is_open and table.report:
            side = table.sides.index(entry.number)
            unconfirmed = f" **You accept the score {table.report.text(side)}.**"
            text += unconfirmed * (side != table.reporter)
        sure = button("Drop", "event-drop", event.id, "sure", style=ButtonStyle.danger)
        await reply(interaction, Layout(text, [sure]))

    async def _drop(self, interaction: discord.Interaction, folder: Folder) -> None:
        async with folder.edit() as event:
            entries.drop(event, interaction.user.id)
        await self.done(interaction, folder, Layout(f"You have left {bold(event.plan.name)}."))

    async def _checked(self, event: Event, user_id: int) -> list[tuple[Deck, list[str]]]:
        format = await self.desk.store.format(event)
        return await self.services.decks.checked(event.guild_id, user_id, format)

    async def _offer_decks(
        self, interaction: discord.Interaction, folder: Folder, invitation: int
    ) -> None:
        event, user_id = folder.event, interaction.user.id
        if not invitation:
            entries.require_may_join(event, user_id)
        if entries.keeps_deck(event, user_id, invitation):
            await self._enter(interaction, folder, invitation, None)
            return
        decks = await self._checked(event, user_id)
        legal = [(deck.name, deck.name, deck.plan) for deck, problems in decks if not problems]
        lines = [f"Pick your deck for {bold(event.plan.name)}. It is locked when the event begins."]
        if not legal:
            lines = [f"You have no deck that is legal in {bold(event.plan.format)}."]
        elif len(legal) > MOST_CHOICES:
            lines.append("For a deck that is not listed, use `/tournament join`.")
        lines += [
            f"-# {escape(deck.name)} is not legal: {escape(clip(problems[0], 150))}"
            for deck, problems in [each for each in decks if each[1]][:5]
        ]
        lines.append("-# `/deck import` adds a deck of your own.")
        arguments = "event-deck", event.id, invitation
        picker = [menu("Your deck", legal, *arguments)] if legal else None
        none = [button("Enter with no deck list", *arguments, "")] * event.plan.paper
        await reply(interaction, Layout("\n".join(lines), picker, none))

    async def _enter(
        self, interaction: discord.Interaction, folder: Folder, invitation: int, typed: str | None
    ) -> None:
        user, deck = interaction.user, None
        if typed:
            format = await self.desk.store.format(folder.event)
            deck = await self.services.decks.find(folder.event.guild_id, user.id, format, typed)
        name = user.display_name
        if not drawable(name, ""):  # or nobody could find them in the standings' picture
            name += f" ({user.name})"
        player = Player(user.id, name, deck)
        async with folder.edit() as event:
            if not (deck or event.plan.paper or entries.keeps_deck(event, user.id, invitation)):
                raise RefusedError("Pick a deck to enter with: use /tournament join.")
            if invitation:
                entry = entries.accept(event, invitation, player)
            else:
                entry = entries.join(event, player)
            decks = [each.deck for each in entry.players if each.deck]
            if clash := RULESETS[event.plan.game].team_problem(decks):
                raise RefusedError(f"{clash} Pick another deck.")
        await self.done(interaction, folder, await status(event, user.id))
        if deck and deck not in decks:
            await aside(interaction, "Decks are locked, so you play on with the one first entered.")
