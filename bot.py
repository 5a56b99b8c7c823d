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
from data.store.backend import ONE_SHARD, Shards
from data.store.database import Location, PostgresUrl

__all__ = ["create_bot", "main"]


class _Settings(BaseSettings):
    """From the environment, or from a .env file in the current folder."""

    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr = SecretStr("")
    cardhall_database: Path | None = None
    database_url: SecretStr = SecretStr("")
    cardhall_shard_count: str = "1"
    cardhall_shards: str = ""


def create_bot(database: Location, shards: Shards = ONE_SHARD) -> commands.Bot:
    """The whole bot, not yet connected. `await bot.close()` releases what it opened."""
    location = database if isinstance(database, PostgresUrl) else Path(database)
    # Looked up at each call, so that a simulated Discord can put its own clock in its place.
    return Cardhall(location, lambda: discord.utils.utcnow(), shards)


def main() -> None:
    settings = _Settings()
    default = user_data_path("cardhall", appauthor=False) / "cardhall.sqlite3"
    url = settings.database_url.get_secret_value().strip()
    host = Host(
        create_bot,
        settings.discord_token.get_secret_value().strip(),
        (settings.cardhall_database or default).expanduser(),
        PostgresUrl(url) if url else None,
        settings.cardhall_shard_count.strip(),
        settings.cardhall_shards.strip(),
    )
    app(obj=host)


if __name__ == "__main__":
    main()
