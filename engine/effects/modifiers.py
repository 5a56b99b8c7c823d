"""Effects that change a card's stats, keywords or price, or rest it."""

from collections.abc import Iterator
from typing import ClassVar

from engine.core.abilities import Boost, Effect, Frame, Target
from engine.core.game import Game
from engine.core.state import AHEAD, Card, Modifier, Until
from engine.core.stored import Node, Open
from engine.effects.amounts import Amount
from engine.effects.on_cards import CardEffect
from engine.effects.targets import Each, Fixed, This


class Change(Node, tag="change"):
    """Add to a stat or, with `set`, make it this. A keyword is gained by adding 1."""

    name: str
    amount: Amount
    set: bool = False
    least: int = 0  # a loss stops here

    @property
    def may_lower(self) -> bool:
        return self.set or self.amount.number < 0 or self.amount.per is not None

    def size(self, game: Game, frame: Frame, now: int) -> int:
        amount = self.amount.value(game, frame)
        return max(amount, min(0, self.least - now)) if self.least else amount


class Modify(CardEffect, tag="modify"):
    """`whose` next turn ends it: "mine", "rival" or "its" controller's.

    If `later`, it only begins with that turn.
    """

    request: ClassVar[str] = "choose a target"
    field_only: ClassVar[bool] = True
    covers_arrivals: ClassVar[bool] = False

    changes: tuple[Change, ...]
    until: Until = Until.LEAVES
    whose: str = "mine"
    later: bool = False

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        lasts = " in the next turn" if self.later else game.durations[self.until]
        # All are measured before any is made, so that board order does not matter.
        for card, name, amount in list(self._sizes(game, frame, cards)):
            ends = self.until, self.timed_by(game, frame, card), game.state.turn
            game.modify(card, Modifier(AHEAD * self.later + name, amount, *ends))
            told = _describe(game, name, amount) + lasts
            game.log("modify", f"{{}} {told}.", game.name(card), at=card)

    def timed_by(self, game: Game, frame: Frame, card: Card) -> int:
        seats = {"mine": frame.seat, "rival": game.next_rival(frame.seat), "its": card.seat}
        return seats[self.whose]

    def _sizes(
        self, game: Game, frame: Frame, cards: list[Card]
    ) -> Iterator[tuple[Card, str, int]]:
        latest = frame.latest
        for card in cards:
            if not isinstance(self.target, This):
                frame.latest = [card.ref]  # "equal to its Hit" means each card's own
            for change in self.changes:
                now = game.stat(card, change.name)
                amount = change.size(game, frame, now)
                if change.set:  # a face-down card's stat would show in the log
                    amount = (amount - now + _debt(game, card, change.name)) * card.face_up
                if amount:
                    yield card, change.name, amount
        frame.latest = latest

    def boosts(self, game: Game, frame: Frame) -> list[Boost]:
        return [
            (card, change.name, change.amount.value(game, frame), change.least)
            for card in self.target.cards(game, frame)
            for change in self.changes
        ]


def _debt(game: Game, card: Card, name: str) -> int:
    """How far below 0 a stat would be, if it did not stop there."""
    return max(0, -game.design(card).stats.get(name, 0) - game.bonus(card, name))


def _describe(game: Game, name: str, amount: int) -> str:
    if name in game.stat_names:
        return f"gets {amount:+} {name.title()}".replace("-", "−")
    if name not in game.keywords:
        return game.describe_change(name, amount)
    return f"gains {name}" if amount > 0 else f"loses {name}"


class Discount(Effect, tag="discount"):
    """Continuous only: cards in hand cost less, or with a negative amount more."""

    only_lasts: ClassVar[bool] = True

    target: Open[Target]
    amount: Amount
    floor: Change | None = None  # names the price, and the least that this makes it

    def discount(self, game: Game, frame: Frame, card: Card) -> list[tuple[int, int]]:
        if isinstance(self.target, Each):
            # No hand is looked in, so this can price a card that only might be there.
            group = self.target.group
            applies = game.on_side(group.side, card.seat, frame) and all(
                each.passes(game, frame, card) for each in group.filters
            )
        else:
            applies = self.target.includes(game, frame, card)
        floor = self.floor.least if self.floor else 0
        return [(self.amount.value(game, frame), floor)] if applies else []


class Rest(CardEffect, tag="rest"):
    request: ClassVar[str] = "choose what rests"
    field_only: ClassVar[bool] = True

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            game.rest(card)

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(not card.rested for card in cards)

    def spendable(self, game: Game, frame: Frame) -> list[Card]:
        return [card for card in super().spendable(game, frame) if not card.rested]


class Ready(CardEffect, tag="ready"):
    request: ClassVar[str] = "choose what stands up"
    field_only: ClassVar[bool] = True

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            card.rested = False
            game.log("ready", "{} is ready.", game.name(card), at=card)


class SwapStats(CardEffect, tag="swap-stats"):
    field_only: ClassVar[bool] = True

    one: str
    other: str
    until: Until = Until.LEAVES
    whose: str = "mine"

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        swaps: list[Effect] = []
        for card in (card for card in cards if card.face_up):
            pairs = (self.one, self.other), (self.other, self.one)
            changes = tuple(Change(a, Amount(game.stat(card, b)), set=True) for a, b in pairs)
            swaps.append(Modify(changes, self.until, self.whose, target=Fixed(card.ref)))
        return swaps


class AttackAgain(CardEffect, tag="attack-again"):
    """The attack that it has made this turn, or else its next, does not count."""

    field_only: ClassVar[bool] = True

    twice: bool = False  # in all, so that a second grant adds nothing

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            if self.twice and game.times(f"extra attack {card.ref}"):
                continue
            game.count(f"extra attack {card.ref}")
            if game.state.used.pop(f"attack {card.ref}", 0):
                card.rested = False
            else:
                game.count(f"spare attack {card.ref}")
            game.log("ready", "{} may attack again.", game.name(card), at=card)
