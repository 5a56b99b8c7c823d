"""Giving a target to what names none: "gets +1 Drive", "deal 2 damage", "the target"."""

from msgspec.structs import replace

from engine.core.abilities import Effect, Target, Trigger
from engine.core.state import FIELD
from engine.core.stored import Node, find_all, rewrite
from engine.effects.amounts import Noted
from engine.effects.filters import Besides, Other
from engine.effects.flow import If, OneOf
from engine.effects.on_cards import CardEffect, Choose, Damage, Discard
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import Unnamed, narrowed, zone_of
from engine.effects.text.sentences import Sentences

_UNCLEAR = "Say which card is meant, such as “this” or “a rival” and its sort."


def _touched(effects: object) -> list[CardEffect]:
    """The effects that change what "it" means."""
    found = find_all(effects, CardEffect)
    return [e for e in found if not e.paid and not isinstance(e.target, This | It | Unnamed)]


def _chosen_for_both_faces(effects: Effects) -> Effects:
    """In "Heads: deal 4 damage to a cadet. Tails: deal 1 to it", either face needs the cadet."""
    for at, effect in enumerate(effects):
        by_chance = isinstance(effect, If) and any(
            each.note != "affected" for each in find_all(effect.condition, Noted)
        )
        if isinstance(effect, If) and by_chance and (touched := _touched(effect.then)):
            first, later = touched[0], (effect.otherwise, effects[at + 1 :])
            next_up = next(find_all(later, CardEffect), None)
            if (
                isinstance(first.target, Chosen)
                and next_up
                and isinstance(next_up.target, It | Unnamed)
            ):
                on_it = replace(first, target=It())
                return (
                    *effects[:at],
                    Choose(target=first.target),
                    _swapped(effect, first, on_it),
                    *effects[at + 1 :],
                )
    return effects


def _swapped(within: Effect, old: CardEffect, new: CardEffect) -> Effect:
    changed: Effect = rewrite(within, CardEffect, lambda each: new if each == old else each)
    return changed


class Implied(Sentences):
    def usual_target(self) -> Chosen | None:
        """What is dealt damage when the text does not say, if this game's rules do."""
        return None

    def with_targets(self, effects: Effects, triggers: tuple[Trigger, ...]) -> Effects:
        effects = self._apart(_chosen_for_both_faces(effects))
        unnamed = list(find_all(effects, Unnamed))
        if not unnamed:
            return effects
        nodes = list(find_all(effects, Node))
        places = [at for at, node in enumerate(nodes) if isinstance(node, Unnamed)]
        touched = [at for at, node in enumerate(nodes) if _touched(node)[:1] == [node]]
        earlier = [nodes[at] for at in touched if at < places[-1]]
        one_blow = len(unnamed) == 1 and any(
            isinstance(each, Damage) and each.target == Unnamed() for each in effects
        )
        if one_blow and all(isinstance(each, Discard) for each in earlier):
            earlier = []  # what was discarded is not what takes the damage
        if earlier:
            named = getattr(earlier[0], "target", None)
            one = isinstance(named, Chosen) or (
                isinstance(named, Each) and self.means_one(named.group)
            )
            if (
                len(earlier) > 1
                or touched[0] > places[0]
                or not one
                or zone_of(named or This()) != FIELD
            ):
                raise UnreadableError(_UNCLEAR)
            if any(each.subject for each in unnamed) and isinstance(earlier[0], Damage):
                raise UnreadableError(_UNCLEAR)
            return self._named(effects, It())
        if all(each.subject for each in unnamed):
            watches_others = any(t.subject not in (None, This(), self.own()) for t in triggers)
            if watches_others or self.says("player") or self.says("they"):
                raise UnreadableError(_UNCLEAR)
            return self._named(effects, self.own())
        usual = self.usual_target()
        if usual is None or triggers or any(each.subject for each in unnamed):
            raise UnreadableError(_UNCLEAR)
        if len(unnamed) == 1 and any(
            getattr(each, "target", None) == Unnamed() for each in effects
        ):
            return self._named(effects, usual)
        return Choose(target=usual), *self._named(effects, It())

    def _named(self, effects: Effects, target: Target) -> Effects:
        named: Effects = rewrite(effects, Unnamed, lambda _: target)
        return named

    def _apart(self, effects: Effects) -> Effects:
        """After a card is chosen, "another" that could not be this card means not that one."""
        touched = _touched(effects)
        if any(find_all(effects, OneOf)):
            return effects
        if len(touched) != 2 or not isinstance(touched[0].target, Chosen):
            return effects
        second, target = touched[1], touched[1].target
        if not isinstance(target, Chosen | Each) or Other() not in target.group.filters:
            return effects
        anyones = target.group.side in ("", "any")
        never_this = anyones and isinstance(second, Damage) and self.usual_target()
        if target.group.side != "rival" and not never_this:
            return effects
        filters = tuple(each for each in target.group.filters if each != Other())
        target = narrowed(
            replace(target, group=replace(target.group, filters=filters)), Besides(It())
        )
        return tuple(_swapped(each, second, replace(second, target=target)) for each in effects)
