"""One cog for each game: its rulebook's verbs as slash commands."""

from cogs.games.chronicle import ChronicleCommands
from cogs.games.revion import RevionCommands
from cogs.games.verbs import GameCog

GAME_COGS: tuple[type[GameCog], ...] = (RevionCommands, ChronicleCommands)
