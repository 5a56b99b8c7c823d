"""Fixing a link's targets and players as it is added. Cards in hands and decks are no targets."""

from collections.abc import Iterator, Sequence

from engine.core.abilities import Aim, Effect, Frame
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import DISCARD, FIELD
from engine.core.stored import Open
from engine.effects.flow import If
from engine.effects.on_players import ForPlayers
from engine.effects.positions import Swap
from engine.effects.targets import This
from engine.games.chronicle.terms import RELOAD

PILES = (DISCARD, RELOAD)
ON_THE_TABLE = (FIELD, *PILES)


def _zone(effect: Effect) -> str | None:
    """Where its cards come from, if they are of a group."""
    target = getattr(getattr(effect, "effect", effect), "target", None)
    return FIELD if type(target) is This else getattr(getattr(target, "group", None), "zone", None)


def targets(game: Game, frame: Frame, ask: Ask, effects: Sequence[Effect]) -> Iterator[Aim]:
    for effect in effects:
        if isinstance(effect, If):
            yield from targets(game, frame, ask, effect.then + effect.otherwise)
        elif isinstance(effect, Swap):
            yield from effect.aim_both(game, frame, ask)
        elif _zone(effect) in ON_THE_TABLE:
            yield from effect.aim(game, frame, ask)


def pays_first(costs: Sequence[Effect], effects: Sequence[Effect]) -> bool:
    """Whether paying could add a target, or take one away."""
    gives_up = any(_zone(cost) in ON_THE_TABLE for cost in costs)
    return gives_up or any(_zone(effect) in PILES for effect in effects)


class TakeAim(Effect, tag="chronicle.take-aim"):
    """Targets that had to wait until the costs were paid."""

    effects: tuple[Open[Effect], ...]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        frame.aims = list(targets(game, frame, ask, self.effects))


def with_players_named(game: Game, frame: Frame, ask: Ask, effect: Effect) -> Sequence[Effect]:
    if isinstance(effect, ForPlayers) and not effect.each and effect.side != "controller":
        return effect.apply(game, frame, ask)  # this only asks who, and names them
    return [effect]
