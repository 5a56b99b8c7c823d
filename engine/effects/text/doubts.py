"""Refusing what has a plain reading that its writer may well not have meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.core.abilities import Ability, Effect, Target, Timing, Trigger
from engine.core.actions import NO_ATTACK, NO_DEFEND, SHIELD
from engine.core.state import FIELD, Until
from engine.core.stored import find_all
from engine.effects.amounts import Count
from engine.effects.filters import Filter, Group, Kind, Other, Status, Trait
from engine.effects.flow import If
from engine.effects.modifiers import Modify
from engine.effects.on_cards import CardEffect, Choose, Damage, Discard, Heal, MakeTokens
from engine.effects.on_players import Draw, ForPlayers, GainLife, LoseLife
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import side_of
from engine.effects.text.order import ROLES

_IN_RANGE = re.compile(r"(?i)\b(?:in range|within)\b")
_FOR_GOOD = re.compile(r"(?i)permanent|rest of the (?:game|match|skirmish)")
_SAID_TO_LAST = re.compile(r"(?i)\b(?:gains?|los(?:es?)|becomes?|increased?|reduced?)\b")
_OTHER = re.compile(r"(?i)\b(?:an)?other\b(?! than| player)")
_ITS = re.compile(r"(?i)\b(?:its|their|that \w+'s)\b")
_SPENDS_IT = re.compile(r"(?i)\b(?:on|to) this(?: \w+)?[,.] [^.]*\bfrom it\b")
_ITSELF = re.compile(r"(?i)\b(?:it|that \w+) \w+s [^.]*\bitself\b")
_DEALS_ITS = re.compile(r"(?i)\bthis(?: \w+)? deals damage equal to its\b")
_RIVAL_THEN_THEIR = re.compile(r"(?i)\b(?:opp|rival|enem).*\btheir next turn")
_EACH = re.compile(r"(?i)\b(?:each|all|every)\b[^.;]*\.?$")
_RAISED_BY: dict[str, type[Effect]] = {
    "draws": Draw,
    "discards": Discard,
    "gains-life": GainLife,
    "loses-life": LoseLife,
    "takes-damage": LoseLife,
    "damaged": Damage,
    "healed": Heal,
    "summoned": MakeTokens,
}


def check_doubts(ability: Ability) -> None:
    effects = ability.every_effect
    changes = [each for each in effects if isinstance(each, Modify)]
    for change in changes if ability.timing is not Timing.CONTINUOUS else ():
        _check_duration(ability, change)
    _check_exceptions(ability)
    if ability.once_a_game and ability.timing is not Timing.ACTIVATED:
        raise UnreadableError("“Once per game” is for an ability that its player activates.")
    if _OTHER.search(ability.text):
        _check_other(ability, changes)
    if _ITS.search(ability.text):
        _check_its(ability)
    if _SPENDS_IT.search(ability.text) and any(find_all(effects, Chosen)):
        raise UnreadableError("“It” could be either card: say “this”.")
    chosen = any(isinstance(each, Choose) for each in effects)
    if _ITSELF.search(ability.text) and (chosen or any(find_all(ability.triggers, Each))):
        raise UnreadableError("“Itself” is always this card: say “it takes …”.")
    if not ability.per_turn and any(_sets_off(ability.effects, t) for t in ability.triggers):
        raise UnreadableError("This would trigger itself again and again. Add “once per turn”.")
    discards = find_all((ability.costs, ability.effects), Discard)
    if ability.zone == FIELD and any(each.target == This() for each in discards):
        raise UnreadableError("Cards are discarded from a hand, where this ability does not work.")
    first, *rest = ability.effects or (None,)
    if ability.triggers and isinstance(first, If) and not first.otherwise:
        governs = re.search(r"(?i)^[^.]*, if\b[^.]*,", ability.text)
        if governs and not all(isinstance(each, If) for each in rest):
            raise UnreadableError("The “if” could cover one sentence or all: join them with “and”.")


def _check_exceptions(ability: Ability) -> None:
    """In "Heal your creatures 1. Beasts heal 2", the Beasts may be yours, and may not heal 3."""
    steps = [each for each in ability.every_effect if isinstance(each, Damage | Heal | Modify)]
    for usual, special in pairwise(steps):
        changed = [{c.name for c in getattr(each, "changes", ())} for each in (usual, special)]
        alike = (
            isinstance(usual, Modify) == isinstance(special, Modify) and changed[0] == changed[1]
        )
        sorted_out = [any(find_all(each.target, Trait)) for each in (usual, special)]
        if alike and sorted_out == [False, True] and isinstance(special.target, Each):
            again = type(usual) is type(special) and isinstance(usual.target, Each)
            vague = side_of(special.target) == "any" and not _EACH.search(ability.text)
            if vague or (again and overlap(side_of(usual.target), side_of(special.target))):
                raise UnreadableError("That could be instead, or as well: name each group once.")


def is_rule(name: str) -> bool:
    """A ban, a protection or a change to damage, as against a stat, a keyword or a condition."""
    return name != SHIELD and ("damage" in name or name.startswith(("can", "takes", "deals")))


def _check_duration(ability: Ability, effect: Modify) -> None:
    of_rules = any(is_rule(change.name) for change in effect.changes)
    if effect.until is Until.LEAVES and not _FOR_GOOD.search(ability.text):
        if of_rules:
            raise UnreadableError("Say how long that lasts, such as “this turn” or “permanently”.")
        if any(getattr(each, "for_the_turn", False) for each in ability.every_effect):
            raise UnreadableError("Say whether that ends with the turn too.")
        if re.search(r"(?i)\bha(?:s|ve) \w*[+\-−]\d", ability.text):
            raise UnreadableError("Say how long it has that, or say “while”.")
        stats = all(change.name.islower() for change in effect.changes)
        lasts = stats and _SAID_TO_LAST.search(ability.text)
        vague = re.search(r"(?i)\bgets? \w*[+\-−]", ability.text) or not lasts
        declared = any(trigger.event.startswith("attack") for trigger in ability.triggers)
        if declared and vague and any(" " not in change.name for change in effect.changes):
            raise UnreadableError("Say “for this battle”, “this turn” or “permanently”.")
    bans = any(change.name == NO_ATTACK for change in effect.changes)
    if bans and effect.until is Until.NEXT_TURN_STARTS and effect.whose != "mine":
        raise UnreadableError("That ends before it could attack: say “during its next turn”.")
    ours = effect.target == This() or side_of(effect.target) in ("mine", "team")
    unopposed = effect.later and any(change.name == NO_DEFEND for change in effect.changes)
    if effect.whose == "its" and (unopposed or (ours and _RIVAL_THEN_THEIR.search(ability.text))):
        raise UnreadableError("Say “your next turn” or “your rival's next turn”.")
    may_miss = of_rules and effect.until is not Until.BATTLE_ENDS and not effect.covers_arrivals
    if may_miss and isinstance(effect.target, Each):
        one = any(each.singular or each in ROLES for each in effect.target.group.filters)
        if not one and not _IN_RANGE.search(ability.text):
            raise UnreadableError("This would miss cards that arrive later. Choose the cards.")


def overlap(one: str, other: str) -> bool:
    ours = ("mine", "team")
    return {one, other} & {"any", "controller"} != set() or (one in ours) == (other in ours)


def _check_other(ability: Ability, changes: list[Modify]) -> None:
    """ "Other" always leaves out this card, so no second card may have been spoken of."""
    in_triggers = len(list(find_all(ability.triggers, Other)))
    if len(_OTHER.findall(ability.text)) <= in_triggers:
        return
    cards = [card for each in ability.triggers for card in (each.subject, each.other)]
    watched = [side_of(card) for card in cards if isinstance(card, Each)]
    unpaid = [e for e in ability.every_effect if isinstance(e, CardEffect) and not e.paid]
    for effect in unpaid:
        target, side = effect.target, side_of(effect.target)
        left_out = side and Other() in find_all(target, Other)
        if left_out and (side == "rival" or any(overlap(side, each) for each in watched)):
            raise UnreadableError("“Other” means not this card, and here could mean another.")
        watched += [side] * bool(side)
    for change in changes:
        counts_others = any(Other() in each.group.filters for each in find_all(change, Count))
        if counts_others and (side_of(change.target) or (change.target == It() and watched)):
            raise UnreadableError("“Other” means not this card, and here could mean another.")


def _check_its(ability: Ability) -> None:
    """In "a creature gains Drive equal to its Cost", it is that creature's own."""
    named = any(each.subject for each in ability.triggers)
    chose = False
    for effect in find_all((ability.costs, ability.effects), CardEffect):
        read = any(it.reading for it in find_all(getattr(effect, "changes", ()), It))
        dealt = any(it.reading for it in find_all(getattr(effect, "amount", ()), It))
        if (read and named and side_of(effect.target)) or (
            dealt and chose and _DEALS_ITS.search(ability.text)
        ):
            raise UnreadableError("“Its” could be either card: choose the card first.")
        named, chose = True, chose or bool(side_of(effect.target))


def _deeds(effects: Sequence[Effect], side: str = "mine") -> Iterator[tuple[Effect, str]]:
    """Each effect, with the side that does it."""
    theirs = [(e, p.side) for p in find_all(effects, ForPlayers) for e in find_all(p, Effect)]
    for effect in find_all(effects, Effect):
        yield effect, next((doer for each, doer in theirs if each is effect), side)


def _sets_off(effects: Sequence[Effect], trigger: Trigger) -> bool:
    sort = _RAISED_BY.get(trigger.event)
    for effect, doer in _deeds(effects) if sort else ():
        if type(effect) is not sort or getattr(effect, "paid", False):
            continue
        if isinstance(effect, Damage | Heal):
            again = (It(), trigger.subject) + (It(that=True),) * (trigger.subject != This())
            if effect.target in again or trigger.other == This():
                return True
        elif isinstance(effect, MakeTokens):
            if _is_watched(effect, trigger.subject) and overlap(trigger.side, doer):
                return overlap(side_of(trigger.subject), doer)
        elif trigger.subject is None and overlap(trigger.side, doer):
            return True
    return False


def _is_watched(tokens: MakeTokens, subject: Target | None) -> bool:
    def passes(sort: Filter) -> bool:
        if isinstance(sort, Trait):
            return not tokens.design.folded_traits.isdisjoint(sort.any_of)
        return (
            tokens.design.kind in sort.kinds
            if isinstance(sort, Kind)
            else isinstance(sort, Other | Status)
        )

    return any(all(map(passes, group.filters)) for group in find_all(subject, Group))
