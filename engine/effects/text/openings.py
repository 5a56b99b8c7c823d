"""What is certain about when an ability happens, though the rest of it cannot be read."""

from contextlib import suppress

from engine.core.abilities import Ability
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.matching import Grammar, Matcher
from engine.effects.text.meanings import FirstTime, Meanings, Tag
from engine.effects.text.words import OPEN_KINDS, Word

MOST_OPENING_WORDS = 30
_PAUSES = (",", ":", ".")
# After the openers, these may begin a timing that was not understood.
_TIMINGS = ("when", "at", "on", "upon", "during", "before", "while", "once", "or", "cast")


def as_manual(grammar: Grammar, reading: Meanings) -> Ability:
    words = reading.words = reading.words[:MOST_OPENING_WORDS]
    found: dict[int, list[tuple[object, ...]]] = {0: [()]}
    with suppress(UnreadableError):
        for end, (heads,) in Matcher(grammar, reading).beginnings("openers"):
            if end and _ends_cleanly(heads, words[:end], words[end:]):
                found.setdefault(end, []).append(heads)
    end = max(at for at, readings in found.items() if len(readings) == 1)
    unread = [str(word.value).casefold() for word in words[end:] if word.kind != "MARK"]
    heads = found[end][0]
    timed = any(type(head) in (tuple, FirstTime) for head in heads)
    more = "or" in unread[:1] or (not timed and any(word in _TIMINGS for word in unread[:1]))
    return reading.manual(heads, more_triggers=more)


def _ends_cleanly(heads: tuple[object, ...], read: list[Word], rest: list[Word]) -> bool:
    """The comma of "when this attacks a Beast, Fox or Owl" does not end its trigger."""
    if isinstance(heads[-1], Tag):
        return True
    listing = read[-2].kind in OPEN_KINDS and any(w.value in (",", "or") for w in rest[1:2])
    return read[-1].value in _PAUSES and not listing
