"""Gathering Essence, passing it on and losing it."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Condition, Effect, Frame, Ref, Target
from engine.core.game import Game
from engine.core.prompts import Ask, Option
from engine.core.state import FIELD, Card
from engine.core.stored import Open
from engine.effects.amounts import Measure
from engine.effects.filters import Filter
from engine.effects.on_cards import CardEffect
from engine.games.chronicle import terms
from engine.games.chronicle.effects import Selective
from engine.games.chronicle.spending import spend

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class EssenceOn(Measure, tag="chronicle.essence-on"):
    field_only: ClassVar[bool] = True

    def value(self, game: Game, frame: Frame) -> int:
        return sum(len(game.attached(card)) for card in game.find_each([frame.source]))


class GatheredFrom(Condition, tag="chronicle.gathered-from"):
    zone: str

    def holds(self, game: Game, frame: Frame) -> bool:
        return bool(game.times(f"gathered {frame.source} from {self.zone}"))


class Commanders(Target, tag="chronicle.commanders"):
    """For their Essence and Affinity. Anything else treats a Commander as a player."""

    side: str

    def cards(self, game: Chronicle, frame: Frame) -> list[Card]:
        return [game.commander(seat) for seat in game.seats if game.on_side(self.side, seat, frame)]


def pick_essence(game: Chronicle, ask: Ask, seat: int, held: list[Card], count: int) -> list[Card]:
    """Essence with no text is all alike, so then the oldest goes."""
    sorts = {card.design if game.design(card).abilities else None for card in held}
    if len(sorts) < 2 or count >= len(held):
        return held[:count]
    offers = [(Option("choose", game.name(card), game.name(card)), card) for card in held]
    return ask.several(seat, "Which Essence?", offers, count)


class Drain(CardEffect, tag="chronicle.drain-essence"):
    """A `count` of 0 is all of it. With `by_owner`, the rival who loses it says which."""

    request: ClassVar[str] = "choose what loses Essence"

    count: int
    by_owner: bool = False

    def hint(self, game: Chronicle, frame: Frame, card: Card) -> str:
        return f"has {len(game.attached(card))}"

    def spendable(self, game: Chronicle, frame: Frame) -> list[Card]:
        hosts = self.target.cards(game, frame)
        return [card for card in hosts if len(game.attached(card)) >= (self.count or 1)]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(len(game.attached(card)[: self.count or None]) for card in cards)

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> list[Effect]:
        return [_Lose(card.ref, self.count, self.by_owner, self.paid) for card in cards]


class DrainCommander(Effect, tag="chronicle.drain-commander"):
    count: int
    paid: bool = False
    by_owner: bool = False

    def payable(self, game: Chronicle, frame: Frame) -> bool:
        return len(game.attached(game.commander(frame.doer))) >= (self.count or 1)

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> list[Effect]:
        host = game.commander(frame.doer)
        frame.notes["affected"] = len(game.attached(host)[: self.count or None])
        return [_Lose(host.ref, self.count, self.by_owner, self.paid)]


class _Lose(Effect, tag="chronicle.lose-essence"):
    host: Ref
    count: int
    by_owner: bool
    spent: bool

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        for host in game.find_each([self.host]):
            held, seat = game.attached(host), host.seat if self.by_owner else frame.seat
            lost = pick_essence(game, ask, seat, held, self.count or len(held))
            if self.spent:
                spend(game, frame, lost, charged=False)
            else:
                for essence in lost:
                    game.send(essence, terms.RELOAD)


class PassEssence(CardEffect, tag="chronicle.pass-essence"):
    """Essence goes from the `giver` to the target. That is no Gathering."""

    request: ClassVar[str] = "choose what gets the Essence"

    count: int
    giver: Open[Target]

    def _held(self, game: Game, frame: Frame) -> list[Card]:
        return [each for card in self.giver.cards(game, frame) for each in game.attached(card)]

    def futile(self, game: Game, frame: Frame) -> bool:
        return not self._held(game, frame) or super().futile(game, frame)

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return len(self._held(game, frame)[: self.count]) if cards else 0

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> list[Effect]:
        held = [card.ref for card in self._held(game, frame)]
        return [_Pass(tuple(held), self.count, card.ref) for card in cards]


class PassToCommander(Effect, tag="chronicle.pass-to-commander"):
    count: int

    def futile(self, game: Game, frame: Frame) -> bool:
        return not EssenceOn().value(game, frame)

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> list[Effect]:
        held = [each.ref for card in game.find_each([frame.source]) for each in game.attached(card)]
        frame.notes["affected"] = len(held[: self.count])
        return [_Pass(tuple(held), self.count, game.commander(frame.seat).ref)]


class _Pass(Effect, tag="chronicle.pass-picked-essence"):
    held: tuple[Ref, ...]
    count: int
    host: Ref

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        for host in game.find_each([self.host]):
            held = [each for each in game.find_each(self.held) if may_gather(game, each, host)]
            for essence in pick_essence(game, ask, frame.seat, held, self.count):
                essence.host = host.id
                game.log("gather", "{} moves to {}.", game.name(essence), game.name(host), at=host)


class OnlyTo(Effect, tag="chronicle.only-to"):
    """The sort of card that this Essence may be Gathered to."""

    only_lasts: ClassVar[bool] = True

    filters: tuple[Open[Filter], ...]


def may_gather(game: Game, essence: Card, host: Card) -> bool:
    design = game.design(essence)
    return design.kind == terms.ESSENCE and all(
        each.passes(game, essence.frame(index), host)
        for index, ability in enumerate(design.abilities)
        for limit in ability.effects
        if isinstance(limit, OnlyTo)
        for each in limit.filters
    )


class Gather(Selective, tag="chronicle.gather"):
    """Gather to this card, or from a card that is not in play to your Commander."""

    to_commander: bool = False

    def _host(self, game: Chronicle, frame: Frame) -> Card | None:
        host = game.commander(frame.doer) if self.to_commander else game.find(frame.source)
        return host if host and host.face_up and host.zone in (FIELD, terms.COMMANDER) else None

    def takes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        host = self._host(game, frame)
        return bool(host and may_gather(game, card, host))

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        if host := self._host(game, frame):
            for card in self.taken(game, frame, cards):
                game.gather(card, host)


class GatherTo(CardEffect, tag="chronicle.gather-to-spirit"):
    """The Essence just picked, or this one, goes to a Spirit."""

    request: ClassVar[str] = "choose what Gathers it"
    field_only: ClassVar[bool] = True

    itself: bool = False

    def _essence(self, game: Game, frame: Frame) -> list[Card]:
        return game.find_each([frame.source] if self.itself else frame.it or ())

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return len(self._essence(game, frame)) if cards else 0

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        for essence in self._essence(game, frame) if cards else ():
            if may_gather(game, essence, cards[0]):
                game.gather(essence, cards[0])
