"""Finding a server's events, and changing one at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import discord

from cogs.kit.authority import manages
from cogs.kit.layout import choices
from cogs.kit.text import clip
from cogs.services import Services
from data.results import name_key
from data.store.tournaments import Listed, TournamentStore
from engine.core.errors import RefusedError
from engine.tournament.event import Event

AT_ONCE = 0  # as the time at which an event is due


class Folder:
    """An event that is in use. `event` is always what the disk holds, and is never changed."""

    def __init__(self, store: TournamentStore, event: Event) -> None:
        self.event = event
        self.updating = asyncio.Lock()
        self._store = store
        self._editing = asyncio.Lock()

    @asynccontextmanager
    async def edit(self) -> AsyncIterator[Event]:
        """A copy to change. It is saved on leaving, and an error throws it away."""
        async with self._editing:
            copy = self.event.copy()
            yield copy
            await self._store.save(self.event, copy, AT_ONCE)
            self.event = copy

    async def rest(self, seen: Event, settled: Event, due: int | None) -> bool:
        """Note that there is nothing to do before `due`, unless the event is no longer `seen`."""
        async with self._editing:
            if self.event is not seen:
                return False
            await self._store.save(seen, settled, due)
            self.event = settled
            return True


class Desk:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.store = TournamentStore(services.database)
        self._folders: WeakValueDictionary[tuple[int, str], Folder] = WeakValueDictionary()
        self._loading = asyncio.Lock()

    def now(self) -> int:
        return self.services.referee.manager.uptime.now()

    async def open(self, guild_id: int | None, event_id: str) -> Folder:
        key = guild_id or 0, event_id
        async with self._loading:
            if (folder := self._folders.get(key)) is None:
                if (event := await self.store.load(*key)) is None:
                    raise RefusedError("That tournament is not on this server.")
                folder = self._folders[key] = Folder(self.store, event)
            return folder

    async def listed(self, interaction: discord.Interaction) -> list[Listed]:
        place = interaction.guild_id or 0, interaction.channel_id or 0
        return await self.store.listed(*place, interaction.user.id)

    async def find(self, interaction: discord.Interaction, typed: str | None) -> Folder:
        """The event named, or else the one that is plainly meant."""
        events = await self.listed(interaction)
        if not events:
            raise RefusedError("This server has no tournament. /tournament create makes one.")
        if typed:
            same = [e for e in events if typed == e.id or name_key(typed) == name_key(e.name)]
            events = same[:1] or [e for e in events if name_key(typed) in name_key(e.name)]
            if not events:
                raise RefusedError(f"This server has no tournament called “{clip(typed, 80)}”.")
        events = [each for each in events if not each.ended] or events
        events = [each for each in events if each.is_here] or events
        if not events[0].ended:
            events = [each for each in events if each.is_mine] or events
            if len(events) > 1:
                names = ", ".join(each.name for each in events[:10])
                raise RefusedError(f"Say which tournament with the event option: {names}.")
        return await self.open(interaction.guild_id, events[0].id)

    async def suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[discord.app_commands.Choice[str]]:
        return choices(
            (each.name + " (over)" * each.ended, each.id)
            for each in await self.listed(interaction)
            if name_key(typed) in name_key(each.name)
        )

    async def organises(self, interaction: discord.Interaction, event: Event | None) -> bool:
        settings = await self.services.settings.server(interaction.guild_id or 0)
        is_theirs = event is not None and event.organiser == interaction.user.id
        return is_theirs or manages(interaction, settings.organiser_role)

    async def require_organiser(
        self, interaction: discord.Interaction, event: Event | None = None
    ) -> None:
        if not await self.organises(interaction, event):
            raise RefusedError(
                "That is for organisers: members with Manage Server, or with the organiser role "
                "named in /settings role."
            )

    async def require_judge(self, interaction: discord.Interaction, event: Event) -> None:
        settings = await self.services.settings.server(event.guild_id)
        is_theirs = event.organiser == interaction.user.id
        if not (is_theirs or manages(interaction, settings.judge_role)):
            raise RefusedError(
                "That is for judges: the event's organiser, and members with Manage Server or "
                "with the judge role named in /settings role."
            )
