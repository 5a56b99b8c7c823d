"""Chroma Corps' own words for card text: attachments, conditions and Victory Points."""

import re
from collections.abc import Iterable
from typing import Any, NoReturn

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Target, Trigger
from engine.core.state import ATTACHED, FIELD, HAND, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, AttachedTo, Count, Measure
from engine.effects.conditions import Compare, Matches, Not
from engine.effects.filters import Filter, Group, Laden, Without
from engine.effects.modifiers import Modify
from engine.effects.parties import OtherParty
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Parts, Tag
from engine.effects.text.mentions import Bound, Unnamed, as_read
from engine.effects.text.parser import CardText
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.damage_words import by_sort_of_effect
from engine.games.chroma_corps.dialect import ATTACHMENT, CADET_NOUN, CONSUMED, DIALECT
from engine.games.chroma_corps.energy_words import EnergyWords
from engine.games.chroma_corps.finishing import finished
from engine.games.chroma_corps.terms import ATTACK, SKILL
from engine.games.chroma_corps.vetting import vet

_ALL_GAME = 1000  # turns
# One lasting sentence, and after it a trigger that the shared reader takes for its last step.
_LASTING_THEN_TIMED = re.compile(
    r"(?i)^((?:(?!\bwhen|\bat the )[^.])+\.) +"
    r"(?=(?:discard this[^.,]* )?at the (?:start|end) of (?:your|each|its))"
)


class ChromaMeanings(EnergyWords):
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
        return self.heal(amount, self._unsaid("choose", "ally"))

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

    def no_point(self, *parts: Any) -> Effects:
        if parts[-1] != self.own():
            raise UnreadableError("Say “for defeating this cadet”.")
        return self.modify(parts[-1], one_change(terms.NO_POINT), None)

    def saved(self, target: Target, given_up: Target) -> Effects:
        if (target, given_up) != (effects.Host(), This()):
            raise UnreadableError("Only an attachment can be given up to save its cadet.")
        return self.modify(target, one_change(terms.SAVED), None)

    def saved_from_damage(self, target: Target, given_up: Target) -> Effects:
        (saved,) = self.saved(target, given_up)
        assert isinstance(saved, Modify)
        return (replace(saved, changes=saved.changes + one_change(terms.ONLY_FROM_DAMAGE)),)

    def becomes(self, trait: Word) -> Changes:
        return one_change(terms.BECOMES + str(trait.value))

    def silenced(self) -> Changes:
        return one_change(terms.SILENCED)

    def disable(self, *parts: Any) -> Effects:
        if self.said_before("attachment"):
            raise UnreadableError("Say “that cadet's effect”.")
        return self.modify(parts[0] if parts[1:] else It(), self.silenced(), parts[-1])

    def change_affinity(self, *parts: Any) -> Effects:
        return self.modify(parts[0] if parts[2:] else It(), self.becomes(parts[-2]), parts[-1])

    def in_discard(self) -> NoReturn:
        raise UnreadableError("Not every cadet there was Defeated: say “in your Discard Pile”.")

    def laden(self, count: int) -> Filter:
        if count != 1:
            raise UnreadableError("A cadet has one attachment at most.")
        return Laden()

    def unladen(self, *_: int) -> Filter:
        return Without(Laden())

    def has_attachment(self, target: Target, bound: Bound) -> Condition:
        return compare(AttachedTo(as_read(target)), bound)

    def name_in_pile(self, name: Word, zone: str) -> Condition:
        return compare(Count(Group(zone, "mine", (self.by_name(name),))), self.at_least_one())

    def name_on_side(self, name: Word) -> Condition:
        return self.controls_named("mine", name)

    def points(self, side: str) -> Measure:
        return effects.Points(side)

    def points_are(self, side: str, bound: Bound) -> Condition:
        return compare(self.points(side), bound)

    def more_points(self, side: str, more: int, other: str) -> Condition:
        ours, theirs = (Amount(1, self.points(each)) for each in (side, other))
        return Compare(ours, ">" if more > 0 else "<", theirs)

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

    def afflict_once(self, target: Target, damage: int) -> Effects:
        return self.afflict(target, damage, 1)

    def afflict_said_last(self, turns: int, target: Target, damage: int) -> Effects:
        return self.afflict(target, damage, turns)

    def stun(self, target: Target) -> Effects:
        return self.modify(target, one_change(terms.STUNNED), Duration(Until.NEXT_TURN_ENDS, "its"))

    def cure(self, target: Target) -> Effects:
        return (effects.Cure(target=fielded(target)),)

    def suffers(self, condition: str) -> Filter:
        return effects.Suffers(condition)

    def is_doomed(self, *parts: object) -> Condition:
        before = self.text[: self.span[0]].casefold()
        if re.search(r"(?:this cadet(?! deals)|itself)[^.]*\. if $", before) and self.spans("it"):
            raise UnreadableError("“It” could be either cadet: say “that cadet”.")
        doomed = super().is_doomed(*parts)
        assert isinstance(doomed, Matches)
        return replace(doomed, filters=(*doomed.filters, Without(effects.Suffers(terms.SAVED))))

    def defeats_one(self, count: int, _: Word) -> Condition:
        if count != 1 or self.text[: self.span[0]].count("damage") != 1:
            raise UnreadableError("Ask that of one cadet, straight after damaging it.")
        return self.is_doomed()

    def survives(self, *parts: object) -> Condition:
        return Not(self.is_doomed(*parts))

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
        if re.search(r"(?i)\bnext attack\b", self.text):
            ability = _for_one_attack(ability)
        return finished(ability)


def _for_one_attack(ability: Ability) -> Ability:
    """The cadet's next attack uses up the change, even a basic attack that gains nothing by it."""
    if [each.until for each in find_all(ability, Modify)] != [Until.TURN_ENDS]:
        raise UnreadableError("Say “this turn” in place of “next”, or name one cadet.")
    once: Ability = rewrite(ability, Modify, lambda each: replace(each, until=Until.BATTLE_ENDS))
    return once


class ChromaText(CardText):
    dialect = DIALECT
    meanings = ChromaMeanings
    single_effect_labels = (ATTACK, SKILL, CONSUMED)

    def __init__(self, traits: Iterable[str], names: Iterable[str]) -> None:
        super().__init__([*traits, *terms.STRONG_AGAINST], names)

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        return super().abilities(card_name, label, _LASTING_THEN_TIMED.sub("\\1\n", cell))
