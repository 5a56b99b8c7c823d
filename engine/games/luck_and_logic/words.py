"""What the rules add to a whole ability, by the sort of card that it is on."""

import re
from functools import partial
from itertools import zip_longest

from msgspec.structs import replace

from engine.core.abilities import Ability, Timing, Trigger
from engine.core.state import ATTACHED, DECK, HAND, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount
from engine.effects.conditions import Matches
from engine.effects.filters import Group, Status, Without
from engine.effects.flow import If, May, Repeat
from engine.effects.modifiers import Rest
from engine.effects.on_cards import CardEffect, Choose, Destroy, Send, ShuffleIn
from engine.effects.positions import Bury
from engine.effects.saving import DOOMED
from engine.effects.targets import Chosen, Each, Host, It, This, TopOfDeck
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.joining import as_costs
from engine.effects.text.lines import unwrapped
from engine.effects.text.meanings import Parts
from engine.effects.text.mentions import narrowed
from engine.effects.text.parser import CardText
from engine.games.luck_and_logic import effects as luck
from engine.games.luck_and_logic.dialect import (
    ABILITY,
    DIALECT,
    EFFECT,
    GATE_ABILITY,
    NOT_TO_STOCK,
    SELF_DROP,
)
from engine.games.luck_and_logic.granting import with_granted
from engine.games.luck_and_logic.member_logic import (
    HEADING,
    as_logic,
    can_only_be_logic,
    without_heading,
)
from engine.games.luck_and_logic.table_words import IN_FORCE, TableWords
from engine.games.luck_and_logic.terms import GATES, LOGIC_DRIVE, PARADOX
from engine.games.luck_and_logic.vetting import is_endless, vet

# A Paradox may say what it does when played, and then what it does while it lies there.
_IN_FORCE_TOO = re.compile(
    r"(?i)(?<=\.)\s+(?=(?:while|as long as) this(?: card| paradox)? is [^,]*paradox (?:zone|area),"
    r"[^.]*\.?$)"
)


def _past_refresh(effect: CardEffect) -> object:
    several = isinstance(effect.target, TopOfDeck) and effect.target.count > 1
    if several and getattr(effect.target, "side", "") == "any":
        raise UnreadableError("Say “each player puts the top cards of their deck …”.")
    leaves = isinstance(effect, Send | Bury | Destroy) and getattr(effect, "zone", "") != DECK
    return luck.PastRefresh(effect) if several and leaves and not effect.paid else effect


def _with_no_way_out(ability: Ability) -> Ability:
    """A player who must rest a member of their own picks a standing one."""
    effects = [each for each in find_all(ability.effects, CardEffect) if not each.paid]
    picks = [
        one
        for one, following in zip_longest(effects, effects[1:])
        if isinstance(one, Rest) or (isinstance(one, Choose) and following == Rest(target=It()))
        if isinstance(one.target, Chosen) and one.target.group.side in ("mine", "their")
    ]
    standing = Without(Status("rested"))
    strict: Ability = rewrite(
        ability,
        CardEffect,
        lambda e: replace(e, target=narrowed(e.target, standing)) if e in picks else e,
    )
    return strict


def _before_it_falls(trigger: Trigger) -> Trigger:
    if trigger.event not in ("slain", DOOMED) or trigger.other:
        raise UnreadableError("Say “when this loses a battle while being attacked”.")
    return replace(trigger, event=DOOMED)


def _as_a_save(ability: Ability) -> Ability:
    """What is done "instead" either takes the member elsewhere, or is the price of its staying."""
    if not any(each.event == DOOMED for each in ability.triggers):
        return ability
    (trigger, *others), (step, *rest) = ability.triggers, ability.effects
    itself = (It(), It(that=True), trigger.subject)
    moved = any(
        isinstance(e, Send | ShuffleIn) and e.target in itself for e in ability.every_effect
    )
    if moved and not others:
        return ability
    priced = isinstance(step, May) and not (step.costs or step.otherwise or rest or others)
    if not (isinstance(step, May) and priced and ability.text.rstrip(".").endswith("instead")):
        raise UnreadableError("Say “you may … instead”, or where the member goes.")
    return replace(ability, effects=(May((luck.Spare(),), as_costs(step.effects)),))


class LuckMeanings(TableWords):
    def apply_game_rules(self, parts: Parts) -> None:
        if LOGIC_DRIVE in parts.tags:
            parts.keywords, parts.activated = (LOGIC_DRIVE,), True
        if re.search(NOT_TO_STOCK, self.text, re.IGNORECASE):  # so it never gets there
            parts.triggers = tuple(_before_it_falls(each) for each in parts.triggers)
        if isinstance(self.own(), Host):
            parts.zone = ATTACHED
        if [each.event for each in parts.triggers] == ["cancelled"]:
            return
        first = parts.effects[0] if len(parts.effects) == 1 else None
        if self.label != ABILITY and isinstance(first, If) and first.condition == IN_FORCE:
            parts.effects, parts.while_is_read = first.then, True
            if not any(find_all(first, luck.Decide)):
                parts.zone = PARADOX if self.label == EFFECT else GATES
                return
            if len(first.then) > 1 or not isinstance(first.then[0], luck.Decide):
                raise UnreadableError("Put what decides a battle in the Paradox Rule column.")
        if any(g.zone == GATES and not g.side for g in find_all(parts.effects, Group)):
            raise UnreadableError("Say whose gates are meant.")
        if self.label == EFFECT:
            parts.zone, parts.activated = HAND, True
        elif self.label == GATE_ABILITY:
            falls = (Trigger("gate-falls", This()),)
            parts.zone = GATES
            if parts.triggers not in ((), falls):
                raise UnreadableError("A gate's ability happens when it is destroyed.")
            if not parts.triggers and any(map(is_endless, find_all(parts.effects, CardEffect))):
                raise UnreadableError(
                    "A gate works when it is destroyed: say so, and for how long."
                )
            parts.triggers = falls

    def _assemble(self, parts: Parts) -> Ability:
        return self._on_one_member(self._as_played(parts))

    def _as_played(self, parts: Parts) -> Ability:
        played = self.label == EFFECT and parts.zone == HAND
        if played and parts.costs and re.search(r"(?i)\bmay\b", self.text):
            raise UnreadableError("Say “you may pay 1 Stock. If you do, …”.")
        if played and isinstance(parts.effects[0], If | May):
            # The card is played either way, so its "if" and "may" wait until it resolves.
            parts.effects = (Repeat(Amount(1), parts.effects),)
            ability = super()._assemble(parts)
            return replace(ability, effects=next(find_all(ability.effects, Repeat)).effects)
        ability = super()._assemble(parts)
        free = not (parts.activated or ability.costs or ability.per_turn)
        if ability.timing is Timing.ACTIVATED and free:
            raise UnreadableError("Say when it happens, or give it a cost or “once per turn”.")
        return ability

    def _for_the_battle(self, ability: Ability) -> Ability:
        """What a logic card does to a fighter lasts for the battle, as a member's Logic does."""
        as_logic = ability.zone == HAND and ability.timing is Timing.ACTIVATED
        in_battle = any(each.event in ("defined", "intercepts") for each in ability.triggers)
        changed = [each.target for each in find_all(ability, CardEffect) if is_endless(each)]
        first = next((e.target for e in find_all(ability.effects, CardEffect) if not e.paid), None)
        fighters = all(
            isinstance(target, Each) and self.is_one(target)
            for target in (first if isinstance(each, It) else each for each in changed)
        )
        if not ((as_logic or in_battle) and changed and fighters) or self.says("permanently"):
            return ability
        timed: Ability = rewrite(
            ability,
            CardEffect,
            lambda e: replace(e, until=Until.BATTLE_ENDS) if is_endless(e) else e,
        )
        return timed

    def _on_one_member(self, ability: Ability) -> Ability:
        """In "if heads, your member gets +1; if tails, it gets +2", both need its name."""
        changes = [each for each in find_all(ability.effects, CardEffect) if not each.paid]
        if not changes or changes[0] in ability.effects or ability.timing is Timing.CONTINUOUS:
            return ability
        member = changes[0].target
        if not (isinstance(member, Each) and self.is_one(member)):
            return ability
        pronouns = It(), It(that=True)
        if any(isinstance(each.target, It) for each in find_all(ability.effects, Matches)):
            raise UnreadableError("Say which member “it” is.")
        if all(each.field_only and each.target in (member, *pronouns) for each in changes):
            named = rewrite(ability.effects, It, lambda it: member if it in pronouns else it)
            return replace(ability, effects=named)
        if any(each.target in pronouns for each in changes):
            raise UnreadableError("Say which member “it” is.")
        return ability

    def vetted(self, ability: Ability) -> Ability:
        ability = self._for_the_battle(_as_a_save(ability))
        vet(ability)
        # Words that IDIOMS passes over, as they only repeat a rule.
        if self.label != EFFECT and re.search(SELF_DROP, self.text, re.IGNORECASE):
            raise UnreadableError("Say “at the end of the turn, put this member into the Drop”.")
        if not ability.triggers and re.search(NOT_TO_STOCK, self.text, re.IGNORECASE):
            raise UnreadableError("Say “when this loses a battle while being attacked”.")
        whole: Ability = rewrite(_with_no_way_out(ability), CardEffect, _past_refresh)
        return whole


class LuckText(CardText):
    dialect = DIALECT
    meanings = LuckMeanings
    single_effect_labels = (EFFECT, GATE_ABILITY)

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        if label != ABILITY:
            read = super().abilities
            return [
                each for part in _IN_FORCE_TOO.split(cell) for each in read(card_name, label, part)
            ]
        lines = unwrapped(cell).splitlines()
        logic = [line for line in lines if HEADING.match(line)]
        others = "\n".join(line for line in lines if line not in logic)
        found = super().abilities(card_name, label, others)
        found = with_granted(found, partial(self.ability, card_name, label))
        alone = len(lines) == len(found) == 1 and found[0].problem and can_only_be_logic(others)
        if alone and not (meant := self._logic(card_name, others)).problem:
            return [meant]
        return found + [self.ability(card_name, label, line) for line in logic]

    def ability(self, card_name: str, label: str, text: str) -> Ability:
        if label == ABILITY and HEADING.match(text):
            return self._logic(card_name, text)
        return super().ability(card_name, label, text)

    def _logic(self, card_name: str, line: str) -> Ability:
        return as_logic(self.ability(card_name, EFFECT, without_heading(line)), line)
