"""Chronicle's words for Essence, and for the text on an Essence card."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Effect, Target, Trigger
from engine.core.state import FIELD, HAND
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, AttachedTo, Measure, Noted
from engine.effects.conditions import Matches
from engine.effects.filters import Filter, Group, Kind, Other, Status
from engine.effects.flow import May, Mode, OneOf, Repeat
from engine.effects.on_cards import Choose
from engine.effects.targets import Chosen, Each, Host, It, This
from engine.effects.text.changes import fielded, for_players
from engine.effects.text.deeds import Effects, act
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.events import one_at_a_time, provided, watched
from engine.effects.text.facts import compare
from engine.effects.text.mentions import (
    Bound,
    Pile,
    Players,
    in_zone,
    narrowed,
    on_side,
    side_of,
    zone_of,
)
from engine.effects.text.words import Word
from engine.games.chronicle import terms
from engine.games.chronicle.combat_words import CombatWords
from engine.games.chronicle.commander_words import is_a, must_be
from engine.games.chronicle.dialect import ESSENCE_NOUN, ESSENCE_TEXT, SKILL
from engine.games.chronicle.effects import AlsoOf
from engine.games.chronicle.essence import (
    Commanders,
    Drain,
    DrainCommander,
    EssenceOn,
    Gather,
    GatheredFrom,
    GatherTo,
    PassEssence,
    PassToCommander,
)
from engine.games.chronicle.spending import PAYS, PAYS_ANOTHER_COST
from engine.games.chronicle.terms import ESSENCE

_ABOUT_ITSELF = re.compile(
    r"(?i)\bwhen(?:ever)? (?:you \w+ )?this(?: \w+){0,2} (?:is\b|to\b)|\byou gather this"
    r"|\bwhen (?:gathered|spent)\b"
)


class EssenceWords(CombatWords):
    def gatherer(self, players: Players) -> Players:
        if players.side != "mine":
            raise UnreadableError("Essence is Gathered to this card or to your Commander.")
        return players

    def gather(self, target: Target, to: object) -> Effects:
        itself = target == This() and self.label == ESSENCE_TEXT
        essence = itself or isinstance(target, It) or Kind((ESSENCE,)) in find_all(target, Kind)
        if not essence or to is None or any(g.side == "rival" for g in find_all(target, Group)):
            raise UnreadableError("Say “Gather an Essence from … to this”, or “to your Commander”.")
        to_commander = to != This()
        return act(target, HAND, lambda cards: Gather(to_commander, target=cards))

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
        if target == This():
            return (GatherTo(itself=True, target=host),)
        return *act(target, HAND, lambda it: Choose(target=it)), GatherTo(target=host)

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
            return for_players(bearer, (DrainCommander(count),))
        return (Drain(count, target=fielded(bearer)),)

    def drain_to(self, count: int, noun: Word, bearer: Any, pile: Pile) -> Effects:
        if pile.zone != terms.RELOAD or (pile.side == "mine" and self.spans("rival")):
            raise UnreadableError("Essence that is removed goes to its owner's Reload.")
        return self.drain(count, noun, bearer)

    def has_essence(self, *parts: Any) -> Condition:
        return compare(self.essence_on(parts[-1]), parts[-2])

    def that_has_essence(self, _: Word, bound: Bound, noun: Word) -> Condition:
        must_be(noun, ESSENCE_NOUN)
        return compare(AttachedTo(It(that=True, reading=True)), bound)

    def essence_on(self, noun: Word, *_: Word) -> Measure:
        must_be(noun, ESSENCE_NOUN)
        about_it = re.search(r"\bit\b", self.spelled()) and "this" not in self.spelled()
        this = re.search(r"(?is).*\bthis (?!turn)", self.text[: self.span[0]])
        since = this.end() if this else 0
        if about_it and re.search(r"(?i).commander", self.text[since : self.span[0]]):
            raise UnreadableError("Say “on this”, “on your Commander” or “on the rival Commander”.")
        if about_it and self.others_named(since):
            return AttachedTo(It(reading=True))
        return EssenceOn()

    def drain_up_to(self, count: int, noun: Word, bearer: Any, *pile: Pile) -> Effects:
        by_card = isinstance(bearer, Chosen)
        one = self.drain_to(1, noun, It() if by_card else bearer, *pile or [Pile("", terms.RELOAD)])
        if not by_card or self.says("outcome", "do", "them", "many", "much"):
            return *(self.choose(bearer) if by_card else ()), *self.one_by_one(count, one)
        return *self.choose(bearer), Repeat(Amount(count), (May(one),))

    def drain_either(self, count: int, noun: Word, one: Any, other: Any, *pile: Pile) -> Effects:
        """In "a rival Spirit or Commander", the Commander is the rival's too."""
        if not isinstance(one, Chosen) or other != "commander" or one.count != 1:
            raise UnreadableError("Say “a Spirit or Commander”.")
        commander = Players(one.group.side or "any")
        drain = self.drain_up_to if self.spans("up") else self.drain_to
        ways = {"From a Spirit": one, "From a Commander": commander}
        to = pile or [Pile("", terms.RELOAD)]
        return (OneOf(tuple(Mode(way, drain(count, noun, of, *to)) for way, of in ways.items())),)

    def or_commander(self, *_: int) -> str:
        return "commander"

    def gathers(self, *parts: Any) -> Trigger:
        for noun in (part for part in parts if isinstance(part, Word)):
            must_be(noun, ESSENCE_NOUN)
        count = next((part for part in parts if isinstance(part, int)), 1)
        return one_at_a_time(count, Trigger("gathers"))

    def gathers_to(self, *parts: Any) -> Trigger:
        host = parts[-1]
        self.gathers(*parts[:-1])
        return Trigger(
            "gathers", Commanders(host.side) if isinstance(host, Players) else watched(host)
        )

    def gathered_to(self, *parts: Any) -> tuple[Trigger, ...]:
        return (self.gathers_to(*parts),)

    def commander_has_essence(self, players: Players, bound: Bound, noun: Word) -> Condition:
        if "commander" not in self.spelled():
            raise UnreadableError("Say “your Commander has …”.")
        return compare(self.essence_on_commander(noun, players), bound)

    def essence_on_commander(self, noun: Word, players: Players) -> Measure:
        must_be(noun, ESSENCE_NOUN)
        return AttachedTo(Commanders(players.side))

    def drain_all(self, *parts: Any) -> Effects:
        noun = next(part for part in parts if isinstance(part, Word))
        bearer = next((part for part in parts if isinstance(part, Target | Players)), None)
        if bearer is None and not (self.spans("that") and self.said_before("this")):
            raise UnreadableError("Say whose Essence.")
        if bearer is None and (self.others_named() or self.said_before("commander")):
            raise UnreadableError("Say whose Essence.")
        pile = parts[-1] if isinstance(parts[-1], Pile) else Pile("", terms.RELOAD)
        return self.drain_to(0, noun, bearer or This(), pile)

    def essence_sent(self, noun: Word) -> Measure:
        must_be(noun, ESSENCE_NOUN)
        return Noted("affected")

    def owned_deed(self, players: Players, steps: Effects) -> Effects:
        def theirs(step: Effect) -> Effect:
            drains = isinstance(step, Drain | DrainCommander) and players.side != "mine"
            return replace(step, by_owner=True) if drains else step

        return super().owned_deed(players, rewrite(steps, Effect, theirs))

    def pass_essence(self, count: int, noun: Word, giver: Any, *takers: Any) -> Effects:
        must_be(noun, ESSENCE_NOUN)
        ways = [self._passed(count, giver, taker) for taker in takers]
        if len(ways) == 1:
            return ways[0]
        labels = ("To your Commander" if isinstance(t, Players) else "To a Spirit" for t in takers)
        return (OneOf(tuple(map(Mode, labels, ways))),)

    def _passed(self, count: int, giver: Any, taker: Any) -> Effects:
        from_this = giver == This() and self.label == SKILL
        if from_this and taker == self.you():
            return (PassToCommander(count),)
        one = taker == This() or (isinstance(taker, Chosen) and taker.count == 1)
        if not (one and (from_this or giver == self.you())) or side_of(taker) == "rival":
            raise UnreadableError("Essence moves from this or your Commander, to a card of yours.")
        taker = narrowed(fielded(on_side(taker, "mine")), Status("face-up"))
        source = This() if from_this else Commanders("mine")
        return (
            PassEssence(count, source, target=narrowed(taker, Other()) if from_this else taker),
        )

    # On an Essence card

    def own(self) -> Target:
        on_host = self.label == ESSENCE_TEXT and not _ABOUT_ITSELF.search(self.text)
        return Host() if on_host else This()

    def this_is(self, status: Filter) -> Condition:
        if self.label == ESSENCE_TEXT and not self.said_before("other", "your", "rival"):
            return self.is_status(Host(), status)
        return super().this_is(status)

    def on_an_essence(self) -> None:
        if self.label != ESSENCE_TEXT:
            raise UnreadableError("Only an Essence is Gathered, or pays for a Skill.")

    def host(self, noun: Word, *_: Word) -> Target:
        self.on_an_essence()
        if not is_a(noun, terms.SPIRIT):
            raise UnreadableError("Say “the Spirit this is Gathered to”.")
        return Host()

    def holder_of(self, bearer: Target | Players) -> Target:
        self.on_an_essence()
        if isinstance(bearer, Players) and bearer.side in ("mine", "any"):
            return Commanders(bearer.side)
        if not isinstance(bearer, Chosen) or bearer.count != 1 or bearer.group.side == "rival":
            raise UnreadableError("Say “a Spirit” or “your Commander”.")
        if bearer.group.zone not in ("", FIELD):
            raise UnreadableError("Only a Spirit on the Battleground holds Essence.")
        return Each(Group(FIELD, bearer.group.side or "any", bearer.group.filters))

    def sort_of_holder(self, bearer: Target | Players) -> tuple[Filter, ...]:
        holder = self.holder_of(bearer)
        return holder.group.filters if isinstance(holder, Each) else (Kind((terms.COMMANDER,)),)

    def is_gathered_to(self, *parts: Any) -> Condition:
        if not self.spans("this") and self.others_named():
            raise UnreadableError("Say “while this is Gathered to …”.")
        return Matches(Host(), self.sort_of_holder(parts[-1]))

    def _of_itself(self, event: str, parts: tuple[Any, ...]) -> tuple[Trigger, ...]:
        self.on_an_essence()
        if not self.said_before("when"):
            raise UnreadableError("Use “when” for a trigger.")
        bearer = next((part for part in parts if isinstance(part, Target | Players)), None)
        return (Trigger(event, This(), other=self.holder_of(bearer) if bearer else None),)

    def this_is_gathered(self, *parts: Any) -> tuple[Trigger, ...]:
        (trigger,) = self._of_itself("gathered", parts)
        piles = [part for part in parts if isinstance(part, Pile)]
        if len(piles) > 1 or any(pile.side == "rival" for pile in piles):
            raise UnreadableError("Say once which of your piles it comes from.")
        return (provided(trigger, GatheredFrom(piles[0].zone)) if piles else trigger,)

    def also_of(self, *parts: Any) -> Effects:
        who, traits = parts[0], [each for each in parts[1:] if isinstance(each, Word)]
        target = Commanders("mine") if who == self.you() and self.spans("commander") else who
        if target == It(that=True) and self.label == ESSENCE_TEXT:
            target = Host()
        if not isinstance(target, This | Host | Commanders) or not self.spans("also"):
            raise UnreadableError("Say “this is also treated as …”.")
        return (AlsoOf(target, tuple(str(each.value).title() for each in traits)),)

    def this_pays(self, *parts: Any) -> tuple[Trigger, ...]:
        events = (PAYS, PAYS_ANOTHER_COST) if self.of_any_cost() else (PAYS,)
        return tuple(each for event in events for each in self._of_itself(event, parts))

    def of_any_cost(self) -> bool:
        """A bare "when spent" names no sort of cost."""
        return not re.search(r"(?i)skill|charge", self.text[: self.span[1]].rpartition(". ")[2])
