"""The meaning of shorter or rarer ways to damage, heal, change and protect."""

from typing import Any

from engine.core.abilities import Effect, Target
from engine.core.actions import ARMOUR, NO_DAMAGE, NO_DIRECT, NO_TARGET_BY, SHIELD
from engine.core.state import Until
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Every, Measure, StatOf, Sum
from engine.effects.filters import Group, Kind
from engine.effects.modifiers import AttackAgain, SwapStats
from engine.effects.on_cards import BATTLE_ARMOUR, NO_HEALING, NO_RIVAL_DESTROY, WARDED, Restore
from engine.effects.on_players import BendRule
from engine.effects.sharing import SplitDamage
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.changes import (
    CardChanges,
    Changes,
    Duration,
    Victim,
    fielded,
    hurt,
    one_change,
)
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import Placeholder, UnreadableError, any_card
from engine.effects.text.facts import StatRef
from engine.effects.text.mentions import ANY_NUMBER, Players, Unnamed, side_of
from engine.effects.text.words import Word

MOST_SPLIT = 20


class EachTurn(Effect, Placeholder):
    effects: Effects


def bend(name: str, players: Players, duration: Duration | None, amount: int = 1) -> Effects:
    if players.side not in ("mine", "rival", "any") or (players.side == "any" and not players.each):
        raise UnreadableError("Say “you”, “your rival” or “each player”.")
    if duration not in (None, Duration(Until.TURN_ENDS)):
        raise UnreadableError("That can last for this turn, or for as long as the card is in play.")
    return (BendRule(name, players.side, amount, lasting=duration is None),)


def _of_the_rival(duration: Duration | None) -> Duration | None:
    """After "your rival can't …", "their next turn" is the rival's."""
    return duration._replace(whose="rival") if duration and duration.whose == "its" else duration


def for_one_turn(duration: Duration | None) -> bool:
    if duration not in (None, Duration(), Duration(Until.TURN_ENDS)):
        raise UnreadableError("Control is taken for this turn, or for good.")
    return duration == Duration(Until.TURN_ENDS)


class Terse(CardChanges):
    def bare_damage(self, number: int, per: Measure | None) -> Amount:
        if not self.says("damage", "deal") and self.says("look", "reveal", "search"):
            raise UnreadableError("Say “damage”, or say which card is taken.")
        if not self.text[self.span[0]].isdigit():
            raise UnreadableError("Say “damage” after the number.")
        return Amount(number, per)

    def deal_unnamed(self, _: None, amount: Amount) -> Effects:
        return hurt(Unnamed(), amount)

    def inflict_on(self, _: None, amount: Amount, victims: Any) -> Effects:
        if "inflict" not in self.spelled():
            raise UnreadableError  # damage is dealt "to" a card, so "on" begins something else
        return self.deal(None, amount, victims)

    def deal_either_per(self, _: None, number: int, one: Victim, *rest: Any) -> Effects:
        other, per = rest
        return self.deal(None, Amount(number, per), self.either_victim(one, other))

    def deal_to(self, _: None, victim: Victim, amount: Amount) -> Effects:
        if "damage" not in self.spelled():
            raise UnreadableError("Say “deal 2 damage to …”.")
        return hurt(victim, amount)

    def damage_alone(self, number: int, victims: Any) -> Effects:
        return self.deal(None, Amount(number), victims)

    def hit_for(self, victim: Victim, number: int, per: Measure | None = None) -> Effects:
        return self.deal_per(None, number, victim, per) if per else hurt(victim, Amount(number))

    def damage_counters(self, number: int, target: Target) -> Effects:
        return self.hit_for(target, number)

    def split(self, number: int, target: Target) -> Effects:
        target = fielded(target)
        anyhow = isinstance(target, Each) or getattr(target, "count", 0) == ANY_NUMBER
        if not (anyhow and isinstance(target, Each | Chosen) and number <= MOST_SPLIT):
            raise UnreadableError(f"Split up to {MOST_SPLIT} damage among any number of cards.")
        return (SplitDamage(Chosen(target.group), number),)

    def remove_damage(self, *parts: Any) -> Effects:
        return self.heal(Amount(parts[0]) if parts[1:] else self.all_damage(), parts[-1])

    def heal_stat(self, of: StatRef) -> Effects:
        return self.heal(self.all_damage(of.stat), of.target)

    def restore(self, *parts: Any) -> Effects:
        target, stat = parts[0] if len(parts) == 1 else parts
        self.all_damage(stat)
        return (Restore(target=fielded(target)),)

    def healing_equal(self, *parts: Any) -> Amount:
        return self.healing(1, *parts[:-1], parts[-1].per)

    def healing_that_much(self, *stat: str) -> Amount:
        return self.healing_equal(*stat, self.that_much())

    def modify_unnamed(self, changes: Changes, duration: Duration | None) -> Effects:
        first = next(word for word in self.words if word.start >= self.span[0])
        signed = any(
            w.kind == "SIGNED" for w in self.words if self.span[0] <= w.start < self.span[1]
        )
        has_verb = first.kind.startswith('"')
        if not signed and (not has_verb or changes[0].name == self.dialect.health):
            raise UnreadableError("Say which card this is about, as in “this gets +1”.")
        return self.modify(Unnamed(subject=True), changes, duration)

    def gain_further(self, article: int, one: Any, other: Any) -> Changes:
        return one_change(
            *self.last(article, (one, other) if isinstance(one, str) else (other, one))
        )

    def gain_more_or_less(self, number: int, more: int, stat: str) -> Changes:
        return one_change(stat, number * more)

    def gain_each(self, number: int, one: str, other: str) -> Changes:
        return self.gain_both(number, None, one, other)

    def lose_two(self, *parts: Any) -> Changes:
        return self.lose_stat(parts[0], parts[1], None) + self.lose_stat(parts[2], parts[3], None)

    def lose_each(self, number: int, one: str, other: str) -> Changes:
        return self.lose_two(number, one, number, other)

    def lose_equal(self, stat: str, amount: Amount) -> Changes:
        return self.lose_stat(1, stat, amount.per)

    def rounding(self) -> bool:
        return self.spans("up")

    def halve(self, of: StatRef, *parts: Any) -> Effects:
        """Unless the text says, what is left is rounded down."""
        whole = StatOf(This() if of.target == This() else It(reading=True), of.stat)
        odd = Amount(int(True not in parts))
        duration = next((part for part in parts if isinstance(part, Duration)), None)
        return self.reduce(of, 1, Every(2, Sum((Amount(1, whole), odd))), duration)

    def lose_keywords(self) -> Changes:
        keywords = [str(value) for kind, value, _ in self.dialect.values if kind == "KEYWORD"]
        if not keywords:
            raise UnreadableError("This game's cards have no keywords to lose.")
        return self.predicates(*map(self.lose_keyword, keywords))

    def attack_again(self, target: Target) -> Effects:
        return (AttackAgain(self.spans("twice"), target=fielded(target)),)

    def attacks_twice(self, target: Target | None, *_: int) -> Effects:
        """It is done for it, the first time that it attacks in a turn."""
        whole = (
            not self.said_before(
                "when", "if", "while", "NUMBER", "destroy", "discard", "pay", "cast"
            )
            and self.span[1] >= len(self.text) - 1
        )
        if target not in (None, This()) or not whole:
            raise UnreadableError("Say “this can attack twice each turn” on a line of its own.")
        return (EachTurn(self.attack_again(This())),)

    def swap_stats(self, *parts: Any) -> Effects:
        stats = [part for part in parts if isinstance(part, str)]
        target = next((part for part in parts if isinstance(part, Target)), It())
        if self.dialect.price in stats:
            raise UnreadableError("That stat cannot be changed.")
        until, whose, _ = parts[-1] or Duration()
        return (SwapStats(stats[0], stats[1], until, whose, target=fielded(target)),)

    # Protection

    def shield(self, victim: Victim, duration: Duration | None) -> Effects:
        if isinstance(victim, Players):
            return bend(NO_DAMAGE, victim, duration)
        return self.modify(victim, self.takes_no_damage(), duration)

    def not_to_be_attacked(self, *parts: Any) -> Effects:
        if side_of(parts[-2]) == "rival":
            raise UnreadableError("Say which of your cards cannot be attacked.")
        return self.modify(parts[-2], self.cannot_be_attacked(), _of_the_rival(parts[-1]))

    def spared_by_all(self, attackers: Target, *parts: Any) -> Effects:
        group = getattr(attackers, "group", Group())
        anyone = group.filters in ((), (Kind(self.dialect.field_kinds),)) and not group.best
        if not (isinstance(attackers, Each) and group.side == "rival" and anyone):
            raise UnreadableError("Say “your rival can't attack …”.")
        return self.not_to_be_attacked(*parts)

    def cannot_be_targeted_by(self, *parts: Any) -> Changes:
        kinds = self.played_kinds(*(part for part in parts if isinstance(part, Word)))
        return self.predicates(*(one_change(NO_TARGET_BY + kind) for kind in kinds))

    def played_kinds(self, *nouns: Word) -> list[str]:
        sorts = [list(find_all(getattr(each.value, "filters", ()), Kind)) for each in nouns]
        kinds = [kind for sort in sorts for each in sort for kind in each.kinds]
        if not all(sorts) or not set(kinds) <= set(self.dialect.played_kinds):
            raise UnreadableError("Only cards that are played for their effect can be barred.")
        return kinds

    def not_to_be_targeted(self, *parts: Any) -> Effects:
        target = next(part for part in parts if isinstance(part, Target))
        return self.modify(target, self.cannot_be_targeted(*parts), _of_the_rival(parts[-1]))

    def prevent_next(self, number: int, target: Victim, duration: Duration | None) -> Effects:
        if not self.dialect.health:
            raise UnreadableError("This game has no damage.")
        if isinstance(target, Players):
            if duration is None:
                raise UnreadableError("A player's shield lasts for “this turn”.")
            return bend(SHIELD, target, duration, number)
        if isinstance(target, Each) and not self.is_one(target) and not self.spans("each"):
            raise UnreadableError("Say “each”, if every card has a shield of its own.")
        return self.modify(target, one_change(SHIELD, number), duration)

    def shield_partly(self, players: Players, number: int, more: int, duration: Any) -> Effects:
        if more > 0:
            raise UnreadableError("Only less damage can be promised to a player.")
        return bend(ARMOUR, players, duration, number)

    def reduce_damage(self, target: Target, number: int, duration: Duration | None) -> Effects:
        return self.modify(target, self.armour(number, -1), duration)

    def battle_armour(self, number: int, more: int) -> Changes:
        if more > 0:
            raise UnreadableError("Say “takes 1 more damage”, from whatever deals it.")
        return self.armour(number, more) + one_change(BATTLE_ARMOUR, number)

    def reduce_combat_damage(self, target: Target, number: int, duration: Any) -> Effects:
        return self.modify(target, self.battle_armour(number, -1), duration)

    def warded(self, *source: object) -> Changes:
        any_card(*source)
        return one_change(WARDED)

    def cannot_attack_again(self) -> Changes:
        if not self.said_before("negate"):
            raise UnreadableError("Say “can't attack”.")
        return self.cannot_attack()

    def cannot_attack_directly(self, *_: int) -> Changes:
        return one_change(NO_DIRECT)

    def cannot_be_healed(self) -> Changes:
        return one_change(NO_HEALING)

    def cannot_be_destroyed_by_rivals(self, *source: object) -> Changes:
        any_card(*source)
        return one_change(NO_RIVAL_DESTROY)
