"""The meaning of the less usual ways to say which cards, how many and whether."""

from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Target
from engine.core.state import DECK, DISCARD, FIELD
from engine.effects.amounts import (
    Amount,
    Count,
    DamageOn,
    Every,
    Latest,
    Measure,
    Noted,
    PlayedThisTurn,
    StatIs,
    Sum,
)
from engine.effects.conditions import AllOf, AnyOf, LostACard, Matches
from engine.effects.filters import (
    LOOKED_AT,
    Alike,
    Filter,
    Group,
    HasAttacked,
    InZone,
    Keyword,
    Kind,
    Named,
    Other,
    Status,
    Trait,
    Unlike,
    Without,
)
from engine.effects.parties import OtherParty
from engine.effects.targets import Chosen, Each, It, This, TopOfDeck
from engine.effects.text.dialect import CARD, Noun, UnreadableError
from engine.effects.text.either import Sorts
from engine.effects.text.facts import Facts, StatRef, compare, counted
from engine.effects.text.mentions import EITHER_ZONE, Bound, Described, Pile, Said, Unnamed, as_read
from engine.effects.text.words import Word


class Descriptions(Facts):
    def last(self, *parts: Any) -> Any:
        if len(parts) > 1 and parts[0] != 1:  # only the "a" of "on a 6" may come first
            raise UnreadableError("Give one number.")
        return parts[-1]

    # Which cards

    def unnamed(self) -> Target:
        return Unnamed()

    def it_from(self, *parts: Any) -> Target:
        """A card that the trigger has just seen go there."""
        fell = self.said_before("when") and self.said_before("destroyed")
        named = self.said_before("choose", "look", "reveal", "search", "discard", "draw")
        if parts[-1].zone != DISCARD or not fell or (named and not self.said_before(":")):
            raise UnreadableError("Say only “it”, with no zone.")
        return It(that=len(parts) > 1)

    def any_one(self, described: Described) -> Target:
        is_subject = not self.clause_so_far() and not self.said_before("when", "if", "while")
        if described.plural or is_subject or (self.says("cannot") and not self.said_before("deal")):
            raise UnreadableError("Say “a …” to choose one, or “each …” for all.")
        return self.some(described)

    def top_few(self, count: int, pile: Pile) -> Target:
        return self.top_cards(count, Word("NOUN", CARD), pile)

    def own_top(self, *parts: Any) -> Target:
        side = parts[0] if isinstance(parts[0], str) else "own"
        if parts[-1].value != CARD or any(isinstance(p, str) and p != DECK for p in parts[1:]):
            raise UnreadableError("Say “the top card of your deck”.")
        return TopOfDeck(next((part for part in parts if isinstance(part, int)), 1), side)

    def owners_top(self, side: str, count: int) -> Target:
        return self.top_few(count, Pile(side, DECK))

    def up_to_of_them(self, count: int) -> Target:
        return Chosen(Group(LOOKED_AT), count, up_to=True)

    def either_noun(self, *parts: Any) -> Any:
        nouns: list[Noun] = [parts[0].value, parts[-1].value]
        kinds = [each for noun in nouns for each in noun.filters if isinstance(each, Kind)]
        if len(kinds) != 2 or parts[1:-1] not in ((), (1,)) or nouns[0].zone != nouns[1].zone:
            raise UnreadableError("“Or” joins two card types or two traits.")
        either = Kind(tuple(dict.fromkeys(kinds[0].kinds + kinds[1].kinds)))
        noun = self.noun(parts[-1]._replace(value=nouns[0]._replace(filters=(either,))))
        return *noun, Said("sorts", Sorts(kinds[0].kinds, kinds[1].kinds, apart=len(parts) > 2))

    def other_cards(self, noun: Word) -> tuple[object, ...]:
        if not self.spelled().endswith((" card", " cards")):
            raise UnreadableError("Say “a non-… card”.")
        return *self.noun(noun._replace(value=CARD)), self.non(noun)

    def _fighter(self, *said: object) -> tuple[object, ...]:
        kinds = self.dialect.field_kinds
        return *self.noun(Word("NOUN", Noun(filters=(Kind(kinds),) * bool(kinds)))), *said

    def enemy(self) -> tuple[object, ...]:
        before = self.text[: self.span[0]].casefold().split()[-1:]
        a_card = self.spelled() in ("enemies", "foes") or (
            self.spelled() in ("enemy", "foe") and before not in (["the"], ["your"], [])
        )
        if not a_card:
            raise UnreadableError("Say what sort of card is meant.")
        return self._fighter(self.side("rival"), *[Said("plural")] * self.spelled().endswith("s"))

    def ally(self) -> tuple[object, ...]:
        return self._fighter(self.side("team"), Other())

    def copy_of_this(self, *_: Word) -> tuple[object, ...]:
        return self.namesake(), Said("noun", CARD)

    def anywhere(self) -> tuple[Said, ...]:
        return self.in_pile(Pile("any", FIELD))

    def other_party(self, *_: Word) -> Target:
        return OtherParty()

    def is_not(self, *parts: Any) -> Filter:
        return Without(self.last(*parts))

    def excepting(self, described: Described) -> Filter:
        group, fighters = described.group, Kind(self.dialect.field_kinds)
        sorts = [each for each in group.filters if each != fighters]
        plain = described.plural and not (group.side or group.zone or group.best)
        if len(sorts) != 1 or not isinstance(sorts[0], Trait | Keyword if plain else Named):
            raise UnreadableError("Leave out one trait, keyword or name, as in “except Beasts”.")
        return Without(sorts[0])

    def differently_named(self) -> Filter:
        if self.spelled().endswith("names"):
            return Unlike()
        others = [w for w in self.words if w.start < self.span[0] and w.kind in ("NOUN", "NAME")]
        if not self.said_before("this") or len(others) > 2:
            raise UnreadableError("Say which name it must not have.")
        return Without(Named(self.card_name.casefold()))

    def in_own_pile(self, pile: Pile) -> tuple[Said, ...]:
        return *self.in_pile(pile), self.mine_side()

    def in_either_pile(self, one: Pile, other: Pile) -> tuple[Said, ...]:
        if other.side not in ("", one.side):
            raise UnreadableError("Both zones must be one player's.")
        return self.in_pile(Pile(one.side, one.zone + EITHER_ZONE + other.zone))

    def has_attacked(self) -> Filter:
        return HasAttacked()

    def alike(self, *parts: Any) -> Filter:
        return Alike(as_read(parts[-1]))

    def namesake(self, target: Target | None = None) -> Filter:
        if target is None and self.said_before("destroy", "discard", "choose", "reveal"):
            raise UnreadableError("Say “with the same name as this”.")
        return Alike(as_read(target or This()), by_name=True)

    def costing(self, bound: Bound) -> Filter:
        if not self.dialect.price:
            raise UnreadableError("Name the stat.")
        return self.stat_test(self.dialect.price, bound)

    def including_this(self, *_: Word) -> tuple[()]:
        return ()

    def stat_against(self, stat: str, *parts: Any) -> Filter:
        comparison = {1: ">", -1: "<"}.get(parts[0], parts[0]) if len(parts) > 1 else "="
        return StatIs(stat, comparison, Amount(1, parts[-1]))

    # How many

    def every(self, size: int, measure: Measure) -> Measure:
        if not size:
            raise UnreadableError("Count in ones or more.")
        return Every(size, measure) if size > 1 else measure

    def half_of(self, of: StatRef, rounds_up: bool | None) -> Measure:
        return Every(2, Sum((Amount(1, self.stat_measure(of)), Amount(int(bool(rounds_up))))))

    def outcome_measure(self) -> Measure:
        return Noted("affected")

    def damage_on(self, target: Target) -> Measure:
        return DamageOn(as_read(target))

    def missing(self, *parts: Any) -> Measure:
        if self.dialect.health not in parts:
            raise UnreadableError("Only what damage takes can be missing.")
        return self.damage_on(next((part for part in parts if isinstance(part, Target)), It()))

    def held(self, described: Described, side: str) -> Measure:
        if described.group.zone == "?":
            raise UnreadableError("Say where the cards are, such as “in your hand”.")
        return Count(counted(described, side))

    # If

    def pile_holds(self, pile: Pile, bound: Bound, noun: Word) -> Condition:
        if noun.value != CARD:
            raise UnreadableError("Say “if you have 2 … in your …”.")
        return compare(Count(Group(pile.zone, pile.side)), bound)

    def alone(self, *nouns: Any) -> Condition:
        others = Group(FIELD, "mine", (*nouns[-1].value.filters, Other()))
        return compare(Count(others), self.none())

    def on_the_field(self, target: Target) -> Condition:
        if isinstance(target, Chosen) and target.count == 1:
            target = Each(target.group)
        return Matches(as_read(target), (InZone(FIELD),))

    def is_trait(self, target: Target, *parts: Any) -> Condition:
        denied = any(
            word.value == "not" for word in self.words if self.span[0] <= word.start < self.span[1]
        )
        return self.is_status(target, Without(parts[-1]) if denied else parts[-1])

    def is_doomed(self, *_: object) -> Condition:
        """Damage destroys only once the effect is over, so ask whether any health is left."""
        delayed = (
            ";" in self.text or "turn" in self.sentence() or self.said_before("destroy", "turn")
        )
        if not self.said_before("damage") or delayed or not self.dialect.health:
            raise UnreadableError("Ask that straight after dealing damage.")
        return Matches(It(that=True), (StatIs(self.dialect.health, "<=", Amount(0)),))

    def attacked_this_turn(self, target: Target) -> Condition:
        return self.is_status(target, HasAttacked())

    def this_is(self, status: Filter) -> Condition:
        named = [w for w in self.words if w.start < self.span[0] and w.kind in ("NOUN", "TRAIT")]
        if len(named) > self.said_before("this"):
            raise UnreadableError("Say which card is meant, as in “while this is attacking”.")
        return self.is_status(This(), status)

    def all_coins(self, face: Any) -> Condition:
        other = "tails" if face == self.heads() else "heads"
        return compare(Noted(other), self.none())

    def some_coins(self, bound: Bound, face: Any) -> Condition:
        if (
            bound.comparison == "="
            and 0 < bound.number < self.coins()
            and "exactly" not in self.spelled()
        ):
            raise UnreadableError("Say “exactly” or “at least” that many.")
        return compare(face.left.per, self.quantity(bound))

    def roll(self, bound: Bound) -> Condition:
        return compare(Noted("roll"), bound)

    def roll_between(self, low: int, high: int) -> Condition:
        if " or " in self.spelled():
            return AnyOf((self.roll(Bound("=", low)), self.roll(Bound("=", high))))
        return AllOf((self.roll(Bound(">=", low)), self.roll(Bound("<=", abs(high)))))

    def roll_parity(self) -> Condition:
        faces = range(1 if "odd" in self.spelled() else 2, 7, 2)
        return AnyOf(tuple(self.roll(Bound("=", face)) for face in faces))

    def has_not_attacked(self, target: Target) -> Condition:
        return self.is_not_status(target, HasAttacked())

    def is_named(self, target: Target, name: Word) -> Condition:
        return self.is_status(target, self.by_name(name))

    def is_not_a(self, target: Target, count: int, noun: Word) -> Condition:
        return self.is_status(target, self.last(count, self.non(noun)))

    def is_keyword(self, target: Target, keyword: str) -> Condition:
        return self.is_status(target, self.with_keyword(keyword))

    def did_not_attack(self, target: Target) -> Condition:
        if not self.said_before("end") or self.says("next", "last"):
            raise UnreadableError("Say “this turn”.")
        return self.has_not_attacked(target)

    def lost_this_turn(self, target: Target) -> Condition:
        group = getattr(target, "group", Group())
        anything = group.filters in ((), (Kind(self.dialect.field_kinds),)) and not group.zone
        if target != Chosen(group) or not anything or not self.dialect.health:
            raise UnreadableError("Only whose card was lost this turn is remembered.")
        return LostACard(group.side or "any")

    def could_not(self) -> Condition:
        said = [word.value for word in self.words if word.start < self.span[0]]
        counted = (w.value for w in self.words if w.start < self.span[0] and w.kind == "NUMBER")
        deeds = [each for each in said if each in ("discard", "destroy", "sacrifice")]
        if (
            len(deeds) != 1
            or set(counted) != {1}
            or said.count(".") != 1
            or self.said_before("may", "energy", "and", "then", "player", "rival")
        ):
            raise UnreadableError("Say “you may …. If you don't, …”.")
        return self.did_not()

    def on_their_field(self, target: Target, side: str) -> Condition:
        if not isinstance(target, Chosen) or target.group.side or target.group.zone:
            raise UnreadableError("Say “if you control …”.")
        cards = replace(target.group, zone=FIELD, side=side)
        return compare(Count(cards), Bound(">=", target.count))

    def is_fighting(self, *parts: Any) -> Condition:
        status, foe = parts[-2:]
        if status not in ("battling", "attacking") or not isinstance(foe, Chosen) or foe.count > 1:
            raise UnreadableError("Say “while this is battling a …”.")
        if foe.group.zone or foe.group.side not in ("", "rival") or not self.says("this"):
            raise UnreadableError("Say “while this is battling a …”.")
        own = Matches(This(), (Status(status),)) if parts[:-2] else self.this_is(Status(status))
        foes = Group(FIELD, "rival", (*foe.group.filters, Status("battling")))
        return AllOf((Matches(Each(foes), ()), own))

    def has_played(self, side: str, count: int, noun: Word) -> Condition:
        kinds = [
            kind
            for each in getattr(noun.value, "filters", ())
            for kind in getattr(each, "kinds", ())
        ]
        if not (kinds and set(kinds) <= set(self.dialect.played_kinds)):
            raise UnreadableError("Only cards played for their effect are remembered.")
        return compare(PlayedThisTurn(side, tuple(kinds)), Bound(">=", count))

    def either_trait(self, one: Word, *rest: Any) -> tuple[object, ...]:
        if rest[:-1] != (1,) and not (one.inflected and rest[-1].inflected and len(rest) == 1):
            raise UnreadableError("Say “a Beast or a Dragon”.")
        return *self.noun(self.trait(one, rest[-1])), Said("sorts", Sorts(apart=len(rest) > 1))

    def controls_both(self, side: str, *parts: Any) -> Condition:
        if parts[3].group.zone != parts[1].group.zone:
            raise UnreadableError("Say where each card is.")
        return AllOf((self.controls(side, *parts[:2]), self.controls(side, *parts[2:])))

    def controls_only(self, side: str, described: Described) -> Condition:
        group = counted(described, side)
        return AllOf(
            tuple(
                compare(Count(replace(group, filters=(Without(each),))), self.none())
                for each in group.filters
            )
        )

    def affected_of_sort(self, trait: Word, *nouns: Word) -> Measure:
        self.affected()
        kinds = [each for noun in nouns for each in getattr(noun.value, "filters", ())]
        return Latest((self.trait(trait), *kinds))
