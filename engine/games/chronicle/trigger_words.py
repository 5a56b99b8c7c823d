"""Chronicle's words for when something happens."""

import re

from msgspec.structs import replace

from engine.core.abilities import Effect, Target, Trigger
from engine.core.designs import TOKEN
from engine.core.state import FIELD
from engine.core.stored import Node, find_all, rewrite
from engine.effects.conditions import DirectAttack, Matches
from engine.effects.filters import Group, Kind, Named, Status, Without
from engine.effects.on_cards import Choose
from engine.effects.on_players import ForPlayers
from engine.effects.targets import Each, It, This
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.events import one_at_a_time, provided
from engine.effects.text.meanings import Parts
from engine.effects.text.mentions import Players, narrowed
from engine.effects.text.words import Word
from engine.games.chronicle import terms
from engine.games.chronicle.combat_words import (
    BeforeDamage,
    HasCalmPhase,
    OnYourCommander,
)
from engine.games.chronicle.commander_words import is_a
from engine.games.chronicle.dialect import COMMANDER_SKILL, EFFECT
from engine.games.chronicle.effects import Crossed, InLine
from engine.games.chronicle.saving_words import SavingWords

ATTACKING = ("attacks", "attacks-directly", "slays", "hits", "overkills")
_TOKENS = Kind((TOKEN,))
_BARE_TRIGGER = re.compile(r"\btrigger\W+(?:exhaust\W+)?(?!condition|exhaust)(\w[^,:.]*):")
_ON_YOU = re.compile(
    r"(?i)(?:attacks|declared (?:against|on)) (?:you|(?:your|this) commander)\b"
    r"|commander is attacked"
)


def speaks_of_it_first(effects: object) -> bool:
    """Whether a pronoun comes before any card that the effect picks."""
    for part in find_all(effects, Node):
        if isinstance(part, It) or (isinstance(part, ForPlayers) and part.side == "controller"):
            return True
        picks = not isinstance(getattr(part, "target", This()), This | It)
        if isinstance(part, Effect) and (picks or part.names_cards):
            return False
    return False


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
    parts.require(BeforeDamage())
    if trigger.event == "attacks-directly":
        parts.require(DirectAttack())
    if speaks_of_it_first((parts.effects, parts.aftermath)):
        parts.effects = (Choose(target=fighter), *parts.effects)
    parts.triggers = ()


class TriggerWords(SavingWords):
    def settle_triggers(self, parts: Parts) -> None:
        """Add the triggers that keywords imply, and turn an Impulse's into its timing."""
        keyed = {
            terms.ON_CALL: Trigger("summoned", This()),
            terms.SNARE: Trigger("flipped", This()),
        }
        if implied := tuple(trigger for word, trigger in keyed.items() if word in parts.tags):
            if any(trigger not in implied for trigger in parts.triggers):
                raise UnreadableError("On-Call and Snare already say when: use “if”, or Trigger.")
            parts.triggers = implied
        if terms.TRIGGER in parts.tags and not parts.triggers:
            raise UnreadableError("Say when the Trigger happens, as in “when this attacks”.")
        parts.triggers = tuple(map(self._as_watched, parts.triggers))
        unnamed = any(
            each.event in ("gathers", "conceals", "reloads")
            and not isinstance(each.subject, This | Each)
            for each in parts.triggers
        )
        if unnamed and speaks_of_it_first((parts.effects, parts.aftermath)):
            raise UnreadableError("Say which card “it” is.")
        calm = any(each.event == "turn-starts" for each in parts.triggers)
        if calm and self.label == COMMANDER_SKILL and "calm" in self.text.casefold():
            parts.require(HasCalmPhase())
        if _ON_YOU.search(self.text) and any(t.event == "attacks-directly" for t in parts.triggers):
            if len(parts.triggers) > 1:
                raise UnreadableError("Give a Blitz on your Commander a Skill of its own.")
            if not parts.triggers[0].subject and speaks_of_it_first(parts.effects):
                raise UnreadableError("Say “the attacker”, or “your Commander” again.")
            parts.require(OnYourCommander())
        if self.label == EFFECT and parts.triggers:
            _as_a_response(parts)

    def _trigger_clause(self) -> str:
        text = self.text.casefold()
        if not re.search(r"\bwhen", text) and (bare := _BARE_TRIGGER.search(text)):
            return bare[1]
        return re.split("[,:.]", re.split(r"\b(?:when|if|time)\w*", text, maxsplit=1)[-1])[0]

    def _as_watched(self, trigger: Trigger) -> Trigger:
        """A trigger on other Spirits, if every route to it is seen."""
        if not isinstance(watched := trigger.subject, Each):
            return trigger
        event, anyones = trigger.event, watched.group.side == "any"
        when = self._trigger_clause()
        if event == "summoned" and not re.search("call|summon|create", when):
            raise UnreadableError("Say “Call”, “Conceal” or “create”.")
        if event == "buried" and anyones:
            raise UnreadableError("Say “a Spirit you control”, or “is Defeated”.")
        whose = re.search(r"\byou$|(?:your|rival|enemy|opposing|'s) commander", when)
        if event in ("hits", "attacks-directly") and whose and anyones:
            raise UnreadableError("Say whose Spirit it is.")
        # A Token is created, not Called, and it never reaches the Grave.
        skips_tokens = event == "summoned" or "grave" in when
        named = _TOKENS in watched.group.filters or any(find_all(watched, Named))
        if skips_tokens and not named:
            return replace(trigger, subject=narrowed(watched, Without(_TOKENS)))
        return trigger

    def flipped(self, status: str = "face-up") -> Trigger:
        if status != "face-up":
            raise UnreadableError("Only a flip face up is watched.")
        return Trigger("flipped")

    def called_face_up(self, status: str, *side: str) -> Trigger:
        if status != "face-up":
            raise UnreadableError("A Spirit is Called face up.")
        return self.summoned(*side)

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
        if "move" not in self.spelled():
            raise UnreadableError("Say “when this Moves”.")
        return Trigger("moved")

    def moved_across(self, *_: object) -> Trigger:
        return provided(self.moved(), Matches(It(), (Crossed(self.spans("column")),)))

    def moved_to_line(self, *parts: str) -> Trigger:
        return provided(self.moved(), Matches(It(), (Crossed(False), InLine(parts[-1]))))

    def destroyed_by(self, victim: Target, by: Target) -> tuple[Trigger, ...]:
        rest = self.text[self.span[1] :]
        if victim == This() or re.search(r"(?i)\b(?:its?|that|they|them|their)\b", rest):
            raise UnreadableError("Say “when a Spirit Defeats …”.")
        event = self.destroys_in_battle if self.spans("battle") else self.destroys
        return self.card_events(by, (event(victim),))

    def conceals(self, count: int, noun: Word) -> Trigger:
        if not is_a(noun, terms.SPIRIT) and not self.spelled().endswith("card"):
            raise UnreadableError("Only a Spirit is Concealed.")
        return one_at_a_time(count, Trigger("conceals"))

    def reloads(self, zone: str) -> Trigger:
        if zone != terms.RELOAD:
            raise UnreadableError("Say “when you Reload”.")
        return Trigger("reloads")
