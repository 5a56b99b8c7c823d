"""Conditions: what must hold, or be paid, before a card is played or a link resolves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.core.abilities import Condition, Frame
from engine.core.designs import Design
from engine.core.state import FIELD, Card
from engine.core.stored import Open, find_all
from engine.effects.filters import Group

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class ToCall(Condition, tag="chronicle.to-call"):
    """A Condition on Calling the Spirit. It can be Concealed without it, unless this is `only`."""

    condition: Open[Condition]
    only: bool = False

    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return self.condition.holds(game, frame)


class Throughout(Condition, tag="chronicle.throughout"):
    """An effect's opening "if", which is asked again as its link resolves."""

    condition: Open[Condition]

    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return self.condition.holds(game, frame)


def is_never_concealed(design: Design) -> bool:
    return any(isinstance(a.condition, ToCall) and a.condition.only for a in design.abilities)


def tribute_for(game: Chronicle, card: Card) -> Frame | None:
    """A frame that pays what its Condition asks for a Call, if it asks anything."""
    for index, ability in enumerate(game.designs[card.design].abilities):
        if ability.costs and not ability.effects:
            return replace(card.frame(index), todo=list(ability.costs))
    return None


def makes_room(design: Design) -> bool:
    """Whether the price of Calling it is a Spirit of yours."""
    prices = (ability.costs for ability in design.abilities if not ability.effects)
    paid = (group for costs in prices for group in find_all(costs, Group))
    return any(group.zone == FIELD and group.side == "mine" for group in paid)


def why_not_play(
    game: Chronicle, card: Card, *, concealed: bool = False, by_effect: bool = False
) -> str | None:
    """A Condition that stands alone is on playing the card."""
    design = game.designs[card.design]
    for index, ability in enumerate(design.abilities):
        if ability.effects or not (condition := ability.condition):
            continue
        frame = card.frame(index)
        if not isinstance(condition, ToCall):
            if not condition.holds(game, frame):
                return f"{design.name} cannot be played yet. {ability.text}"
        elif concealed:
            if condition.only:
                return f"{design.name} cannot be Concealed."
        elif not condition.holds(game, frame) or any(
            by_effect or not cost.payable(game, frame) for cost in ability.costs
        ):
            return f"{design.name} cannot be Called yet. {ability.text}"
    return None
