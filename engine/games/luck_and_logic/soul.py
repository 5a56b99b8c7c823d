"""The cards under a TranceUnion: spending them, adding to them and counting them."""

from itertools import product
from typing import ClassVar

from engine.core.abilities import Effect, Frame, Ref, Target
from engine.core.game import Game
from engine.core.prompts import Ask, Option
from engine.core.state import DISCARD, FIELD, Card
from engine.core.stored import Open
from engine.effects.amounts import Measure
from engine.effects.filters import Filter
from engine.effects.on_cards import CardEffect, Send


class Soul(Target, tag="luck.soul"):
    """This member's soul, of which `count` cards are spent, or with none all."""

    count: int

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        souls = (soul for card in game.find_each([frame.source]) for soul in game.attached(card))
        return list(souls)


def _drop(game: Game, frame: Frame, ask: Ask, soul: list[Card], count: int) -> int:
    offers = [(Option("choose", game.name(card), game.name(card)), card) for card in soul]
    cards = ask.several(frame.doer, "Drop which soul?", offers, count or len(offers))
    for card in cards:
        game.send(card, DISCARD)
    return len(cards)


class DropSoul(CardEffect, tag="luck.drop-soul"):
    is_payment: ClassVar[bool] = True

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        assert isinstance(self.target, Soul)
        soul = self.target.cards(game, frame)
        frame.notes["affected"] = _drop(game, frame, ask, soul, self.target.count)

    def payable(self, game: Game, frame: Frame) -> bool:
        return bool(self.spendable(game, frame)) and super().payable(game, frame)


class SoulOfSort(Measure, tag="luck.soul-of-sort"):
    field_only: ClassVar[bool] = True

    filters: tuple[Open[Filter], ...]

    def value(self, game: Game, frame: Frame) -> int:
        soul = Soul(0).cards(game, frame)
        return sum(all(each.passes(game, frame, card) for each in self.filters) for card in soul)


class StripSoul(CardEffect, tag="luck.strip-soul"):
    """Soul of another member goes to the Drop: `count` cards, or with none all."""

    request: ClassVar[str] = "choose whose soul"
    field_only: ClassVar[bool] = True

    count: int

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(len(game.attached(card)[: self.count or None]) for card in cards)

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        return [_StripOne(card.ref, self.count) for card in cards]


class _StripOne(Effect, tag="luck.strip-one"):
    member: Ref
    count: int

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        for member in game.find_each([self.member]):
            _drop(game, frame, ask, game.attached(member), self.count)


class AddSoul(CardEffect, tag="luck.add-soul"):
    request: ClassVar[str] = "choose what becomes soul"

    def _union(self, game: Game, frame: Frame) -> list[Card]:
        return [card for card in game.find_each([frame.source]) if card.zone == FIELD]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return len(cards) * len(self._union(game, frame))

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for union, card in product(self._union(game, frame), cards):
            name = game.design(card).name
            game.log("move", "{} goes into the soul of {}.", name, game.name(union), at=union)
            game.attach(card, union)


class ReturnWithSoul(Send, tag="luck.return-with-soul"):
    field_only: ClassVar[bool] = True

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        soul = [each for card in cards for each in game.attached(card)]
        super().affect(game, frame, soul + cards)
