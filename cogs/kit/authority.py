"""Who may do what on a server."""

import discord

from engine.core.errors import RefusedError


def has_role(interaction: discord.Interaction, role_id: int | None) -> bool:
    user = interaction.user
    if role_id is None or not isinstance(user, discord.Member):
        return False
    return role_id == interaction.guild_id or user.get_role(role_id) is not None


def manages(interaction: discord.Interaction, role_id: int | None = None) -> bool:
    """Whether the user has Manage Server, or else the role that the server has named."""
    rights = interaction.permissions
    return rights.manage_guild or rights.administrator or has_role(interaction, role_id)


def moderates(interaction: discord.Interaction) -> bool:
    return manages(interaction) or interaction.permissions.manage_messages


def require_manager(interaction: discord.Interaction, role_id: int | None = None) -> None:
    if not manages(interaction, role_id):
        role = ", or with the role named in /settings role" * (role_id is not None)
        raise RefusedError(f"That is for members with Manage Server{role}.")
