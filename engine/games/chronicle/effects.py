"""What Chronicle's own words do: Essence, Indicators, Concealing and Tokens."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING, Any, ClassVar

from engine.core.abilities import Aim, Effect, Frame, Ref, Target
from engine.core.designs import TOKEN, Design
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import FIELD, Card
from engine.core.stored import Open
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import Filter
from engine.effects.on_cards import CardEffect, MakeTokens, follow
from engine.games.chronicle import terms
from engine.games.chronicle.battleground import (
    BACKLINE,
    FRONTLINE,
    ZONES,
    Square,
    offset,
)
from engine.games.chronicle.sequence import why_not_play

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle

LINES = {"front": FRONTLINE, "back": BACKLINE, "": ZONES}


class InLine(Filter, tag="chronicle.in-line"):
    line: str

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        return card.zone == FIELD and card.slot in LINES[self.line]


class Playable(Filter, tag="chronicle.playable"):
    """It is a Spirit, and its Condition, if it has one, is met."""

    concealed: bool = False

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        barred = why_not_play(game, card, concealed=self.concealed)
        return game.design(card).kind == terms.SPIRIT and not barred


class IfPlayable(Target, tag="chronicle.if-playable"):
    target: Open[Target]
    concealed: bool = False

    def cards(self, game: Chronicle, frame: Frame) -> list[Card]:
        playable = Playable(self.concealed)
        return [c for c in self.target.cards(game, frame) if playable.passes(game, frame, c)]


class Selective(CardEffect):
    """It does nothing to some cards, which then pay no cost and meet no "if you do"."""

    def takes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        raise NotImplementedError

    def taken(self, game: Any, frame: Frame, cards: list[Card]) -> list[Card]:
        return [card for card in cards if self.takes(game, frame, card)]

    def spendable(self, game: Chronicle, frame: Frame) -> list[Card]:
        return self.taken(game, frame, self.target.cards(game, frame))

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return len(self.taken(game, frame, cards))


class InIndicator(Filter, tag="chronicle.in-indicator"):
    """Zones to the right and ahead of the Spirit, or of where it last stood."""

    offsets: tuple[Square, ...]

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        source = game.find(frame.source)
        slot = source.slot if source and source.zone == FIELD else frame.slot
        return card.zone == FIELD and offset(frame.seat, slot, card) in self.offsets


# Essence


class EssenceOn(Measure, tag="chronicle.essence-on"):
    field_only: ClassVar[bool] = True

    def value(self, game: Chronicle, frame: Frame) -> int:
        return sum(len(game.attached(card)) for card in game.find_each([frame.source]))


class Commanders(Target, tag="chronicle.commanders"):
    """For their Essence and Affinity. Anything else treats a Commander as a player."""

    side: str

    def cards(self, game: Chronicle, frame: Frame) -> list[Card]:
        return [game.commander(seat) for seat in game.seats if game.on_side(self.side, seat, frame)]


class Drain(CardEffect, tag="chronicle.drain-essence"):
    request: ClassVar[str] = "choose what loses Essence"

    count: int

    def hint(self, game: Chronicle, frame: Frame, card: Card) -> str:
        return f"has {len(game.attached(card))}"

    def spendable(self, game: Chronicle, frame: Frame) -> list[Card]:
        return [c for c in self.target.cards(game, frame) if len(game.attached(c)) >= self.count]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(len(game.attached(card)[: self.count]) for card in cards)

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        _drain(game, cards, self.count)


class DrainCommander(Effect, tag="chronicle.drain-commander"):
    count: int
    paid: bool = False

    def payable(self, game: Chronicle, frame: Frame) -> bool:
        return len(game.attached(game.commander(frame.doer))) >= self.count

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        frame.notes["affected"] = _drain(game, [game.commander(frame.doer)], self.count)


def _drain(game: Chronicle, hosts: list[Card], count: int) -> int:
    lost = [essence for host in hosts for essence in game.attached(host)[:count]]
    for essence in lost:
        game.send(essence, terms.RELOAD)
    return len(lost)


class UsableEssence(Target, tag="chronicle.usable-essence"):
    """A card's own Essence, and then that of its team's Commanders of its Affinity."""

    count: int

    def cards(self, game: Chronicle, frame: Frame) -> list[Card]:
        source = game.cards[frame.source[0]]
        essence = game.attached(source)
        if source.zone == FIELD:
            affinity = game.designs[source.design].folded_traits
            for seat in (frame.seat, frame.seat ^ 2)[: len(game.seats) // 2]:  # its own first
                commander = game.commander(seat)
                shared = not affinity.isdisjoint(game.designs[commander.design].folded_traits)
                if shared and seat not in game.state.out:
                    essence += game.attached(commander)
        return essence


class Charge(CardEffect, tag="chronicle.charge"):
    target: UsableEssence

    def payable(self, game: Chronicle, frame: Frame) -> bool:
        return len(self.target.cards(game, frame)) >= self.target.count

    def aim(self, game: Chronicle, frame: Frame, ask: Ask) -> list[Aim]:
        essence = self.target.cards(game, frame)
        hosts = [game.cards[host] for host in dict.fromkeys(card.host or 0 for card in essence)]
        piles = [[card for card in essence if card.host == host.id] for host in hosts]
        menu: Menu[list[Card]] = Menu()
        for shares in product(*(range(len(pile), -1, -1) for pile in piles)):
            if sum(shares) == self.target.count:
                parts = (
                    f"{n} from {game.name(h)}" for n, h in zip(shares, hosts, strict=True) if n
                )
                paying = [card for n, pile in zip(shares, piles, strict=True) for card in pile[:n]]
                menu.add(Option("pay", ", ".join(parts), usual=not menu.options), paying)
        return [
            Aim(self.target, [card.ref for card in ask.one(frame.seat, "Pay which Essence?", menu)])
        ]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        latest = frame.latest  # "its S" never means the Essence that paid
        super().apply(game, frame, ask)
        frame.latest = latest

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        game.log("pay", "{} pays {} Essence.", Who(frame.seat), len(cards))
        for card in cards:
            game.move(card, terms.RELOAD)


class Gather(Selective, tag="chronicle.gather"):
    """Gather to this card, or from a card that is not in play to your Commander."""

    to_commander: bool = False

    def _host(self, game: Chronicle, frame: Frame) -> Card | None:
        host = game.commander(frame.doer) if self.to_commander else game.find(frame.source)
        return host if host and host.face_up and host.zone in game.working_zones else None

    def takes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        return bool(self._host(game, frame)) and game.design(card).kind == terms.ESSENCE

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        if host := self._host(game, frame):
            for card in self.taken(game, frame, cards):
                game.gather(card, host)


class GatherTo(CardEffect, tag="chronicle.gather-to-spirit"):
    """The Essence just picked goes to a Spirit."""

    request: ClassVar[str] = "choose what Gathers it"
    field_only: ClassVar[bool] = True

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return len(frame.it or ()) if cards else 0

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        for essence in game.find_each(frame.it or ()) if cards else ():
            if game.design(essence).kind == terms.ESSENCE:
                game.gather(essence, cards[0])


# Spirits


class FlipDown(Selective, tag="chronicle.flip-down"):
    request: ClassVar[str] = "choose a Spirit to Conceal"
    field_only: ClassVar[bool] = True

    conceals: bool = False  # the text calls it Concealing

    def takes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        return card.face_up and game.design(card).kind != TOKEN

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        for card in self.taken(game, frame, cards):
            _drain(game, [card], len(game.attached(card)))
            card.face_up = False
            game.count(f"concealed {card.ref}")
            game.log("conceal", "{} is turned face down.", game.name(card), at=card)
            if self.conceals:
                game.announce("conceals", frame.doer)


class Conceal(CardEffect, tag="chronicle.conceal"):
    request: ClassVar[str] = "choose a Spirit to Conceal"

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> list[Effect]:
        return [ConcealOne(card.ref) for card in cards if card.zone != FIELD]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return 0 if game.is_full(frame.doer) else len(cards)

    def futile(self, game: Game, frame: Frame) -> bool:
        return game.is_full(frame.doer) or super().futile(game, frame)


class ConcealOne(Effect, tag="chronicle.conceal-one"):
    card: Ref

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        if card := game.find(self.card):
            game.arrive(card, frame.doer, ask, concealed=True)
            follow(frame, self.card, card.ref)


class FlipUp(Selective, tag="chronicle.flip-up"):
    request: ClassVar[str] = "choose a Spirit to flip"
    field_only: ClassVar[bool] = True

    def takes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        return not card.face_up

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        for card in self.taken(game, frame, cards):
            game.flip(card)


class MakeTokenCards(Effect, tag="chronicle.make-token-cards"):
    """Tokens from the set's Token cards: the one named, or else any."""

    names_cards: ClassVar[bool] = True

    name: str
    amount: Amount

    def _designs(self, game: Chronicle) -> Menu[Design]:
        menu: Menu[Design] = Menu()
        for index in game.pool.by_keyword.get(terms.TOKEN_CARD, ()):
            design = game.designs[index]
            if self.name in ("", design.name.casefold()):
                menu.add(Option("choose", design.name, design.name), design)
        return menu

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> list[Effect]:
        if self.futile(game, frame):
            frame.it, frame.latest, frame.notes["affected"] = [], [], 0
            return []
        design = ask.one(frame.doer, "Create which Token?", self._designs(game))
        return [MakeTokens(design, self.amount)]

    def futile(self, game: Chronicle, frame: Frame) -> bool:
        return game.is_full(frame.doer) or not self._designs(game).options
