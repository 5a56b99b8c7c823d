"""The meaning of Luck & Logic's words for battles and circles."""

import re
from itertools import pairwise
from typing import Any

from engine.core.abilities import Target, Trigger
from engine.core.state import FIELD, Until
from engine.core.stored import find_all, rewrite
from engine.effects.conditions import Matches
from engine.effects.filters import Filter, Group, Named, Status
from engine.effects.on_cards import Summon
from engine.effects.on_players import BendRule
from engine.effects.targets import Each, It, This
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import CARD, UnreadableError
from engine.effects.text.events import Provided, one_at_a_time, provided
from engine.effects.text.meanings import Meanings
from engine.effects.text.mentions import Players, on_side, zone_of
from engine.effects.text.terse import bend
from engine.effects.text.words import Word
from engine.games.luck_and_logic import effects, terms
from engine.games.luck_and_logic.dialect import ABILITY, EFFECT, GATE_NOUN, MEMBER_NOUN
from engine.games.luck_and_logic.totals import Rule

_BATTLE = Duration(Until.BATTLE_ENDS)


class BattleWords(Meanings):
    def your_fighter(self) -> Target:
        return Each(Group(FIELD, "mine", (Status("battling"),)))

    def own(self) -> Target:
        return self.your_fighter() if self.label == EFFECT else This()

    def own_names(self) -> list[str]:
        return [*super().own_names(), *self.card_name.casefold().split(", ")]

    def bare(self, described: Any) -> Target:
        """On a logic card, "your member" is the one in the battle."""
        group = described.group
        if self.spelled() in ("tranceunion", "trance union") and self.said_before("soul"):
            return It(that=True)
        short_names = self.card_name.casefold().split(", ")
        if len(short_names) > 1 and group in [Group("", "", (Named(n),)) for n in short_names]:
            if self.spelled() not in short_names:
                raise UnreadableError("Say “this”, or “a member named …”.")
            return This()
        if Status("battling") in group.filters and not (group.side or described.plural):
            raise UnreadableError("Two members are battling: say whose.")
        plain = (
            group.side in ("mine", "rival")
            and self.spelled().endswith("member")
            and len(group.filters) == 1
        )
        in_battle = group.side == "rival" and self.said_before(
            "attack", "attacked", "amid", "intercept"
        )
        if (
            (
                self.label == EFFECT
                or (in_battle and self.said_before("when") and self.label == ABILITY)
            )
            and plain
            and not group.zone
        ):
            return Each(Group(FIELD, group.side, (*group.filters, Status("battling"))))
        return super().bare(described)

    def some(self, *parts: Any) -> Target:
        """Only one member fits "a member on this circle", so there is nothing to choose."""
        target = super().some(*parts)
        group = parts[-1].group
        placed = any(effects.Near(how) in group.filters for how in ("on", "ahead", "behind"))
        return Each(group) if placed and self.says("while") else target

    def battles_with(self, foe: Target) -> tuple[Trigger, ...]:
        return self.attacks(foe), self.attacked(foe)

    def stat_than_this(self, *parts: Any) -> Filter:
        if self.label != ABILITY or parts[:-2] not in ((), (1,)) or not self.said_before("this"):
            raise UnreadableError("Say what it is compared with, as in “than this”.")
        return self.stat_than(parts[-2], parts[-1], This())

    def battles(self) -> tuple[Trigger, ...]:
        raise UnreadableError("Say “attacks or is attacked”, or “battles a member”.")

    def flipped(self, *status: str) -> Trigger:
        if status == ("not face-up",) and self.label == EFFECT:
            return Provided("cancelled", zone=terms.PARADOX)
        if status not in ((), ("face-up",)) or (self.label == ABILITY and not self.names_a_gate()):
            raise UnreadableError("Only a gate is flipped, when it is destroyed.")
        return self.destroyed()

    def names_a_gate(self) -> bool:
        return any(word.value == GATE_NOUN and word.start < self.span[0] for word in self.words)

    def others_named(self) -> list[Word]:
        """The words so far that speak of a card other than this one."""
        return [
            word
            for before, word in pairwise([Word("MARK"), *self.words])
            if word.start < self.span[0]
            and word.kind in ("NOUN", "TRAIT", "NAME")
            and word.value not in (CARD, GATE_NOUN)
            and before.value != "this"
        ]

    def breaks(self) -> Trigger:
        if self.spelled() != "breaks":
            raise UnreadableError("Say what is destroyed.")
        return self.destroyed()

    def winner(self, target: Target) -> Target:
        if not isinstance(target, This | It | Each) or (
            isinstance(target, Each) and not self.means_one(target.group)
        ):
            raise UnreadableError("Say “if your battling member wins”.")
        return target

    def wins(self) -> bool:
        return self.spans("win")

    def after_battle(self, fighter: Target, wins: bool, steps: Effects) -> Effects:
        if self.label != EFFECT and not self.said_before("when"):
            raise UnreadableError("Say “when this wins a battle”.")
        if not wins and any(find_all(steps, It)):
            raise UnreadableError("By then the loser may be in the Stock: say which card is meant.")
        return (effects.AfterBattle(fighter, wins, steps),)

    def battle_ends_while(self, wins: bool, *parts: Any) -> Trigger:
        ends = Trigger("wins-battle" if wins else "loses-battle")
        return provided(ends, Matches(It(), (parts[-1],)))

    def rule(self, way: int | None, stat: str) -> Rule:
        if stat not in (terms.POWER, terms.AURA, terms.LIMIT, terms.LEVEL):
            raise UnreadableError("A battle goes by Power, Aura, Limit or Level.")
        return Rule(stat, (way or 1) < 0)

    def lower_rule(self, stat: str) -> Rule:
        return self.rule(-1, stat)

    def decide(self, rule: Rule, *rest: Any) -> Effects:
        if self.label != EFFECT or rest[-1] not in (None, _BATTLE, Duration(Until.TURN_ENDS)):
            raise UnreadableError("Only a logic card changes what decides a battle.")
        one_battle = rest[-1] == _BATTLE or re.search("th(is|at) battle", self.spelled())
        return (effects.Decide(*rule, one_battle=bool(one_battle)),)

    def decide_by_winner(self, *parts: Any) -> Effects:
        if any(part.value not in (MEMBER_NOUN, CARD) for part in parts if isinstance(part, Word)):
            raise UnreadableError("Say “the member with …”.")
        return self.decide(next(part for part in parts if isinstance(part, Rule)), None)

    def for_duration(self, duration: Duration, steps: Effects) -> Effects:
        if len(steps) == 1 and isinstance(told := steps[0], effects.Decide):
            return self.decide(Rule(told.stat, told.lower_wins), duration)
        if duration == _BATTLE and all(isinstance(each, BendRule) for each in steps):
            bans = [each for each in steps if isinstance(each, BendRule)]
            return tuple(
                e
                for ban in bans
                for e in self.barred(ban.name, Players(ban.side, ban.side == "any"), duration)
            )
        return super().for_duration(duration, steps)

    def no_intercepts(self, players: Players, duration: Duration | None) -> Effects:
        return self.barred(terms.NO_INTERCEPT, players, duration)

    def no_intercepts_with(self, players: Players, members: Target, duration: Any) -> Effects:
        if players.side != "rival" or not isinstance(members, Each):
            raise UnreadableError("Say “your rival can't intercept with members …”.")
        return self.modify(on_side(members, "rival"), self.cannot_intercept(), duration)

    def unstoppable(self, players: Players, *rest: Any) -> Effects:
        if players.side != "rival":
            raise UnreadableError("Only your rival could intercept it.")
        if "its" in self.spelled() and self._another_may_attack():
            raise UnreadableError("Say “this member's attacks”.")
        return self.modify(This(), self.cannot_be_intercepted(), rest[-1])

    def _another_may_attack(self) -> bool:
        """A card in this one's soul is named in passing, and is not the attacker."""
        in_soul = self.said_before("soul") and not self.said_before("choose", "when")
        return self.said_before("other", "your") or bool(self.others_named() and not in_soul)

    def attack_unstoppable(self, *_: Word) -> Effects:
        if self.spelled().startswith("this attack"):
            return self.no_intercepts(Players("rival"), _BATTLE)
        return self.unstoppable(Players("rival"), None)

    def boosting(self, *_: int) -> tuple[str, ...]:
        return (terms.NO_BOOST,)

    def barred(self, name: str, players: Players, duration: Duration | None) -> Effects:
        if duration == _BATTLE:  # bent now, and bent back whoever wins
            ban = bend(name, players, self.this_turn())
            return *ban, effects.AtBattleEnd(bend(name, players, self.this_turn(), -1))
        return super().barred(name, players, duration)

    def attack_again(self, target: Target) -> Effects:
        raise UnreadableError("Level cards limit your attacks: say “stand this member”.")

    def stays_rested(self, target: Target, duration: Duration) -> Effects:
        if duration.until is not Until.NEXT_TURN_ENDS or "stand phase" not in self.text.casefold():
            raise UnreadableError("Say “during its next Stand Phase”.")
        # Cards stand before what waits for the next turn begins.
        return self.modify(target, one_change(terms.HELD), duration._replace(later=False))

    def cannot_intercept(self) -> Changes:
        return one_change(terms.NO_INTERCEPT)

    def cannot_be_intercepted(self) -> Changes:
        return one_change(terms.UNSTOPPABLE)

    def is_attacked(self) -> Filter:
        return Status("defending")

    def is_battling(self) -> Filter:
        return Status("battling")

    def defined(self) -> Trigger:
        if self.label != ABILITY:
            raise UnreadableError("A Tactics or Paradox works when it is played.")
        return Provided("defined", zone=terms.BATTLE)

    def placed_in(self, *parts: str) -> Trigger:
        if parts[-1] == terms.BATTLE:
            return self.defined()
        if parts[-1] == terms.LEVEL and self.label == ABILITY:
            return Provided("levelled", zone=terms.LEVEL)
        raise UnreadableError("Say “when this is destroyed” or “when this leaves the field”.")

    def placed_from_field(self, *parts: str) -> Trigger:
        if terms.STOCK not in parts:
            raise UnreadableError("Say “when this is destroyed” or “when this leaves the field”.")
        return Trigger("stocked")

    def main_phase_starts(self, side: str) -> Trigger:
        return Trigger("main-phase", side=side)

    # Circles

    def in_row(self, *parts: Any) -> Filter:
        return effects.InRow(parts[-1])

    def in_owned_row(self, *parts: Any) -> tuple[object, ...]:
        return self.in_row(*parts), *map(self.side, parts[:-1])

    def on_this_circle(self, *_: Word) -> Filter:
        return effects.Near("on")

    def beside(self, *_: Word) -> Filter:
        if self.spelled().endswith((" it", "its row", "same row")) and len(self.others_named()) > 1:
            raise UnreadableError("Count circles from “this”.")
        ways = {"front": "ahead", "behind": "behind", "row": "row"}
        return effects.Near(
            next((way for word, way in ways.items() if word in self.spelled()), "beside")
        )

    def means_one(self, group: Group) -> bool:
        one = any(effects.Near(how) in group.filters for how in ("on", "ahead", "behind"))
        return one or super().means_one(group)

    def to_circle(self, target: Target, *_: int) -> Effects:
        if zone_of(target) not in ("", FIELD, None):
            raise UnreadableError("Say “Sortie …”.")
        sides = {group.side for group in find_all(target, Group)}
        if re.search(r"your (other )?empty", self.spelled()) and sides - {"mine"}:
            raise UnreadableError("A member moves only on its own side.")
        if not self.spelled().startswith("move"):
            raise UnreadableError("Say “move” or “Sortie”.")
        return (effects.ToCircle(target=fielded(target)),)

    def summon_on_circle(self, target: Target, *_: int) -> Effects:
        if "empty" not in self.spelled():
            raise UnreadableError("Say “onto an empty circle”.")
        on_empty: Effects = rewrite(
            self.summon(target), Summon, lambda each: effects.SortieOnEmpty(target=each.target)
        )
        return on_empty

    def summon_on_circle_standing(self, target: Target, *parts: Any) -> Effects:
        return self.summon_on_circle(target) + self._posture(parts[-1])

    def summon_here(self, target: Target) -> Effects:
        gone = self.said_before("when") and self.said_before("destroyed", "leave")
        if self.label == EFFECT or (self.label == ABILITY and not gone):
            raise UnreadableError("Say “onto an empty circle”.")
        here: Effects = rewrite(
            self.summon(target), Summon, lambda each: effects.SortieHere(target=each.target)
        )
        return here

    def summon_standing(self, target: Target, status: str) -> Effects:
        return self.summon(target) + self._posture(status)

    def _posture(self, status: str) -> Effects:
        if status not in ("rested", "not rested"):
            raise UnreadableError("A member arrives standing or rested.")
        return self.rest(It()) * (status == "rested")

    def summoned_from(self, *parts: Any) -> Trigger:
        return super().summoned_from(*(part for part in parts if not isinstance(part, int)))

    def on_a_circle(self, count: int) -> Trigger:
        if "move" in self.spelled():
            raise UnreadableError("Say “is Sortied” or “moves to another circle”.")
        return one_at_a_time(count, self.summoned())

    def moved(self, *_: int) -> Trigger:
        if "move" not in self.spelled() or "empty" in self.spelled():
            raise UnreadableError("Say “is Sortied” or “moves to another circle”.")
        return Trigger("moved")

    def boosts(self, *_: int) -> Trigger:
        return Trigger("boosts")
