"""The decks that a player can bring to a table."""

import asyncio
from collections.abc import Sequence
from functools import cache
from itertools import chain, count

from data.decks.entries import check, entries_of
from data.search import fold, has_words
from data.sets.formats import STARTER, Format
from data.starters import starter
from data.store.database import Database
from data.store.decks import DeckStore, SavedDeck, deck_key
from engine.core.decks import Deck
from engine.core.errors import RefusedError
from engine.core.events import first_few
from engine.games import RULESETS

LONGEST_NAME = 60
MOST_A_PLAYER = 100
MOST_A_SERVER = 50_000
_MOST_NAMED = 10  # in one refusal


@cache
def starter_decks(game: str) -> list[SavedDeck]:
    cards = starter(game)
    decks = cards.every_deck.values()
    return [SavedDeck(deck.name, game, STARTER, entries_of(deck, cards.pool)) for deck in decks]


def every_starter_deck() -> list[SavedDeck]:
    return [deck for game in RULESETS for deck in starter_decks(game)]


def pick(names: Sequence[str], typed: str, *, whole: bool = False) -> int:
    """The position of the deck that is meant: its whole name, or words that fit no other."""
    same = [at for at, name in enumerate(names) if deck_key(name) == deck_key(typed.strip())]
    fits = [at for at, name in enumerate(names) if has_words(fold(name), fold(typed))]
    if same or (len(fits) == 1 and fold(typed) and not whole):
        return (same or fits)[0]
    offered = ", ".join(first_few([names[at] for at in fits] or names, _MOST_NAMED))
    advice = f"Choose from: {offered}." if offered else "Add one with /deck import."
    raise RefusedError(f"You have no deck called “{typed[:LONGEST_NAME]}”. {advice}")


def free_name(name: str, taken: Sequence[str]) -> str:
    """The name, cut to length, and numbered if a starter deck or one of these has it."""
    keys = {deck_key(each) for each in (*taken, *(deck.name for deck in every_starter_deck()))}
    endings = chain([""], (f" {number}" for number in count(2)))
    names = (name[: LONGEST_NAME - len(ending)].strip() + ending for ending in endings)
    return next(each for each in names if deck_key(each) not in keys)


def _check_all(own: Sequence[SavedDeck], format: Format) -> list[tuple[Deck, list[str]]]:
    checks = [check(deck.name, deck.entries, format) for deck in own if deck.game == format.game]
    found = [(checked.deck, checked.problems) for checked in checks]
    taken = {deck_key(deck.name) for deck, _ in found}
    for deck in starter(format.game).every_deck.values():
        cards = (card for section in deck.sections.values() for card in section)
        if deck_key(deck.name) not in taken and all(card in format.pool.index for card in cards):
            found.append((deck, format.deck_problems(deck)))
    return found


class DeckBox:
    def __init__(self, database: Database) -> None:
        self._store = DeckStore(database)

    async def checked(
        self, guild_id: int, user_id: int, format: Format
    ) -> list[tuple[Deck, list[str]]]:
        """The player's decks for this game, then the starters, each with its problems here."""
        return await asyncio.to_thread(_check_all, await self.saved(guild_id, user_id), format)

    async def find(self, guild_id: int, user_id: int, format: Format, typed: str) -> Deck:
        """The legal deck of this name. Refuses with its problems, or with the names to use."""
        decks = await self.checked(guild_id, user_id, format)
        deck, problems = decks[pick([deck.name for deck, _ in decks], typed)]
        if problems:
            reasons = " ".join(first_few(problems, _MOST_NAMED))
            raise RefusedError(f"{deck.name} cannot be played in {format.name}. {reasons}")
        return deck

    async def saved(self, guild_id: int, user_id: int) -> list[SavedDeck]:
        return await self._store.of(guild_id, user_id)

    async def save(self, guild_id: int, user_id: int, deck: SavedDeck, *, over: bool) -> None:
        """Keep a deck, legal or not. Only with `over` does it replace one of the same name."""
        key = deck_key(deck.name)
        if not 0 < len(deck.name) <= LONGEST_NAME:
            raise RefusedError(f"A deck's name has 1 to {LONGEST_NAME} characters.")
        if any(key == deck_key(each.name) for each in every_starter_deck()):
            raise RefusedError(f"{deck.name} is a starter deck. Give yours another name.")
        taken = {deck_key(each.name) for each in await self.saved(guild_id, user_id)}
        if key in taken and not over:
            raise RefusedError(f"You already have a deck called {deck.name}. Pick another name.")
        if key not in taken and len(taken) >= MOST_A_PLAYER:
            raise RefusedError(f"You have {MOST_A_PLAYER} decks here. /deck delete makes room.")
        if key not in taken and await self._store.count(guild_id) >= MOST_A_SERVER:
            raise RefusedError(f"This server has {MOST_A_SERVER:,} decks. /deck delete makes room.")
        await self._store.put(guild_id, user_id, deck)

    async def delete(self, guild_id: int, user_id: int, name: str) -> None:
        await self._store.delete(guild_id, user_id, name)
