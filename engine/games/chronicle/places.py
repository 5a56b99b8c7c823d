"""The meaning of Chronicle's words for where a Spirit stands."""

import re
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Target
from engine.core.designs import TOKEN
from engine.core.state import FIELD
from engine.core.stored import find_all
from engine.effects.amounts import Count
from engine.effects.conditions import AllOf, DirectAttack, Matches
from engine.effects.filters import Filter, Group, Kind, Other, Status
from engine.effects.targets import Chosen, It, This
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Meanings
from engine.effects.text.mentions import Bound
from engine.effects.text.words import Word
from engine.games.chronicle import columns, effects, moving
from engine.games.chronicle.battleground import COLUMNS, Square
from engine.games.chronicle.dialect import ESSENCE_NOUN, SKILL

AROUND = ((-1, 0), (0, -1), (0, 1), (1, 0))


class Places(Meanings):
    def others_named(self, since: int = 0) -> int:
        """How many Spirits other than this one have been spoken of so far."""
        count, own_name = 0, self.card_name.casefold()
        for before, word in pairwise([Word("MARK"), *self.words]):
            if since <= word.start < self.span[0] and before.value != "this":
                kinds = find_all(getattr(word.value, "filters", ()), Kind)
                named = word.kind == "NAME" and not own_name.startswith(str(word.value))
                called = word.value in ("ally", "attacker", "defender")
                count += named or called or any(TOKEN in each.kinds for each in kinds)
        return count

    def in_line(self, *words: str) -> Filter:
        return effects.InLine(words[-1])

    def in_owned_line(self, *words: str) -> tuple[object, ...]:
        sides = [self.side("team" if side == "mine" else side) for side in words[:-1]]
        return self.in_line(*words), *sides

    def square(self, *parts: Any) -> Square:
        steps = [(far or 1, way) for far, way in zip(parts[::2], parts[1::2], strict=True)]
        return sum(far * way[0] for far, way in steps), sum(far * way[1] for far, way in steps)

    def indicator(self, *parts: Any) -> effects.InIndicator:
        offsets = {part for part in parts if not isinstance(part, Word)}
        if any(abs(right) >= COLUMNS or abs(ahead) > 3 for right, ahead in offsets):
            raise UnreadableError("Part of that Indicator is always off the Battleground.")
        return effects.InIndicator(tuple(sorted(offsets)))

    def adjacent(self, *_: Word) -> Filter:
        earlier = [word for word in self.words if word.end <= self.span[0]]
        nouns = (
            word for before, word in pairwise([Word("MARK"), *earlier]) if before.value != "this"
        )
        if any(word.kind == "NOUN" and word.value != ESSENCE_NOUN for word in nouns):
            self.require_this_as_centre()
        return self.indicator(*AROUND)

    def _around(self, target: Target, *offsets: Square) -> Filter:
        if not isinstance(target, This | It):
            raise UnreadableError(
                "Count from “this”, or choose a Spirit first and count from “it”."
            )
        own = target == This() or (target == It() and "this" in self.clause_so_far())
        return self.indicator(*offsets) if own else moving.Around(It(), offsets)

    def behind_card(self, target: Target) -> Filter:
        return self._around(target, (0, -1))

    def ahead_of(self, way: Square, target: Target) -> Filter:
        if way != (0, 1):
            raise UnreadableError("Say “in front of this”.")
        before = self.text[: self.span[0]]
        many = re.search(r"(?i)(?:spirits|enemies|allies|(?:each|every)(?: \w+){1,2}) $", before)
        if many and not self.spans("directly"):
            raise UnreadableError("Say “directly in front of this”, or “in this column”.")
        return self._around(target, way)

    def next_to(self, target: Target) -> Filter:
        return self._around(target, *AROUND)

    def either_side(self, *parts: Any) -> Filter:
        ways = sorted(part for part in parts if type(part) is tuple) or [(-1, 0), (1, 0)]
        if any(ahead for _, ahead in ways):
            raise UnreadableError("Say “to the left and right of this”.")
        centre = next((part for part in parts if isinstance(part, Target)), It())
        if centre == It() and self.said_before("this") and not self.said_before("NUMBER", "target"):
            centre = This()
        return self._around(centre, *ways)

    def _require_this(self) -> None:
        counts = [each for each in self.clause_so_far() if isinstance(each, int)]
        with_each_other = self.spans("same") and 1 < (counts or [1])[-1] < COLUMNS
        if "this" not in self.spelled() and (with_each_other or self.others_named() > 1):
            raise UnreadableError("Say “in this row” or “in this column”.")

    def in_outer_column(self, *_: object) -> Filter:
        middle = self.spans("center")
        return effects.InColumns((2, 3) if middle else (0, COLUMNS - 1))

    def is_next_to(self, *parts: Any) -> Condition:
        other = parts[-1]
        about_this = self.spans("this") or (self.said_before("this") and self.others_named() == 0)
        if not about_this or not isinstance(other, Chosen) or other.group.zone:
            raise UnreadableError("Say “while this is adjacent to a …”.")
        near = replace(
            other.group, zone=FIELD, filters=(*other.group.filters, self.indicator(*AROUND))
        )
        return compare(Count(near), Bound(">=", other.count))

    def alone_in_line(self, *parts: Any) -> Condition:
        if self.others_named() or not self.says("this") or self.label != SKILL:
            raise UnreadableError("Say “while this is the only Spirit in your Frontline”.")
        line = self.in_line(parts[-1])
        company = Count(Group(FIELD, "team", (*parts[-2].value.filters, line, Other())))
        return AllOf((Matches(This(), (line,)), compare(company, self.none())))

    def in_row(self, *_: Word) -> Filter:
        self._require_this()
        if "rival" in self.clause_so_far()[-3:]:
            raise UnreadableError("No rival Spirit is in this Spirit's row.")
        return self.indicator(*((right, 0) for right in range(1 - COLUMNS, COLUMNS)))

    def means_one(self, group: Group) -> bool:
        areas = [
            each.offsets
            for each in group.filters
            if isinstance(each, effects.InIndicator | moving.Around)
        ]
        lined = group.side and any(find_all(group, effects.InLine))
        one = (len(area) == 1 or (lined and not any(right for right, _ in area)) for area in areas)
        return any(one) or super().means_one(group)

    def in_column(self, *_: Word) -> Filter:
        self._require_this()
        return self.indicator(*((0, ahead) for ahead in range(-3, 4)))

    def choose_column(self, count: int) -> Effects:
        if count != 1:
            raise UnreadableError("Choose one column.")
        return (columns.ChooseColumn(),)

    def in_chosen_column(self) -> Filter:
        if not self.said_before("column") or not self.said_before("choose"):
            raise UnreadableError("Say “choose a column” first.")
        return columns.InChosenColumn()

    def among_them(self) -> Any:
        return self.in_chosen_column() if self.said_before("column") else super().among_them()

    def blitzing(self, *_: Word) -> Condition:
        return AllOf((self.this_is(Status("attacking")), DirectAttack()))
