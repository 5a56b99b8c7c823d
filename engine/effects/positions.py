"""Effects that change where a card stands, on whose side, or which way up."""

from typing import Any, ClassVar

from msgspec.structs import replace

from engine.core.abilities import Aim, Effect, Frame, Ref, Target
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import DISCARD, FIELD, Card
from engine.core.stored import Open
from engine.effects.flow import put_off
from engine.effects.on_cards import CardEffect
from engine.effects.targets import Chosen, Fixed, This, card_option

PINNED, NO_SWAP = "cannot be moved", "cannot be swapped"
NO_RIVAL_MOVE, NO_EFFECT_MOVE = "cannot be moved by rivals", "cannot be moved by effects"
NO_OWN_MOVE = "cannot be moved by its own side's effects"
HOLDS = (PINNED, NO_SWAP, NO_RIVAL_MOVE, NO_EFFECT_MOVE, NO_OWN_MOVE)


def stays(
    game: Game, card: Card, mover: int, *, swapped: bool = False, by_effect: bool = True
) -> bool:
    if not card.modifiers and game.cued.keys().isdisjoint(HOLDS):
        return False  # menus ask often
    return (
        game.has(card, PINNED)
        or (by_effect and game.has(card, NO_EFFECT_MOVE))
        or (by_effect and game.has(card, NO_OWN_MOVE) and card.seat == mover)
        or (swapped and game.has(card, NO_SWAP))
        or (game.has(card, NO_RIVAL_MOVE) and card.seat in game.rivals(mover))
    )


def tell_move(game: Game, card: Card) -> None:
    game.log("move", f"{{}} moves to {game.coordinate(card)}.", game.name(card), at=card)
    game.announce("moved", card.seat, card)


class Bury(CardEffect, tag="bury"):
    """Put cards face down in an open zone, showing them to nobody."""

    zone: str

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            if card.zone == FIELD:
                game.announce("leaves", card.seat, card, leaving=card)
            name = game.name(card) if card.face_up else "A card"
            wording = f"{{}} goes face down to {{}}'s {game.zones[self.zone].title}."
            game.log("move", wording, name, Who(card.owner), at=card)
            game.move(card, self.zone, face_down=True)


class Swap(CardEffect, tag="swap"):
    """Exchange places with a `partner` on the same side. "It" in the partner is the first card."""

    request: ClassVar[str] = "choose a card to swap"
    field_only: ClassVar[bool] = True

    partner: Open[Target]

    def futile(self, game: Game, frame: Frame) -> bool:
        if self.target == This():
            return all(card.id == frame.source[0] for card in self.partner.cards(game, frame))
        cards = self.target.cards(game, frame)
        return not any(game.team_pile(card.seat, FIELD)[1:] for card in cards)

    def aim_both(self, game: Game, frame: Frame, ask: Ask) -> list[Aim]:
        """Choose the partner ahead too. Its aim is filed under the first card."""
        aims = self.aim(game, frame, ask)
        refs = [frame.source] if self.target == This() else [r for aim in aims for r in aim.refs]
        for ref in refs if isinstance(self.partner, Chosen) else ():
            then = frame if self.target == This() else replace(frame, it=[ref])
            partners = SwapWith(ref, self.partner).pick(game, then, ask)
            aims.append(Aim(Fixed(ref), [each.ref for each in partners]))
        return aims

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        return [
            SwapWith(card.ref, self.partner)
            for card in cards
            if not stays(game, card, frame.seat, swapped=True)
        ]


class SwapWith(Effect, tag="swap-with"):
    card: Ref
    partner: Open[Target]

    def pick(self, game: Game, frame: Frame, ask: Ask) -> list[Card]:
        if not (card := game.find(self.card)):
            return []
        side = game.team_pile(card.seat, FIELD)
        for aim in frame.aims:
            if aim.target == Fixed(self.card):
                side = [each for each in side if each.ref in aim.refs]
        offers = [
            (card_option(game, frame.doer, each), each)
            for each in self.partner.cards(game, frame)
            if each is not card and each in side and not stays(game, each, frame.seat, swapped=True)
        ]
        return ask.several(frame.doer, f"Swap {game.name(card)} with which?", offers, 1)

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        for other in self.pick(game, frame, ask):
            card = game.cards[self.card[0]]
            slot = card.slot
            game.reposition(card, other.slot)
            game.reposition(other, slot)
            tell_move(game, card)
            tell_move(game, other)


class HandOver(Effect):
    """A card on the field goes to `seat`'s side. Each game says where there is room."""

    card: Ref
    seat: int
    returning: bool = False

    def slot(self, game: Any, card: Card, ask: Ask) -> int | None:
        raise NotImplementedError

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        card = game.find(self.card)
        if not card or card.seat % 2 == self.seat % 2 or self.seat in game.state.out:
            return
        slot = self.slot(game, card, ask)
        if slot is None:
            game.log("no-room", "There is no room for {}.", game.name(card))
            if self.returning:
                game.send(card, DISCARD)
            return
        game.pile(card.seat, FIELD).remove(card)
        card.seat, card.known = self.seat, card.known | game.team_mask(self.seat)
        game.pile(self.seat, FIELD).append(card)
        game.reposition(card, slot)
        game.log("control", "{} takes control of {}.", Who(self.seat), game.name(card), at=card)


class TakeControl(CardEffect):
    request: ClassVar[str] = "choose what to take control of"
    field_only: ClassVar[bool] = True

    for_the_turn: bool = False

    def hand_over(self, frame: Frame, card: Card, *, returning: bool) -> HandOver:
        raise NotImplementedError

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        if self.for_the_turn:
            back = [self.hand_over(frame, card, returning=True) for card in cards]
            game.state.at_turn_end.append(put_off(frame, back))
        return [self.hand_over(frame, card, returning=False) for card in cards]


def places_of(game: Game, frame: Frame, target: Target) -> list[tuple[int, int]]:
    """The seat and slot of each card. If this card has left the field, where it last stood."""
    cards = target.cards(game, frame)
    places = [(card.seat, card.slot) for card in cards if card.zone == FIELD]
    left = any(card.zone != FIELD and card.id == frame.source[0] for card in cards)
    return places + [(frame.seat, frame.slot)] * (left and game.ability(frame).zone == FIELD)
