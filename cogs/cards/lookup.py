"""/card"""

from functools import cache

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.cards.showing import card_layout
from cogs.kit.layout import choices
from cogs.kit.options import GAMES
from cogs.kit.replies import explains_refusals, reply
from cogs.kit.text import clip
from cogs.match.referee import Referee
from data.search import NameIndex, fold
from data.starters import starter
from engine.core.designs import Design
from engine.core.errors import RefusedError
from engine.games import RULESETS


@cache
def _catalogue(game: str | None) -> tuple[list[tuple[str, Design]], NameIndex]:
    games = [game] if game in RULESETS else list(RULESETS)
    cards = [(key, design) for key in games if key for design in starter(key).pool.designs]
    return cards, NameIndex([design.name for _, design in cards])


def find_cards(typed: str, game: str | None, preferred: str | None) -> list[tuple[str, Design]]:
    """Best first. Before anything is typed, the cards of the `preferred` game."""
    cards, index = _catalogue(game or (None if fold(typed) else preferred))
    return [cards[at] for at in index.find(typed)]


class CardLookup(commands.Cog):
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    @app_commands.command(description="Look up a card")
    @app_commands.describe(
        name="Its name, or part of it",
        game="Search only this game",
        public="Show it to the channel; by default yes, unless you are playing here",
    )
    @app_commands.choices(game=GAMES)
    @explains_refusals
    async def card(
        self,
        command: discord.Interaction,
        name: str,
        game: str | None = None,
        public: bool | None = None,
    ) -> None:
        found = find_cards(name, game, None) if fold(name) else []
        if not found:
            raise RefusedError(f"No card is named like “{clip(name, 60)}”. Try part of the name.")
        if public is None:
            # What a player looks up in mid-match hints at their hand.
            public = await self._referee.playing_here(command) is None
        await command.response.defer(ephemeral=not public, thinking=True)
        await reply(command, await card_layout(*found[0]))

    @card.autocomplete("name")
    async def _suggest(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        match = await self._referee.match_here(command)
        found = find_cards(typed, command.namespace.game, match.game.key if match else None)
        return choices((f"{d.name} ({RULESETS[key].game.title})", d.name) for key, d in found)
