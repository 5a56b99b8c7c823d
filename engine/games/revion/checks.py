"""Text that can be read, but that Revion's rules would not play as its writer means."""

import re
from collections.abc import Iterator, Sequence

from engine.core.abilities import Ability, Timing, Trigger
from engine.core.actions import NO_ATTACK
from engine.core.state import FIELD, Until
from engine.core.stored import Node, find_all
from engine.effects.amounts import StatOf
from engine.effects.conditions import Matches, TurnOf
from engine.effects.filters import Alike, Group, Other, Status
from engine.effects.modifiers import AttackAgain, Modify, Ready, Rest, SwapStats
from engine.effects.on_cards import CardEffect, Look, MakeTokens, Send, Summon
from engine.effects.on_players import CancelAttack
from engine.effects.parties import OtherParty
from engine.effects.positions import Bury
from engine.effects.targets import Chosen, Each, It, This, TopOfDeck
from engine.effects.text.mentions import zone_of
from engine.effects.text.order import ROLES
from engine.games.revion import terms
from engine.games.revion.effects import Cast, FlipPages, TurnDown, TurnUp
from engine.games.revion.terms import SCRIPT

_IN_HAND_ONLY = {terms.RUSH, terms.TRIBUTE, terms.EVOLVE}
_HAS = rf"ha(?:s|ve) (?:[+\-−]|{'|'.join(terms.KEYS)})"
_ATTACKING = {"attacks", "attacks-directly"}
_HAS_ATTACKED = {*_ATTACKING, "hits", "slays", "destroys"}
_CALLS = {"summoned", "played", "normal-called", "tribute-called", "evolved"}
_ON_OWN_TURN = {*_HAS_ATTACKED, *_CALLS, "turned", "flipped", "casts", "casts-page", "turn-starts"}
_THIS_THEN_IT = r"this\b(?! turn| battle).*\bits?\b"
_OF_THE_PAGE = r"that (?:page|card)|its cost|if it (?:is|was)|cast [^.:,]*(?:page|card).*\bits\b"
_ENDURANCE_AND = r"(?:lose|gain)s? \w+ (?:endurance|e),? (?:and|but) (?:gain|get|lose|can)"
_OUTLASTS = "The damage would outlast the Endurance. Say “takes 2 less damage”."


def doubts(ability: Ability) -> Iterator[str]:
    """Each reason to leave the ability to its player."""
    of_creatures = _of_triggers, _of_changes, _of_endurance, _of_resting
    for check in (*of_creatures, _of_pages, _of_face_down_pages, _of_idioms):
        yield from check(ability)


def _says(ability: Ability, pattern: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:{pattern})", ability.text))


def _events(ability: Ability) -> set[str]:
    return {trigger.event for trigger in ability.triggers}


def _sends_to_script(ability: Ability) -> bool:
    return any(each.zone == SCRIPT for each in find_all(ability, Send))


def _of_triggers(ability: Ability) -> Iterator[str]:
    for trigger in ability.triggers:
        zones = {"flipped": (SCRIPT,), "destroyed": (FIELD, SCRIPT)}.get(trigger.event, (FIELD,))
        if isinstance(trigger.subject, Each) and trigger.subject.group.zone not in zones:
            yield "Cards cannot be watched there."
        if trigger.event == "hits" and not _says(ability, r"directly|^[^,:]*damage"):
            yield "A battle kill costs life too. Say “hits your rival directly”."
        flips = any(find_all(ability, FlipPages)) or _sends_to_script(ability)
        if trigger.event == "flipped" and flips and not ability.per_turn:
            yield "This would trigger itself. Say “once per turn”."


def _of_changes(ability: Ability) -> Iterator[str]:
    granted = {key for each in find_all(ability, MakeTokens) for key in each.design.keywords}
    timed = any(each.until is not Until.LEAVES for each in find_all(ability, Modify))
    for effect in find_all(ability, Modify):
        names = {change.name for change in effect.changes}
        if not names >= set(terms.KEYS):  # "loses all Keys"
            granted |= names
        if ability.timing is Timing.CONTINUOUS:
            continue
        standing = _says(ability, _HAS) or (timed and names != {terms.ENDURANCE})
        if standing and effect.until is Until.LEAVES and not _says(ability, "permanent|the game"):
            yield "Say how long it lasts, as in “this turn” or “permanently”."
        if terms.SNEAK in names and _events(ability) & _ATTACKING and _is_attacker(effect):
            yield "By then the attack has its target, so Sneak comes too late."
        if terms.SNEAK in names and isinstance(effect.target, Each) and _says(ability, "attack d"):
            yield "This would miss creatures that arrive later. Say “gain Sneak”."
    if granted & _IN_HAND_ONLY:
        yield "Rush, Tribute and Evolve work only where they are printed."


def _of_endurance(ability: Ability) -> Iterator[str]:
    """Damage is for good, so a bonus that ends after the rival's attacks would save nothing."""
    spans, names_turn = _endurance_spans(ability), any(find_all(ability, TurnOf))
    if ability.timing is Timing.CONTINUOUS:
        brief = bool(spans) and (names_turn or _needs_battle(ability))
    elif names_turn or not all(map(_is_own_deed, ability.triggers)):
        brief = bool(spans - {Until.LEAVES})
    else:
        brief = bool(spans - {Until.LEAVES, Until.TURN_ENDS})
    if brief:
        yield _OUTLASTS
    timed = (each for each in find_all(ability, Modify) if each.until is not Until.LEAVES)
    if _says(ability, _ENDURANCE_AND) and any(len(each.changes) > 1 for each in timed):
        yield "The change to Endurance may be meant for good. Give it a sentence of its own."


def _of_idioms(ability: Ability) -> Iterator[str]:
    """Turns of phrase that dialect.py reads in a way that is right only in some sentences."""
    described = any(group.zone != SCRIPT for group in find_all(ability, Group))
    if _says(ability, "token zone|no abilities") and (
        described or not any(find_all(ability, MakeTokens))
    ):
        yield "That is understood only of a new Token. For those on the field, say “Token”."
    attacking = all(t.event in _ATTACKING and t.subject == This() for t in ability.triggers)
    if _says(ability, "until (?:the )?end of your turn") and not attacking:
        yield "This can happen on your rival's turn too. Say “until the end of the turn”."


def _endurance_spans(ability: Ability) -> set[Until]:
    swaps = find_all(ability, SwapStats)
    return {each.until for each in swaps if terms.ENDURANCE in (each.one, each.other)} | {
        effect.until
        for effect in find_all(ability, Modify)
        if any(each.name == terms.ENDURANCE and each.amount.number > 0 for each in effect.changes)
    }


def _is_own_deed(trigger: Trigger) -> bool:
    mine = trigger.side == "mine" or trigger.subject == This()
    return mine and trigger.event in _ON_OWN_TURN


def _needs_battle(ability: Ability) -> bool:
    return any(part in (*ROLES, CancelAttack()) for part in find_all(ability, Node))


def _is_attacker(effect: CardEffect) -> bool:
    attacking = Status("attacking") in find_all(effect.target, Status)
    return attacking or isinstance(effect.target, This | It)


def _of_resting(ability: Ability) -> Iterator[str]:
    called = any(find_all(ability, Summon))
    for effect in find_all(ability, Ready):
        if _events(ability) & _HAS_ATTACKED and _is_attacker(effect) and not called:
            yield "Attacking does not Rest a creature. Say “it may attack again”."
        if isinstance(effect.target, Each) and _says(ability, r"(?:can|may) attack|enter"):
            yield "Say “when you Call a creature, ready it”."
    fresh = _events(ability) & _CALLS and not any(find_all(ability, Ready))
    if fresh and any(each.target in (This(), It()) for each in find_all(ability, AttackAgain)):
        yield "It would still be resting. Say “ready it” too."
    attacked = any(
        each.event.startswith("attack")
        or (each.event in ("slain", "damaged") and each.subject == This())
        for each in ability.triggers
    )
    for rest in find_all(ability, Rest):
        if rest.target == This() or (rest.target == It() and not attacked):
            in_doubt = bool(_events(ability) & _HAS_ATTACKED)
        else:
            in_doubt = attacked and (_is_attacker(rest) or rest.target == OtherParty())
        if in_doubt:
            yield "Say “negate the attack”, or “it can't attack during its next turn”."


def _of_pages(ability: Ability) -> Iterator[str]:
    if any(not cast.paid for cast in find_all(ability, Cast)):
        yield "A Cast is a cost. Say “Cast 1: …” or “you may Cast 1. If you do, …”."
    turned = [e for e in find_all(ability, CardEffect) if isinstance(e, TurnUp | TurnDown)]
    if turned and _says(ability, r"flips? (?:up to )?\w+ (?:more )?pages? face"):
        yield "Say “Flip a Page”, or “turn a Page face up” or “face down”."
    for each in find_all(ability, TurnUp) if ability.zone == SCRIPT and ability.costs else ():
        if Other() not in find_all(each, Other):
            yield "This Page could turn itself back up. Say “another”."
    for move in find_all(ability, CardEffect):
        if isinstance(move, Send | Bury) and move.zone == SCRIPT == zone_of(move.target):
            yield "A Page is already in the Script. Say “Flip a Page”."
    seen = (each.count for look in find_all(ability, Look) for each in find_all(look, TopOfDeck))
    if max(seen, default=0) > 1 and _sends_to_script(ability):
        yield "It is unclear whether such a card comes from the top of the deck."
    if "turned" in _events(ability) and _needs_battle(ability):
        yield "A Page is Flipped before the Battle Phase."
    if "turned" in _events(ability) and ability.per_turn:
        yield "A Page works once, when it is Flipped. Say “Cast:” to use it later."
    if ability.label == "Page" and not any(find_all(ability, Summon)):
        for effect in find_all(ability, CardEffect):
            if effect.field_only and effect.target == This():
                yield "A Page is not on the field, so that cannot be done to it."


def _of_face_down_pages(ability: Ability) -> Iterator[str]:
    looked = (group.zone for look in find_all(ability, Look) for group in find_all(look, Group))
    hidden = SCRIPT in looked or any(find_all(ability, TurnDown)) or any(find_all(ability, Bury))
    asked = [n.target for n in find_all(ability, Node) if isinstance(n, StatOf | Matches | Alike)]
    on_cast_page = ability.zone == SCRIPT and (ability.costs or "is-cast" in _events(ability))
    if (hidden and any(find_all(asked, It))) or (on_cast_page and This() in asked):
        yield "A face-down Page has no name, Class or stats. Turn it face up first."
    cast = any(find_all(ability, Cast)) or _events(ability) & {"casts", "casts-page", "is-cast"}
    if cast and _opens_with_it(ability):
        named = any(each.subject for each in ability.triggers) or _says(ability, _THIS_THEN_IT)
        if _says(ability, _OF_THE_PAGE) or (asked and on_cast_page) or not named:
            yield "“It” could be the Page that was Cast. Say “this”, or describe the card."


def _opens_with_it(ability: Ability) -> bool:
    """Whether a pronoun comes before any card but a Cast Page has been picked out."""
    costs = [cost for cost in ability.costs if not isinstance(cost, Cast)]
    for part in find_all((ability.condition, costs, ability.effects), Node):
        if isinstance(part, It | Chosen | Each | TopOfDeck) or getattr(part, "names_cards", False):
            return isinstance(part, It)
    return False


def doubts_on_card(
    ability: Ability, abilities: Sequence[Ability], keys: Sequence[str]
) -> Iterator[str]:
    """The reasons that only the rest of its card can show."""
    souls = [each for each in abilities if each.zone == FIELD]
    for trigger in (each for each in ability.triggers if each.subject == This()):
        earlier_form = terms.EVOLVE not in keys and not _says(ability, "called|played|into")
        if trigger.event == "evolved" and earlier_form:
            yield "This card has no Evolve Key, and only the later form is watched."
    rushed = terms.RUSH in keys and _events(ability) & _CALLS
    if rushed and Until.TURN_ENDS in _endurance_spans(ability):
        yield _OUTLASTS
    lasting = [each for each in souls if each.timing is Timing.CONTINUOUS]
    barred = any(c.name == NO_ATTACK for m in find_all(lasting, Modify) for c in m.changes)
    if barred and ability.timing is Timing.ACTIVATED and any(find_all(ability, Ready)):
        yield "“Can attack” readies a creature; it does not lift “can't attack”."
