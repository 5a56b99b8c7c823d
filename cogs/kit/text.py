"""Putting people's text into messages, where it must stay text."""

import re
from collections.abc import Iterable, Sequence

from data.search import fold
from engine.core.events import plural

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^[-+](?= )", re.MULTILINE)


def escape(text: str) -> str:
    """Text that formats nothing, links nowhere and mentions nobody."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b").replace("://", ":\u200b//")


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def file_stem(name: str) -> str:
    """Letters, digits and dashes, which Discord leaves as they are. It may be empty."""
    return "-".join(re.findall("[a-z0-9]+", fold(name)))


def last_lines(lines: Sequence[str], most_lines: int, most_characters: int) -> list[str]:
    """As many lines from the end as fit."""
    kept = [clip(line, most_characters - 1) for line in lines[-most_lines:]]
    while sum(len(line) + 1 for line in kept) > most_characters:
        del kept[0]
    return kept


def pages(lines: Iterable[str], most_characters: int) -> list[str]:
    found = [""]
    for line in (clip(line, most_characters - 1) for line in lines):
        if len(found[-1]) + len(line) >= most_characters:
            found.append("")
        found[-1] += line + "\n"
    return found


def timestamp(milliseconds: int) -> str:
    """A moment that Discord shows to each reader as "in 5 minutes" or "2 days ago"."""
    return f"<t:{milliseconds // 1000}:R>"


def duration(seconds: int) -> str:
    units = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
    return next(plural(seconds // n, unit) for unit, n in units.items() if seconds % n == 0)
