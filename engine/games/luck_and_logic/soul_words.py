"""Luck & Logic's words for soul and Trance."""

import re
from typing import Any

from engine.core.abilities import Condition, Target, Trigger
from engine.core.state import DISCARD, HAND
from engine.core.stored import find_all
from engine.effects.amounts import AttachedTo, Measure
from engine.effects.conditions import Matches
from engine.effects.filters import Filter, Laden
from engine.effects.targets import Chosen, Host, It, This
from engine.effects.text.changes import fielded
from engine.effects.text.deeds import Effects, owned_by
from engine.effects.text.dialect import CARD, UnreadableError, any_card
from engine.effects.text.events import watched
from engine.effects.text.facts import compare
from engine.effects.text.mentions import Bound, Described, Pile, side_of, zone_of
from engine.effects.text.words import Word
from engine.games.luck_and_logic.battle_words import BattleWords
from engine.games.luck_and_logic.dialect import ABILITY
from engine.games.luck_and_logic.soul import (
    AddSoul,
    DropSoul,
    ReturnWithSoul,
    Soul,
    SoulOfSort,
    StripSoul,
)

_IN_A_SOUL = re.compile(r"(?i)\b(?:while|as long as) this(?: card| member)? is in [^,]*\bsoul\b")


class SoulWords(BattleWords):
    def is_a_sort(self, noun: Word) -> bool:
        """Whether it is the "Foreigner" of "a Foreigner in its soul", not the "this member"."""
        return noun.value != CARD and not self.text[: noun.start].casefold().endswith("this ")

    def own_soul(self) -> None:
        if self.label != ABILITY:
            raise UnreadableError("Only a member has soul.")
        if "this" not in self.spelled() and self.others_named():
            raise UnreadableError("Say “this member's soul”.")

    def soul(self, *nouns: Word) -> None:
        if any(self.is_a_sort(noun) for noun in nouns):
            raise UnreadableError("Soul is counted and spent as cards, of any type.")
        self.own_soul()

    def spend_soul(self, *parts: Any) -> Effects:
        if isinstance(parts[0], str) and parts[0] != DISCARD:
            raise UnreadableError("Spent soul goes to the Drop.")
        return (DropSoul(target=Soul(parts[-2])),)

    def spend_soul_to(self, count: int, _: None, pile: Pile) -> Effects:
        return self.spend_soul(pile.zone, count, None)

    def soul_count(self, *said: Word) -> Measure:
        others = self.others_named()
        its = re.search(r"\bits?\b", self.spelled()) and "this" not in self.spelled()
        if others and its and not any(map(self.is_a_sort, said)):
            if re.search(r"(?i)\bthis (?!battle|turn)", self.text[others[-1].end : self.span[0]]):
                raise UnreadableError("“Its” could be either card: say “this member's soul”.")
            return AttachedTo(It(reading=True))
        self.soul(*said)
        return AttachedTo(This())

    def soul_is(self, *parts: Any) -> Condition:
        return compare(
            self.soul_count(*(p for p in parts if isinstance(p, Word))),
            next(p for p in parts if isinstance(p, Bound)),
        )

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
        self.own_soul()
        if not isinstance(sought, Chosen) or sought.count != 1 or sought.group.best:
            raise UnreadableError(
                "Ask for one card, as in “if a Foreigner is in this card's soul”."
            )
        return Matches(Soul(1), sought.group.filters)

    def with_in_soul(self, *parts: Any) -> tuple[Trigger, ...]:
        if any(each.event not in ("tranced", "summoned", "attacks") for each in parts[-2]):
            raise UnreadableError("By then it may have no soul: ask with “if”.")
        return self.provided(self.own_events(parts[-2]), self.is_in_soul(parts[-1]))

    def has_in_soul(self, *parts: Any) -> Condition:
        if not any(find_all(parts[-1], Filter)):
            raise UnreadableError("Say “has 2 or more soul”.")
        return self.is_in_soul(parts[-1])

    def spend_all_soul(self, *parts: Any) -> Effects:
        return self.spend_soul(*parts[:-1], 0, None)

    def spend_all_soul_to(self, *parts: Any) -> Effects:
        return self.spend_soul_to(0, None, parts[-1])

    def soul_of_sort(self, described: Described, *_: Word) -> Measure:
        self.own_soul()
        if not described.group.filters:
            raise UnreadableError("Say “for each card in this member's soul”.")
        return SoulOfSort(described.group.filters)

    # Other members' soul

    def _in_a_soul(self) -> bool:
        return self.label == ABILITY and bool(_IN_A_SOUL.search(self.text))

    def own(self) -> Target:
        return Host() if self._in_a_soul() else super().own()

    def is_soul_of(self, *parts: Any) -> Condition:
        union = parts[-1]
        one = isinstance(union, Chosen) and union.count == 1 and union.group.side != "rival"
        if not (one and self._in_a_soul()):
            raise UnreadableError("Say “while this card is in the soul of a TranceUnion”.")
        return Matches(Host(), union.group.filters)

    def strip_soul(self, *parts: Any) -> Effects:
        member = next(part for part in parts if isinstance(part, Target))
        noun = next(part for part in parts if isinstance(part, Word))
        zones = [getattr(p, "zone", p) for p in parts if isinstance(p, Pile | str)]
        if member == This() or (member == It() and not self.others_named()):
            raise UnreadableError  # `spend_soul` reads this
        if zones != [DISCARD] or noun.value != CARD:
            raise UnreadableError("Soul goes to the Drop, as cards of any type.")
        count = next((part for part in parts if isinstance(part, int)), 0)
        return (StripSoul(count, target=fielded(member)),)

    def add_soul(self, target: Target, *_: Word) -> Effects:
        self.own_soul()
        if zone_of(target) not in (HAND, DISCARD) or side_of(target) == "rival":
            raise UnreadableError("Soul can be added from your hand or your Drop.")
        return (AddSoul(target=target),)

    def send_with_soul(self, target: Target, *parts: Any) -> Effects:
        any_card(*parts)
        if parts[-1].zone != HAND:
            raise UnreadableError("A member and its soul can return to the hand.")
        return (ReturnWithSoul(HAND, target=fielded(owned_by(target, parts[-1].side))),)
