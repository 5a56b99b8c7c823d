"""A player's matches, a line each."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from cogs.kit.controls import menu
from cogs.kit.layout import Layout
from cogs.kit.text import clip, escape, timestamp
from cogs.match.manager import MatchManager
from cogs.match.status import sides
from data.store.matches import Match
from engine.match.clock import Due, Hold

MOST_LISTED = 20
_MOST_FINISHED = 25


async def matches_of(
    manager: MatchManager, guild_id: int, user_id: int, *, running: bool
) -> list[Match]:
    most = MOST_LISTED if running else _MOST_FINISHED
    ids = await manager.store.played_by(guild_id, user_id, most, running=running)
    return [await manager.get(guild_id, each) for each in ids]


def title(match: Match, user_id: int) -> str:
    rivals = sides(match)[1 - (match.seat_of(user_id) or 0) % 2]
    return f"{match.game.title} v {clip(rivals, 40)}"


def can_see(interaction: discord.Interaction, match: Match) -> bool:
    """Whether the user played in it, or may look into the channel where it was played."""
    guild, user = interaction.guild, interaction.user
    if match.seat_of(user.id) is not None:
        return True
    channel = guild.get_channel_or_thread(match.channel_id) if guild else None
    if not channel or not isinstance(user, discord.Member):
        return False
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return channel.permissions_for(user).view_channel and not is_private


def _line(manager: MatchManager, match: Match, user_id: int) -> str:
    hold = match.series.record.clock.hold
    if hold is Hold.NO_CHANNEL:
        return f"- {escape(title(match, user_id))}: its channel is gone. Use `/match resume`."
    mine = match.seat_of(user_id) in match.series.awaited
    state = "paused" if hold else "**your move**" if mine else "waiting"
    deadlines = [each.after for each in manager.alarms(match) if each.due is not Due.REMINDER]
    if mine and deadlines and not hold:
        state += f", due {timestamp(manager.uptime.now() + deadlines[0])}"
    return f"- <#{match.channel_id}> {escape(title(match, user_id))}: {state}."


def replay_menu(matches: Sequence[Match], user_id: int) -> list[ui.Item[Any]]:
    def how_it_went(match: Match) -> str:
        result, seat = match.result, match.seat_of(user_id) or 0
        assert result
        if result.winner is None:
            return "Drawn" if result.is_draw else "No winner"
        return "Won" if result.winner == seat % 2 else "Lost"

    entries = [(title(match, user_id), match.id, how_it_went(match)) for match in matches]
    return [menu("Replay a finished match", entries, "replay-of")] if entries else []


async def list_layout(manager: MatchManager, guild_id: int, user_id: int) -> Layout:
    running = await matches_of(manager, guild_id, user_id, running=True)
    finished = await matches_of(manager, guild_id, user_id, running=False)
    lines = [_line(manager, match, user_id) for match in running]
    text = "\n".join(lines) or "None is running. Start one with `/match challenge`."
    return Layout(clip(f"### Your matches here\n{text}", 3900), replay_menu(finished, user_id))
