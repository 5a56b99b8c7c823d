"""Chronicle's own words for card text: Skill keywords, Essence, Indicators and Aftermath."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Effect, Target, Timing, Trigger, made_manual
from engine.core.state import ATTACHED, DISCARD, FIELD, HAND
from engine.core.stored import Node, find_all, rewrite
from engine.effects.amounts import AttachedTo
from engine.effects.conditions import AllOf, Matches, TurnOf
from engine.effects.filters import Group, Trait
from engine.effects.flow import Mode
from engine.effects.modifiers import AttackAgain, Modify
from engine.effects.on_cards import CardEffect, Choose, Destroy, Discard, Send, Summon
from engine.effects.targets import Chosen, Each, This, TopOfDeck
from engine.effects.text.changes import fielded
from engine.effects.text.deeds import Destination, Effects, act, owned_by
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.meanings import Parts, Price, Tag
from engine.effects.text.mentions import Pile, Players
from engine.effects.text.parser import CardText
from engine.effects.text.terse import bend
from engine.effects.text.words import LARGEST_NUMBER, Word
from engine.games.chronicle import effects, terms
from engine.games.chronicle.combat_words import InPhase
from engine.games.chronicle.commander_words import is_a, must_be
from engine.games.chronicle.covering_words import as_a_blanket, for_later_arrivals
from engine.games.chronicle.dialect import (
    COMMANDER_SKILL,
    DIALECT,
    EFFECT,
    ESSENCE_NOUN,
    ESSENCE_TEXT,
    SKILL,
)
from engine.games.chronicle.essence import EssenceOn
from engine.games.chronicle.negation_words import settle_negation
from engine.games.chronicle.paying import Charge, UsableEssence
from engine.games.chronicle.requirement_words import RequirementWords
from engine.games.chronicle.requirements import Throughout
from engine.games.chronicle.rivals import about_one_rival
from engine.games.chronicle.saving_words import as_a_save
from engine.games.chronicle.terms import COMMANDER, ESSENCE, SPIRIT
from engine.games.chronicle.trigger_words import ATTACKING, speaks_of_it_first
from engine.games.chronicle.vetting import vet

_ZONES = {SKILL: FIELD, COMMANDER_SKILL: COMMANDER, EFFECT: HAND, ESSENCE_TEXT: ATTACHED}
_TWICE_BUT = re.compile(
    r"(?im)^(.*\bthis \w+ )(can attack twice[^,.]*), but (?:it )?(can(?:no|['’])t )"
)
_CONDITION = r"\W*condition\b(?![^.]*(?:call|play))"


def _past_no_condition(effect: CardEffect) -> CardEffect:
    concealed = isinstance(effect, effects.Conceal)
    if (concealed or isinstance(effect, Summon)) and not any(find_all(effect, effects.Playable)):
        return replace(effect, target=effects.IfPlayable(effect.target, concealed))
    return effect


def _target_before_the_colon(parts: Parts) -> None:
    """In "Target 1 Spirit: …" nothing is paid, but there must be such a Spirit."""
    choices = [cost for cost in parts.costs if isinstance(cost, Choose)]
    if not choices:
        return
    target = choices[0].target
    one = isinstance(target, Chosen) and (target.count == 1 or target.up_to)
    if not one or choices != [parts.costs[-1]] or not speaks_of_it_first(parts.effects):
        raise UnreadableError("Say “Target 1 Spirit: Defeat it”.")
    parts.costs, parts.effects = parts.costs[:-1], (*choices, *parts.effects)
    parts.require(Matches(target, ()))


def _with_the_piles_name(mode: Mode) -> Mode:
    """Here a discard goes to the Reload, so the Grave must not be offered by that name."""
    names = {f"From the {DISCARD}": "From the Grave", f"From the {terms.RELOAD}": "From the Reload"}
    return replace(mode, wording=names.get(mode.wording, mode.wording))


def _unless_numbered(skills: list[Ability]) -> list[Ability]:
    numbered = [skill for skill in skills if re.match(r"\(\d\) ", skill.text)]
    if [skill.text[1] for skill in numbered[:2]] != ["1", "2"]:
        return skills
    doubt = "The numbers could be a list or costs: drop them, or say “Charged 1”."
    return [made_manual(replace(s, keywords=()), doubt) if s in numbered else s for s in skills]


class ChronicleMeanings(RequirementWords):
    # Keywords

    def skill_word(self, word: str) -> Tag:
        return Tag(word)

    def latent(self) -> Tag:
        return Tag("latent")

    def bare_trigger(self, triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        if (
            "trigger" not in self.text[: self.span[0]].casefold()
            or not all(t.subject or t.side != "any" for t in triggers)
            or self.spelled().startswith("defeat ")
        ):
            raise UnreadableError("Say “when …”.")
        return triggers

    def response(self, *parts: Any) -> Any:
        if self.label != EFFECT:
            raise UnreadableError("Say “Trigger: when …”.")
        return parts[-1]

    def charged(self, count: int, *noun: Word) -> Tag:
        if not self.spelled().strip("[(/ ").startswith(("charge", "pay", "spend", *"123456789")):
            raise UnreadableError("Say “Charged 1”.")
        if self.clause_so_far()[-1:] == ["gather"]:
            raise UnreadableError("Say “when you Gather an Essence”.")
        for word in noun:
            must_be(word, ESSENCE_NOUN)
        return Tag(terms.CHARGED, count)

    def price(self, steps: Effects) -> Price:
        targets = len(steps) == 1 and isinstance(steps[0], Choose)
        return Price(steps) if targets else super().price(steps)

    def with_aftermath(self, heads: Any, main: Effects, after: Effects, tail: object) -> Ability:
        return self.ability(Parts(main, aftermath=after), heads, tail)

    def apply_game_rules(self, parts: Parts) -> None:
        tags = parts.tags
        parts.keywords = tuple(word for word in terms.SKILL_WORDS if word in tags)
        if self.label == ESSENCE_TEXT and self.says("rescued"):  # "instead" waits for no response
            parts.keywords = (terms.PASSIVE,)
        parts.zone = _ZONES[self.label]
        _target_before_the_colon(parts)
        self.settle_triggers(parts)
        if isinstance(condition := tags.get(terms.CONDITION), Condition):
            if len(re.findall(r"(?i)\bcondition\b", self.text)) > 1 or (
                self.label != EFFECT and re.search(r"(?i)\bto (?:call|play|summon) this", self.text)
            ):
                raise UnreadableError("Put the Condition on a line of its own.")
            parts.require(condition)
        if "activated" in tags:
            self._keep_to_its_phase(parts)
        if terms.EXHAUST in tags:
            if parts.per_turn > 1:
                raise UnreadableError("Exhaust means once a turn.")
            parts.per_turn = 1
        if isinstance(count := tags.get(terms.CHARGED), int):
            charge = Charge(target=UsableEssence(count), paid=True)
            parts.costs = (charge, *parts.costs)
        settle_negation(parts)
        parts.activated |= terms.INITIATE in tags or self.label == EFFECT

    def _keep_to_its_phase(self, parts: Parts) -> None:
        if not (said := re.search(r"(?i)\b(major|main)( or minor)? phase", self.text)):
            return
        major_only = said[1].casefold() == "major" and not said[2]
        if major_only or self.label == EFFECT or terms.CHARGED in parts.tags:
            phases = ("Major",) if major_only else ("Major", "Minor")
            parts.require(AllOf((TurnOf("mine"), InPhase(phases))))

    def _assemble(self, parts: Parts) -> Ability:
        covering = rewrite(super()._assemble(parts), Modify, as_a_blanket)
        ability: Ability = rewrite(covering, AttackAgain, for_later_arrivals)
        opens_with_if = ability.condition and not parts.condition
        # An "if" before a colon, or inside a trigger, is asked only as the link is added.
        in_effect = re.search(r"(?i)(?:^|[:\]] )if\b[^:]*$", self.text)
        costs = [each for each in find_all(ability, Effect) if getattr(each, "paid", False)]
        of_essence = any(isinstance(p, EssenceOn | AttachedTo) for p in find_all(ability, Node))
        unchanged = all(isinstance(each, Charge) and not of_essence for each in costs)
        is_link = ability.timing is not Timing.CONTINUOUS and terms.PASSIVE not in parts.keywords
        if ability.condition and opens_with_if and in_effect and unchanged and is_link:
            return replace(ability, condition=Throughout(ability.condition))
        return ability

    def vetted(self, ability: Ability) -> Ability:
        ability = as_a_save(rewrite(ability, Mode, _with_the_piles_name))
        vet(ability)
        if re.search(r"(?i)\bdefending commander", self.text) and not (
            ability.triggers
            and all(t.subject == This() and t.event in ATTACKING for t in ability.triggers)
        ):
            raise UnreadableError("Say “your Commander” or “the rival Commander”.")
        return about_one_rival(rewrite(ability, CardEffect, _past_no_condition))

    # Doing

    def send(self, target: Target, to: Destination) -> Effects:
        if to.pile.zone == DISCARD and not to.end:  # being sent to the Grave is no Defeat
            sent = owned_by(target, to.pile.side)
            return act(sent, FIELD, lambda cards: Send(DISCARD, target=cards))
        return super().send(target, to)

    def discard(self, target: Target) -> Effects:
        if isinstance(target, TopOfDeck):  # to the Reload, like any discard
            return (Discard(target=target),)
        discarding = super().discard(target)
        if any(find_all(discarding, Destroy)):
            raise UnreadableError("Cards are discarded from a hand, or from the top of a deck.")
        return discarding

    def flip_up(self, target: Target, status: str = "face-up") -> Effects:
        if status == "not face-up":
            return (effects.FlipDown(target=fielded(target)),)
        if status != "face-up":
            raise UnreadableError("A Spirit is flipped face up or face down.")
        return (effects.FlipUp(target=fielded(target)),)

    def without_snare(self, steps: Effects, word: str, *_: object) -> Effects:
        flips = list(find_all(steps, effects.FlipUp))
        if word != terms.SNARE or len(flips) != 1 or steps[-1] != flips[0]:
            raise UnreadableError("Say that straight after flipping a Spirit face up.")
        return *steps[:-1], replace(flips[0], springs=False)

    def hand_size(self, side: str, number: int) -> Effects:
        change = number - terms.HAND_LIMIT if self.spans("is") else number
        change = -change if self.spans("reduced") else change
        return bend(terms.HAND_SIZE, Players(side, side == "any"), None, change)

    def no_hand_size(self, players: Players) -> Effects:
        return bend(terms.HAND_SIZE, players, None, LARGEST_NUMBER)

    def reloading(self, *parts: Any) -> tuple[str, ...]:
        self.reloads(parts[-1])
        return (terms.NO_RELOAD,)

    def has_reloaded(self, side: str, *parts: Any) -> Condition:
        self.reloads(parts[-1])
        return AllOf((TurnOf(side), effects.HasReloaded()))

    def whole_pile(self, pile: Pile) -> Target:
        return (
            Each(Group(pile.zone, pile.side))
            if pile.zone == terms.RELOAD
            else super().whole_pile(pile)
        )

    def extra_deed(self) -> str:
        verb = self.spelled()
        return verb if verb in terms.EXTRA else "gather" if verb == "attach" else "call"

    def extra_deeds(self, deed: str, *parts: Any) -> Effects:
        count = self.last(*(part for part in parts if isinstance(part, int)))
        wanted = ESSENCE if deed == "gather" else SPIRIT
        sorts = [each for part in parts if isinstance(part, Trait) for each in part.any_of]
        if sorts and (deed != "call" or len(sorts) > 1):
            raise UnreadableError("Only a Call can be limited, and to one Affinity.")
        for noun in (part for part in parts if isinstance(part, Word)):
            if not is_a(noun, wanted):
                raise UnreadableError("Call or Conceal a Spirit, or Gather an Essence.")
        lasting = (
            re.search(r"each|every|per|your turn", self.spelled())
            or "passive" in self.text.casefold()
        )
        duration = parts[-1] or (None if lasting else self.this_turn())
        of_a_sort = [terms.EXTRA_OF_A_SORT, *(f"{terms.EXTRA_OF_A_SORT} {each}" for each in sorts)]
        rules = of_a_sort if sorts else [terms.EXTRA[deed]]
        return tuple(each for rule in rules for each in bend(rule, self.you(), duration, count))


class ChronicleText(CardText):
    dialect = DIALECT
    meanings = ChronicleMeanings

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        if label == ESSENCE_TEXT:
            apart = re.sub(r"(?i)(only be Gathered to [^.]*\.) +", r"\1\n", cell)
            return super().abilities(card_name, label, apart)
        if label != EFFECT:
            cell = _TWICE_BUT.sub(r"\1\2.\n\1\3", cell)
            # A Condition that shares a line with a Skill, and does not speak of Calling, is on it.
            joined = re.sub(rf"(?im)^({_CONDITION}[^.\n]*)\. +(?=\S)", r"\1, ", cell)
            # So is one on the line above it, if it speaks of this Spirit or a rival's turn.
            above = (
                rf"(?im)^({_CONDITION}[^.\n]*(?:\bthis\b(?! turn)|'s turn)[^.\n]*)\.? *\n\s*(?=\S)"
            )
            joined = re.sub(above, r"\1, ", joined)
            return _unless_numbered(super().abilities(card_name, label, joined))
        # An Arcana or Impulse is one effect, however many lines it takes, after any Condition.
        parts = re.split(r"(?is)^(\W*condition\b.*?(?:\.|\n))", cell, maxsplit=1)
        return [self.ability(card_name, label, " ".join(p.split())) for p in parts if p.strip()]
