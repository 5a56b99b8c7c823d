"""The organiser's commands."""

import secrets
from typing import Literal

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from cogs.kit.controls import button
from cogs.kit.layout import Layout, choices
from cogs.kit.options import GAMES
from cogs.kit.permissions import require_permissions
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.text import bold, clip, escape
from cogs.tournament import words
from cogs.tournament.base import EventCommands, about_an_event
from cogs.tournament.desk import Folder
from cogs.tournament.times import read_start
from data.results import name_key
from engine.core.errors import RefusedError
from engine.games import RULESETS
from engine.match.clock import DAY, MINUTE
from engine.tournament import rounds
from engine.tournament.event import Event, News, Note, Stage
from engine.tournament.plan import MOST_ENTRANTS, Plan, Structure

MOST_AT_ONCE = 25
_STARTS = "When it starts by itself: 90m, 2d 4h, or 2030-03-14 18:00 +01:00"
_HANDS = "Replays of finished matches show every hand"
_WAIT = "Wait for /tournament next after each round"


class Organising(EventCommands):
    @app_commands.command()
    @app_commands.choices(
        game=GAMES,
        structure=[Choice(name=s.replace("-", " ").capitalize(), value=s.value) for s in Structure],
    )
    @app_commands.describe(
        format="Its cards, bans and table options are frozen now",
        structure="By default round robin for up to 6, or else Swiss",
        rounds="Of Swiss. By default enough to find one winner",
        top_cut="How many go on to a knockout",
        minutes="For a match (60)",
        days="For a match, in place of minutes: play when you like",
        cap="The most players or teams",
        starts=_STARTS,
        check_in="Entrants must confirm shortly before the start",
        late_entry="Allowed by default. Missed rounds are losses",
        open_decks="Anyone may read the decks once it begins",
        replay_hands=_HANDS,
        teams="Teams of two",
        paper="Played off the bot, with results reported",
        wait_for_me=_WAIT,
    )
    @explains_refusals
    async def create(
        self,
        interaction: discord.Interaction,
        name: str,
        game: str,
        format: str | None = None,
        structure: str | None = None,
        rounds: Range[int, 1, 20] | None = None,
        top_cut: Range[int, 2, 64] | None = None,
        best_of: Literal[1, 3] = 3,
        minutes: Range[int, 10, 600] | None = None,
        days: Range[int, 1, 30] | None = None,
        cap: Range[int, 2, MOST_ENTRANTS] = MOST_ENTRANTS,
        starts: str | None = None,
        check_in: bool = False,
        late_entry: bool = True,
        open_decks: bool = False,
        replay_hands: bool = False,
        teams: bool = False,
        paper: bool = False,
        wait_for_me: bool = False,
    ) -> None:
        """Post a tournament's sign-up in this channel."""
        await defer(interaction)
        await self.desk.require_organiser(interaction)
        _require_room(interaction, paper=paper)
        if teams and 4 not in RULESETS[game].game.seat_counts:
            raise RefusedError(f"{RULESETS[game].game.title} is not played in teams.")
        if minutes and days:
            raise RefusedError("Give a match minutes or days, not both.")
        if rounds and structure not in (None, Structure.SWISS):
            raise RefusedError("Only Swiss takes a number of rounds.")
        if top_cut and structure == Structure.KNOCKOUT:
            raise RefusedError("Single elimination has no top cut: it is all knockout.")
        name, now = clip(" ".join(name.split()), 80) or "Tournament", self.desk.now()
        going = [each for each in await self.desk.listed(interaction) if not each.ended]
        if any(name_key(each.name) == name_key(name) for each in going):
            raise RefusedError(f"{name} is going on already. Give this one another name.")
        if len(going) >= MOST_AT_ONCE:
            raise RefusedError(f"This server has {MOST_AT_ONCE} tournaments going. Cancel one.")
        self.services.pace.take(interaction.user.id)
        place = interaction.guild_id or 0, interaction.channel_id or 0
        frozen = await self.services.library.format(place[0], game, format)
        plan = Plan(
            name,
            game,
            frozen.name,
            team_size=2 if teams else 1,
            structure=Structure(structure) if structure else None,
            rounds=rounds,
            top_cut=top_cut or 0,
            best_of=best_of,
            round_time=days * DAY if days else (minutes or 60) * MINUTE,
            cap=cap,
            starts=read_start(starts, now) if starts else None,
            check_in=check_in,
            late_entry=late_entry,
            open_decks=open_decks,
            replay_hands=replay_hands,
            paper=paper,
            on_word=wait_for_me,
        )
        event = Event(secrets.token_hex(6), *place, plan, secrets.token_hex(8), interaction.user.id)
        await self.desk.store.create(event, frozen, now)
        then = "It starts by itself." if starts else "Use `/tournament start` once all have joined."
        folder = await self.desk.open(event.guild_id, event.id)
        await self._see_through(interaction, folder, f"Sign-up for {bold(name)} is open. {then}")

    @create.autocomplete("format")
    async def _formats(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        game = interaction.namespace.game
        if game not in RULESETS:
            return []
        names = await self.services.library.format_names(interaction.guild_id or 0, game)
        return choices((name, name) for name in names if name_key(typed) in name_key(name))

    @about_an_event
    @app_commands.describe(starts=_STARTS, wait_for_me=_WAIT, replay_hands=_HANDS)
    async def change(
        self,
        interaction: discord.Interaction,
        starts: str | None = None,
        cap: Range[int, 2, MOST_ENTRANTS] | None = None,
        wait_for_me: bool | None = None,
        replay_hands: bool | None = None,
        event: str | None = None,
    ) -> None:
        """Change a tournament's start or cap, whether rounds wait, or what replays show."""
        folder = await self._mine(interaction, event)
        start = read_start(starts, self.desk.now()) if starts else None
        asked = {"starts": start, "cap": cap, "on_word": wait_for_me, "replay_hands": replay_hands}
        if not (changes := {name: value for name, value in asked.items() if value is not None}):
            raise RefusedError("Give one of the options, to say what should change.")
        async with folder.edit() as edited:
            if starts and edited.has_begun:
                raise RefusedError(f"{edited.plan.name} has begun already.")
            if replay_hands and edited.stage is Stage.RUNNING and not edited.plan.open_decks:
                raise RefusedError("Replays would show the hidden decks. Wait until it is over.")
            edited.plan = replace(edited.plan, **changes)
            edited.waiting &= edited.plan.on_word
        await self.done(interaction, folder, Layout("Changed."))

    @about_an_event
    async def start(self, interaction: discord.Interaction, event: str | None = None) -> None:
        """Close the sign-up and pair the first round."""
        folder = await self._mine(interaction, event)
        async with folder.edit() as edited:
            if edited.plan.check_in and edited.stage is Stage.SIGN_UP:
                rounds.open_check_in(edited)
                text = "Check-in is open. Use `/tournament start` again to begin."
            else:
                entered = len(edited.entries)
                rounds.start(edited)
                await self.director.next_round(edited)
                text = f"It has begun, with {words.entrants(edited, len(edited.active()))}."
                if left_out := entered - len(edited.entries):
                    text += f" {left_out} had no teammate or had not checked in."
        await self._see_through(interaction, folder, text)

    @about_an_event
    async def next(self, interaction: discord.Interaction, event: str | None = None) -> None:
        """Pair the next round, or end the tournament after its last."""
        folder = await self._mine(interaction, event)
        async with folder.edit() as edited:
            edited.require_running()
            await self.director.next_round(edited)
        await self._see_through(interaction, folder, f"Now: {words.progress(edited)}.")

    @about_an_event
    async def resume(self, interaction: discord.Interaction, event: str | None = None) -> None:
        """Try again after a fault. If the tournament's channel is gone, move it to this one."""
        folder = await self._mine(interaction, event)
        if not self.services.client.get_channel(folder.event.channel_id):
            _require_room(interaction, paper=folder.event.plan.paper)
            async with folder.edit() as edited:
                edited.lose_place(edited.channel_id)
                edited.channel_id = interaction.channel_id or 0
        await self._see_through(interaction, folder, f"It goes on in <#{folder.event.channel_id}>.")

    @about_an_event
    async def cancel(self, interaction: discord.Interaction, event: str | None = None) -> None:
        """Call a tournament off, and end its matches."""
        found = (await self._mine(interaction, event)).event
        found.require_not_over()
        sure = button("Cancel the tournament", "event-cancel", found.id, style=ButtonStyle.danger)
        await reply(interaction, Layout(f"Call off {bold(found.plan.name)} for good?", [sure]))

    async def cancel_tap(self, tap: discord.Interaction, event_id: str) -> None:
        folder = await self.tapped(tap, event_id)
        await self.desk.require_organiser(tap, folder.event)
        async with folder.edit() as event:
            rounds.cancel(event)
            event.post(News.RULING, event.note(Note(self.desk.now(), tap.user.id, "called it off")))
        await self.done(tap, folder, Layout(f"{bold(event.plan.name)} is cancelled."))

    async def _mine(self, interaction: discord.Interaction, typed: str | None) -> Folder:
        folder = await self.named(interaction, typed)
        await self.desk.require_organiser(interaction, folder.event)
        return folder

    async def _see_through(
        self, interaction: discord.Interaction, folder: Folder, text: str
    ) -> None:
        """Answer at once, and again if Discord then refuses something."""
        await reply(interaction, Layout(text))
        await self.director.update(folder)
        if trouble := folder.event.trouble:
            await reply(interaction, Layout(text, f"⚠️ {escape(trouble)}"))


def _require_room(interaction: discord.Interaction, *, paper: bool) -> None:
    if not isinstance(interaction.channel, discord.TextChannel):
        raise RefusedError("A tournament needs an ordinary text channel of its own to post in.")
    require_permissions(interaction, new_thread=not paper)
