"""Table options as people type them: `rush=wide first=random`."""

import re

import discord
from discord.app_commands import Choice

from cogs.kit.layout import choices
from engine.core.options import settle_options
from engine.games import RULESETS


async def suggest_options(command: discord.Interaction, typed: str) -> list[Choice[str]]:
    game = command.namespace.game
    settled = re.findall(r"(\w+=\w+)[ ,]", typed[:60])
    return choices(
        (f"{value}: {meaning}", value)
        for option in (RULESETS[game].game.table_options if game in RULESETS else ())
        if not any(each.startswith(f"{option.name}=") for each in settled)
        for name, meaning in option.values.items()
        if (value := " ".join([*settled, f"{option.name}={name}"]))
    )


def typed_options(game: str, typed: str | None) -> dict[str, str]:
    """Only those that were named. Refuses any that the game lacks."""
    words = re.sub(r"\s*=\s*", "=", (typed or "").partition(":")[0]).casefold().replace(",", " ")
    asked = {name: value for name, _, value in (word.partition("=") for word in words.split())}
    settle_options(RULESETS[game].game.table_options, asked)
    return asked
