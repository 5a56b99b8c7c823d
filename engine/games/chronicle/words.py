"""Chronicle's own words for card text: Skill keywords, Essence, Indicators and Aftermath."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Effect, Target, Timing, Trigger
from engine.core.designs import TOKEN
from engine.core.state import DISCARD, FIELD, HAND
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, Measure
from engine.effects.conditions import DirectAttack, Matches
from engine.effects.filters import Group, Kind, Status, Without
from engine.effects.modifiers import AttackAgain
from engine.effects.on_cards import CardEffect, Choose, Send
from engine.effects.targets import Each, It, This
from engine.effects.text.changes import fielded
from engine.effects.text.checks import checked
from engine.effects.text.deeds import Destination, Effects, act, owned_by
from engine.effects.text.dialect import Noun, UnreadableError
from engine.effects.text.meanings import Parts, Tag, with_default_sides
from engine.effects.text.mentions import Pile, Players, narrowed
from engine.effects.text.parser import CardText
from engine.effects.text.terse import bend
from engine.effects.text.words import Word
from engine.games.chronicle import effects, moving, terms
from engine.games.chronicle.combat_words import CombatWords
from engine.games.chronicle.commander_words import must_be
from engine.games.chronicle.dialect import (
    COMMANDER_SKILL,
    DIALECT,
    EFFECT,
    ESSENCE_NOUN,
    SKILL,
)
from engine.games.chronicle.terms import ARCANA, COMMANDER, IMPULSE, SPIRIT


def _as_a_response(parts: Parts) -> None:
    """On an Impulse, "when a Spirit attacks" says when it may be played."""
    trigger = parts.triggers[0]
    role = {"attacks": "attacking", "attacks-directly": "attacking", "attacked": "defending"}
    if len(parts.triggers) > 1 or trigger.event not in role or trigger.other:
        raise UnreadableError("An Arcana or Impulse can wait only for an attack.")
    fighter = narrowed(
        trigger.subject or Each(Group(FIELD, trigger.side)), Status(role[trigger.event])
    )
    parts.require(Matches(fighter, ()))
    if trigger.event == "attacks-directly":
        parts.require(DirectAttack())
    first = next(find_all(parts.effects, CardEffect), None)
    if first and isinstance(first.target, It):
        parts.effects = (Choose(target=fighter), *parts.effects)
    parts.triggers = ()


class ChronicleMeanings(CombatWords):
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

    def only_called_if(self, *parts: Any) -> Tag:
        if "only" not in self.spelled() or self.label != SKILL or self.span[1] < len(self.text) - 1:
            raise UnreadableError("Put the Condition on a line of its own.")
        return Tag(terms.CONDITION, parts[-1])

    def charged(self, count: int, *noun: Word) -> Tag:
        if not self.spelled().strip("[(/ ").startswith(("charge", "pay", "spend", *"123456789")):
            raise UnreadableError("Say “Charged 1”.")
        for word in noun:
            must_be(word, ESSENCE_NOUN)
        return Tag(terms.CHARGED, count)

    def requirement(self, condition: Condition, *_: Word) -> Tag:
        return Tag(terms.CONDITION, condition)

    def requirement_alone(self, tag: Any) -> Ability:
        if self.label == COMMANDER_SKILL:
            raise UnreadableError("A Commander is never played: put the Condition on a Skill.")
        ability = Ability(self.label, self.text, Timing.CONTINUOUS, HAND, (), tag.value)
        return checked(with_default_sides(replace(ability, keywords=(terms.CONDITION,))))

    def with_aftermath(self, heads: Any, main: Effects, after: Effects, tail: object) -> Ability:
        return self.ability(Parts(main, aftermath=after), heads, tail)

    def apply_game_rules(self, parts: Parts) -> None:
        tags = parts.tags
        parts.keywords = tuple(word for word in terms.SKILL_WORDS if word in tags)
        parts.zone = {SKILL: FIELD, COMMANDER_SKILL: COMMANDER}.get(self.label, HAND)
        for word, event in ((terms.ON_CALL, "summoned"), (terms.SNARE, "flipped")):
            if word in tags and Trigger(event, This()) not in parts.triggers:
                parts.triggers += (Trigger(event, This()),)
        if terms.TRIGGER in tags and not parts.triggers:
            raise UnreadableError("Say when the Trigger happens, as in “when this attacks”.")
        if isinstance(condition := tags.get(terms.CONDITION), Condition):
            parts.require(condition)
        if self.label == EFFECT and parts.triggers:
            _as_a_response(parts)
        if terms.EXHAUST in tags:
            parts.per_turn = 1
        if isinstance(count := tags.get(terms.CHARGED), int):
            charge = effects.Charge(target=effects.UsableEssence(count), paid=True)
            parts.costs = (charge, *parts.costs)
        parts.activated |= terms.INITIATE in tags or self.label == EFFECT

    def vetted(self, ability: Ability) -> Ability:
        if terms.PASSIVE in ability.keywords and ability.timing is Timing.ACTIVATED:
            raise UnreadableError("A Passive is lasting or triggered; nobody activates it.")
        if ability.aftermath and (
            ability.timing is Timing.CONTINUOUS or terms.PASSIVE in ability.keywords
        ):
            raise UnreadableError("Only what joins a Sequence has an Aftermath.")
        if (
            any(find_all(ability, AttackAgain))
            and ability.timing is Timing.ACTIVATED
            and self.label == SKILL
            and not ability.keywords
        ):
            raise UnreadableError("Say when it may attack again.")
        if any(find_all(ability, moving.Seize)) and any(find_all(ability, moving.Reposition)):
            raise UnreadableError(
                "A Spirit that you take control of goes to any empty zone of yours."
            )
        if any(find_all(ability, effects.Negate)) and (
            any(find_all(ability, It)) or self.says("controller", "owner")
        ):
            raise UnreadableError("What is negated goes to its pile: nothing more is done to it.")
        if self.label == SKILL:
            return ability
        on_itself = (e for e in find_all(ability, CardEffect) if e.target == This())
        watched = any(
            each.subject == This() and each.event != "gathers" for each in ability.triggers
        )
        if (
            watched
            or any(find_all(ability, effects.InIndicator))
            or any(effect.field_only or self.label == COMMANDER_SKILL for effect in on_itself)
        ):
            raise UnreadableError("This card is not on the Battleground.")
        if self.label == EFFECT and terms.CHARGED in ability.keywords:
            raise UnreadableError("Only Spirits and Commanders hold Essence.")
        return ability

    def it(self) -> Target:
        if self.said_before("commander") and not self.said_before("NOUN", "TRAIT", "this"):
            raise UnreadableError("Say “your Commander” or “the rival Commander” again.")
        return super().it()

    # Doing

    def send(self, target: Target, to: Destination) -> Effects:
        if to.pile.zone == DISCARD and not to.end:  # being sent to the Grave is no Defeat
            sent = owned_by(target, to.pile.side)
            return act(sent, FIELD, lambda cards: Send(DISCARD, target=cards))
        return super().send(target, to)

    def flip_up(self, target: Target, status: str = "face-up") -> Effects:
        if status == "not face-up":
            return (effects.FlipDown(target=fielded(target)),)
        if status != "face-up":
            raise UnreadableError("A Spirit is flipped face up or face down.")
        return (effects.FlipUp(target=fielded(target)),)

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
        lasting = (
            re.search(r"each|every|per|your turn", self.spelled())
            or "passive" in self.text.casefold()
        )
        duration = parts[-1] or (None if lasting else self.this_turn())
        return bend(terms.EXTRA[deed], self.you(), duration, count)

    def negate_that(self, *parts: Any) -> Effects:
        if self.label != EFFECT:
            raise UnreadableError("Say “Negate an Arcana”.")
        return self.negate(*(part for part in parts if type(part) is tuple))

    def token_cards(
        self, count: int, name: Word | None, noun: Word, per: Measure | None
    ) -> Effects:
        if noun.value != Noun(FIELD, filters=(Kind((TOKEN,)),)):
            raise UnreadableError("Only Tokens are created.")
        return (effects.MakeTokenCards(str(name.value) if name else "", Amount(count, per)),)

    def named_token_cards(self, count: int, name: Word, per: Measure | None) -> Effects:
        return (effects.MakeTokenCards(str(name.value), Amount(count, per)),)

    def negate(self, *parts: Any) -> Effects:
        kinds = sorted({kind for part in parts if isinstance(part, tuple) for kind in part})
        effect: Effect = effects.Negate(tuple(kinds))
        return (effect,)

    def link_sort(self, noun: Any) -> tuple[str, ...]:
        kinds = [kind for each in find_all(noun.value.filters, Kind) for kind in each.kinds]
        return tuple(kinds) or (ARCANA, IMPULSE)

    def any_skill(self) -> tuple[str, ...]:
        return COMMANDER, SPIRIT, TOKEN

    def any_link(self) -> tuple[str, ...]:
        return ARCANA, IMPULSE, *self.any_skill()

    # When

    def flipped(self, *_: str) -> Trigger:
        return Trigger("flipped")

    def called_face_up(self, status: str, *_: str) -> Trigger:
        if status != "face-up":
            raise UnreadableError("A Spirit is Called face up.")
        return self.summoned()

    def hits_directly_by(self, players: Players, _: int) -> Trigger:
        return self.hits_directly(players)

    def card_events(self, target: Target, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        if all(event.event == "flipped" for event in events):  # by then it is Concealed no more
            target = rewrite(
                target,
                tuple,
                lambda parts: tuple(p for p in parts if p != Without(Status("face-up"))),
            )
        return super().card_events(target, events)

    def performs_reload(self, _: int, zone: str) -> Trigger:
        return self.reloads(zone)

    def moved(self) -> Trigger:
        return Trigger("moved")

    def gathers(self, *_: object) -> Trigger:
        return Trigger("gathers")

    def conceals(self, *_: object) -> Trigger:
        return Trigger("conceals")

    def reloads(self, zone: str) -> Trigger:
        if zone != terms.RELOAD:
            raise UnreadableError("Say “when you Reload”.")
        return Trigger("reloads")


class ChronicleText(CardText):
    dialect = DIALECT
    meanings = ChronicleMeanings

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        if label != EFFECT:
            # A Condition that shares a line with a Skill, and does not speak of Calling, is on it.
            joined = re.sub(
                r"(?im)^(\W*condition\b(?![^.]*(?:call|play))[^.\n]*)\. +(?=\S)", r"\1, ", cell
            )
            return super().abilities(card_name, label, joined)
        # An Arcana or Impulse is one effect, however many lines it takes, after any Condition.
        parts = re.split(r"(?is)^(\W*condition\b.*?(?:\.|\n))", cell, maxsplit=1)
        return [self.ability(card_name, label, " ".join(p.split())) for p in parts if p.strip()]
