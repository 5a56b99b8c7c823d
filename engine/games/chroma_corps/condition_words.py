"""Chroma Corps' words for poison, stuns, affinities and effects that are switched off."""

from typing import Any, NamedTuple

from engine.core.abilities import Target
from engine.core.state import Until
from engine.effects.filters import Filter
from engine.effects.flow import Mode, OneOf
from engine.effects.targets import Chosen, It
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import Unnamed
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.item_words import ItemWords
from engine.games.chroma_corps.lingering import Afflict, Cure

_ALL_GAME = 1000  # turns


class Turns(NamedTuple):
    number: int
    whose: str


class ConditionWords(ItemWords):
    def is_given(self, target: Target, condition: str) -> Effects:
        if not isinstance(target, It | Chosen | Unnamed):
            raise UnreadableError("Say “poison …” or “stun …”.")
        return self.stun(target) if condition == terms.STUNNED else self.poison(target)

    def becomes(self, trait: Word) -> Changes:
        return one_change(terms.BECOMES + str(trait.value))

    def becomes_any(self, target: Target, *parts: Any) -> Effects:
        *named, duration = parts
        traits = [each for each in named if isinstance(each, Word)]
        traits = traits or [Word("TRAIT", each) for each in terms.STRONG_AGAINST]
        first = self.choose(target) if isinstance(target, Chosen) else ()
        modes = (
            Mode(
                str(each.value).title(),
                self.modify(It() if first else target, self.becomes(each), duration),
            )
            for each in traits
        )
        return *first, OneOf(tuple(modes))

    def silenced(self) -> Changes:
        return one_change(terms.SILENCED)

    def disable(self, *parts: Any) -> Effects:
        if self.said_before("attachment"):
            raise UnreadableError("Say “that cadet's effect”.")
        return self.modify(parts[0] if parts[1:] else It(), self.silenced(), parts[-1])

    def change_affinity(self, *parts: Any) -> Effects:
        return self.modify(parts[0] if parts[2:] else It(), self.becomes(parts[-2]), parts[-1])

    def poison(self, target: Target) -> Effects:
        return (Afflict(1, target=fielded(target)),)

    def afflict(self, target: Target, damage: int, turns: int | None) -> Effects:
        return (Afflict(damage, turns or _ALL_GAME, target=fielded(target)),)

    def next_turns(self, turns: int = 1) -> Turns:
        return Turns(
            turns, "rival" if self.spans("rival") else "mine" if self.spans("your") else "its"
        )

    def afflict_for(self, target: Target, damage: int, *rest: Any) -> Effects:
        *more, turns = rest
        if more and (more != [1] or not self.said_before("deal", "hit")):
            raise UnreadableError("Say how much damage it takes.")
        return (Afflict(damage, *turns, target=fielded(target)),)

    def afflict_said_last(self, turns: Turns, *parts: Any) -> Effects:
        return self.afflict_for(*parts, turns)

    def stun(self, target: Target) -> Effects:
        return self.modify(target, one_change(terms.STUNNED), Duration(Until.NEXT_TURN_ENDS, "its"))

    def cure(self, target: Target) -> Effects:
        return (Cure(target=fielded(target)),)

    def suffers(self, condition: str) -> Filter:
        return effects.Suffers(condition)
