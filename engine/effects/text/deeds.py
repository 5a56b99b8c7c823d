"""The meaning of the grammar's "What a player does" rules."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.core.abilities import Effect, Target
from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Count, Sum
from engine.effects.filters import LOOKED_AT, Group, InZone, Status
from engine.effects.flow import FlipCoins, Mode, OneOf, RollDie
from engine.effects.on_cards import (
    Choose,
    Destroy,
    Discard,
    Look,
    Send,
    ShuffleIn,
    Summon,
)
from engine.effects.on_players import Draw, GainLife, LoseLife, Shuffle
from engine.effects.positions import Bury
from engine.effects.searching import RevealUntil, Search
from engine.effects.sharing import Arrange
from engine.effects.targets import AtRandom, Chosen, Each, It, This, TopOfDeck
from engine.effects.text.dialect import CARD, UnreadableError, any_card
from engine.effects.text.events import Events
from engine.effects.text.facts import MOST_COINS
from engine.effects.text.mentions import EITHER_ZONE, Pile, TheRest, in_zone, on_side, zone_of
from engine.effects.text.words import Word

Effects: TypeAlias = tuple[Effect, ...]
THE_REST = Each(Group(LOOKED_AT, filters=(InZone(DECK),)))


class Destination(NamedTuple):
    pile: Pile
    end: str = ""  # "top" or "bottom"


def act(target: Target, zone: str, make: Callable[[Target], Effect]) -> Effects:
    """An effect on `target`, by default in `zone`. Choosing from a deck means searching it."""
    if isinstance(target, TheRest):
        target = THE_REST
    target = in_zone(target, zone)
    if isinstance(target, Chosen) and EITHER_ZONE in target.group.zone and target.count == 1:
        modes = (
            Mode(
                f"From the {each}",
                act(replace(target, group=replace(target.group, zone=each)), each, make),
            )
            for each in target.group.zone.split(EITHER_ZONE)
        )
        return (OneOf(tuple(modes)),)
    if isinstance(target, Chosen) and target.group.zone == DECK:
        return _search_for(target), make(It())
    return (make(target),)


def _search_for(cards: Chosen) -> Search:
    """Having to find a sort of card would tell the rival, by failing, that the deck has none."""
    must_find = not (cards.up_to or cards.group.filters or cards.group.best)
    return Search(cards.group, cards.count, must_find)


def _seen_in(target: Target) -> str:
    return FIELD if any(find_all(target, Status)) else HAND


def only_cards(noun: Word | None) -> None:
    if noun and noun.value != CARD:
        raise UnreadableError("Only “cards” are drawn; to get one of a sort, search your deck.")


class Deeds(Events):
    def draw(self, count: int, *rest: Any) -> Effects:
        only_cards(rest[0] if len(rest) > 1 else None)
        return (Draw(Amount(count, rest[-1])),)

    def draw_equal(self, noun: Word, amount: Amount) -> Effects:
        only_cards(noun)
        return (Draw(amount),)

    def draw_that_many(self, noun: Word) -> Effects:
        return self.draw_equal(noun, self.that_much())

    def draw_that_many_plus(self, noun: Word, more: int) -> Effects:
        return self.draw_equal(noun, self.base_plus(more, self.that_much().per))

    def draw_up_to(self, *parts: Any) -> Effects:
        side, count = (part for part in parts if type(part) in (str, int))
        if side == "rival" or any(isinstance(p, Pile) and p.zone != HAND for p in parts):
            raise UnreadableError("Say “draw until you have 4 cards in your hand”.")
        any_card(*parts)
        held = Amount(-1, Count(Group(HAND, "own")))
        return (Draw(Amount(1, Sum((Amount(count), held)))),)

    def each_of_them(self, effects: Effects) -> Effects:
        if "player" not in self.sentence() or self.text[self.span[1] :].strip()[:1] not in (
            "",
            ".",
        ):
            raise UnreadableError  # only "both players draw 2 cards each" ends so
        return effects

    def gain_life(self, amount: Amount) -> Effects:
        return (GainLife(amount),)

    def lose_life(self, amount: Amount) -> Effects:
        return (LoseLife(amount, loss=not self.spelled().startswith(("take", "suffer"))),)

    def discard(self, target: Target) -> Effects:
        seen = self.said_before("look", "reveal", "search") or "them" in self.spelled()
        if isinstance(target, Chosen) and target.group == Group(LOOKED_AT) and not seen:
            target = replace(target, group=Group(HAND, ""))  # "draw 2 cards, then discard 1"
        if zone_of(in_zone(target, HAND)) not in (HAND, LOOKED_AT, None):
            return self.destroy(target)
        return act(target, HAND, lambda cards: Discard(target=cards))

    def destroy(self, target: Target) -> Effects:
        if zone_of(target) == HAND:
            return self.discard(target)
        if zone_of(target) == DISCARD:
            raise UnreadableError("Those cards are in the discard pile already.")
        return act(target, FIELD, lambda cards: Destroy(target=cards))

    def destroy_both(self, one: Target, other: Target) -> Effects:
        """This card goes last, as the others may be counted from it."""
        if one != This() or zone_of(other) not in ("", FIELD):
            raise UnreadableError("Destroy each in a sentence of its own.")
        return self.destroy(other) + self.destroy(one)

    def sacrifice(self, target: Target) -> Effects:
        return self.destroy(on_side(target, "own"))

    def mill(self, count: int, *noun: Word) -> Effects:
        any_card(*noun)
        return self.destroy(TopOfDeck(count, "own"))

    def summon(self, target: Target, *side: object) -> Effects:
        if "rival" in side:
            raise UnreadableError("A card is put on your own side of the field.")
        if zone_of(target) in ("", "?", FIELD):
            raise UnreadableError("Say where it comes from, such as “from your hand”.")
        return act(target, HAND, lambda cards: Summon(target=cards))

    def destination(self, pile: Pile) -> Destination:
        return Destination(pile)

    def top_of(self, pile: Pile | None) -> Destination:
        return Destination(pile or Pile("", DECK), "top")

    def bottom_of(self, pile: Pile | None) -> Destination:
        return Destination(pile or Pile("", DECK), "bottom")

    def send(self, target: Target, to: Destination) -> Effects:
        zone = to.pile.zone
        if bool(to.end) != (zone == DECK):
            raise UnreadableError("Say “on top of”, “on the bottom of” or “shuffle into” a deck.")
        if self.spelled().startswith("add") and zone_of(target) == "":
            raise UnreadableError("Say where it comes from, such as “from your deck”.")
        target = owned_by(target, to.pile.side)
        if zone == DISCARD:
            return self.destroy(target)
        return act(target, FIELD, lambda it: Send(zone, to.end == "bottom", target=it))

    def send_to_either_end(self, target: Target, pile: Pile | None) -> Effects:
        several = self.spans("them", "they") or any(
            word.inflected and word.kind == "NOUN" and self.span[0] <= word.start < self.span[1]
            for word in self.words
        )
        if several or not isinstance(target, It | This):
            raise UnreadableError("Name one card first, then “put it on the top or bottom”.")
        top, bottom = (self.send(target, end(pile)) for end in (self.top_of, self.bottom_of))
        return (OneOf((Mode("On top of the deck", top), Mode("On the bottom", bottom))),)

    def send_both(self, *parts: Any) -> Effects:
        return self.send(*parts[:2]) + self.send(*parts[2:])

    def send_facing(self, target: Target, *parts: Any) -> Effects:
        to, status = parts if isinstance(parts[1], str) else parts[::-1]
        if to.pile.zone not in self.dialect.face_down_zones or "face-up" not in status:
            raise UnreadableError("Cards there do not lie face up or face down by choice.")
        if status == "face-up":
            return self.send(target, to)
        return act(owned_by(target, to.pile.side), FIELD, lambda it: Bury(to.pile.zone, target=it))

    def send_from(self, target: Target, to: Pile, source: Pile) -> Effects:
        if zone_of(target) not in ("", "?"):
            raise UnreadableError("Say once where the card comes from.")
        return self.send(in_zone(on_side(target, source.side), source.zone), Destination(to))

    def bounce(self, target: Target) -> Effects:
        if self.spelled().startswith("keep") and zone_of(target) != LOOKED_AT:
            raise UnreadableError("Say where the card goes.")
        return self.send(target, Destination(Pile("", HAND)))

    def arrange(self, target: Target, to: Destination | None = None) -> Effects:
        to = to or self.top_of(None)
        if not (isinstance(target, It | TheRest) and to.end and self.said_before("look", "reveal")):
            raise UnreadableError("Only cards of a deck that were looked at can be put in order.")
        return (Arrange(to.end == "bottom"),)

    def send_and_arrange(self, *parts: Any) -> Effects:
        return self.send(*parts[:2]) + self.arrange(*parts[2:])

    def leave_on_top(self, target: Target, *_: Pile) -> Effects:
        if not self.said_before("look", "reveal") or not self.said_before("top"):
            raise UnreadableError("Say where the card goes.")
        return self.send(target, self.top_of(None))

    def choose_taken(self, target: Target) -> Effects:
        goes_on = any(
            word.start >= self.span[1] and word.value in ("it", "them") for word in self.words
        )
        if zone_of(target) in ("", "?", FIELD, None):
            raise UnreadableError("Say where the card comes from, and where it goes.")
        return self.choose(target) if goes_on else self.bounce(target)

    def shuffle_back(self, target: Target) -> Effects:
        return self.shuffle_in(target, Pile("", DECK))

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
        return (_search_for(target) if pile.zone == DECK else Choose(target=target),)

    def search_either(self, one: Pile, other: Pile, target: Target) -> Effects:
        if one.side != "mine" or other.side not in ("", "mine") or getattr(target, "count", 0) != 1:
            raise UnreadableError("Only one card can be chosen from either of two zones of yours.")
        piles = one, Pile(one.side, other.zone)
        return (OneOf(tuple(Mode(f"From the {p.zone}", self.search(p, target)) for p in piles)),)

    def search_deck(self, target: Target) -> Effects:
        return self.search(Pile("", DECK), target)

    def look(self, target: Target) -> Effects:
        return act(target, _seen_in(target), lambda cards: Look(target=cards))

    def reveal(self, target: Target) -> Effects:
        return act(target, _seen_in(target), lambda cards: Look(reveal=True, target=cards))

    def reveal_until(self, noun: Word, pile: Pile, wanted: Target) -> Effects:
        any_card(noun)
        if pile != Pile("mine", DECK) or not isinstance(wanted, Chosen) or wanted.count != 1:
            raise UnreadableError("Reveal from your deck until you find one card.")
        if wanted.group.side or wanted.group.best or zone_of(wanted) not in ("", "?", LOOKED_AT):
            raise UnreadableError("Say only what sort of card is to be found.")
        return (RevealUntil(wanted.group.filters),)

    def choose(self, target: Target) -> Effects:
        if zone_of(target) == "?" and self.said_before("look", "reveal"):
            target = in_zone(target, LOOKED_AT)
        return act(target, FIELD, lambda cards: Choose(target=cards))

    def flip_coins(self, count: int) -> Effects:
        if not 1 <= count <= MOST_COINS:
            raise UnreadableError(f"Flip from 1 to {MOST_COINS} coins.")
        return (FlipCoins(count),)

    def flip_until_tails(self, *counts: int) -> Effects:
        if set(counts) - {1}:
            raise UnreadableError("Flip one coin until you get tails.")
        return (FlipCoins(MOST_COINS, until_tails=True),)

    def roll_die(self, count: int) -> Effects:
        if count != 1:
            raise UnreadableError("Roll one die at a time.")
        return (RollDie(),)


def owned_by(target: Target, side: str) -> Target:
    """Cards go only to their owner's zones, so "to your hand" says whose they are."""
    if side not in ("mine", "rival"):
        return target
    in_zone(target, FIELD)  # "a card" could be anywhere
    target = on_side(target, side)
    named = target.group.side if isinstance(target, Chosen | Each | AtRandom) else side
    if isinstance(target, TopOfDeck):
        named = target.side
    if zone_of(target) != LOOKED_AT and (named in ("rival", "their")) != (side == "rival"):
        raise UnreadableError("A card goes only to its owner's zones.")
    return target
