"""/privacy"""

import asyncio
import gzip
from contextlib import suppress

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.kit.controls import button
from cogs.kit.layout import Download, Layout
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.privacy.eraser import Eraser
from cogs.privacy.retention import DAYS_KEPT
from cogs.services import Services
from data.store.database import StoreError
from data.store.export import export
from engine.tournament.event import FORMER_PLAYER

MOST_PLAIN_BYTES = 8_000_000
_KEPT = (
    "I keep your Discord id and display name with your settings, decks, ratings, matches and "
    f"tournament entries. All of a server's data is deleted {DAYS_KEPT} days after it removes me. "
    "`/privacy delete` deletes yours now."
)
_WARNING = f"""### Delete your data on every server?
- Your decks, ratings, settings, practice matches and open challenges go.
- You concede any running match, for your team too, and drop from any tournament.
- Other players keep their results and replays, where you become “{FORMER_PLAYER}”.
- Messages that I have already posted stay, as do sets that you imported for a server.

This cannot be undone. `/privacy export` gives you a copy first."""


class PrivacyCommands(commands.Cog):
    # Also in a direct message, for someone who would rather not ask on a server.
    privacy = app_commands.Group(name="privacy", description="What Cardhall keeps about you")

    def __init__(self, services: Services, eraser: Eraser) -> None:
        self._services = services
        self._eraser = eraser
        services.controls.add({"erase-me": self._confirm, "keep-me": self._keep})

    @privacy.command(description="Download what Cardhall keeps about you, from every server")
    @explains_refusals
    async def export(self, command: discord.Interaction) -> None:
        await defer(command)
        self._services.pace.take(command.user.id)
        file = Download("cardhall.json", await export(self._services.database, command.user.id))
        if len(file.data) > MOST_PLAIN_BYTES:
            file = Download(f"{file.name}.gz", await asyncio.to_thread(gzip.compress, file.data))
        await reply(command, Layout(_KEPT, file))

    @privacy.command(description="Delete your data on every server. It asks first")
    @explains_refusals
    async def delete(self, command: discord.Interaction) -> None:
        await defer(command)
        running = len(await self._eraser.store.running(command.user.id))
        playing = f"**Running matches that you would concede: {running}.**" if running else None
        buttons = [
            button("Delete my data", "erase-me", style=ButtonStyle.danger),
            button("Keep it", "keep-me"),
        ]
        await reply(command, Layout(_WARNING, playing, buttons))

    async def _keep(self, tap: discord.Interaction) -> None:
        await reply(tap, Layout("Nothing was deleted."))

    async def _confirm(self, tap: discord.Interaction) -> None:
        await defer(tap)
        self._services.pace.take(tap.user.id)
        await self._eraser.store.ask_erasure(tap.user.id)
        text = "Your data is being deleted, which should take under a minute."
        with suppress(StoreError):  # the wish is stored, and will be carried out
            await self._eraser.catch_up()
            if all(user_id != tap.user.id for _, user_id in await self._eraser.store.erasures()):
                text = "Your data is deleted."
        await reply(tap, Layout(f"{text} If you play again, you start afresh."))
