"""Last checks on a read ability: it must have one meaning, and must expose no hidden card."""

import re
from typing import TypeVar

from engine.core.abilities import Ability, Effect, Timing
from engine.core.actions import SHIELD
from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.core.stored import Node, find_all, rewrite
from engine.effects.amounts import Count, Noted
from engine.effects.conditions import DID, Compare, Matches
from engine.effects.filters import LOOKED_AT, Besides, Group, Other, Unlike
from engine.effects.modifiers import Change, Modify
from engine.effects.on_cards import CardEffect, Look, MakeTokens
from engine.effects.on_players import BendRule, Draw, ForPlayers
from engine.effects.searching import RevealUntil, Search
from engine.effects.sharing import Arrange
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.antecedents import check_antecedents, done_in_full
from engine.effects.text.dialect import Placeholder, UnreadableError
from engine.effects.text.doubts import check_doubts, overlap
from engine.effects.text.mentions import EITHER_ZONE, ThisIn
from engine.effects.text.order import check_order

_IT_THEN_IF = re.compile(r"(?i)(?:(?!\bif\b).)*\bit\b.*\bif\b(?:(?!\bit\b).)*")
_PRONOUN = re.compile(r"(?i)\b(?:its?|they|them|their|that|those)\b")
_OTHER = re.compile(r"(?i)other\b|\bdifferent\b")
_ALONE = re.compile(r"(?i)\bthis (?:\w+ )?is (?:your|the) only\b")
_ANY_PLAYER = re.compile(
    r"(?i)\b(?:each|a|any|every) (?:player|turn)|\b(?:controller|owner)\b(?!')"
)
_RIVAL = re.compile(r"(?i)\b(?:opp|rival|enem|foe|other player)")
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


T = TypeVar("T")


class _Parts:
    """All the parts of an ability, found in one walk for the many checks."""

    def __init__(self, ability: Ability) -> None:
        self._nodes = list(find_all(ability, Node))

    def of(self, kind: type[T]) -> list[T]:
        return [node for node in self._nodes if isinstance(node, kind)]


def checked(ability: Ability) -> Ability:
    ability = _with_this_in_place(ability)
    parts = _Parts(ability)
    if parts.of(Placeholder):
        raise UnreadableError("Part of this does not fit the sentence around it.")
    if any(EITHER_ZONE in group.zone for group in parts.of(Group)):
        raise UnreadableError("Only one card can be chosen from either of two zones.")
    _check_secrets(parts)
    _check_unlike(parts)
    _check_references(ability, parts)
    _check_pronouns(ability)
    check_order(ability)
    check_antecedents(ability)
    if ability.timing is Timing.CONTINUOUS:
        if any(change.set for change in parts.of(Change)):
            raise UnreadableError("A lasting effect adds to a stat; it cannot set one.")
        if any(change.name == SHIELD for change in parts.of(Change)):
            raise UnreadableError("Say when, or for how long, the damage is prevented.")
        for effect in parts.of(Modify):
            if isinstance(effect.target, Each) and any(find_all(effect.changes, It)):
                raise UnreadableError("A lasting effect changes each card by the same amount.")
    elif any(each.lasting for each in parts.of(BendRule)):
        raise UnreadableError("Say “this turn”, or put the lasting effect on a line of its own.")
    elif any(each.only_lasts for each in parts.of(Effect)):
        raise UnreadableError("That is a lasting effect: put it on a line of its own.")
    check_doubts(ability)
    return done_in_full(ability)


def _with_this_in_place(ability: Ability) -> Ability:
    if not any(find_all(ability, ThisIn)):
        return ability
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


def _check_secrets(parts: _Parts) -> None:
    hidden = (HAND, DECK)
    for count in (*parts.of(Count), *parts.of(Matches)):
        for group in find_all(count, Group):
            sorted_out = group.filters or group.best or isinstance(count, Matches)
            if group.zone in (*hidden, LOOKED_AT) and sorted_out:
                raise UnreadableError("Counting a sort of hidden card would expose it.")
    own_choices = [
        id(each) for players in parts.of(ForPlayers) for each in find_all(players, Group)
    ]
    chosen_from = [each.group for each in parts.of(Chosen)]
    for group in chosen_from + [each.group for each in parts.of(Search)]:
        own = "their" if id(group) in own_choices else "mine"
        if group.zone in hidden and group.side != own:
            raise UnreadableError("Say “your rival discards …”, “at random”, or look first.")
    for look in parts.of(Look):
        if isinstance(look.target, Each) and look.target.group.zone == DECK:
            raise UnreadableError("Search the deck, or look at its top cards.")


def _check_unlike(parts: _Parts) -> None:
    """Copies are alike only off the field, so only there can all but one be left out."""
    picks = [each.target for each in parts.of(CardEffect) if not each.paid]
    picks = [each for each in picks if isinstance(each, Chosen) and each.group.zone != FIELD]
    if len(parts.of(Unlike)) > len(list(find_all((*picks, *parts.of(Search)), Unlike))):
        raise UnreadableError("“With different names” is for cards that you take from a pile.")


def _check_references(ability: Ability, parts: _Parts) -> None:
    """Each "its controller" and "them" needs something earlier to refer to."""
    if ability.condition != DID and any(find_all(ability.condition, Noted)):
        raise UnreadableError("Flip the coin or roll the die first.")
    if ability.condition == DID and not ability.costs:
        raise UnreadableError("“If you do” follows something that you may do.")
    owners = any(each.side == "controller" for each in parts.of(ForPlayers))
    if owners and not ability.triggers and not parts.of(CardEffect):
        raise UnreadableError("Say which player is meant.")
    alone = all(each.subject == This() and not each.other for each in ability.triggers)
    its = re.search(r"(?i)\bits (?:controller|owner)\b", ability.text)
    if owners and its and ability.triggers and alone and not parts.of(CardEffect):
        raise UnreadableError("Say “you”, or “that creature's controller”.")
    inside = [id(each) for each in find_all(parts.of(ForPlayers), Group)]
    loose = any(each.side == "their" and id(each) not in inside for each in parts.of(Group))
    if loose and (_ANY_PLAYER.search(ability.text) or not _RIVAL.search(ability.text)):
        raise UnreadableError("Say whose cards are meant: “your” or “your rival's”.")
    looked = [*parts.of(Look), *parts.of(RevealUntil)]
    if all((parts.of(Arrange), parts.of(Besides))):
        raise UnreadableError("Say “put them back in any order”.")
    if not looked and any(group.zone == LOOKED_AT for group in parts.of(Group)):
        raise UnreadableError("Say which cards are meant.")


def _check_pronouns(ability: Ability) -> None:
    """Read in order, each "it", "that creature" and "another" must point at one thing."""
    in_order = ability.condition, ability.costs, ability.effects, ability.aftermath
    named = bool(ability.triggers)
    other_named = any(
        trigger.subject not in (None, This()) or trigger.other or trigger.event in _TWO_CARD_EVENTS
        for trigger in ability.triggers
    )
    counted = drew = False
    chosen: list[str] = []  # by side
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
            group = node.target.group
            rivalled = any(overlap(group.side, side) for side in chosen)
            if rivalled and Other() in group.filters and _OTHER.search(ability.text):
                raise UnreadableError("“Other” means not this card. Say “up to 2 …” instead.")
            chosen += [group.side] * isinstance(node.target, Chosen)
        if isinstance(node, Compare):
            counts = any(c.group.zone == FIELD or not named for c in find_all(node, Count))
            clear = (named and _IT_THEN_IF.fullmatch(ability.text)) or _ALONE.search(ability.text)
            counted = counts and not clear and bool(_PRONOUN.search(ability.text))
        elif isinstance(node, Effect) and (
            node.names_cards or (isinstance(node, CardEffect) and not isinstance(node.target, It))
        ):
            named, counted = True, False
            other_named |= getattr(node, "target", None) != This()
        if isinstance(node, Draw | CardEffect | MakeTokens | Search):
            drew = isinstance(node, Draw)
