"""The meaning of whole sentences: sequence, "if", "may", "or" and who does it."""

from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Effect
from engine.core.state import DECK, HAND, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, Measure, Noted
from engine.effects.conditions import DID, Not
from engine.effects.filters import LOOKED_AT, Besides, Status, Without
from engine.effects.flow import AtTurnEnd, If, May, Mode, OneOf, Repeat
from engine.effects.modifiers import Modify, Rest
from engine.effects.on_cards import CardEffect, Damage, Heal, Look, Search, Send, Summon
from engine.effects.on_players import BendRule, ForPlayers, LoseLife, Shuffle
from engine.effects.targets import AtRandom, Chosen, Each, It, This
from engine.effects.text.amendments import Amendments, Instead, amend
from engine.effects.text.changes import Duration, for_players
from engine.effects.text.deeds import THE_REST, Effects
from engine.effects.text.dialect import Placeholder, UnreadableError
from engine.effects.text.nouns import Players, Unnamed, narrowed, on_side, zone_of


class SameSubject(Effect, Placeholder):
    """The "loses 1 life" of "your rival discards a card and loses 1 life", until it is joined."""

    effects: Effects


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
        if isinstance(cost, LoseLife):
            zones.append("life")
        elif not isinstance(cost, CardEffect) or isinstance(cost, Heal | Modify | Summon):
            raise UnreadableError("That cannot be a cost.")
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
    return replace(cost, paid=True)


class Sentences(Amendments):
    def steps(self, *clauses: Effects) -> Effects:
        effects: list[Effect] = []
        for effect in (effect for clause in clauses for effect in clause):
            last = effects[-1] if effects else None
            unnamed = getattr(effect, "target", None) == Unnamed(subject=True)
            if unnamed and isinstance(last, Modify | Damage | ForPlayers):
                raise UnreadableError("Say which card this is about.")
            if not isinstance(effect, SameSubject):
                effects.append(effect)
            elif isinstance(last, ForPlayers):
                (more,) = self.owned_deed(Players(last.side), effect.effects)
                assert isinstance(more, ForPlayers)
                effects[-1] = replace(last, effects=last.effects + more.effects)
            else:
                raise UnreadableError("Say who does this.")
        lasts = [each.until is Until.LEAVES for each in effects if isinstance(each, Modify)]
        if any(lasts) and not lasts[-1] and not self.says("permanently"):
            raise UnreadableError("Give each change its own duration.")
        return tuple(effects)

    def unowned_deed(self, effects: Effects) -> Effects:
        follows = self.starts_inflected() and self.said_before("rival", "player", "they", "its")
        return (SameSubject(effects),) if follows else effects

    def owned_deed(self, players: Players, effects: Effects) -> Effects:
        return for_players(players, effects if players.side == "mine" else from_own_side(effects))

    def done_times(self, effects: Effects, times: int) -> Effects:
        return (Repeat(Amount(times), effects),)

    def done_twice(self, effects: Effects) -> Effects:
        return self.done_times(effects, 2)

    def may(self, effects: Effects) -> Effects:
        offered_already = len(effects) == 1 and isinstance(effects[0], May)
        return effects if offered_already else (May(effects),)

    def they_may(self, players: Players, effects: Effects) -> Effects:
        if players.side == "mine":
            raise UnreadableError("Say “you may …”.")  # the other rule reads this
        return for_players(players, self.may(from_own_side(effects)))

    def pay_to(self, costs: Effects, effects: Effects) -> Effects:
        return (May(effects, as_costs(costs)),)

    def mode(self, effects: Effects) -> Mode:
        wording = self.text[self.span[0] : self.span[1]]
        return Mode(wording[0].upper() + wording[1:], effects)

    def one_of(self, *parts: Any) -> Effects:
        if isinstance(parts[0], int) and parts[0] != 1:
            raise UnreadableError("Only “choose one” is supported.")
        if any(find_all(parts, May)):
            raise UnreadableError("Say “you may A or B”.")
        return (OneOf(tuple(part for part in parts if isinstance(part, Mode))),)

    def may_one_of(self, *modes: Mode) -> Effects:
        return self.may(self.one_of(*modes))

    def if_then(self, condition: Condition, then: Effects, otherwise: Effects = ()) -> Effects:
        if isinstance(then[0], Instead) and len(then) > 1:
            then = (Instead(then[0].effects + then[1:]),)
        return (If(condition, then, otherwise),)

    def then_if(self, effects: Effects, condition: Condition) -> Effects:
        if any(find_all(condition, It)) and any(find_all(effects, Chosen)):
            raise UnreadableError("Describe the card instead, as in “a damaged creature”.")
        if len(self.steps(effects)) > 1 and not all(isinstance(e, Modify) for e in effects):
            raise UnreadableError("Put the “if” first, so that it is clear how much it covers.")
        if self.spelled().endswith("instead"):
            effects = self.instead(effects)
        return self.if_then(condition, self.steps(effects))

    def unless(self, effects: Effects, condition: Condition) -> Effects:
        return self.then_if(effects, Not(condition))

    def nothing(self) -> Effects:
        return (Repeat(Amount(0), ()),)

    def at_turn_end(self, effects: Effects) -> Effects:
        first = all(
            word.value not in (".", ",", ":") for word in self.words if word.start < self.span[0]
        )
        if first or any(find_all(effects, AtTurnEnd)):
            raise UnreadableError("Say whose turn, as in “at the end of your turn”.")
        return (AtTurnEnd(effects),)

    def otherwise(self, effects: Effects) -> Effects:
        return (Otherwise(effects),)

    def for_duration(self, duration: Duration, effects: Effects) -> Effects:
        if duration.until is Until.TURN_ENDS and all(isinstance(e, BendRule) for e in effects):
            return tuple(replace(each, lasting=False) for each in effects)
        if not all(isinstance(each, Modify) and each.until is Until.LEAVES for each in effects):
            raise UnreadableError("Only changes to stats and keywords have a duration.")
        return tuple(replace(each, **duration._asdict()) for each in effects)

    def for_each(self, measure: Measure, effects: Effects) -> Effects:
        if any(find_all(effects, It)):
            raise UnreadableError("“It” cannot mean each card in turn: say “each …”.")
        first = effects[0]
        if len(effects) == 1 and isinstance(first, Modify) and isinstance(first.target, This):
            return (replace(first, changes=self.gains(first.changes, measure)),)
        return (Repeat(Amount(1, measure), effects),)

    def sentences(self, *sentences: Effects) -> Effects:
        effects: list[Effect] = []
        for effect in (effect for sentence in sentences for effect in sentence):
            if amend(effects, effect):
                continue
            if effects and self.says("also", "additional"):
                effect = _lasting_as(effects[-1], effect)
            joined = _join(effects[-1], effect) if effects else None
            if joined:
                effects[-1] = joined
            elif isinstance(effect, Otherwise):
                raise UnreadableError("“Otherwise” follows an “if”.")
            else:
                effects.append(effect)
        return _finish_searches(_keeping_on_top(tuple(effects)))


def _lasting_as(last: Effect, effect: Effect) -> Effect:
    """What a card "also" gets lasts as long as what it has just got."""

    def timed(change: Modify) -> Modify:
        if isinstance(last, Modify) and change.until is Until.LEAVES:
            return replace(change, until=last.until, whose=last.whose)
        return change

    result: Effect = rewrite(effect, Modify, timed)
    return result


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
        branch = effect.then if isinstance(effect, If) else getattr(effect, "effects", ())
        fits = isinstance(last, May) or (
            isinstance(last, If) and (not declined or last.condition == DID)
        )
        if fits and not getattr(last, "otherwise", ()):
            return replace(last, otherwise=branch)
    if isinstance(last, May) and isinstance(effect, If) and effect.condition == DID:
        try:
            costs = last.costs or as_costs(last.effects)
        except UnreadableError:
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


def _goes_on_inside(last: Effect, effect: Effect) -> bool:
    """In "You may Call a Beast. It gains Rush.", with no Beast there is no "it"."""
    if not isinstance(last, If | May) or last.otherwise or not any(find_all(effect, It)):
        return False
    if isinstance(effect, If) and any(find_all(effect.condition, Noted)):
        return False
    body = last.then if isinstance(last, If) else last.effects
    chosen = any(isinstance(e.target, Chosen) and not e.paid for e in find_all(body, CardEffect))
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
