"""Words that change what was just said: "instead", "2 more damage", "plus 1 for each", "max 3"."""

import re
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Effect, Target
from engine.core.state import FIELD, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, AtLeast, Measure, Noted, Sum
from engine.effects.conditions import AllOf
from engine.effects.flow import FlipCoins, If, May, RollDie
from engine.effects.modifiers import Change, Discount, Modify
from engine.effects.on_cards import CardEffect, Choose, Damage, Destroy, Heal
from engine.effects.on_players import Draw, ForPlayers, GainLife, LoseLife
from engine.effects.targets import Chosen, It
from engine.effects.text.bans import Bans
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import Placeholder, UnreadableError
from engine.effects.text.mentions import Unnamed
from engine.effects.text.words import Word

_UNCLEAR = "Say in full what happens in each case, with “if” and “otherwise”."


class Amendment(Effect, Placeholder):
    """Stands until the effect that it changes is known."""


class Instead(Amendment):
    effects: Effects


class Resize(Amendment):
    """The amount becomes `times` what it was, and then `extra` more."""

    extra: Amount
    times: int = 1
    damage_only: bool = False
    sort: str = ""  # the class of effect that it must be
    stat: str = ""  # the one that it must be a change to


def _resized(effect: Effect, by: Resize) -> Effect:
    if by.sort not in ("", type(effect).__name__):
        raise UnreadableError(_UNCLEAR)
    if isinstance(effect, ForPlayers) and len(effect.effects) == 1:
        return replace(effect, effects=(_resized(effect.effects[0], by),))
    if by.stat and [each.name for each in getattr(effect, "changes", ())] != [by.stat]:
        raise UnreadableError(_UNCLEAR)
    if by.damage_only and not isinstance(effect, Damage | LoseLife):
        raise UnreadableError(_UNCLEAR)
    if (
        isinstance(effect, Modify)
        and len(effect.changes) == 1
        and effect.changes[0].amount.number > 0
    ):
        return replace(effect, changes=(_grown(effect.changes[0], by),))
    amount = getattr(effect, "amount", None)
    if isinstance(amount, Amount) and amount.number >= 0 and not isinstance(effect, Discount):
        grown: Effect = _grown(effect, by)
        return grown
    raise UnreadableError(_UNCLEAR)


def _grown(holder: Any, by: Resize) -> Any:
    old = replace(holder.amount, number=holder.amount.number * by.times)
    if not old.number or not (old.per or by.extra.per):
        return replace(holder, amount=replace(by.extra, number=old.number + by.extra.number))
    return replace(holder, amount=Amount(1, Sum((old, by.extra))))


def _replacement(old: Effect, new: Effects) -> Effects:
    first = new[0]
    if {type(first), type(old)} not in ({type(old)}, {Damage, Destroy}, {Damage, Heal}):
        raise UnreadableError(_UNCLEAR)
    if len(getattr(old, "changes", ())) > len(getattr(first, "changes", ())):
        raise UnreadableError(_UNCLEAR)
    if isinstance(first, CardEffect) and isinstance(old, CardEffect):
        if isinstance(first.target, It | Unnamed):
            first = replace(first, target=old.target)
        if isinstance(first, Modify) and isinstance(old, Modify) and first.until is Until.LEAVES:
            first = replace(first, until=old.until, whose=old.whose, later=old.later)
    return first, *new[1:]


def amend(effects: list[Effect], effect: Effect) -> bool:
    """Fold an amendment, perhaps under an "if", into the effects so far. False if it is none."""
    condition, change = None, effect
    if isinstance(effect, If) and len(effect.then) == 1 and not effect.otherwise:
        condition, change = effect.condition, effect.then[0]
    if isinstance(effect, May) and effect.costs and effects and not effect.otherwise:
        return _amend_at_a_price(effects, effect)
    if not isinstance(change, Amendment):
        return False
    # The blow waits for the coin, to land as one.
    chance = [effects.pop()] if effects and isinstance(effects[-1], FlipCoins | RollDie) else []
    counts = isinstance(change, Resize) and change.extra.per
    if not effects or not (condition or counts) or Noted("affected") in find_all(effect, Noted):
        raise UnreadableError(_UNCLEAR)
    old = effects.pop()
    if effects and all(isinstance(each, Damage) for each in (old, effects[-1])):
        raise UnreadableError(_UNCLEAR)
    if not condition and any(find_all(change, It)):
        *chosen, old = _chosen_first(old)
        effects += chosen
    if condition and isinstance(old, CardEffect):
        if (
            isinstance(old.target, Chosen)
            and old.target.count == 1
            and old.target.group.zone == FIELD
        ):
            effects.append(Choose(target=old.target))
            old = replace(old, target=It())
        elif isinstance(old.target, Unnamed) or _means_one(old.target):
            target = old.target
            condition = rewrite(condition, It, lambda it: it if target == It() else target)
        elif any(find_all(condition, It)) or any(find_all(condition, Unnamed)):
            raise UnreadableError(_UNCLEAR)
    new = (
        (_resized(old, change),)
        if isinstance(change, Resize)
        else _replacement(old, getattr(change, "effects", ()))
    )
    effects += chance
    effects.extend((If(condition, new, (old,)),) if condition else new)
    return True


def _chosen_first(effect: Effect) -> Effects:
    """An amount that speaks of "it" needs its card before the effect begins."""
    if (
        not isinstance(effect, CardEffect)
        or isinstance(effect, Modify)
        or _means_one(effect.target)
    ):
        return (effect,)
    if not isinstance(effect.target, Chosen) or effect.target.count > 1:
        raise UnreadableError(_UNCLEAR)
    return Choose(target=effect.target), replace(effect, target=It())


def _amend_at_a_price(effects: list[Effect], offer: May) -> bool:
    """In "Deal 2 damage. You may discard a card to deal 2 more", one blow lands."""
    if len(offer.effects) != 1 or not isinstance(offer.effects[0], Amendment):
        return False
    amend(effects, If(AllOf(()), offer.effects))
    either = effects.pop()
    assert isinstance(either, If)
    effects.append(May(either.then, offer.costs, either.otherwise))
    return True


def _means_one(target: Target) -> bool:
    filters = getattr(getattr(target, "group", None), "filters", None)
    if filters is None:
        return True
    return not isinstance(target, Chosen) and any(
        each.singular or getattr(each, "status", "") in ("attacking", "defending", "battling")
        for each in filters
    )


class Amendments(Bans):
    def instead(self, effects: Effects) -> Effects:
        of_falling = self.said_before("would") and self.said_before("destroyed")
        return effects if of_falling or isinstance(effects[0], Amendment) else (Instead(effects),)

    def more_damage(self, *parts: Any) -> Effects:
        numbers = [part for part in parts[:-1] if isinstance(part, int)]
        spelled = [word for word in self.words if self.span[0] <= word.start < self.span[1]]
        amount = takewhile(lambda word: word.value != "for", spelled)
        sign = numbers.pop() if any(word.kind == "MORE" for word in amount) else 1
        return (Resize(Amount(sign * self.last(*numbers), parts[-1]), damage_only=True),)

    def further_damage(self, *parts: Any) -> Effects:
        if isinstance(parts[-1], Target) and not isinstance(parts[-1], It | Unnamed):
            raise UnreadableError(_UNCLEAR)
        return next(part for part in parts if type(part) is tuple)

    def takes_further(self, target: Target, more: Effects) -> Effects:
        return self.further_damage(more, target)

    def gets_instead(self, number: int) -> Effects:
        return (Resize(Amount(number), times=0, sort=Modify.__name__),)

    def gains_instead(self, number: int) -> Effects:
        return (Resize(Amount(number), times=0, sort=GainLife.__name__),)

    def heals_instead(self, number: int, *_: str) -> Effects:
        return (Resize(Amount(number), times=0, sort=Heal.__name__),)

    def heals_more(self, number: int, *rest: object) -> Effects:
        return (Resize(Amount(-number if -1 in rest else number), sort=Heal.__name__),)

    def doubled(self) -> Effects:
        return (Resize(Amount(0), times=2, damage_only=True),)

    def rider(self, effects: Effects) -> Effects:
        return effects

    def rider_more(self, number: int, *_: object) -> Effects:
        return (Resize(Amount(number)),)

    def rider_instead(self, number: int, *_: object) -> Effects:
        joined = self.text[: self.span[0]].casefold().rstrip().endswith(("or", "(", ","))
        if not joined:
            raise UnreadableError(_UNCLEAR)
        return (Resize(Amount(number), times=0),)

    def rider_stat(self, *parts: Any) -> Effects:
        stat, number = sorted(parts, key=lambda part: isinstance(part, int))
        return (Resize(Amount(number), times=0, stat=stat),)

    def amended(self, effects: Effects, rider: Effects, condition: Condition) -> Effects:
        return *effects, If(condition, rider)

    def plus_per(self, effects: Effects, number: int, *rest: Any) -> Effects:
        per: Measure = rest[-1]
        stats = {each for each in rest if isinstance(each, str)}
        changed = {change.name for change in getattr(effects[-1], "changes", ())}
        if changed and not stats <= changed:
            raise UnreadableError(_UNCLEAR)
        if any(find_all(per, It)):
            effects = *effects[:-1], *_chosen_first(effects[-1])
        return *effects[:-1], _resized(effects[-1], Resize(Amount(number, per)))

    def at_most(self, effects: Effects, most: int, *unit: object) -> Effects:
        amounts = [each for each in find_all(effects, Amount) if each.per]
        counts_cards = any(isinstance(each, Word) for each in unit)
        if not amounts or not most or (counts_cards and not isinstance(effects[-1], Draw)):
            raise UnreadableError("A maximum limits an amount that varies.")
        if len(amounts) > 1 and not isinstance(amounts[0].per, Sum):
            raise UnreadableError("A maximum limits one amount.")
        whole = re.search(r"total|equal to|where x is|\s\d+ damage\W*$", self.spelled())
        if abs(most) < abs(amounts[0].number) or (isinstance(amounts[0].per, Sum) and not whole):
            raise UnreadableError("Give the maximum as a total.")
        capped: Effects = rewrite(
            effects, Amount, lambda a: replace(a, most=abs(most)) if a == amounts[0] else a
        )
        return capped

    def at_least(self, effects: Effects, least: int) -> Effects:
        last = effects[-1]
        if isinstance(last, Damage | Heal) and last.amount and last.amount.per:
            return *effects[:-1], replace(last, amount=Amount(1, AtLeast(least, last.amount)))
        if isinstance(last, Discount):
            return *effects[:-1], replace(
                last, floor=Change(self.dialect.price, Amount(0), least=least)
            )
        if (
            not isinstance(last, Modify)
            or last.changes[-1].amount.number > 0
            or " " in last.changes[-1].name
        ):
            raise UnreadableError("A minimum limits a lowered stat or cost, or varying damage.")
        changes = *last.changes[:-1], replace(last.changes[-1], least=least)
        return *effects[:-1], replace(last, changes=changes)
