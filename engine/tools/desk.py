"""What a table tool is, and the questions that tools share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from engine.core.abilities import Effect, Frame, Ref, Target
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import DECK, FIELD, Card
from engine.effects.on_players import ActAs
from engine.effects.targets import card_option

if TYPE_CHECKING:
    from engine.tools.game import GameWithTools

T = TypeVar("T")
AMOUNTS = range(1, 11)
FEW = AMOUNTS[:5]
RIVALS = "their rival's"


class Picked(Target, tag="tools.picked"):
    refs: tuple[Ref, ...]

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return game.find_each(self.refs)


def picked(*cards: Card) -> Picked:
    return Picked(tuple(card.ref for card in cards))


class Use(NamedTuple):
    """One use of a tool. `summary` is public, and completes "… asks to"."""

    summary: str
    effects: Sequence[Effect]


class Tool(NamedTuple):
    """With no `choices` the tool is not offered. `plan` asks the rest, and changes nothing."""

    label: str
    question: str
    choices: Callable[[Desk], Menu[Any]]
    plan: Callable[[Desk, Any], Use]


def menu_of(choices: Iterable[tuple[str, T]]) -> Menu[T]:
    menu: Menu[T] = Menu()
    for label, meaning in choices:
        typed = label.partition(":")[0]  # so that "1" means "1: E3 to E2", and not 10 as well
        menu.add(Option("choose", label[0].upper() + label[1:], typed), meaning)
    return menu


def as_player(seat: int, *effects: Effect) -> list[Effect]:
    return [ActAs(seat), *effects, ActAs(None)]


@dataclass(frozen=True)
class Desk:
    """A player with the tools in hand, on behalf of one card."""

    game: GameWithTools
    frame: Frame
    ask: Ask

    @property
    def seat(self) -> int:
        return self.frame.seat

    @property
    def seats(self) -> list[int]:
        """Everyone still playing, this player first."""
        return sorted(self.game.standing(), key=lambda seat: seat != self.seat)

    def choose(self, title: str, choices: Iterable[tuple[str, T]]) -> T:
        return self.ask.one(self.seat, title, menu_of(choices))

    def sizes(self, amounts: Sequence[int] = AMOUNTS) -> Sequence[int]:
        """These amounts of damage, a stat or life, in the table's own unit."""
        unit = self.game.unit()
        return amounts if unit == 1 else [unit // 2, *(unit * each for each in amounts)]

    def amount(self, title: str, amounts: Iterable[int] = AMOUNTS) -> int:
        return self.choose(title, ((str(amount), amount) for amount in amounts))

    def signed(self, title: str, amounts: Sequence[int] = AMOUNTS) -> int:
        signs = (("plus", 1), ("minus", -1))  # in words, as typed moves ignore punctuation
        return self.choose(title, ((f"{sign} {n}", by * n) for sign, by in signs for n in amounts))

    # Players

    def players(self, holding: str = "") -> Menu[int]:
        """Each player, or only those with a card in this zone."""
        seats = (seat for seat in self.seats if not holding or self.game.pile(seat, holding))
        return menu_of((self.game.describe_seat(seat, self.seat), seat) for seat in seats)

    def whose(self, seat: int, *, public: bool = False) -> str:
        if seat == self.seat:
            return "their own" if public else "your"
        if seat in self.game.team(self.seat):
            return "their partner's" if public else "your partner's"
        if len(self.game.seats) == 2:
            return RIVALS if public else "your rival's"
        return f"{self.game.describe_seat(seat, self.seat)}'s"

    # Cards

    def cards(self, cards: Iterable[Card], hint: Callable[[Card], str] | None = None) -> Menu[Card]:
        menu: Menu[Card] = Menu()
        for card in cards:
            hints = [hint(card)] if hint else []
            if card.zone == FIELD and not self.game.reaches(self.frame, card):
                hints.append("out of range")  # still offered, as card text beats the rulebook
            if card.host is not None:
                host = self.game.cards[card.host]
                hints.append(f"on {self.named(host)}")
            menu.add(card_option(self.game, self.seat, card, ", ".join(filter(None, hints))), card)
        return menu

    def field(self) -> list[Card]:
        return [card for seat in self.seats for card in self.game.pile(seat, FIELD)]

    def groups(self, fits: Callable[[Card], object] = bool) -> Menu[list[Card]]:
        """Each card on the field that fits, and then each side's all at once."""
        cards = [card for card in self.field() if fits(card)]
        singles = self.cards(cards)
        menu: Menu[list[Card]] = Menu()
        for option, card in zip(singles.options, singles.meanings, strict=True):
            menu.add(option, [card])
        ours = [card for card in cards if card.seat % 2 == self.seat % 2]
        theirs = [card for card in cards if card not in ours]
        for label, group in (("All on your side", ours), ("All on the rival side", theirs)):
            if len(group) > 1:
                menu.add(Option("choose", label), group)
        return menu

    def seen_in(self, seat: int, zone: str) -> list[Card]:
        """What this player can point at in a pile, in an order that tells no secret."""
        pile = self.game.pile(seat, zone)
        if not self.game.zones[zone].hidden:
            return list(pile)
        known = sorted((c for c in pile if c.known_to(self.seat)), key=lambda card: card.design)
        return [c for c in pile[-1:] if zone == DECK and c not in known] + known

    def named(self, *cards: Card) -> str:
        """As the public would say it."""

        def name(card: Card) -> str:
            if card.zone == FIELD:
                return f"{self.game.coordinate(card)} {self.game.name(card)}"
            return self.game.name(card) if card.face_up else "a card"

        return ", ".join(map(name, cards))
