"""What Chroma Corps' own words do: energy, attachments, lingering conditions and swapping."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec.structs import replace

from engine.core.abilities import Boost, Condition, Effect, Frame, Target
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import DISCARD, FIELD, Card
from engine.core.stored import Open
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import COMPARISONS, Filter
from engine.effects.modifiers import Modify
from engine.effects.on_cards import CardEffect
from engine.effects.searching import Search
from engine.effects.targets import Chosen, Each, This
from engine.games.chroma_corps.damage import is_attacking
from engine.games.chroma_corps.terms import HP, NO_ENERGY

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


class Attacking(Filter, tag="chroma.attacking"):
    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return is_attacking(game, card)


class HasEffect(Filter, tag="chroma.has-effect"):
    sort: str

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return any(each.label == self.sort for each in game.design(card).abilities)


class ModifySome(Modify, tag="chroma.modify-some", kw_only=True):
    """Changes only the cadets with that sort of effect, though "they" still means them all."""

    only: HasEffect

    def affect(self, game: Any, frame: Frame, cards: list[Card]) -> None:
        super().affect(game, frame, [c for c in cards if self.only.passes(game, frame, c)])

    def boosts(self, game: Any, frame: Frame) -> list[Boost]:
        boosts = super().boosts(game, frame)
        return [boost for boost in boosts if self.only.passes(game, frame, boost[0])]


class WithEnergy(Filter, tag="chroma.with-energy"):
    comparison: str
    count: int

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return COMPARISONS[self.comparison](card.counters, self.count)


class ItsTurn(Condition, tag="chroma.its-turn"):
    cadet: Open[Target]

    def holds(self, game: ChromaCorps, frame: Frame) -> bool:
        return any(card.seat == game.state.active for card in self.cadet.cards(game, frame))


class HasNotAttacked(Condition, tag="chroma.has-not-attacked"):
    """The turn player has made no attack of either sort."""

    def holds(self, game: ChromaCorps, frame: Frame) -> bool:
        return not game.times("attack")


class HasRoom(Condition, tag="chroma.has-room"):
    def holds(self, game: ChromaCorps, frame: Frame) -> bool:
        return not game.is_full(frame.seat)


class Points(Measure, tag="chroma.points"):
    side: str

    def value(self, game: ChromaCorps, frame: Frame) -> int:
        return game.state.life[frame.seat if self.side == "mine" else 1 - frame.seat]


class Score(Effect, tag="chroma.score"):
    count: int

    def apply(self, game: ChromaCorps, frame: Frame, ask: Ask) -> None:
        game.change_life(frame.doer, self.count)


class Suffers(Filter, tag="chroma.suffers"):
    condition: str

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return game.has(card, self.condition)


class EnergyOn(Measure, tag="chroma.energy-on"):
    field_only: ClassVar[bool] = True

    target: Open[Target]

    def value(self, game: ChromaCorps, frame: Frame) -> int:
        return sum(card.counters for card in self.target.cards(game, frame))


def add_energy(game: ChromaCorps, card: Card, change: int) -> None:
    if change > 0 and game.has(card, NO_ENERGY):
        return
    card.counters = max(0, card.counters + change)
    game.log("energy", "{} has {} energy.", game.name(card), card.counters, at=card)
    if change > 0:
        game.announce("energised", card.seat, card)


class Energise(CardEffect, tag="chroma.energise"):
    """Add energy or, with a negative amount, remove it."""

    request: ClassVar[str] = "choose a cadet"
    field_only: ClassVar[bool] = True

    amount: Amount

    def hint(self, game: ChromaCorps, frame: Frame, card: Card) -> str:
        return f"has {card.counters} energy"

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        change = self.amount.value(game, frame)
        if change > 0:
            return sum(not game.has(card, NO_ENERGY) for card in cards)
        return sum(card.counters >= -change for card in cards)

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        change = self.amount.value(game, frame)
        for card in cards:
            add_energy(game, card, change)

    def payable(self, game: ChromaCorps, frame: Frame) -> bool:
        needed = -self.amount.value(game, frame)
        return any(card.counters >= needed for card in self.target.cards(game, frame))


class TakeEnergy(CardEffect, tag="chroma.take-energy"):
    """Remove up to `count`, or with none all. "That much" is what was there to take."""

    request: ClassVar[str] = "choose a cadet to lose energy"
    field_only: ClassVar[bool] = True
    takes_from: ClassVar[bool] = True

    count: int | None = None
    needs: Open[Target] | None = None  # where it is moving to: if none can take it, it stays

    def _givers(self, game: Game, frame: Frame, cards: list[Card]) -> list[Card]:
        if not self.needs:
            return cards
        if self.target != This():
            frame = replace(frame, it=[card.ref for card in cards])
        takers = [card for card in self.needs.cards(game, frame) if card.zone == FIELD]
        if not (frame.it or isinstance(self.needs, Chosen | Each)):  # those have been reached
            takers = [card for card in takers if game.reaches(frame, card)]
        return [] if all(game.has(card, NO_ENERGY) for card in takers) else cards

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(
            min(card.counters, self.count or card.counters)
            for card in self._givers(game, frame, cards)
        )

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in self._givers(game, frame, cards):
            add_energy(game, card, -(self.count or card.counters))


class Inherit(CardEffect, tag="chroma.inherit"):
    """As `TakeEnergy`, from what a cadet had when it was Defeated."""

    count: int | None = None

    def _shares(self, game: Game, cards: list[Card]) -> dict[str, int]:
        left = {key: game.times(key) for key in map(legacy_of, cards)}
        return {key: min(energy, self.count or energy) for key, energy in left.items()}

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(self._shares(game, cards).values())

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for key, share in self._shares(game, cards).items():
            game.state.used[key] = game.times(key) - share


def legacy_of(card: Card) -> str:
    return f"energy left by {card.id}"


class LeaveWith(CardEffect, tag="chroma.leave-with"):
    """A cadet that an effect plays comes with only this much of its HP."""

    field_only: ClassVar[bool] = True

    hp: int

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            card.damage = max(0, card.damage + game.stat(card, HP) - self.hp)
            game.log("damage", "{} has {} HP.", game.name(card), game.stat(card, HP), at=card)


class Detach(CardEffect, tag="chroma.detach"):
    request: ClassVar[str] = "choose a cadet to lose its attachment"
    field_only: ClassVar[bool] = True

    zone: str = DISCARD

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(len(game.attached(card)) for card in cards)

    def spendable(self, game: ChromaCorps, frame: Frame) -> list[Card]:
        return [card for card in self.target.cards(game, frame) if game.attached(card)]

    def hint(self, game: ChromaCorps, frame: Frame, card: Card) -> str:
        return ", ".join(map(game.name, game.attached(card))) or "has none"

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for item in (item for card in cards for item in game.attached(card)):
            game.send(item, self.zone)


class Recruit(Search, tag="chroma.recruit"):
    """A search for a cadet to play. With no slot for it, the deck is left alone."""

    def apply(self, game: Game, frame: Frame, ask: Ask) -> list[Effect]:
        if game.is_full(frame.doer):
            frame.it, frame.latest, frame.notes["affected"] = [], [], 0
            game.log("no-room", "{} has no empty Cadet Slot.", Who(frame.doer))
            return []
        return super().apply(game, frame, ask)

    def futile(self, game: Game, frame: Frame) -> bool:
        return game.is_full(frame.doer) or super().futile(game, frame)
