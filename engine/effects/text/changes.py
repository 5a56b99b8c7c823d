"""The meaning of the grammar's "What happens to cards" rules."""

import re
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.core.abilities import Target
from engine.core.actions import ARMOUR, NO_ATTACK, NO_DAMAGE, NO_DEFEND, NO_DESTROY, NO_TARGET
from engine.core.state import FIELD, HAND, Until
from engine.core.stored import find_all, rewrite
from engine.core.table import LOST
from engine.effects.amounts import Amount, Count, Measure, StatOf
from engine.effects.filters import Group
from engine.effects.flow import Mode, OneOf
from engine.effects.modifiers import Change, Discount, Modify, Ready, Rest
from engine.effects.on_cards import Damage, Heal
from engine.effects.on_players import CancelAttack, ForPlayers, LoseLife
from engine.effects.targets import Chosen, Each, It, This, TopOfDeck
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError, any_card
from engine.effects.text.facts import StatRef
from engine.effects.text.mentions import Players, in_zone, on_side, zone_of
from engine.effects.text.tokens import Tokens

Changes: TypeAlias = tuple[Change, ...]
Victim: TypeAlias = Target | Players
ALL_DAMAGE = Amount(-1)


class Duration(NamedTuple):
    until: Until = Until.LEAVES
    whose: str = "mine"
    later: bool = False  # it only begins with that next turn


class EitherVictim(NamedTuple):
    one: Victim
    other: Victim


def fielded(target: Target) -> Target:
    target = in_zone(target, FIELD)
    if zone_of(target) not in (FIELD, None):
        raise UnreadableError("That can be done only to cards on the field.")
    return target


def for_players(players: Players, effects: Effects) -> Effects:
    """Cards that the sentence left unowned, as in "discards a card", are those players' own."""
    if players.side == "mine":
        return effects
    if any(not n.group.side and n.group.zone != FIELD for n in find_all(effects, Count)):
        raise UnreadableError("Say whose cards are counted: “your” or “their”.")

    def theirs(cards: Group | TopOfDeck) -> Group | TopOfDeck:
        unowned = not cards.side and getattr(cards, "zone", "") != FIELD
        return replace(cards, side="their") if unowned or cards.side == "own" else cards

    effects = rewrite(rewrite(effects, Group, theirs), TopOfDeck, theirs)
    return (ForPlayers(players.side, effects, players.each),)


def hurt(victim: Victim, amount: Amount) -> Effects:
    if isinstance(victim, Players):
        return for_players(victim, (LoseLife(amount),))
    return (Damage(amount, target=fielded(victim)),)


def one_change(name: str, amount: int = 1) -> Changes:
    return (Change(name, Amount(amount)),)


class CardChanges(Tokens):
    def own(self) -> Target:
        """The card that a sentence with no subject is about."""
        return This()

    def is_one(self, target: Target) -> bool:
        """Whether it picks out one card with no choice, so that saying it again means the same."""
        return target in (This(), self.own()) or (
            isinstance(target, Each) and self.means_one(target.group)
        )

    # Damage and healing

    def dealer(self, source: Target | None) -> None:
        if source is not None and not isinstance(source, This | It) and source != self.own():
            raise UnreadableError("Only this card deals damage: say “deal …”.")

    def victims(self, *victims: Victim) -> tuple[Victim, ...]:
        return victims

    def either_victim(self, one: Victim, other: Victim) -> EitherVictim:
        return EitherVictim(one, other)

    def deal(self, _: None, amount: Amount, victims: tuple[Victim, ...]) -> Effects:
        named = self.said_before(
            "this", "NOUN", "TRAIT", "NAME", "when", "ally"
        ) or self.spelled().startswith("this")
        if any(find_all(amount, It)) and not named:
            raise UnreadableError("“Its” could be either card: say “this card's”.")
        if isinstance(victims, EitherVictim):
            if isinstance(victims.one, Players) == isinstance(victims.other, Players):
                raise UnreadableError("“Or” can offer a card or a player.")
            modes = (
                Mode(f"Damage a {'player' if isinstance(each, Players) else 'card'}", effects)
                for each in victims
                if (effects := hurt(each, amount))
            )
            return (OneOf(tuple(modes)),)
        return tuple(effect for victim in victims for effect in hurt(victim, amount))

    def deal_per(self, _: None, number: int, victim: Victim, per: Measure) -> Effects:
        if isinstance(victim, Players | It | This) or not any(find_all(per, It)):
            return hurt(victim, Amount(number, per))
        if (
            not isinstance(victim, Chosen)
            or victim.count > 1
            or self.said_before("this", "when")
            or self.spelled().startswith("this")
        ):
            raise UnreadableError(
                "“It” could be either card: say “this”, or choose the other first."
            )
        return self.choose(victim) + hurt(It(), Amount(number, per))

    def deal_equal(self, _: None, victim: Victim, amount: Amount) -> Effects:
        if not isinstance(victim, Players | It) and any(find_all(amount, It)):
            raise UnreadableError("“Its” could be either card: say “this card's”.")
        return hurt(victim, amount)

    def deal_twice(self, _: None, *parts: Any) -> Effects:
        return hurt(parts[1], parts[0]) + hurt(parts[3], parts[2])

    def take_damage(self, target: Target, amount: Amount) -> Effects:
        return self.deal_equal(None, target, amount)

    def take_and_modify(self, target: Target, amount: Amount, *change: Any) -> Effects:
        again = target if target == self.own() else It()
        return self.take_damage(target, amount) + self.modify(again, *change)

    def healing(self, number: int, *rest: Any) -> Amount:
        if len(rest) > 1 and rest[0] != self.dialect.health:
            raise UnreadableError(f"Only {self.dialect.health.title()} can be healed.")
        return Amount(number, rest[-1])

    def all_damage(self, *stat: str) -> Amount:
        self.healing(0, *stat, None)
        return ALL_DAMAGE

    def heal(self, amount: Amount, target: Target) -> Effects:
        return (Heal(None if amount == ALL_DAMAGE else amount, target=fielded(target)),)

    def heal_by(self, target: Target, amount: Amount) -> Effects:
        return self.heal(amount, target)

    def heal_fully(self, target: Target, *_: str) -> Effects:
        return self.heal(ALL_DAMAGE, target)

    def rest(self, target: Target) -> Effects:
        return (Rest(target=fielded(target)),)

    def ready(self, target: Target) -> Effects:
        return (Ready(target=fielded(target)),)

    def cancel_attack(self, *_: int) -> Effects:
        return (CancelAttack(),)

    # Stats and keywords

    def modify(self, target: Target, changes: Changes, duration: Duration | None) -> Effects:
        if any(change.name == self.dialect.price for change in changes):
            raise UnreadableError("Say “… costs 1 less”.")
        if duration and duration.until is not Until.LEAVES and self.spans("permanently"):
            raise UnreadableError("Give the permanent change a sentence of its own.")
        return (Modify(changes, *(duration or Duration()), target=fielded(target)),)

    def modify_per(
        self, target: Target, changes: Changes, duration: Duration, per: Measure
    ) -> Effects:
        return self.modify(target, self.gains(changes, per), duration)

    def give_to(self, changes: Changes, target: Target, duration: Duration | None) -> Effects:
        return self.modify(target, changes, duration)

    def increase(self, of: StatRef, number: int, per: Measure | None, duration: Any) -> Effects:
        if of.stat == self.dialect.price and not duration and of.target != It():
            return self.discount(of.target, of.stat, abs(number), 1 if number > 0 else -1, per)
        return self.modify(of.target, (Change(of.stat, Amount(number, per)),), duration)

    def reduce(self, of: StatRef, number: int, per: Measure | None, duration: Any) -> Effects:
        return self.increase(of, -number, per, duration)

    def set_stat(self, of: StatRef, number: int, duration: Duration | None) -> Effects:
        return self.modify(of.target, (Change(of.stat, Amount(number), set=True),), duration)

    def double(self, of: StatRef, duration: Duration | None) -> Effects:
        own = This() if isinstance(of.target, This) else It(reading=True)
        return self.increase(of, 1, StatOf(own, of.stat), duration)

    def discount(self, target: Target | None, stat: str, number: int, *rest: Any) -> Effects:
        more, per = next(part for part in rest if isinstance(part, int)), rest[-1]
        if (
            target is None
            and self.said_before("NOUN", "TRAIT")
            and not self.said_before("if", "while")
        ):
            raise UnreadableError("Say which card costs less.")
        if more > 0 and target and target != on_side(target, "mine"):
            raise UnreadableError("Say whose cards cost more.")
        target = in_zone(on_side(target or This(), "mine"), HAND)
        if stat != self.dialect.price or not isinstance(target, This | Each):
            raise UnreadableError("Say “this costs 1 less” or “your Beasts cost 1 less”.")
        return (Discount(target, Amount(-more * number, per)),)

    def predicates(self, *parts: Changes) -> Changes:
        return tuple(change for part in parts for change in part)

    predicate = predicates

    def gains(self, *parts: Any) -> Changes:
        changes, per = self.predicates(*parts[:-1]), parts[-1]
        if per and any(change.amount.per for change in changes):
            raise UnreadableError("Give one amount for each change.")
        return tuple(
            replace(change, amount=Amount(change.amount.number, per))
            if per and change.name.islower()  # a keyword is not gained "for each"
            else change
            for change in changes
        )

    def gain_stat(self, one: Any, other: Any) -> Changes:
        stat, number = (one, other) if isinstance(one, str) else (other, one)
        words = [word for word in self.words if word.start <= self.span[0]]
        replaces = words[-1].kind == "NUMBER" and not re.search("extra|additional", self.spelled())
        if [word.value for word in words[-2:-1]] == ["have"] and replaces:
            raise UnreadableError("Say “gets +2” to add, or “becomes 2” to replace.")
        return one_change(stat, number)

    def gain_pair(self, *numbers: int) -> Changes:
        if not self.dialect.pair_stats:
            raise UnreadableError("Name each stat.")
        return self.predicates(*map(one_change, self.dialect.pair_stats, numbers))

    def gain_both(self, number: int, second: int | None, one: str, other: str) -> Changes:
        return one_change(one, number) + one_change(other, number if second is None else second)

    def gain_equal(self, stat: str, amount: Amount) -> Changes:
        if self.says("have"):
            raise UnreadableError("Say “gains … equal to”, which adds to the stat.")
        return (Change(stat, amount),)

    def gain_keyword(self, keyword: str) -> Changes:
        return one_change(keyword)

    def lose_stat(self, number: int, stat: str, per: Measure | None) -> Changes:
        return (Change(stat, Amount(-number, per)),)

    def lose_keyword(self, keyword: str) -> Changes:
        return one_change(keyword, LOST)

    def cannot_attack(self) -> Changes:
        return one_change(NO_ATTACK)

    def cannot_be_attacked(self) -> Changes:
        return one_change(NO_DEFEND)

    def cannot_be_targeted(self, *source: object) -> Changes:
        any_card(*source)
        return one_change(NO_TARGET)

    def cannot_be_destroyed(self, *source: object) -> Changes:
        any_card(*source)
        return one_change(NO_DESTROY)

    def takes_no_damage(self) -> Changes:
        return one_change(NO_DAMAGE)

    def armour(self, number: int, more: int) -> Changes:
        return one_change(ARMOUR, -more * number)

    # Durations

    def this_turn(self) -> Duration:
        return Duration(Until.TURN_ENDS)

    def this_battle(self) -> Duration:
        return Duration(Until.BATTLE_ENDS)

    def until_next_turn(self, whose: str) -> Duration:
        return Duration(Until.NEXT_TURN_STARTS, whose)

    def through_next_turn(self, whose: str) -> Duration:
        return Duration(Until.NEXT_TURN_ENDS, whose)

    def next_turn(self, whose: str | None) -> Duration:
        """Bans and guards wait for that turn. A gift "next turn" may be meant to start now."""
        said = set(map(str, self.sentence()))
        gives = said & {"get", "gain", "lose"} or "deal" in self.clause_so_far()
        bans = said & {"cannot", "not"} and said & {"attack", "activate", "ready", "intercept"}
        if gives or not bans:
            if whose == "rival" and said & {"cannot", "take", "prevent"} and not gives:
                return Duration(Until.NEXT_TURN_ENDS, whose, later=True)
            raise UnreadableError("A change starts at once: say “until the end of … next turn”.")
        return Duration(Until.NEXT_TURN_ENDS, whose or "its", later=True)

    def permanently(self) -> Duration:
        return Duration()
