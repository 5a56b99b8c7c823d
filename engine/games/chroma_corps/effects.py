"""What Chroma Corps' own words do: energy, attachments, lingering conditions and swapping."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Frame, Target
from engine.core.state import DISCARD, FIELD, Card, Modifier
from engine.core.stored import Open
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import Filter
from engine.effects.on_cards import CardEffect
from engine.games.chroma_corps.terms import LINGERING, STUNNED
from engine.games.chroma_corps.turn import add_energy

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


class Host(Target, tag="chroma.host"):
    """The cadet that this item is attached to."""

    def cards(self, game: ChromaCorps, frame: Frame) -> list[Card]:
        host = game.cards[frame.source[0]].host
        return [] if host is None else [game.cards[host]]


class InFront(Filter, tag="chroma.in-front"):
    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return card.zone == FIELD and card.slot == 0


class Adjacent(Filter, tag="chroma.adjacent"):
    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return card.zone == FIELD and game.distance(frame.seat, frame.slot, card) == 1


class Suffers(Filter, tag="chroma.suffers"):
    condition: str

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return game.has(card, self.condition)


class EnergyOn(Measure, tag="chroma.energy-on"):
    target: Open[Target]

    def value(self, game: ChromaCorps, frame: Frame) -> int:
        return sum(card.counters for card in self.target.cards(game, frame))


class Energise(CardEffect, tag="chroma.energise"):
    """Add energy or, with a negative amount, remove it."""

    request: ClassVar[str] = "choose a cadet"
    field_only: ClassVar[bool] = True

    amount: Amount

    def hint(self, game: ChromaCorps, frame: Frame, card: Card) -> str:
        return f"has {card.counters} energy"

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            add_energy(game, card, self.amount.value(game, frame))

    def payable(self, game: ChromaCorps, frame: Frame) -> bool:
        needed = -self.amount.value(game, frame)
        return any(card.counters >= needed for card in self.target.cards(game, frame))


class Afflict(CardEffect, tag="chroma.afflict"):
    """Damage at the start of each of the cadet's turns; with no `turns`, until it is cured."""

    request: ClassVar[str] = "choose a cadet"
    field_only: ClassVar[bool] = True

    damage: int
    turns: int = 0

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            same = (LINGERING, self.damage, True)
            if not self.turns:  # the same endless condition does not add up
                card.modifiers = [
                    m for m in card.modifiers if (m.name, m.amount, m.turn <= 0) != same
                ]
            game.modify(card, Modifier(LINGERING, self.damage, seat=frame.seat, turn=self.turns))
            wording = "{} will take {} damage as its turns start."
            game.log("afflict", wording, game.name(card), self.damage, at=card)


class Cure(CardEffect, tag="chroma.cure"):
    request: ClassVar[str] = "choose a cadet to cure"
    field_only: ClassVar[bool] = True

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            kept = [each for each in card.modifiers if each.name not in (LINGERING, STUNNED)]
            if kept != card.modifiers:
                card.modifiers = kept
                game.log("cure", "{} is cured.", game.name(card), at=card)


class Shove(CardEffect, tag="chroma.shove"):
    """Move a cadet to the front or the back of its line; the others close up."""

    request: ClassVar[str] = "choose a cadet to move"
    field_only: ClassVar[bool] = True

    to_front: bool

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            line = game.pile(card.seat, FIELD)
            slots, others = (
                [each.slot for each in line],
                [each for each in line if each is not card],
            )
            for each, slot in zip(
                [card, *others] if self.to_front else [*others, card], slots, strict=True
            ):
                game.reposition(each, slot)
            game.log("move", f"{{}} moves to {game.coordinate(card)}.", game.name(card), at=card)


class Detach(CardEffect, tag="chroma.detach"):
    request: ClassVar[str] = "choose a cadet to lose its attachment"
    field_only: ClassVar[bool] = True

    def hint(self, game: ChromaCorps, frame: Frame, card: Card) -> str:
        return ", ".join(map(game.name, game.attached(card))) or "has none"

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for item in (item for card in cards for item in game.attached(card)):
            game.send(item, DISCARD)
