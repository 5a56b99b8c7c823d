"""What Chronicle's own words do: Indicators, Concealing and Tokens."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec.structs import replace

from engine.core.abilities import Condition, Effect, Frame, Ref, Target
from engine.core.designs import TOKEN, Design, Pool
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import FIELD, Card
from engine.core.stored import Open
from engine.effects.amounts import Amount
from engine.effects.filters import Filter
from engine.effects.on_cards import CardEffect, MakeTokens, follow
from engine.games.chronicle import terms
from engine.games.chronicle.battleground import (
    BACKLINE,
    COLUMNS,
    FRONTLINE,
    ZONES,
    Square,
    offset,
)
from engine.games.chronicle.covering import follow_spirits
from engine.games.chronicle.requirements import is_never_concealed, why_not_play

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle

LINES = {"front": FRONTLINE, "back": BACKLINE, "": ZONES}


class InLine(Filter, tag="chronicle.in-line"):
    line: str

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        return card.zone == FIELD and card.slot in LINES[self.line]


class InColumns(Filter, tag="chronicle.in-columns"):
    columns: tuple[int, ...]

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        return card.zone == FIELD and card.slot % COLUMNS in self.columns


class Playable(Filter, tag="chronicle.playable"):
    """It is a Spirit, and its Condition, if it has one, is met."""

    concealed: bool = False

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        barred = why_not_play(game, card, concealed=self.concealed, by_effect=True)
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


def centre_of(game: Chronicle, frame: Frame) -> int:
    """The zone of the ability's Spirit, or where it last stood."""
    source = game.find(frame.source)
    return source.slot if source and source.zone == FIELD else frame.slot


class InIndicator(Filter, tag="chronicle.in-indicator"):
    """Zones to the right and ahead of the Spirit, or of where it last stood."""

    offsets: tuple[Square, ...]

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        slot = centre_of(game, frame)
        return card.zone == FIELD and offset(frame.seat, slot, card) in self.offsets


class Crossed(Filter, tag="chronicle.crossed"):
    """Its last Move took it to another column or, if not `sideways`, another line."""

    sideways: bool

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        before, now = divmod(game.times(f"was in {card.ref}"), COLUMNS), divmod(card.slot, COLUMNS)
        return before[self.sideways] != now[self.sideways]


class AlsoOf(Effect, tag="chronicle.also-of"):
    """The target has these Affinities too."""

    name: ClassVar[str] = "affinity"
    only_lasts: ClassVar[bool] = True

    target: Open[Target]
    traits: tuple[str, ...]


class HasReloaded(Condition, tag="chronicle.has-reloaded"):
    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return bool(game.times("reload"))


class FlippedByAttack(Condition, tag="chronicle.flipped-by-attack"):
    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return bool(game.times(f"attack flipped {frame.source}"))


# Spirits


class FlipDown(Selective, tag="chronicle.flip-down"):
    request: ClassVar[str] = "choose a Spirit to Conceal"
    field_only: ClassVar[bool] = True

    conceals: bool = False  # the text calls it Concealing

    def takes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        barred = self.conceals and is_never_concealed(game.design(card))
        return card.face_up and game.design(card).kind != TOKEN and not barred

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        for card in self.taken(game, frame, cards):
            for essence in game.attached(card):
                game.send(essence, terms.RELOAD)
            card.face_up = False
            follow_spirits(game)
            game.state.used.pop(f"attack flipped {card.ref}", None)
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

    springs: bool = True  # its Snare

    def takes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        return not card.face_up

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        for card in self.taken(game, frame, cards):
            game.turn_up(card)
            game.announce_flip(card, springs=self.springs)


class LetFlip(CardEffect, tag="chronicle.let-flip"):
    """It need not wait a turn to be flipped."""

    field_only: ClassVar[bool] = True

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            game.state.used.pop(f"concealed {card.ref}", None)


def with_token_card(token: Design, pool: Pool) -> Design:
    """A Token that text spells out gets the Skills of the set's Token card of its name."""
    name = token.name.casefold().removesuffix(" token")
    for card in (pool.designs[index] for index in pool.by_keyword.get(terms.TOKEN_CARD, ())):
        if card.name.casefold().removesuffix(" token") == name:
            return replace(card, stats=token.stats, traits=token.traits or card.traits)
    return token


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
