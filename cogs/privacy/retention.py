"""The deleting that is done unasked, or that a restart or another process left to this one."""

import logging
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands, tasks

from cogs.privacy.eraser import Eraser
from cogs.services import Services
from data.store import servers
from data.store.database import StoreError
from engine.match.clock import DAY

log = logging.getLogger(__name__)

DAYS_KEPT = 30
TICK_SECONDS = 10
_SWEEP_EVERY = DAY // 4


class Retention(commands.Cog):
    def __init__(self, services: Services, eraser: Eraser) -> None:
        self._client = services.client
        self._database = services.database
        self._manager = services.referee.manager
        self._uptime = services.referee.manager.uptime
        self._eraser = eraser
        self._next_sweep = 0

    async def cog_load(self) -> None:
        self._tick.start()

    async def cog_unload(self) -> None:
        self._tick.cancel()

    @tasks.loop(seconds=TICK_SECONDS)
    async def _tick(self) -> None:
        # Until Discord has listed the servers, every one of them would seem to be gone.
        if self._client.is_ready():
            await _attempt(self._eraser.catch_up)
            if self._uptime.now() >= self._next_sweep:
                await _attempt(self._sweep)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await _attempt(lambda: servers.note_gone(self._database, [guild.id], self._uptime.now()))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await _attempt(lambda: servers.note_back(self._database, guild.id))

    @commands.Cog.listener()
    async def on_shard_ready(self, _: int) -> None:
        self._next_sweep = 0

    def _is_gone(self, guild_id: int) -> bool:
        """A server that is down at Discord stays in the client's list, marked unavailable."""
        return self._uptime.serves(guild_id) and self._client.get_guild(guild_id) is None

    async def _sweep(self) -> None:
        """Also notices who left, or came back, while the bot was down."""
        database, now = self._database, self._uptime.now()
        self._next_sweep = now + _SWEEP_EVERY
        departed = await servers.departed(database)
        others = await servers.with_data(database) - departed.keys()
        await servers.note_gone(database, filter(self._is_gone, others), now)
        for guild_id, noticed in departed.items():
            if self._client.get_guild(guild_id):
                await servers.note_back(database, guild_id)
            elif now - noticed >= DAYS_KEPT * DAY and self._is_gone(guild_id):
                for match_id in await servers.delete(database, guild_id):
                    self._manager.forget(match_id)
                log.info("Deleted the data of server %s, which removed the bot", guild_id)
        await servers.delete_unused_pools(database)


async def _attempt(duty: Callable[[], Awaitable[None]]) -> None:
    try:
        await duty()
    except StoreError as error:
        log.warning("Deleting must wait: %s", error.__cause__)
    except Exception:  # or the loop would stop for good
        log.exception("Deleting failed")
