"""The list of a player's decks, and the buttons that show and export one."""

import math

import discord

from cogs.decks.desk import Desk
from cogs.decks.showing import OpenDeck, download
from cogs.kit.controls import button, menu, page_turns, whole_number
from cogs.kit.layout import Download, Layout
from cogs.kit.replies import defer, reply
from cogs.kit.text import bold, escape
from data.decks.cards import names_in
from data.decks.lines import write_lines
from data.decks.rows import write_rows
from data.lookup import short_key
from engine.games import RULESETS

PER_PAGE = 15
_LONGEST_SHOWN = 3000


def as_text(deck: OpenDeck) -> Download:
    text = write_lines(deck.checked.entries, names_in(deck.format.pool))
    return download(deck, "txt", text.encode())


def exported(deck: OpenDeck, ending: str) -> Layout:
    """A text list is shown as well, since a phone copies text more easily than it opens files."""
    back = [button("◀ Back to the deck", "deck-show", short_key(deck.name))]
    if ending == "csv":
        return Layout(
            bold(deck.name), download(deck, "csv", write_rows(deck.checked.entries)), back
        )
    file = as_text(deck)
    text = file.data.decode()
    fits = text and len(text) <= _LONGEST_SHOWN and "`" not in text
    return Layout(bold(deck.name), f"```\n{text}```" if fits else None, file, back)


class DeckListing:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        handlers = {"decks": self.turn_to, "deck-show": self._show, "deck-export": self._export}
        desk.services.controls.add(handlers)

    async def turn_to(self, interaction: discord.Interaction, page: str) -> None:
        await defer(interaction)
        saved = await self._desk.decks(interaction)
        pages = math.ceil(len(saved) / PER_PAGE)
        at = min(whole_number(page), pages - 1)
        shown = saved[at * PER_PAGE :][:PER_PAGE]
        decks = [await self._desk.open(interaction, deck) for deck in shown]
        own = [_line(deck) for deck in decks if deck.own]
        starters = [_line(deck) for deck in decks if not deck.own]
        if at == 0 and not own:
            own = ["None yet. `/deck import` takes a list, and `/deck copy` a starter deck."]
        lines = [*["### Your decks"] * bool(own), *own]
        lines += [*["### Starter decks"] * bool(starters), *starters]
        options = [(deck.name, short_key(deck.name), deck.verdict) for deck in decks]
        turns = page_turns(("Previous", "Next"), at, range(pages), lambda to: ("decks", to))
        picker = [menu("Show a deck", options, "deck-show")]
        await reply(interaction, Layout("\n".join(lines), picker, turns))

    async def _open(self, tap: discord.Interaction, key: str) -> OpenDeck:
        self._desk.services.pace.take(tap.user.id)
        await defer(tap)
        return await self._desk.open(tap, await self._desk.with_key(tap, key))

    async def _show(self, tap: discord.Interaction, key: str) -> None:
        await self._desk.show(tap, await self._open(tap, key))

    async def _export(self, tap: discord.Interaction, key: str) -> None:
        await reply(tap, exported(await self._open(tap, key), "txt"))


def _line(deck: OpenDeck) -> str:
    game = RULESETS[deck.format.game].game.title
    return f"{bold(deck.name)} · {game}" + f" · {escape(deck.verdict)}" * deck.own
