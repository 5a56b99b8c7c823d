"""The meaning of the grammar's "Which cards" rules."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Target
from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.effects.amounts import Amount, StatIs, StatOf
from engine.effects.filters import (
    LOOKED_AT,
    Filter,
    Group,
    Keyword,
    Named,
    Other,
    Status,
    Trait,
    Without,
)
from engine.effects.targets import AtRandom, Chosen, Each, It, This, TopOfDeck
from engine.effects.text.dialect import CARD, Noun, Reading, UnreadableError, any_card
from engine.effects.text.looking import in_view
from engine.effects.text.mentions import (
    ANY_NUMBER,
    Bound,
    Described,
    Pile,
    Players,
    Said,
    TheRest,
    ThisIn,
    as_read,
)
from engine.effects.text.words import Word

_SURELY_A_NAME = re.compile(r"(?i)\b(?:named|called|an?|another|other|each|\d+) $")


class Nouns(Reading):
    def first(self, value: Any) -> Any:
        return value

    # Whole mentions

    def this(self, *_: Word) -> Target:
        return This()

    def it(self) -> Target:
        return It()

    def that(self, _: object) -> Target:
        return It(that=True)

    def attacker(self) -> Target:
        return Each(Group(filters=(Status("attacking"),)))

    def defender(self) -> Target:
        return Each(Group(filters=(Status("defending"),)))

    def this_from(self, *parts: Any) -> Target:
        return ThisIn(parts[-1].zone)

    def some(self, *parts: Any) -> Target:
        count, described = parts if len(parts) == 2 else (1, parts[0])
        self._not_from_each()
        return (AtRandom if described.random else Chosen)(in_view(self, described.group), count)

    def _not_from_each(self) -> None:
        if re.search(r"\b(?:in|from|on) (?:each|every|both)\b", self.spelled()):
            raise UnreadableError("Say “yours” and “your rival's” one after the other.")

    def _one_players(self, pile: Pile) -> None:
        if pile.side == "any" and not self.spans("each"):
            raise UnreadableError("Say whose it is: “your”, “your rival's” or “each”.")

    def up_to(self, count: int, described: Described) -> Target:
        self._not_from_each()
        if described.random:
            return AtRandom(described.group, count)
        return Chosen(in_view(self, described.group), count, up_to=True)

    def any_number(self, described: Described) -> Target:
        return self.up_to(ANY_NUMBER, described)

    def each(self, described: Described) -> Target:
        if described.random:
            raise UnreadableError("Say how many are picked at random.")
        if self.spelled().startswith("both") and not self.means_one(described.group):
            raise UnreadableError("Say which two cards are meant.")
        return Each(in_view(self, described.group))

    def bare(self, described: Described) -> Target:
        group = described.group
        if described.plural:
            just_named = self.text[: self.span[0]].casefold().endswith(
                " the "
            ) and " " not in self.spelled().removesuffix(" tokens")
            if just_named and self.said_before("NOUN", "TRAIT", "NAME"):
                raise UnreadableError("Say “they” for those just spoken of, or “each …” for all.")
            return self.each(described)
        if group == Group("", "", (Named(self.card_name.casefold()),)):
            return This()
        if group.best or any(isinstance(each, Named) for each in group.filters):
            return self.some(described)
        if self.means_one(group) and (group.side or Status("battling") not in group.filters):
            return Each(replace(group, zone=FIELD))
        raise UnreadableError("Say “a …” to choose one, “each …” for all, or “that …”.")

    def means_one(self, group: Group) -> bool:
        """Whether the description alone picks out a card, as "the attacking creature" does."""
        roles = {"attacking", "defending", "battling"}
        return any(each.singular or getattr(each, "status", "") in roles for each in group.filters)

    def top_cards(self, count: int | None, noun: Word, pile: Pile) -> Target:
        if pile.zone != DECK:
            raise UnreadableError("Only a deck has a top card.")
        any_card(noun)
        self._one_players(pile)
        return TopOfDeck(count or 1, pile.side or "own")

    def some_of_them(self, count: int) -> Target:
        if self.spelled() in ("a", "an"):
            raise UnreadableError  # an article is no card
        return Chosen(Group(LOOKED_AT), count)

    def the_rest(self) -> Target:
        return TheRest()

    def whole_pile(self, pile: Pile) -> Target:
        if pile.zone not in (HAND, DISCARD):
            raise UnreadableError("Say which cards of that zone are meant.")
        self._one_players(pile)
        return Each(Group(pile.zone, pile.side))

    # Groups

    def group(self, *parts: Any) -> Described:
        said: dict[str, Any] = {}
        filters: list[Filter] = []
        ahead = 0  # how many of them stand before two nouns joined by "or"
        for part in (each for one in parts for each in (one if type(one) is tuple else [one])):
            if isinstance(part, Filter):
                filters.append(part)
            elif said.setdefault(part.about, part.value) != part.value:
                raise UnreadableError(f"The {part.about} of these cards is given twice.")
            elif part.about == "sorts":
                ahead = len(filters) - ("noun" not in said)  # two Classes are a filter themselves
        if sorts := said.get("sorts"):
            filters = sorts.share_out(filters, ahead, self.dialect.field_kinds)
        noun: Noun = said.get("noun", Noun())
        vague = noun == CARD
        zone = said.get("zone", noun.zone or "?" * vague)
        if noun.zone and zone != noun.zone:
            raise UnreadableError("Such cards are never in that zone.")
        side = said.get("side", "" if vague else noun.side)
        ordered = tuple(sorted([*noun.filters, *filters], key=repr))
        group = Group(zone, side, ordered, said.get("best"))
        return Described(group, "plural" in said, "random" in said)

    def noun(self, word: Any) -> tuple[object, ...]:
        head = Said("noun", word.value) if isinstance(word, Word) else word
        return (head, Said("plural")) if self._ends_inflected() else (head,)

    def _ends_inflected(self) -> bool:
        return any(word.inflected for word in self.words if word.end == self.span[1])

    def trait(self, *words: Word) -> Filter:
        return Trait(tuple(sorted(str(word.value) for word in words)))

    def own_names(self) -> list[str]:
        return [self.card_name.casefold()]

    def by_name(self, word: Word) -> Filter:
        name, own = str(word.value).casefold(), self.card_name.casefold()
        shortened = name not in self.own_names() and re.search(rf"\b{re.escape(name)}\b", own)
        if shortened and not _SURELY_A_NAME.search(self.text[: word.start]):
            raise UnreadableError("That could be this card or another: say “this”, or “named …”.")
        return Named(name)

    def name_part(self, word: Word) -> Filter:
        return Named(self.text[word.start : word.end].strip('"“”[] ').casefold(), partly=True)

    def quoted_part(self, word: Word) -> Filter:
        return self.name_part(word)

    def status(self, status: str) -> Filter:
        plain = Status(status.removeprefix("not "))
        return Without(plain) if status.startswith("not ") else plain

    def damaged(self) -> Filter:
        return Status("damaged")

    def side(self, side: str) -> Said:
        return Said("side", side)

    def mine_side(self) -> Said:
        return self.side("mine")

    def rival_side(self, *_: int) -> Said:
        return self.side("rival")

    def their_side(self) -> Said:
        return self.side("their")

    def other(self, *_: Word) -> Filter:
        return Other()

    def random(self) -> Said:
        return Said("random")

    def by_choice(self) -> tuple[()]:
        clause = self.clause_so_far()
        by_them = bool({"rival", "player", "they"} & set(map(str, clause[:2]))) and clause[0] in (
            "your",
            "each",
            "target",
            "rival",
            "they",
        )
        if by_them != self.spans("their"):
            raise UnreadableError("Say who chooses, as in “your rival chooses …”, first.")
        return ()

    def with_keyword(self, keyword: str) -> Filter:
        return Keyword(keyword)

    def without_keyword(self, keyword: str) -> Filter:
        return Without(Keyword(keyword))

    def non(self, what: Any) -> Filter:
        filters = (what,) if isinstance(what, Filter) else what.value.filters
        if len(filters) != 1:
            raise UnreadableError("“non-” takes a trait or a card type.")
        return Without(filters[0])

    def in_discard(self) -> Said:
        return Said("zone", DISCARD)

    def in_pile(self, pile: Pile) -> tuple[Said, ...]:
        return Said("zone", pile.zone), *([self.side(pile.side)] if pile.side else [])

    def on_field(self, side: str | None) -> tuple[Said, ...]:
        return self.in_pile(Pile(side or "", FIELD))

    def among_them(self) -> Said:
        return Said("zone", LOOKED_AT)

    def quality(self, *parts: Any) -> Any:
        if len(parts) > 1 and parts[0] != 1:  # the "a" of "with a Cost of 2"
            raise UnreadableError("Give one number for the stat.")
        return parts[-1]

    def best(self, sign: int, stat: str) -> Said:
        return Said("best", (stat, sign))

    def stat_than(self, *parts: Any) -> Filter:
        more, stat, target = parts[-3:]
        if parts[:-3] and not self.spelled().startswith("a "):
            raise UnreadableError("Say “with more …” or “with less …”.")
        return StatIs(stat, ">" if more > 0 else "<", Amount(1, StatOf(as_read(target), stat)))

    def stat_test(self, one: Any, other: Any) -> Filter:
        stat, bound = (one, other) if isinstance(one, str) else (other, one)
        return StatIs(stat, bound.comparison, Amount(bound.number))

    def split_stat_test(self, number: int, stat: str, comparison: str) -> Filter:
        return StatIs(stat, comparison, Amount(number))

    def bound(self, one: int | str, other: Any) -> Bound:
        if isinstance(one, str):
            return Bound(one, other)
        if isinstance(other, int):
            return Bound(">" if one > 0 else "<", other)
        return Bound(other or "=", one)

    # Piles and players

    def pile(self, side: str | None, zone: str) -> Pile:
        return Pile(side or "", zone)

    def mine(self) -> str:
        return "mine"

    def rival(self, *_: int) -> str:
        return "rival"

    def their(self) -> str:
        return "their"

    def its(self) -> str:
        return "its"

    def owners(self) -> str:
        return "owner"

    def any_side(self, *_: int) -> str:
        return "any"

    def you(self) -> Players:
        return Players("mine")

    def your_rival(self, *_: int) -> Players:
        if self.spelled() in ("an enemy", "a foe", "target enemy"):
            raise UnreadableError("Say “your rival”, or “a rival” and the sort of card.")
        return Players("rival")

    def each_rival(self) -> Players:
        if self.spelled().endswith(("enemy", "enemies", "foe", "foes")):
            raise UnreadableError("Say “your rival”, or “each rival” and the sort of card.")
        return Players("rival", each=True)

    def each_player(self, *_: int) -> Players:
        return Players("any", each=True)

    def any_player(self, count: int = 1) -> Players:
        return Players("any", each=count > 1)

    def its_controller(self, *_: Word) -> Players:
        return Players("controller")

    def they(self) -> Players:
        named = [word.value for word in self.words if word.start < self.span[0]]
        if not self.said_before("rival", "commander", "blitz") or {
            "player",
            "controller",
            "owner",
        } & set(map(str, named)):
            raise UnreadableError("Say which player is meant.")
        return Players("rival")
