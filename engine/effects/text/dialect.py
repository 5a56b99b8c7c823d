"""A game's own words for the grammar, and what a reading of one ability starts from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from itertools import pairwise
from typing import NamedTuple

from engine.core.state import DISCARD
from engine.effects.filters import Filter
from engine.effects.text.words import OPEN_KINDS, Values, Word


class UnreadableError(Exception):
    """The words parse, but mean nothing certain. The message says what would.

    It has no message where the words belong to another rule.
    """


class Placeholder:
    """Marks a meaning that a later rule must replace. None is left in a finished ability."""

    __slots__ = ()


class Noun(NamedTuple):
    """What a noun says about its cards. An empty zone or side is left to the verb."""

    zone: str = ""
    side: str = ""
    filters: tuple[Filter, ...] = ()


CARD = Noun(side="?")  # "card" alone does not suggest the field, as "creature" does


def any_card(*parts: object) -> None:
    """For a rule that cannot tell one sort of card from another."""
    if any(isinstance(part, Word) and part.value != CARD for part in parts):
        raise UnreadableError("That works only for any “card”, not for one sort.")


@dataclass(frozen=True)
class Dialect:
    grammar: Traversable  # rules that extend the shared ones
    values: Values
    synonyms: Mapping[str, str]
    idioms: Mapping[str, str]
    examples: Mapping[str, tuple[str, ...]]  # by label: wordings to suggest, which need no set
    token_stats: tuple[str, ...] = ()  # in the order of "2/2/1"
    pair_stats: tuple[str, ...] = ()  # what "+1/+1" changes
    health: str = ""
    price: str = ""
    spent_zone: str = DISCARD  # where discards go
    face_down_zones: tuple[str, ...] = ()
    field_kinds: tuple[str, ...] = ()  # the card types on the field, if not all
    played_kinds: tuple[str, ...] = ()  # those that are played, and do not stand there
    lacks: tuple[type, ...] = ()  # the shared effects and measures that mean nothing in this game
    never_happens: tuple[str, ...] = ()  # and the shared events
    main_phase_only: bool = False  # what is activated on the field is never used in a battle


@dataclass
class Reading:
    """One ability being read. `span` is where in `text` the current rule matched."""

    dialect: Dialect
    card_name: str
    label: str
    text: str
    words: list[Word] = field(default_factory=list)
    names: frozenset[str] = frozenset()  # of the set's cards, in lower case
    span: tuple[int, int] = (0, 0)

    def says(self, *literals: str) -> bool:
        return any(word.value in literals and word.kind not in OPEN_KINDS for word in self.words)

    def spelled(self) -> str:
        """The part that the current rule matched, as its writer put it."""
        return self.text[self.span[0] : self.span[1]].casefold()

    def is_whole(self) -> bool:
        """Whether the current rule matched all of the text."""
        return self.spelled() == self.text.casefold().rstrip(".")

    def spans(self, *literals: str) -> bool:
        """Whether the part that the current rule matched has one of these words."""
        start, end = self.span
        return any(start <= word.start < end and word.value in literals for word in self.words)

    def said_before(self, *literals: str) -> bool:
        earlier = (word for word in self.words if word.start < self.span[0])
        return any(word.value in literals or word.kind in literals for word in earlier)

    def sentence(self) -> list[object]:
        """The words of the sentence that the current rule matched in."""
        said: list[object] = []
        for word in self.words:
            if word.value == "." and word.start >= self.span[0]:
                break
            said = [] if word.value == "." else [*said, word.value]
        return said

    def clause_so_far(self) -> list[object]:
        said: list[object] = []
        for word in (word for word in self.words if word.start < self.span[0]):
            said = [] if word.value in (".", ",", ":", "and", "then") else [*said, word.value]
        return said

    def require_this_as_centre(self) -> None:
        """After another card has been named, a bare "adjacent" could be counted from either."""
        named = any(
            word.kind == "NOUN" and word.end <= self.span[0] and before.value != "this"
            for before, word in pairwise([Word("MARK"), *self.words])
        )
        if named and "this" not in self.spelled():
            raise UnreadableError("Say “adjacent to this”.")

    def starts_inflected(self) -> bool:
        return any(word.inflected for word in self.words if word.start == self.span[0])
