"""Luck & Logic's words for soul and Trance."""

from typing import Any

from engine.core.abilities import Condition, Target, Trigger
from engine.core.stored import find_all
from engine.effects.amounts import AttachedTo, Measure
from engine.effects.conditions import Matches
from engine.effects.filters import (
    Filter,
    Laden,
    Named,
    Trait,
)
from engine.effects.targets import Chosen, It, This
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.events import watched
from engine.effects.text.facts import compare
from engine.effects.text.mentions import Bound, Pile
from engine.effects.text.words import Word
from engine.games.luck_and_logic import effects as luck
from engine.games.luck_and_logic.battle_words import BattleWords
from engine.games.luck_and_logic.dialect import (
    ABILITY,
)
from engine.games.luck_and_logic.terms import LEVEL, STOCK


class SoulWords(BattleWords):
    def soul(self, *_: Word) -> None:
        if self.label != ABILITY:
            raise UnreadableError("Only a member has soul.")

    def spend_soul(self, *parts: Any) -> Effects:
        if parts[0] in (STOCK, LEVEL):
            raise UnreadableError("Spent soul goes to the Drop.")
        return (luck.DropSoul(target=luck.Soul(parts[-2])),)

    def spend_soul_to(self, count: int, _: None, pile: Pile) -> Effects:
        return self.spend_soul(pile.zone, count, None)

    def soul_count(self, *_: Word) -> Measure:
        nouns = [w for w in self.words if w.start < self.span[0] and w.kind == "NOUN"]
        others = self.label != ABILITY or self.said_before("other", "your", "rival")
        if nouns and others and "this" not in self.spelled() and " it" in self.spelled():
            return AttachedTo(It(reading=True))
        self.soul()
        return AttachedTo(This())

    def soul_is(self, *parts: Any) -> Condition:
        return compare(self.soul_count(), next(p for p in parts if isinstance(p, Bound)))

    def has_any_soul(self, *_: Word) -> Condition:
        return self.soul_is(self.at_least_one())

    def has_soul(self) -> Filter:
        return Laden()

    def becomes_soul(self, *_: object) -> Trigger:
        return Trigger("becomes-soul")

    def trances_into(self, target: Target) -> Trigger:
        return Trigger("tranced", watched(target))

    def becomes_soul_of(self, *parts: Any) -> Trigger:
        union = next(part for part in parts if isinstance(part, Target))
        if not isinstance(union, Chosen) or union.group.side == "rival":
            raise UnreadableError("Say “the soul of a TranceUnion”.")
        return Trigger("becomes-soul", other=watched(union))

    def trances_with(self, *_: Word) -> tuple[Trigger, ...]:
        return (Trigger("becomes-soul", This()),)

    def is_in_soul(self, sought: Target, *_: Word) -> Condition:
        self.soul()
        if not isinstance(sought, Chosen) or sought.count != 1 or sought.group.best:
            raise UnreadableError(
                "Ask for one card, as in “if a Foreigner is in this card's soul”."
            )
        if not self.says("this"):
            raise UnreadableError("Say “this member's soul”.")
        return Matches(luck.Soul(1), sought.group.filters)

    def has_in_soul(self, *parts: Any) -> Condition:
        if not any(find_all(parts[-1], Trait)) and not any(find_all(parts[-1], Named)):
            raise UnreadableError("Say “has 2 or more soul”.")
        return self.is_in_soul(parts[-1])
