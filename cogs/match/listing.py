"""A player's matches, a line each."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import discord
from discord import ui

from cogs.kit.controls import menu
from cogs.kit.layout import Layout
from cogs.kit.text import clip, escape, timestamp
from cogs.match.manager import MatchManager
from cogs.match.status import sides
from data.store.matches import Match
from engine.match import offers
from engine.match.clock import SECOND, Due, Hold

MOST_LISTED = 20
_MOST_FINISHED = 25


async def matches_of(
    manager: MatchManager, guild_id: int, user_id: int, *, running: bool
) -> list[Match]:
    most = MOST_LISTED if running else _MOST_FINISHED
    ids = await manager.store.played_by(guild_id, user_id, most, running=running)
    return [await manager.get(guild_id, each) for each in ids]


def title(match: Match, user_id: int) -> str:
    rivals = sides(match.names)[1 - (match.seat_of(user_id) or 0) % 2]
    return f"{match.game.title} v {clip(rivals, 40)}"


def can_see(interaction: discord.Interaction, match: Match) -> bool:
    """Whether the user played in it, or may look into the channel where it was played."""
    guild = interaction.guild
    channel = guild.get_channel_or_thread(match.channel_id) if guild else None
    return match.seat_of(interaction.user.id) is not None or can_look_into(interaction, channel)


def can_look_into(interaction: discord.Interaction, channel: object) -> bool:
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    user = interaction.user
    if isinstance(channel, discord.abc.GuildChannel) and isinstance(user, discord.Member):
        return channel.permissions_for(user).view_channel
    return False


def _line(manager: MatchManager, match: Match, user_id: int) -> str:
    hold = match.series.record.clock.hold
    if hold is Hold.NO_CHANNEL:
        return (
            f"- {escape(title(match, user_id))}: its channel is gone or shut. Use `/match resume`."
        )
    seat = match.seat_of(user_id)
    mine = seat in match.series.awaited and not hold
    state = "**your move**" if mine else "paused" if hold else "waiting"
    state += ", **for your answer**" * (not mine and seat in offers.wanted(match.series))
    deadlines = [each.after for each in manager.alarms(match) if each.due is not Due.REMINDER]
    if mine and deadlines:
        state += f", due {timestamp(manager.uptime.now() + deadlines[0])}"
    return f"- <#{match.channel_id}> {escape(title(match, user_id))}: {state}."


def replay_menu(matches: Sequence[Match], user_id: int) -> list[ui.Item[Any]]:
    def how_it_went(match: Match) -> str:
        result, seat = match.result, match.seat_of(user_id) or 0
        assert result
        verdicts = {seat % 2: "Won", None: "Drawn" if result.is_draw else "No winner"}
        day = datetime.fromtimestamp(match.changed / SECOND, UTC)
        return f"{verdicts.get(result.winner, 'Lost')} on {day:%d %B %Y}"

    entries = [(title(match, user_id), match.id, how_it_went(match)) for match in matches]
    return [menu("Replay a finished match", entries, "replay-of")] if entries else []


async def list_layout(manager: MatchManager, guild_id: int, user_id: int) -> Layout:
    running = await matches_of(manager, guild_id, user_id, running=True)
    finished = await matches_of(manager, guild_id, user_id, running=False)
    lines = [_line(manager, match, user_id) for match in running]
    lines += ["-# Only the most pressing are listed."] * (len(running) == MOST_LISTED)
    text = "\n".join(lines) or "None is running. Start one with `/match challenge`."
    return Layout(clip(f"### Your matches here\n{text}", 3900), replay_menu(finished, user_id))
