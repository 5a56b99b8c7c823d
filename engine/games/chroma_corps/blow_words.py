"""Chroma Corps' own ways to deal and take damage."""

import re
from typing import Any

from msgspec.structs import asdict, replace

from engine.core.abilities import Target
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount
from engine.effects.conditions import Matches
from engine.effects.filters import Without
from engine.effects.flow import If
from engine.effects.on_cards import Damage, Heal
from engine.effects.targets import Each, It, This
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import narrowed
from engine.effects.text.words import Word
from engine.games.chroma_corps import terms
from engine.games.chroma_corps.damage import Pierce
from engine.games.chroma_corps.line_words import LineWords


class BlowWords(LineWords):
    def hit_two(self, one: Target, first: int, other: Target, second: int) -> Effects:
        return self.hit_for(one, first) + self.hit_for(other, second)

    def recoil(self, cadet: Target | None, number: int) -> Effects:
        if cadet != self.own() and not (self.label == terms.ATTACK and cadet in (None, It())):
            raise UnreadableError("Say “this cadet takes …”.")
        return self.take_damage(self.own(), Amount(number))

    def piercing(self, steps: Effects) -> Effects:
        blows = [each for each in find_all(steps, Damage) if each.target != This()]
        one_target = blows and all(each.target == blows[0].target for each in blows)
        if not one_target or self.says("start", "split"):
            raise UnreadableError("Say that straight after damaging one cadet or group.")
        said = self.spelled().rpartition(". ")[2]
        if not re.search("reduc|lower", said):
            raise UnreadableError("Say “can't be reduced”, or “can't be reduced or prevented”.")
        sure = " or " in said and bool(re.search("prevent|block", said))
        pierced: Effects = rewrite(
            steps, Damage, lambda e: Pierce(**asdict(e), unpreventable=sure) if e in blows else e
        )
        return pierced

    def lose_life(self, amount: Amount) -> Effects:
        """Players have no life, so the order "take 2 damage" is to this cadet."""
        before = [word.value for word in self.words if word.start < self.span[0]]
        an_order = not before or before[-1] in (".", ":", "then") or before[0] == "deal"
        has_subject = self.clause_so_far() or self.starts_inflected()
        used = self.label in (terms.ATTACK, terms.SKILL)
        if used and self.spans("take") and an_order and not has_subject:
            return self.take_damage(self.own(), amount)
        return super().lose_life(amount)

    def but_for_trait(self, steps: Effects, trait: Word, *parts: Any) -> Effects:
        """In "Heal each ally by 1. Cute cadets heal 2 instead", each gets one or the other."""
        usual, sort = steps[0], self.trait(trait)
        if len(steps) > 1 or not isinstance(usual, Damage | Heal):
            raise UnreadableError("Say in full what happens to each sort of cadet.")
        amount = self.healing(*(each for each in parts if not isinstance(each, Word)), None)
        takes = "take" in self.spelled().rpartition(". ")[2]
        special = (Damage if takes else Heal)(amount, target=usual.target)
        if self.is_one(usual.target):
            return (If(Matches(usual.target, (sort,)), (special,), steps),)
        if not isinstance(usual.target, Each) or usual.target.group.best:
            raise UnreadableError("Say “if it is Cute, … instead”.")
        return (
            replace(usual, target=narrowed(usual.target, Without(sort))),
            replace(special, target=narrowed(usual.target, sort)),
        )
