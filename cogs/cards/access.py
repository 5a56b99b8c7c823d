"""Which cards the person who is asking may see."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import discord
from discord import ui
from msgspec.structs import replace

from cogs.cards.showing import card_layout
from cogs.kit.authority import manages_cards, server_of
from cogs.kit.layout import Layout
from cogs.kit.text import escape
from cogs.services import Services
from data.lookup import THIS_MATCH, Finder, Finders, InPlay, Printing
from data.sets.formats import STARTER, Format
from engine.core.designs import Design
from engine.core.errors import RefusedError


def _verdict(design: Design, format: Format) -> str:
    if design.id not in format.pool.index:
        return "Not in"
    if design.id in format.bans:
        return "Banned in"
    there = replace(format.pool[design.id], art=design.art, former_names=design.former_names)
    return "Legal in" if there == design else "Printed differently in"


class CardAccess:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._finders = Finders()

    async def finder(self, interaction: discord.Interaction) -> Finder:
        """The server's cards and the starters; for a player, also those of their match."""
        services, guild_id = self._services, server_of(interaction)
        drafts = await manages_cards(interaction, services.settings)
        match = await services.referee.playing_here(interaction) if guild_id else None
        playing = InPlay(match.game.key, match.game.pool) if match else None
        return await self._finders.of(
            await services.library.catalogue(guild_id, drafts=drafts), playing
        )

    async def with_key(self, interaction: discord.Interaction, key: str) -> Printing:
        if card := (await self.finder(interaction)).by_key.get(key):
            return card
        raise RefusedError("That card has changed or gone. Look it up again.")

    async def layout(
        self,
        interaction: discord.Interaction,
        card: Printing,
        buttons: Sequence[ui.Item[Any]] = (),
        notes: Sequence[str] = (),
    ) -> Layout:
        """The card, with its set and the formats in which it is legal."""
        guild_id = server_of(interaction)
        art = await self._services.library.art(guild_id, [card.design.art]) if guild_id else {}
        notes = [escape(await self._standing(guild_id, card)), *notes]
        return await card_layout(card.game, card.design, buttons, art=art, notes=notes)

    async def _standing(self, guild_id: int | None, card: Printing) -> str:
        if card.set_name == THIS_MATCH:
            return "As it is in this match, which keeps the cards that it began with."
        if card.draft:
            return f"From {card.set_name}, a draft: only those who manage cards see it."
        if guild_id is None:
            return f"Legal in {STARTER}."
        library = self._services.library
        verdicts: dict[str, list[str]] = defaultdict(list)
        for name in await library.format_names(guild_id, card.game):
            format = await library.format(guild_id, card.game, name)
            verdicts[_verdict(card.design, format)].append(name)
        source = [f"From {card.set_name}."] * (card.set_name != STARTER)
        listed = (f"{verdict} {', '.join(names)}." for verdict, names in verdicts.items())
        return " ".join([*source, *listed])
