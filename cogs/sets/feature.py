"""The cogs that manage sets and formats."""

from discord.ext import commands

from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return []
