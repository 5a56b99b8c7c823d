"""One cog for each game: its rulebook's verbs as slash commands."""

from cogs.games.revion import RevionCommands
from cogs.games.verbs import GameCog

GAME_COGS: tuple[type[GameCog], ...] = (RevionCommands,)
