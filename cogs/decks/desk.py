"""What the deck commands and buttons share: opening a deck, saving it and showing it."""

import asyncio
from collections.abc import Sequence

import discord

from cogs.decks.showing import OpenDeck, deck_layout
from cogs.kit.authority import manages_cards
from cogs.kit.replies import reply
from cogs.services import Services
from data.decks.box import every_starter_deck, pick
from data.decks.entries import Entry, check
from data.locks import Locks
from data.lookup import short_key
from data.sets.formats import Format
from data.store.decks import SavedDeck
from engine.core.errors import RefusedError


def owner(interaction: discord.Interaction) -> tuple[int, int]:
    return interaction.guild_id or 0, interaction.user.id


class Desk:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._locks = Locks()

    def lock(self, interaction: discord.Interaction) -> asyncio.Lock:
        """Held from reading a deck to saving it, so that two quick changes both count."""
        return self._locks[owner(interaction)]

    async def decks(self, interaction: discord.Interaction) -> list[SavedDeck]:
        """The player's own, then the starters."""
        return [*await self.services.decks.saved(*owner(interaction)), *every_starter_deck()]

    async def named(
        self, interaction: discord.Interaction, typed: str, *, whole: bool = False
    ) -> SavedDeck:
        decks = await self.decks(interaction)
        return decks[pick([deck.name for deck in decks], typed, whole=whole)]

    async def with_key(self, interaction: discord.Interaction, key: str) -> SavedDeck:
        for deck in await self.decks(interaction):
            if short_key(deck.name) == key:
                return deck
        raise RefusedError("That deck is gone. /deck list shows the ones that you have.")

    async def format_names(self, interaction: discord.Interaction, game: str) -> list[str]:
        drafts = await manages_cards(interaction, self.services.settings)
        return await self.services.library.format_names(owner(interaction)[0], game, drafts=drafts)

    async def format(self, interaction: discord.Interaction, game: str, name: str | None) -> Format:
        drafts = await manages_cards(interaction, self.services.settings)
        return await self.services.library.format(owner(interaction)[0], game, name, drafts=drafts)

    async def format_for(self, interaction: discord.Interaction, deck: SavedDeck) -> Format:
        """The format that the deck was saved for, or the default if that has gone."""
        still_there = deck.format in await self.format_names(interaction, deck.game)
        return await self.format(interaction, deck.game, deck.format if still_there else None)

    async def open(
        self, interaction: discord.Interaction, deck: SavedDeck, format_name: str | None = None
    ) -> OpenDeck:
        format = await (
            self.format(interaction, deck.game, format_name)
            if format_name
            else self.format_for(interaction, deck)
        )
        checked = await asyncio.to_thread(check, deck.name, deck.entries, format)
        return OpenDeck(deck.name, format, checked, deck not in every_starter_deck())

    async def open_own(self, interaction: discord.Interaction, saved: SavedDeck) -> OpenDeck:
        deck = await self.open(interaction, saved)
        if not deck.own:
            raise RefusedError(f"{deck.name} is a starter deck. /deck copy makes one of your own.")
        return deck

    async def save(self, interaction: discord.Interaction, deck: OpenDeck, *, over: bool) -> None:
        saved = SavedDeck(deck.name, deck.format.game, deck.format.name, deck.checked.entries)
        await self.services.decks.save(*owner(interaction), saved, over=over)

    async def change(
        self, interaction: discord.Interaction, deck: OpenDeck, entries: Sequence[Entry]
    ) -> OpenDeck:
        deck = deck._replace(
            checked=await asyncio.to_thread(check, deck.name, entries, deck.format)
        )
        await self.save(interaction, deck, over=True)
        return deck

    async def show(
        self,
        interaction: discord.Interaction,
        deck: OpenDeck,
        news: str = "",
        *,
        public: bool = False,
    ) -> None:
        pool = deck.format.pool
        digests = [pool[each.id].art for each in deck.checked.entries if each.id in pool.index]
        art = await self.services.library.art(owner(interaction)[0], digests)
        await reply(interaction, await deck_layout(deck, art, news, public=public))
