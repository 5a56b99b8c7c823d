"""A run of picks as short text, for a button's id or an autocomplete value."""

import re
import string
from collections.abc import Iterable

from cogs.kit.controls import UNKNOWN
from engine.core.errors import RefusedError

_DIGITS = string.digits + string.ascii_letters
_BASE = len(_DIGITS)
_PICK = "_[0-9a-zA-Z]{2}|[0-9a-zA-Z]"


def pack(picks: Iterable[int]) -> str:
    return "".join(
        _DIGITS[pick] if pick < _BASE else f"_{_DIGITS[pick // _BASE]}{_DIGITS[pick % _BASE]}"
        for pick in picks
    )


def unpack(text: str) -> tuple[int, ...]:
    if not re.fullmatch(f"(?:{_PICK})*", text):
        raise RefusedError(UNKNOWN)
    return tuple(
        _DIGITS.index(pick[-1]) + (_BASE * _DIGITS.index(pick[1]) if pick[0] == "_" else 0)
        for pick in re.findall(_PICK, text)
    )
