"""The Main Phase's moves: Sortie, moving, Trance, abilities and drawing for Stock."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Frame, Ref
from engine.core.events import Who
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import activated, why_not_activate
from engine.core.state import DECK, DISCARD, EVERYONE, FIELD, HAND, Card, Step
from engine.core.windows import Move
from engine.effects.positions import PINNED
from engine.effects.targets import card_option
from engine.effects.using import activate
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.circles import members_on, occupants, placements, span, span_name
from engine.games.luck_and_logic.terms import (
    COST,
    LEVEL,
    LOGIC_DRIVE,
    STOCK,
    TERRITORY,
    TRANCE_UNION,
)

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic


def why_not_afford(game: LuckAndLogic, card: Card) -> str | None:
    design, levels = game.design(card), game.pile(card.seat, LEVEL)
    if design.stats[LEVEL] > len(levels):
        return f"{design.name} is Level {design.stats[LEVEL]}, and you are Level {len(levels)}."
    cost, stock = game.price(card, COST), len(game.pile(card.seat, STOCK))
    if cost > stock:
        return f"{design.name} costs {cost} Stock, and you have {stock}."
    if design.kind == TRANCE_UNION and game.additions and design.facts:
        shown = (game.design(level).facts for level in levels if level.face_up)
        if not any(facts.items() & design.facts.items() for facts in shown):
            sorts = " or ".join(value.title() for value in design.facts.values())
            return f"{design.name} needs a face-up {sorts} card in your Level zone."
    return None


def place_menu(
    game: LuckAndLogic, card: Card, soul: Sequence[Card] = (), covering: int | None = None
) -> Menu[range]:
    """Where it may stand: anywhere, on a given circle, or in a Trance over part of its soul."""
    menu: Menu[range] = Menu()
    occupied = occupants(game, card.seat)
    for circles in placements(game.design(card).stats[TERRITORY]):
        there = members_on(occupied, circles)
        if (not soul or set(there) & set(soul)) and (covering is None or covering in circles):
            place = span_name(card.seat, circles)
            ousted = ", ".join([game.name(each) for each in there if each not in soul])
            menu.add(
                Option("circle", place + f": drops {ousted}" * bool(ousted), place=place), circles
            )
    return menu


def enter(game: LuckAndLogic, card: Card, circles: range, soul: Sequence[Card] = ()) -> None:
    for member in soul:
        game.announce("leaves", member.seat, member, leaving=member)
    for member in members_on(occupants(game, card.seat), circles):
        if member not in soul:
            game.send(member, DISCARD)  # pushed out, which is not being destroyed
    game.move(card, FIELD, slot=circles[0])
    for member in soul:  # by now the TranceUnion is on the field, where effects can find it
        game.announce("becomes-soul", member.seat, member, card, leaving=member)
    for member in soul:
        game.attach(member, card)
    verb = "Trances into" if soul else "Sorties"
    game.log(
        "call",
        f"{{}} {verb} {{}} at {game.coordinate(card)}.",
        Who(card.seat),
        game.name(card),
        at=card,
    )
    game.announce("summoned", card.seat, card)
    if soul:
        game.announce("tranced", card.seat, card)


def _sortie(game: LuckAndLogic, ask: Ask, card: Card, soul: Sequence[Card] = ()) -> None:
    title = f"Where does {game.design(card).name} stand?"
    places = place_menu(game, card, soul)
    if set(members_on(occupants(game, card.seat), places.meanings[0])) - set(soul):
        ask.confirm()  # even the only place must show whom it drops
    circles = ask.one(card.seat, title, places)
    if card.zone == DECK:
        game.shuffle(card.seat)
        card.known = EVERYONE
    game.pay_stock(card.seat, game.price(card, COST))
    enter(game, card, circles, soul)


def offer_sorties(game: LuckAndLogic, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    for card in game.pile(seat, HAND):
        if (design := game.design(card)).kind in terms.MEMBERS:
            option = Option("sortie", f"Sortie {design.name}", design.name)
            menu.add(option, partial(_sortie, game, ask, card), why_not_afford(game, card))


def destinations(game: LuckAndLogic, card: Card) -> Iterator[tuple[range, Card | None]]:
    """Where it may move, each with whom it would swap."""
    occupied = occupants(game, card.seat)
    for circles in placements(game.design(card).stats[TERRITORY]):
        others = [each for each in members_on(occupied, circles) if each is not card]
        if not others and circles.start != card.slot:
            yield circles, None
        elif (
            len(others) == 1
            and span(game, others[0]) == circles
            and not game.has(others[0], PINNED)
        ):
            yield circles, others[0]


def relocate(game: LuckAndLogic, ask: Ask, seat: int, card: Card) -> None:
    places: Menu[tuple[int, Card | None]] = Menu()
    for circles, other in destinations(game, card):
        place, name = span_name(card.seat, circles), game.name(other) if other else ""
        label = f"{place}: swap with {name}" if other else place
        places.add(Option("circle", label, name, place), (circles.start, other))
    slot, other = ask.one(seat, f"Move {game.name(card)} where?", places)
    if other:
        game.reposition(other, card.slot)
    game.reposition(card, slot)
    for each in filter(None, (card, other)):
        game.log("move", f"{{}} moves to {game.coordinate(each)}.", game.name(each), at=each)
        game.announce("moved", each.seat, each)


def offer_moves(game: LuckAndLogic, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    def move(card: Card) -> None:
        relocate(game, ask, seat, card)
        game.count(f"move {card.ref}")

    for card in game.pile(seat, FIELD):
        name, place = game.name(card), game.coordinate(card)
        reason = f"{name} has moved this turn." if game.times(f"move {card.ref}") else None
        if game.has(card, PINNED):
            reason = f"An effect holds {name} in place."
        elif not reason and not any(destinations(game, card)):
            reason = f"{name} has no room to move."
        menu.add(Option("move", f"Move {place} {name}", name, place), partial(move, card), reason)


def offer_trance(game: LuckAndLogic, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    halves = {
        kind: [card for card in game.pile(seat, FIELD) if game.design(card).kind == kind]
        for kind in (terms.LOGICALIST, terms.FOREIGNER)
    }

    def trance(union: Card | None) -> None:
        soul: list[Card] = []
        for kind, cards in halves.items():
            offers = [(card_option(game, seat, card), card) for card in cards]
            soul += ask.several(seat, f"Trance with which {kind.title()}?", offers, 1)
        if union:
            _sortie(game, ask, union, soul)
        else:
            # The deck is shown only once the move is made, so that Back is no free look at it.
            for card in game.pile(seat, DECK):
                card.known |= game.team_mask(seat)
            game.log("search", "{} searches their deck for a TranceUnion.", Who(seat))
            game.push(TranceFromDeck([card.ref for card in soul]))
        game.count("trance")

    reason = "You have Tranced this turn." if game.times("trance") else None
    if not all(halves.values()):
        reason = "A Trance needs a Logicalist and a Foreigner on your field."
    for card in game.pile(seat, HAND):
        if (design := game.design(card)).kind == TRANCE_UNION:
            option = Option("trance", f"Trance into {design.name}", design.name)
            menu.add(option, partial(trance, card), reason or why_not_afford(game, card))
    menu.add(Option("trance", "Trance from the deck", "deck"), partial(trance, None), reason)


class TranceFromDeck(Step, tag="luck.trance-from-deck"):
    mid_effect: ClassVar[bool] = True

    soul: list[Ref]

    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        seat = game.state.active
        ask.stop_for(seat)
        menu: Menu[Card | None] = Menu()
        for card in sorted(game.pile(seat, DECK), key=lambda card: card.design):
            if (design := game.design(card)).kind == TRANCE_UNION:
                menu.add(
                    Option("trance", design.name, design.name), card, why_not_afford(game, card)
                )
        menu.add(Option("cancel", "None of them"), None)
        if union := ask.one(seat, "Trance into which TranceUnion?", menu):
            _sortie(game, ask, union, game.find_each(self.soul))
        else:
            game.shuffle(seat)
        game.log("shuffle", "{}'s deck is shuffled.", Who(seat))


def offer_abilities(game: LuckAndLogic, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    def drive(frame: Frame) -> None:
        activate(game, ask, frame)
        game.count("logic drive")

    for card, ability, frame in activated(game, game.pile(seat, FIELD)):
        name, place = game.name(card), game.coordinate(card)
        label, reason = f"{place} {name}, {ability.text}", why_not_activate(game, frame)
        if not game.works(card, ability):
            reason = f"{name} has lost its abilities."
        if LOGIC_DRIVE not in ability.keywords:
            menu.add(Option("use", label, name, place), partial(activate, game, ask, frame), reason)
            continue
        if game.times("logic drive"):
            reason = "You have used a Logic Drive this turn."
        elif not game.attached(card):
            reason = f"{name} has no soul: only a Trance gives it one."
        menu.add(Option("drive", label, name, place), partial(drive, frame), reason)


def offer_draw(game: LuckAndLogic, seat: int, menu: Menu[Move]) -> None:
    price = terms.STOCK_FOR_A_CARD

    def draw() -> None:
        game.pay_stock(seat, price)
        game.draw(seat, 1)

    reason = f"You need {price} Stock." if len(game.pile(seat, STOCK)) < price else None
    if not game.additions:
        reason = "This table plays without drawing for Stock."
    menu.add(Option("draw", f"Pay {price} Stock to draw"), draw, reason)
