"""Chroma Corps' own words for card text: energy, attachments, conditions and damage changes."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Target, Timing, Trigger
from engine.core.actions import ARMOUR, NO_DAMAGE
from engine.core.state import ATTACHED, FIELD, HAND, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, AttachedTo, Measure
from engine.effects.conditions import Compare
from engine.effects.filters import Besides, Filter, Group, Laden, Other, Status, Without
from engine.effects.modifiers import Change, Modify
from engine.effects.on_cards import CardEffect, Choose, Damage
from engine.effects.on_players import BendRule
from engine.effects.parties import OtherParty
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.events import provided, watched
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Parts, Tag
from engine.effects.text.mentions import Bound, Unnamed, as_read, narrowed
from engine.effects.text.parser import CardText
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.damage_words import (
    as_damage,
    by_sort_of_effect,
    from_an_item,
)
from engine.games.chroma_corps.dialect import (
    ATTACHMENT,
    CADET_NOUN,
    CONSUMED,
    DIALECT,
)
from engine.games.chroma_corps.terms import ATTACK, SKILL
from engine.games.chroma_corps.turn_words import TurnWords

_BATTLE_ROLES = ("attacking", "defending", "battling")


class ChromaMeanings(TurnWords):
    def this(self, *noun: Word) -> Target:
        """On an item, "this cadet" is the one that carries it."""
        means_cadet = any(word.value == CADET_NOUN for word in noun)
        return self.host() if means_cadet and self.label == ATTACHMENT else This()

    def host(self, *_: Word) -> Target:
        if self.label != ATTACHMENT:
            raise UnreadableError("Only an Attachable has an attached cadet.")
        return effects.Host()

    def own(self) -> Target:
        return effects.Host() if self.label == ATTACHMENT else This()

    def attacker(self) -> Target:
        return It(that=True) if re.search(r"attacks[,:]", self.text) else OtherParty()

    def effect_type(self) -> Tag:
        if not self.spelled().startswith(self.label.casefold()):
            raise UnreadableError("That is not this card's Effect Type.")
        return Tag("type")

    def heal_own(self, amount: Amount) -> Effects:
        if self.said_before("heal", "healed") and self.says("instead", "additional"):
            raise UnreadableError("Say which cadet is healed.")
        return self.heal(amount, self.own())

    def move_energy(self, *parts: Any) -> Effects:
        taken = effects.TakeEnergy(parts[0] if len(parts) > 2 else None, target=fielded(parts[-2]))
        to = fielded(parts[-1])
        if (
            isinstance(taken.target, Chosen)
            and isinstance(to, Chosen)
            and Other() in to.group.filters
        ):
            filters = tuple(Besides(It()) if each == Other() else each for each in to.group.filters)
            to = replace(to, group=replace(to.group, filters=filters))
        if isinstance(to, Chosen | Each):
            taken = replace(taken, needs=to)
        return taken, effects.Energise(Amount(1, self.outcome_measure()), target=to)

    def move_its_energy(self, *parts: Any) -> Effects:
        count = [part for part in parts if isinstance(part, int)]
        targets = [It(), *(part for part in parts if isinstance(part, Target))]
        return self.move_energy(*count, *targets[-2:])

    def steal_energy(self, count: int, target: Target) -> Effects:
        return self.move_energy(count, target, self.own())

    def remove_all_energy(self, target: Target) -> Effects:
        return (effects.TakeEnergy(target=fielded(target)),)

    def spend_energy(self, count: int) -> Effects:
        return self.gain_energy(-count)

    def gain_energy(self, count: int) -> Effects:
        if self.starts_inflected():
            raise UnreadableError("Say which cadet's energy is meant.")
        return self.add_energy(count, self.own())

    def detach_its(self, target: Target | None = None) -> Effects:
        return self.detach(target or It())

    def detach_any(self, count: int = 1) -> Effects:
        return self.detach(Chosen(Group(FIELD, "any", (Laden(),)), count))

    def detach_all(self) -> Effects:
        return self.detach(Each(Group(FIELD, "any", (Laden(),))))

    def score(self, count: int) -> Effects:
        return (effects.Score(count),)

    def is_given(self, target: Target, condition: str) -> Effects:
        if not isinstance(target, It | Chosen | Unnamed):
            raise UnreadableError("Say “poison …” or “stun …”.")
        return self.stun(target) if condition == terms.STUNNED else self.poison(target)

    def remove_its_energy(self, target: Target | None = None) -> Effects:
        return self.remove_all_energy(target or It())

    def remove_some_energy(self, count: int, target: Target | None = None) -> Effects:
        return self.remove_energy(count, target or It())

    def no_point(self, *parts: Any) -> Effects:
        if parts[-1] != self.own():
            raise UnreadableError("Say “for defeating this cadet”.")
        return self.modify(parts[-1], one_change(terms.NO_POINT), None)

    def saved(self, target: Target) -> Effects:
        if target != effects.Host():
            raise UnreadableError("Only an attachment can be given up to save its cadet.")
        return self.modify(target, one_change(terms.SAVED), None)

    def costs_more(self, number: int, more: int) -> Changes:
        return one_change(terms.ENERGY, number * more)

    def becomes(self, trait: Word) -> Changes:
        return one_change(terms.BECOMES + str(trait.value))

    def silenced(self) -> Changes:
        return one_change(terms.SILENCED)

    def laden(self, _: int) -> Filter:
        return Laden()

    def unladen(self, *_: int) -> Filter:
        return Without(Laden())

    def with_energy(self, bound: Bound) -> Filter:
        return effects.WithEnergy(*bound)

    def its_energy(self, target: Target | None = None) -> Measure:
        return self.energy_on(target or It())

    def energy_removed(self) -> Measure:
        said = [word.value for word in self.words if word.start < self.span[0]]
        if said[:3] not in (["remove", "each", "energy"], ["discard", "each", "energy"]) or (
            said.count("deal") + said.count("heal") + said.count("draw") != 1
        ):
            raise UnreadableError("Say “remove all energy from …” first, and count it next.")
        return self.outcome_measure()

    def has_any_energy(self, target: Target) -> Condition:
        return self.has_energy(target, self.at_least_one())

    def has_attachment(self, target: Target, bound: Bound) -> Condition:
        return compare(AttachedTo(as_read(target)), bound)

    def points(self, side: str) -> Measure:
        return effects.Points(side)

    def points_are(self, side: str, bound: Bound) -> Condition:
        return compare(self.points(side), bound)

    def more_points(self, side: str, more: int, other: str) -> Condition:
        ours, theirs = (Amount(1, self.points(each)) for each in (side, other))
        return Compare(ours, ">" if more > 0 else "<", theirs)

    def attacked(self, attacker: Target | None) -> Trigger:
        return self.is_hit() if attacker is None else super().attacked(attacker)

    def card_events(self, target: Target, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        return tuple(each for e in super().card_events(target, events) for each in as_damage(e))

    def is_hit(self, *_: int) -> Trigger:
        return Trigger("damaged", other=Each(Group(filters=(effects.Attacking(),))))

    def damaged_by(self, dealer: Target) -> Trigger:
        return Trigger("damaged", other=watched(dealer))

    def moved(self) -> Trigger:
        return Trigger("moved")

    def energised(self, *_: int) -> Trigger:
        return Trigger("energised")

    def energises(self, *parts: Any) -> Trigger:
        return Trigger("energised", watched(parts[-1]))

    def its_turn_ends(self) -> Trigger:
        return provided(Trigger("turn-ends"), effects.ItsTurn(self.own()))

    def add_energy(self, count: int, target: Target) -> Effects:
        return (effects.Energise(Amount(count), target=fielded(target)),)

    def give_energy(self, target: Target, count: int) -> Effects:
        return self.add_energy(count, target)

    def remove_energy(self, count: int, target: Target) -> Effects:
        return self.add_energy(-count, target)

    def lose_energy(self, target: Target, count: int) -> Effects:
        return self.add_energy(-count, target)

    def detach(self, *parts: Any) -> Effects:
        return (effects.Detach(target=fielded(parts[-1])),)

    def poison(self, target: Target) -> Effects:
        return self.afflict(target, 1, None)

    def afflict(self, target: Target, damage: int, turns: int | None) -> Effects:
        return (effects.Afflict(damage, turns or 0, target=fielded(target)),)

    def stun(self, target: Target) -> Effects:
        return self.modify(target, one_change(terms.STUNNED), Duration(Until.NEXT_TURN_ENDS, "its"))

    def cure(self, target: Target) -> Effects:
        return (effects.Cure(target=fielded(target)),)

    def suffers(self, condition: str) -> Filter:
        return effects.Suffers(condition)

    def energy_on(self, target: Target) -> Measure:
        return effects.EnergyOn(as_read(target))

    def has_energy(self, target: Target, bound: Bound) -> Condition:
        return compare(self.energy_on(target), bound)

    def its_turn_starts(self) -> Trigger:
        return Trigger("its-turn-starts", self.host() if self.label == ATTACHMENT else This())

    def apply_game_rules(self, parts: Parts) -> None:
        avenged = [getattr(each, "target", None) for each in parts.effects] == [OtherParty()]
        if (
            avenged
            and parts.triggers == (Trigger("destroyed", self.own()),)
            and "attacker" not in self.text
        ):
            itself = Each(Group(filters=(Without(Besides(self.own())),)))
            parts.triggers = as_damage(Trigger("destroys", other=itself))
        parts.zone = {CONSUMED: HAND, ATTACHMENT: ATTACHED}.get(self.label, FIELD)
        parts.activated |= self.label in (ATTACK, SKILL, CONSUMED)
        parts.keywords = (self.label,) * (self.label in terms.EFFECT_TYPES)
        parts.per_turn = parts.per_turn or int(self.label == SKILL)

    def vetted(self, ability: Ability) -> Ability:
        ability = rewrite(ability, tuple, by_sort_of_effect)
        if ability.timing is Timing.ACTIVATED and self.label in (terms.PASSIVE, ATTACHMENT):
            raise UnreadableError(
                "Nobody activates this card: give it a lasting effect or a trigger."
            )
        if any(trigger.other for trigger in ability.triggers if trigger.event == "attacks"):
            raise UnreadableError("An Attack has no single defender: say “when this attacks”.")
        if {each.status for each in find_all(ability, Status)} & set(_BATTLE_ROLES):
            raise UnreadableError("An Attack has no attacker or defender to point at afterwards.")
        for change in find_all(ability, Modify) if ability.timing is not Timing.CONTINUOUS else ():
            deals = any(
                each.name.startswith((terms.EXTRA, terms.DOUBLE)) for each in change.changes
            )
            lasts = change.until is Until.LEAVES and not self.says("permanently")
            if change.until is Until.BATTLE_ENDS or (
                deals and (lasts or (self.label == ATTACK and not self.says("next")))
            ):
                raise UnreadableError("Say “deal 2 damage to it”, or give a turn as the duration.")
        if (
            self.label == terms.PASSIVE
            and ability.timing is Timing.CONTINUOUS
            and any(each.name == terms.SILENCED for each in find_all(ability, Change))
            and not self.says("skill")
        ):
            raise UnreadableError("One Passive cannot switch another off.")
        if any(each.name in (ARMOUR, NO_DAMAGE) for each in find_all(ability, BendRule)):
            raise UnreadableError("That speaks of something which this game does not have.")
        if any(cost.paid for cost in find_all(ability, effects.TakeEnergy)):
            raise UnreadableError("As a cost, say how much energy is removed.")
        for cost in find_all(ability, effects.Energise):
            if cost.paid and (cost.target != self.own() or cost.amount.number > 0):
                raise UnreadableError("As a cost, energy is removed from this cadet.")
        if self.label not in (CONSUMED, ATTACHMENT):
            hits_it = any(each.target == It() for each in find_all(ability, Damage))
            spared: Ability = rewrite(
                ability,
                CardEffect,
                lambda each: (
                    _sparing_itself(each)
                    if isinstance(each, Damage) or (hits_it and isinstance(each, Choose))
                    else each
                ),
            )
            return spared
        if self.label == ATTACHMENT and any(each.event == "discards" for each in ability.triggers):
            raise UnreadableError("Only a discard from the hand can be watched.")
        first = next(find_all(ability, CardEffect), None)
        itself = [This(), *[It()] * any(each.subject == This() for each in ability.triggers)]
        if any(
            e.field_only and e.target in (itself if e is first else [This()])
            for e in find_all(ability, CardEffect)
        ):
            raise UnreadableError("This card is no cadet: say “the attached cadet” or “a cadet”.")
        marked: Ability = rewrite(ability, Change, from_an_item)
        return marked


def _sparing_itself(damage: CardEffect) -> CardEffect:
    """Friendly fire hits allies, but a cadet hits itself only if its text says "this"."""
    return replace(damage, target=narrowed(damage.target, Other()))


class ChromaText(CardText):
    dialect = DIALECT
    meanings = ChromaMeanings
    single_effect_labels = (ATTACK, SKILL, CONSUMED)
