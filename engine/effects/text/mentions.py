"""What a mention of cards or players is read as, and what a verb may add to it."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.core.abilities import Target
from engine.core.state import DECK, FIELD
from engine.effects.filters import (
    Filter,
    Group,
)
from engine.effects.targets import AtRandom, Chosen, Each, It, TopOfDeck
from engine.effects.text.dialect import Placeholder, UnreadableError

ANY_NUMBER = 99
EITHER_ZONE = " or "  # joins two zones, until the verb offers a choice of them


class Said(NamedTuple):
    """Something said of a group other than a filter: its "zone", "side", "best" and so on."""

    about: str
    value: Any = True


class Described(NamedTuple):
    group: Group
    plural: bool
    random: bool


class Pile(NamedTuple):
    side: str
    zone: str


class Players(NamedTuple):
    side: str
    each: bool = False


class Bound(NamedTuple):
    comparison: str
    number: int


class ThisIn(Target, Placeholder):
    """Stands for "this from your discard pile" until the trigger shows that it will be there."""

    zone: str


class Unnamed(Target, Placeholder):
    """Stands for "the target", or for a target or subject that the sentence leaves out."""

    subject: bool = False


class TheRest(Target, Placeholder):
    """Stands for the cards looked at that are still in the deck."""


def in_zone(target: Target, zone: str) -> Target:
    """The target, in the zone that its verb implies unless it named one."""
    if isinstance(target, Chosen | Each | AtRandom) and target.group.zone in ("", "?"):
        if target.group.zone == "?" and zone == FIELD and not target.group.side:
            raise UnreadableError(
                "Say where the card is, such as “on the field” or “in your hand”."
            )
        return replace(target, group=replace(target.group, zone=zone))
    return target


def on_side(target: Target, side: str) -> Target:
    if isinstance(target, Chosen | Each | AtRandom) and not target.group.side:
        return replace(target, group=replace(target.group, side=side))
    return target


def narrowed(target: Target, further: Filter) -> Target:
    """The target with one more filter, if it is picked from a group."""
    if not isinstance(target, Chosen | Each | AtRandom) or further in target.group.filters:
        return target
    return replace(target, group=replace(target.group, filters=(*target.group.filters, further)))


def zone_of(target: Target) -> str | None:
    if isinstance(target, Chosen | Each | AtRandom):
        return target.group.zone
    return DECK if isinstance(target, TopOfDeck) else None


def side_of(target: Target | None) -> str:
    return target.group.side if isinstance(target, Chosen | Each | AtRandom) else ""


def as_read(target: Target) -> Target:
    """A target that is only looked at, as in "its Drive"."""
    if isinstance(target, It):
        return replace(target, reading=True)
    if isinstance(target, Chosen | AtRandom):
        raise UnreadableError("Choose the card first, then speak of “it”.")
    return in_zone(target, FIELD)
