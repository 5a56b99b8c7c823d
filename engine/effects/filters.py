"""Describing cards: "a damaged rival Beast with 2 or less Drive"."""

import operator
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from engine.core.abilities import Frame, Target
from engine.core.attacks import has_attacked
from engine.core.game import Game
from engine.core.state import FIELD, HAND, Card
from engine.core.stored import Node, Open
from engine.effects.names import name_forms

LOOKED_AT = "looked-at"  # not a zone of the game: the cards that this ability has looked at

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


class Filter(Node):
    singular: ClassVar[bool] = False  # at most one card on a side passes
    sets_reach: ClassVar[bool] = False  # it says how far the ability reaches, in the rules' place

    def passes(self, game: Any, frame: Frame, card: Card) -> bool:
        raise NotImplementedError


def readable(game: Game, card: Card) -> bool:
    """A face-down card on the table has no name, traits or stats, so no filter can expose it."""
    return card.face_up or game.zones[card.zone].hidden


class Kind(Filter, tag="kind"):
    kinds: tuple[str, ...]

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return game.designs[card.design].kind in self.kinds


class Trait(Filter, tag="trait"):
    any_of: tuple[str, ...]

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        traits = map(str.casefold, game.traits(card))
        return readable(game, card) and not set(traits).isdisjoint(self.any_of)


class Named(Filter, tag="named"):
    name: str
    partly: bool = False

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        design = game.design(card)
        if self.partly:
            return readable(game, card) and self.name in design.name.casefold()
        return readable(game, card) and self.name in name_forms(design.name, design.folded_traits)


class Keyword(Filter, tag="keyword"):
    keyword: str

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return readable(game, card) and game.has(card, self.keyword)


class Other(Filter, tag="other"):
    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return card.id != frame.source[0]


class Besides(Filter, tag="besides"):
    target: Open[Target]

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return card not in self.target.cards(game, frame)


class Alike(Filter, tag="alike"):
    """It shares a trait with the target, or `by_name` its name."""

    target: Open[Target]
    by_name: bool = False

    def _marks(self, game: Game, card: Card) -> set[str]:
        marks = [game.design(card).name] if self.by_name else game.traits(card)
        return {mark.casefold() for mark in marks if readable(game, card)}

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        others = self.target.cards(game, frame)
        return any(self._marks(game, card) & self._marks(game, other) for other in others)


class Unlike(Filter, tag="unlike"):
    """No two that are chosen share a name."""

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return readable(game, card)


class Laden(Filter, tag="laden"):
    """Something is attached to it."""

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return bool(game.attached(card))


class HasAttacked(Filter, tag="has-attacked"):
    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        made_up_for = game.times(f"extra attack {card.ref}") > game.times(
            f"spare attack {card.ref}"
        )
        return has_attacked(game, card) or made_up_for


class InZone(Filter, tag="in-zone"):
    zone: str

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return card.zone == self.zone


class CameFrom(Filter, tag="came-from"):
    """It has entered the field this turn, from this zone."""

    zone: str

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return bool(game.times(f"from {self.zone} {card.ref}"))


class Without(Filter, tag="without"):
    filter: Open[Filter]

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return not self.filter.passes(game, frame, card)


class Only(Filter, tag="only"):
    """It is asked of these card types, and any other passes."""

    kinds: tuple[str, ...]
    filter: Open[Filter]

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return game.design(card).kind not in self.kinds or self.filter.passes(game, frame, card)


class Status(Filter, tag="status"):
    status: str

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        if self.status == "face-up":  # nearly every target asks this
            return card.face_up
        attack = game.state.attack
        return {
            "damaged": card.damage > 0,
            "rested": card.rested,
            "attacking": attack is not None and attack.attacker == card.ref,
            "battling": attack is not None and card.ref in (attack.attacker, attack.defender),
            "defending": attack is not None and attack.defender == card.ref,
        }[self.status]


class Group(Node, tag="group"):
    """`best` keeps only those with the highest (1) or lowest (-1) of a stat."""

    zone: str = FIELD
    side: str = "any"
    filters: tuple[Open[Filter], ...] = ()
    best: tuple[str, int] | None = None

    def unfiltered(self, game: Game, frame: Frame) -> list[Card]:
        if self.zone == LOOKED_AT:
            return game.find_each(frame.looked_at)
        cards = []
        for seat, zones in enumerate(game.state.zones):
            if (pile := zones[self.zone]) and game.on_side(self.side, seat, frame):
                cards += pile
        if self.zone == HAND:  # a card being played is not held
            return [c for c in cards if c.id != frame.source[0] or game.ability(frame).zone != HAND]
        return cards

    def passing(self, game: Game, frame: Frame, within_reach: bool) -> Iterator[Card]:
        """Those that pass every filter, best or not."""
        for each in self.filters:
            within_reach = within_reach and not each.sets_reach
        for card in self.unfiltered(game, frame):
            for each in self.filters:
                if not each.passes(game, frame, card):
                    break
            else:
                if not within_reach or game.reaches(frame, card):
                    yield card

    def cards(self, game: Game, frame: Frame, *, within_reach: bool = False) -> list[Card]:
        cards = list(self.passing(game, frame, within_reach))
        if self.best:
            stat, sign = self.best
            rated = (c for c in cards if readable(game, c) and stat in game.design(c).stats)
            scores = {card: sign * game.stat(card, stat) for card in rated}
            cards = [card for card, score in scores.items() if score == max(scores.values())]
        return cards

    def is_secret(self, game: Game) -> bool:
        """Whether some player cannot tell how many cards it holds."""
        hidden = self.zone == LOOKED_AT or game.zones[self.zone].hidden
        return hidden and bool(self.filters or self.best)
