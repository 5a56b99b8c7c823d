"""A deck as a message."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.kit.controls import button
from cogs.kit.layout import Download, Layout, Picture
from cogs.kit.text import clip, escape, file_stem
from data.decks.entries import Checked
from data.decks.headings import title
from data.lookup import short_key
from data.sets.formats import Format
from engine.core.decks import MAIN
from engine.core.events import plural
from render.boards import BOARDS
from render.decks import Strip, curve, curve_badge, deck_picture

_ROOM_FOR_PROBLEMS = 2000
_ROOM_FOR_CARDS = 1300


class OpenDeck(NamedTuple):
    name: str
    format: Format
    checked: Checked
    own: bool  # or else a starter deck

    @property
    def verdict(self) -> str:
        problems, format = len(self.checked.problems), self.format.name
        return f"{plural(problems, 'problem')} in {format}" if problems else f"Legal in {format}"


def download(deck: OpenDeck, ending: str, data: bytes) -> Download:
    stem = file_stem(deck.name) or "deck"
    return Download(f"{stem}.{ending}", data)


def _strips(deck: OpenDeck) -> dict[str, list[Strip]]:
    pool = deck.format.pool
    sections: dict[str, list[Strip]] = {}
    for entry in deck.checked.entries:
        design = pool[entry.id] if entry.id in pool.index else None
        sections.setdefault(title(entry.section), []).append(Strip(entry.name, entry.count, design))
    return sections


async def _picture(deck: OpenDeck, art: Mapping[str, bytes]) -> Picture:
    theme, sections = BOARDS[deck.format.game].theme, _strips(deck)
    main, legal = sections.get(title(MAIN), []), not deck.checked.problems
    data = await asyncio.to_thread(
        deck_picture, theme, deck.name, deck.verdict, sections, main, art, legal=legal
    )
    bars = ", ".join(f"{copies} at {n}" for n, copies in sorted(curve(theme, main).items()))
    return Picture("deck.webp", data, f"{deck.name}. Cards by {curve_badge(theme).stat}: {bars}.")


def _listing(name: str, strips: Sequence[Strip]) -> str:
    cards = " · ".join(f"{strip.copies} {escape(strip.name)}" for strip in strips)
    return f"-# **{name} ({sum(strip.copies for strip in strips)}):** {cards}"


async def deck_layout(
    deck: OpenDeck, art: Mapping[str, bytes], news: str = "", *, public: bool = False
) -> Layout:
    """`news` is plain text that says what has just happened."""
    remarks = [*deck.checked.problems, *deck.checked.notes]
    listed = "\n".join(f"- {escape(remark)}" for remark in remarks)
    overflow = None
    if len(listed) > _ROOM_FOR_PROBLEMS:
        listed = listed[:_ROOM_FOR_PROBLEMS].rpartition("\n")[0] + "\nThe file has them all."
        overflow = Download("problems.txt", "\n".join(remarks).encode())
    advice = ". It can be played once that is mended:" if deck.checked.problems else "."
    cards = "\n".join(_listing(name, strips) for name, strips in _strips(deck).items())
    key = short_key(deck.name)
    buttons = [
        *[button("Edit the list", "deck-edit", key, style=ButtonStyle.primary)] * deck.own,
        button("Export", "deck-export", key),
        button("All decks", "decks", 0),
    ]
    return Layout(
        "\n".join(filter(None, (escape(clip(news, 200)), escape(deck.verdict) + advice, listed))),
        overflow,
        await _picture(deck, art),
        clip(cards, _ROOM_FOR_CARDS),
        None if public else buttons,
    )
