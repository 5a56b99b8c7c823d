"""Telling a line break inside an ability from one between two.

The second half of a broken ability would otherwise be read as one that is free to use.
"""

import re

_UNFINISHED = re.compile(r".*[,:;]|(?:when(?:ever)?|at the|if)\b[^,:.]*", re.IGNORECASE)
_GOES_ON = re.compile(
    r"\W*(?:then|and|or|otherwise|it|that|they|(?:if |on )?(?:heads|tails)"
    r"|(?:if|when) (?:you|they) do(?:n.t)?|if it)\b",
    re.IGNORECASE,
)
_MID_SENTENCE = re.compile(r"(?!when|while|at the)[a-z]")
_ITEM = re.compile(r"[-–•*·]\s|•|\d[.)] ")


def unwrapped(cell: str) -> str:
    """The cell, with each ability on one line."""
    abilities: list[str] = []
    last, listing = "", False
    for line in filter(None, map(str.strip, cell.splitlines())):
        listing = bool(_ITEM.match(line)) and (listing or last.endswith(":"))
        wrapped = " " in last and not last.endswith(".") and _MID_SENTENCE.match(line)
        if last and (listing or wrapped or _UNFINISHED.fullmatch(last) or _GOES_ON.match(line)):
            abilities[-1] += f" {line}"
        else:
            abilities.append(line)
        last = line
    return "\n".join(abilities)
