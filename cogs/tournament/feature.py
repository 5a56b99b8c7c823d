"""The cogs that run tournaments."""

from discord.ext import commands

from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return []
