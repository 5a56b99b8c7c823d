"""Answering in time while a server's cards are still being loaded."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

import discord

from cogs.kit.replies import defer

T = TypeVar("T")
PATIENCE = 1.5  # of the 3 seconds that Discord waits
TOO_LATE = "The cards took a moment to load, so only you see this. Ask again to show everyone."


async def in_time(interaction: discord.Interaction, loading: Awaitable[T]) -> T:
    """For when the cards decide whether an answer is public. If they are slow, it is private."""
    task = asyncio.ensure_future(loading)
    done, _ = await asyncio.wait([task], timeout=PATIENCE)
    if not done:
        await defer(interaction)
    return await task


async def defer_publicly(interaction: discord.Interaction) -> bool:
    """False if `in_time` has made the answer private."""
    if interaction.response.is_done():
        return False
    await interaction.response.defer(thinking=True)
    return True
