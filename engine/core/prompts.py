"""Questions to players.

A move is a short run of picks (a card, how to pay, a target), answered as a whole. Until the last
pick it is only a draft that the caller holds, so going back costs nothing and shows nobody.
"""

from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

import msgspec

from engine.core.errors import IllegalMoveError

T = TypeVar("T")


class Option(msgspec.Struct, frozen=True, gc=False):
    """`card` is a name and `place` a coordinate, both as the asked seat sees them."""

    verb: str
    label: str
    card: str = ""
    place: str = ""
    usual: bool = False  # what a typed command takes when it does not say


class Prompt(msgspec.Struct, frozen=True):
    seat: int
    title: str
    options: Sequence[Option]
    barred: Sequence[tuple[Option, str]] = ()  # what is not legal, each with the reason


Chooser: TypeAlias = Callable[[Prompt], int]


class Menu(Generic[T]):
    """Options being gathered, each with what it stands for inside the engine."""

    __slots__ = ("barred", "labels", "meanings", "options")

    def __init__(self) -> None:
        self.options: list[Option] = []
        self.labels: set[str] = set()
        self.meanings: list[T] = []
        self.barred: list[tuple[Option, str]] = []

    def add(self, option: Option, meaning: T, unless: str | None = None) -> None:
        if unless:
            self.barred.append((option, unless))
        elif option.label not in self.labels:  # copies of a card in one pile are one choice
            self.labels.add(option.label)
            self.options.append(option)
            self.meanings.append(meaning)


class Waiting(Exception):  # noqa: N818 - control flow, not an error
    """The next step needs a player, whose seat is its one argument."""


class Unfinished(Exception):  # noqa: N818 - control flow, not an error
    """The picks so far are not yet a whole move."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class Ask:
    """How a step puts questions. With no chooser, only forced choices get an answer.

    Unless it `explains`, nobody will read the barred options, and a step may leave them out.
    """

    __slots__ = ("_chooser", "_must_show", "explains", "forced")

    def __init__(self, chooser: Chooser | None = None, *, explains: bool = True) -> None:
        self._chooser = chooser
        self.explains = explains
        self._must_show = chooser is not None
        self.forced: list[Prompt] = []  # since the last pick, the questions with one answer

    @property
    def is_answering(self) -> bool:
        """Whether the game had stopped here, so that the question stands whatever has changed."""
        return self._chooser is not None

    def stop_for(self, seat: int) -> None:
        """Wait for this seat even if it has no real choice, as a skip would tell a secret."""
        if self._chooser is None:
            raise Waiting(seat)

    def confirm(self) -> None:
        """Put the next question even if it has one answer, as that answer could be a surprise."""
        self._must_show = self.is_answering

    def one(self, seat: int, title: str, menu: Menu[T]) -> T:
        if len(menu.options) == 1 and not self._must_show:
            if self._chooser:
                self.forced.append(Prompt(seat, title, menu.options, menu.barred))
            return menu.meanings[0]
        if self._chooser is None:
            raise Waiting(seat)
        index = self._chooser(Prompt(seat, title, menu.options, menu.barred))
        self._must_show, self.forced = False, []
        if not 0 <= index < len(menu.options):
            raise IllegalMoveError("That is not one of your options.")
        return menu.meanings[index]

    def several(
        self,
        seat: int,
        title: str,
        offers: Sequence[tuple[Option, T]],
        count: int,
        *,
        up_to: bool = False,
    ) -> list[T]:
        """`count` of the offers, a pick at a time, or all if there are too few."""
        left = list(offers)
        if not up_to and 1 < len(left) <= count and not self._must_show:
            return [meaning for _, meaning in left]
        picked: list[T] = []
        while len(picked) < count and (left or self._must_show):
            menu: Menu[int | None] = Menu()
            for index, (option, _) in enumerate(left):
                menu.add(option, index)
            if up_to or not left:
                menu.add(Option("done", "Done" if picked else "Choose none"), None)
            progress = f" ({len(picked) + 1} of {count})" if 1 < count <= len(offers) else ""
            choice = self.one(seat, title + progress, menu)
            if choice is None:
                break
            picked.append(left.pop(choice)[1])
        return picked


def scripted(picks: Sequence[int]) -> Chooser:
    """A chooser that gives these picks, and then raises `Unfinished`."""
    remaining = iter(picks)

    def choose(prompt: Prompt) -> int:
        pick = next(remaining, None)
        if pick is None:
            raise Unfinished(prompt)
        return pick

    return choose
