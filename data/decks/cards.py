"""The cards that a deck list can name, and where in a deck each belongs."""

import unicodedata
from collections import defaultdict
from functools import cache, cached_property, lru_cache

from data.search import CardIndex, fold
from data.starters import starter
from engine.core.decks import MAIN, SIDE
from engine.core.designs import Design, Pool


@cache
def own_sections(game: str) -> dict[str, str]:
    """The card types that have a section to themselves, as the game's starter decks show."""
    cards = starter(game)
    return {
        cards.pool[card].kind: name
        for deck in cards.every_deck.values()
        for name, section in deck.sections.items()
        if name not in (MAIN, SIDE)
        for card in section
    }


def has_sideboard(game: str) -> bool:
    return any(deck.size(SIDE) for deck in starter(game).every_deck.values())


def section_order(game: str) -> list[str]:
    return [*dict.fromkeys(own_sections(game).values()), MAIN, SIDE]


def section_for(game: str, design: Design, wanted: str) -> str:
    return own_sections(game).get(design.kind) or (SIDE if wanted == SIDE else MAIN)


def _letter_for_letter(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class CardNames:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.kinds = {design.kind for design in pool.designs}
        self._exact = {_letter_for_letter(design.name): design for design in pool.designs}
        self._now: dict[str, list[Design]] = defaultdict(list)
        self._formerly: dict[str, list[Design]] = defaultdict(list)
        for design in pool.designs:
            self._now[fold(design.name)].append(design)
            for name in {fold(name) for name in design.former_names}:
                self._formerly[name].append(design)

    def exactly(self, name: str) -> Design | None:
        return self._exact.get(_letter_for_letter(name))

    def get(self, name: str) -> Design | None:
        """The one card that has or had this name, whatever the case, accents and punctuation."""
        folded = fold(name)
        fits = self._now.get(folded) or self._formerly.get(folded, [])
        return self.exactly(name) or (fits[0] if folded and len(fits) == 1 else None)

    def like(self, typed: str, limit: int = 3) -> list[Design]:
        return [self.pool.designs[at] for at in self._index.find(typed, limit)]

    @cached_property
    def _index(self) -> CardIndex:
        return CardIndex(self.pool.designs)


@lru_cache(maxsize=64)
def names_in(pool: Pool) -> CardNames:
    return CardNames(pool)
