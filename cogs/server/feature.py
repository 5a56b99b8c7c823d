"""The cogs for settings and records."""

from discord.ext import commands

from cogs.server.records import Records
from cogs.server.settings import SettingsCommands
from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return [SettingsCommands(services), Records(services)]
