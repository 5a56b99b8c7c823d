"""The cogs that look up cards and rules."""

from discord.ext import commands

from cogs.cards.guides import Guides
from cogs.cards.lookup import CardLookup
from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return [CardLookup(services.referee), Guides(services.referee, services.controls)]
