"""A run of picks as short text, for a button's id or an autocomplete value."""

import re
from collections.abc import Iterable

from cogs.kit.controls import UNKNOWN
from engine.core.errors import RefusedError

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_PICK = "_[0-9a-z]{2}|[0-9a-z]"


def pack(picks: Iterable[int]) -> str:
    return "".join(
        _DIGITS[pick] if pick < 36 else f"_{_DIGITS[pick // 36]}{_DIGITS[pick % 36]}"
        for pick in picks
    )


def unpack(text: str) -> tuple[int, ...]:
    if not re.fullmatch(f"(?:{_PICK})*", text):
        raise RefusedError(UNKNOWN)
    return tuple(int(pick.lstrip("_"), 36) for pick in re.findall(_PICK, text))
