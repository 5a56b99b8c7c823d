"""/settings"""

from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands
from msgspec.structs import replace

from cogs.kit.authority import require_manager
from cogs.kit.layout import Layout
from cogs.kit.options import BEST_OF, CLOCKS, STANCE_CHOICES, STANCES
from cogs.kit.permissions import missing_permissions
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.text import clip
from cogs.match.starting import time_control
from cogs.match.status import describe_time
from cogs.services import Services
from data.locks import Locks
from data.store.settings import PlayerSettings, ServerSettings
from engine.core.errors import RefusedError
from engine.core.windows import Stance

T = TypeVar("T", ServerSettings, PlayerSettings)

MOST_MATCH_CHANNELS = 25
_DUTIES = {
    "card_role": "Manage sets and formats",
    "organiser_role": "Organise tournaments",
    "judge_role": "Judge tournaments",
}


def _changed(settings: T, **asked: object) -> T:
    return replace(settings, **{name: value for name, value in asked.items() if value is not None})


def _server_layout(settings: ServerSettings) -> Layout:
    channels = ", ".join(f"<#{each}>" for each in settings.match_channels) or "any channel"
    length = "one game" if settings.best_of == 1 else f"best of {settings.best_of}"
    board = "after every move" if settings.new_board_each_move else "each turn, then edited"
    lines = [
        "### This server's settings",
        f"- Matches are played in {channels}.",
        f"- Unless it says otherwise, a challenge is {settings.clock} and {length}.",
        *(
            f"- {clock.title()}: {describe_time(time_control(settings, clock))}."
            for clock in ("live", "slow")
        ),
        f"- A new board is posted {board}.",
        *(
            f"- {duty}: Manage Server" + (f", or <@&{role}>." if role else ".")
            for name, duty in _DUTIES.items()
            for role in [getattr(settings, name)]
        ),
    ]
    return Layout("\n".join(lines))


class SettingsCommands(commands.Cog):
    settings = app_commands.Group(
        name="settings", description="Yours, and this server's", guild_only=True
    )

    def __init__(self, services: Services) -> None:
        self._store = services.settings
        self._locks = Locks()

    @settings.command(description="Show or change your own settings, on every server")
    @app_commands.describe(
        stance="When new matches ask you to respond",
        pings="Whether matches ping you",
        text_board="Show the board in words on your panel",
    )
    @app_commands.choices(stance=STANCE_CHOICES)
    @explains_refusals
    async def me(
        self,
        command: discord.Interaction,
        stance: str | None = None,
        pings: bool | None = None,
        text_board: bool | None = None,
    ) -> None:
        await defer(command)
        before = await self._store.player(command.user.id)
        chosen = Stance(stance) if stance else None
        mine = _changed(before, stance=chosen, pings=pings, text_board=text_board)
        if mine != before:
            await self._store.set_player(command.user.id, mine)
        lines = [
            "### Your settings",
            f"- Stance in new matches: {STANCES[mine.stance][0]}.",
            "- You are pinged when you are awaited and away."
            if mine.pings
            else "- Matches never ping you, not even before a deadline.",
            f"- Your panel shows the board {'in words' if mine.text_board else 'as a picture'}.",
        ]
        await reply(command, Layout("\n".join(lines)))

    @settings.command(description="Show or change this server's defaults for matches")
    @app_commands.describe(
        clock="The clock of a challenge that names none",
        best_of="The length of a challenge that names none",
        live_minutes="Each player's time for a live match",
        live_window_seconds="The time to respond in a live match",
        slow_turn_hours="Each player's time for a turn of a slow match",
        slow_window_hours="The time to respond in a slow match",
        new_board_each_move="Post a new board after every move, rather than edit it",
    )
    @app_commands.choices(clock=CLOCKS)
    @app_commands.choices(best_of=BEST_OF)
    @explains_refusals
    async def server(
        self,
        command: discord.Interaction,
        clock: str | None = None,
        best_of: int | None = None,
        live_minutes: Range[int, 1, 600] | None = None,
        live_window_seconds: Range[int, 15, 600] | None = None,
        slow_turn_hours: Range[int, 1, 168] | None = None,
        slow_window_hours: Range[int, 1, 168] | None = None,
        new_board_each_move: bool | None = None,
    ) -> None:
        await defer(command)
        async with self._locks[command.guild_id]:
            changed = _changed(
                await self._store.server(command.guild_id or 0),
                clock=clock,
                best_of=best_of,
                live_minutes=live_minutes,
                live_window_seconds=live_window_seconds,
                slow_turn_hours=slow_turn_hours,
                slow_window_hours=slow_window_hours,
                new_board_each_move=new_board_each_move,
            )
            await self._save(command, changed)

    @settings.command(description="Keep matches to some channels and their threads")
    @app_commands.describe(channel="The channel", matches="Whether matches belong there")
    @explains_refusals
    async def channel(
        self,
        command: discord.Interaction,
        channel: discord.TextChannel,
        matches: bool = True,
    ) -> None:
        await defer(command)
        async with self._locks[command.guild_id]:
            settings = await self._store.server(command.guild_id or 0)
            kept = [c for c in settings.match_channels if channel.guild.get_channel(c)]
            channels = (*(c for c in kept if c != channel.id), *[channel.id] * matches)
            if len(channels) > MOST_MATCH_CHANNELS:
                raise RefusedError(f"A server has at most {MOST_MATCH_CHANNELS} match channels.")
            await self._save(command, replace(settings, match_channels=channels))

    @settings.command(description="Let a role manage cards, organise or judge")
    @app_commands.describe(duty="What it may do", role="Which role; none if left out")
    @app_commands.choices(duty=[Choice(name=duty, value=name) for name, duty in _DUTIES.items()])
    @explains_refusals
    async def role(
        self, command: discord.Interaction, duty: str, role: discord.Role | None = None
    ) -> None:
        await defer(command)
        async with self._locks[command.guild_id]:
            settings = await self._store.server(command.guild_id or 0)
            await self._save(command, replace(settings, **{duty: role.id if role else None}))

    async def _save(self, command: discord.Interaction, settings: ServerSettings) -> None:
        assert command.guild_id
        if settings != await self._store.server(command.guild_id):
            require_manager(command)
            await self._store.set_server(command.guild_id, settings)
        await reply(command, _server_layout(settings))

    @settings.command(description="Name any permission that I lack, here and in the match channels")
    @explains_refusals
    async def check(self, command: discord.Interaction) -> None:
        await defer(command)
        guild, rights = command.guild, {command.channel_id: command.app_permissions}
        for each in (await self._store.server(command.guild_id or 0)).match_channels:
            if guild and (channel := guild.get_channel(each)):
                rights.setdefault(each, channel.permissions_for(guild.me))
        lines = [
            f"- <#{channel_id}>: "
            + (f"I lack {', '.join(missing)}." if missing else "all is well.")
            for channel_id, have in rights.items()
            for missing in [missing_permissions(have)]
        ]
        await reply(command, Layout(clip("\n".join(["### My permissions", *lines]), 3900)))
