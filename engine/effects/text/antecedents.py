"""Following an ability as it would be played, to see that "it", "that much" and "heads" are right.

In play each means the latest of its sort, which need not be the one that the writer meant.
"""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from engine.core.abilities import Ability, Effect, Target
from engine.core.state import FIELD
from engine.core.stored import Node, find_all, rewrite
from engine.effects.amounts import Amount, Latest, Noted
from engine.effects.conditions import DID, Compare, Matches, Not
from engine.effects.filters import LOOKED_AT
from engine.effects.flow import AtTurnEnd, FlipCoins, If, May, OneOf, Repeat, RollDie
from engine.effects.modifiers import Modify
from engine.effects.on_cards import (
    CardEffect,
    Choose,
    Damage,
    Destroy,
    Discard,
    Heal,
    Look,
    MakeTokens,
    Send,
    ShuffleIn,
)
from engine.effects.on_players import BendRule, Draw, ForPlayers, GainLife, LoseLife, Shuffle
from engine.effects.parties import OtherParty
from engine.effects.positions import Bury
from engine.effects.searching import Search
from engine.effects.sharing import Arrange, SplitDamage
from engine.effects.targets import Chosen, Each, It, This, TopOfDeck
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import zone_of
from engine.effects.text.order import ROLES, WITH_AMOUNT

_AFFECTED = Noted("affected")
_TO_A_PILE = (Send, ShuffleIn, Bury)
_COUNT_NOTHING = (Shuffle, BendRule, Arrange)
_COUNT_IN_PARTS = (Repeat, ForPlayers, SplitDamage)  # only the last part would be remembered
_GONE_THIS_WAY = re.compile(r"(?i)\b(?:each|of) (?:\w+ ){1,3}(?:discarded|destroyed|torn|defeated)")
_PLURAL = re.compile(r"(?i)\b(?:they|them|their|those)\b|\A(?!.*\bit\b)")
_THEM = re.compile(r"(?i)\b(?:them|those|they(?! discard| draw| control| do))\b")
_DEALT = re.compile(r"(?i)\bdamage (?:dealt|done|it dealt|taken)\b")
_TO_YOURS = re.compile(
    r"(?i)\b(?:in|into|to|top of|bottom of) your (?!opp|rival|enem|front|back|side)"
)


class _Known(NamedTuple):
    counted: tuple[Effect, ...] = ()  # what may have been done last
    chances: frozenset[str] = frozenset()  # the notes of coins and dice that are sure to be there
    named: bool = False  # there is an "it"
    muddled: bool = False  # but a discard has come between, or it is only the last of many
    away: bool = False  # "it" may be off the field
    theirs: bool = False  # "it" may be a rival's
    several: bool = False  # were affected last, perhaps to pay a cost
    plural: bool = False  # "it" is several cards
    touched: bool = False  # some card has been affected
    two_deeds: bool = False  # and others before it
    this_only: bool = False  # only this card has been named, so "that" one is its foe

    def __or__(self, other: "_Known") -> "_Known":
        doubts = (one or another for one, another in zip(self[2:], other[2:], strict=True))
        return _Known(self.counted + other.counted, self.chances & other.chances, *doubts)


def check_antecedents(ability: Ability) -> None:
    triggers = ability.triggers
    watched = [each for each in triggers if each.subject or each.event == "discards"]
    sides = [_side(t.subject) if t.subject and t.side == "any" else t.side for t in watched]
    known = _Known(
        counted=(Effect(),) * any(each.event in WITH_AMOUNT for each in triggers),
        named=bool(watched),
        this_only=any(each.subject == This() for each in triggers),
        theirs=any(side not in ("mine", "team") for side in sides),
    )
    _follow((*ability.costs, *ability.effects, *ability.aftermath), known, ability.text)


def _side(target: Target | None) -> str:
    return str(getattr(getattr(target, "group", target), "side", "mine"))


def _follow(effects: Sequence[Effect], known: _Known, text: str) -> _Known:
    for effect in effects:
        own = [part for part in astuple(effect) if not any(find_all(part, Effect))]
        parts = list(find_all(own, Node))
        _check_numbers(effect, parts, known, text)
        _check_cards(effect, parts, known, text)
        known = _after(effect, known, text)
    return known


def _after(effect: Effect, known: _Known, text: str) -> _Known:
    if isinstance(effect, If):
        _check_apart(known, effect.then, effect.otherwise)
        return _follow(effect.then, known, text) | _follow(effect.otherwise, known, text)
    if isinstance(effect, May):
        declined = _follow(effect.otherwise, known._replace(counted=()), text)
        return _follow(effect.costs + effect.effects, known, text) | declined
    if isinstance(effect, OneOf):
        _check_apart(known, *(mode.effects for mode in effect.modes))
        first, *others = (_follow(mode.effects, known, text) for mode in effect.modes)
        for other in others:
            first |= other
        return first
    if isinstance(effect, Repeat | ForPlayers | AtTurnEnd):
        inside = _follow(effect.effects, known, text)
        if isinstance(effect, AtTurnEnd):
            return known
        once = isinstance(effect, ForPlayers) and not (effect.each and effect.side == "any")
        if once:
            return inside
        chose = any(find_all(effect, Chosen))
        return inside._replace(counted=(effect,), chances=known.chances, muddled=chose)
    if isinstance(effect, FlipCoins | RollDie):
        notes = {"roll"} if isinstance(effect, RollDie) else {"heads", "tails"}
        return known._replace(chances=known.chances | notes)
    if isinstance(effect, _COUNT_NOTHING):
        return known
    known = known._replace(counted=(effect,))
    if isinstance(effect, CardEffect):
        return _after_cards(effect, known)
    if effect.names_cards:
        away = not isinstance(effect, MakeTokens)
        several = isinstance(effect, Search) and effect.count > 1
        return _Known(known.counted, known.chances, named=True, away=away, several=several)
    return known._replace(away=True, several=True) if isinstance(effect, SplitDamage) else known


def _check_apart(known: _Known, *branches: Sequence[Effect]) -> None:
    """In "Tear a creature or heal it", the second way never chose one."""
    firsts = [
        next(find_all(each, Target), None) for each in branches if each and not each[0].names_cards
    ]
    for one, other in combinations(firsts, 2):
        if isinstance(one, Chosen | Each | TopOfDeck) and isinstance(other, It) and not known.away:
            raise UnreadableError("Choose the card first, and then say what may happen to it.")


def _after_cards(effect: CardEffect, known: _Known) -> _Known:
    target = effect.target
    if not isinstance(target, It):
        filters = target.group.filters if isinstance(target, Each) else None
        many = filters is not None and not any(f.singular or f in ROLES for f in filters)
        known = known._replace(several=many or getattr(target, "count", 1) > 1)
        if not effect.paid:
            known = known._replace(touched=True, two_deeds=known.touched)
    elif known.plural:
        known = known._replace(several=True)
    if effect.paid or isinstance(target, This):
        return known
    if not isinstance(target, It):
        known = known._replace(plural=known.several)
    if isinstance(effect, Look | Choose):
        away = known.away if isinstance(target, It) else zone_of(target) not in (FIELD, None)
    else:
        away = isinstance(effect, (Destroy, Discard, *_TO_A_PILE))
    if isinstance(target, It) or zone_of(target) == LOOKED_AT:
        return known._replace(named=True, away=away)
    muddled = known.named and isinstance(effect, Discard)
    theirs = _side(target) in ("rival", "any", "their")
    return known._replace(named=True, muddled=muddled, away=away, theirs=theirs, this_only=False)


def _check_numbers(effect: Effect, parts: list[Node], known: _Known, text: str) -> None:
    for noted in (part for part in parts if isinstance(part, Noted) and part != _AFFECTED):
        if noted.note in ("heads", "tails", "roll") and noted.note not in known.chances:
            raise UnreadableError("Flip all the coins, or roll the die, first and at once.")
    if _AFFECTED not in parts and not any(isinstance(part, Latest) for part in parts):
        return
    unfit: tuple[type, ...] = _COUNT_IN_PARTS
    if DID not in parts:
        unfit += Choose, Modify
        if _GONE_THIS_WAY.search(text):
            unfit += Draw, GainLife, LoseLife, Damage, Heal, Look, MakeTokens
        if _DEALT.search(text):
            unfit += Draw, GainLife, Heal, Look, MakeTokens, Destroy, Discard, *_TO_A_PILE
    used_up = DID not in parts and _AFFECTED in find_all(known.counted, Noted)
    sorts = {type(each) for each in known.counted}
    mixed = len(sorts) > 1 and DID not in parts
    if not sorts or mixed or used_up or any(issubclass(each, unfit) for each in sorts):
        raise UnreadableError("Speak of what was done straight after doing it, and only once.")


def _check_cards(effect: Effect, parts: list[Node], known: _Known, text: str) -> None:
    asked = list(find_all([part for part in parts if isinstance(part, Matches | Compare)], It))
    if any(known.several or (known.plural and not each.reading) for each in asked):
        raise UnreadableError("Ask about one card at a time.")
    if not isinstance(effect, CardEffect):
        return
    on_it = isinstance(effect.target, It)
    if on_it and (known.muddled or (known.away and effect.field_only)):
        raise UnreadableError("“It” would be the card last moved or shown: say which is meant.")
    if on_it and known.two_deeds and not known.away and _THEM.search(text):
        raise UnreadableError("“They” would be only the last of those cards: speak of each.")
    if on_it and known.plural and not _PLURAL.search(text):
        raise UnreadableError("“It” would be all those cards: say “this”, or “them”.")
    theirs = known.theirs and (on_it or zone_of(effect.target) == LOOKED_AT)
    foe = effect.target == OtherParty() or (effect.target == It(that=True) and known.this_only)
    if (theirs or foe) and isinstance(effect, _TO_A_PILE) and _TO_YOURS.search(text):
        raise UnreadableError("A card goes only to its owner's zones.")


def done_in_full(ability: Ability) -> Ability:
    """After "discard 2 cards", "if you do" needs both."""

    def tightened(sequence: tuple[Any, ...]) -> tuple[Any, ...]:
        effects = list(sequence)
        for at, effect in enumerate(sequence):
            if at and isinstance(effect, If) and effect.condition in (DID, Not(DID)):
                in_full = Compare(DID.left, ">=", Amount(_asked_for(sequence[:at])))
                condition = in_full if effect.condition == DID else Not(in_full)
                effects[at] = replace(effect, condition=condition)
        return tuple(effects)

    strict: Ability = (
        rewrite(ability, tuple, tightened) if DID in find_all(ability, Compare) else ability
    )
    return strict


def _asked_for(effects: Sequence[Effect]) -> int:
    *earlier, effect = effects
    if isinstance(effect, ForPlayers | May) and effect.effects:
        return _asked_for(effect.effects)
    if not isinstance(effect, CardEffect) or isinstance(effect, Damage | Heal):
        return 1
    if isinstance(effect.target, It) and earlier:
        return _asked_for(earlier)
    return 1 if getattr(effect.target, "up_to", False) else getattr(effect.target, "count", 1)
