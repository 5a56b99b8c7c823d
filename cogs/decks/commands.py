"""/deck"""

import asyncio
from pathlib import PurePath

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.decks.desk import Desk, owner
from cogs.decks.importing import Importer
from cogs.decks.listing import DeckListing, as_text, exported
from cogs.kit.layout import MOST_CHOICES, Layout, choices
from cogs.kit.loading import TOO_LATE, defer_publicly, in_time
from cogs.kit.options import GAMES
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.text import bold
from cogs.kit.uploads import download
from cogs.services import Services
from data.archives import is_zip
from data.decks.cards import names_in
from data.decks.edits import with_card, without_card
from data.decks.entries import Entry
from data.decks.lines import tidy
from data.decks.lists import MOST_BYTES, read_deck
from data.search import NameIndex
from data.sets.reading import RunApart
from data.store.decks import SavedDeck
from engine.core.decks import MAIN, SIDE
from engine.core.errors import RefusedError
from engine.games import RULESETS

SECTIONS = [Choice(name="Deck", value=MAIN), Choice(name="Sideboard", value=SIDE)]
FORMS = [Choice(name="Text", value="txt"), Choice(name="CSV", value="csv")]


def _offer(names: list[str], typed: str) -> list[Choice[str]]:
    found = [names[at] for at in NameIndex(names).find(typed)] if typed else names
    return choices((name, name[:100]) for name in found)


@app_commands.guild_only()
class DeckCommands(commands.GroupCog, name="deck", description="Your decks on this server"):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._desk = Desk(services)
        self._importer = Importer(self._desk)
        self._listing = DeckListing(self._desk)

    async def _begin(self, command: discord.Interaction) -> None:
        self._services.pace.take(command.user.id)
        await defer(command)

    @app_commands.command(name="import", description="Paste a deck list, or attach one")
    @app_commands.describe(
        game="Which game the deck is for",
        name="What to call it",
        file="Text, CSV, Cockatrice, OCTGN or Lackey; leave it out to paste a list",
        format="Whose cards it uses; the server's default if left out",
        replace="Write over your deck of this name",
    )
    @app_commands.choices(game=GAMES)
    @explains_refusals
    async def import_(
        self,
        command: discord.Interaction,
        game: str,
        name: Range[str, 1, 60] | None = None,
        file: discord.Attachment | None = None,
        format: str | None = None,
        replace: bool = False,
    ) -> None:
        self._services.pace.take(command.user.id)
        if file is None:
            await self._importer.ask(command, game, format, name or "", replace)
            return
        await defer(command)
        cards = await self._desk.format(command, game, format)
        data, stem = await download(file, MOST_BYTES), PurePath(file.filename).stem
        # Sending a large format to the worker would take longer than reading a list of text.
        run: RunApart = self._services.worker.run if is_zip(data) else asyncio.to_thread
        checked = await run(read_deck, data, cards)
        await self._importer.take(command, checked, cards, name or "", replace, file_name=stem)

    @app_commands.command(name="list", description="Your decks, and the starter decks")
    @explains_refusals
    async def list_(self, command: discord.Interaction) -> None:
        await self._listing.turn_to(command, "0")

    @app_commands.command(description="A picture of a deck, with its curve and its problems")
    @app_commands.describe(
        deck="One of yours, or a starter deck",
        format="Check it in this format",
        public="Show it to the channel; by default only you see it",
    )
    @explains_refusals
    async def show(
        self,
        command: discord.Interaction,
        deck: str,
        format: str | None = None,
        public: bool = False,
    ) -> None:
        saved = await self._desk.named(command, deck)
        self._services.pace.take(command.user.id)
        opened = await in_time(command, self._desk.open(command, saved, format))
        published = await self._services.library.format_names(owner(command)[0], saved.game)
        public = public and opened.format.name in published  # a draft's cards stay unseen
        late = public and not await defer_publicly(command)
        await defer(command)
        await self._desk.show(command, opened, TOO_LATE * late, public=public)

    @app_commands.command(description="Add a card to one of your decks")
    @app_commands.describe(
        deck="One of yours",
        card="The card's name",
        count="How many copies; 1 if left out",
        section="Where to put it; the deck if left out",
    )
    @app_commands.choices(section=SECTIONS)
    @explains_refusals
    async def add(
        self,
        command: discord.Interaction,
        deck: str,
        card: Range[str, 1, 200],
        count: Range[int, 1, 99] = 1,
        section: str = MAIN,
    ) -> None:
        await self._begin(command)
        async with self._desk.lock(command):
            opened = await self._desk.open_own(command, await self._desk.named(command, deck))
            wanted = Entry(section, card, count)
            entries, added = with_card(opened.checked.entries, wanted, opened.format)
            opened = await self._desk.change(command, opened, entries)
        await self._desk.show(command, opened, f"Added {added.count} × {added.name}.")

    @app_commands.command(description="Take a card out of one of your decks")
    @app_commands.describe(
        deck="One of yours",
        card="The card's name",
        count="How many copies; 1 if left out",
        section="Where to take it from; the deck first if left out",
    )
    @app_commands.choices(section=SECTIONS)
    @explains_refusals
    async def remove(
        self,
        command: discord.Interaction,
        deck: str,
        card: Range[str, 1, 200],
        count: Range[int, 1, 1000] = 1,
        section: str | None = None,
    ) -> None:
        await self._begin(command)
        async with self._desk.lock(command):
            opened = await self._desk.open_own(command, await self._desk.named(command, deck))
            entries, taken = without_card(opened.checked.entries, card, count, section)
            opened = await self._desk.change(command, opened, entries)
        await self._desk.show(command, opened, f"Removed {taken.count} × {taken.name}.")

    @app_commands.command(description="Copy one of your decks, or a starter deck")
    @app_commands.describe(
        deck="The deck to copy", name="What to call the copy", format="The copy's format"
    )
    @explains_refusals
    async def copy(
        self,
        command: discord.Interaction,
        deck: str,
        name: Range[str, 1, 60],
        format: str | None = None,
    ) -> None:
        await self._begin(command)
        async with self._desk.lock(command):
            opened = await self._desk.open(command, await self._desk.named(command, deck), format)
            copy = opened._replace(name=tidy(name), own=True)
            await self._desk.save(command, copy, over=False)
        await self._desk.show(command, copy, f"Copied {opened.name} as {copy.name}.")

    @app_commands.command(description="A deck as a list that can be imported again")
    @app_commands.describe(deck="One of yours, or a starter deck", form="Text if left out")
    @app_commands.choices(form=FORMS)
    @explains_refusals
    async def export(self, command: discord.Interaction, deck: str, form: str = "txt") -> None:
        await self._begin(command)
        opened = await self._desk.open(command, await self._desk.named(command, deck))
        await reply(command, exported(opened, form))

    @app_commands.command(description="Delete one of your decks")
    @app_commands.describe(deck="Its whole name")
    @explains_refusals
    async def delete(self, command: discord.Interaction, deck: str) -> None:
        await defer(command)
        async with self._desk.lock(command):
            saved = await self._desk.named(command, deck, whole=True)
            opened = await self._desk.open_own(command, saved)
            await self._services.decks.delete(*owner(command), saved.name)
        news = f"Deleted {bold(saved.name)}. To bring it back, `/deck import` this file."
        await reply(command, Layout(news, as_text(opened)))

    @show.autocomplete("deck")
    @copy.autocomplete("deck")
    @export.autocomplete("deck")
    async def _any_deck(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _offer([deck.name for deck in await self._desk.decks(command)], typed)

    @add.autocomplete("deck")
    @remove.autocomplete("deck")
    @delete.autocomplete("deck")
    async def _own_deck(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        decks = await self._services.decks.saved(*owner(command))
        return _offer([deck.name for deck in decks], typed)

    async def _deck_so_far(self, command: discord.Interaction) -> SavedDeck | None:
        try:
            return await self._desk.named(command, command.namespace.deck or "")
        except RefusedError:
            return None

    @import_.autocomplete("format")
    @show.autocomplete("format")
    @copy.autocomplete("format")
    async def _format(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        deck = await self._deck_so_far(command)
        game = deck.game if deck else command.namespace.game
        return (
            _offer(await self._desk.format_names(command, game), typed) if game in RULESETS else []
        )

    @add.autocomplete("card")
    async def _card_to_add(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        if not (deck := await self._deck_so_far(command)):
            return []
        pool = (await self._desk.format_for(command, deck)).pool
        found = await asyncio.to_thread(lambda: names_in(pool).like(typed, MOST_CHOICES))
        return choices((design.name, design.name) for design in found)

    @remove.autocomplete("card")
    async def _card_to_remove(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        if not (deck := await self._deck_so_far(command)):
            return []
        entries = (await self._desk.open(command, deck)).checked.entries
        return _offer(list(dict.fromkeys(entry.name for entry in entries)), typed)
