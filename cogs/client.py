"""The bot: what it opens, which cogs it has, and what it does on connecting."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable
from datetime import datetime
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.cards import feature as cards
from cogs.decks import feature as decks
from cogs.kit.controls import Controls
from cogs.kit.pace import Pace
from cogs.kit.permissions import invite_link
from cogs.kit.replies import report
from cogs.kit.worker import Worker
from cogs.match import feature as match
from cogs.match.manager import MatchManager
from cogs.match.referee import Referee
from cogs.privacy import feature as privacy
from cogs.server import feature as server
from cogs.services import Services
from cogs.sets import feature as sets
from cogs.tournament import feature as tournament
from data.decks.box import DeckBox
from data.sets.library import Library
from data.starters import starter
from data.store import facts
from data.store.backend import ONE_SHARD, Shards
from data.store.database import RESTARTING, Database, Location
from data.store.matches import MatchStore
from data.store.settings import SettingsStore
from data.store.uptime import Uptime
from engine.core.errors import RefusedError
from engine.games import RULESETS

log = logging.getLogger(__name__)

FEATURES = (match, cards, sets, decks, tournament, server, privacy)
SECONDS_TO_FINISH = 20


class _Tree(app_commands.CommandTree["Cardhall"]):
    async def interaction_check(self, interaction: discord.Interaction["Cardhall"]) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        return await self.client.take_in_hand(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        await report(interaction, error)


class Cardhall(commands.Bot, discord.AutoShardedClient):
    services: Services

    def __init__(
        self, database: Location, clock: Callable[[], datetime], shards: Shards = ONE_SHARD
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.total,
        )
        self.shard_ids = list(shards.mine)
        self._location = database
        self._shards = shards
        self._clock = clock
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._is_stopping = False
        self._controls = Controls()
        self._worker, self._computer_worker = Worker(), Worker()
        self._database: Database | None = None

    async def setup_hook(self) -> None:
        database = self._database = await Database.open(self._location)
        for game in RULESETS:
            await asyncio.to_thread(starter, game)
        uptime = Uptime(database, self._clock, self._shards.total)
        await uptime.start(self._shards.mine)
        manager = MatchManager(MatchStore(database), uptime)
        library, settings = Library(database, self._worker.run), SettingsStore(database)
        self.services = Services(
            client=self,
            database=database,
            clock=self._clock,
            controls=self._controls,
            referee=Referee(self, manager, library, settings, self._computer_worker),
            library=library,
            decks=DeckBox(database),
            settings=settings,
            worker=self._worker,
            pace=Pace(self._clock),
        )
        for feature in FEATURES:
            for cog in feature.cogs(self.services):
                await self.add_cog(cog)
        if 0 in self._shards.mine:  # the commands are the same for every process
            await self._sync_if_changed(database)
        assert self.application_id
        log.info("Invite Cardhall to a server: %s", invite_link(self.application_id))

    async def _sync_if_changed(self, database: Database) -> None:
        """Discord allows 200 command creations a day, which a restart loop would use up."""
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        theirs = {command.name for command in await self.tree.fetch_commands()}
        fact = f"commands of {self.application_id}"
        if theirs != {each["name"] for each in ours} or digest != await facts.recall(
            database, fact
        ):
            await self.tree.sync()
            await facts.remember(database, fact, digest)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        is_tap = interaction.type.name in ("component", "modal_submit")
        if is_tap and await self.take_in_hand(interaction):
            await self._controls.dispatch(interaction)

    async def take_in_hand(self, interaction: discord.Interaction) -> bool:
        """Have `close` wait for the present task, or turn the user away if it is too late."""
        if self._is_stopping:
            await report(interaction, RefusedError(RESTARTING))
            return False
        task = asyncio.current_task()
        assert task
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        return True

    async def close(self) -> None:
        self._is_stopping = True
        try:
            if self._in_hand:
                await asyncio.wait(self._in_hand, timeout=SECONDS_TO_FINISH)
            if not isinstance(self.loop, asyncio.AbstractEventLoop):
                await self.__aenter__()  # a sharded client that never started cannot be closed
            await super().close()
        finally:
            await self._worker.close()
            await self._computer_worker.close()
            if database := self._database:
                self._database = None
                await database.close()
