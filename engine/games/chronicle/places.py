"""The meaning of Chronicle's words for where a Spirit stands, and where it goes."""

import re
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Target
from engine.core.designs import Design
from engine.core.state import FIELD, HAND
from engine.core.stored import find_all
from engine.effects.conditions import AllOf, DirectAttack
from engine.effects.filters import Filter, Group, Status
from engine.effects.positions import PINNED, Swap
from engine.effects.targets import Chosen, Each, It, This, TopOfDeck
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects, act
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.meanings import Meanings
from engine.effects.text.mentions import narrowed, zone_of
from engine.effects.text.terse import for_one_turn
from engine.effects.text.words import Word
from engine.games.chronicle import columns, effects, moving
from engine.games.chronicle.battleground import COLUMNS, Square
from engine.games.chronicle.moving import Place

_AROUND = ((-1, 0), (0, -1), (0, 1), (1, 0))


class Places(Meanings):
    # Where it stands

    def in_line(self, *words: str) -> Filter:
        return effects.InLine(words[-1])

    def in_owned_line(self, *words: str) -> tuple[object, ...]:
        sides = [self.side("team" if side == "mine" else side) for side in words[:-1]]
        return self.in_line(*words), *sides

    def square(self, *parts: Any) -> Square:
        steps = [(far or 1, way) for far, way in zip(parts[::2], parts[1::2], strict=True)]
        return sum(far * way[0] for far, way in steps), sum(far * way[1] for far, way in steps)

    def indicator(self, *parts: Any) -> Filter:
        offsets = {part for part in parts if not isinstance(part, Word)}
        if any(abs(right) >= COLUMNS or abs(ahead) > 3 for right, ahead in offsets):
            raise UnreadableError("Part of that Indicator is always off the Battleground.")
        return effects.InIndicator(tuple(sorted(offsets)))

    def adjacent(self, *_: Word) -> Filter:
        self.require_this_as_centre()
        return self.indicator(*_AROUND)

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
        return self._around(target, way)

    def next_to(self, target: Target) -> Filter:
        return self._around(target, *_AROUND)

    def either_side(self, *parts: Any) -> Filter:
        ways = sorted(part for part in parts if type(part) is tuple) or [(-1, 0), (1, 0)]
        if any(ahead for _, ahead in ways):
            raise UnreadableError("Say “to the left and right of this”.")
        centre = next((part for part in parts if isinstance(part, Target)), It())
        if centre == It() and self.said_before("this") and not self.said_before("NUMBER", "target"):
            centre = This()
        return self._around(centre, *ways)

    def _require_this(self) -> None:
        before = self.text[: self.span[0]].casefold()
        if "this" not in self.spelled() and len(re.findall(r"(?<!this )spirit", before)) > 1:
            raise UnreadableError("Say “in this row” or “in this column”.")

    def in_row(self, *_: Word) -> Filter:
        self._require_this()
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

    # Where it goes

    def zone_place(self, *parts: Any) -> Place:
        if self.spelled() in ("1 zone", "one zone") or any(
            p != 1 for p in parts if isinstance(p, int)
        ):
            raise UnreadableError("Say “to an empty zone”.")
        return Place(next((part for part in parts if part in ("front", "back")), ""))

    line_place = zone_place

    def next_place(self, *_: object) -> Place:
        return Place(offsets=_AROUND)

    def place_behind(self, *_: object) -> Place:
        return Place(offsets=((0, -1),))

    def place_ahead(self, *parts: object) -> Place:
        if (0, 1) not in parts:
            raise UnreadableError("Say “the zone in front of it”.")
        return Place(offsets=((0, 1),))

    def attacked_column(self, *_: int) -> Place:
        if not self.says("attack", "attacker", "blitz"):
            raise UnreadableError("Say “in the attacker's column”.")
        return Place(blocking=True)

    def one_step(self, count: int, *ways: Square) -> Place:
        if count != 1 or not self.spelled().startswith(("1", "one")):
            raise UnreadableError("A Spirit Moves one zone, or to any empty zone.")
        return Place(offsets=tuple(sorted(ways)) or _AROUND)

    def move_to(self, target: Target, place: Place | None = None) -> Effects:
        place, target = place or Place(), fielded(target)
        if "your" in self.spelled().rpartition(" to ")[2] and any(
            g.side == "rival" for g in find_all(target, Group)
        ):
            raise UnreadableError("A Spirit stays on its own side, unless you take control of it.")
        if (
            place.offsets
            and re.search("(?:to|of|behind) this", self.spelled())
            and target != This()
        ):
            raise UnreadableError("A Spirit Moves to a zone next to its own.")
        return (moving.Reposition(place.line, place.offsets, place.blocking, target=target),)

    def swap(self, target: Target, partner: Target) -> Effects:
        one = isinstance(partner, Each) and self.means_one(partner.group)
        if getattr(target, "count", 1) != 1 or not (one or getattr(partner, "count", 0) == 1):
            raise UnreadableError("One Spirit swaps with one other, which you choose.")
        return (Swap(fielded(partner), target=fielded(target)),)

    def swap_two(self, target: Target) -> Effects:
        if (
            not isinstance(target, Chosen)
            or target.count != 2
            or (target.group.side in ("", "any") and "same side" not in self.spelled())
            or any(find_all(target, effects.InIndicator))
        ):
            raise UnreadableError("Swap two Spirits of one side.")
        return self.swap(Chosen(target.group), Chosen(target.group))

    def same_side(self) -> tuple[()]:
        if "swap" not in self.clause_so_far() or 2 not in self.clause_so_far():
            raise UnreadableError("Say whose side is meant.")
        return ()

    def steps(self, *clauses: Effects) -> Effects:
        """A Spirit that changes sides is put in a zone there, which is all that "Move it" asks."""
        steps = super().steps(*clauses)
        for at, (one, other) in enumerate(pairwise(steps)):
            line = getattr(other, "line", "")
            if isinstance(one, moving.Seize) and other == moving.Reposition(line, target=It()):
                return *steps[:at], replace(one, line=line), *steps[at + 2 :]
        return steps

    def pinned(self, *_: object) -> Changes:
        return one_change(PINNED)

    def take_control(self, target: Target, duration: Duration | None) -> Effects:
        return (moving.Seize(for_one_turn(duration), target=fielded(target)),)

    def summon(self, target: Target, *side: object) -> Effects:
        return super().summon(narrowed(target, effects.Playable()), *side)

    def conceal(self, target: Target, *_: str) -> Effects:
        if target == This() or (
            zone_of(target) in ("", FIELD) and getattr(target, "group", Group()).side
        ):
            return (effects.FlipDown(target=fielded(target)),)
        if zone_of(target) in ("", "?", FIELD) or isinstance(target, TopOfDeck):
            raise UnreadableError("Say where it comes from, such as “from your hand”.")
        return act(
            narrowed(target, effects.Playable()), HAND, lambda cards: effects.Conceal(target=cards)
        )

    def _placed(self, arrival: Effects, place: Place) -> Effects:
        if "opponent" in self.spelled().rpartition(" to ")[2]:
            raise UnreadableError("A card is put on your own side of the field.")
        return arrival if place == Place() else (*arrival[:-1], moving.Placed(place, arrival[-1]))

    def summon_face(self, target: Target, status: str, *side: object) -> Effects:
        if "face-up" not in status:
            raise UnreadableError("A Spirit arrives face up or Concealed.")
        return self.summon(target, *side) if status == "face-up" else self.conceal(target)

    def summon_face_last(self, target: Target, *parts: Any) -> Effects:
        return self.summon_face(target, parts[-1], *parts[:-1])

    def summon_to(self, target: Target, *parts: Any) -> Effects:
        if zone_of(target) is None and not self.spelled().startswith(("call", "play", "summon")):
            raise UnreadableError("Say “Call” or “Move”.")
        status = next((part for part in parts if isinstance(part, str)), "face-up")
        place = next(part for part in parts if isinstance(part, Place))
        return self._placed(self.summon_face(target, status), place)

    def conceal_at(self, target: Target, place: Place) -> Effects:
        return self._placed(self.conceal(target), place)

    def tokens_at(self, count: int, design: Design, place: Place) -> Effects:
        return self._placed(self.make_tokens(count, design, None), place)

    def tokens_up_to_at(self, count: int, design: Design, place: Place) -> Effects:
        return self.one_by_one(count, self.tokens_at(1, design, place))
