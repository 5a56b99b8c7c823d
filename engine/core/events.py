"""What happened, each with its public wording and, where it has one, its secret wording."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import msgspec


class Who(msgspec.Struct, frozen=True, array_like=True, tag="who"):
    """A seat, to be shown as its player's name."""

    seat: int


class Quote(msgspec.Struct, frozen=True, array_like=True, tag="quote"):
    """Text from a card."""

    text: str


# A str is a card's name. Names and quotes are people's text, which whoever shows them must escape.
Fact: TypeAlias = str | int | Who | Quote
Style: TypeAlias = Callable[[str], str]


class Event(msgspec.Struct, frozen=True, array_like=True):
    """`kind` is a stable tag; `wording` has a `{}` for each fact."""

    kind: str
    wording: str
    facts: tuple[Fact, ...] = ()
    secret: "Event | None" = None
    knowers: int = 0

    def seen_by(self, seat: int | None) -> "Event":
        if self.secret is None:
            return self
        if seat is not None and self.knowers >> seat & 1:
            return self.secret
        return Event(self.kind, self.wording, self.facts)

    def text(self, names: Sequence[str], name: Style = str, quote: Style = str) -> str:
        def show(fact: Fact) -> str:
            if isinstance(fact, Who):
                return name(names[fact.seat])
            if isinstance(fact, Quote):
                return quote(fact.text)
            return name(fact) if isinstance(fact, str) else str(fact)

        return self.wording.format(*map(show, self.facts))


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def first_few(items: Sequence[str], most: int) -> list[str]:
    """With a count of the others as the last item."""
    return [*items[:most], f"and {len(items) - most} more"] if len(items) > most else list(items)
