"""Last checks on a read ability: Chronicle must be able to play it exactly as it is written."""

import re

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Effect, Timing, made_manual
from engine.core.state import FIELD, Until
from engine.core.stored import Node, find_all
from engine.effects.amounts import StatIs, StatOf
from engine.effects.conditions import DID, Matches
from engine.effects.filters import Alike, Group, Kind, Status, Trait, Without
from engine.effects.flow import If, May
from engine.effects.modifiers import AttackAgain, Modify
from engine.effects.on_cards import (
    CardEffect,
    Destroy,
    Discard,
    Look,
    Send,
    ShuffleIn,
    Summon,
)
from engine.effects.on_players import ForPlayers, LoseLife, Shuffle
from engine.effects.positions import Swap
from engine.effects.targets import Chosen, Each, Host, It, This, TopOfDeck
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.order import ROLES, check_needs_no_battle
from engine.games.chronicle import effects, moving, terms
from engine.games.chronicle.combat_words import InCombat
from engine.games.chronicle.dialect import COMMANDER_SKILL, EFFECT, ESSENCE_TEXT, SKILL
from engine.games.chronicle.essence import Drain, DrainCommander, EssenceOn, Gather, OnlyTo
from engine.games.chronicle.negating import Negate
from engine.games.chronicle.paying import Charge
from engine.games.chronicle.sequence import responds
from engine.games.chronicle.spending import PAYS, PAYS_ANOTHER_COST, Worth
from engine.games.chronicle.target_order import check_targets
from engine.games.chronicle.trigger_words import speaks_of_it_first

_ESSENCE_COSTS = (Charge, Drain, DrainCommander)
_COSTS = (Charge, DrainCommander, Destroy, Discard, Look, LoseLife, Send, ShuffleIn)
_COSTS_TO_THIS = (Drain, effects.FlipDown, moving.Reposition)
_LEAVING = ("destroyed", "slain", "leaves", "buried")
_IN_AN_ATTACK = ("attacks", "attacks-directly", "attacked", "slays", "hits", "overkills")
_OF_ESSENCE = ("gathers", "gathered", PAYS, PAYS_ANOTHER_COST)
_TOO_SLOW = "Only an Impulse, a Charged Skill or a Trigger works at that time."
_CONCEALED = Without(Status("face-up"))


def _has(value: object, *kinds: type) -> bool:
    return any(isinstance(part, kinds) for part in find_all(value, Node))


def _has_role(value: object) -> bool:
    return any(part in ROLES for part in find_all(value, Status))


def vet(ability: Ability) -> None:
    _check_keywords(ability)
    _check_changes(ability)
    _check_standing_rules(ability)
    _check_costs(ability)
    _check_combat(ability)
    _check_negating(ability)
    _check_concealed(ability)
    _check_it_after_two_cards(ability)
    _check_its_after_a_cost(ability)
    if _has(ability, moving.Seize) and _has(ability, moving.Reposition):
        raise UnreadableError("A Spirit that you take control of goes to any empty zone of yours.")
    if _has(ability, Swap) and DID in find_all(ability, Condition):
        raise UnreadableError("A swap may come to nothing, so nothing can follow from it.")
    if ability.label == ESSENCE_TEXT:
        _check_essence(ability)
    if ability.label == SKILL:
        _check_on_the_battleground(ability)
    else:
        _check_off_the_battleground(ability)
    if terms.PASSIVE not in ability.keywords:
        check_targets(ability)


def _check_keywords(ability: Ability) -> None:
    passive, lasting = terms.PASSIVE in ability.keywords, ability.timing is Timing.CONTINUOUS
    if passive and ability.timing is Timing.ACTIVATED:
        raise UnreadableError("A Passive is lasting or triggered; nobody activates it.")
    if ability.aftermath and (lasting or passive):
        raise UnreadableError("Only what joins a Sequence has an Aftermath.")
    offer = ability.effects[-1]
    priced = ability.triggers and len(ability.effects) == 1 and getattr(offer, "costs", ())
    if isinstance(offer, May) and ability.aftermath not in ((), (Shuffle(),)) and not priced:
        raise UnreadableError("The “may” could cover the Aftermath or not: say “if you do”.")


def _check_changes(ability: Ability) -> None:
    lasting = ability.timing is Timing.CONTINUOUS
    for change in find_all(ability, Modify):
        names, timed = {each.name for each in change.changes}, change.until is not Until.LEAVES
        many = isinstance(change.target, Each) and not _has_role(change.target)
        stops = names & {terms.STOPS_OVERKILL, terms.STOPS_OVERKILL_AS_TARGET}
        is_rule = terms.NO_SKILLS in names or (stops and not lasting)
        if is_rule and (many or not timed):
            raise UnreadableError("Choose the Spirit, and say until when.")
        harms = names & {terms.NO_SKILLS, terms.DEALS_NO_OVERKILL}
        two = any(each.other for each in ability.triggers) and re.search(r"\bit\b", ability.text)
        if harms and two and change.target == This():
            raise UnreadableError("“It” could be either card: say “this” or “that Spirit”.")
        asked = {getattr(part, "stat", "") for part in find_all(ability, Node)}
        if lasting and names & asked:
            raise UnreadableError("A Passive cannot depend on the stat that it changes.")


def _check_standing_rules(ability: Ability) -> None:
    if _has(ability, OnlyTo) and (ability.condition or _has(ability, If)):
        raise UnreadableError("Put that on a line of its own.")
    if _has(ability, effects.AlsoOf) and _has(ability, Trait, Alike):
        raise UnreadableError("An Affinity cannot depend on an Affinity.")


def _check_costs(ability: Ability) -> None:
    """Only what cannot come to nothing may be a cost."""
    costs = [each for each in find_all(ability, Effect) if getattr(each, "paid", False)]
    for cost in costs:
        to_this = isinstance(cost, _COSTS_TO_THIS) and cost.target == This()
        optional = any(each.up_to for each in find_all(cost, Chosen))
        if optional or not (to_this or isinstance(cost, _COSTS)):
            raise UnreadableError("That cannot be a cost.")
    if sum(isinstance(cost, _ESSENCE_COSTS) for cost in costs) > 1:
        raise UnreadableError("Give the Essence as one cost.")
    gone = any(each.subject == This() and each.event in _LEAVING for each in ability.triggers)
    if gone and _has(costs, Charge):
        raise UnreadableError("A Spirit that has left has no Essence to pay with.")


def _is_too_slow(ability: Ability) -> bool:
    """Whether it needs an attack, Combat or a link, which no Arcana or Latent Skill meets."""
    try:
        check_needs_no_battle(replace(ability, zone=FIELD))
    except UnreadableError:
        return True
    return ability.timing is Timing.ACTIVATED and _has(ability, InCombat, Negate)


def as_an_arcana(ability: Ability) -> Ability:
    return made_manual(ability, _TOO_SLOW) if _is_too_slow(ability) else ability


def _check_combat(ability: Ability) -> None:
    if ability.label != EFFECT and not responds(ability) and _is_too_slow(ability):
        raise UnreadableError(_TOO_SLOW)
    has_role = _has_role(ability)
    declared = ability.triggers and all(each.event in _IN_AN_ATTACK for each in ability.triggers)
    ends = {getattr(each, "until", None) for each in ability.every_effect}
    if Until.BATTLE_ENDS in ends and not (has_role or declared):
        raise UnreadableError("There may be no attack under way: say “this turn”.")
    if Until.BATTLE_ENDS in ends and re.search(r"(?i)end of (?:the )?combat", ability.text):
        raise UnreadableError("That could be this attack or the Combat Phase.")
    endless = any(each.until is Until.LEAVES for each in find_all(ability, Modify))
    meant = re.search(r"(?i)permanent|rest of the|\bprevent", ability.text)
    if has_role and endless and not meant and ability.timing is not Timing.CONTINUOUS:
        raise UnreadableError("Say “for this attack”, “this turn” or “permanently”.")


def _check_negating(ability: Ability) -> None:
    if not (negations := [each for each in ability.every_effect if isinstance(each, Negate)]):
        return
    whose = any(each.side == "controller" for each in find_all(ability, ForPlayers))
    if (
        _has(ability, It)
        or whose
        or re.search(r"(?i)owner|controller's (?!commander)", ability.text)
    ):
        raise UnreadableError("What is negated goes to its pile: nothing more is done to it.")
    if len(negations) > 1 or any(each.event != "plays" for each in ability.triggers):
        raise UnreadableError("One link is negated, in response to it.")


def _check_concealed(ability: Ability) -> None:
    for question in find_all(ability, Matches):
        if question.target == This() and _CONCEALED in question.filters:
            raise UnreadableError("A Concealed Spirit has no Skills.")
    peeks = any(group.zone == FIELD for group in find_all(list(find_all(ability, Look)), Group))
    if peeks and _has(ability.effects + ability.aftermath, Matches, StatOf):
        raise UnreadableError("A Concealed Spirit has no name, Affinity or stats to ask about.")
    hides_it = any(isinstance(each.target, It) for each in find_all(ability, effects.Conceal))
    in_play = any(each.group.zone == FIELD for each in find_all(ability, Chosen)) or any(
        each.event not in _LEAVING for each in ability.triggers
    )
    if hides_it and in_play and not _has(ability, TopOfDeck):
        raise UnreadableError("Say “flip it face down”.")


def _check_it_after_two_cards(ability: Ability) -> None:
    """After a Gather "it" would be the Essence, and after a swap only one of the two Spirits."""
    instead = [effect for branching in find_all(ability, If) for effect in branching.otherwise]
    unclear = False
    for part in find_all((ability.effects, ability.aftermath), Effect):
        target = getattr(part, "target", None)
        asked = tuple(getattr(part, name, ()) for name in ("amount", "changes", "condition"))
        says_it = not isinstance(target, Chosen) and _has((target, asked), It)
        if unclear and says_it and part not in instead:
            raise UnreadableError("“It” could be either card: say “this”, or describe the other.")
        if isinstance(part, Gather | Swap):
            unclear = True
        elif target not in (None, This()):
            unclear = False


def _check_its_after_a_cost(ability: Ability) -> None:
    """The card that paid is what "its S" reads, so no other card may fit as well."""
    every = list(find_all((ability.costs, ability.effects, ability.aftermath), Effect))
    costs = [each for each in every if getattr(each, "paid", False)]
    if not _has(tuple(costs), Chosen, TopOfDeck):
        return
    a_spirit = any(terms.SPIRIT in kind.kinds for kind in find_all(tuple(costs), Kind))
    doubtful = any(isinstance(each.subject, Each) for each in ability.triggers) or re.search(
        r"(?i)\bthis(?: \w+)? deals damage equal to its\b", ability.text
    )
    for part in (each for each in every if each not in costs):
        picks = getattr(part, "target", This()) != This()
        if picks and isinstance(part, Modify):  # which reads each of its own cards
            return
        asked = tuple(getattr(part, name, ()) for name in ("amount", "changes", "condition"))
        owner = getattr(part, "side", "") == "controller"
        reads = owner or any(it.reading for it in find_all(asked, It))
        if reads and (doubtful or (not a_spirit and (owner or _has(asked, StatOf, StatIs)))):
            raise UnreadableError("“It” could be the card that paid: say “this Spirit's”.")
        if picks:
            return


def _counts_from_this(ability: Ability) -> bool:
    places = (each.place for each in find_all(ability, moving.Placed))
    return _has(ability, effects.InIndicator) or any(place.offsets for place in places)


def _check_on_the_battleground(ability: Ability) -> None:
    if ability.zone != FIELD and _counts_from_this(ability):
        raise UnreadableError("This card is not on the Battleground.")
    if ability.timing is not Timing.ACTIVATED:
        return
    if _has(ability, AttackAgain) and not ability.keywords:
        raise UnreadableError("Say when it may attack again.")
    for effect in find_all(ability, CardEffect):
        if effect.target == This() and isinstance(effect, Summon | effects.FlipUp):
            raise UnreadableError("A Skill is used from the Battleground, face up.")


def _check_essence(ability: Ability) -> None:
    if ability.timing is Timing.ACTIVATED:
        raise UnreadableError("Say when it works, as in “when this pays for a Charged Skill, …”.")
    gathers = any(not each.to_commander for each in find_all(ability, Gather))
    asks = any(each.target == This() for each in find_all(ability, Matches))
    reads = _has(ability.effects, This) and _has(ability, StatOf, Alike)
    if gathers or asks or _has(ability, EssenceOn, Charge) or reads:
        raise UnreadableError("This is an Essence: say “the Spirit this is Gathered to”.")
    if ability.timing is Timing.CONTINUOUS and not _has(ability, Host, Worth, OnlyTo):
        raise UnreadableError("Say “while this is Gathered to …”.")


def _check_off_the_battleground(ability: Ability) -> None:
    on_itself = (each for each in find_all(ability, CardEffect) if each.target == This())
    if (
        any(each.subject == This() and each.event not in _OF_ESSENCE for each in ability.triggers)
        or _counts_from_this(ability)
        or any(each.field_only or ability.label == COMMANDER_SKILL for each in on_itself)
    ):
        raise UnreadableError("This card is not on the Battleground.")
    said = ability.costs, ability.effects, ability.aftermath
    if ability.timing is Timing.ACTIVATED and speaks_of_it_first(said) and not _has(said, This):
        raise UnreadableError("Say which card “it” is.")
    holds = terms.CHARGED in ability.keywords or _has(ability, EssenceOn)
    gathers = any(not each.to_commander for each in find_all(ability, Gather))
    if ability.label == EFFECT and (holds or gathers):
        raise UnreadableError("Only Spirits and Commanders hold Essence.")
