"""Who may do what on a server."""

import discord

from data.store.settings import SettingsStore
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


def server_of(interaction: discord.Interaction) -> int | None:
    """None where Cardhall is only the user's own app: in DMs, and on servers without the bot."""
    own_app = interaction.is_user_integration() and not interaction.is_guild_integration()
    return None if own_app else interaction.guild_id


async def manages_cards(interaction: discord.Interaction, settings: SettingsStore) -> bool:
    """Those who do also see drafts."""
    guild_id = server_of(interaction)
    if guild_id is None:
        return False
    return manages(interaction, (await settings.server(guild_id)).card_role)


def moderates(interaction: discord.Interaction) -> bool:
    return manages(interaction) or interaction.permissions.manage_messages


def require_manager(interaction: discord.Interaction, role_id: int | None = None) -> None:
    if not manages(interaction, role_id):
        role = ", or with the role named in /settings role" * (role_id is not None)
        raise RefusedError(f"That is for members with Manage Server{role}.")
