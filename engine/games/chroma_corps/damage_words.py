"""Chroma Corps' words for changes to the damage that a cadet deals or takes."""

import re
from typing import Any

from msgspec.structs import asdict, astuple, replace

from engine.core.actions import ARMOUR
from engine.effects.amounts import Amount
from engine.effects.conditions import Matches
from engine.effects.flow import If
from engine.effects.modifiers import Change, Modify
from engine.effects.targets import AtRandom, Chosen, It
from engine.effects.text.changes import Changes, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import narrowed
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.line_words import LineWords
from engine.games.chroma_corps.terms import ATTACK, SKILL

DAMAGE_CHANGES = (terms.EXTRA, terms.DOUBLE, terms.DOUBLE_TAKEN, ARMOUR)


class ForEffect(Change, tag="chroma.for-effect"):
    """A change to one `sort` of effect, until the ability is complete."""

    sort: str = ""


def by_sort_of_effect(steps: tuple[Any, ...]) -> tuple[Any, ...]:
    """A cadet has one effect, so a change to "its attack" is to a cadet whose effect is one."""
    split: list[Any] = []
    for step in steps:
        marked = [each for each in getattr(step, "changes", ()) if isinstance(each, ForEffect)]
        if not marked:
            split.append(step)
            continue
        others = tuple(each for each in step.changes if each not in marked)
        picked = isinstance(step.target, Chosen | AtRandom)
        if len({each.sort for each in marked}) > 1 or (others and picked):
            raise UnreadableError("Choose the cadet first, then say what each change is.")
        fits = effects.HasEffect(marked[0].sort)
        only = replace(step, changes=tuple(Change(*astuple(each)[:-1]) for each in marked))
        split += [replace(step, changes=others)] * bool(others)
        if isinstance(step.target, Chosen) and not step.target.group.best:
            split.append(replace(only, target=narrowed(step.target, fits)))
        else:
            split.append(effects.ModifySome(**asdict(only), only=fits))
    return tuple(split)


class DamageWords(LineWords):
    def its_effect(self, *parts: Any) -> Effects:
        changes = self.by_effect(parts[-2], parts[-3])
        return self.modify(parts[0] if len(parts) > 3 else It(), changes, parts[-1])

    def effect_sort(self) -> str:
        return next((each for each in (ATTACK, SKILL) if each.casefold() in self.spelled()), "")

    def by_effect(self, changes: Changes, sort: str) -> Changes:
        if not all(each.name.startswith((*DAMAGE_CHANGES[:2], terms.ENERGY)) for each in changes):
            raise UnreadableError("Say this of the cadet, not of its effect.")
        if not sort:
            return changes
        return tuple(ForEffect(each.name, each.amount, sort=sort) for each in changes)

    def no_skills(self) -> Changes:
        return (ForEffect(terms.SILENCED, Amount(1), sort=SKILL),)

    def skill_costs_more(self, number: int, more: int) -> Changes:
        return self.by_effect(one_change(terms.ENERGY, number * more), SKILL)

    def armour_against_them(self, number: int, more: int = 1) -> Changes:
        if not re.search(r"with (?:its )?attacks,? (?:but|and) $", self.text[: self.span[0]]):
            raise UnreadableError("Say “from attacks”.")
        return one_change(f"{ARMOUR} from {ATTACK}", -number * more)

    def _size(self, parts: tuple[Any, ...]) -> int:
        numbers = [part for part in parts if isinstance(part, int)]
        worded = any(w.kind == "MORE" for w in self.words if self.span[0] <= w.start < self.span[1])
        return numbers[-2] * numbers[-1] if worded else numbers[-1]

    def deals_more_to(self, *parts: Any) -> Changes:
        trait = next(part for part in parts if isinstance(part, Word))
        return one_change(f"{terms.EXTRA} to {str(trait.value).title()}", self._size(parts))

    def more_against(self, more: Effects, trait: Word, *_: Word) -> Effects:
        """After "deal 2 damage", a bonus against an affinity belongs to that blow."""
        return (If(Matches(It(reading=True), (self.trait(trait),)), self._of_this_attack(more)),)

    def deal_doubled(self) -> Effects:
        return self._of_this_attack(self.doubled())

    def _of_this_attack(self, amendment: Effects) -> Effects:
        if self.label != ATTACK or self.says("turn", "permanently"):
            raise UnreadableError("Say which cadet deals more, and for how long.")
        return amendment

    def deals_more_per(self, *parts: Any) -> Changes:
        return (Change(terms.EXTRA, Amount(self._size(parts), parts[-1])),)

    def armour_against(self, *parts: Any) -> Changes:
        sort = next((str(part.value).title() for part in parts if isinstance(part, Word)), ATTACK)
        return one_change(f"{ARMOUR} from {sort}", -self._size(parts))

    def at_least(self, steps: Effects, least: int) -> Effects:
        last = steps[-1]
        if least == 1 and isinstance(last, Modify) and last.changes[-1].name.startswith(ARMOUR):
            return *steps[:-1], replace(last, changes=last.changes + one_change(terms.AT_LEAST_ONE))
        return super().at_least(steps, least)

    def deals_more(self, number: int, more: int = 1) -> Changes:
        return one_change(terms.EXTRA, number * more)

    def deals_signed(self, number: int) -> Changes:
        return self.deals_more(number)

    def deals_double(self) -> Changes:
        return one_change(terms.DOUBLE)

    def takes_double(self) -> Changes:
        return one_change(terms.DOUBLE_TAKEN)

    def takes_more(self, number: int) -> Changes:
        return self.armour(number, 1)
