"""Which cards a sentence is about: "this", "it", "each Beast", "up to 2 rival creatures"."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from engine.core.abilities import Frame, Ref, Target
from engine.core.actions import NO_TARGET, NO_TARGET_BY
from engine.core.game import Game
from engine.core.prompts import Ask, Option
from engine.core.state import DECK, FIELD, Card
from engine.effects.filters import LOOKED_AT, Group, Unlike

Hint: TypeAlias = Callable[[Card], str]


class This(Target, tag="this"):
    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return game.find_each([frame.source])

    def meant(self, game: Game, frame: Frame) -> list[Ref]:
        return [frame.source]

    def includes(self, game: Game, frame: Frame, card: Card) -> bool:
        return card.id == frame.source[0]


class It(Target, tag="it"):
    """What an earlier effect touched, or else the card of the trigger, or else this card.

    "That creature" (`that`) is never this card. Reading a
    card (`reading`), as in "its Cost", also reaches one that has just paid a cost.
    """

    that: bool = False
    reading: bool = False

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return game.find_each(self.meant(game, frame))

    def meant(self, game: Game, frame: Frame) -> list[Ref]:
        refs = frame.latest if self.reading else frame.it
        others = [ref for ref in frame.involved if ref[0] != frame.source[0]]
        if self.that and refs and (others or frame.it) and refs[-1][0] == frame.source[0]:
            refs = frame.it or (refs if len(refs) > 1 else None)  # pass over a step on "this"
        if refs is None:
            refs = (others if self.that else frame.involved or [frame.source])[:1]
        return refs


class Host(Target, tag="chroma.host"):  # stored cards have it under this tag
    """The card that this one is attached to."""

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        host = game.cards[frame.source[0]].host
        return [] if host is None else [game.cards[host]]


class Fixed(Target, tag="fixed"):
    """A card that was picked earlier in the effect."""

    card: Ref

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return game.find_each([self.card])


class Each(Target, tag="each"):
    group: Group

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return self.group.cards(game, frame, within_reach=True)

    def includes(self, game: Game, frame: Frame, card: Card) -> bool:
        return card in self.group.cards(game, frame)  # a trigger sees any distance


class AtRandom(Target, tag="at-random"):
    group: Group
    count: int = 1

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return self.group.cards(game, frame, within_reach=True)


class TopOfDeck(Target, tag="top-of-deck"):
    count: int = 1
    side: str = "mine"

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        seats = [seat for seat in game.seats if game.on_side(self.side, seat, frame)]
        return [card for seat in seats for card in game.pile(seat, DECK)[::-1][: self.count]]


class Chosen(Target, tag="chosen"):
    group: Group
    count: int = 1
    up_to: bool = False

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        cards = self.group.cards(game, frame, within_reach=True)
        return [card for card in cards if not _shielded(game, frame, card)]

    def choose(self, game: Game, frame: Frame, ask: Ask, request: str, hint: Hint) -> list[Card]:
        seat, group = frame.doer, self.group
        cards = self.cards(game, frame)
        if group.zone == LOOKED_AT or game.zones[group.zone].hidden:
            forced = not self.up_to and len(cards) <= self.count and not group.is_secret(game)
            if not forced and group.unfiltered(game, frame):
                ask.stop_for(seat)
            cards.sort(key=lambda card: card.design)  # a deck's order stays secret
        elif group.zone != FIELD:
            cards.sort(key=lambda card: card.face_up)
        if group.zone != FIELD and Unlike() in group.filters:
            cards = list({card.design: card for card in cards}.values())
        offers = [(card_option(game, seat, card, hint(card)), card) for card in cards]
        title = f"{game.designs[frame.design].name}: {request}"
        return ask.several(seat, title, offers, self.count, up_to=self.up_to)


def _shielded(game: Game, frame: Frame, card: Card) -> bool:
    if card.zone != FIELD or card.seat % 2 == frame.doer % 2:
        return False
    by_sort = NO_TARGET_BY + game.designs[frame.design].kind
    return game.has(card, NO_TARGET) or game.has(card, by_sort)


def card_option(game: Game, seat: int, card: Card, hint: str = "", verb: str = "choose") -> Option:
    name = game.name(card, seat)
    place = game.coordinate(card) if card.zone == FIELD else ""
    label = f"{place} {name}" if place else name[0].upper() + name[1:]
    if not place and card.known_to(seat) and not (card.face_up or game.zones[card.zone].hidden):
        label += " (face down)"
    if not place and card.seat != seat:
        label += " (rival's)" if card.seat in game.rivals(seat) else " (partner's)"
    return Option(verb, f"{label}: {hint}" if hint else label, name, place)


def settle(
    target: Target, game: Any, frame: Frame, ask: Ask, request: str, hint: Hint
) -> list[Card]:
    """The cards that a target comes to mean as its effect resolves."""
    for aim in frame.aims:
        if aim.target == target:
            frame.aims.remove(aim)
            return [c for c in game.find_each(aim.refs) if target.includes(game, frame, c)]
    if isinstance(target, Chosen):
        return target.choose(game, frame, ask, request, hint)
    cards = target.cards(game, frame)
    if not isinstance(target, Each | AtRandom | Fixed) and not (
        isinstance(target, It) and frame.it
    ):
        cards = [card for card in cards if game.reaches(frame, card)]  # the others were reached
    if isinstance(target, AtRandom):
        game.state.chance.shuffle(cards)
        return cards[: target.count]
    return cards


def surely_none(target: Target, game: Game, frame: Frame) -> bool:
    """Whether everyone can see that the target means no card."""
    if isinstance(target, (Chosen, Each, AtRandom)) and target.group.is_secret(game):
        return not target.group.unfiltered(game, frame)
    if isinstance(target, Chosen) and not target.group.best:  # every menu asks, so stop at one
        return all(map(partial(_shielded, game, frame), target.group.passing(game, frame, True)))
    return not target.cards(game, frame)
