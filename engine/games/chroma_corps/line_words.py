"""The meaning of Chroma Corps' words for the line: places, range, pushing and swapping."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Target
from engine.core.designs import GLOBAL
from engine.core.state import FIELD
from engine.core.stored import find_all
from engine.effects.filters import Filter, Group, Kind, Other
from engine.effects.positions import NO_EFFECT_MOVE, NO_RIVAL_MOVE, NO_SWAP, PINNED
from engine.effects.targets import Chosen, Each, Host, It, This
from engine.effects.text.changes import Changes, fielded, one_change
from engine.effects.text.deeds import Destination, Effects
from engine.effects.text.dialect import UnreadableError, any_card
from engine.effects.text.meanings import Meanings
from engine.effects.text.mentions import Said, Unnamed, narrowed
from engine.effects.text.words import Word
from engine.games.chroma_corps import line, terms
from engine.games.chroma_corps.dialect import ATTACHMENT, CONSUMED

_ONES = r"(?i)(?:your|their|'s|the (?:rival|enemy|opposing)) $"


class LineWords(Meanings):
    def usual_target(self) -> Chosen | None:
        cadets = Group(FIELD, "any", (Kind((terms.CADET,)), Other()))
        return Chosen(cadets) if self.label in (terms.ATTACK, terms.SKILL) else None

    def enemy(self) -> tuple[object, ...]:
        opens = self.text[: self.span[0]].casefold().split()[-1:] in (["your"], [])
        if opens and self.spelled() not in ("enemies", "foes"):
            raise UnreadableError("Say “a rival cadet”.")
        return self._fighter(self.side("rival"), *[Said("plural")] * self.spelled().endswith("s"))

    def means_one(self, group: Group) -> bool:
        """Each side has a front and a back, so "the Frontline cadet" must say whose."""
        ends = {type(each) for each in group.filters} & {line.InFront, line.InBack}
        if any(isinstance(each, line.Near) and not each.step for each in group.filters):
            return False
        return bool(group.side) if ends else super().means_one(group)

    def including_this(self, *_: Word) -> tuple[()]:
        if self.says("damage"):
            raise UnreadableError("Add “and this cadet takes …”.")
        return ()

    # Where it stands

    def to_front(self, target: Target, *_: str) -> Effects:
        return (line.Shove(to_front=True, target=self._single(target)),)

    def to_back(self, target: Target, *_: str) -> Effects:
        return (line.Shove(to_front=False, target=self._single(target)),)

    def in_front(self, *_: str) -> Filter:
        return line.InFront()

    def front_cadet(self, side: str) -> Target:
        return self._end_of(side, line.InFront())

    def _end_of(self, side: str, end: Filter) -> Target:
        if side not in ("mine", "rival", "their"):
            raise UnreadableError("Say “your Frontline cadet” or “the rival Frontline cadet”.")
        return Each(Group(FIELD, side, (end, Kind((terms.CADET,)))))

    def adjacent(self, *_: Word) -> Filter:
        if self.label in (CONSUMED, ATTACHMENT) and not self.says("swap"):
            raise UnreadableError("An item has no place in the line.")
        if not self.says("swap"):
            self.require_this_as_centre()
        return line.Adjacent()

    def in_range(self, stat: str) -> Filter:
        if stat != terms.RANGE or self.label in (CONSUMED, ATTACHMENT):
            raise UnreadableError("Range limits a cadet's targets, and nothing else.")
        return line.InRange()

    def in_back(self, *_: str) -> Filter:
        the_one = re.search(_ONES, self.text[: self.span[0]]) and re.match(
            r"(?i) cadet\b", self.text[self.span[1] :]
        )
        if not (the_one or re.search("most|last", self.spelled())):
            raise UnreadableError("That could be one slot or all but the front: say “backmost”.")
        if "range" in self.sentence():
            raise UnreadableError("Say “the farthest rival cadet in range”.")
        return line.InBack()

    def on_front(self, side: str | None) -> tuple[object, ...]:
        return self.in_front(), *([self.side(side)] if side else [])

    def on_back(self, side: str | None) -> tuple[object, ...]:
        return self.in_back(), *([self.side(side)] if side else [])

    def nearest(self) -> Filter:
        if not self.says("rival") or self.says("ally") or any(w.kind == "SIDE" for w in self.words):
            raise UnreadableError("Say “the nearest rival cadet”.")
        return self.in_front()

    def farthest(self) -> Filter:
        self.nearest()
        return line.Farthest()

    def within(self, *parts: Any) -> Filter:
        if self.label in (CONSUMED, ATTACHMENT) or set(parts) & {terms.HP, terms.ENERGY}:
            raise UnreadableError("Range limits a cadet's targets, and nothing else.")
        return line.Within(next(part for part in parts if isinstance(part, int)))

    def at_any_range(self) -> Filter | tuple[()]:
        return () if self.label in (CONSUMED, ATTACHMENT) else line.Within(GLOBAL)

    def _near(self, target: Target, step: int) -> Filter:
        if not isinstance(target, This | It | Unnamed | Host):
            raise UnreadableError("Count from “this cadet”, or choose a cadet and count from “it”.")
        if isinstance(target, It | Unnamed):
            target = self.own() if target == It() and "this" in self.clause_so_far() else It()
        before = [word for word in self.words if word.start < self.span[0]][-1:]
        several = "each" in self.clause_so_far() or any(word.inflected for word in before)
        far = bool(step) and several and "directly" not in self.spelled()
        if far and step < 0 and target == It():
            raise UnreadableError("That could stop at the Frontline or go on: say which cadets.")
        return line.Near(target, step, far)

    def beside(self, target: Target) -> Filter:
        return self.adjacent() if target == This() else self._near(target, 0)

    def behind(self, target: Target) -> Filter:
        return self._near(target, 1)

    def ahead_of(self, target: Target) -> Filter:
        return self._near(target, -1)

    # Where it goes

    def way(self, count: int = 1) -> int:
        return count if "back" in self.spelled() else -count

    def nudge(self, target: Target, steps: int) -> Effects:
        return (line.Shove(steps < 0, abs(steps), target=self._single(target)),)

    def swap(self, target: Target, partner: Target) -> Effects:
        if partner == This() and isinstance(target, Chosen | Each):
            target, partner = partner, target
        one = isinstance(partner, Each) and self.means_one(partner.group)
        if not (one or getattr(partner, "count", 0) == 1):
            raise UnreadableError("One cadet swaps with one other.")
        sides = {getattr(each, "group", Group(side="")).side for each in (target, partner)}
        if "rival" in sides and (target == self.own() or sides & {"mine", "team"}):
            raise UnreadableError("A cadet swaps only within its own line.")
        if target != This() and line.Adjacent() in find_all((target, partner), Filter):
            raise UnreadableError("Say “two adjacent cadets”, or “a cadet next to it”.")
        if target != This() and isinstance(partner, Chosen) and self.spans("other"):
            partner = self._perhaps_this(partner)
        if any(each.step and each.centre == It() for each in find_all(partner, line.Near)):
            partner = narrowed(partner, line.Within(GLOBAL))  # it only makes way, as for a push
        return (line.SwapInLine(fielded(partner), target=self._single(target)),)

    def _perhaps_this(self, second: Chosen) -> Target:
        """Of two cadets, "another" is only not the first. "An ally" is still not this one."""
        filters = tuple(each for each in second.group.filters if each != Other())
        filters += (Other(),) * self.spans("ally")
        return replace(second, group=replace(second.group, filters=filters))

    def _several(self, target: Target) -> bool:
        many = isinstance(target, Each) and not self.is_one(target)
        return many or getattr(target, "count", 1) != 1

    def _single(self, target: Target) -> Target:
        if self._several(target):
            raise UnreadableError("Move one cadet at a time.")
        return fielded(target)

    def swap_self(self, partner: Target) -> Effects:
        return self.swap(self.own(), partner)

    def swap_two(self, target: Target) -> Effects:
        if not isinstance(target, Chosen) or target.count != 2:
            raise UnreadableError("Swap two cadets.")
        filters = tuple(each for each in target.group.filters if each != line.Adjacent())
        if "all" in self.spelled():  # "two allies" may include this cadet
            filters = tuple(each for each in filters if each != Other())
        either: Target = Chosen(replace(target.group, filters=filters))
        adjacent = line.Adjacent() in target.group.filters
        return self.swap(either, narrowed(either, line.Near(It(), 0)) if adjacent else either)

    def arrange(self, cadets: Target, to: Destination | None = None) -> Effects:
        if to or not isinstance(cadets, Each) or cadets.group.side not in ("mine", "rival"):
            return super().arrange(cadets, to)
        if cadets.group != Group("", cadets.group.side, (Kind((terms.CADET,)),)):
            raise UnreadableError("Rearrange “your cadets” or “your rival's cadets”.")
        return (line.Rearrange(replace(cadets.group, zone=FIELD)),)

    def swap_ends(self, side: str, _: Word) -> Effects:
        return self.swap(self.front_cadet(side), self._end_of(side, line.InBack()))

    def held_against(self, *source: object) -> Changes:
        any_card(*source)
        if "moved" not in self.spelled():
            raise UnreadableError("Say “can't be moved by …”, which covers swaps too.")
        return one_change(NO_RIVAL_MOVE if self.spans("rival") else NO_EFFECT_MOVE)

    def pinned(self) -> Changes:
        only_swaps = self.spelled().startswith("swap")
        return one_change(NO_SWAP if only_swaps else PINNED)

    def summon_in_slot(self, target: Target, *_: object) -> Effects:
        return self.summon(target)
