"""Decks, and the checks that most games' deck rules share."""

from collections import Counter
from collections.abc import Callable, Iterator

import msgspec

from engine.core.designs import Design, Pool

MAIN = "main"
SIDE = "side"


class Deck(msgspec.Struct, frozen=True):
    """Each section maps a design's id to its number of copies."""

    name: str
    sections: dict[str, dict[str, int]]
    plan: str = ""

    def ids(self, section: str) -> list[str]:
        counts = self.sections.get(section, {})
        return [design for design, count in counts.items() for _ in range(count)]

    def size(self, section: str) -> int:
        return sum(self.sections.get(section, {}).values())


def over_copy_limit(deck: Deck, pool: Pool, limit: Callable[[Design], int]) -> Iterator[str]:
    copies: Counter[str] = Counter()
    for section in deck.sections.values():
        copies.update(section)
    for design_id, count in copies.items():
        design = pool[design_id]
        if count > limit(design):
            yield f"{design.name}: {count} copies in all. The limit is {limit(design)}."


def wrong_size(deck: Deck, section: str, what: str, *sizes: int) -> list[str]:
    """`what` opens the message, as in "A deck has 50 cards"."""
    return [] if deck.size(section) in sizes else [f"{what}; this has {deck.size(section)}."]
