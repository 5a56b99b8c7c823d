"""The cogs that manage decks."""

from discord.ext import commands

from cogs.decks.commands import DeckCommands
from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return [DeckCommands(services)]
