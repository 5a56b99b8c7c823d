"""The cogs that run tournaments."""

import logging

import discord
from discord import app_commands
from discord.ext import commands, tasks

from cogs.services import Services
from cogs.tournament.desk import Desk
from cogs.tournament.director import Director
from cogs.tournament.entering import Entering
from cogs.tournament.following import Following
from cogs.tournament.judging import JudgeCommands
from cogs.tournament.organising import Organising
from cogs.tournament.reporting import Reporting
from data.store.matches import Match

log = logging.getLogger(__name__)

TICK_SECONDS = 10


@app_commands.guild_only()
class TournamentCommands(
    Organising, Entering, Following, Reporting, commands.GroupCog, group_name="tournament"
):
    """Run a tournament, or play in one."""

    async def cog_load(self) -> None:
        self.services.referee.on_end.append(self._match_ended)
        self._tick.start()

    async def cog_unload(self) -> None:
        self._tick.cancel()
        await self.director.stop()

    @tasks.loop(seconds=TICK_SECONDS)
    async def _tick(self) -> None:
        try:
            await self.director.look_round()
        except Exception:  # or the loop would stop for good
            log.exception("The tournaments missed a tick")

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self.director.look_round()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_place(thread.guild_id, thread.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_place(channel.guild.id, channel.id)

    async def _lose_place(self, guild_id: int, channel_id: int) -> None:
        """A match gets another thread, and an event finds out that it needs another channel."""
        for found in await self.desk.store.listed(guild_id, channel_id, 0):
            if found.is_here and not found.ended:
                async with (await self.desk.open(guild_id, found.id)).edit() as event:
                    event.lose_place(channel_id)
                self.director.nudge(guild_id, found.id)

    async def _match_ended(self, match: Match) -> None:
        if event_id := match.series.terms.event:
            self.director.nudge(match.guild_id, event_id)


def cogs(services: Services) -> list[commands.Cog]:
    director = Director(Desk(services))
    events, judges = TournamentCommands(director), JudgeCommands(director)
    services.controls.add(
        {
            "event-accept": events.accept_tap,
            "event-call": judges.call_tap,
            "event-cancel": events.cancel_tap,
            "event-check-in": events.check_in_tap,
            "event-deck": events.deck_tap,
            "event-drop": events.drop_tap,
            "event-join": events.join_tap,
            "event-log": judges.log_tap,
            "event-pairings": events.pairings_tap,
            "event-play-on": judges.play_on_tap,
            "event-players": events.players_tap,
            "event-report": events.report_tap,
            "event-score": events.score_tap,
            "event-standings": events.standings_tap,
            "event-status": events.status_tap,
            "judge-call": judges.board_call_tap,
        }
    )
    return [events, judges]
