"""Chronicle's words for answering a link, and negating it."""

from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from engine.core.designs import TOKEN
from engine.core.state import DISCARD, FIELD
from engine.core.stored import find_all, rewrite
from engine.effects.filters import Group, Kind
from engine.effects.on_cards import Send
from engine.effects.on_players import ForPlayers
from engine.effects.targets import It
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.meanings import Parts, Tag
from engine.effects.text.words import Word
from engine.games.chronicle import terms
from engine.games.chronicle.commander_words import is_a
from engine.games.chronicle.dialect import EFFECT
from engine.games.chronicle.negating import CanNegate, Negate
from engine.games.chronicle.paying_words import PayingWords
from engine.games.chronicle.rivals import ForThatRival
from engine.games.chronicle.terms import ARCANA, COMMANDER, IMPULSE, SPIRIT

ANSWERS = "answers"
_SKILL_SORTS = {COMMANDER, SPIRIT, TOKEN, *terms.SKILL_WORDS}


def _kinds(parts: tuple[Any, ...]) -> tuple[str, ...]:
    return tuple(sorted({kind for part in parts if type(part) is tuple for kind in part}))


def settle_negation(parts: Parts) -> None:
    """ "When your rival activates …" says which link is meant, and when this can be used."""
    played = [kind for each in find_all(parts.triggers, Kind) for kind in each.kinds]
    answered = parts.tags.get(ANSWERS)
    kinds = answered if isinstance(answered, tuple) else tuple(sorted(played))

    def aimed(negation: Negate) -> Negate:
        if negation.kinds and not answered:
            return negation
        if not kinds:
            raise UnreadableError("Say what is negated, as in “negate an Arcana”.")
        return Negate(kinds, latest=True)

    parts.effects = _with_burial(rewrite(parts.effects, Negate, aimed))
    first, *more = parts.effects or (None,)
    if isinstance(first, Negate):
        if not any(group.zone == FIELD for group in find_all((more, parts.aftermath), Group)):
            parts.effects = rewrite(parts.effects, ForPlayers, _for_the_links_player)
            parts.aftermath = rewrite(parts.aftermath, ForPlayers, _for_the_links_player)
        if more or parts.costs:  # or these would make it usable
            parts.require(CanNegate(first))
    elif answered:
        parts.require(CanNegate(Negate(kinds, latest=True)))


def _for_the_links_player(deed: ForPlayers) -> ForPlayers:
    return ForThatRival("rival", deed.effects) if deed.side == "controller" else deed


def _with_burial(steps: Effects) -> Effects:
    for at, (one, other) in enumerate(pairwise(steps)):
        buries = isinstance(other, Send) and other.zone == DISCARD and isinstance(other.target, It)
        if isinstance(one, Negate) and buries and _SKILL_SORTS.isdisjoint(one.kinds):
            return *steps[:at], replace(one, to_grave=True), *steps[at + 2 :]
    return steps


class NegationWords(PayingWords):
    def answering(self, *parts: Any) -> Tag:
        charged = self.said_before("charged", "CHARGE", "NOUN") and not self.says(terms.TRIGGER)
        of_a_skill = not _SKILL_SORTS.isdisjoint(_kinds(parts))
        if self.label != EFFECT and not (charged and of_a_skill):
            raise UnreadableError("Only an Impulse or a Charged Skill waits for a rival's Skill.")
        (negation,) = find_all(self.negate(*parts), Negate)
        return Tag(ANSWERS, negation.kinds)

    def negate_it(self, *_: Word) -> Effects:
        return (Negate(()),)

    def negate(self, *parts: Any) -> Effects:
        if any(isinstance(part, int) and part != 1 for part in parts):
            raise UnreadableError("One link is negated at a time.")
        kinds = _kinds(parts)
        if terms.PASSIVE in kinds:
            raise UnreadableError("A Passive is no link.")
        return (Negate(kinds, " just " in self.text),)

    def link_sort(self, noun: Any) -> tuple[str, ...]:
        kinds = [kind for each in find_all(noun.value.filters, Kind) for kind in each.kinds]
        if not set(kinds) <= {ARCANA, IMPULSE}:
            raise UnreadableError("An Arcana, an Impulse or a Skill can be negated.")
        return tuple(kinds) or (ARCANA, IMPULSE)

    def any_skill(self) -> tuple[str, ...]:
        return COMMANDER, SPIRIT, TOKEN

    def any_link(self) -> tuple[str, ...]:
        return ARCANA, IMPULSE, *self.any_skill()

    def skill_of(self, noun: Word | None = None) -> tuple[str, ...]:
        if noun and not is_a(noun, SPIRIT):
            raise UnreadableError("Only Spirits and Commanders have Skills.")
        return (SPIRIT, TOKEN) if noun else (COMMANDER,)

    def negate_skills(self, *parts: Any) -> Effects:
        if "skills" not in self.spelled():
            raise UnreadableError("Say “loses its Skills”, or “negate a Skill”.")
        return self.modify(parts[0] if parts[1:] else It(), self.loses_skills(), parts[-1])
