"""Filling in what Chroma Corps' rules imply of an ability, once it has been read and vetted."""

import re

from msgspec.structs import asdict, replace

from engine.core.abilities import Ability, Effect, Target, Trigger
from engine.core.state import Until
from engine.core.stored import Node, find_all, rewrite
from engine.effects.conditions import Matches
from engine.effects.filters import Besides, Filter, Group, Kind, Laden, Other, Trait, Without
from engine.effects.flow import If
from engine.effects.modifiers import Change, Modify
from engine.effects.on_cards import CardEffect, Choose, Damage, Summon
from engine.effects.on_players import BendRule
from engine.effects.positions import NO_OWN_MOVE, NO_RIVAL_MOVE
from engine.effects.searching import Search
from engine.effects.sharing import SplitDamage
from engine.effects.targets import AtRandom, Chosen, Each, Host, It, This
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import narrowed, side_of
from engine.games.chroma_corps import effects, line, terms
from engine.games.chroma_corps.damage_words import DAMAGE_CHANGES
from engine.games.chroma_corps.dialect import ATTACHMENT, CONSUMED
from engine.games.chroma_corps.lingering import Blanket

_SOME_TURNS = (Until.TURN_ENDS, Until.NEXT_TURN_STARTS, Until.NEXT_TURN_ENDS)


def as_blanket(change: Modify) -> Modify:
    """A change for some turns to all cadets of a sort is meant for later arrivals too."""
    if not isinstance(change.target, Each) or change.until not in _SOME_TURNS:
        return change
    filters = find_all(change.target.group.filters, Filter)
    by_sort = all(isinstance(each, Kind | Trait | Without | effects.HasEffect) for each in filters)
    plain = not any(each.set or each.amount.per for each in change.changes)
    return (
        Blanket(**asdict(change)) if by_sort and plain and not change.target.group.best else change
    )


def with_inherited_energy(steps: Effects, fallen: Target | None) -> Effects:
    """The energy of a cadet that has just been Defeated can still be moved."""
    first = next(find_all(steps, CardEffect), None)
    if not (isinstance(first, effects.TakeEnergy) and first.needs):
        return steps
    if first.target not in (It(), It(that=True), fallen):
        return steps
    inherit = effects.Inherit(first.count, target=It())
    steps = rewrite(steps, CardEffect, lambda each: inherit if each == first else each)

    def any_other(group: Group) -> Group:
        """It has left, so every cadet is "another"."""
        return replace(group, filters=tuple(each for each in group.filters if each != Other()))

    from_an_item: Effects = rewrite(steps, Group, any_other)
    return from_an_item if fallen == Host() else steps


def finished(ability: Ability) -> Ability:
    is_item, says_it = ability.label in (CONSUMED, ATTACHMENT), any(find_all(ability, It))
    hits_it = any(each.target == It() for each in find_all(ability, Damage))
    changes = any(find_all(ability, Change)) or any(find_all(ability, BendRule))
    waits = not changes or re.search(r"(?i)\b(?:after|next attack)\b", ability.text)

    def finish(part: Node) -> Node:
        if isinstance(part, Change | BendRule) and is_item:
            staged = part.name.startswith((*DAMAGE_CHANGES, terms.ATTACK_BONUS))
            return replace(part, name=terms.ITEM * staged + part.name)
        if isinstance(part, Trigger) and part.event in terms.ATTACK_EVENTS and waits:
            return replace(part, event=terms.AFTER + part.event)
        if isinstance(part, Search) and Summon(target=It()) in ability.every_effect:
            return effects.Recruit(part.group, part.count)
        if isinstance(part, Modify) and any(each.name == NO_RIVAL_MOVE for each in part.changes):
            part = _against_my_rival(part)
        if not isinstance(part, CardEffect | SplitDamage):
            return part
        target = part.target
        hits = isinstance(part, Damage | SplitDamage) or (hits_it and isinstance(part, Choose))
        if hits and not is_item:
            target = _sparing_itself(target)
        if isinstance(part, effects.Detach) and isinstance(target, Chosen) and not says_it:
            target = narrowed(target, Laden())
        fields = asdict(part) | {"target": target}
        targets = {name: each for name, each in fields.items() if isinstance(each, Target)}
        return replace(part, **{name: _in_range_as_ever(each) for name, each in targets.items()})

    result: Ability = rewrite(ability, Node, finish)
    return result


def _against_my_rival(hold: Modify) -> Effect:
    """On a rival's cadet, the effects of "your rival" are those of its own side."""
    if hold.target != Host():
        if hold.target != This() and side_of(hold.target) not in ("mine", "team"):
            raise UnreadableError("Say that of “this cadet”, or of your own cadets.")
        return hold
    mine = Each(Group(side="mine", filters=(Without(Besides(hold.target)),)))
    theirs = rewrite(
        hold,
        Change,
        lambda each: replace(each, name=NO_OWN_MOVE) if each.name == NO_RIVAL_MOVE else each,
    )
    return If(Matches(mine, ()), (hold,), (theirs,))


def _sparing_itself(target: Target) -> Target:
    """Friendly fire hits allies. A cadet hits itself only as "this" or one of "your" cadets."""
    if not isinstance(target, Chosen | Each | AtRandom):
        return target
    group = target.group
    if group.side in ("mine", "their"):
        if group.side == "mine" and Besides(It()) in group.filters:
            raise UnreadableError("“Other” could leave out this cadet or that one: say “ally”.")
        return target
    ranged = line.InRange() in group.filters or any(each.sets_reach for each in group.filters)
    without_it = group.side == "rival" or any(
        each.singular or each in (Other(), line.Adjacent()) or isinstance(each, Besides)
        for each in group.filters
    )
    if isinstance(target, Each) and not (without_it or (ranged and group.side == "any")):
        raise UnreadableError("Say “each other cadet”, and add “this cadet” if it is hit too.")
    return narrowed(target, Other())


def _in_range_as_ever(target: Target) -> Target:
    """Range limits every target, so saying so adds nothing."""
    if not isinstance(target, Chosen | Each | AtRandom):
        return target
    filters = tuple(each for each in target.group.filters if each != line.InRange())
    return replace(target, group=replace(target.group, filters=filters))
