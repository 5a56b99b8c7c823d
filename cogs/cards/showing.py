"""A card as a message: its picture, and its text for those who cannot see the picture."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from typing import Any

from discord import ui

from cogs.kit.layout import Layout, Picture
from cogs.kit.text import clip, escape
from data.sets.report import is_automatic
from data.starters import starter
from engine.core.designs import Design
from engine.games import RULESETS
from render.boards import BOARDS
from render.cards import card_picture
from render.words import card_summary, card_text


def _reminders(game: str, design: Design) -> list[str]:
    """For each keyword that the card has, or that its text names, and for manual text."""
    had = [*design.keywords, *(word for each in design.abilities for word in each.keywords)]
    text = " ".join(each.text for each in design.abilities)
    reminders = [
        f"{word}: {meaning}"
        for word, meaning in RULESETS[game].game.keywords.items()
        if word in had or re.search(rf"(?<=[a-z,] ){re.escape(word)}\b", text)
    ]
    manual = dict.fromkeys(each.label for each in design.abilities if not is_automatic(each))
    return reminders + [f"Manual: its player carries out the {each} by hand." for each in manual]


async def card_layout(
    game: str,
    design: Design,
    buttons: Sequence[ui.Item[Any]] = (),
    *,
    art: Mapping[str, bytes] = {},
    notes: Sequence[str] = (),
) -> Layout:
    """`art` is from `Library.art`. `notes` are small print, already escaped."""
    data = await asyncio.to_thread(card_picture, BOARDS[game].theme, design, art)
    summary = card_summary(game, design)
    picture = Picture("card.webp", data, ". ".join([design.name, summary, *card_text(design)]))
    source = escape(RULESETS[game].game.title)
    source += " · an unofficial Cardhall starter card" * (design in starter(game).pool.designs)
    lines = [f"### {escape(design.name)}", escape(summary), *card_text(design, escape)]
    small = "\n".join(f"-# {line}" for line in (*_reminders(game, design), source, *notes))
    return Layout(picture, clip("\n".join(lines), 2400), clip(small, 1500), buttons)
