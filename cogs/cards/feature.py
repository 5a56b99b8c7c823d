"""The cogs that look up cards and rules."""

from discord.ext import commands

from cogs.cards.access import CardAccess
from cogs.cards.browse import CardBrowser
from cogs.cards.guides import Guides
from cogs.cards.lookup import CardLookup
from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    access = CardAccess(services)
    return [CardLookup(services, access), CardBrowser(services, access), Guides(services)]
