"""Files that people attach to a command."""

import discord

from data.tables import MOST_BYTES, check_size
from engine.core.errors import RefusedError


async def download(file: discord.Attachment, most_bytes: int = MOST_BYTES) -> bytes:
    """One that is too large is refused before any of it is fetched."""
    check_size(file.size, most_bytes)
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise RefusedError("Discord did not hand me the file. Attach it again.") from error
