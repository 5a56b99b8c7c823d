"""The permissions that Cardhall needs, and no others."""

from collections.abc import Collection

import discord

from engine.core.errors import RefusedError

_TITLES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "attach_files": "Attach Files",
}
NEEDED = discord.Permissions(**dict.fromkeys(_TITLES, True))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def missing_permissions(have: discord.Permissions, but: Collection[str] = ()) -> list[str]:
    return [title for name, title in _TITLES.items() if name not in but and not getattr(have, name)]


def require_permissions(interaction: discord.Interaction, *, new_thread: bool) -> None:
    """Refuse to begin a match whose board could not be shown."""
    if new_thread and not isinstance(interaction.channel, discord.TextChannel):
        raise RefusedError("A thread cannot be opened here. Leave out the thread option.")
    in_thread = isinstance(interaction.channel, discord.Thread)
    unneeded = "create_public_threads", "send_messages" if in_thread else "send_messages_in_threads"
    if missing := missing_permissions(interaction.app_permissions, () if new_thread else unneeded):
        raise RefusedError(f"I need these permissions here: {', '.join(missing)}. Ask a moderator.")
