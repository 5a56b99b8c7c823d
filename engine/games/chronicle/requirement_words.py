"""Chronicle's words for a Condition."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Timing
from engine.core.state import HAND
from engine.core.stored import Node, find_all
from engine.effects.conditions import AllOf
from engine.effects.on_cards import Destroy, Discard, Send
from engine.effects.on_players import LoseLife
from engine.effects.targets import It, This
from engine.effects.text.checks import checked
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.joining import as_costs
from engine.effects.text.meanings import Tag, with_default_sides
from engine.effects.text.words import Word
from engine.games.chronicle import effects, terms
from engine.games.chronicle.dialect import COMMANDER_SKILL, SKILL
from engine.games.chronicle.essence import DrainCommander, EssenceOn
from engine.games.chronicle.requirements import ToCall
from engine.games.chronicle.trigger_words import TriggerWords

_ALWAYS = AllOf(())
_NEVER_CONCEALED = re.compile(r"(?i)(?:\. (?:it|this \w+) can(?:no|['’])t be concealed)?\.?")


class RequirementWords(TriggerWords):
    def only_called_if(self, *parts: Any) -> Tag:
        bars = re.search("only|unless", self.spelled())
        alone = _NEVER_CONCEALED.fullmatch(self.text, self.span[1])
        if not bars or self.label != SKILL or not alone:
            raise UnreadableError("Put the Condition on a line of its own.")
        played = re.match(r"(?:(?!\b(?:call|summon)).)*\bplay", self.spelled())
        return Tag(terms.CONDITION, parts[-1] if played else ToCall(parts[-1]))

    def requirement(self, condition: Condition, *_: Word) -> Tag:
        called = self.label == SKILL and re.search(r"\bto (?:call|summon) this", self.spelled())
        return Tag(terms.CONDITION, ToCall(condition) if called else condition)

    def requirement_alone(self, tag: Any, costs: Effects = ()) -> Ability:
        if self.label == COMMANDER_SKILL:
            raise UnreadableError("A Commander is never played: put the Condition on a Skill.")
        in_play = This | It | EssenceOn | effects.InIndicator
        if any(isinstance(part, in_play) for part in find_all((tag.value, costs), Node)):
            raise UnreadableError("This card is still in the hand: put the Condition on a Skill.")
        ability = Ability(self.label, self.text, Timing.CONTINUOUS, HAND, (), tag.value, costs)
        return checked(with_default_sides(replace(ability, keywords=(terms.CONDITION,))))

    def never_concealed(self, *parts: Any) -> Ability:
        status, ability = parts[-1], parts[0]
        if not isinstance(ability, Ability):
            ability = self.requirement_alone(Tag(terms.CONDITION, ToCall(_ALWAYS)))
        if status != "not face-up" or self.label != SKILL:
            raise UnreadableError("Say “this Spirit cannot be Concealed”.")
        if not isinstance(ability.condition, ToCall):
            raise UnreadableError("Say “can only be Called if …”.")
        return replace(ability, condition=replace(ability.condition, only=True))

    def tribute(self, steps: Effects) -> Ability:
        costs = as_costs(steps)
        sure = all(
            isinstance(each, Send | Destroy | Discard | DrainCommander | LoseLife) for each in costs
        )
        if self.label != SKILL or not sure:
            raise UnreadableError("A Spirit's Call can cost cards, Essence or R.")
        return self.requirement_alone(Tag(terms.CONDITION, ToCall(_ALWAYS)), costs)
