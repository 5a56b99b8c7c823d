"""/cards"""

import asyncio
import math

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.cards.access import CardAccess
from cogs.kit.controls import button, menu, page_turns, whole_number
from cogs.kit.layout import Layout, choices
from cogs.kit.options import GAMES
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.text import bold, clip, escape
from cogs.services import Services
from data.card_filter import card_types, matching
from data.lookup import Printing
from data.search import fold, has_words
from engine.core.errors import RefusedError
from engine.core.events import plural
from engine.games import RULESETS
from render.words import card_summary, card_text

PER_PAGE = 8
_LONGEST_SEARCH = 80  # it lives in the ids of the buttons


def _entry(card: Printing, name_its_game: bool) -> str:
    about = [card_summary(card.game, card.design), card.set_name, *["draft"] * card.draft]
    about += [RULESETS[card.game].game.title] * name_its_game
    text = escape(clip(" · ".join(card_text(card.design)), 110))
    heading = f"{bold(card.design.name)} · {escape(clip(' · '.join(about), 90))}"
    return clip(heading + f"\n-# {text}" * bool(text), 470)


class CardBrowser(commands.Cog):
    def __init__(self, services: Services, access: CardAccess) -> None:
        self._access = access
        self._pace = services.pace
        services.controls.add({"cards": self._turn_to, "cards-open": self._open})

    @app_commands.command(description="Search cards by game, type, stats and text")
    @app_commands.describe(
        game="Search only this game",
        type="A card type, class or keyword",
        stats="Ranges, as in: cost 1-3, drive 4+, hit<2",
        text="Words in the card's name, text or set",
    )
    @app_commands.choices(game=GAMES)
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @explains_refusals
    async def cards(
        self,
        command: discord.Interaction,
        game: str = "",
        type: str = "",
        stats: str = "",
        text: str = "",
    ) -> None:
        search = game, fold(type), " ".join(stats.replace(":", "=").split()), fold(text)
        if len(":".join(search)) > _LONGEST_SEARCH:
            raise RefusedError("That search is too long. Use fewer words, or the stats' letters.")
        self._pace.take(command.user.id)
        await self._turn_to(command, "0", *search)

    @cards.autocomplete("type")
    async def _suggest_type(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        finder = await self._access.finder(command)
        sorts = await asyncio.to_thread(card_types, finder.cards, command.namespace.game)
        return choices((sort, sort[:100]) for sort in sorts if has_words(fold(sort), fold(typed)))

    async def _turn_to(
        self, tap: discord.Interaction, page: str, game: str, sort: str, stats: str, text: str
    ) -> None:
        await defer(tap)
        search = game, sort, stats, text
        found = await asyncio.to_thread(matching, (await self._access.finder(tap)).cards, *search)
        if not found:
            raise RefusedError("No card fits all of that. Leave out a filter, or widen it.")
        pages = math.ceil(len(found) / PER_PAGE)
        at = min(whole_number(page), pages - 1)
        shown = found[at * PER_PAGE :][:PER_PAGE]
        heading = f"### {plural(len(found), 'card')}" + f", page {at + 1} of {pages}" * (pages > 1)
        options = [(card.design.name, card.key, card.set_name) for card in shown]
        layout = Layout(
            "\n".join([heading, *(_entry(card, not game) for card in shown)]),
            [menu("Show a card", options, "cards-open", at, *search)],
            page_turns(("Previous", "Next"), at, range(pages), lambda to: ("cards", to, *search)),
        )
        await reply(tap, layout)

    async def _open(
        self,
        tap: discord.Interaction,
        page: str,
        game: str,
        sort: str,
        stats: str,
        text: str,
        key: str,
    ) -> None:
        self._pace.take(tap.user.id)
        await defer(tap)
        back = [button("◀ Back to the list", "cards", page, game, sort, stats, text)]
        await reply(
            tap, await self._access.layout(tap, await self._access.with_key(tap, key), back)
        )
