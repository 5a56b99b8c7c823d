"""What goes on after its effect is over: damage each turn, and changes to a whole side."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from engine.core.abilities import Frame, Ref
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import AHEAD, Card, Modifier, Step, Until
from engine.effects.flow import put_off
from engine.effects.modifiers import Modify
from engine.effects.on_cards import CardEffect
from engine.games.chroma_corps.terms import HP, LINGERINGS, STUNNED

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps

_CURABLE = (*LINGERINGS.values(), STUNNED)


class Afflict(CardEffect, tag="chroma.afflict"):
    """Damage at the start of each of `whose` turns; with no `turns`, until it is cured."""

    request: ClassVar[str] = "choose a cadet"
    field_only: ClassVar[bool] = True

    damage: int
    turns: int = 0
    whose: str = "its"

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        name = LINGERINGS[self.whose]
        for card in cards:
            same = (name, self.damage, True)
            if not self.turns:  # the same endless condition does not add up
                card.modifiers = [
                    m for m in card.modifiers if (m.name, m.amount, m.turn <= 0) != same
                ]
            game.modify(
                card, wound := Modifier(name, self.damage, seat=frame.seat, turn=self.turns)
            )
            whose = "its" if _due_with(card, wound) == card.seat else "its rival's"
            wording = f"{{}} will take {{}} damage as {whose} turns start."
            game.log("afflict", wording, game.name(card), self.damage, at=card)


class Cure(CardEffect, tag="chroma.cure"):
    request: ClassVar[str] = "choose a cadet to cure"
    field_only: ClassVar[bool] = True

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            kept = [each for each in card.modifiers if each.name not in _CURABLE]
            if kept != card.modifiers:
                card.modifiers = kept
                game.log("cure", "{} is cured.", game.name(card), at=card)


def _due_with(card: Card, wound: Modifier) -> int | None:
    """The seat on whose turns this modifier deals damage, if it does."""
    seats = {"its": card.seat, "mine": wound.seat, "rival": 1 - wound.seat}
    return next((seats[whose] for whose, name in LINGERINGS.items() if name == wound.name), None)


class Linger(Step, tag="chroma.linger"):
    """A cadet's lingering damage, at the start of a turn and at any range."""

    cadet: Ref

    def run(self, game: ChromaCorps, ask: Ask) -> None:
        card = game.find(self.cadet)
        if not card:
            return
        for wound in [
            each for each in card.modifiers if _due_with(card, each) == game.state.active
        ]:
            if game.stat(card, HP):
                game.state.cause = wound.seat
                game.damage(card, wound.amount)
            wound.turn -= 1  # one with no end starts at 0, and so never comes to it
            if not wound.turn:
                card.modifiers.remove(wound)


class Blanket(Modify, tag="chroma.blanket"):
    """A Consumable's change to every cadet of a sort, including those that come while it lasts."""

    covers_arrivals: ClassVar[bool] = True

    def affect(self, game: Any, frame: Frame, cards: list[Card]) -> None:
        super().affect(game, frame, cards)
        kept = put_off(frame, [self])
        kept.notes["turn"] = game.state.turn
        game.state.blankets.append(kept)

    def futile(self, game: Game, frame: Frame) -> bool:
        return False

    def cover(self, game: ChromaCorps, frame: Frame, card: Card) -> None:
        made, seat, now = frame.notes["turn"], self.timed_by(game, frame, card), game.state.turn
        next_turn = made + (2 if seat == frame.seat else 1)
        last = {Until.TURN_ENDS: made, Until.NEXT_TURN_STARTS: next_turn - 1}
        if now <= last.get(self.until, next_turn) and self.target.includes(game, frame, card):
            for change in self.changes:
                name = AHEAD * (self.later and now < next_turn) + change.name
                size = change.size(game, frame, game.stat(card, change.name))
                game.modify(card, Modifier(name, size, self.until, seat, made))


def cover_arrival(game: ChromaCorps, card: Card) -> None:
    state = game.state
    state.blankets = [each for each in state.blankets if state.turn <= each.notes["turn"] + 2]
    for frame in state.blankets:
        (blanket,) = frame.todo
        assert isinstance(blanket, Blanket)
        blanket.cover(game, frame, card)
