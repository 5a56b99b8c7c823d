"""The cogs that manage decks."""

from discord.ext import commands

from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return []
