"""What the parts of /tournament and /judge share."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.controls import button
from cogs.kit.layout import Layout
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.text import pages
from cogs.tournament.desk import Folder
from cogs.tournament.director import Director


class EventCommands(commands.Cog):
    def __init__(self, director: Director) -> None:
        super().__init__()
        self.director = director
        self.desk = director.desk
        self.services = director.desk.services

    async def named(self, interaction: discord.Interaction, typed: str | None) -> Folder:
        await defer(interaction)
        return await self.desk.find(interaction, typed)

    async def tapped(self, tap: discord.Interaction, event_id: str) -> Folder:
        await defer(tap)
        return await self.desk.open(tap.guild_id, event_id)

    async def done(self, interaction: discord.Interaction, folder: Folder, layout: Layout) -> None:
        """Answer, and let the event act on what has changed."""
        self.director.nudge(folder.event.guild_id, folder.event.id)
        await reply(interaction, layout)

    async def suggest_events(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self.desk.suggest(interaction, typed)


def about_an_event(
    callback: Callable[..., Coroutine[Any, Any, None]],
) -> app_commands.Command[Any, ..., None]:
    """A slash command whose last option, `event`, is needed only where several could be meant."""
    described = app_commands.describe(event="Which tournament, if it is not clear")(
        explains_refusals(callback)
    )
    suggested = app_commands.autocomplete(event=EventCommands.suggest_events)(described)
    return app_commands.command()(suggested)


def turning(page: int, count: int, action: str, *arguments: object) -> list[discord.ui.Item[Any]]:
    """Buttons to the pages either side. The page is the action's last argument."""
    turns = (("Back", page - 1), (f"Page {page + 2} of {count}", page + 1))
    return [button(label, action, *arguments, to) for label, to in turns if 0 <= to < count]


def paged(
    lines: Iterable[str], page: int, action: str, *arguments: object
) -> tuple[str, list[discord.ui.Item[Any]]]:
    texts = pages(lines, 3000)
    page = min(page, len(texts) - 1)
    return texts[page], turning(page, len(texts), action, *arguments)
