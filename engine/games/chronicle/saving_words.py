"""Chronicle's words for a Spirit that would be Defeated, or has just been."""

import re

from engine.core.abilities import Ability, Condition, Effect, Target
from engine.core.state import Until
from engine.core.stored import find_all, rewrite
from engine.effects.modifiers import Modify
from engine.effects.on_cards import Choose, Damage, Heal, Send, ShuffleIn, Summon
from engine.effects.saving import DOOMED
from engine.effects.targets import It, This
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.facts import StatRef
from engine.games.chronicle.negation_words import NegationWords
from engine.games.chronicle.saving import Fell, LeaveAt
from engine.games.chronicle.terms import RESILIENCE

_UNSAVED = "Say what becomes of it, such as “its R becomes 1 instead”."
_ONE_BLOW = r"(?i).*\bdeals? \d+ damage to (?:an?|1|one|target) (?:(?!\b(?:and|then)\b)[^.,])*"


def as_a_save(ability: Ability) -> Ability:
    """R that is set on a Spirit which would be Defeated is what it is left standing with."""
    if not any(each.event == DOOMED for each in ability.triggers):
        return ability

    def standing(effect: Modify) -> Effect:
        (change, *others), amount = effect.changes, effect.changes[0].amount
        sets_r = change.set and change.name == RESILIENCE and amount.number and not others
        lasts = effect.until is Until.LEAVES
        return LeaveAt(amount.number, target=effect.target) if sets_r and lasts else effect

    saving: Ability = rewrite(ability, Modify, standing)
    (trigger, *others), effects = saving.triggers, saving.every_effect
    saves = [e for e in effects if isinstance(e, LeaveAt | Send | ShuffleIn) and not e.paid]
    doomed = (It(), It(that=True), trigger.subject)
    if others or ability.aftermath or not any(each.target in doomed for each in saves):
        raise UnreadableError(_UNSAVED)
    if any(isinstance(each, Choose | Damage | Heal) for each in effects):
        raise UnreadableError("Only the saving, and what it costs, can happen at that moment.")
    return saving


class SavingWords(NegationWords):
    def survives(self, target: Target, number: int, stat: str) -> Effects:
        if not self.said_before("would"):
            raise UnreadableError("Say “if this would be Defeated” first.")
        return self.set_stat(StatRef(target, stat), number, None)

    def arrives_with(self, arrival: Effects, number: int, stat: str) -> Effects:
        called = [each for each in find_all(arrival, Summon) if isinstance(each.target, It | This)]
        if not called or stat != RESILIENCE or not number:
            raise UnreadableError("Say “Call it with 1 R”.")
        return *arrival, LeaveAt(number, target=called[0].target)

    def is_doomed(self, *parts: object) -> Condition:
        """By the Aftermath the damage has done its work."""
        main, aftermath, rest = self.text[: self.span[0]].partition(";")
        if aftermath and rest.strip().casefold() == "if" and re.fullmatch(_ONE_BLOW, main):
            return Fell()
        return super().is_doomed(*parts)
