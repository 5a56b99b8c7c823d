"""Cardhall, a Discord bot that referees trading card games."""

from pathlib import Path

import discord
from discord.ext import commands
from platformdirs import user_data_path
from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from cogs.client import Cardhall
from cogs.console.app import app
from cogs.console.hosting import Host

__all__ = ["create_bot", "main"]


class _Settings(BaseSettings):
    """From the environment, or from a .env file in the current folder."""

    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr = SecretStr("")
    cardhall_database: Path | None = None


def create_bot(database: Path) -> commands.Bot:
    """The whole bot, not yet connected. `await bot.close()` releases what it opened."""
    # Looked up at each call, so that a simulated Discord can put its own clock in its place.
    return Cardhall(Path(database), clock=lambda: discord.utils.utcnow())


def main() -> None:
    settings = _Settings()
    default = user_data_path("cardhall", appauthor=False) / "cardhall.sqlite3"
    database = (settings.cardhall_database or default).expanduser()
    app(obj=Host(create_bot, settings.discord_token.get_secret_value().strip(), database))


if __name__ == "__main__":
    main()
