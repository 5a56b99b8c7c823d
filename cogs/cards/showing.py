"""A card as a message: its picture, and its text for those who cannot see the picture."""

import asyncio
from collections.abc import Sequence
from typing import Any

from discord import ui

from cogs.kit.layout import Layout, Picture
from cogs.kit.text import clip, escape
from engine.core.designs import Design
from engine.games import RULESETS
from render.boards import BOARDS
from render.cards import card_picture
from render.words import card_summary, card_text


async def card_layout(game: str, design: Design, buttons: Sequence[ui.Item[Any]] = ()) -> Layout:
    rules = RULESETS[game].game
    data = await asyncio.to_thread(card_picture, BOARDS[game].theme, design)
    summary = card_summary(game, design)
    picture = Picture("card.webp", data, ". ".join([design.name, summary, *card_text(design)]))
    used = dict.fromkeys(
        [*design.keywords, *(word for each in design.abilities for word in each.keywords)]
    )
    lines = [
        f"### {escape(design.name)}",
        escape(summary),
        *card_text(design, escape),
        *(f"-# {word}: {rules.keywords[word]}" for word in used if word in rules.keywords),
        f"-# {escape(rules.title)} · an unofficial Cardhall starter card",
    ]
    return Layout(picture, clip("\n".join(lines), 3900), buttons)
