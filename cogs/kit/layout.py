"""Building messages out of Discord's layout components."""

import io
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import discord
from discord import ui

from cogs.kit.text import clip

MOST_CHOICES = 25
RULE = "---"  # as a part of a layout: a line across it


class Picture(NamedTuple):
    name: str
    data: bytes
    description: str


class Download(NamedTuple):
    name: str  # of letters, digits, dots and dashes, or Discord renames it
    data: bytes


class Layout:
    """One message, top to bottom. Strings are text, and lists of controls are rows."""

    def __init__(self, *parts: str | Picture | Download | Sequence[ui.Item[Any]] | None) -> None:
        self._parts = [part for part in parts if part]

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        for part in self._parts:
            if part == RULE:
                view.add_item(ui.Separator())
            elif isinstance(part, str):
                view.add_item(ui.TextDisplay(part))
            elif isinstance(part, Picture):
                alt_text = clip(part.description, 1024)
                item = discord.MediaGalleryItem(f"attachment://{part.name}", description=alt_text)
                view.add_item(ui.MediaGallery(item))
            elif isinstance(part, Download):
                view.add_item(ui.File(f"attachment://{part.name}"))
            else:
                for start in range(0, len(part), 5):
                    view.add_item(ui.ActionRow(*part[start : start + 5]))
        # Kept out of discord.py's view store, which can unregister a dynamic item for everyone.
        view.stop()
        return view

    def files(self) -> list[discord.File]:
        files = []
        for part in self._parts:
            if isinstance(part, Picture | Download):
                about = clip(part.description, 1024) if isinstance(part, Picture) else None
                files.append(discord.File(io.BytesIO(part.data), part.name, description=about))
        return files


def choices(pairs: Iterable[tuple[str, str]]) -> list[discord.app_commands.Choice[str]]:
    """Autocomplete choices from (name, value), within Discord's limits."""
    found = [
        discord.app_commands.Choice(name=clip(name, 100), value=value) for name, value in pairs
    ]
    return found[:MOST_CHOICES]
