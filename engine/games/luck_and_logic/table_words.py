"""Luck & Logic's own words for card text: Stock, gates, Trance and Logic Drive."""

from typing import Any

from engine.core.abilities import Condition, Target, Trigger
from engine.core.state import DECK, DISCARD, HAND
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Count, Measure
from engine.effects.conditions import Compare, Matches
from engine.effects.filters import Group, Status, Without
from engine.effects.on_cards import Send
from engine.effects.targets import This, TopOfDeck
from engine.effects.text.changes import Changes, one_change
from engine.effects.text.deeds import Destination, Effects
from engine.effects.text.dialect import CARD, UnreadableError
from engine.effects.text.events import one_at_a_time
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Price, Tag
from engine.effects.text.mentions import Bound, Described, Pile, narrowed, zone_of
from engine.effects.text.words import Word
from engine.games.luck_and_logic import effects as luck
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.dialect import (
    ABILITY,
    EFFECT,
    GATE_ABILITY,
    PARADOX_NOUN,
)
from engine.games.luck_and_logic.effects import NewestStock, PayStock
from engine.games.luck_and_logic.granting import is_an_ability
from engine.games.luck_and_logic.logic_words import LogicWords
from engine.games.luck_and_logic.terms import GATES, LEVEL, LOGIC_DRIVE, PARADOX, STOCK
from engine.games.luck_and_logic.vetting import FACE_DOWN, FACE_UP

IN_FORCE = Matches(This(), (Status("face-up"),))


def _any_gate(target: Target) -> bool:
    """Whether it is "a gate", with nothing said of it but whose."""
    return zone_of(target) == GATES and next(find_all(target, Group)).filters == (FACE_DOWN,)


def _raider(gate: Target) -> str:
    return {"mine": "rival", "rival": "mine"}.get(next(find_all(gate, Group)).side, "any")


def _stock(zone: str) -> None:
    if zone != STOCK:
        raise UnreadableError("Only Stock can be meant here.")


class TableWords(LogicWords):
    def logic_drive(self) -> Tag:
        return Tag(LOGIC_DRIVE)

    def stock_price(self, *parts: Any) -> Price:
        if any(part not in (terms.COST, STOCK) for part in parts if isinstance(part, str)):
            raise UnreadableError("Say “pay 1 Stock”.")
        return self.price(self.pay_stock(next(p for p in parts if isinstance(p, int)), STOCK))

    def when_played(self, *parts: Any) -> Effects:
        if self.label == ABILITY and not self.spans("activate", "activated"):
            raise UnreadableError  # "when this is Sortied" is an ordinary trigger
        if self.label != EFFECT or any(
            p in (STOCK, LEVEL, DISCARD, HAND, DECK) for p in parts[:-1]
        ):
            raise UnreadableError("Only a Tactics or Paradox is played as logic.")
        effects: Effects = parts[-1]
        return effects

    def gain_ability(self, quote: Word) -> Changes:
        if self.label != ABILITY or not is_an_ability(self.text[quote.start : quote.end]):
            raise UnreadableError("A member can give itself an ability that begins “When …”.")
        return one_change(terms.GRANTED)

    def zone_verb(self, zone: str, target: Target) -> Effects:
        if zone not in (STOCK, DISCARD) or self.spelled().split()[1] in ("zone", "area"):
            raise UnreadableError("Say “put … into …”.")
        return self.send(target, Destination(Pile("", zone)))

    def stock_up(self, zone: str, count: int, *pile: Pile) -> Effects:
        if count < 1 or any(each.zone != DECK or each.side == "rival" for each in pile):
            raise UnreadableError("Stock comes from the top of your deck.")
        return self.gain_stock(count, zone)

    def gain_stock_from(self, count: int, zone: str, *pile: Pile) -> Effects:
        if not pile and self.said_before("look", "reveal") and not self.spelled().startswith("g"):
            raise UnreadableError("Say “put one of them into your Stock”.")
        return self.stock_up(zone, count, *pile)

    def on_death(self) -> Trigger:
        return self.card_events(This(), (self.destroyed(),))[0]

    def on_trance(self) -> Trigger:
        return Trigger("tranced", This())

    def on_intercept(self) -> Trigger:
        return Trigger("intercepts", This())

    def _turn_level(self, target: Target, *, rested: bool) -> Effects:
        ready = Without(Status("rested"))
        return (luck.TurnLevel(rested, target=narrowed(target, ready if rested else ready.filter)),)

    def rest(self, target: Target) -> Effects:
        return (
            self._turn_level(target, rested=True)
            if zone_of(target) == LEVEL
            else super().rest(target)
        )

    def ready(self, target: Target) -> Effects:
        return (
            self._turn_level(target, rested=False)
            if zone_of(target) == LEVEL
            else super().ready(target)
        )

    def players_level(self, side: str, stat: str) -> Measure:
        if stat != LEVEL or side not in ("mine", "rival"):
            raise UnreadableError("A player has only a Level.")
        return Count(Group(LEVEL, side))

    def level_against(self, side: str, stat: str, more: int, other: str, *_: str) -> Condition:
        ours, theirs = (Amount(1, self.players_level(each, stat)) for each in (side, other))
        return Compare(ours, ">" if more > 0 else "<", theirs)

    def stock_count(self, zone: str) -> Measure:
        _stock(zone)
        return Count(Group(STOCK, "mine"))

    def no_stock(self, side: str, zone: str) -> Condition:
        return self.stock_is(side, self.none(), zone)

    def gates_fallen(self, bound: Bound, described: Described) -> Condition:
        if described.group.zone != GATES:
            raise UnreadableError("Only gates stay destroyed.")
        rows = (each for each in described.group.filters if each != FACE_DOWN)
        fallen = Group(GATES, described.group.side, (*rows, FACE_UP))
        return compare(Count(fallen), self.quantity(bound))

    def is_in_force(self, *_: object) -> Condition:
        if self.label == ABILITY or not self.says("while"):
            raise UnreadableError("Only a gate or a Paradox lies face up in that way.")
        return IN_FORCE

    def lies_in_force(self, *parts: Any) -> Condition:
        if "face-up" not in parts:
            raise UnreadableError("A Paradox works only while it is face up.")
        return self.is_in_force()

    def holds_paradox(self, side: str, count: int, *parts: Any) -> Condition:
        if parts[:-1] not in ((), ("face-up",)):
            raise UnreadableError("A Paradox works only while it is face up.")
        in_zone = parts[-1].value == CARD and "paradox" in self.spelled()
        if parts[-1].value != PARADOX_NOUN and not in_zone:
            raise UnreadableError("Only a Paradox is in the Paradox zone.")
        return compare(Count(Group(PARADOX, side, (FACE_UP,))), Bound(">=", count))

    def finds_paradox(self, *parts: Any) -> Condition:
        if isinstance(parts[-1], Word):
            return self.holds_paradox("any", *parts)
        return self.holds_paradox(parts[-1], *parts[:-1])

    def pay_stock(self, count: int, zone: str) -> Effects:
        _stock(zone)
        return (PayStock(target=NewestStock(count)),)

    def gain_stock(self, count: int, zone: str) -> Effects:
        _stock(zone)
        # One at a time, as the deck may refresh in between.
        return self.done_times((Send(STOCK, target=TopOfDeck(1, "own")),), count)

    def stock_is(self, side: str, bound: Bound, zone: str) -> Condition:
        _stock(zone)
        return compare(Count(Group(STOCK, side)), self.quantity(bound))

    def level_is(self, side: str, stat: str, bound: Bound) -> Condition:
        if stat != LEVEL:
            raise UnreadableError("A player has only a Level.")
        return compare(Count(Group(LEVEL, side)), bound)

    def tranced(self, *_: int) -> Trigger:
        return Trigger("tranced")

    def intercepts(self) -> Trigger:
        return Trigger("intercepts")

    def wins_battle(self, *_: int) -> Trigger:
        return Trigger("wins-battle")

    def loses_battle(self, *_: int) -> Trigger:
        return Trigger("loses-battle")

    def plays_paradox(self, count: int, noun: Word) -> Trigger:
        if noun.value != PARADOX_NOUN:
            raise UnreadableError("Say “when you Sortie a …” or “when you play a Paradox”.")
        return one_at_a_time(count, Trigger("paradox"))

    def card_events(self, target: Target, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        names = {event.event for event in events}
        if self.label == GATE_ABILITY and target == This() and names <= {"destroyed", "slain"}:
            return (Trigger("gate-falls", This()),)
        if _any_gate(target) and names == {"destroyed"}:
            return (Trigger("gate-falls", side=next(find_all(target, Group)).side or "any"),)
        return super().card_events(target, events)

    def attacks(self, defender: Target | None) -> Trigger:
        if defender is not None and _any_gate(defender):
            return Trigger("attacks-directly", side=_raider(defender))
        return super().attacks(defender)

    def destroys(self, victim: Target) -> Trigger:
        if _any_gate(victim):
            return Trigger("hits", side=_raider(victim))
        return super().destroys(victim)
