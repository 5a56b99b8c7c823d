"""Copying a position quickly, as the computer does for every move that it tries."""

from typing import Any, TypeVar

import msgspec

from engine.core.state import FIELD, Card, State, Step
from engine.core.stored import Node

S = TypeVar("S", bound=State)


class _Changeable(dict[type, bool]):
    """Whether a value of each type can change. Of the nodes, only steps do."""

    def __missing__(self, kind: type) -> bool:
        if issubclass(kind, Node):
            self[kind] = issubclass(kind, Step)
        elif issubclass(kind, msgspec.Struct):
            self[kind] = not kind.__struct_config__.frozen
        else:
            self[kind] = kind in (list, dict)
        return self[kind]


_CHANGES = _Changeable()
_copy_card = Card.__copy__  # type: ignore[attr-defined]


def copy_state(state: S) -> S:
    """Cards are nearly all of it, and take a short cut: only those on the field have modifiers."""
    twin: S = _clone(msgspec.structs.replace(state, zones=[]))
    for zones in state.zones:
        piles = {zone: [*map(_copy_card, pile)] if pile else [] for zone, pile in zones.items()}
        for card in piles[FIELD]:
            card.modifiers = _clone(card.modifiers) if card.modifiers else []
        twin.zones.append(piles)
    return twin


def _clone(value: Any) -> Any:
    """A copy that shares only what never changes."""
    if type(value) is list:
        return [_clone(part) if _CHANGES[type(part)] else part for part in value]
    if type(value) is dict:
        return {key: _clone(part) if _CHANGES[type(part)] else part for key, part in value.items()}
    twin = value.__copy__()
    for name in value.__struct_fields__:
        if _CHANGES[type(part := getattr(value, name))]:
            setattr(twin, name, _clone(part) if part else type(part)())
    return twin
