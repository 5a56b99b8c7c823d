"""The meaning of the grammar's "When" rules."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Target, Trigger
from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.core.stored import find_all
from engine.effects.amounts import StatIs
from engine.effects.conditions import (
    DirectAttack,
    Matches,
)
from engine.effects.filters import CameFrom, Group, Kind, Status
from engine.effects.on_players import HARMS
from engine.effects.parties import Played
from engine.effects.saving import DOOMED
from engine.effects.targets import AtRandom, Chosen, Each, It, This, TopOfDeck
from engine.effects.text.descriptions import Descriptions
from engine.effects.text.dialect import Placeholder, UnreadableError, any_card
from engine.effects.text.mentions import Pile, Players, narrowed, zone_of
from engine.effects.text.words import OPEN_KINDS

_ON_THE_FIELD = ("summoned", "attacks", "attacks-directly", "attacked", "damaged", "healed")
_CHANGE_HEALTH = ("damaged", "healed", "destroyed", "destroys", "slain", "slays")


class Provided(Trigger, Placeholder, tag="provided"):
    """A trigger with a condition or a zone, until they are made the whole ability's."""

    condition: Condition | None = None
    zone: str = ""


def provided(trigger: Trigger, condition: Condition) -> Trigger:
    if isinstance(trigger, Provided):
        raise UnreadableError("Put one of the trigger's conditions after “if”.")
    return Provided(trigger.event, trigger.subject, trigger.side, trigger.other, condition)


def watched(target: Target | None) -> Target | None:
    """In a trigger "a Beast" means any Beast, not a chosen one."""
    if isinstance(target, Chosen) and target.count == 1:
        target = Each(target.group)
    if isinstance(target, Chosen | AtRandom | It | TopOfDeck):
        raise UnreadableError("A trigger watches “this” or one card at a time, such as “a Beast”.")
    if isinstance(target, Each):
        group = target.group
        return Each(replace(group, zone=group.zone.strip("?") or FIELD, side=group.side or "any"))
    return target


class Events(Descriptions):
    def triggers(self, found: Trigger | tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        return (found,) if isinstance(found, Trigger) else found

    def if_triggers(self, found: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        if self.says("damaged") and not self.spans("by"):
            raise UnreadableError("“If … is damaged” is a condition. Use “when” for a trigger.")
        past = re.search(r"\b(?:was|were)\b", self.spelled())
        if past and (self.says("turn") or any(each.subject != This() for each in found)):
            raise UnreadableError("Use “when” for a trigger.")
        return found

    def happenings(self, *found: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        triggers = tuple(trigger for each in found for trigger in each)
        declared = any(each.event.startswith("attack") for each in triggers)
        if declared and "after" in self.text[: self.span[1]].casefold().split():
            self.after_an_attack()
        for trigger in triggers:
            self._check_watchable(trigger)
        return triggers

    def after_an_attack(self) -> None:
        raise UnreadableError("An attack is watched as it is declared: say “when”.")

    def _check_watchable(self, trigger: Trigger) -> None:
        groups = list(find_all((trigger.subject, trigger.other), Group))
        if trigger.event in _ON_THE_FIELD and any(each.zone != FIELD for each in groups):
            raise UnreadableError("A trigger sees a card on the field, not where it came from.")
        hurt = trigger.other if trigger.event in ("slays", "destroys") else trigger.subject
        health = any(each.stat == self.dialect.health for each in find_all(hurt, StatIs))
        if trigger.event in _CHANGE_HEALTH and (
            health or Status("damaged") in find_all(hurt, Status)
        ):
            raise UnreadableError("By then the card's damage has changed: ask with “if”.")

    def provided(self, found: tuple[Trigger, ...], condition: Condition) -> tuple[Trigger, ...]:
        return tuple(provided(trigger, condition) for trigger in found)

    def provided_while(self, found: tuple[Trigger, ...], condition: Condition) -> Any:
        if not re.search(r"\b(?:while|long as) (?:you|this|there|it has)", self.spelled()):
            raise UnreadableError("Ask with “if”, after a comma.")
        return self.provided(found, condition)

    def events(self, *events: Trigger | tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        return self.happenings(*map(self.triggers, events))

    def damages(self, dealer: Target, victim: Target) -> tuple[Trigger, ...]:
        return (Trigger("damaged", watched(victim), other=watched(dealer)),)

    def battles(self) -> tuple[Trigger, ...]:
        return self.attacks(None), self.attacked(None)

    def declares_attack(self, count: int) -> Trigger:
        return one_at_a_time(count, self.attacks(None))

    def discarded(self, pile: Pile | None = None) -> Trigger:
        if pile and pile.zone != HAND:
            raise UnreadableError("Cards are discarded from a hand.")
        return Provided("discards", zone=self.dialect.spent_zone)

    def hits_directly(self, players: Players) -> Trigger:
        return provided(self.hits_player(players), DirectAttack())

    def card_events(self, target: Target, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        opens = not self.said_before(*OPEN_KINDS, "ally", "rival")
        if target == It() and opens and self.spelled().startswith("it"):
            target = This()  # the reader sees to it that no other card came before
        if target != This() and any(getattr(event, "zone", "") for event in events):
            raise UnreadableError("Only “this” can be watched there.")
        if zone_of(target) == "?" and any(event.event == "destroyed" for event in events):
            raise UnreadableError("Say what sort of card, or where it is.")
        if self.spelled().startswith(("all ", "both ")):
            raise UnreadableError("A trigger watches one card at a time.")
        if target == This():
            events = tuple(replace(e, side="any") if e.side == "team" else e for e in events)
        return tuple(replace(event, subject=watched(target)) for event in events)

    def own_events(self, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        return self.card_events(This(), events)

    def player_event(self, players: Players, event: Trigger) -> tuple[Trigger, ...]:
        if players.side == "controller" or isinstance(event, tuple):
            raise UnreadableError("Say which player is meant.")
        return (replace(event, side=players.side),)

    def summoned(self, side: str | None = None) -> Trigger:
        return Trigger("summoned", side=side or "any")

    def summoned_from(self, *parts: Any) -> Trigger:
        if parts[-1].side not in ("", "mine", "their"):
            raise UnreadableError("A card comes from its owner's zones.")
        arrival = self.summoned(*parts[:-1] or ["mine" if parts[-1].side == "mine" else None])
        return provided(arrival, Matches(It(), (CameFrom(parts[-1].zone),)))

    def destroyed(self, *_: str) -> Trigger:
        return Trigger("destroyed")

    def would_fall(self) -> Trigger:
        return Trigger(DOOMED)

    def destroyed_in_battle(self) -> Trigger:
        return Trigger("slain")

    def slain(self, count: int = 1) -> Trigger:
        return one_at_a_time(count, self.destroyed_in_battle())

    def leaves(self) -> Trigger:
        return Trigger("leaves")

    def attacks(self, defender: Target | None) -> Trigger:
        return Trigger("attacks", other=watched(defender))

    def attacks_directly(self, *victim: object) -> Trigger:
        sides = {Players("mine"): "rival", Players("rival"): "team"}
        side = next((sides[each] for each in sides if each in victim), "any")
        return Trigger("attacks-directly", side=side)

    def attacked(self, attacker: Target | None) -> Trigger:
        return Trigger("attacked", other=watched(attacker))

    def destroys(self, victim: Target) -> Trigger:
        return Trigger("destroys", other=watched(victim))

    def destroys_in_battle(self, victim: Target) -> Trigger:
        return Trigger("slays", other=watched(victim))

    def takes_damage(self) -> Trigger:
        return Trigger("damaged")

    def hits_player(self, players: Players) -> Trigger:
        if players.side not in ("rival", "any"):
            raise UnreadableError("Say “when this deals damage to your rival”.")
        return Trigger("hits")

    def damages_player(self, players: Players) -> tuple[Trigger, ...]:
        in_battle = self.spans("battle")
        return self.hits_player(players), *[Trigger(HARMS)] * (not in_battle)

    def healed(self) -> Trigger:
        return Trigger("healed")

    def summons(self, target: Target) -> Trigger:
        if self.dialect.field_kinds and zone_of(target) == "?":
            raise UnreadableError("Say what type of card is played.")
        if isinstance(target, Chosen) and target.group.zone in (HAND, DISCARD, DECK):
            origin, group = CameFrom(target.group.zone), replace(target.group, zone="")
            if group.filters and not self._is_spell(target):
                return self.summons(narrowed(replace(target, group=group), origin))
        return (
            self.plays(target) if self._is_spell(target) else Trigger("summoned", watched(target))
        )

    def _is_spell(self, target: Target) -> bool:
        kinds = {kind for each in find_all(target, Kind) for kind in each.kinds}
        return bool(kinds) and kinds <= set(self.dialect.played_kinds)

    def plays(self, target: Target) -> Trigger:
        cards = watched(target)
        if not isinstance(cards, Each) or not self._is_spell(cards) or zone_of(target):
            raise UnreadableError("Say what type of card is played.")
        return Trigger("plays", Played(cards.group.filters), cards.group.side)

    def draws(self, count: int, noun: object) -> Trigger:
        any_card(noun)
        return one_at_a_time(count, Trigger("draws"))

    def discards(self, count: int, noun: object) -> Trigger:
        any_card(noun)
        return one_at_a_time(count, Trigger("discards"))

    def gains_life(self) -> Trigger:
        return Trigger("gains-life")

    def loses_life(self) -> Trigger:
        return Trigger("loses-life")

    def is_hurt(self) -> Trigger:
        return Trigger("takes-damage")

    def turn_starts(self, side: str) -> Trigger:
        return Trigger("turn-starts", side=side)

    def turn_ends(self, side: str) -> Trigger:
        return Trigger("turn-ends", side=side)

    def on_summon(self) -> Trigger:
        return Trigger("summoned", This())

    def on_attack(self) -> Trigger:
        return Trigger("attacks", This())

    def on_death(self) -> Trigger:
        return Trigger("destroyed", This())


def one_at_a_time(count: int, trigger: Trigger) -> Trigger:
    if count != 1:
        raise UnreadableError("A trigger watches one card at a time.")
    return trigger
