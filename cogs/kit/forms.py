"""Pop-up forms. Like a button, a form names its action in its id, and `Controls` routes it."""

from collections.abc import Sequence
from typing import NamedTuple

import discord
from discord import ui

from cogs.kit.controls import control_id
from cogs.kit.text import clip

LONGEST_ANSWER = 4000


class Field(NamedTuple):
    label: str
    text: str = ""  # already filled in
    example: str = ""
    longest: int = LONGEST_ANSWER  # at this length the field has several lines
    required: bool = True


async def open_form(
    interaction: discord.Interaction,
    title: str,
    fields: Sequence[Field],
    action: str,
    *arguments: object,
) -> None:
    """Only as the first response. The handler gets the arguments, then each field's text."""
    form = ui.Modal(title=clip(title, 45), custom_id=control_id(action, arguments))
    for at, field in enumerate(fields):
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=str(at),
            style=discord.TextStyle.long
            if field.longest == LONGEST_ANSWER
            else discord.TextStyle.short,
            default=field.text or None,
            placeholder=field.example or None,
            max_length=field.longest,
            required=field.required,
        )
        form.add_item(ui.Label(text=field.label, component=box))
    form.stop()  # keeps it out of discord.py's view store
    await interaction.response.send_modal(form)
