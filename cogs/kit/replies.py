"""Answering an interaction privately, and the one path that every error takes."""

import functools
import logging
import secrets
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec

import discord
from discord import app_commands

from cogs.kit.failures import LAPSED, MALFORMED, UNREACHABLE
from cogs.kit.layout import Layout
from cogs.kit.text import clip, escape
from data.store.database import StoreError
from engine.core.errors import RefusedError

log = logging.getLogger(__name__)
P = ParamSpec("P")

NOT_SHOWN = "Discord did not take my answer. Nothing is lost: look again, or in a match tap Play."


def is_on_private_message(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def defer(interaction: discord.Interaction) -> None:
    """Acknowledge so that `reply` is private: in place on a private message, or else a new one."""
    if interaction.response.is_done():
        return
    try:
        if is_on_private_message(interaction):
            await interaction.response.defer()
        else:
            await interaction.response.defer(ephemeral=True, thinking=True)
    except UNREACHABLE as error:  # the tap still counts, and the public board will show it
        log.warning("An interaction was not acknowledged: %s", error)


async def reply(interaction: discord.Interaction, layout: Layout) -> bool:
    """Show a private message, or change the one already shown. Returns whether it arrived."""
    view, files = layout.view(), layout.files()
    try:
        if interaction.response.is_done():
            await interaction.edit_original_response(view=view, attachments=files)
        elif is_on_private_message(interaction):
            await interaction.response.edit_message(view=view, attachments=files)
        else:
            await interaction.response.send_message(view=view, files=files, ephemeral=True)
    except discord.HTTPException as error:
        if error.code not in LAPSED:
            raise
        return False
    interaction.extras["answered"] = True
    return True


async def aside(interaction: discord.Interaction, text: str) -> None:
    """A private note that leaves any panel as it is."""
    text = clip(text, 2000)
    if not interaction.response.is_done():
        await interaction.response.send_message(text, ephemeral=True)
    elif is_on_private_message(interaction) or interaction.extras.get("answered"):
        await interaction.followup.send(text, ephemeral=True)
    else:
        await interaction.edit_original_response(content=text)
    interaction.extras["answered"] = True


def fault_notice(error: Exception, where: str) -> str:
    """Log a bug under an id, and give the words that tell a person of it."""
    reference = secrets.token_hex(4)
    log.error("Error %s %s", reference, where, exc_info=error)
    return (
        f"Something went wrong on my side (error {reference}). Every move made is saved: "
        "`/match board` shows where the game stands."
    )


async def report(interaction: discord.Interaction, error: Exception) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, RefusedError):
        text = escape(str(error))
        if isinstance(error, StoreError):
            log.warning("The database refused: %s", error.__cause__)
    elif isinstance(error, app_commands.CheckFailure | app_commands.TransformerError):
        text = escape(str(error))
    elif isinstance(error, UNREACHABLE) and getattr(error, "code", 0) != MALFORMED:
        log.warning("Discord refused an answer: %s", error)
        text = NOT_SHOWN
    else:
        text = fault_notice(error, f"in channel {interaction.channel_id}")
    try:
        await aside(interaction, text)
    except UNREACHABLE as failure:
        log.warning("Could not tell a user of an error: %s", failure)


def explains_refusals(
    command: Callable[P, Coroutine[Any, Any, None]],
) -> Callable[P, Coroutine[Any, Any, None]]:
    """For slash commands: a refusal, ours or Discord's, is answered, and only bugs get further."""

    @functools.wraps(command)
    async def answering(*arguments: P.args, **options: P.kwargs) -> None:
        try:
            await command(*arguments, **options)
        except (RefusedError, *UNREACHABLE) as refusal:
            await report(next(a for a in arguments if isinstance(a, discord.Interaction)), refusal)

    return answering
