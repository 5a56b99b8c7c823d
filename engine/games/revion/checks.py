"""Text that can be read, but that Revion's rules would not play as its writer means."""

import re
from collections.abc import Iterator, Sequence

from engine.core.abilities import Ability, Timing
from engine.core.actions import NO_ATTACK
from engine.core.state import FIELD, Until
from engine.core.stored import Node, find_all
from engine.effects.filters import Group, Status
from engine.effects.modifiers import Modify, Ready, Rest
from engine.effects.on_cards import CardEffect, Look, MakeTokens, Send, Summon
from engine.effects.on_players import CancelAttack
from engine.effects.parties import OtherParty
from engine.effects.targets import Each, It, This, TopOfDeck
from engine.effects.text.order import ROLES
from engine.games.revion import terms
from engine.games.revion.effects import Cast, FlipPages, TurnDown, TurnUp
from engine.games.revion.terms import SCRIPT

_IN_HAND_ONLY = {terms.RUSH, terms.TRIBUTE, terms.EVOLVE}
_HAS = rf"ha(?:s|ve) (?:[+\-−]|{'|'.join(terms.KEYS)})"
_ATTACKING = {"attacks", "attacks-directly"}
_HAS_ATTACKED = {*_ATTACKING, "hits", "slays", "destroys"}


def doubts(ability: Ability) -> Iterator[str]:
    """Each reason to leave the ability to its player."""
    for check in (_of_triggers, _of_changes, _of_resting, _of_pages):
        yield from check(ability)


def _says(ability: Ability, pattern: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:{pattern})", ability.text))


def _events(ability: Ability) -> set[str]:
    return {trigger.event for trigger in ability.triggers}


def _of_triggers(ability: Ability) -> Iterator[str]:
    for trigger in ability.triggers:
        zones = {"flipped": (SCRIPT,), "destroyed": (FIELD, SCRIPT)}.get(trigger.event, (FIELD,))
        if isinstance(trigger.subject, Each) and trigger.subject.group.zone not in zones:
            yield "Cards cannot be watched there."
        if trigger.event == "hits" and not _says(ability, r"directly|^[^,:]*damage"):
            yield "A battle kill costs life too. Say “hits your rival directly”."
        flips = not ability.per_turn and any(find_all(ability, FlipPages))
        if trigger.event == "flipped" and flips:
            yield "This would trigger itself. Say “once per turn”."
        others_called = trigger.event == "summoned" and trigger.subject != This()
        if others_called and _says(ability, r"(?:you|opponent|rival|player) plays?\b|is played"):
            yield "Tokens are Called but not played. Say “Call” or “Normal Call”."


def _of_changes(ability: Ability) -> Iterator[str]:
    granted = {key for each in find_all(ability, MakeTokens) for key in each.design.keywords}
    timed = any(each.until is not Until.LEAVES for each in find_all(ability, Modify))
    for effect in find_all(ability, Modify):
        names = {change.name for change in effect.changes}
        if not names >= set(terms.KEYS):  # "loses all Keys"
            granted |= names
        lasting = ability.timing is Timing.CONTINUOUS
        brief = _needs_battle(ability) if lasting else effect.until is Until.BATTLE_ENDS
        if brief and any(c.name == terms.ENDURANCE and c.amount.number > 0 for c in effect.changes):
            yield "The damage would outlast the Endurance. Say “takes 2 less damage”."
        if lasting:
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
    seen = (each.count for look in find_all(ability, Look) for each in find_all(look, TopOfDeck))
    if max(seen, default=0) > 1 and any(each.zone == SCRIPT for each in find_all(ability, Send)):
        yield "It is unclear whether such a card comes from the top of the deck."
    if "turned" in _events(ability) and _needs_battle(ability):
        yield "A Page is Flipped before the Battle Phase."
    if "turned" in _events(ability) and ability.per_turn:
        yield "A Page works once, when it is Flipped. Say “Cast:” to use it later."
    looked = (group.zone for look in find_all(ability, Look) for group in find_all(look, Group))
    if SCRIPT in looked and any(find_all(ability, It)) and _says(ability, "if|equal"):
        yield "A face-down Page has no name, Class or stats. Turn it face up first."
    if ability.label == "Page" and not any(find_all(ability, Summon)):
        for effect in find_all(ability, CardEffect):
            if effect.field_only and effect.target == This():
                yield "A Page is not on the field, so that cannot be done to it."


def doubts_on_card(
    ability: Ability, abilities: Sequence[Ability], keys: Sequence[str]
) -> Iterator[str]:
    """The reasons that only the rest of its card can show."""
    souls = [each for each in abilities if each.zone == FIELD]
    for trigger in (each for each in ability.triggers if each.subject == This()):
        earlier_form = terms.EVOLVE not in keys and not _says(ability, "called|played|into")
        if trigger.event == "evolved" and earlier_form:
            yield "This card has no Evolve Key, and only the later form is watched."
    lasting = [each for each in souls if each.timing is Timing.CONTINUOUS]
    barred = any(c.name == NO_ATTACK for m in find_all(lasting, Modify) for c in m.changes)
    if barred and ability.timing is Timing.ACTIVATED and any(find_all(ability, Ready)):
        yield "“Can attack” readies a creature; it does not lift “can't attack”."
