"""Last checks on a read ability: it must have one meaning, and must expose no hidden card."""

import re

from msgspec.structs import replace

from engine.core.abilities import Ability, Effect, Timing
from engine.core.actions import ARMOUR
from engine.core.state import DECK, DISCARD, FIELD, HAND, Until
from engine.core.stored import Node, find_all, rewrite
from engine.effects.amounts import Count, Noted
from engine.effects.conditions import Compare, Matches
from engine.effects.filters import LOOKED_AT, Besides, Group, Other
from engine.effects.flow import FlipCoins, RollDie
from engine.effects.modifiers import AttackAgain, Change, Discount, Modify, Ready
from engine.effects.on_cards import CardEffect, Damage, Destroy, Heal, Look, MakeTokens, Search
from engine.effects.on_players import BendRule, Draw, ForPlayers
from engine.effects.sharing import Arrange
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.dialect import Placeholder, UnreadableError
from engine.effects.text.nouns import ThisIn

_IT_THEN_IF = re.compile(r"(?i)(?:(?!\bif\b).)*\bit\b.*\bif\b(?:(?!\bit\b).)*")
_TWO_CARD_EVENTS = (
    "becomes-soul",
    "attacks",
    "attacked",
    "damaged",
    "destroyed",
    "destroys",
    "slain",
    "slays",
)


def checked(ability: Ability) -> Ability:
    ability = _with_this_in_place(_with_clear_pronouns(ability))
    if any(find_all(ability, Placeholder)):
        raise UnreadableError("Part of this does not fit the sentence around it.")
    _check_secrets(ability)
    _check_antecedents(ability)
    _check_pronouns(ability)
    if ability.timing is Timing.CONTINUOUS:
        if any(change.set for change in find_all(ability, Change)):
            raise UnreadableError("A lasting effect adds to a stat; it cannot set one.")
        for effect in find_all(ability, Modify):
            if isinstance(effect.target, Each) and any(find_all(effect.changes, It)):
                raise UnreadableError("A lasting effect changes each card by the same amount.")
    elif any(each.lasting for each in find_all(ability, BendRule)):
        raise UnreadableError("Say “this turn”, or put the lasting effect on a line of its own.")
    elif any(_is_endless_guard(each) for each in find_all(ability, Modify)):
        raise UnreadableError("Say how long the change to damage lasts.")
    elif any(find_all(ability, Discount)):
        raise UnreadableError("A discount is a lasting effect, on a line of its own.")
    return ability


def _is_endless_guard(effect: Modify) -> bool:
    """With no duration, "it takes 1 more damage" could be one blow or all blows to come."""
    harms = any(c.name.endswith(ARMOUR) and c.amount.number < 0 for c in effect.changes)
    return harms and effect.until is Until.LEAVES


def _with_this_in_place(ability: Ability) -> Ability:
    just_destroyed = ability.triggers and all(
        trigger.event in ("destroyed", "slain") and trigger.subject == This()
        for trigger in ability.triggers
    )

    def place(mention: ThisIn) -> This:
        if mention.zone != ability.zone and not (just_destroyed and mention.zone == DISCARD):
            raise UnreadableError("Abilities do not work from that zone.")
        return This()

    placed: Ability = rewrite(ability, ThisIn, place)
    return placed


def _with_clear_pronouns(ability: Ability) -> Ability:
    """After "when this attacks a creature", harm to "it" is to the other card and help to this."""
    if not any(trigger.subject == This() and trigger.other for trigger in ability.triggers):
        return ability
    unpaid = (effect for effect in find_all(ability.effects, CardEffect) if not effect.paid)
    first = next(unpaid, None)
    if any(it == It(reading=True) for it in find_all((ability.condition, first), It)):
        raise UnreadableError("“It” could be either card: say “this” or “that creature”.")
    if first is None or first.target != It():
        return ability
    helps = isinstance(first, Heal | AttackAgain | Ready) or (
        isinstance(first, Modify)
        and all(
            change.amount.number > 0 and "cannot" not in change.name for change in first.changes
        )
    )
    if not helps and not isinstance(first, Damage | Destroy):
        raise UnreadableError("“It” could be either card: say “this” or “that creature”.")
    clear = replace(first, target=This() if helps else It(that=True))
    result: Ability = rewrite(ability, CardEffect, lambda each: clear if each == first else each)
    return result


def _check_secrets(ability: Ability) -> None:
    hidden = (HAND, DECK)
    for count in (*find_all(ability, Count), *find_all(ability, Matches)):
        for group in find_all(count, Group):
            sorted_out = group.filters or group.best or isinstance(count, Matches)
            if group.zone in (*hidden, LOOKED_AT) and sorted_out:
                raise UnreadableError("Counting a sort of hidden card would expose it.")
    own_choices = [
        id(each) for players in find_all(ability, ForPlayers) for each in find_all(players, Group)
    ]
    chosen_from = [each.group for each in find_all(ability, Chosen)]
    for group in chosen_from + [each.group for each in find_all(ability, Search)]:
        own = "their" if id(group) in own_choices else "mine"
        if group.zone in hidden and group.side != own:
            raise UnreadableError("Say “your rival discards …”, “at random”, or look first.")
    for look in find_all(ability, Look):
        if isinstance(look.target, Each) and look.target.group.zone == DECK:
            raise UnreadableError("Search the deck, or look at its top cards.")


def _check_antecedents(ability: Ability) -> None:
    """Each "heads", "result" and "them" needs something earlier to refer to."""
    sources: dict[str, type[Effect]] = {"heads": FlipCoins, "tails": FlipCoins, "roll": RollDie}
    for noted in find_all(ability, Noted):
        if noted.note in sources and not any(find_all(ability, sources[noted.note])):
            raise UnreadableError("Flip the coin or roll the die first.")
    owners = any(each.side == "controller" for each in find_all(ability, ForPlayers))
    if owners and not ability.triggers and not any(find_all(ability, CardEffect)):
        raise UnreadableError("Say which player is meant.")
    looked = any(find_all(ability, Look))
    if any(find_all(ability, Arrange)) and any(find_all(ability, Besides)):
        raise UnreadableError("Say “put them back in any order”.")
    if not looked and any(group.zone == LOOKED_AT for group in find_all(ability, Group)):
        raise UnreadableError("Say which cards are meant.")


def _check_pronouns(ability: Ability) -> None:
    """Read in order, each "it", "that creature" and "another" must point at one thing."""
    in_order = ability.condition, ability.costs, ability.effects, ability.aftermath
    named = bool(ability.triggers)
    other_named = any(
        trigger.subject not in (None, This()) or trigger.event in _TWO_CARD_EVENTS
        for trigger in ability.triggers
    )
    counted = drew = chose = False
    for node in find_all(in_order, Node):
        if isinstance(node, It) and (counted or (node.that and not other_named)):
            raise UnreadableError("Say which card “it” is, as in “this” or “a rival creature”.")
        on_it = isinstance(node, CardEffect) and isinstance(node.target, It) and not node.field_only
        if drew and (on_it or (isinstance(node, It) and node.reading)):
            raise UnreadableError("“It” cannot be a drawn card. Reveal the top card instead.")
        if (
            isinstance(node, CardEffect)
            and isinstance(node.target, Chosen | Each)
            and not node.paid
        ):
            if chose and Other() in node.target.group.filters:
                raise UnreadableError("“Other” means not this card. Say “up to 2 …” instead.")
            chose |= isinstance(node.target, Chosen)
        if isinstance(node, Compare):
            counts = any(c.group.zone == FIELD or not named for c in find_all(node, Count))
            clear = (
                named and _IT_THEN_IF.fullmatch(ability.text)
            ) or "this is your only" in ability.text
            counted = counts and not clear
        elif isinstance(node, Effect) and (
            node.names_cards or (isinstance(node, CardEffect) and not isinstance(node.target, It))
        ):
            named, counted = True, False
            other_named |= getattr(node, "target", None) != This()
        if isinstance(node, Draw | CardEffect | MakeTokens | Search):
            drew = isinstance(node, Draw)
