"""Carrying out people's wishes to be forgotten, on the servers that this process has."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from discord.ext import commands

from cogs.services import Services
from cogs.tournament.feature import TournamentCommands
from data.store.database import StoreError
from data.store.people import PeopleStore
from engine.core.errors import IllegalMoveError
from engine.match import rulings
from engine.tournament import entry as entries
from engine.tournament.event import Event, Status

log = logging.getLogger(__name__)


def _leave(event: Event, user_id: int) -> None:
    """The entry's results stay, as other players' standings rest on them."""
    entry = event.entry_of(user_id)
    if entry and entry.status is Status.IN and not event.is_over:
        entries.drop(event, user_id)
    if entry := event.entry_of(user_id):
        others = tuple(player for player in entry.players if player.user_id != user_id)
        event.change_entry(entry.number, players=others, invitation=0)


class Eraser:
    def __init__(self, services: Services) -> None:
        self.store = PeopleStore(services.database)
        self._client = services.client
        self._referee = services.referee
        self._manager = services.referee.manager
        self._working = asyncio.Lock()

    async def catch_up(self) -> None:
        """Every step can be done twice, so an erasure that is cut off is simply begun again."""
        async with self._working:
            for guild_id, user_id in await self.store.erasures():
                try:
                    if self._manager.uptime.serves(guild_id):
                        await self._erase(guild_id, user_id)
                except StoreError:
                    raise
                except Exception:  # which must not hold up anyone else's
                    log.exception("An erasure on server %s failed", guild_id)

    async def _erase(self, guild_id: int, user_id: int) -> None:
        # Events first, or a conceded match could pair them for another round.
        for event_id in await self.store.events(guild_id, user_id):
            await self._leave_event(guild_id, event_id, user_id)
        for server, match_id in await self.store.running(user_id):
            if server == guild_id:
                await self._concede(guild_id, match_id, user_id)
        for match_id in await self.store.matches(guild_id, user_id):
            await self.store.erase_from_match(guild_id, match_id, user_id)
            self._manager.forget(match_id)
        await self.store.erase_the_rest(guild_id, user_id)

    async def _leave_event(self, guild_id: int, event_id: str, user_id: int) -> None:
        assert isinstance(self._client, commands.Bot)
        cog = self._client.get_cog(TournamentCommands.__cog_name__)
        assert isinstance(cog, TournamentCommands)
        folder = await cog.desk.open(guild_id, event_id)
        async with folder.updating, folder.edit() as event:
            if entry := event.entry_of(user_id):
                await self.store.erase_reasons(event_id, entry.number)
            _leave(event, user_id)
        cog.director.nudge(guild_id, event_id)

    async def _concede(self, guild_id: int, match_id: str, user_id: int) -> None:
        match = await self._manager.get(guild_id, match_id)
        seat = match.seat_of(user_id)
        assert seat is not None
        # A partner could not play on, as an empty seat would be awaited in the next game.
        leaving = partial(rulings.forfeit, sides=[seat % 2], reason="an opponent left")
        with suppress(IllegalMoveError):  # it has just ended
            await self._referee.rule(match, leaving)
