"""A game's own words for the grammar, and what a reading of one ability starts from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.effects.filters import Filter
from engine.effects.text.words import OPEN_KINDS, Values, Word


class UnreadableError(Exception):
    """The words parse, but mean nothing certain. The message says what would."""


class Placeholder:
    """Marks a meaning that a later rule must replace. None is left in a finished ability."""

    __slots__ = ()


class Noun(NamedTuple):
    """What a noun says about its cards. An empty zone or side is left to the verb."""

    zone: str = ""
    side: str = ""
    filters: tuple[Filter, ...] = ()


CARD = Noun(side="?")  # "card" alone does not suggest the field, as "creature" does


@dataclass(frozen=True)
class Dialect:
    grammar: str
    values: Values
    synonyms: Mapping[str, str]
    token_stats: tuple[str, ...] = ()  # in the order of "2/2/1"
    pair_stats: tuple[str, ...] = ()  # what "+1/+1" changes
    health: str = ""
    price: str = ""
    field_kinds: tuple[str, ...] = ()  # the card types on the field, if not all
    lacks: tuple[type, ...] = ()  # the shared effects and measures that mean nothing in this game
    never_happens: tuple[str, ...] = ()  # and the shared events


@dataclass
class Reading:
    """One ability being read. `span` is where in `text` the current rule matched."""

    dialect: Dialect
    card_name: str
    label: str
    text: str
    words: list[Word] = field(default_factory=list)
    span: tuple[int, int] = (0, 0)

    def says(self, *literals: str) -> bool:
        return any(word.value in literals and word.kind not in OPEN_KINDS for word in self.words)

    def require_this_as_centre(self) -> None:
        """After another card has been named, a bare "adjacent" could be counted from either."""
        named = any(word.kind == "NOUN" and word.end <= self.span[0] for word in self.words)
        if named and "this" not in self.text[self.span[0] : self.span[1]].casefold():
            raise UnreadableError("Say “adjacent to this”.")

    def starts_inflected(self) -> bool:
        return any(word.inflected for word in self.words if word.start == self.span[0])
