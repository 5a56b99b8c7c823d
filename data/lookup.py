"""Every card that someone may look up, indexed by name."""

import asyncio
from collections import Counter, defaultdict
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from data.search import CardIndex, fold
from data.sets.library import Catalogue
from data.sets.shelf import CardSet
from engine.core.designs import Design, Pool
from engine.games import RULESETS

THIS_MATCH = "this match"
_MOST_KEPT = 100_000  # cards, over all the finders in memory
_LONGEST_LABEL = 100


class Printing(NamedTuple):
    game: str
    design: Design
    set_name: str
    draft: bool

    @property
    def label(self) -> str:
        source = f"{RULESETS[self.game].game.title}, {self.set_name}"
        return f"{self.design.name} ({'draft, ' * self.draft}{source})"[:_LONGEST_LABEL]

    @property
    def key(self) -> str:
        """Short enough for a button's id."""
        return short_key(f"{self.game}/{self.set_name}/{self.draft}/{self.design.id}")


def short_key(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:12]


class InPlay(NamedTuple):
    """The running match of the player who is asking."""

    game: str
    pool: Pool


def _printings(sets: list[CardSet]) -> list[Printing]:
    """A card that several sets print alike is listed once."""
    seen: dict[tuple[str, str], list[Design]] = defaultdict(list)
    found = []
    for cards in sets:
        for design in cards.designs:
            if design not in (versions := seen[cards.game, design.id]):
                versions.append(design)
                found.append(Printing(cards.game, design, cards.name, cards.draft))
    return found


class Finder:
    def __init__(self, catalogue: Catalogue, playing: InPlay | None = None) -> None:
        sets = [cards for cards in catalogue.sets if not cards.draft]
        sets += [cards for cards in catalogue.sets if cards.draft]
        sets += [CardSet(playing.game, THIS_MATCH, playing.pool.designs)] if playing else []
        self.cards = _printings(sets)
        self._index = CardIndex([card.design for card in self.cards])
        self._namesakes = Counter(
            fold(name)
            for card in self.cards
            for name in (card.design.name, *card.design.former_names)
        )
        self._labelled = {card.label: card for card in self.cards}
        self._of_game = {
            game: self._index.subset({at for at, c in enumerate(self.cards) if c.game == game})
            for game in RULESETS
        }
        self._in_play = playing and self._index.subset(
            {at for at, card in enumerate(self.cards) if _is_on(playing, card)}
        )

    def find(self, typed: str, game: str | None, preferred: str | None) -> list[Printing]:
        """Best first, and of `game` alone if it is given. Ties go to the `preferred` game."""
        if typed in self._labelled:
            return [self._labelled[typed]]
        favoured = self._in_play or self._of_game.get(preferred or "", frozenset())
        found = self._index.find(typed, among=self._of_game.get(game or ""), favoured=favoured)
        cards = [self.cards[at] for at in found]
        return cards if self._in_play else _successors_first(cards)

    def suggest(self, typed: str, game: str | None, preferred: str | None) -> list[tuple[str, str]]:
        """Each card's label, and the text with which `find` gives it first."""
        return [
            (card.label, card.label if self._has_namesake(card) else card.design.name)
            for card in self.find(typed, game, preferred)
        ]

    def _has_namesake(self, card: Printing) -> bool:
        return self._namesakes[fold(card.design.name)] > 1

    @cached_property
    def by_key(self) -> dict[str, Printing]:
        return {card.key: card for card in self.cards}


def _successors_first(cards: list[Printing]) -> list[Printing]:
    """Where a published set has renamed the best match, its card is the one that is meant."""
    for card in cards[1:]:
        same = (card.game, card.design.id) == (cards[0].game, cards[0].design.id)
        if same and not card.draft and cards[0].design.name in card.design.former_names:
            return [card, *(each for each in cards if each is not card)]
    return cards


def _is_on(playing: InPlay, card: Printing) -> bool:
    there = card.game == playing.game and card.design.id in playing.pool.index
    return there and playing.pool[card.design.id] == card.design


class Finders:
    """Builds each finder once, in a thread, and keeps those last used."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], tuple[asyncio.Task[Finder], int]] = {}

    async def of(self, catalogue: Catalogue, playing: InPlay | None = None) -> Finder:
        key = catalogue.version, playing.pool.digest if playing else ""
        if key not in self._kept:
            building = asyncio.create_task(asyncio.to_thread(Finder, catalogue, playing))
            self._kept[key] = building, sum(len(cards.designs) for cards in catalogue.sets)
        self._kept[key] = building, _ = self._kept.pop(key)
        while len(self._kept) > 1 and sum(size for _, size in self._kept.values()) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return await asyncio.shield(building)
