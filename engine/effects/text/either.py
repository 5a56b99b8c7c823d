"""Which of two nouns joined by "or" a describing word belongs to."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.stored import find_all
from engine.effects.amounts import StatIs
from engine.effects.filters import Filter, Keyword, Named, Only, Status, Trait
from engine.effects.text.dialect import UnreadableError

_DESCRIBING = (Trait, Keyword, Named, Status, StatIs)


def _describes(part: Filter) -> bool:
    return any(isinstance(each, _DESCRIBING) for each in find_all(part, Filter))


class Sorts(NamedTuple):
    """The card types of each noun, if any. They stand `apart` in "a Beast creature or a spell"."""

    first: tuple[str, ...] = ()
    second: tuple[str, ...] = ()
    apart: bool = False

    def share_out(self, filters: list[Filter], ahead: int, fighters: Sequence[str]) -> list[Filter]:
        """The first `ahead` of the filters stand before both nouns."""
        before, after = filters[:ahead], filters[ahead:]
        if self.apart:
            doubtful = after if self.first else before
        else:
            alike = set(self.first).isdisjoint(fighters) == set(self.second).isdisjoint(fighters)
            doubtful = [] if alike else before
        if any(map(_describes, doubtful)):
            raise UnreadableError("That could describe one sort of card, or both.")
        if self.apart:
            before = [Only(self.first, each) if _describes(each) else each for each in before]
        return before + after
