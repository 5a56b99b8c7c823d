"""Reading a start time as an organiser types it, and showing one in each reader's own zone."""

import re
from datetime import UTC, datetime

from cogs.kit.text import clip, duration, timestamp
from engine.core.errors import RefusedError
from engine.match.clock import DAY, HOUR, MINUTE, SECOND

_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE}
_PART = r"([0-9]{1,5}) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)[ ,]*"
_FURTHEST = 366 * DAY


def read_start(typed: str, now: int) -> int:
    text = typed.strip().casefold().removeprefix("in ")
    if stamp := re.fullmatch(r"<t:([0-9]{1,11})(:\w)?>", text):
        start = int(stamp[1]) * SECOND
    elif re.fullmatch(f"(?:{_PART})+", text):
        start = now + sum(int(count) * _UNITS[unit[0]] for count, unit in re.findall(_PART, text))
    else:
        try:
            moment = datetime.fromisoformat(re.sub(r" ?utc| (?=[+-])", "", text).upper())
        except ValueError:
            raise RefusedError(
                f"I cannot read “{clip(typed, 40)}” as a time. Write 90m, 2d 4h, "
                "2030-03-14 18:00 (in UTC) or 2030-03-14 18:00 +01:00."
            ) from None
        start = round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * SECOND)
    if not now < start <= now + _FURTHEST:
        raise RefusedError("The start must be in the future, and within a year.")
    return start


def moment(at: int) -> str:
    return f"<t:{at // SECOND}:f> ({timestamp(at)})"


def length(time: int) -> str:
    return duration(time // SECOND)
