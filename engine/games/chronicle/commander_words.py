"""Chronicle's words for Commanders and Essence."""

import re
from typing import Any

from engine.core.abilities import Condition, Target, Trigger
from engine.core.state import HAND
from engine.core.stored import find_all
from engine.effects.amounts import Amount, AttachedTo, Measure
from engine.effects.conditions import Matches
from engine.effects.filters import Alike, Filter, Group, Kind, Status
from engine.effects.on_cards import Choose
from engine.effects.on_players import GainLife
from engine.effects.targets import Chosen, It, This
from engine.effects.text.changes import fielded, for_players
from engine.effects.text.deeds import Effects, act
from engine.effects.text.dialect import Noun, UnreadableError
from engine.effects.text.events import one_at_a_time, watched
from engine.effects.text.facts import compare
from engine.effects.text.mentions import Bound, Pile, Players, in_zone, narrowed, on_side, zone_of
from engine.effects.text.words import Word
from engine.games.chronicle import effects, terms
from engine.games.chronicle.dialect import (
    COMMANDER_SKILL,
    EFFECT,
    ESSENCE_NOUN,
    SKILL,
)
from engine.games.chronicle.movement_words import MovementWords
from engine.games.chronicle.terms import ESSENCE, RESILIENCE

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

    def gatherer(self, players: Players) -> Players:
        if players.side != "mine":
            raise UnreadableError("Essence is Gathered to this card or to your Commander.")
        return players

    def gather(self, target: Target, to: object) -> Effects:
        essence = isinstance(target, It) or Kind((ESSENCE,)) in find_all(target, Kind)
        if not essence or to is None or any(g.side == "rival" for g in find_all(target, Group)):
            raise UnreadableError("Say “Gather an Essence from … to this”, or “to your Commander”.")
        to_commander = to != This()
        return act(target, HAND, lambda cards: effects.Gather(to_commander, target=cards))

    def gather_to(self, target: Target, host: Target) -> Effects:
        self.gather(target, host)
        if (
            isinstance(host, It)
            and not isinstance(target, It)
            and not self.said_before("choose", "target", "NUMBER")
            and not self.others_named()
        ):
            return self.gather(target, This())
        if not isinstance(host, Chosen) or host.count != 1 or host.group.side == "rival":
            raise UnreadableError("Gather to this, to your Commander or to one of your Spirits.")
        host = narrowed(fielded(on_side(host, "mine")), Status("face-up"))
        return *act(target, HAND, lambda it: Choose(target=it)), effects.GatherTo(target=host)

    def gather_from(self, target: Target, host: Any, pile: Pile) -> Effects:
        if zone_of(target) != "":
            raise UnreadableError("Say once where the Essence comes from.")
        target = in_zone(on_side(target, pile.side), pile.zone)
        if isinstance(host, Players):
            return self.gather(target, self.gatherer(host))
        return self.gather(target, host) if host == This() else self.gather_to(target, host)

    def drain(self, count: int, noun: Word, bearer: Target | Players) -> Effects:
        must_be(noun, ESSENCE_NOUN)
        if isinstance(bearer, Players):
            return for_players(bearer, (effects.DrainCommander(count),))
        return (effects.Drain(count, target=fielded(bearer)),)

    def drain_to(self, count: int, noun: Word, bearer: Any, pile: Pile) -> Effects:
        if pile.zone != terms.RELOAD or (pile.side == "mine" and self.spans("rival")):
            raise UnreadableError("Essence that is removed goes to its owner's Reload.")
        return self.drain(count, noun, bearer)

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
        return Matches(effects.Commanders(players.side), (self.last(*parts),))

    def commander_stat_is(self, players: Players, stat: str, bound: Bound) -> Condition:
        return self.commander_has(players, bound, stat)

    def commander_has_split(self, players: Players, number: int, stat: str, way: str) -> Condition:
        return self.commander_has(players, Bound(way, number), stat)

    def commander_has_more(self, one: Players, more: int, stat: str, other: Players) -> Condition:
        _resilience(stat)
        return self.more_life(one.side, more, other.side)

    def commander_has_essence(self, players: Players, bound: Bound, noun: Word) -> Condition:
        if "commander" not in self.spelled():
            raise UnreadableError("Say “your Commander has …”.")
        return compare(self.essence_on_commander(noun, players), bound)

    def essence_on_commander(self, noun: Word, players: Players) -> Measure:
        must_be(noun, ESSENCE_NOUN)
        return AttachedTo(effects.Commanders(players.side))

    def this_commander(self) -> Players:
        if self.label != COMMANDER_SKILL:
            raise UnreadableError("Say “your Commander”.")
        return self.you()

    def commanders_affinity(self, *_: int) -> Filter:
        return Alike(effects.Commanders("mine"))

    def its_affinity(self) -> Filter:
        other = self.label != COMMANDER_SKILL and self.said_before("commander")
        if other or self.label == EFFECT or self.others_named() > 1:
            raise UnreadableError("Say whose Affinity is meant.")
        return Alike(This())

    def has_essence(self, *parts: Any) -> Condition:
        return compare(self.essence_on(parts[-1]), parts[-2])

    def essence_on(self, noun: Word, *_: Word) -> Measure:
        must_be(noun, ESSENCE_NOUN)
        about_it = re.search(r"\bit\b", self.spelled()) and "this" not in self.spelled()
        this = re.search(r"(?is).*\bthis (?!turn)", self.text[: self.span[0]])
        since = this.end() if this else 0
        if about_it and re.search(r"(?i).commander", self.text[since : self.span[0]]):
            raise UnreadableError("Say “on this”, “on your Commander” or “on the rival Commander”.")
        if about_it and self.others_named(since):
            return AttachedTo(It(reading=True))
        return effects.EssenceOn()

    def drain_up_to(self, count: int, noun: Word, bearer: Any, *pile: Pile) -> Effects:
        by_card = isinstance(bearer, Chosen)
        one = self.drain_to(1, noun, It() if by_card else bearer, *pile or [Pile("", terms.RELOAD)])
        return *(self.choose(bearer) if by_card else ()), *self.one_by_one(count, one)

    def gathers(self, *parts: Any) -> Trigger:
        for noun in (part for part in parts if isinstance(part, Word)):
            must_be(noun, ESSENCE_NOUN)
        count = next((part for part in parts if isinstance(part, int)), 1)
        return one_at_a_time(count, Trigger("gathers"))

    def gathers_to(self, *parts: Any) -> Trigger:
        host = parts[-1]
        self.gathers(*parts[:-1])
        return Trigger(
            "gathers", effects.Commanders(host.side) if isinstance(host, Players) else watched(host)
        )

    def gathered_to(self, *parts: Any) -> tuple[Trigger, ...]:
        return (self.gathers_to(*parts),)
