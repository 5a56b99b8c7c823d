"""Taking in a deck list, from a file or a form."""

import asyncio

import discord

from cogs.decks.desk import Desk, owner
from cogs.decks.showing import OpenDeck
from cogs.kit.controls import UNKNOWN
from cogs.kit.forms import LONGEST_ANSWER, Field, open_form
from cogs.kit.replies import defer
from data.decks.box import LONGEST_NAME, free_name
from data.decks.cards import names_in
from data.decks.entries import Checked
from data.decks.lines import tidy, write_lines
from data.decks.lists import read_deck
from data.lookup import short_key
from data.sets.formats import Format
from engine.core.errors import RefusedError
from engine.games import RULESETS

_EXAMPLE = "4 First Card\n2 Second Card\n\nSideboard\n3 Third Card"


async def _read(text: str, format: Format) -> Checked:
    """A form holds so little that it need not wait for the worker."""
    return await asyncio.to_thread(read_deck, text.encode("utf-8-sig"), format)


class Importer:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        desk.services.controls.add(
            {"deck-pasted": self._pasted, "deck-edit": self._edit, "deck-edited": self._edited}
        )

    async def ask(
        self, command: discord.Interaction, game: str, format: str | None, name: str, over: bool
    ) -> None:
        # Settled first, so that a mistyped format does not cost a pasted list.
        format = format and (await self._desk.format(command, game, format)).name
        fields = [
            Field("Name", name, longest=LONGEST_NAME, required=False),
            Field("Cards, one on each line", example=_EXAMPLE),
        ]
        title = f"Import a {RULESETS[game].game.title} deck"
        arguments = game, short_key(format or ""), int(over)
        await open_form(command, title, fields, "deck-pasted", *arguments)

    async def take(
        self,
        interaction: discord.Interaction,
        checked: Checked,
        format: Format,
        name: str,
        over: bool,
        *,
        file_name: str = "",
    ) -> None:
        """A name that is taken gets a number, so that neither deck is lost."""
        name = tidy(name) or checked.deck.name or tidy(file_name.replace("_", " ")) or "New deck"
        async with self._desk.lock(interaction):
            own = await self._desk.services.decks.saved(*owner(interaction))
            free = free_name(
                name, [deck.name for deck in own if not over or deck.game != format.game]
            )
            deck = OpenDeck(free, format, checked, own=True)
            await self._desk.save(interaction, deck, over=over)
        taken = f" The name {name} is taken." * (free != name[:LONGEST_NAME].strip())
        await self._desk.show(interaction, deck, f"Saved as {free}.{taken}")

    async def _pasted(
        self, form: discord.Interaction, game: str, format_key: str, over: str, name: str, text: str
    ) -> None:
        if game not in RULESETS:
            raise RefusedError(UNKNOWN)
        await defer(form)
        formats = {short_key(each): each for each in await self._desk.format_names(form, game)}
        format = await self._desk.format(form, game, formats.get(format_key))
        await self.take(form, await _read(text, format), format, name, over == "1")

    async def _edit(self, tap: discord.Interaction, key: str) -> None:
        self._desk.services.pace.take(tap.user.id)
        deck = await self._desk.open_own(tap, await self._desk.with_key(tap, key))
        text = write_lines(deck.checked.entries, names_in(deck.format.pool))
        if len(text) > LONGEST_ANSWER:
            raise RefusedError("That list is too long for a form. Use /deck add and /deck remove.")
        await open_form(
            tap, deck.name, [Field("Cards, one on each line", text)], "deck-edited", key
        )

    async def _edited(self, form: discord.Interaction, key: str, text: str) -> None:
        await defer(form)
        async with self._desk.lock(form):
            deck = await self._desk.open_own(form, await self._desk.with_key(form, key))
            deck = deck._replace(checked=await _read(text, deck.format))
            await self._desk.save(form, deck, over=True)
        await self._desk.show(form, deck, f"Saved {deck.name}.")
