"""The cogs that export and delete people's data."""

from discord.ext import commands

from cogs.privacy.commands import PrivacyCommands
from cogs.privacy.eraser import Eraser
from cogs.privacy.retention import Retention
from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    eraser = Eraser(services)
    return [PrivacyCommands(services, eraser), Retention(services, eraser)]
