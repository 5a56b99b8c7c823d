"""The permissions that Cardhall needs, and no others."""

import discord

from engine.core.errors import RefusedError

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def require_permissions(interaction: discord.Interaction, *, new_thread: bool) -> None:
    """Refuse to begin a match whose board could not be shown."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    if new_thread and not isinstance(interaction.channel, discord.TextChannel):
        raise RefusedError("A thread cannot be opened here. Leave out the thread option.")
    wanted = {
        "view_channel": "View Channel",
        "attach_files": "Attach Files",
        **({} if in_thread else {"send_messages": "Send Messages"}),
        **(
            {"send_messages_in_threads": "Send Messages in Threads"}
            if in_thread or new_thread
            else {}
        ),
        **({"create_public_threads": "Create Public Threads"} if new_thread else {}),
    }
    have = interaction.app_permissions
    if missing := [title for name, title in wanted.items() if not getattr(have, name)]:
        raise RefusedError(f"I need these permissions here: {', '.join(missing)}. Ask a moderator.")
