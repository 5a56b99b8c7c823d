"""Numbers in card text: "2", "1 for each Beast you control", "equal to its Drive"."""

from typing import Any, ClassVar

from engine.core.abilities import Frame, Target
from engine.core.game import Game
from engine.core.state import FIELD, Card
from engine.core.stored import Node, Open
from engine.effects.filters import COMPARISONS, Filter, Group, readable


class Measure(Node):
    field_only: ClassVar[bool] = False  # a card forgets it on leaving the field

    def value(self, game: Any, frame: Frame) -> int:
        raise NotImplementedError


class Count(Measure, tag="count"):
    group: Group

    def value(self, game: Game, frame: Frame) -> int:
        return len(self.group.cards(game, frame))


class StatOf(Measure, tag="stat-of"):
    target: Open[Target]
    stat: str

    def value(self, game: Game, frame: Frame) -> int:
        refs = (ref for ref in self.target.meant(game, frame) if ref[0] in game.cards)
        return sum(game.last_stat(r, self.stat) for r in refs if readable(game, game.cards[r[0]]))


class LifeOf(Measure, tag="life-of"):
    side: str

    def value(self, game: Game, frame: Frame) -> int:
        life = game.state.life
        seats = (seat for seat in game.seats if game.on_side(self.side, seat, frame))
        return max((life[seat] for seat in seats), default=0)


class Noted(Measure, tag="noted"):
    """The "heads", "tails" or "roll" of this ability, or how much its last effect "affected"."""

    note: str

    def value(self, game: Game, frame: Frame) -> int:
        return frame.notes.get(self.note, 0)


class Amount(Node, tag="amount"):
    number: int
    per: Open[Measure] | None = None
    most: int = 0  # in size, whatever its sign

    def value(self, game: Game, frame: Frame) -> int:
        value = self.number * self.per.value(game, frame) if self.per else self.number
        return max(-self.most, min(value, self.most)) if self.most else value


class Sum(Measure, tag="sum"):
    parts: tuple[Amount, ...]

    def value(self, game: Game, frame: Frame) -> int:
        return max(0, sum(part.value(game, frame) for part in self.parts))


class AtLeast(Measure, tag="at-least"):
    least: int
    amount: Amount

    def value(self, game: Game, frame: Frame) -> int:
        return max(self.least, self.amount.value(game, frame))


class Every(Measure, tag="every"):
    """The "every 2 Beasts" of "for every 2 Beasts"."""

    size: int
    measure: Open[Measure]

    def value(self, game: Game, frame: Frame) -> int:
        return self.measure.value(game, frame) // self.size


class DamageOn(Measure, tag="damage-on"):
    field_only: ClassVar[bool] = True

    target: Open[Target]

    def value(self, game: Game, frame: Frame) -> int:
        return sum(card.damage for card in self.target.cards(game, frame))


class AttachedTo(Measure, tag="attached-to"):
    field_only: ClassVar[bool] = True

    target: Open[Target]

    def value(self, game: Game, frame: Frame) -> int:
        return sum(len(game.attached(card)) for card in self.target.cards(game, frame))


class Latest(Measure, tag="latest"):
    """How many of the cards last affected are of a sort."""

    filters: tuple[Open[Filter], ...]

    def value(self, game: Game, frame: Frame) -> int:
        cards = game.find_each(frame.latest or ())
        return sum(all(each.passes(game, frame, card) for each in self.filters) for card in cards)


class PlayedThisTurn(Measure, tag="played-this-turn"):
    """Cards of these types, other than this one."""

    side: str
    kinds: tuple[str, ...]

    def value(self, game: Game, frame: Frame) -> int:
        seats = [seat for seat in game.seats if game.on_side(self.side, seat, frame)]
        played = sum(game.times(f"played {kind} {seat}") for kind in self.kinds for seat in seats)
        source = game.cards[frame.source[0]]
        itself = frame.seat in seats and game.design(source).kind in self.kinds
        return played - (itself and game.times(f"played {source.ref}"))


class StatIs(Filter, tag="stat-is"):
    stat: str
    comparison: str
    amount: Amount

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        if not readable(game, card) or self.stat not in game.design(card).stats:
            return False
        spoken_of = card.zone != FIELD and card.ref in (*frame.involved, *(frame.latest or ()))
        value = game.last_stat(card.ref, self.stat) if spoken_of else game.stat(card, self.stat)
        return COMPARISONS[self.comparison](value, self.amount.value(game, frame))
