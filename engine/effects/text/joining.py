"""Folding a sentence into those before it: "if you do", "otherwise", "also", and costs."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Effect
from engine.core.state import DECK, FIELD, HAND, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Noted
from engine.effects.conditions import DID, Not, noted
from engine.effects.filters import LOOKED_AT, Besides, Group, Status, Without
from engine.effects.flow import FlipCoins, If, May, RollDie
from engine.effects.modifiers import Modify, Rest
from engine.effects.on_cards import CardEffect, Choose, Damage, Heal, Look, Send, Summon
from engine.effects.on_players import CancelAttack, ForPlayers, LoseLife, Shuffle
from engine.effects.searching import Search
from engine.effects.sharing import Arrange
from engine.effects.targets import AtRandom, Chosen, Each, It
from engine.effects.text.amendments import Amendment, Instead, amend
from engine.effects.text.deeds import THE_REST, Effects
from engine.effects.text.dialect import Placeholder, UnreadableError
from engine.effects.text.mentions import narrowed, on_side, zone_of
from engine.effects.text.order import ROLES


class Otherwise(Effect, Placeholder):
    effects: Effects


def from_own_side(effects: Effects) -> Effects:
    return tuple(
        replace(each, target=on_side(each.target, "own")) if isinstance(each, CardEffect) else each
        for each in effects
    )


def as_costs(effects: Effects) -> Effects:
    """The effects as costs, which come out of the payer's own cards and life."""
    costs = from_own_side(effects)
    zones = []
    for cost in costs:
        if not isinstance(cost, CardEffect) and hasattr(cost, "paid"):  # the player's own
            zones.append(type(cost).__name__)
        elif not isinstance(cost, CardEffect) or isinstance(cost, Choose | Heal | Modify | Summon):
            raise UnreadableError("That cannot be a cost.")
        elif getattr(cost.target, "up_to", False):
            raise UnreadableError("A cost is an exact number of cards.")
        elif isinstance(cost.target, Chosen | Each | AtRandom):
            if cost.target.group.side not in ("own", "mine", "team"):
                raise UnreadableError("A cost is paid with your own cards.")
            zones.append(cost.target.group.zone)
    if len(set(zones)) < len(zones):
        raise UnreadableError("Two costs draw on the same cards: make them one.")
    return tuple(map(_paid, costs))


def _paid(cost: Effect) -> Effect:
    if isinstance(cost, Rest) and isinstance(cost.target, Chosen):  # a rested card cannot pay
        cost = replace(cost, target=narrowed(cost.target, Without(Status("rested"))))
    if isinstance(cost, LoseLife):
        return LoseLife(cost.amount, paid=True)
    return replace(cost, paid=True)


def joined_up(said: Iterable[Effect], *, also: bool) -> Effects:
    effects: list[Effect] = []
    for effect in said:
        effect = _on_the_other_face(effects[-1], effect) if effects else effect
        paid_for = (
            isinstance(effect, If) and effect.condition == DID and any(find_all(effect, Amendment))
        )
        if paid_for and effects and isinstance(effects[-1], May):
            effect = _join(effects.pop(), effect) or effect
        if amend(effects, effect):
            continue
        if effects and also:
            effect = _lasting_as(effects[-1], effect)
        cases = [each for each in effects[-2:] if isinstance(each, If) and not each.otherwise]
        if isinstance(effect, Otherwise) and len(cases) > 1:
            raise UnreadableError("After two “if”s, name the last case too.")
        joined = _join(effects[-1], effect) if effects else None
        if joined:
            effects[-1] = joined
        elif isinstance(effect, Otherwise):
            raise UnreadableError("“Otherwise” follows an “if”.")
        else:
            effects.append(effect)
    return _finish_searches(_keeping_on_top(stopping_last(tuple(effects))))


def _on_the_other_face(last: Effect, effect: Effect) -> Effect:
    """After "Heads: …", the "instead" of "Tails: … instead" replaces nothing."""
    if isinstance(last, If) and isinstance(effect, If) and isinstance(effect.then[0], Instead):
        faces = last.condition, effect.condition
        if faces in ((noted("heads"), noted("tails")), (noted("tails"), noted("heads"))):
            return replace(effect, then=effect.then[0].effects + effect.then[1:])
    return effect


def _lasting_as(last: Effect, effect: Effect) -> Effect:
    """What a card "also" gets lasts as long as what it has just got."""

    def timed(change: Modify) -> Modify:
        if isinstance(last, Modify) and change.until is Until.LEAVES:
            return replace(change, until=last.until, whose=last.whose, later=last.later)
        return change

    result: Effect = rewrite(effect, Modify, timed)
    return result


def stopping_last(effects: Effects) -> Effects:
    """Once an attack is negated nothing is "the attacker", so what is done to it comes first."""
    if CancelAttack() not in effects:
        return effects
    at = effects.index(CancelAttack())
    later = effects[at + 1 :]
    if any(each in ROLES for each in find_all(later, Status)) and not any(find_all(later, Noted)):
        return *effects[:at], *later, CancelAttack()
    return effects


def _keeping_on_top(effects: Effects) -> Effects:
    """A card that was put back in the deck is not among "the rest"."""
    for at, effect in enumerate(effects):
        if isinstance(effect, Send) and effect.zone == DECK and zone_of(effect.target) == LOOKED_AT:
            others = narrowed(THE_REST, Besides(It()))
            after = rewrite(effects[at + 1 :], Each, lambda e: others if e == THE_REST else e)  # noqa: B023
            return *effects[: at + 1], *after
    return effects


def _join(last: Effect, effect: Effect) -> Effect | None:
    """Fold "If you do", "If you don't" and "Otherwise" into the sentence before."""
    if isinstance(last, If) and not last.otherwise and isinstance(last.then[-1], May):
        # "If …, you may …. If you do, …" goes on inside the first "if".
        inner = _join(last.then[-1], effect) if isinstance(effect, If) else None
        if inner:
            return replace(last, then=(*last.then[:-1], inner))
    declined = isinstance(effect, If) and effect.condition == Not(DID)
    if isinstance(effect, Otherwise) or declined:
        body = getattr(last, "then", getattr(last, "effects", ()))
        asked = body[-1] if body and isinstance(last, If | May) else None
        if not declined and isinstance(asked, If) and asked.condition != DID:
            inner = _join(asked, effect)  # it answers the latest "if"
            return inner and _with_body(last, (*body[:-1], inner))
        if declined and isinstance(last, May) and not last.costs and (costs := _price(last)):
            last = May((), costs, last.otherwise)
        branch = effect.then if isinstance(effect, If) else getattr(effect, "effects", ())
        fits = isinstance(last, May) or (
            isinstance(last, If) and (not declined or last.condition == DID)
        )
        if fits and not getattr(last, "otherwise", ()):
            return replace(last, otherwise=branch)
        if declined and isinstance(last, If):
            raise UnreadableError("After an “if”, say “otherwise”.")
    if isinstance(last, May) and isinstance(effect, If) and effect.condition == DID:
        if not (costs := last.costs or _price(last)):
            return May((*last.effects, replace(effect, otherwise=())), (), effect.otherwise)
        return May((last.effects if last.costs else ()) + effect.then, costs, effect.otherwise)
    finds = any(find_all(getattr(last, "effects", ()), Search))
    if _goes_on_inside(last, effect):
        if isinstance(last, If):
            inner = _join(last.then[-1], effect)
            return replace(last, then=(*last.then[:-1], inner) if inner else (*last.then, effect))
        return replace(last, effects=(*getattr(last, "effects", ()), effect))
    if isinstance(last, May) and finds and (any(find_all(effect, It)) or effect == Shuffle()):
        return replace(last, effects=(*last.effects, effect))
    return None


def _with_body(holder: Effect, body: Effects) -> Effect:
    return replace(holder, then=body) if isinstance(holder, If) else replace(holder, effects=body)


def _price(offer: May) -> Effects:
    """What was offered as costs, if it can be that."""
    try:
        costs = as_costs(offer.effects)
    except UnreadableError:
        return ()
    if any(group.zone == FIELD and not group.side for group in find_all(offer.effects, Group)):
        raise UnreadableError("Say whose card it is: “you control”, “rival” or “on either side”.")
    return costs


def _goes_on_inside(last: Effect, effect: Effect) -> bool:
    """In "You may Call a Beast. It gains Rush.", with no Beast there is no "it"."""
    if not isinstance(last, If | May) or last.otherwise:
        return False
    body = last.then if isinstance(last, If) else last.effects
    by_chance = any(each.note != "affected" for each in find_all(effect, Noted))
    if by_chance and any(isinstance(e, FlipCoins | RollDie) for e in find_all(body, Effect)):
        return True
    seen = isinstance(effect, Arrange) or any(g.zone == LOOKED_AT for g in find_all(effect, Group))
    if seen and any(zone_of(each.target) in (DECK, HAND) for each in find_all(body, Look)):
        return True
    if isinstance(effect, If) and any(find_all(effect.condition, Noted)):
        return False
    owners = any(each.side == "controller" for each in find_all(effect, ForPlayers))
    if not (owners or any(find_all(effect, It))):
        return False
    chosen = any(zone_of(e.target) is not None and not e.paid for e in find_all(body, CardEffect))
    return chosen or any(
        isinstance(each, Summon) or each.names_cards for each in find_all(body, Effect)
    )


def _finish_searches(effects: Effects) -> Effects:
    """A search shuffles by itself, and ends in the hand unless the text says where."""
    if not any(find_all(effects, Search)):
        return effects
    placed = any(
        isinstance(each.target, It) and not isinstance(each, Damage | Heal | Look | Modify)
        for each in find_all(effects, CardEffect)
    )

    def finish(sequence: tuple[Any, ...]) -> tuple[Any, ...]:
        kept = tuple(each for each in sequence if not isinstance(each, Shuffle))
        if placed:
            return kept
        at = [index for index, each in enumerate(kept) if isinstance(each, Search)]
        return (*kept[: at[0] + 1], Send(HAND, target=It()), *kept[at[0] + 1 :]) if at else kept

    finished: Effects = rewrite(effects, tuple, finish)
    return finished
