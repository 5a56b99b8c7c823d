"""What Revion's own words do: Flipping and Casting Pages, and taking a creature."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Effect, Frame
from engine.core.designs import TOKEN
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import DECK, EVERYONE, Card
from engine.effects.amounts import Amount
from engine.effects.on_cards import CardEffect
from engine.effects.positions import HandOver, TakeControl

if TYPE_CHECKING:
    from engine.games.revion.game import Revion


class PrintedKey(Effect, tag="revion.printed-key"):
    """A Key written in the Soul text, which counts as if it were in the Keys column."""

    key: str
    evolves_from: str = ""


class FlipPages(Effect, tag="revion.flip-pages"):
    names_cards: ClassVar[bool] = True

    amount: Amount

    def apply(self, game: Revion, frame: Frame, ask: Ask) -> None:
        cards = game.pile(frame.doer, DECK)[::-1][: self.amount.value(game, frame)]
        for card in cards:
            game.flip_page(card, from_top=True)
        frame.it, frame.latest = [card.ref for card in cards], [card.ref for card in cards]
        frame.notes["affected"] = len(cards)

    def futile(self, game: Revion, frame: Frame) -> bool:
        return not game.pile(frame.doer, DECK)


class Cast(CardEffect, tag="revion.cast"):
    request: ClassVar[str] = "choose a Page to turn face down"
    is_payment: ClassVar[bool] = True

    def hint(self, game: Revion, frame: Frame, card: Card) -> str:
        return "loses its own Cast" if game.can_be_cast(card) else ""

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        latest = frame.latest
        super().apply(game, frame, ask)
        frame.latest = latest  # a face-down Page has no stats, so "its Drive" is another card's

    def affect(self, game: Revion, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            game.announce("is-cast", card.seat, card)
            card.face_up = False
            game.log("cast", "{} Casts {}.", Who(card.seat), game.name(card))
            game.announce("casts-page", card.seat)
        if cards:
            game.announce("casts", cards[0].seat)


class TurnUp(CardEffect, tag="revion.turn-up"):
    request: ClassVar[str] = "choose a Page to turn face up"

    def affect(self, game: Revion, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            card.face_up, card.known = True, EVERYONE
            game.log("flip", "{} turns {} face up.", Who(frame.doer), game.name(card))


class ChangeSides(HandOver, tag="revion.change-sides"):
    def slot(self, game: Revion, card: Card, ask: Ask) -> int | None:
        return next(iter(game.free_zones(self.seat, token=game.is_token(card))), None)


class Seize(TakeControl, tag="revion.seize"):
    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(not game.is_full(frame.doer, token=game.design(c).kind == TOKEN) for c in cards)

    def hand_over(self, frame: Frame, card: Card, *, returning: bool) -> HandOver:
        return ChangeSides(card.ref, card.seat if returning else frame.doer, returning)


class TurnDown(CardEffect, tag="revion.turn-down"):
    """Unlike a Cast, it triggers nothing."""

    request: ClassVar[str] = "choose a Page to turn face down"

    def affect(self, game: Revion, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            game.log("cast", "{} is turned face down.", game.name(card))
            card.face_up = False
