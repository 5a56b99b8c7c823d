"""One cog for each game: its rulebook's verbs as slash commands."""

from cogs.games.chroma_corps import ChromaCommands
from cogs.games.chronicle import ChronicleCommands
from cogs.games.luck_and_logic import LuckCommands
from cogs.games.revion import RevionCommands
from cogs.games.verbs import GameCog

GAME_COGS: tuple[type[GameCog], ...] = (
    RevionCommands,
    ChronicleCommands,
    LuckCommands,
    ChromaCommands,
)
