"""The shape of a compiled ability. `engine.effects` holds the words that fill it."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

import msgspec

from engine.core.stored import Node, Open, find_all

if TYPE_CHECKING:
    from engine.core.prompts import Ask
    from engine.core.state import Card

# A card's id and how often it has moved. Once the card moves again, the Ref finds nothing.
Ref: TypeAlias = tuple[int, int]
# A lasting change: to which card, in what, by how much, and the floor of a loss if it has one.
Boost: TypeAlias = tuple["Card", str, int, int]

PRICE = "price"
LOWERS = "lowers "  # with a stat after it, the cue of an ability that might take from it


class Timing(StrEnum):
    ACTIVATED = "activated"
    TRIGGERED = "triggered"
    CONTINUOUS = "continuous"
    MANUAL = "manual"


class Condition(Node):
    def holds(self, game: Any, frame: Frame) -> bool:
        raise NotImplementedError


class Target(Node):
    """The cards that a sentence speaks of."""

    def cards(self, game: Any, frame: Frame) -> list[Card]:
        """All that it could mean, before any choice."""
        raise NotImplementedError

    def meant(self, game: Any, frame: Frame) -> list[Ref]:
        """With those that it meant, but which have moved on since."""
        return [card.ref for card in self.cards(game, frame)]

    def includes(self, game: Any, frame: Frame, card: Card) -> bool:
        return card in self.cards(game, frame)


class Aim(msgspec.Struct, array_like=True):
    """A choice of cards made before its effect resolves."""

    target: Open[Target]
    refs: list[Ref]


class Effect(Node):
    field_only: ClassVar[bool] = False  # it does nothing to a card off the field
    names_cards: ClassVar[bool] = False  # with no target, it still gives "it" a meaning
    only_lasts: ClassVar[bool] = False  # it is never carried out, but holds while its card works

    def apply(self, game: Any, frame: Frame, ask: Ask) -> Sequence[Effect] | None:
        """Ask first, then change the game. Returns effects to carry out next, if any."""
        raise NotImplementedError

    def aim(self, game: Any, frame: Frame, ask: Ask) -> list[Aim]:
        """Make this effect's choices ahead of time, changing nothing."""
        return []

    def payable(self, game: Any, frame: Frame) -> bool:
        """Whether it can be done in full, as a cost must be."""
        return True

    def futile(self, game: Any, frame: Frame) -> bool:
        """Whether everyone can see that it would do nothing."""
        return False

    def threatens(self, game: Any, frame: Frame, seat: int) -> bool:
        """Whether it is aimed at this seat or its cards."""
        return False

    def boosts(self, game: Any, frame: Frame) -> Sequence[Boost]:
        """As a continuous effect: the cards that it changes, in what and by how much.

        What it changes must be the `name` of this effect or of one of its parts: see `cues`.
        """
        return ()

    def in_force(self, game: Any, frame: Frame) -> Sequence[Effect]:
        """As a continuous effect: itself, or those of its parts that apply now."""
        return (self,)

    def discount(self, game: Any, frame: Frame, card: Card) -> Sequence[tuple[int, int]]:
        """As a continuous effect: how much less this card costs to play, and down to what."""
        return ()


class Trigger(Node, tag="trigger"):
    """`event` happens to `subject`, or to a player of `side`, perhaps involving `other`."""

    event: str
    subject: Open[Target] | None = None
    side: str = "any"
    other: Open[Target] | None = None


class Ability(msgspec.Struct, frozen=True, omit_defaults=True, dict=True):
    label: str
    text: str
    timing: Timing
    zone: str = "field"
    triggers: tuple[Trigger, ...] = ()
    condition: Open[Condition] | None = None
    costs: tuple[Open[Effect], ...] = ()
    effects: tuple[Open[Effect], ...] = ()
    aftermath: tuple[Open[Effect], ...] = ()
    per_turn: int = 0
    keywords: tuple[str, ...] = ()  # the game's own words that open it
    problem: str = ""
    first_time: bool = False  # its limit counts the event, so that declining does not spare it
    once_a_game: bool = False  # for each player, however many copies they have

    @cached_property
    def every_effect(self) -> list[Effect]:
        """Its effects at any depth, other than the costs that it opens with."""
        return list(find_all((self.effects, self.aftermath), Effect))

    def cues(self) -> set[str]:
        """The events that trigger it or, if it is continuous, all that it might change."""
        cues = {trigger.event for trigger in self.triggers}
        if self.timing is Timing.CONTINUOUS:
            for part in find_all(self.effects, Node):
                if isinstance(part, Effect) and type(part).discount is not Effect.discount:
                    cues.add(PRICE)
                if name := getattr(part, "name", None):
                    cues.add(name)
                    cues.update([LOWERS + name] * getattr(part, "may_lower", False))
        return cues


def made_manual(ability: Ability, problem: str) -> Ability:
    """The same text for its controller to carry out. The bot keeps only when it happens."""
    return msgspec.structs.replace(
        ability,
        timing=Timing.MANUAL,
        condition=None,
        costs=(),
        effects=(),
        aftermath=(),
        problem=problem,
        once_a_game=False,
    )


_MUTABLE = frozenset((list, dict))


class Frame(msgspec.Struct, omit_defaults=True):
    """One use of an ability: whose it is, what is left to do and what its pronouns mean."""

    source: Ref
    design: int
    ability: int
    seat: int
    slot: int = 0  # where the source stood when the ability began
    todo: list[Open[Effect]] = []
    aims: list[Aim] = []
    it: list[Ref] | None = None  # the cards last affected, other than to pay a cost
    latest: list[Ref] | None = None  # the cards last affected in any way
    involved: list[Ref] = []  # the cards of the event that triggered it
    looked_at: list[Ref] = []
    actor: int | None = None
    notes: dict[str, int] = {}  # coins, dice, and how much the last effect "affected"

    @property
    def doer(self) -> int:
        """Who carries out the current sentence: "each player discards" makes it each in turn."""
        return self.seat if self.actor is None else self.actor

    def copy(self) -> Frame:
        parts = msgspec.structs.astuple(self)
        fields: list[Any] = [part.copy() if type(part) in _MUTABLE else part for part in parts]
        return Frame(*fields)
