"""Luck & Logic's words for what fighters and logic cards do to the other side of a battle."""

import re
from itertools import pairwise
from typing import Any, ClassVar

from msgspec.structs import replace

from engine.core.abilities import Condition, Effect, Frame, Target, Trigger
from engine.core.game import Game
from engine.core.state import FIELD, Card, Until
from engine.core.stored import find_all
from engine.effects.amounts import Amount
from engine.effects.filters import Filter, Group, Kind, Other, Status, Without
from engine.effects.modifiers import Change, Modify
from engine.effects.on_cards import CardEffect, Choose, Destroy
from engine.effects.on_players import BendRule
from engine.effects.positions import PINNED
from engine.effects.targets import Chosen, Each, Fixed, It, This
from engine.effects.text.changes import Changes, Duration, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import CARD, UnreadableError
from engine.effects.text.mentions import Described, Said, zone_of
from engine.effects.text.words import Word
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.dialect import ABILITY, EFFECT, GATE_NOUN, PARADOX_NOUN
from engine.games.luck_and_logic.effects import AgainstThis, AtBattleEnd, OnFallenGate
from engine.games.luck_and_logic.retracting import LOGIC_ZONES, Retract
from engine.games.luck_and_logic.soul_words import SoulWords
from engine.games.luck_and_logic.tools import NegateParadox
from engine.games.luck_and_logic.totals import Rule
from engine.games.luck_and_logic.vetting import is_endless

_BATTLING = Status("battling")


class TradeStat(CardEffect, tag="luck.trade-stat"):
    """Each of two members takes the other's total."""

    field_only: ClassVar[bool] = True

    stat: str
    until: Until

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        totals = [game.stat(card, self.stat) for card in cards]
        return [
            Modify((Change(self.stat, Amount(new), set=True),), self.until, target=Fixed(card.ref))
            for card, new in zip(cards, totals[::-1], strict=True)
        ]


class LogicWords(SoulWords):
    def group(self, *parts: Any) -> Described:
        """A logic card is no member, so on one "another member" is one that is not battling."""
        described = super().group(*parts)
        group = described.group
        if self.label != EFFECT or Other() not in group.filters or group.zone not in ("", FIELD):
            return described
        if self.said_before("choose") or sum(
            word.kind == "NOUN" and word.start < self.span[0] for word in self.words
        ) > self.said_before("STATUS"):
            raise UnreadableError("Say “a member that is not battling”.")
        filters = tuple(Without(_BATTLING) if each == Other() else each for each in group.filters)
        return described._replace(group=Group(group.zone, group.side, filters, group.best))

    def against_this(self) -> Filter | tuple[()]:
        """With another member spoken of, "the member it is battling" is that one's foe."""
        another = self.label != ABILITY or self.said_before("your", "other", "logic", "ZONE")
        watches = self.said_before("when") and not self.said_before("this")
        if watches and not another and "this" not in self.spelled():
            raise UnreadableError("Say “the attacking member” or “the attacked member”.")
        return () if another and "this" not in self.spelled() else AgainstThis()

    def amid(self) -> Condition:
        if self.label != ABILITY or (
            self.said_before("when")
            and self.said_before(",")
            and self.span[1] >= len(self.text) - 1
        ):
            raise UnreadableError("Say “for this battle”.")
        return self.is_status(This(), _BATTLING)

    def tolled(self, steps: Effects) -> Effects:
        if not (self.said_before(":") and self.said_before("when")):
            raise UnreadableError("Say what is paid.")
        return steps

    def plays(self, target: Target) -> Trigger:
        trigger = super().plays(target)
        if list(find_all(trigger, Filter)) == [Kind((terms.PARADOX,))]:
            return Trigger("paradox", side=trigger.side)
        return trigger

    def turn_paradox(self, *parts: Any) -> Effects:
        noun = next(part for part in parts if isinstance(part, Word)).value
        named = noun == PARADOX_NOUN or (noun == CARD and "paradox" in self.spelled())
        if not named or parts[-1] != "not face-up" or any(p != 1 for p in parts if type(p) is int):
            raise UnreadableError("Only a Paradox is flipped face down.")
        side = next((part for part in parts if part in ("mine", "rival")), "any")
        if self.spans("each") and side != "rival":  # who has one face up at most
            raise UnreadableError("Say “a Paradox”.")
        return (NegateParadox(target=Chosen(Group(terms.PARADOX, side, (Status("face-up"),)))),)

    def trade_stat(self, stat: str, duration: Duration | None) -> Effects:
        until = duration.until if duration else Until.BATTLE_ENDS
        if until is not Until.BATTLE_ENDS:
            raise UnreadableError("Say “for this battle”.")
        fighters = Each(Group(FIELD, "any", (_BATTLING,)))
        return (TradeStat(self.rule(1, stat).stat, until, target=fighters),)

    def gain_more(self, stat: str, amount: int, more: int) -> Changes:
        if amount < 0 or not self.spelled().endswith("more"):
            raise UnreadableError("Say “POWER+2000” or “POWER-2000”.")
        return one_change(stat, amount)

    def soul_rule(self, way: int | None, *_: Word) -> Rule:
        return Rule(terms.SOUL, (way or 1) < 0)

    def pinned(self, *_: int) -> Changes:
        if re.search("swap|switch", self.spelled()):
            raise UnreadableError("Say “can't be moved”.")
        return one_change(PINNED)

    def at_battle_end(self, steps: Effects) -> Effects:
        in_battle = self.said_before("attack", "attacked", "intercept", "logic", "amid")
        if self.label != EFFECT and not in_battle:
            raise UnreadableError("Say which battle, as in “when this attacks, …”.")
        if any(find_all(steps, Status)) or "drive" in self.text.casefold():
            raise UnreadableError("By then nobody is battling: choose the member first.")
        return (AtBattleEnd(steps),)

    def past_gates(self, row: int, *_: object) -> Changes:
        if not row:
            raise UnreadableError("Any member can attack the front row.")
        return one_change(terms.PAST_GATES)

    def spares_gates(self, *parts: Any) -> Changes:
        if parts[-1].value != GATE_NOUN:
            raise UnreadableError("Say “can't attack”, or “can't attack gates”.")
        return self.cannot_attack_directly()

    def on_fallen_gate(self) -> Filter:
        return OnFallenGate()

    def negate_paradox(self, *parts: Any) -> Effects:
        return self.turn_paradox(*parts, "not face-up")

    def intercepting(self) -> Said:
        return Said("zone", terms.INTERCEPT)

    def destroy(self, target: Target) -> Effects:
        return (
            (Retract(target=target),) if zone_of(target) in LOGIC_ZONES else super().destroy(target)
        )

    def steps(self, *clauses: Effects) -> Effects:
        steps = super().steps(*clauses)
        if (
            len(clauses) == 2
            and isinstance(clauses[1][0], BendRule)
            and self.spans("battle")
            and is_endless(steps[0])
        ):
            steps = replace(steps[0], until=Until.BATTLE_ENDS), *steps[1:]  # as its ban is
        for at, (one, other) in enumerate(pairwise(steps)):
            chosen = isinstance(one, Choose) and zone_of(one.target) in LOGIC_ZONES
            if isinstance(one, Choose) and chosen and other == Destroy(target=It()):
                return *steps[:at], Retract(target=one.target), *steps[at + 2 :]
        return steps

    def loses_abilities(self) -> Changes:
        return one_change(terms.NO_ABILITIES)
