"""The meaning of a whole ability: when it works, at what cost, and what it does."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Timing, Trigger
from engine.core.state import FIELD, HAND, Until
from engine.core.stored import Node, find_all, rewrite
from engine.effects.conditions import DID, AllOf
from engine.effects.filters import Group, Kind
from engine.effects.flow import If, May
from engine.effects.modifiers import Discount, Modify, Rest
from engine.effects.on_cards import Destroy, Discard, Send
from engine.effects.on_players import LoseLife
from engine.effects.saving import DOOMED
from engine.effects.targets import It, This, TopOfDeck
from engine.effects.text.checks import checked
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.implied import Implied
from engine.effects.text.joining import as_costs
from engine.effects.text.order import check_needs_no_battle
from engine.effects.text.pronouns import with_clear_pronouns
from engine.effects.text.shapes import is_guard, is_standing, paying_may_change
from engine.effects.text.terse import EachTurn


class Limit(NamedTuple):
    per_turn: int


class Price(NamedTuple):
    costs: Effects


class OnlyIf(NamedTuple):
    condition: Condition
    to_play: bool


class FirstTime(NamedTuple):
    triggers: tuple[Trigger, ...]


class Tag(NamedTuple):
    """A word before the effect that only its game understands, such as "Cast"."""

    name: str
    value: object = None


@dataclass
class Parts:
    effects: Effects
    triggers: tuple[Trigger, ...] = ()
    costs: Effects = ()
    per_turn: int = 0
    first_time: bool = False
    zone: str = FIELD
    activated: bool = False  # the text says so
    condition: Condition | None = None
    aftermath: Effects = ()
    keywords: tuple[str, ...] = ()
    tags: dict[str, object] = field(default_factory=dict)
    while_is_read: bool = False  # the "while" or "during" of its text has found its meaning

    def require(self, condition: Condition) -> None:
        self.condition = AllOf((self.condition, condition)) if self.condition else condition
        self.while_is_read = True


class Meanings(Implied):
    """A game subclasses this, adding a method for each rule that its dialect adds."""

    def openers(self, *heads: object) -> tuple[object, ...]:
        return tuple(e for head in heads for e in (head if isinstance(head, list) else [head]))

    def limited_price(self, costs: Effects, limit: object) -> list[object]:
        return [self.price(costs), limit]

    def price(self, effects: Effects) -> Price:
        offer = effects[0]
        if len(effects) == 1 and isinstance(offer, May) and not (offer.costs or offer.otherwise):
            effects = offer.effects  # a price is always optional
        return Price(as_costs(effects))

    def main_phase(self) -> Tag:
        return Tag("activated")

    def automatic(self) -> Tag:
        return Tag("timing", Timing.TRIGGERED)

    def lasting(self) -> Tag:
        return Tag("timing", Timing.CONTINUOUS)

    def limit(self, times: int, turns: int = 1) -> Limit:
        if turns != 1 or not times:
            raise UnreadableError("A limit counts uses in one turn.")
        return Limit(times)

    def once_a_game(self, turns: int = 1) -> Tag:
        self.limit(1, turns)
        return Tag("once")

    def only_if(self, *parts: Any) -> OnlyIf:
        words = [word.value for word in self.words if self.span[0] <= word.start < self.span[1]]
        if "only" not in words:
            raise UnreadableError("Say “use this only if …”.")
        return OnlyIf(parts[-1], bool({"summon", "summoned", "playable"} & set(map(str, words))))

    def first_time(self, triggers: tuple[Trigger, ...], *_: int) -> FirstTime:
        return FirstTime(triggers)

    def trigger_last(self, heads: Any, effects: Effects, when: Any, tail: Any) -> Ability:
        if len(effects) > 1 or any(m.until is Until.LEAVES for m in find_all(effects, Modify)):
            raise UnreadableError("Put the trigger first, as in “when this attacks, …”.")
        return self.start((*heads, self.triggers(when)), self.sentences(effects), tail)

    def trigger_then_unless(self, heads: Any, effects: Effects, when: Any, bar: Any) -> Ability:
        return self.trigger_last(heads, self.unless(effects, bar), when, None)

    def tail(self, *parts: object) -> object:
        return parts[-1]

    def times(self) -> int:
        return 1

    def twice(self) -> int:
        return 2

    def number(self, number: int) -> int:
        return number

    def start(self, heads: tuple[object, ...], effects: Effects, tail: object) -> Ability:
        return self.ability(Parts(effects), heads, tail)

    def manual(self, heads: tuple[object, ...], *, more_triggers: bool) -> Ability:
        """What the label and these openers say for certain, when the rest cannot be read."""
        parts = Parts(())
        try:
            self._open(parts, heads)
        except UnreadableError:
            more_triggers = True
        triggers = () if more_triggers else parts.triggers
        # No tool works in the middle of a card's destruction, so they are offered just after.
        triggers = tuple(
            replace(t, event="destroyed") if t.event == DOOMED else t for t in triggers
        )
        used = not parts.triggers and (parts.activated or parts.costs)
        limit = parts.per_turn or (self.default_limit(Timing.ACTIVATED, parts) if used else 0)
        known = Ability(self.label, self.text, Timing.MANUAL, parts.zone, triggers)
        return replace(known, per_turn=limit, keywords=parts.keywords)

    def _open(self, parts: Parts, heads: tuple[object, ...]) -> None:
        for head in heads:
            if isinstance(head, Limit):
                parts.per_turn = head.per_turn
            elif isinstance(head, Price):
                parts.costs += head.costs
            elif isinstance(head, Tag):
                parts.tags[head.name] = head.value
            elif isinstance(head, OnlyIf):
                parts.require(head.condition)
            elif isinstance(head, FirstTime):
                parts.per_turn, parts.first_time = 1, True
                _add_triggers(parts, head.triggers)
            elif isinstance(head, tuple):
                _add_triggers(parts, head)
        if parts.effects and isinstance(parts.effects[0], EachTurn):
            _add_triggers(parts, (self.on_attack(),))
            parts.effects, parts.per_turn = parts.effects[0].effects, 1
        parts.activated = "activated" in parts.tags or ("once" in parts.tags and not parts.triggers)
        parts.effects = self.with_targets(parts.effects, parts.triggers)
        self.apply_game_rules(parts)
        parts.zone = str(parts.tags.get("zone", parts.zone))
        for head in (head for head in heads if isinstance(head, OnlyIf)):
            if head.to_play and parts.zone != HAND:
                raise UnreadableError("That limits playing the card, which only its rules can do.")
            parts.activated |= not parts.triggers

    def ability(self, parts: Parts, heads: tuple[object, ...], tail: object) -> Ability:
        self._open(parts, (*heads, tail))
        ability = checked(with_clear_pronouns(self._assemble(parts), self.own(), self.is_one))
        played = ability.zone == HAND and parts.tags.get("timing") is Timing.TRIGGERED
        saves = any(each.event == DOOMED for each in ability.triggers)  # which some call lasting
        if parts.tags.get("timing", ability.timing) is not ability.timing and not (played or saves):
            raise UnreadableError("Say when it happens after [AUTO], and what lasts after [CONT].")
        events = {trigger.event for trigger in ability.triggers}
        foreign = any(isinstance(part, self.dialect.lacks) for part in find_all(ability, Node))
        if foreign or events & set(self.dialect.never_happens):
            raise UnreadableError("That speaks of something which this game does not have.")
        fielded = (group for group in find_all(ability, Group) if group.zone == FIELD)
        for kind in find_all(tuple(fielded) if self.dialect.field_kinds else (), Kind):
            if not set(kind.kinds) & set(self.dialect.field_kinds):
                raise UnreadableError("Such cards are not on the field: say where they are.")
        if self.dialect.main_phase_only:
            check_needs_no_battle(ability)
        return self.vetted(ability)

    def apply_game_rules(self, parts: Parts) -> None:
        """Fill in what the game's rules imply from the ability's label and tags."""

    def vetted(self, ability: Ability) -> Ability:
        """The finished ability, unless it is of a sort that this game or card cannot have."""
        return ability

    def default_limit(self, timing: Timing, parts: Parts) -> int:
        return 0

    def _timing(self, parts: Parts) -> Timing:
        if parts.triggers:
            if parts.activated:
                raise UnreadableError("An ability is either triggered or activated.")
            return Timing.TRIGGERED
        if parts.activated or parts.costs or parts.per_turn:
            return Timing.ACTIVATED
        once_only = self.says("give", "set", "permanently") or (
            self.says("double") and not self.says("damage")
        )
        standing = [is_standing(effect) and not once_only for effect in parts.effects]
        if all(standing):
            if self.says("increase", "reduce") and not self.says("while", "damage"):
                raise UnreadableError("Say “gets +1” if it lasts, or “once per turn, …” if used.")
            return Timing.CONTINUOUS
        if standing[0] and not isinstance(parts.effects[0], If):
            raise UnreadableError("Put a lasting effect on a line of its own, or give a duration.")
        return Timing.ACTIVATED

    def _opens_by_paying(self, effects: Effects) -> bool:
        """In "Pay 1 life. Draw a card.", there is no card without the life."""
        verbs = (
            w.value for w in self.words if w.value in ("pay", "cast", "discard", "draw", "deal")
        )
        paying = isinstance(effects[0], LoseLife) or getattr(effects[0], "is_payment", False)
        opens = len(effects) > 1 and paying and next(verbs, None) in ("pay", "cast")
        gives_up = opens and isinstance(effects[1], Discard | Destroy | Rest | Send | LoseLife)
        if gives_up and effects[2:] and re.match(r"[^.]* and [^.]*\. ", self.text):
            raise UnreadableError("End a cost with a colon, so that it is clear where it ends.")
        return opens

    def _assemble(self, parts: Parts) -> Ability:
        timing = self._timing(parts)
        effects, costs, condition = parts.effects, parts.costs, parts.condition
        if timing is not Timing.CONTINUOUS:
            lasting = self.says("while") or any(
                (one.value, other.value) in (("during", "your"), ("during", "rival"))
                for one, other in zip(self.words[1:], self.words[2:], strict=False)
                if not self.says("next", "main")
            )
            if (
                lasting
                and not parts.while_is_read
                and (timing is Timing.TRIGGERED or not is_guard(effects))
            ):
                raise UnreadableError(
                    "“While” and “during” are for lasting effects. Use “if” or a duration."
                )
            after_paying = costs and (
                any(find_all(effects, It))
                or (timing is Timing.ACTIVATED and paying_may_change(effects[0], costs))
            )
            if is_guard(effects) and not condition and not after_paying:
                guard = effects[0]
                assert isinstance(guard, If)
                condition, effects = guard.condition, guard.then
        if timing is Timing.ACTIVATED and not costs and self._opens_by_paying(effects):
            costs, effects = as_costs(effects[:1]), effects[1:]
            if isinstance(effects[0], If) and effects[0].condition == DID:
                effects = effects[0].then + effects[1:]
        first = effects[0]
        whole = len(effects) == 1 and not parts.aftermath
        if timing is Timing.ACTIVATED and whole and isinstance(first, May) and not first.otherwise:
            costs, effects = costs + first.costs, first.effects  # using it at all is the "may"
        if timing is Timing.TRIGGERED and costs:
            costs, effects = (), (May(effects, costs),)
        ability = Ability(
            self.label,
            self.text,
            timing,
            parts.zone,
            parts.triggers,
            condition,
            costs,
            effects,
            parts.aftermath,
            parts.per_turn or self.default_limit(timing, parts),
            parts.keywords,
            first_time=parts.first_time,
            once_a_game="once" in parts.tags,
        )
        placed = with_default_sides(ability)
        if timing is Timing.CONTINUOUS and any(
            isinstance(each.target, This) for each in find_all(effects, Discount)
        ):
            if any(find_all(effects, Modify)):
                raise UnreadableError("Put this card's discount on a line of its own.")
            return replace(placed, zone=HAND)
        return placed


def _add_triggers(parts: Parts, triggers: tuple[Trigger, ...]) -> None:
    if parts.triggers:
        raise UnreadableError("Join two triggers with “or”.")
    terms = [(getattr(each, "condition", None), getattr(each, "zone", "")) for each in triggers]
    if any(each != terms[0] for each in terms):
        raise UnreadableError("Give each of these triggers a line of its own.")
    condition, zone = terms[0]
    if condition:
        parts.require(condition)
    if zone:
        parts.tags["zone"] = zone
    parts.triggers = tuple(Trigger(t.event, t.subject, t.side, t.other) for t in triggers)


def with_default_sides(ability: Ability) -> Ability:
    placed: Ability = rewrite(
        ability, Node, lambda n: _with_default_side(n) if isinstance(n, Group | TopOfDeck) else n
    )
    return placed


def _with_default_side(cards: Group | TopOfDeck) -> Group | TopOfDeck:
    """Unless the text says whose, cards on the field are anyone's and all others one's own."""
    if cards.side == "owner":
        raise UnreadableError("Say whose cards are meant.")
    if cards.side not in ("", "own"):
        return cards
    anyones = not cards.side and getattr(cards, "zone", "") == FIELD
    return replace(cards, side="any" if anyones else "mine")
