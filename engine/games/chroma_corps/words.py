"""Chroma Corps' own words for card text: energy, attachments, conditions and damage changes."""

from typing import Any, NoReturn

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Target, Trigger
from engine.core.state import ATTACHED, FIELD, HAND, Until
from engine.core.stored import rewrite
from engine.effects.amounts import Amount, AttachedTo, Measure
from engine.effects.conditions import Compare, Matches
from engine.effects.filters import Besides, Filter, Group, Laden, Other, Without
from engine.effects.parties import OtherParty
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Parts, Tag
from engine.effects.text.mentions import Bound, Unnamed, as_read, narrowed
from engine.effects.text.parser import CardText
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.damage_words import (
    by_sort_of_effect,
)
from engine.games.chroma_corps.dialect import (
    ATTACHMENT,
    CADET_NOUN,
    CONSUMED,
    DIALECT,
)
from engine.games.chroma_corps.event_words import EventWords
from engine.games.chroma_corps.finishing import finished
from engine.games.chroma_corps.terms import ATTACK, SKILL
from engine.games.chroma_corps.vetting import vet

_ALL_GAME = 1000  # turns


class ChromaMeanings(EventWords):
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
        several = getattr(to, "count", 1) != 1 or (isinstance(to, Each) and not self.is_one(to))
        if several or (isinstance(to, It) and taken.target != This()):
            raise UnreadableError("Name the one cadet that the energy goes to.")
        if isinstance(to, Chosen | Each):
            to = narrowed(to, Without(effects.Suffers(terms.NO_ENERGY)))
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
        return self.detach(Chosen(Group(FIELD, "", (Laden(),)), count))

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

    def in_discard(self) -> NoReturn:
        raise UnreadableError("Not every cadet there was Defeated: say “in your Discard Pile”.")

    def laden(self, count: int) -> Filter:
        if count != 1:
            raise UnreadableError("A cadet has one attachment at most.")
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

    def add_energy(self, count: int, target: Target) -> Effects:
        return (effects.Energise(Amount(count), target=fielded(target)),)

    def give_energy(self, target: Target, count: int) -> Effects:
        return self.add_energy(count, target)

    def remove_energy(self, count: int, target: Target) -> Effects:
        return self.add_energy(-count, target)

    def lose_energy(self, target: Target, count: int) -> Effects:
        return self.add_energy(-count, target)

    def detach(self, *parts: Any) -> Effects:
        *count, target = parts
        unclear = isinstance(target, Each) and not (self.is_one(target) or self.says("each"))
        if count and (count != [1] or unclear):
            raise UnreadableError("Choose the cadets that lose their attachments.")
        return (effects.Detach(target=fielded(target)),)

    def poison(self, target: Target) -> Effects:
        return (effects.Afflict(1, target=fielded(target)),)

    def afflict(self, target: Target, damage: int, turns: int | None) -> Effects:
        return (effects.Afflict(damage, turns or _ALL_GAME, target=fielded(target)),)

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

    def is_doomed(self, *parts: object) -> Condition:
        doomed = super().is_doomed(*parts)
        assert isinstance(doomed, Matches)
        return replace(doomed, filters=(*doomed.filters, Without(effects.Suffers(terms.SAVED))))

    def apply_game_rules(self, parts: Parts) -> None:
        avenged = [getattr(each, "target", None) for each in parts.effects] == [OtherParty()]
        if (
            avenged
            and parts.triggers == (Trigger("destroyed", self.own()),)
            and "attacker" not in self.text
        ):
            parts.triggers = (Trigger("slain", self.own()),)
        parts.zone = {CONSUMED: HAND, ATTACHMENT: ATTACHED}.get(self.label, FIELD)
        parts.activated |= self.label in (ATTACK, SKILL, CONSUMED)
        parts.keywords = (self.label,) * (self.label in terms.EFFECT_TYPES)
        parts.per_turn = parts.per_turn or int(self.label == SKILL)

    def vetted(self, ability: Ability) -> Ability:
        ability = rewrite(ability, tuple, by_sort_of_effect)
        vet(ability)
        return finished(ability)


class ChromaText(CardText):
    dialect = DIALECT
    meanings = ChromaMeanings
    single_effect_labels = (ATTACK, SKILL, CONSUMED)
