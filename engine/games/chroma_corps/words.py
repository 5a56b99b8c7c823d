"""Chroma Corps' own words for card text: attachments, conditions and Victory Points."""

import re
from collections.abc import Iterable
from typing import Any, NoReturn

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Target, Trigger
from engine.core.state import ATTACHED, FIELD, HAND
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, Count, Measure
from engine.effects.conditions import Compare, Matches, Not
from engine.effects.filters import Group, Without
from engine.effects.modifiers import Modify
from engine.effects.on_cards import Summon
from engine.effects.parties import OtherParty
from engine.effects.targets import Host, It, This
from engine.effects.text.changes import one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Meanings, Parts, Tag
from engine.effects.text.mentions import Bound
from engine.effects.text.parser import CardText
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.condition_words import ConditionWords
from engine.games.chroma_corps.damage_words import by_sort_of_effect
from engine.games.chroma_corps.dialect import ATTACHMENT, CADET_NOUN, CONSUMED, DIALECT
from engine.games.chroma_corps.finishing import as_blanket, finished, with_inherited_energy
from engine.games.chroma_corps.terms import ATTACK, SKILL
from engine.games.chroma_corps.vetting import vet

# One lasting sentence, and after it a trigger that the shared reader takes for its last step.
_LASTING_THEN_TIMED = re.compile(
    r"(?im)^((?:(?!\bwhen|\bat the )[^.\n])+\.) +"
    r"(?=(?:discard this[^.,]* )?(?:at the (?:start|end) of (?:your|each|its)|after |when ))"
)
_WHERE_IT_GOES = re.compile(r"(?i)^((?:only )?attach (?:this \w* ?)?(?:only )?to [^.]+\.)\s+")
_FIRST_PERSON = re.compile(r"(?i)\b(?:I'm|I|me|myself|my)\b")
_ENDINGS = {"i'm": " is", "my": "'s"}
_WITH_HP = r"\bfrom .* with \d+ hp"
_STATUS = re.compile(rf"(?i)(?:^|(?<=[.)\]]))\s*[(\[]?({'|'.join(terms.STATUSES)})(?:[.:)\]]+|$)")


def statuses_in(cell: str) -> list[str]:
    """Designers write "LIMITED." in the effect, as often as in a column."""
    return [each.title() for each in _STATUS.findall(cell)]


class ChromaMeanings(ConditionWords):
    def this(self, *noun: Word) -> Target:
        """On an item, "this cadet" is the one that carries it."""
        means_cadet = any(word.value == CADET_NOUN for word in noun)
        return self.host() if means_cadet and self.label == ATTACHMENT else This()

    def host(self, *_: Word) -> Target:
        if self.label != ATTACHMENT:
            raise UnreadableError("Only an Attachable has an attached cadet.")
        return Host()

    def own(self) -> Target:
        return Host() if self.label == ATTACHMENT else This()

    def effect_type(self) -> Tag:
        if not self.spelled().startswith(self.label.casefold()):
            raise UnreadableError("That is not this card's Effect Type.")
        return Tag("type")

    def heal_own(self, amount: Amount) -> Effects:
        if self.said_before("heal", "healed") and self.says("instead", "additional"):
            raise UnreadableError("Say which cadet is healed.")
        return self.heal(amount, self._unsaid("choose", "ally"))

    def score(self, count: int) -> Effects:
        return (effects.Score(count),)

    def no_point(self, *parts: Any) -> Effects:
        if parts[-1] != self.own():
            raise UnreadableError("Say “for defeating this cadet”.")
        return self.modify(parts[-1], one_change(terms.NO_POINT), None)

    def in_discard(self) -> NoReturn:
        raise UnreadableError("Not every cadet there was Defeated: say “in your Discard Pile”.")

    def nobody_scores(self, *_: int) -> Tag:
        """It only repeats the rules, as your own effect never gives your rival a point."""
        if self.label not in (ATTACK, SKILL, CONSUMED):
            raise UnreadableError("Say “for defeating this cadet”.")
        return Tag("reminder")

    def summon(self, target: Target, *side: object) -> Effects:
        if any(find_all(target, effects.WithEnergy)) or re.search(_WITH_HP, self.spelled()):
            raise UnreadableError  # that is how it arrives
        return super().summon(target, *side)

    def arrives_with(self, played: Effects, number: int, *stat: str) -> Effects:
        if not isinstance(played[-1], Summon):
            raise UnreadableError
        revived = "discard" in self.spelled() and "max" not in self.spelled()
        if stat and not (stat == (terms.HP,) and number and revived):
            raise UnreadableError("A cadet can come with energy, or back with some of its HP.")
        more = (effects.LeaveWith(number, target=It()),) if stat else self.add_energy(number, It())
        return played + more

    def enters_with(self, count: int) -> Effects:
        if not (self.says("when") and self.says("summon", "summoned")):
            raise UnreadableError("Say “when you play a cadet, put 1 energy on it”.")
        return self.add_energy(count, It())

    def name_in_pile(self, name: Word, zone: str) -> Condition:
        return compare(Count(Group(zone, "mine", (self.by_name(name),))), self.at_least_one())

    def controls_each(self, side: str, *parts: Any) -> Condition:
        *listed, noun = parts
        if noun.value != CADET_NOUN or set(listed[::2]) != {1}:
            raise UnreadableError("Say “a Cool, a Creepy and a Cute cadet”.")
        groups = (Group(FIELD, side, (self.trait(each),)) for each in listed[1::2])
        return self.both(*(compare(Count(each), self.at_least_one()) for each in groups))

    def name_on_side(self, name: Word) -> Condition:
        return self.controls_named("mine", name)

    def points(self, side: str) -> Measure:
        return effects.Points(side)

    def points_are(self, side: str, bound: Bound) -> Condition:
        return compare(self.points(side), bound)

    def more_points(self, side: str, more: int, other: str) -> Condition:
        ours, theirs = (Amount(1, self.points(each)) for each in (side, other))
        return Compare(ours, ">" if more > 0 else "<", theirs)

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
        if parts.triggers and all(each.event == "destroyed" for each in parts.triggers):
            parts.effects = with_inherited_energy(parts.effects, parts.triggers[0].subject)
        if self.label == CONSUMED and not self.says("give", "stun", "prevent"):
            parts.effects = rewrite(parts.effects, Modify, as_blanket)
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

    def __init__(self, traits: Iterable[str], names: Iterable[str]) -> None:
        super().__init__([*traits, *terms.STRONG_AGAINST], names)

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        parts, read = _WHERE_IT_GOES.split(_STATUS.sub("", cell).strip()), super().abilities
        lined = (_LASTING_THEN_TIMED.sub("\\1\n", part) for part in parts)
        return [ability for part in lined for ability in read(card_name, label, part)]

    def saying_this(self, reading: Meanings, this: str = "this card") -> str:
        """Players have no HP or energy, so on a cadet "I" and "me" can only be the cadet."""
        if reading.label not in terms.EFFECT_TYPES:
            return super().saying_this(reading, this)
        text = super().saying_this(reading, "this cadet")
        return _FIRST_PERSON.sub(lambda me: "this cadet" + _ENDINGS.get(me[0].casefold(), ""), text)
