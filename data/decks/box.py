"""The decks that a player can bring to a table."""

from data.sets.formats import Format
from data.starters import starter
from data.store.database import Database
from engine.core.decks import Deck


class DeckBox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def checked(
        self, guild_id: int, user_id: int, format: Format
    ) -> list[tuple[Deck, list[str]]]:
        """The player's decks for this game, then the starters, each with its problems here."""
        decks = starter(format.game).every_deck.values()
        return [(deck, format.deck_problems(deck)) for deck in decks]
