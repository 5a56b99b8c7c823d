"""What the words for the line do: places, distances, pushing and swapping."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Effect, Frame, Target
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import FIELD, Card
from engine.core.stored import Open
from engine.effects.amounts import Measure
from engine.effects.filters import Filter, Group
from engine.effects.on_cards import CardEffect
from engine.effects.positions import Swap, places_of, stays
from engine.effects.targets import This, card_option
from engine.games.chroma_corps.terms import NO_SWAPPING

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


class InFront(Filter, tag="chroma.in-front"):
    singular: ClassVar[bool] = True

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return card.zone == FIELD and card.slot == 0


class Adjacent(Filter, tag="chroma.adjacent"):
    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return card.zone == FIELD and game.distance(*game.origin(frame), card) == 1


class InBack(Filter, tag="chroma.in-back"):
    singular: ClassVar[bool] = True

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return game.pile(card.seat, FIELD)[-1:] == [card]


class InRange(Filter, tag="chroma.in-range"):
    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return game.reaches(frame, card)


class Farthest(Filter, tag="chroma.farthest"):
    """The last of its line that is in range."""

    singular: ClassVar[bool] = True

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return [c for c in game.pile(card.seat, FIELD) if game.reaches(frame, c)][-1:] == [card]


class Within(Filter, tag="chroma.within"):
    sets_reach: ClassVar[bool] = True

    slots: int

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return game.distance(*game.origin(frame), card) <= self.slots


class Near(Filter, tag="chroma.near"):
    """Just behind a cadet (1), just in front of it (-1), or on either hand (0)."""

    singular: ClassVar[bool] = True

    centre: Open[Target]
    step: int
    far: bool = False  # anywhere that way

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        own = self.centre == This()
        for seat, slot in [game.origin(frame)] if own else places_of(game, frame, self.centre):
            behind = card.seat == seat and card.slot > slot
            next_to = game.distance(seat, slot, card) == 1
            if self.far:
                next_to = (card.seat, card.slot) != (seat, slot)
            if next_to and self.step in (0, 1 if behind else -1):
                return True
        return False


class Distance(Measure, tag="chroma.distance"):
    target: Open[Target]

    def value(self, game: ChromaCorps, frame: Frame) -> int:
        cards = self.target.cards(game, frame)
        return sum(game.distance(*game.origin(frame), card) for card in cards)


class Shove(CardEffect, tag="chroma.shove"):
    """Move a cadet along its line, past all but a cadet that cannot be moved."""

    request: ClassVar[str] = "choose a cadet to move"
    field_only: ClassVar[bool] = True

    to_front: bool
    steps: int = 0  # with none, all the way

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        # Several keep their order, or each would undo the move of the one before.
        leading_first = sorted(cards, key=lambda card: card.slot, reverse=not self.to_front)
        for card in (card for card in leading_first if not stays(game, card, frame.seat)):
            line = game.pile(card.seat, FIELD)
            at = line.index(card)
            in_the_way = line[:at][::-1] if self.to_front else line[at + 1 :]
            passed = []
            for other in in_the_way[: self.steps or None]:
                if stays(game, other, frame.seat) or other in cards:
                    break
                slot = card.slot
                game.reposition(card, other.slot)
                game.reposition(other, slot)
                passed.append(other)
            if passed:
                wording = f"{{}} moves to {game.coordinate(card)}."
                game.log("move", wording, game.name(card), at=card)
                for each in (card, *passed):
                    game.announce("shoved", each.seat, each)


class Rearrange(Effect, tag="chroma.rearrange"):
    """Put the cadets of a group in a new order, in the slots that they hold between them."""

    group: Group

    def _free(self, game: Game, frame: Frame) -> list[Card]:
        cadets = self.group.cards(game, frame, within_reach=True)
        return [card for card in cadets if not stays(game, card, frame.seat)]

    def futile(self, game: Game, frame: Frame) -> bool:
        return len(self._free(game, frame)) < 2

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        left, order = self._free(game, frame), []
        for place in [(card.slot, game.coordinate(card)) for card in left]:
            offers = [(card_option(game, frame.doer, card), card) for card in left]
            (card,) = ask.several(frame.doer, f"Which cadet goes to {place[1]}?", offers, 1)
            left.remove(card)
            order += [(card, place[0])] * (card.slot != place[0])
        for card, slot in order:
            game.reposition(card, slot)
        for card, _ in order:
            game.log("move", f"{{}} moves to {game.coordinate(card)}.", game.name(card), at=card)
            game.announce("shoved", card.seat, card)


class SwapInLine(Swap, tag="chroma.swap"):
    """A player who may not swap their cadets may not do so by an effect either."""

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        barred = game.rule(frame.doer, NO_SWAPPING)
        return super().affect(game, frame, [c for c in cards if not barred or c.seat != frame.doer])
