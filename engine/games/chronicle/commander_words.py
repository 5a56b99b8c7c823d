"""Chronicle's words for Commanders."""

import re
from typing import Any

from engine.core.abilities import Condition, Target
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Measure
from engine.effects.conditions import Matches
from engine.effects.filters import Alike, Filter, Kind
from engine.effects.on_players import GainLife
from engine.effects.targets import This
from engine.effects.text.changes import for_players
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import Noun, UnreadableError
from engine.effects.text.mentions import Bound, Players
from engine.effects.text.words import Word
from engine.games.chronicle.dialect import (
    COMMANDER_SKILL,
    EFFECT,
    SKILL,
)
from engine.games.chronicle.essence import Commanders
from engine.games.chronicle.movement_words import MovementWords
from engine.games.chronicle.terms import RESILIENCE

_A_PLAYER = re.compile(r"(?i)commander|\byou\b(?! control)|opponent|rival|player|controller|they")
_COMMANDER_DID = re.compile(r"(?i)commander(?:'s R)? (?:has|is|gains|takes|loses|recovers)\b[^.]*$")
_FITS_A_COMMANDER = re.compile(
    r"(?i)it (?:gains|gets|takes|loses|recovers|heals|can)(?![^.]*\b(?<!')(?:S|Strength)\b)"
)


def must_be(noun: Word, wanted: Noun) -> None:
    if noun.value != wanted:
        raise UnreadableError("Only Essence can be meant here.")


def is_a(noun: Word, kind: str) -> bool:
    return any(kind in each.kinds for each in find_all(getattr(noun.value, "filters", ()), Kind))


def _resilience(stat: str) -> None:
    if stat != RESILIENCE:
        raise UnreadableError("A Commander has only R.")


class CommanderWords(MovementWords):
    def it(self) -> Target:
        before, rest = self.text[: self.span[0]], self.text[self.span[0] :]
        spirit = self.others_named() or re.search(r"(?i)\bthis\b(?! turn| commander)", before)
        could_be = _FITS_A_COMMANDER.match(rest) and (not spirit or _COMMANDER_DID.search(before))
        no_card = not self.said_before("NOUN", "TRAIT", "this")
        if (could_be or no_card) and self.said_before("commander"):
            raise UnreadableError("Say “your Commander” or “the rival Commander” again.")
        return super().it()

    def heal_commander(self, amount: Amount, players: Players) -> Effects:
        if amount.number < 0:
            raise UnreadableError("Say how much R the Commander gains.")
        return for_players(players, (GainLife(amount),))

    def heal_commander_by(self, players: Players, amount: Amount) -> Effects:
        return self.heal_commander(amount, players)

    def resilience(self, number: int, stat: str, per: Measure | None) -> Amount:
        _resilience(stat)
        clause = re.split(r"[,:;.] ", self.text[: self.span[0]])[-1]
        named = _A_PLAYER.search(clause) or re.match("pay.*commander", self.spelled())
        if self.label == SKILL and not named:
            raise UnreadableError("Say whose R: this Spirit's or your Commander's.")
        return Amount(number, per)

    def resilience_equal(self, stat: str, measure: Measure) -> Amount:
        return self.resilience(1, stat, measure)

    def that_much_resilience(self, stat: str) -> Amount:
        self.resilience(1, stat, None)
        return self.that_much()

    def commander_has(self, players: Players, bound: Bound, stat: str) -> Condition:
        _resilience(stat)
        if players.side not in ("mine", "rival") or players.each:
            raise UnreadableError("Say “your Commander” or “the rival Commander”.")
        return self.life_is(players.side, bound)

    def commander_is(self, players: Players, *parts: Any) -> Condition:
        if "commander" not in self.spelled() or players.side not in ("mine", "rival"):
            raise UnreadableError("Say “if your Commander is …”.")
        return Matches(Commanders(players.side), (self.last(*parts),))

    def commander_stat_is(self, players: Players, stat: str, bound: Bound) -> Condition:
        return self.commander_has(players, bound, stat)

    def commander_has_split(self, players: Players, number: int, stat: str, way: str) -> Condition:
        return self.commander_has(players, Bound(way, number), stat)

    def commander_has_more(self, one: Players, more: int, stat: str, other: Players) -> Condition:
        _resilience(stat)
        return self.more_life(one.side, more, other.side)

    def commander_stat_more(self, one: Players, stat: str, more: int, other: Players) -> Condition:
        return self.commander_has_more(one, more, stat, other)

    def this_commander(self) -> Players:
        if self.label != COMMANDER_SKILL:
            raise UnreadableError("Say “your Commander”.")
        return self.you()

    def commanders_affinity(self, *_: int) -> Filter:
        return Alike(Commanders("mine"))

    def its_affinity(self) -> Filter:
        other = self.label != COMMANDER_SKILL and self.said_before("commander")
        if other or self.label == EFFECT or self.others_named() > 1:
            raise UnreadableError("Say whose Affinity is meant.")
        return Alike(This())
