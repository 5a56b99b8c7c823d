"""Saving rule objects under explicit tags, so that renaming a class breaks no save."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

import msgspec

from engine.core.errors import FormatError

T = TypeVar("T")
_SEQUENCES = (tuple, list)


class _Tagged:
    """msgspec does not know this class, so it hands fields of this type to `_revive`."""

    __slots__ = ()

    def __class_getitem__(cls, base: object) -> type:
        return cls


# `Open[Effect]` is a field that holds any subclass of Effect, a game's own included.
if TYPE_CHECKING:
    Open: TypeAlias = Annotated[T, "any subclass"]
else:
    Open = _Tagged


class Node(msgspec.Struct, _Tagged, tag_field="$", omit_defaults=True, gc=False):
    """Base of steps, effects and their parts. Every subclass that is stored names its `tag`."""


_by_tag: dict[object, type[Node]] = {}


def node_classes(base: type[Node] = Node) -> Iterator[type[Node]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from node_classes(subclass)


def _revive(_: type, fields: Any) -> Node:
    tag = fields["$"]
    if tag not in _by_tag:
        _by_tag.update({cls.__struct_config__.tag: cls for cls in node_classes()})
    if tag not in _by_tag:
        raise FormatError(f"This game uses a rule ({tag}) from a newer release of Cardhall.")
    return msgspec.convert(fields, _by_tag[tag], dec_hook=_revive)


def encode(value: object) -> bytes:
    return msgspec.msgpack.encode(value)


def decode(data: bytes | msgspec.Raw, shape: type[T]) -> T:
    return msgspec.msgpack.decode(data, type=shape, dec_hook=_revive)


def find_all(value: object, kind: type[T]) -> Iterator[T]:
    """Every part of `value` that is a `kind`, at any depth, in reading order."""
    left = [value]
    while left:
        part = left.pop()
        if isinstance(part, kind):
            yield part
        if isinstance(part, msgspec.Struct):
            left += msgspec.structs.astuple(part)[::-1]
        elif isinstance(part, _SEQUENCES):
            left += part[::-1]


def rewrite(value: Any, kind: type[T], change: Callable[[T], object]) -> Any:
    """A copy of `value` with every `kind` in it passed through `change`, innermost first."""
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value)
        value = type(value)(**{name: rewrite(part, kind, change) for name, part in fields.items()})
    elif type(value) is tuple:
        value = tuple(rewrite(part, kind, change) for part in value)
    return change(value) if isinstance(value, kind) else value
