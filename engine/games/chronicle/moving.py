"""What Chronicle's words for places do: Moving, arriving in a given zone and changing sides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Aim, Effect, Frame, Ref, Target
from engine.core.prompts import Ask
from engine.core.state import DISCARD, FIELD, Card
from engine.core.stored import Node, Open, find_all
from engine.effects.filters import Filter, Group
from engine.effects.on_cards import Arrive, CardEffect, follow
from engine.effects.positions import HandOver, TakeControl, places_of, stays
from engine.games.chronicle.battleground import COLUMNS, Square, offset, zone_menu
from engine.games.chronicle.effects import LINES, ConcealOne
from engine.games.chronicle.terms import RELOAD

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class Around(Filter, tag="chronicle.around"):
    """Zones to the right and ahead of another Spirit, as it faces."""

    centre: Open[Target]
    offsets: tuple[Square, ...]

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        centres = places_of(game, frame, self.centre)
        return any(offset(seat, slot, card) in self.offsets for seat, slot in centres)


class Place(Node, tag="chronicle.place"):
    """The zones of a line that are at `offsets` from a Spirit, or `blocking` the attacker."""

    line: str = ""
    offsets: tuple[Square, ...] = ()
    blocking: bool = False

    def slots(self, game: Chronicle, seat: int, centre: int) -> list[int]:
        slots = list(LINES[self.line])
        if self.blocking:
            attacker = game.find(game.state.attack.attacker) if game.state.attack else None
            return [slot for slot in slots if attacker and (slot - attacker.slot) % COLUMNS == 0]
        spots = (Card(-1, 0, seat, seat, FIELD, slot) for slot in slots)
        return [
            s.slot for s in spots if not self.offsets or offset(seat, centre, s) in self.offsets
        ]


class Reposition(CardEffect, tag="chronicle.reposition"):
    request: ClassVar[str] = "choose a Spirit to Move"
    field_only: ClassVar[bool] = True

    line: str = ""
    offsets: tuple[Square, ...] = ()
    blocking: bool = False

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> list[Effect]:
        return [
            MoveOne(card.ref, self.line, self.offsets, self.blocking)
            for card in cards
            if not stays(game, card, frame.seat)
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
            return [Placed(self.place, each) for each in effect.apply(game, frame, ask) or ()]
        if card := game.find(effect.card):
            concealed = isinstance(effect, ConcealOne)
            game.arrive(card, frame.doer, ask, concealed=concealed, among=self._slots(game, frame))
            follow(frame, effect.card, card.ref)
        return ()

    def aim(self, game: Chronicle, frame: Frame, ask: Ask) -> list[Aim]:
        on_table = all(group.zone in (DISCARD, RELOAD) for group in find_all(self.effect, Group))
        return self.effect.aim(game, frame, ask) if on_table else []

    def _slots(self, game: Chronicle, frame: Frame) -> list[int]:
        source = game.find(frame.source)
        centre = source.slot if source and source.zone == FIELD else frame.slot
        return self.place.slots(game, frame.doer, centre)

    def futile(self, game: Chronicle, frame: Frame) -> bool:
        room = zone_menu(game, frame.doer, self._slots(game, frame)).options
        return not room or self.effect.futile(game, frame)


class ChangeSides(HandOver, tag="chronicle.change-sides"):
    line: str = ""

    def slot(self, game: Chronicle, card: Card, ask: Ask) -> int | None:
        zones = zone_menu(game, self.seat, LINES[self.line])
        return (
            ask.one(self.seat, f"Where does {game.name(card)} stand?", zones)
            if zones.options
            else None
        )


class Seize(TakeControl, tag="chronicle.seize"):
    line: str = ""

    def hand_over(self, frame: Frame, card: Card, *, returning: bool) -> HandOver:
        if returning:
            return ChangeSides(card.ref, card.seat, returning)
        return ChangeSides(card.ref, frame.doer, line=self.line)
