"""Using an ability: whether it may be used, its choices, and carrying it out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Ability, Frame, Timing
from engine.core.events import Quote
from engine.core.prompts import Ask
from engine.core.state import AGAIN, AHEAD, Card, Step

if TYPE_CHECKING:
    from engine.core.game import Game

MOST_USES_A_TURN = 20
_WORN_OUT = "worn out"  # some ability has been used that often, so each must be checked


def by_name(frame: Frame) -> str:
    return f"ability {frame.seat} {frame.design} {frame.ability}"


def by_card(frame: Frame) -> str:
    return f"ability {frame.source} {frame.ability}"


def _for_the_game(frame: Frame) -> str:
    """It waits for a turn that never comes, so it is never forgotten."""
    return f"{AHEAD}{by_name(frame)} spent"


def why_not_trigger(game: Game, frame: Frame) -> str | None:
    return _why_not_use(game, frame, game.ability(frame))


def _why_not_use(game: Game, frame: Frame, ability: Ability) -> str | None:
    if frame.seat in game.state.out:
        return "You are out of this game."
    if ability.once_a_game and game.times(_for_the_game(frame)):
        return f"You have used that ability of {game.designs[frame.design].name} this game."
    if ability.per_turn and game.uses(frame) >= ability.per_turn:
        return f"{game.designs[frame.design].name} has used that ability this turn."
    if _WORN_OUT in game.state.used and game.times(by_name(frame)) >= MOST_USES_A_TURN:
        return f"One ability works at most {MOST_USES_A_TURN} times a turn."
    if ability.condition and not ability.condition.holds(game, frame):
        return f"The condition on {game.designs[frame.design].name} is not met."
    return None


def why_not_activate(game: Game, frame: Frame) -> str | None:
    ability = game.ability(frame)
    if reason := _why_not_use(game, frame, ability):
        return reason
    for cost in ability.costs:
        if not cost.payable(game, frame):
            return f"You cannot pay the cost on {game.designs[frame.design].name}."
    for effect in ability.effects:
        # Paying can make room on the field or fill a pile, but cannot put a target on the field.
        if (ability.costs and not effect.field_only) or not effect.futile(game, frame):
            return None
    return f"{game.designs[frame.design].name} has nothing to affect."


def activated(game: Game, cards: Iterable[Card]) -> list[tuple[Card, Ability, Frame]]:
    """The abilities that these cards' controller can set going from where they are."""
    found = []
    for card in cards:
        for index in game.designs[card.design].usable if card.face_up else ():
            ability = game.ability(frame := card.frame(index))
            if ability.zone == card.zone and ability.timing is Timing.ACTIVATED:
                found.append((card, ability, frame))
    return found


def count_use(game: Game, frame: Frame) -> None:
    game.count(name := by_name(frame))
    game.count(by_card(frame))
    if game.ability(frame).once_a_game:
        game.count(_for_the_game(frame))
    if game.times(name) >= MOST_USES_A_TURN:
        game.count(_WORN_OUT)


def spare_use(game: Game, frame: Frame) -> None:
    """An offer that was declined has not used up its ability."""
    for deed in (by_name(frame), by_card(frame)):
        game.state.used[deed] = max(0, game.times(deed) - 1)


def threatens(game: Game, frame: Frame, seat: int) -> bool:
    return any(each.threatens(game, frame, seat) for each in game.ability(frame).every_effect)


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
