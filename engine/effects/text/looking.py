"""Where a card is that the text gives no zone, just after cards were looked at or drawn."""

import re

from msgspec.structs import replace

from engine.core.state import HAND
from engine.effects.filters import LOOKED_AT, Group
from engine.effects.text.dialect import Reading, UnreadableError

_MOVING = {"reveal", "put", "summon", "discard", "destroy", "take", "gather", "conceal", "shuffle"}
_AT_A_DECK = re.compile(r"(?i)\b(?:look|peek|reveal)s?\b[^.]*\btop (?!card)")
_AT_A_HAND = re.compile(r"(?i)\b(?:look at|reveals?) (?:your \w+'s|their|the \w+'s) hand")
_THE_REST = re.compile(r"(?i)\bthe (?:rest|others?|remaining|remainder)\b|\bthem (?:back|on)\b")


def in_view(reading: Reading, group: Group) -> Group:
    said = set(map(str, reading.clause_so_far()))
    if (
        group.zone not in ("", "?")
        or group.side
        or "for" in said
        or not said & {*_MOVING, "choose"}
    ):
        return group
    before, after = reading.text[: reading.span[0]], reading.text[reading.span[1] :]
    at_a_hand = _AT_A_HAND.search(before)
    if at_a_hand or (_AT_A_DECK.search(before) and not _THE_REST.search(before)):
        picked = "choose" in said and (at_a_hand or group.zone == "?")
        if not (picked or _THE_REST.search(after)):
            raise UnreadableError("Say “from among them”, or where else the card is.")
        return replace(group, zone=LOOKED_AT)
    if group == Group("?", "") and said & {"put", "shuffle"} and reading.said_before("draw"):
        return replace(group, zone=HAND)
    return group
