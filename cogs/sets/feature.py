"""The cogs that manage sets and formats."""

from discord.ext import commands

from cogs.services import Services
from cogs.sets.commands import SetCommands
from cogs.sets.formats import FormatCommands


def cogs(services: Services) -> list[commands.Cog]:
    return [SetCommands(services), FormatCommands(services)]
