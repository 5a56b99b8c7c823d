"""Using an ability: whether it may be used, its choices, and carrying it out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Ability, Effect, Frame, Timing
from engine.core.events import Quote
from engine.core.prompts import Ask
from engine.core.state import AGAIN, Card, Step
from engine.core.stored import find_all

if TYPE_CHECKING:
    from engine.core.game import Game

MOST_USES_A_TURN = 20


def by_name(frame: Frame) -> str:
    return f"ability {frame.seat} {frame.design} {frame.ability}"


def by_card(frame: Frame) -> str:
    return f"ability {frame.source} {frame.ability}"


def why_not_trigger(game: Game, frame: Frame) -> str | None:
    ability, name = game.ability(frame), game.designs[frame.design].name
    if frame.seat in game.state.out:
        return "You are out of this game."
    if ability.per_turn and game.uses(frame) >= ability.per_turn:
        return f"{name} has used that ability this turn."
    if game.times(by_name(frame)) >= MOST_USES_A_TURN:
        return f"One ability works at most {MOST_USES_A_TURN} times a turn."
    if ability.condition and not ability.condition.holds(game, frame):
        return f"The condition on {name} is not met."
    return None


def why_not_activate(game: Game, frame: Frame) -> str | None:
    if reason := why_not_trigger(game, frame):
        return reason
    ability, name = game.ability(frame), game.designs[frame.design].name
    if not all(cost.payable(game, frame) for cost in ability.costs):
        return f"You cannot pay the cost on {name}."
    # Paying can make room on the field or fill a pile, but cannot put a target on the field.
    if all(
        (effect.field_only or not ability.costs) and effect.futile(game, frame)
        for effect in ability.effects
    ):
        return f"{name} has nothing to affect."
    return None


def activated(game: Game, card: Card) -> Iterator[tuple[Ability, Frame]]:
    """The abilities that this card's controller can set going from where it is."""
    for index, ability in enumerate(game.abilities(card) if card.face_up else ()):
        if ability.timing is Timing.ACTIVATED and ability.zone == card.zone:
            yield ability, card.frame(index)


def count_use(game: Game, frame: Frame) -> None:
    game.count(by_name(frame))
    game.count(by_card(frame))


def threatens(game: Game, frame: Frame, seat: int) -> bool:
    ability = game.ability(frame)
    effects = find_all((ability.effects, ability.aftermath), Effect)
    return any(effect.threatens(game, frame, seat) for effect in effects)


def announce_use(game: Game, frame: Frame) -> None:
    ability, name = game.ability(frame), game.designs[frame.design].name
    source = game.find(frame.source)
    game.log("ability", f"{{}}, {ability.label}: {{}}", name, Quote(ability.text), at=source)


class Resolve(Step, tag="resolve"):
    """Carry out an ability's effects, one a run, so that it can stop at any question."""

    mid_effect: ClassVar[bool] = True

    frame: Frame

    def run(self, game: Game, ask: Ask) -> bool:
        todo = self.frame.todo
        if not todo or self.frame.seat in game.state.out:
            game.forget_hands()
            return not AGAIN
        todo[:1] = todo[0].apply(game, self.frame, ask) or ()
        return AGAIN
