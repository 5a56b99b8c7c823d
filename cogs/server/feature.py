"""The cogs that look after a server and its players."""

from discord.ext import commands

from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return []
