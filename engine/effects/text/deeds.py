"""The meaning of the grammar's "What a player does" rules."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.core.abilities import Effect, Target
from engine.core.designs import TOKEN, Design
from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import LOOKED_AT, Group, InZone
from engine.effects.flow import FlipCoins, RollDie
from engine.effects.on_cards import (
    Choose,
    Destroy,
    Discard,
    Look,
    MakeTokens,
    Search,
    Send,
    ShuffleIn,
    Summon,
)
from engine.effects.on_players import Draw, GainLife, LoseLife, Shuffle
from engine.effects.targets import AtRandom, Chosen, Each, It, TopOfDeck
from engine.effects.text.dialect import CARD, UnreadableError
from engine.effects.text.facts import Facts
from engine.effects.text.nouns import Pile, TheRest, in_zone, on_side, zone_of
from engine.effects.text.words import Word

Effects: TypeAlias = tuple[Effect, ...]
MOST_COINS = 20


class Destination(NamedTuple):
    pile: Pile
    end: str = ""  # "top" or "bottom"


class TokenTraits(NamedTuple):
    stats: tuple[tuple[str, int], ...] = ()
    keywords: tuple[str, ...] = ()


def act(target: Target, zone: str, make: Callable[[Target], Effect]) -> Effects:
    """An effect on `target`, by default in `zone`. Choosing from a deck means searching it."""
    if isinstance(target, TheRest):
        target = Each(Group(LOOKED_AT, filters=(InZone(DECK),)))
    target = in_zone(target, zone)
    if isinstance(target, Chosen) and target.group.zone == DECK:
        return Search(target.group, target.count), make(It())
    return (make(target),)


def only_cards(noun: Word | None) -> None:
    if noun and noun.value != CARD:
        raise UnreadableError("Only “cards” are drawn; to get one of a sort, search your deck.")


class Deeds(Facts):
    def draw(self, count: int, *rest: Any) -> Effects:
        only_cards(rest[0] if len(rest) > 1 else None)
        return (Draw(Amount(count, rest[-1])),)

    def draw_equal(self, noun: Word, amount: Amount) -> Effects:
        only_cards(noun)
        return (Draw(amount),)

    def draw_that_many(self, noun: Word) -> Effects:
        return self.draw_equal(noun, self.that_much())

    def gain_life(self, amount: Amount) -> Effects:
        return (GainLife(amount),)

    def lose_life(self, amount: Amount) -> Effects:
        return (LoseLife(amount),)

    def discard(self, target: Target) -> Effects:
        if zone_of(in_zone(target, HAND)) not in (HAND, LOOKED_AT, None):
            return self.destroy(target)
        return act(target, HAND, lambda cards: Discard(target=cards))

    def destroy(self, target: Target) -> Effects:
        if zone_of(target) == HAND:
            return self.discard(target)
        if zone_of(target) == DISCARD:
            raise UnreadableError("Those cards are in the discard pile already.")
        return act(target, FIELD, lambda cards: Destroy(target=cards))

    def sacrifice(self, target: Target) -> Effects:
        return self.destroy(on_side(target, "own"))

    def mill(self, count: int, *_: Word) -> Effects:
        return self.destroy(TopOfDeck(count, "own"))

    def summon(self, target: Target, *side: object) -> Effects:
        if "rival" in side:
            raise UnreadableError("A card is put on your own side of the field.")
        if zone_of(target) in ("", "?", FIELD):
            raise UnreadableError("Say where it comes from, such as “from your hand”.")
        return act(target, HAND, lambda cards: Summon(target=cards))

    def destination(self, pile: Pile) -> Destination:
        return Destination(pile)

    def top_of(self, pile: Pile) -> Destination:
        return Destination(pile, "top")

    def bottom_of(self, pile: Pile | None) -> Destination:
        return Destination(pile or Pile("", DECK), "bottom")

    def send(self, target: Target, to: Destination) -> Effects:
        zone = to.pile.zone
        if bool(to.end) != (zone == DECK):
            raise UnreadableError("Say “on top of”, “on the bottom of” or “shuffle into” a deck.")
        target = owned_by(target, to.pile.side)
        if zone == DISCARD:
            return self.destroy(target)
        return act(target, FIELD, lambda it: Send(zone, to.end == "bottom", target=it))

    def send_both(self, *parts: Any) -> Effects:
        return self.send(*parts[:2]) + self.send(*parts[2:])

    def shuffle_in(self, target: Target, pile: Pile) -> Effects:
        if pile.zone != DECK:
            raise UnreadableError("Cards are shuffled only into a deck.")
        return act(owned_by(target, pile.side), FIELD, lambda cards: ShuffleIn(target=cards))

    def shuffle(self, pile: Pile) -> Effects:
        if pile.zone != DECK or pile.side in ("rival", "any"):
            raise UnreadableError("A player shuffles their own deck.")
        return self.shuffle_deck()

    def shuffle_deck(self) -> Effects:
        return (Shuffle(),)

    def search(self, pile: Pile, target: Target) -> Effects:
        if not isinstance(target, Chosen):
            raise UnreadableError("Say how many cards are searched for.")
        target = in_zone(on_side(target, pile.side), pile.zone)
        assert isinstance(target, Chosen)
        if target.group.zone != pile.zone:
            raise UnreadableError("Such cards are never in that zone.")
        return (Search(target.group, target.count) if pile.zone == DECK else Choose(target=target),)

    def search_deck(self, target: Target) -> Effects:
        return self.search(Pile("", DECK), target)

    def look(self, target: Target) -> Effects:
        return act(target, HAND, lambda cards: Look(target=cards))

    def reveal(self, target: Target) -> Effects:
        return act(target, HAND, lambda cards: Look(reveal=True, target=cards))

    def choose(self, target: Target) -> Effects:
        return act(target, FIELD, lambda cards: Choose(target=cards))

    def flip_coins(self, count: int) -> Effects:
        if not 1 <= count <= MOST_COINS:
            raise UnreadableError(f"Flip from 1 to {MOST_COINS} coins.")
        return (FlipCoins(count),)

    def roll_die(self, count: int) -> Effects:
        if count != 1:
            raise UnreadableError("Roll one die at a time.")
        return (RollDie(),)

    # Tokens

    def make_tokens(self, count: int, design: Design, *rest: Any) -> Effects:
        if "rival" in rest:
            raise UnreadableError("Say “your rival creates …”.")
        per: Measure | None = rest[-1]
        return (MakeTokens(design, Amount(count, per)),)

    def token(
        self,
        before: TokenTraits | None,
        name: tuple[Word, ...],
        noun: Word,
        after: TokenTraits | None,
    ) -> Design:
        if self.text[noun.start : noun.end].casefold().rstrip("s").split()[-1] != TOKEN:
            raise UnreadableError("Say where it comes from, such as “from your hand”.")
        traits = self.token_traits(*filter(None, (before, after)))
        needed = self.dialect.token_stats
        if sorted(stat for stat, _ in traits.stats) != sorted(needed):
            raise UnreadableError(
                f"Give the Token's {', '.join(map(str.title, needed))} once each."
            )
        spelled = [self.text[word.start : word.end].strip('"“”[] ').title() for word in name]
        title = " ".join([*spelled, "Token"] if spelled[-1:] != ["Token"] else spelled)
        classes = tuple(text for text, w in zip(spelled, name, strict=True) if w.kind == "TRAIT")
        stats = {stat: dict(traits.stats)[stat] for stat in needed}
        return Design(title.casefold(), title, TOKEN, stats, classes, traits.keywords)

    def named_token(self, before: Any, sort: Any, noun: Word, name: Any, after: Any) -> Design:
        classes = self.token(before, sort, noun, after).traits
        return replace(self.token(before, name, noun, after), traits=classes)

    def token_name(self, *words: Word) -> tuple[Word, ...]:
        for word in words:
            if word.kind == "WORD" and str(word.value).islower() and str(word.value)[-2:] == "ed":
                raise UnreadableError(f"If “{word.value}” is the Token's name, put it in quotes.")
        return words

    def token_traits(self, *parts: TokenTraits) -> TokenTraits:
        stats = tuple(stat for part in parts for stat in part.stats)
        return TokenTraits(stats, tuple(key for part in parts for key in part.keywords))

    spelled_stats = token_traits

    def token_keyword(self, keyword: str) -> TokenTraits:
        return TokenTraits(keywords=(keyword,))

    def stat_value(self, one: Any, other: Any) -> TokenTraits:
        return TokenTraits(((one, other) if isinstance(one, str) else (other, one),))

    def shorthand(self, *numbers: int) -> TokenTraits:
        stats = self.dialect.token_stats
        # Rulebooks list three stats in more than one order, so only a palindrome is certain.
        if len(numbers) != len(stats) or (len(stats) > 2 and numbers != numbers[::-1]):
            raise UnreadableError("Name each stat of the Token, with its number.")
        return TokenTraits(tuple(zip(stats, numbers, strict=True)))


def owned_by(target: Target, side: str) -> Target:
    """Cards go only to their owner's zones, so "to your hand" says whose they are."""
    if side not in ("mine", "rival"):
        return target
    target = on_side(target, side)
    named = target.group.side if isinstance(target, Chosen | Each | AtRandom) else side
    if isinstance(target, TopOfDeck):
        named = target.side
    if zone_of(target) != LOOKED_AT and (named in ("rival", "their")) != (side == "rival"):
        raise UnreadableError("A card goes only to its owner's zones.")
    return target
