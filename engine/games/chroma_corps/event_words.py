"""Chroma Corps' words for what sets off a Passive or an attachment."""

import re
from typing import Any

from engine.core.abilities import Ability, Condition, Target, Trigger
from engine.core.stored import find_all
from engine.effects.filters import Filter, Group, Kind
from engine.effects.parties import OtherParty
from engine.effects.targets import Each, It, This
from engine.effects.text.changes import hurt
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.events import one_at_a_time, provided, watched
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.dialect import CADET_NOUN
from engine.games.chroma_corps.terms import ATTACK, SKILL
from engine.games.chroma_corps.turn_words import TurnWords


def _from_the_victims_side(trigger: Trigger) -> Trigger:
    """Which cadet attacks or defeats which is known only as the damage lands."""
    doer, victim = trigger.subject, trigger.other
    if trigger.event == "attacks" and isinstance(doer, Each) and victim:
        return Trigger("attacked", victim, other=doer)
    return Trigger("slain", victim, other=doer) if trigger.event == "destroys" else trigger


class EventWords(TurnWords):
    def card_events(self, target: Target, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        a_pronoun = isinstance(target, It) and self.own() != This()
        if a_pronoun and not self.said_before("NOUN", "holder", "ally", "rival"):
            target = self.own()  # "whenever it attacks", after a sentence about the attached cadet
        return tuple(map(_from_the_victims_side, super().card_events(target, events)))

    def attacker(self) -> Target:
        return It(that=True) if re.search(r"attacks[,:]", self.text) else OtherParty()

    def destroyed_in_battle(self) -> Trigger:
        raise UnreadableError("Say “is defeated”, by whatever means.")

    def is_hit(self, count: int) -> Trigger:
        side = "rival" if self.spans("rival") else "any"
        if "hit" in self.spelled():
            return one_at_a_time(
                count, self.attacked(Each(Group(side=side)) if side == "rival" else None)
            )
        attacker = Each(Group(side=side, filters=(effects.Attacking(),)))
        return one_at_a_time(count, Trigger("damaged", other=attacker))

    def thorns(self, *parts: Any) -> Ability:
        *head, victim, amount = parts
        if head not in ([head[-1]], [1, head[-1]]) or head[-1].value != CADET_NOUN:
            raise UnreadableError("Say “any cadet that attacks this cadet takes …”.")
        anyone = Each(Group(filters=CADET_NOUN.filters))
        event = self.attacked(None) if self.spans("attack", "hit") else self.damaged_by(anyone)
        triggers = self.happenings(self.card_events(victim, (event,)))
        return self.start((triggers,), hurt(OtherParty(), amount), None)

    def you_did_not_attack(self) -> Condition:
        if not re.match(r"(?i)at the end of (?:each of )?your turns?, if", self.text):
            raise UnreadableError("Ask that at the end of your turn.")
        return effects.HasNotAttacked()

    def after_an_attack(self) -> None:
        """Here a trigger can wait for the Attack to land."""

    def damaged_by(self, dealer: Target) -> Trigger:
        return Trigger("damaged", other=watched(dealer))

    def deals_damage(self, dealer: Target) -> tuple[Trigger, ...]:
        if not re.search(r"(?i)\bthat (?:much|many)\b|\bdamage dealt\b", self.text):
            raise UnreadableError("An Attack may hit several cadets: say “damages a cadet”.")
        return self.damages(dealer, Each(Group()))

    def moved(self) -> tuple[Trigger, ...]:
        only_swaps = re.search("swap|switch", self.spelled())
        return (Trigger("moved"),) if only_swaps else (Trigger("moved"), Trigger("shoved"))

    def energised(self, count: int = 1) -> Trigger:
        return one_at_a_time(count, Trigger("energised"))

    def energises(self, *parts: Any) -> Trigger:
        count = parts[0] if len(parts) > 1 else 1
        return one_at_a_time(count, Trigger("energised", watched(parts[-1])))

    def energy_is_put(self, *parts: Any) -> tuple[Trigger, ...]:
        return (self.energises(*parts),)

    def its_turn_starts(self) -> Trigger:
        return Trigger("its-turn-starts", self._whose_turn())

    def its_turn_ends(self) -> Trigger:
        return provided(Trigger("turn-ends"), effects.ItsTurn(self._whose_turn()))

    def _whose_turn(self) -> Target:
        """The turn is this cadet's, so the text may name no other that could be meant."""
        cadets = sum(word.value == CADET_NOUN for word in self.words)
        others = cadets > self.text.casefold().count("this cadet") or self.says("rival", "player")
        if self.own() != This():
            others = self.said_before("rival") or (self.spans("their") and self.says("rival"))
        if others:
            raise UnreadableError("Say “your turn” or “your rival's turn”.")
        return self.own()

    def uses_one(self, *parts: Any) -> tuple[Trigger, ...]:
        sort = self.last(*parts)
        return tuple(Trigger(f"uses {each}") for each in ([sort] if sort else [ATTACK, SKILL]))

    def uses_either(self, *parts: Any) -> tuple[Trigger, ...]:
        if {each for each in parts if each != 1} != {ATTACK, SKILL}:
            raise UnreadableError("Say “uses an Attack or Skill”.")
        return self.uses_one("")

    def you_use(self, count: int, sort: str) -> Trigger:
        if sort != SKILL or count != 1:
            raise UnreadableError("Say “when a cadet attacks” or “uses its Skill”.")
        return self.uses_one(sort)[0]

    def is_attached(self) -> Trigger:
        if self.own() == This():
            raise UnreadableError("Say “when an Attachable is attached to this cadet”.")
        return self.summoned()

    def equips(self, item: Target, host: Target | None) -> Trigger:
        kinds = list(find_all(item, Filter))
        if len(kinds) != 1 or terms.ATTACHABLE not in getattr(kinds[0], "kinds", ()):
            raise UnreadableError("Say “when you attach an item”.")
        return Trigger("equipped", watched(host or Each(Group(filters=(Kind((terms.CADET,)),)))))

    def equipped(self, item: Target, host: Target) -> tuple[Trigger, ...]:
        return (self.equips(item, host),)
