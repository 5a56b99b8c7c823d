"""What happens when nobody does anything: deadlines, reminders, late pings and expiry."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.ext import commands, tasks

from cogs.kit.failures import UNREACHABLE
from cogs.kit.replies import fault_notice
from cogs.match.lobby import Lobby
from cogs.services import Services
from data.store.database import StoreError
from data.store.matches import Match
from engine.match.clock import DAY, Due

log = logging.getLogger(__name__)

TICK_SECONDS = 5


class Timekeeper(commands.Cog):
    def __init__(self, services: Services, lobby: Lobby) -> None:
        self._client = services.client
        self._referee = services.referee
        self._manager = services.referee.manager
        self._lobby = lobby
        self._connected: set[int] = set()
        # One match's slow board must not hold up another's clock.
        self._in_hand: dict[tuple[str, object], asyncio.Task[None]] = {}

    async def cog_load(self) -> None:
        self._tick.start()

    async def cog_unload(self) -> None:
        self._tick.cancel()
        for task in self._in_hand.values():
            task.cancel()
        await asyncio.gather(*self._in_hand.values(), return_exceptions=True)

    @tasks.loop(seconds=TICK_SECONDS)
    async def _tick(self) -> None:
        uptime = self._manager.uptime
        try:
            await uptime.beat(self._connected)
            for guild_id, match_id in await self._manager.store.due(uptime.now()):
                self._attend(guild_id, match_id, self._sound_alarm)
            for guild_id, match_id in self._referee.presence.overdue():
                self._attend(guild_id, match_id, self._ping_the_departed)
            for guild_id, match_id in self._referee.boards.to_retry():
                self._attend(guild_id, match_id, self._referee.publish)
            await self._lobby.expire()
        except StoreError as error:
            log.warning("The clocks stand still: %s", error.__cause__)
        except Exception:  # or the loop would stop for good
            log.exception("The clocks missed a tick")

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def _catch_up(self, shard: int) -> None:
        """Show the boards, and make the computer's moves, that a stop cut off."""
        self._connected.add(shard)
        await self._manager.uptime.beat(self._connected)
        for guild_id, match_id in await self._manager.store.interrupted():
            self._attend(guild_id, match_id, self._referee.publish)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(thread.guild_id, thread.thread_id)

    async def _channel_gone(self, guild_id: int, channel_id: int) -> None:
        if match := await self._manager.in_channel(guild_id, channel_id):
            await self._referee.lose_channel(match)

    def _attend(
        self, guild_id: int, match_id: str, duty: Callable[[Match], Awaitable[object]]
    ) -> None:
        if (match_id, duty) not in self._in_hand and self._manager.uptime.serves(guild_id):
            task = asyncio.create_task(self._contain(guild_id, match_id, duty))
            self._in_hand[match_id, duty] = task
            task.add_done_callback(partial(self._in_hand.pop, (match_id, duty)))

    async def _contain(
        self, guild_id: int, match_id: str, duty: Callable[[Match], Awaitable[object]]
    ) -> None:
        """A bug in one match stops that match alone, until a tap or the next day tries again."""
        match = None
        try:
            match = await self._manager.get(guild_id, match_id)
            await duty(match)
        except StoreError as error:
            log.warning("Match %s must wait: %s", match_id, error.__cause__)
        except Exception as error:
            notice = fault_notice(error, f"in match {match_id}")
            try:
                later = self._manager.uptime.now() + DAY
                await self._manager.store.put_off(guild_id, match_id, later)
                if match:
                    await self._client.get_partial_messageable(match.channel_id).send(notice)
            except (StoreError, *UNREACHABLE) as failure:
                log.warning("Nobody in match %s was told: %s", match_id, failure)

    async def _sound_alarm(self, match: Match) -> None:
        match, alarm = await self._manager.sound_alarm(match)
        if alarm is None:  # an outage has put it off, so the board's deadline is out of date
            if self._manager.uptime.was_away(match.guild_id, match.changed):
                await self._referee.publish(match, repost=True)
        else:
            if alarm.due is Due.REMINDER:
                self._referee.presence.call_back(match, alarm.seat)
            await self._referee.publish(match, mover=alarm.seat)

    async def _ping_the_departed(self, match: Match) -> None:
        if not match.result and await self._referee.boards.to_ping(match):
            await self._referee.boards.show(match, repost=True)
