"""A game in which manual abilities can be played. Each game says which tools it has."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from engine.core.abilities import Ability, Effect, Frame, Timing
from engine.core.designs import Design, Pool
from engine.core.events import Event
from engine.core.game import Game
from engine.core.resolution import Resolve
from engine.core.state import DISCARD, Card, State
from engine.core.table import Table
from engine.tools.by_hand import ByHand
from engine.tools.desk import Tool
from engine.tools.invoking import INVOKED
from engine.tools.repair import begin_repair

# What goes on from the present when tools are taken back.
_NOT_TAKEN_BACK = ("chance", "steps", "tokens", "cards_made", "marks")


class GameWithTools(Game):
    tools: ClassVar[tuple[Tool, ...]]
    changeable: ClassVar[Mapping[str, Sequence[int]]]  # each stat, with the amounts to offer
    grantable: ClassVar[tuple[str, ...]] = ()  # keywords that can be gained and lost
    conditions: ClassVar[tuple[str, ...]]  # such as "cannot attack"
    # The game's own zones that tools can take a card from, put one in, and peek into.
    origins: ClassVar[tuple[str, ...]] = ()
    destinations: ClassVar[tuple[str, ...]] = ()
    face_down_zones: ClassVar[tuple[str, ...]] = ()

    def __init__(self, state: State, pool: Pool) -> None:
        super().__init__(state, pool)
        # Not a cached property: on Python 3.11, one slows every method call on the game.
        self.manual_zones = _manual_zones(self.is_invocable, pool, tuple(self.zones))

    # What each game supplies

    @classmethod
    def manual_costs(cls, design: Design, ability: Ability) -> tuple[Effect, ...] | None:
        """If the rules say when this manual ability is used, what they charge for it."""
        raise NotImplementedError

    def unit(self) -> int:
        """What this table's damage, stats and life count in."""
        return 1

    def negatable(self) -> list[tuple[str, Effect]]:
        """What the game has to negate, besides attacks and waiting abilities."""
        return []

    # Manual abilities

    def abilities(self, card: Card) -> Sequence[Ability]:
        design = self.designs[card.design]
        if not self.manual_zones:
            return design.abilities
        return [self.ability(card.frame(index)) for index in range(len(design.abilities))]

    def ability(self, frame: Frame) -> Ability:
        """A manual ability runs as any other, with the tools for its effect."""
        design = self.designs[frame.design]
        ability = design.abilities[frame.ability]
        if not self.manual_zones or ability.timing is not Timing.MANUAL:
            return ability
        ability = replace(ability, effects=(ByHand(),))
        if INVOKED in frame.notes:
            return replace(ability, triggers=())
        if (costs := self.manual_costs(design, ability)) is not None:
            return replace(ability, timing=Timing.ACTIVATED, triggers=(), costs=costs)
        return replace(ability, timing=Timing.TRIGGERED) if ability.triggers else ability

    @classmethod
    def is_invocable(cls, design: Design, ability: Ability, zone: str) -> bool:
        """Manual text with no known timing is, anywhere. Other such text is in a zone it names."""
        if ability.timing is not Timing.MANUAL:
            return False
        if not ability.triggers and cls.manual_costs(design, ability) is None:
            return True
        names = [cls.zones[zone].title, *["discard", "graveyard"] * (zone == DISCARD)]
        text = ability.text.casefold()
        return zone != ability.zone and any(name.casefold() in text for name in names)

    # Repairing, and taking tools back

    def request_repair(self, seat: int) -> list[Event]:
        self._require_awaited(seat)
        self.events = []
        begin_repair(self, seat)
        self.advance()
        return self.events

    def can_take_back(self, before: bytes) -> bool:
        """Not if someone has conceded since."""
        return len(self.seats) == 2 or self.load(before, self.pool).state.out == self.state.out

    def take_back(self, before: bytes) -> None:
        """Return to this save, made earlier in the ability that is resolving."""
        state, then = self.state, self.load(before, self.pool)
        for card in then.cards.values():
            card.design = self.cards[card.id].design  # a resampled game keeps its guesses
        for field in msgspec.structs.fields(state):
            if field.name not in _NOT_TAKEN_BACK:
                setattr(state, field.name, getattr(then.state, field.name))
        *state.steps[:-1], earlier = then.state.steps
        resolving = state.steps[-1]
        assert isinstance(earlier, Resolve)
        assert isinstance(resolving, Resolve)
        resolving.frame.source = earlier.frame.source
        Table.__init__(self, state, self.pool)


@lru_cache(maxsize=64)
def _manual_zones(
    is_invocable: Callable[[Design, Ability, str], bool], pool: Pool, zones: tuple[str, ...]
) -> dict[str, bool]:
    """By zone, whether any card could be invoked from it. Empty for a pool with no manual text."""
    manual = [(d, a) for d in pool.designs for a in d.abilities if a.timing is Timing.MANUAL]
    return {zone: any(is_invocable(*each, zone) for each in manual) for zone in zones if manual}
