"""What Chronicle's words for places do: Moving, arriving in a given zone and changing sides."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from engine.core.abilities import Aim, Effect, Frame, Ref, Target
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import FIELD, Card
from engine.core.stored import Node, Open
from engine.effects.amounts import Measure
from engine.effects.filters import Filter
from engine.effects.on_cards import Arrive, follow, forget_if_left_out
from engine.effects.positions import HandOver, TakeControl, places_of, stays
from engine.effects.targets import This
from engine.games.chronicle.battleground import (
    COLUMNS,
    Square,
    between,
    occupants,
    offset,
    zone_menu,
)
from engine.games.chronicle.effects import LINES, ConcealOne, Selective, centre_of

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class Around(Filter, tag="chronicle.around"):
    """Zones to the right and ahead of another Spirit, as it faces."""

    centre: Open[Target]
    offsets: tuple[Square, ...]

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        centres = places_of(game, frame, self.centre)
        return any(offset(seat, slot, card) in self.offsets for seat, slot in centres)


@lru_cache(maxsize=1024)
def _slots_at(seat: int, centre: int, line: str, offsets: tuple[Square, ...]) -> Sequence[int]:
    return tuple(slot for slot in LINES[line] if between(seat, centre, seat, slot) in offsets)


class Place(Node, tag="chronicle.place"):
    """The zones of a line that are at `offsets` from a Spirit, or `blocking` the attacker."""

    line: str = ""
    offsets: tuple[Square, ...] = ()
    blocking: bool = False

    def slots(self, game: Chronicle, seat: int, centre: int) -> Sequence[int]:
        slots = LINES[self.line]
        if self.blocking:
            attacker = game.find(game.state.attack.attacker) if game.state.attack else None
            return [slot for slot in slots if attacker and (slot - attacker.slot) % COLUMNS == 0]
        if not self.offsets:
            return slots
        return _slots_at(seat % 2, centre, self.line, self.offsets)

    def room(self, game: Chronicle, seat: int, centre: int) -> int:
        """How many of its zones are empty."""
        return len(set(self.slots(game, seat, centre)).difference(occupants(game, seat)))

    def has_room(self, game: Chronicle, seat: int, centre: int) -> bool:
        return self.room(game, seat, centre) > 0


class Room(Measure, tag="chronicle.room"):
    """The empty zones of a place on your side."""

    place: Place

    def value(self, game: Chronicle, frame: Frame) -> int:
        return self.place.room(game, frame.doer, centre_of(game, frame))


class Reposition(Selective, tag="chronicle.reposition"):
    request: ClassVar[str] = "choose a Spirit to Move"
    field_only: ClassVar[bool] = True

    line: str = ""
    offsets: tuple[Square, ...] = ()
    blocking: bool = False
    from_outside: bool = False  # "to the Backline" does nothing to a Spirit that is there

    def takes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        if self.from_outside and card.slot in LINES[self.line]:
            return False
        place = Place(self.line, self.offsets, self.blocking)
        return not stays(game, card, frame.seat) and place.has_room(game, card.seat, card.slot)

    def futile(self, game: Any, frame: Frame) -> bool:
        itself = isinstance(self.target, This)
        return not self.spendable(game, frame) if itself else super().futile(game, frame)

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> list[Effect]:
        return [
            MoveOne(card.ref, self.line, self.offsets, self.blocking)
            for card in self.taken(game, frame, cards)
        ]


class MoveOne(Effect, tag="chronicle.move-one"):
    card: Ref
    line: str
    offsets: tuple[Square, ...] = ()
    blocking: bool = False

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        card = game.find(self.card)
        place = Place(self.line, self.offsets, self.blocking)
        if (
            card
            and (
                zones := zone_menu(game, card.seat, place.slots(game, card.seat, card.slot))
            ).options
        ):
            origin = game.coordinate(card)
            slot = ask.one(frame.doer, f"Move {origin} {game.name(card, frame.doer)} where?", zones)
            game.state.marks.append(origin)
            game.reposition(card, slot)
            game.log(
                "move",
                f"{{}} Moves from {origin} to {game.coordinate(card)}.",
                game.name(card),
                at=card,
            )
            game.announce("moved", card.seat, card)


class Placed(Effect, tag="chronicle.placed"):
    """An effect whose Spirits arrive only in this place."""

    place: Place
    effect: Open[Effect]

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> Sequence[Effect]:
        effect = self.effect
        if not isinstance(effect, Arrive | ConcealOne):
            arrivals = effect.apply(game, frame, ask) or ()
            if not self._has_room(game, frame):
                frame.notes["affected"] = 0
            return [Placed(self.place, each) for each in arrivals]
        if card := game.find(effect.card):
            concealed = isinstance(effect, ConcealOne)
            among = self.place.slots(game, frame.doer, centre_of(game, frame))
            game.arrive(card, frame.doer, ask, concealed=concealed, among=among)
            follow(frame, effect.card, card.ref)
            forget_if_left_out(frame, card)
        return ()

    def aim(self, game: Chronicle, frame: Frame, ask: Ask) -> list[Aim]:
        return self.effect.aim(game, frame, ask)

    def _has_room(self, game: Chronicle, frame: Frame) -> bool:
        return self.place.has_room(game, frame.doer, centre_of(game, frame))

    def futile(self, game: Chronicle, frame: Frame) -> bool:
        return not self._has_room(game, frame) or self.effect.futile(game, frame)


class ChangeSides(HandOver, tag="chronicle.change-sides"):
    line: str = ""

    def slot(self, game: Chronicle, card: Card, ask: Ask) -> int | None:
        zones = zone_menu(game, self.seat, LINES[self.line])
        return (
            ask.one(self.seat, f"Where does {game.name(card)} stand?", zones)
            if zones.options
            else None
        )

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        card = game.find(self.card)
        seat = card and card.seat
        super().apply(game, frame, ask)
        if card and card.zone == FIELD and card.seat != seat:
            game.announce("moved", card.seat, card)


class Seize(TakeControl, tag="chronicle.seize"):
    """Crossing the centre is a Move. "It" is then only a Spirit that did cross."""

    line: str = ""

    def _crossing(self, game: Any, frame: Frame, cards: list[Card]) -> list[Card]:
        room = Place(self.line).has_room(game, frame.doer, 0)
        return [card for card in cards if room and not stays(game, card, frame.seat)]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return len(self._crossing(game, frame, cards))

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        return super().affect(game, frame, self._crossing(game, frame, cards))

    def apply(self, game: Game, frame: Frame, ask: Ask) -> Sequence[Effect] | None:
        crossings = super().apply(game, frame, ask)
        frame.it = [each.card for each in crossings or () if isinstance(each, HandOver)]
        frame.latest = list(frame.it)
        return crossings

    def hand_over(self, frame: Frame, card: Card, *, returning: bool) -> HandOver:
        if returning:
            return ChangeSides(card.ref, card.seat, returning)
        return ChangeSides(card.ref, frame.doer, line=self.line)
