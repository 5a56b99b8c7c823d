"""The meaning of the grammar's "How many" and "If" rules."""

from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.core.abilities import Condition, Target
from engine.core.state import FIELD
from engine.effects.amounts import Amount, Count, Latest, LifeOf, Measure, Noted, StatOf, Sum
from engine.effects.conditions import DID, AllOf, AnyOf, Compare, Matches, Not, TurnOf, noted
from engine.effects.filters import Filter, Group, Without
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import Bound, Described, Pile, as_read
from engine.effects.text.nouns import Nouns
from engine.effects.text.words import Word

MOST_COINS = 20


class StatRef(NamedTuple):
    target: Target
    stat: str


def counted(described: Described, side: str = "") -> Group:
    group = described.group
    if side and group.side not in ("", "own", side) and (side, group.side) != ("rival", "their"):
        raise UnreadableError("The side of these cards is given twice.")
    return replace(group, zone=group.zone.strip("?") or FIELD, side=side or group.side)


def compare(measure: Measure, bound: Bound) -> Condition:
    return Compare(Amount(1, measure), bound.comparison, Amount(bound.number))


class Facts(Nouns):
    # How many

    def amount(self, number: int, per: Measure | None) -> Amount:
        return Amount(number, per)

    def positive_amount(self, number: int, per: Measure | None) -> Amount:
        if number < 0:
            raise UnreadableError("Say “lose” for a loss.")
        return Amount(number, per)

    def equal_to(self, measure: Measure) -> Amount:
        return Amount(1, measure)

    def base_plus(self, one: Any, other: Any) -> Amount:
        base, measure = (one, other) if isinstance(one, int) else (other, one)
        return Amount(1, Sum((Amount(base), Amount(1, measure))))

    def that_much(self) -> Amount:
        verbs = ("roll", "coin", "deal", "discard", "draw", "destroy", "energy", "life", "damage")
        earlier = [w.value for w in self.words if w.start < self.span[0] and w.value in verbs]
        sources = earlier[:-1] if earlier[-1:] == ["deal"] else earlier
        if sources[-1:] == ["coin"]:
            raise UnreadableError("Say “for each heads”.")
        return Amount(1, Noted("roll" if sources[-1:] == ["roll"] else "affected"))

    def count(self, described: Described) -> Measure:
        return Count(counted(described))

    def stat_of(self, one: Any, other: Any) -> StatRef:
        return StatRef(other, one) if isinstance(one, str) else StatRef(one, other)

    def its_stat(self, stat: str) -> StatRef:
        return StatRef(It(), stat)

    def stat_measure(self, of: StatRef) -> Measure:
        return StatOf(as_read(of.target), of.stat)

    def heads_count(self) -> Measure:
        return Noted("heads")

    def tails_count(self) -> Measure:
        return Noted("tails")

    def roll_result(self) -> Measure:
        return Noted("roll")

    def affected(self, noun: Word | None = None) -> Measure:
        if self.says("deal") and self.says("destroyed"):
            raise UnreadableError("Damage destroys nothing until the whole effect is over.")
        filters = getattr(noun and noun.value, "filters", ())
        if (
            noun
            and filters
            and not any(w.value == noun.value for w in self.words if w.start < self.span[0])
        ):
            return Latest(filters)
        return Noted("affected")

    # If

    def both(self, *conditions: Condition) -> Condition:
        return AllOf(conditions)

    def either(self, *conditions: Condition) -> Condition:
        return AnyOf(conditions)

    def quantity(self, bound: Bound) -> Bound:
        # "If you control 2 Beasts" holds with three; only "exactly" means no more.
        exact = "exactly" in self.text.casefold() or self.spans("=")
        loose = bound.comparison == "=" and bound.number and not exact
        if loose and self.spelled() in ("1", "one"):
            raise UnreadableError("Say “exactly 1” or “at least 1”.")
        return Bound(">=", bound.number) if loose else bound

    def none(self) -> Bound:
        return Bound("=", 0)

    def at_least_one(self) -> Bound:
        return Bound(">=", 1)

    def controls(self, side: str, bound: Bound, described: Described) -> Condition:
        return compare(Count(counted(described, side)), bound)

    def controls_named(self, side: str, name: Word) -> Condition:
        return compare(Count(Group(FIELD, side, (self.by_name(name),))), self.at_least_one())

    def controls_both_named(self, side: str, *names: Word) -> Condition:
        return self.both(*(self.controls_named(side, name) for name in names))

    def exists(self, bound: Bound, described: Described) -> Condition:
        return self.controls("", bound, described)

    def controls_none(self, side: str, *parts: Any) -> Condition:
        return self.controls(side, Bound("<", parts[0] if len(parts) > 1 else 1), parts[-1])

    def controls_more(self, side: str, more: int, described: Described, other: str) -> Condition:
        ours, theirs = (Amount(1, Count(counted(described, each))) for each in (side, other))
        return Compare(ours, ">" if more > 0 else "<", theirs)

    def life_is(self, side: str, bound: Bound) -> Condition:
        return compare(LifeOf(side), bound)

    def split_life_is(self, side: str, number: int, comparison: str) -> Condition:
        return self.life_is(side, Bound(comparison, number))

    def more_life(self, side: str, more: int, other: str) -> Condition:
        return Compare(Amount(1, LifeOf(side)), ">" if more > 0 else "<", Amount(1, LifeOf(other)))

    def empty_pile(self, pile: Pile) -> Condition:
        return compare(Count(Group(pile.zone, pile.side)), self.none())

    def is_a(self, target: Target, count: int, described: Described) -> Condition:
        group = described.group
        if count != 1 or group.side or group.best:
            raise UnreadableError("Ask only what the card is, such as “if it is a Beast”.")
        return self._asked(target, group.filters)

    def is_status(self, target: Target, status: object) -> Condition:
        if not isinstance(status, Filter):
            raise UnreadableError("Compare the stat with a number.")
        if isinstance(target, Chosen) and target.count == 1:
            return Matches(as_read(Each(target.group)), (status,))
        return self._asked(target, (status,))

    def _asked(self, target: Target, filters: tuple[Filter, ...]) -> Condition:
        """Of several cards, as in "if all your members are Red", it must hold for each."""
        if isinstance(target, It) and self.spelled().startswith("they"):
            raise UnreadableError("Ask about one card at a time.")
        everyone = self.spelled().startswith(("all ", "both ", "each ", "every "))
        if isinstance(target, Each) and (everyone or not self.means_one(target.group)):
            fails = (Matches(as_read(target), (Without(each),)) for each in filters)
            return Not(AnyOf(tuple(fails)))
        return Matches(as_read(target), filters)

    def is_both(self, target: Target, *statuses: Filter) -> Condition:
        if not isinstance(target, This):
            raise UnreadableError("Ask one thing of it at a time.")
        return self._asked(target, statuses)

    def is_not_status(self, target: Target, status: Filter) -> Condition:
        return self.is_status(target, Without(status))

    def stat_is(self, of: StatRef, bound: Bound) -> Condition:
        return compare(self.stat_measure(of), bound)

    def turn_of(self, side: str) -> Condition:
        return TurnOf(side)

    def did(self) -> Condition:
        return DID

    def did_not(self) -> Condition:
        return Not(DID)

    def fact(self, condition: Condition) -> Condition:
        return condition

    def coins(self) -> int:
        """How many the text flips at once."""
        pairs = list(pairwise(self.words))
        if any((one.value, other.value) == ("coin", "until") for one, other in pairs):
            return MOST_COINS
        flipped = (one.value for one, other in pairs if other.value in ("coin", "times"))
        return max((each for each in flipped if isinstance(each, int)), default=1)

    def one_coin(self, *parts: Any) -> Condition:
        if self.coins() > 1 or parts[:-1] not in ((), (1,)):
            raise UnreadableError(
                "Say “if both are heads”, “at least 1 heads” or “for each heads”."
            )
        face: Condition = parts[-1]
        return face

    def heads(self) -> Condition:
        return noted("heads")

    def tails(self) -> Condition:
        return noted("tails")
