"""The cogs that export and delete people's data."""

from discord.ext import commands

from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return []
