"""Refusing the abilities that read well but would not play as a designer means them."""

import re

from msgspec.structs import astuple

from engine.core.abilities import Ability, Effect, Timing
from engine.core.actions import ARMOUR, NO_ATTACK, NO_DAMAGE, SHIELD
from engine.core.state import FIELD, Until
from engine.core.stored import Node, find_all
from engine.effects import on_cards
from engine.effects.amounts import Count, Noted, StatIs, StatOf
from engine.effects.filters import Group, Kind, Named, Other, Status, Trait
from engine.effects.flow import If
from engine.effects.modifiers import Change, Modify
from engine.effects.on_cards import CardEffect, Damage, Destroy, Discard, Send, ShuffleIn
from engine.effects.on_players import BendRule, Draw, ForPlayers
from engine.effects.positions import HOLDS, Swap
from engine.effects.searching import Search
from engine.effects.targets import Chosen, Each, Host, It, This
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import side_of, zone_of
from engine.games.chroma_corps import effects, line, terms
from engine.games.chroma_corps.damage_words import DAMAGE_CHANGES
from engine.games.chroma_corps.dialect import ATTACHMENT, CONSUMED
from engine.games.chroma_corps.lingering import Cure
from engine.games.chroma_corps.pronouns import check_it

_BATTLE_ROLES = {"attacking", "defending", "battling"}
_MAY_BE_ENDLESS = (terms.HP, terms.RANGE, terms.ENERGY, terms.BECOMES, SHIELD)
_OF_DAMAGE = (
    *DAMAGE_CHANGES,
    NO_DAMAGE,
    SHIELD,
    terms.NO_WEAKNESS,
    terms.NO_EDGE,
    terms.AT_LEAST_ONE,
)
_HEEDED = (
    *(*_MAY_BE_ENDLESS, *_OF_DAMAGE, *HOLDS, NO_ATTACK, on_cards.NO_HEALING, terms.FITS),
    *(terms.STUNNED, terms.SILENCED, terms.NO_POINT, terms.SAVED, terms.NO_ENERGY),
    *(terms.ONLY_FROM_DAMAGE, terms.DRAINED_TO_SAVE, terms.WRAPPED),
)
_BY_PLACE = (line.InRange, line.Within, line.Adjacent, line.Near)
_WHOLE_BOARD = r"(?<!for )(?:all|every|each|any|to a) (?:\w+ ){0,2}cadets? on the (?:board|field)"
_THIS_THEN_IT = r"\w+\. (?:then,? )?if this cadet [^.]*, [^.]*\bits?\b(?! deals)"
_SECOND_AMOUNT = r"\w+[,:] (?:this attack d\w+ \d+ damage|(?:(?:it )?d\w+ )?\d+ damage(?:\.|$))"
_BLESSINGS = (Modify, on_cards.Heal, effects.Energise, Cure)
_REMOVALS = (Discard, Destroy, Send, ShuffleIn)
# The effects that can tell whether, and how far, they were done.
_COUNTED = (
    *(*_REMOVALS, Damage, Draw, on_cards.Heal, on_cards.Summon, on_cards.Look, on_cards.Choose),
    *(effects.Energise, effects.TakeEnergy, effects.Inherit, effects.Detach),
)


def vet(ability: Ability) -> None:
    for check in (_check_triggers, _check_changes, _check_costs, _check_order, _check_cards):
        check(ability)
    _check_neighbours(ability)
    check_it(ability)
    if ability.label in (CONSUMED, ATTACHMENT):
        _check_item(ability)


def _says(ability: Ability, pattern: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:{pattern})", ability.text))


def _check_triggers(ability: Ability) -> None:
    if ability.timing is Timing.ACTIVATED and ability.label in (terms.PASSIVE, ATTACHMENT):
        raise UnreadableError("Nobody activates this card: give it a lasting effect or a trigger.")
    if (
        _says(ability, "attacker if it|to it if it.{2,3} (?:with)?in range")
        and len(ability.every_effect) > 1
    ):
        raise UnreadableError("That could limit the last step or all: put the “if” first.")
    if ability.label != terms.ATTACK and _says(ability, "this attack (?:also )?d"):
        raise UnreadableError("Only an Attack can speak of “this attack”.")
    if {each.status for each in find_all(ability, Status)} & _BATTLE_ROLES:
        raise UnreadableError("An Attack has no attacker or defender to point at afterwards.")
    by_place = any(isinstance(each, _BY_PLACE) for each in find_all(ability.triggers, Node))
    if ability.first_time and by_place:
        raise UnreadableError("Places change in a turn: say “once per turn, when …”.")
    for trigger in ability.triggers:
        falls = trigger.event == "destroyed" and side_of(trigger.subject) != "rival"
        fronts = (g for g in find_all(ability.effects, Group) if line.InFront() in g.filters)
        if falls and any(each.side in ("mine", "team") for each in fronts):
            raise UnreadableError("Nobody has slid into the Frontline by then: say “an ally”.")
        if trigger.event == "attacks" and trigger.other:
            raise UnreadableError("An Attack has no single defender: say “when this attacks”.")
        two = all(isinstance(each, Each) for each in (trigger.subject, trigger.other))
        if two and not any(find_all(trigger, effects.Attacking)) and any(find_all(ability, It)):
            raise UnreadableError("“It” could be either of the trigger's cadets.")
        too_late = any(each.name.startswith(_OF_DAMAGE) for each in find_all(ability, Change))
        if trigger.event in terms.ATTACK_EVENTS:
            _check_change_of_an_attack(ability)
        if too_late and trigger.event in ("damaged", "attacked"):
            raise UnreadableError("By then the damage is dealt: say “takes 1 less damage”.")
        if trigger.event == "damaged" and not trigger.other and _says(ability, "attacker"):
            raise UnreadableError("Not all damage has an attacker: say “damaged by an attack”.")
        owners = any(each.side == "controller" for each in find_all(ability, ForPlayers))
        if owners and (trigger.other or trigger.subject in (None, This())):
            raise UnreadableError("Say “you” or “your rival”.")
        per_cadet = ability.per_turn or any(find_all(ability, It))
        if trigger.event == "moved" and isinstance(trigger.subject, Each) and not per_cadet:
            raise UnreadableError("A swap moves two cadets: add “once per turn”.")
        for effect in find_all(ability, effects.Energise) if trigger.event == "energised" else ():
            again = effect.amount.number > 0 and effect.target in (It(), trigger.subject)
            if again and not ability.per_turn:
                raise UnreadableError("That would set itself off again: add “once per turn”.")


def _check_change_of_an_attack(ability: Ability) -> None:
    done = {type(each) for each in ability.every_effect}
    disturbing = {*_REMOVALS, Damage, effects.Detach, line.Shove, line.SwapInLine}
    if done & {Modify, BendRule} and done & disturbing:
        raise UnreadableError("The change comes before the Attack, the rest after: split them.")
    now = tuple(each for each in find_all(ability, Modify) if each.until is Until.TURN_ENDS)
    names = {each.name for each in find_all(now, Change)}
    names |= {each.name for each in find_all(ability, BendRule)}
    if names & {NO_ATTACK, terms.SILENCED, terms.RANGE, terms.ENERGY}:
        raise UnreadableError("By then the Attack is under way, and its target chosen.")


def _check_changes(ability: Ability) -> None:
    names = [each.name for each in find_all(ability, Change)]
    for_players = any(each.name in (ARMOUR, NO_DAMAGE) for each in find_all(ability, BendRule))
    if (
        for_players
        or on_cards.WARDED in names
        or not all(name.startswith(_HEEDED) for name in names)
    ):
        raise UnreadableError("That speaks of something which this game does not have.")
    if ability.timing is not Timing.CONTINUOUS:
        for effect in find_all(ability, Modify):
            _check_one_off_change(ability, effect)
    elif ability.label == terms.PASSIVE:
        silences = terms.SILENCED in names and not _says(ability, "skill")
        if silences or any(name.startswith(terms.BECOMES) for name in names):
            raise UnreadableError("One Passive cannot switch another off, or change what it sees.")


def _check_one_off_change(ability: Ability, effect: Modify) -> None:
    endless = effect.until is Until.LEAVES and not _says(ability, "permanent|rest of the game")
    for change in effect.changes:
        deals = change.name.startswith((terms.EXTRA, terms.DOUBLE))
        too_late = deals and ability.label == terms.ATTACK and not _says(ability, "next")
        if too_late:
            raise UnreadableError("Say “deal 2 damage to it”, or give a turn as the duration.")
        if endless and not change.name.startswith(_MAY_BE_ENDLESS):
            raise UnreadableError("Say how long the change lasts, or “permanently”.")
        if change.name == terms.HP and (change.set or not _says(ability, "max")):
            raise UnreadableError("Say “heal”, “takes 2 damage” or “gets +2 max HP”.")
        over_too_soon = effect.until is Until.NEXT_TURN_STARTS and effect.whose != "mine"
        if change.name == terms.SILENCED and over_too_soon:
            raise UnreadableError("That ends too soon: say “until the end of its next turn”.")
        if effect.later and (change.set or change.least):
            raise UnreadableError("A change starts at once: say “until the end of … next turn”.")
    timed = effect.until is not Until.LEAVES and not _says(ability, "stun ")
    if isinstance(effect.target, Each) and timed and not effect.covers_arrivals:
        filters = effect.target.group.filters
        if not any(each.singular or isinstance(each, _BY_PLACE) for each in filters):
            raise UnreadableError("This would miss cadets that arrive later. Choose them instead.")


def _check_costs(ability: Ability) -> None:
    own = Host() if ability.label == ATTACHMENT else This()
    for cost in (each for each in find_all(ability, CardEffect) if each.paid):
        if isinstance(cost, effects.TakeEnergy):
            raise UnreadableError("As a cost, say how much energy is removed.")
        if isinstance(cost, effects.Energise) and (cost.target != own or cost.amount.number > 0):
            raise UnreadableError("As a cost, energy is removed from this cadet.")
        if not isinstance(cost, _COUNTED):
            raise UnreadableError("That cannot be a cost.")


def _check_order(ability: Ability) -> None:
    """Nothing may ask an earlier effect for what it does not tell."""
    has_amount = any(each.event in ("damaged", "healed", "attacked") for each in ability.triggers)
    telling = Damage if _says(ability, "damage (?:it |you |this cadet )?dealt") else _COUNTED
    if _says(ability, _THIS_THEN_IT) and any(find_all(ability, Chosen)):
        raise UnreadableError("“It” could be either cadet: say “this cadet” or “that cadet”.")
    if _says(ability, _SECOND_AMOUNT) and any(isinstance(e, Damage) for e in ability.effects):
        later = (hit for each in find_all(ability, If) for hit in find_all(each, Damage))
        if any(isinstance(each.target, It) for each in later):
            raise UnreadableError("Say “instead”, or “more damage”.")
    of_a_sort = _says(ability, "(?:cadet|item|consumable|attachable)s? (?:you )?discarded")
    discards = (each for each in ability.every_effect if isinstance(each, Discard | Destroy))
    unsorted = not all(any(find_all(each, Kind)) for each in discards)
    if of_a_sort and unsorted and Noted("affected") in find_all(ability, Noted):
        raise UnreadableError("Only the cards discarded can be counted, not a sort of them.")
    done: list[Effect] = []
    for part in find_all((ability.costs, ability.effects), Effect):
        asks = any(each == Noted("affected") for each in _own_parts(part))
        if asks and not (isinstance(done[-1], telling) if done else has_amount):
            raise UnreadableError("The bot cannot tell whether that was done, or how far.")
        if any(isinstance(each, Swap) for each in done) and any(find_all(part, It)):
            raise UnreadableError("After a swap, “it” could be either cadet.")
        if Host() in _own_parts(part) and any(map(_removes_this, done)):
            raise UnreadableError("By then the item has left its cadet: discard it last.")
        hurt = any(isinstance(each, Damage) and each.target != This() for each in done)
        if hurt and isinstance(part, Send | ShuffleIn) and isinstance(part.target, It):
            raise UnreadableError("That would save a cadet which the damage has Defeated.")
        if isinstance(part, CardEffect | Draw):
            done.append(part)


def _own_parts(effect: Effect) -> list[Node]:
    """Without those of the effects within it."""
    fields = (each for each in astuple(effect) if not any(find_all(each, Effect)))
    return list(find_all(tuple(fields), Node))


def _removes_this(effect: Effect) -> bool:
    return isinstance(effect, _REMOVALS) and effect.target == This()


def _check_cards(ability: Ability) -> None:
    for chosen in find_all(ability, Chosen):
        if chosen.count > 1 and any(each.singular for each in chosen.group.filters):
            raise UnreadableError("Only one cadet stands there: add “and the cadet behind it”.")
    if any(find_all(ability, effects.Detach)) and _says(ability, "its (?:owner|controller) "):
        raise UnreadableError("That could be the cadet's or the attachment's: say which player.")
    if _says(ability, r"it deals \d+ damage (?:back )?to this"):
        raise UnreadableError("Only this card deals damage: say “this cadet takes …”.")
    stats = [each.stat for each in find_all(ability, Node) if isinstance(each, StatOf | StatIs)]
    stats += [group.best[0] for group in find_all(ability, Group) if group.best]
    if terms.HP in stats and _says(ability, "max(?:imum)? h"):
        raise UnreadableError("Only the HP that a cadet has left can be asked about.")
    if any(find_all(ability, on_cards.Summon)):
        kinds = {kind for each in find_all(ability.effects, Kind) for kind in each.kinds}
        named = any(find_all(ability.effects, Named)) or any(find_all(ability.effects, Trait))
        if kinds - {terms.CADET} or not (kinds or named):
            raise UnreadableError("Only a cadet can be played by an effect.")
        if any(find_all(ability, Search)) and any(find_all(ability.effects, Send)):
            raise UnreadableError("Either play the cadet that is found, or put it in your hand.")
    for each in find_all(ability, Destroy):
        on_board = zone_of(each.target) == FIELD or each.target == Host()
        if on_board and _says(ability, "discard") and not _says(ability, "defeat|destroy|sacrif"):
            raise UnreadableError("Say “defeat”, which scores, or return it to a hand or deck.")
    if ability.label in (CONSUMED, ATTACHMENT):
        return
    for effect in find_all(ability, CardEffect):
        if zone_of(effect.target) == FIELD and _says(ability, _WHOLE_BOARD):
            raise UnreadableError("Say “in range” or “anywhere on the board”.")


def _check_neighbours(ability: Ability) -> None:
    """The two Frontlines touch, which suits a blast, but few who write a blessing think of it."""
    blessed = [e.target for e in find_all(ability, CardEffect) if isinstance(e, _BLESSINGS)]
    groups = [each.group for each in blessed if isinstance(each, Each)]
    for group in groups + [count.group for count in find_all(ability, Count)]:
        crosses = any(
            each == line.Adjacent() or (isinstance(each, line.Near) and each.step <= 0)
            for each in group.filters
        )
        if crosses and group.side == "any" and not _says(ability, "either|both"):
            raise UnreadableError("That could be a rival: say “ally”, or “on either side”.")


def _check_item(ability: Ability) -> None:
    if any(find_all(ability, line.Adjacent)) or _says(ability, "if it(?:.s| is) (?:with)?in range"):
        raise UnreadableError("An item has no place in the line.")
    for trigger in ability.triggers:
        if trigger.event == "discards":
            raise UnreadableError("Only a discard from the hand can be watched.")
        of_itself = This() in (trigger.subject, trigger.other)
        if of_itself != (trigger.event == "summoned") and not isinstance(trigger.subject, Each):
            raise UnreadableError("Say “when the attached cadet …” or “when this is attached”.")
    if ability.label == ATTACHMENT and any(find_all(ability, Other)):
        raise UnreadableError("That could leave out the attached cadet or not: say “your cadets”.")
    removals = sum(map(_removes_this, find_all(ability, Effect)))
    said = ability.condition, ability.costs, ability.effects
    first = next(find_all(ability, CardEffect), None)
    it_is_this = all(each.subject in (None, This()) for each in ability.triggers)
    unfound = ability.triggers and not any(find_all(ability, Search))
    if len(list(find_all(said, This))) > removals or (
        first and (first.field_only or unfound) and first.target == It() and it_is_this
    ):
        raise UnreadableError("This card is no cadet: say “the attached cadet” or “a cadet”.")
