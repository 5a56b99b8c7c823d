"""Chroma Corps' words for changes to the damage that a cadet deals or takes."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict, astuple, replace

from engine.core.abilities import Target
from engine.core.actions import ARMOUR, NO_DAMAGE
from engine.core.state import FIELD, Until
from engine.effects.amounts import Amount
from engine.effects.conditions import Matches
from engine.effects.filters import Group
from engine.effects.flow import If
from engine.effects.modifiers import Change, Modify
from engine.effects.targets import AtRandom, Chosen, Each, It
from engine.effects.text.changes import Changes, Duration, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import narrowed
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.blow_words import BlowWords
from engine.games.chroma_corps.dialect import CADET_NOUN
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
        if step.covers_arrivals or (isinstance(step.target, Chosen) and not step.target.group.best):
            split.append(replace(only, target=narrowed(step.target, fits)))
        else:
            split.append(effects.ModifySome(**asdict(only), only=fits))
    return tuple(split)


def _source(parts: Iterable[object]) -> str:
    """The affinity that is named or, if none is, Attacks."""
    words = [part for part in parts if isinstance(part, Word)]
    if any(each.kind == "NOUN" and each.value != CADET_NOUN for each in words):
        raise UnreadableError("Only a cadet has an affinity or an Attack.")
    return next((str(each.value).title() for each in words if each.kind == "TRAIT"), ATTACK)


class DamageWords(BlowWords):
    def its_effect(self, *parts: Any) -> Effects:
        changes = self.by_effect(parts[-2], parts[-3])
        return self.modify(parts[0] if len(parts) > 3 else It(), changes, parts[-1])

    def sides_effects(self, side: str, sort: str, changes: Changes, duration: Any) -> Effects:
        if (side, sort) == ("mine", ATTACK):
            raise UnreadableError  # another rule reads this
        if side not in ("mine", "rival") or not sort:
            raise UnreadableError("Say “your Skill cadets” or “rival Attack cadets”.")
        return self.modify(Each(Group(FIELD, side)), self.by_effect(changes, sort), duration)

    def next_attack(self) -> Duration:
        return Duration(Until.BATTLE_ENDS if self.spans("turn") else Until.NEXT_ATTACK_ENDS)

    def next_attack_does(self, *parts: Any) -> Effects:
        *target, before, changes, after = parts
        if {before, after} - {None, self.this_turn()}:
            raise UnreadableError("Say “its next attack”, or “its next attack this turn”.")
        return self.modify(target[0] if target else It(), changes, self.next_attack())

    def this_battle(self) -> Duration:
        raise UnreadableError("Say “deal 2 damage to it”, or give a turn as the duration.")

    def modify(self, target: Target, changes: Changes, duration: Duration | None) -> Effects:
        if duration and duration.until in terms.ONE_ATTACK:
            if not all(each.name.startswith(DAMAGE_CHANGES[:2]) for each in changes):
                raise UnreadableError("Only the damage of its next attack can be changed.")
            changes = self.by_effect(changes, ATTACK)
        return super().modify(target, changes, duration)

    def for_duration(self, duration: Duration, steps: Effects) -> Effects:
        if duration.until in terms.ONE_ATTACK:
            raise UnreadableError("Say “its next attack deals …”.")
        return super().for_duration(duration, steps)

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
        if not re.search(
            r"with (?:its )?attacks,? (?:but|and)(?: also)? $", self.text[: self.span[0]]
        ):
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
        return one_change(f"{ARMOUR} from {_source(parts)}", -self._size(parts))

    def reduce_against(self, target: Target, *parts: Any) -> Effects:
        *sort, number, duration = parts
        return self.modify(target, one_change(f"{ARMOUR} from {_source(sort)}", number), duration)

    def immune_to(self, *sort: Word) -> Changes:
        return one_change(f"{NO_DAMAGE} from {_source(sort)}")

    def gains_damage(self, number: int, more: int = 1) -> Changes:
        if number * more < 0 or not self._is_about_an_ally():
            raise UnreadableError("Say whether it deals or takes that damage.")
        return self.deals_more(number)

    def _is_about_an_ally(self) -> bool:
        """Of a rival cadet, "gets +1 damage" could be a wound."""
        of_points = re.findall(r"(?i)\bthan your (?:rival|opponent)\b", self.text)
        return sum(word.value == "rival" for word in self.words) == len(of_points)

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
