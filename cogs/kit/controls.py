"""Buttons and menus that need no live view, so that they outlast a restart.

A control's id is `ch:<action>:<arguments>`. Posted ids are a public format: an action keeps its
name and its arguments for good.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeAlias

import discord
from discord import ui

from cogs.kit.layout import MOST_CHOICES
from cogs.kit.replies import report
from cogs.kit.text import clip
from engine.core.errors import RefusedError

# Takes the interaction, the id's arguments and, for a menu, the chosen value; for a form, the
# text of each field.
Handler: TypeAlias = Callable[..., Awaitable[None]]
UNKNOWN = "I do not know that button. Use /match board for a fresh board."


def control_id(action: str, arguments: Sequence[object]) -> str:
    return ":".join(["ch", action, *map(str, arguments)])


def button(
    label: str,
    action: str,
    *arguments: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    disabled: bool = False,
) -> ui.Item[Any]:
    custom_id = control_id(action, arguments)
    return ui.Button(label=clip(label, 80), custom_id=custom_id, style=style, disabled=disabled)


def page_turns(
    labels: tuple[str, str], at: int, pages: range, control: Callable[[int], Sequence[Any]]
) -> list[ui.Item[Any]]:
    """Back and on, unless there is only one page. `control` gives a page's action and arguments."""
    turns = zip((f"◀ {labels[0]}", f"{labels[1]} ▶"), (at - 1, at + 1), strict=True)
    buttons = [button(label, *control(page), disabled=page not in pages) for label, page in turns]
    return buttons if len(pages) > 1 else []


def menu(
    placeholder: str, options: Sequence[tuple[str, str, str]], action: str, *arguments: object
) -> ui.Item[Any]:
    """Each option is a label, a value and a description, which may be empty."""
    entries = [
        discord.SelectOption(
            label=clip(label, 100), value=value, description=clip(more, 100) or None
        )
        for label, value, more in options[:MOST_CHOICES]
    ]
    custom_id = control_id(action, arguments)
    return ui.Select(placeholder=clip(placeholder, 150), options=entries, custom_id=custom_id)


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise RefusedError(UNKNOWN)
    return int(text)


class Controls:
    """Sends each tap to the handler of its action, and every error to the user.

    It listens to the raw interaction. discord.py's DynamicItem looks the component up in the
    message as it is now, and so drops a second tap on a panel that the first has just redrawn.
    """

    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

    def add(self, handlers: Mapping[str, Handler]) -> None:
        self._handlers.update(handlers)

    async def dispatch(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        parts: list[str] = data["custom_id"].split(":") + data.get("values", [])
        parts += [field["component"].get("value") or "" for field in data.get("components", [])]
        try:
            _, action, *arguments = parts
            handler = self._handlers[action]
            inspect.signature(handler).bind(interaction, *arguments)
        except (KeyError, TypeError, ValueError):
            await report(interaction, RefusedError(UNKNOWN))
            return
        try:
            await handler(interaction, *arguments)
        except Exception as error:
            await report(interaction, error)
