"""What /set and /format share: who may use them, and what they suggest."""

from collections.abc import Iterable
from itertools import islice

import discord
from discord.app_commands import Choice
from discord.ext import commands

from cogs.kit.authority import manages_cards, require_manager
from cogs.kit.layout import MOST_CHOICES, choices
from cogs.kit.replies import defer
from cogs.services import Services
from data.sets.shelf import Shelf
from engine.games import RULESETS


def suggestions(names: Iterable[str], typed: str) -> list[Choice[str]]:
    typed = typed.strip().casefold()
    fitting = (name for name in names if typed in name.casefold())
    return choices((name, name) for name in islice(fitting, MOST_CHOICES))


class Desk(commands.GroupCog):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._library = services.library

    async def _manages(self, interaction: discord.Interaction) -> bool:
        return await manages_cards(interaction, self._services.settings)

    async def _admit(self, interaction: discord.Interaction) -> int:
        """Defer for one who manages cards, and refuse anyone else. Returns the server's id."""
        assert interaction.guild_id
        settings = await self._services.settings.server(interaction.guild_id)
        require_manager(interaction, settings.card_role)
        await defer(interaction)
        return interaction.guild_id

    async def _shelf_to_suggest(self, command: discord.Interaction) -> Shelf | None:
        """None before a game is chosen, and for those who must not learn of drafts."""
        game = command.namespace.game
        if game not in RULESETS or not command.guild_id or not await self._manages(command):
            return None
        return await self._library.shelf(command.guild_id, game)
