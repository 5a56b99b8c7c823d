"""Tools for hands, decks and the other piles."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from engine.core.abilities import Effect, Target
from engine.core.events import plural
from engine.core.prompts import Menu
from engine.core.state import DECK, DISCARD, FIELD, HAND, Card
from engine.effects.amounts import Amount
from engine.effects.filters import Group
from engine.effects.on_cards import Discard, Look, Send, ShuffleIn, Summon
from engine.effects.on_players import Draw, Shuffle
from engine.effects.searching import Search
from engine.effects.targets import AtRandom, Chosen, It
from engine.tools.desk import AMOUNTS, FEW, Desk, Tool, Use, as_player, menu_of, picked

Pile: TypeAlias = tuple[int, str]


def _title(desk: Desk, pile: Pile, *, public: bool = False) -> str:
    return f"{desk.whose(pile[0], public=public)} {desk.game.zones[pile[1]].title}"


def _draw(desk: Desk, seat: int) -> Use:
    count = desk.amount("Draw how many?")
    summary = f"draw {plural(count, 'card')} into {_title(desk, (seat, HAND), public=True)}"
    return Use(summary, as_player(seat, Draw(Amount(count))))


def _discard(desk: Desk, seat: int) -> Use:
    hand, theirs = desk.game.pile(seat, HAND), Group(HAND, "their")
    seen = desk.cards(desk.seen_in(seat, HAND))
    ways: list[tuple[str, Card | str]] = [
        (option.label, card) for option, card in zip(seen.options, seen.meanings, strict=True)
    ]
    others = ["at random", "of their choice"][: 1 + (seat != desk.seat)]
    way = desk.choose("Discard what?", [*ways, *((each, each) for each in others)])
    source = f"from {_title(desk, (seat, HAND), public=True)}"
    if isinstance(way, Card):
        return Use(f"discard a card {source}", [Discard(target=picked(way))])
    count = desk.amount("How many?", AMOUNTS[: len(hand)])
    target = AtRandom(theirs, count) if way == "at random" else Chosen(theirs, count)
    summary = f"discard {plural(count, 'card')} {source}, {way}"
    return Use(summary, as_player(seat, Discard(target=target)))


def _destination(desk: Desk, origin: str, target: Target) -> tuple[str, Effect]:
    """Where cards go, in words and as an effect. A pile is always their owner's."""
    game = desk.game
    places: dict[str, Callable[..., Effect]] = {
        f"to the {game.zones[zone].title}": Summon if zone == FIELD else partial(Send, zone)
        for zone in (HAND, FIELD, DISCARD, *game.destinations)
        if zone != origin
    }
    places["to the top of the deck"] = partial(Send, DECK)
    places["to the bottom of the deck"] = partial(Send, DECK, True)
    places["into the deck, shuffled"] = ShuffleIn
    place = desk.choose("Where to?", ((each, each) for each in places))
    return place, places[place](target=target)


def _piles(desk: Desk) -> Menu[Pile]:
    zones = (FIELD, HAND, DECK, DISCARD, *desk.game.origins)
    piles = ((seat, zone) for seat in desk.seats for zone in zones)
    return menu_of((_title(desk, pile), pile) for pile in piles if desk.seen_in(*pile))


def _move(desk: Desk, pile: Pile) -> Use:
    top = desk.game.pile(pile[0], DECK)[-1:]
    cards = desk.cards(desk.seen_in(*pile), lambda card: "on top" * (card in top))
    card = desk.ask.one(desk.seat, "Move which card?", cards)
    place, effect = _destination(desk, card.zone, picked(card))
    return Use(f"move {desk.named(card)} from {_title(desk, pile, public=True)} {place}", [effect])


def _search(desk: Desk, count: int) -> Use:
    place, effect = _destination(desk, DECK, It())
    shown = desk.choose("Show what you find?", [("Reveal it", True), ("Do not reveal it", False)])
    reveal = [Look(True, target=It())] * shown
    summary = f"search their deck for {plural(count, 'card')}, to go {place}"
    return Use(summary, [Search(Group(DECK, "mine"), count), *reveal, effect])


def _search_counts(desk: Desk) -> Menu[int]:
    return menu_of((str(count), count) for count in FEW[: len(desk.game.pile(desk.seat, DECK))])


def _hidden(desk: Desk, *, reveal: bool) -> Menu[Pile]:
    """The piles with something to look at, or to reveal."""
    game, viewer = desk.game, None if reveal else desk.seat
    return menu_of(
        (_title(desk, (seat, zone)), (seat, zone))
        for seat in desk.seats
        for zone in (HAND, DECK, *game.face_down_zones)
        if any(not card.known_to(viewer) for card in game.pile(seat, zone))
    )


def _show(desk: Desk, pile: Pile, *, reveal: bool) -> Use:
    (seat, zone), game = pile, desk.game
    cards, what = game.pile(seat, zone), _title(desk, pile, public=True)
    if zone == DECK:
        count = desk.amount("How many from the top?", AMOUNTS[: len(cards)])
        cards, what = cards[::-1][:count], f"the top {plural(count, 'card')} of {what}"
    else:
        unseen = [card for card in cards if not card.known_to(None if reveal else desk.seat)]
        offered = desk.seen_in(seat, HAND) if zone == HAND else unseen
        single = desk.cards(offered, None if zone == FIELD else game.coordinate)
        choices = [(o.label, [c]) for o, c in zip(single.options, single.meanings, strict=True)]
        cards = desk.choose("Which?", [*choices, ("All of them", unseen)])
        what = f"{plural(len(cards), 'card')} in {what}"
    return Use(f"{'reveal' if reveal else 'look at'} {what}", [Look(reveal, target=picked(*cards))])


def _shuffle(desk: Desk, seat: int) -> Use:
    return Use(f"shuffle {_title(desk, (seat, DECK), public=True)}", as_player(seat, Shuffle()))


PILE_TOOLS = (
    Tool("Draw", "Who draws?", Desk.players, _draw),
    Tool("Discard", "Who discards?", lambda desk: desk.players(HAND), _discard),
    Tool("Search", "Search your deck for up to how many?", _search_counts, _search),
    Tool("Look", "Look at what?", partial(_hidden, reveal=False), partial(_show, reveal=False)),
    Tool("Reveal", "Reveal what?", partial(_hidden, reveal=True), partial(_show, reveal=True)),
    Tool("Move a card", "Move a card from where?", _piles, _move),
    Tool("Shuffle", "Whose deck is shuffled?", lambda desk: desk.players(DECK), _shuffle),
)
