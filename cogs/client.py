"""The bot: what it opens, which cogs it has, and what it does on connecting."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands, tasks

from cogs.cards import feature as cards
from cogs.decks import feature as decks
from cogs.games import GAME_COGS
from cogs.kit.controls import Controls
from cogs.kit.pace import Pace
from cogs.kit.permissions import invite_link
from cogs.kit.replies import report
from cogs.kit.worker import Worker
from cogs.match.commands import MatchCommands
from cogs.match.lobby import Lobby
from cogs.match.manager import MatchManager
from cogs.match.referee import Referee
from cogs.match.taps import Taps
from cogs.match.typed import TypedMoves
from cogs.privacy import feature as privacy
from cogs.server import feature as server
from cogs.services import Services
from cogs.sets import feature as sets
from cogs.tournament import feature as tournament
from data.decks.box import DeckBox
from data.sets.library import Library
from data.starters import starter
from data.store import facts
from data.store.challenges import ChallengeStore
from data.store.database import Database
from data.store.matches import MatchStore
from data.store.settings import SettingsStore
from engine.games import RULESETS

log = logging.getLogger(__name__)

FEATURES = (cards, sets, decks, tournament, server, privacy)


class _Tree(app_commands.CommandTree):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        await report(interaction, error)


class Cardhall(commands.Bot):
    referee: Referee
    services: Services

    def __init__(self, database: Path, clock: Callable[[], datetime]) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._path = database
        self._clock = clock
        self._controls = Controls()
        self._worker = Worker()
        self._database: Database | None = None

    async def setup_hook(self) -> None:
        database = self._database = await Database.open(self._path)
        for game in RULESETS:
            await asyncio.to_thread(starter, game)
        referee = self.referee = Referee(self, MatchManager(MatchStore(database), self._clock))
        self.services = Services(
            client=self,
            database=database,
            clock=self._clock,
            controls=self._controls,
            referee=referee,
            library=Library(database, self._worker.run),
            decks=DeckBox(database),
            settings=SettingsStore(database),
            worker=self._worker,
            pace=Pace(self._clock),
        )
        lobby = Lobby(self, referee, ChallengeStore(database), self._controls)
        Taps(referee, self._controls)
        for cog in (
            MatchCommands(referee, lobby),
            *(cog for feature in FEATURES for cog in feature.cogs(self.services)),
            *(game_cog(TypedMoves(referee)) for game_cog in GAME_COGS),
        ):
            await self.add_cog(cog)
        await self._sync_if_changed(database)
        self._ping_the_departed.start()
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

    @tasks.loop(seconds=30)
    async def _ping_the_departed(self) -> None:
        try:
            await self.referee.ping_the_departed()
        except Exception:  # or the loop would stop for good
            log.exception("A late ping failed")

    async def on_ready(self) -> None:
        await self.referee.resume()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._controls.dispatch(interaction)

    async def close(self) -> None:
        self._ping_the_departed.cancel()
        try:
            await super().close()
        finally:
            await self._worker.close()
            if database := self._database:
                self._database = None
                await database.close()
