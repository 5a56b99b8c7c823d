"""Calling creatures from hand: paying Pages, Tribute, Evolve and Rush."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.events import plural
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import AGAIN, FIELD, HAND, Card, Step
from engine.core.windows import Move, respond, stops_for
from engine.effects.targets import card_option
from engine.games.revion.terms import COST, EVOLVE, EVOLVES_FROM, RUSH, SCRIPT, TRIBUTE
from engine.tools.by_hand import TOOLS_USED
from engine.tools.invoking import might_invoke, offer_manual

if TYPE_CHECKING:
    from engine.games.revion.game import Revion


def offer_calls(game: Revion, ask: Ask, seat: int, menu: Menu[Move], *, rush_only: bool) -> None:
    for card in game.pile(seat, HAND):
        design = game.designs[card.design]
        name, too_slow = design.name, None
        if rush_only and RUSH not in design.keywords:
            if not ask.explains:
                continue
            too_slow = f"{name} has no Rush: it can be Called only in your Main Phase."
        cost = game.price(card, COST)
        if not (reason := too_slow or why_not_call(game, card, cost)) or ask.explains:
            if TRIBUTE in design.keywords:
                label, move = f"Call {name} (Tribute {cost})", _tribute
            else:
                label, move = f"Call {name} ({plural(cost, 'Page')})", _pay
            menu.add(Option("call", label, name), partial(move, game, ask, card, cost), reason)
        if EVOLVE in design.keywords:
            option = Option("evolve", f"Evolve into {name}", name)
            reason = too_slow or why_not_evolve(game, card)
            menu.add(option, partial(_evolve, game, ask, card), reason)


def why_not_call(game: Revion, card: Card, cost: int) -> str | None:
    design, zones = game.designs[card.design], game.state.zones[card.seat]
    name, tribute = design.name, TRIBUTE in design.keywords
    if tribute:
        have = len(zones[FIELD])
        if have < cost:
            return f"{name} needs a Tribute of {cost} creatures or Tokens, and you have {have}."
    elif (have := len(zones[SCRIPT])) < cost:
        return f"{name} costs {plural(cost, 'Page')}, and your Script has {have}."
    full = not (tribute and cost) and game.is_full(card.seat)
    return "Your three Creature Zones are full." if full else None


def why_not_evolve(game: Revion, card: Card) -> str | None:
    if game.times(f"evolve {card.seat}"):
        return "You have already Evolved this turn."
    if not _earlier_forms(game, card):
        design = game.design(card)
        return f"{design.name} evolves from {design.details[EVOLVES_FROM]}: you have none to Tear."
    return None


def _earlier_forms(game: Revion, card: Card) -> list[Card]:
    wanted = game.design(card).details[EVOLVES_FROM].casefold()
    room = not game.is_full(card.seat)
    return [
        each
        for each in game.pile(card.seat, FIELD)
        if game.name(each).casefold() == wanted and (room or not game.is_token(each))
    ]


def choose_pages(game: Revion, ask: Ask, seat: int, count: int, title: str) -> list[Card]:
    """One tap for the Pages that matter least, face-down ones first, or pick them one by one."""
    pages = sorted(game.pile(seat, SCRIPT), key=lambda page: (page.face_up, game.can_be_cast(page)))
    if count in (0, len(pages)):
        return pages[:count]
    offers = [(card_option(game, seat, page), page) for page in pages]
    if len({option for option, _ in offers}) == 1:
        return pages[:count]
    if count > 1:
        down = sum(not page.face_up for page in pages[:count])
        names = [f"{down} face-down"] * bool(down) + [game.name(page) for page in pages[down:count]]
        menu: Menu[bool] = Menu()
        menu.add(Option("pay", f"Tear {', '.join(names)}", usual=True), True)
        menu.add(Option("choose", "Choose the Pages"), False)
        if ask.one(seat, title, menu):
            return pages[:count]
    else:
        first = offers[0][0]
        offers[0] = Option(first.verb, first.label, first.card, usual=True), pages[0]
        offers = [offer for offer in offers if offer[0] != first]
    return ask.several(seat, title, offers, count)


def _pay(game: Revion, ask: Ask, card: Card, cost: int) -> None:
    title = f"Tear {plural(cost, 'Page')} to Call {game.design(card).name}"
    game.tear_pages(choose_pages(game, ask, card.seat, cost, title))
    _enter(game, card, "" if card.seat == game.state.active else " with Rush")
    game.announce("normal-called", card.seat, card)


def _tribute(game: Revion, ask: Ask, card: Card, cost: int) -> None:
    seat, title = card.seat, f"Tribute for {game.design(card).name}"
    offers = [(card_option(game, seat, each), each) for each in game.pile(seat, FIELD)]
    picked: list[Card] = []
    if game.is_full(seat) and cost < len(offers):  # Tokens alone would free no Creature Zone
        creatures = [offer for offer in offers if not game.is_token(offer[1])]
        picked = ask.several(seat, f"{title}: first a creature, to make room", creatures, 1)
    rest = [offer for offer in offers if offer[1] not in picked]
    picked += ask.several(seat, title, rest, cost - len(picked))
    for each in picked:
        game.announce("tributed", seat, each, leaving=each)
    game.destroy(picked)
    _enter(game, card, " by Tribute")
    game.announce("tribute-called", seat, card)


def _evolve(game: Revion, ask: Ask, card: Card) -> None:
    offers = [(card_option(game, card.seat, each), each) for each in _earlier_forms(game, card)]
    game.destroy(ask.several(card.seat, "Evolve which creature?", offers, 1))
    game.count(f"evolve {card.seat}")
    _enter(game, card, " by Evolving")
    game.announce("evolved", card.seat, card)


def _enter(game: Revion, card: Card, how: str) -> None:
    game.call(card, card.seat, how)
    if card.seat == game.state.active:
        open_wide_window(game, key_moment=False)
    else:
        game.count("rush")


def interruptions(game: Revion) -> int:
    """Goes up with each Rush on the rival's turn, and each use of a table tool."""
    return game.times("rush") + game.times(TOOLS_USED)


def open_wide_window(game: Revion, *, key_moment: bool) -> None:
    if game.state.options["rush"] == "wide":
        game.push(RushWindow("Your rival has made a play.", key_moment))


def might_rush(game: Revion, seat: int) -> bool:
    """Whether any Rush card of the pool could be Called now, were it in this hand."""
    if not game.pile(seat, HAND):
        return False
    for index in game.pool.by_keyword.get(RUSH, ()):
        design, card = game.designs[index], Card(-1, index, seat, seat, HAND)
        if not why_not_call(game, card, game.price(card, COST)):
            return True
        if EVOLVE in design.keywords and not why_not_evolve(game, card):
            return True
    return False


class RushWindow(Step, tag="revion.rush-window"):
    """A chance for the player whose turn it is not. It stays open while they keep Calling."""

    moment: str
    key_moment: bool = False

    def run(self, game: Revion, ask: Ask) -> bool:
        seat = 1 - game.state.active
        if not ask.is_answering and not (
            stops_for(game, seat, key_moment=self.key_moment)
            and (might_rush(game, seat) or might_invoke(game, seat))
        ):
            return not AGAIN
        ask.stop_for(seat)
        menu: Menu[Move] = Menu()
        offer_calls(game, ask, seat, menu, rush_only=True)
        offer_manual(game, ask, seat, menu)
        question = "Respond?" if game.manual_zones else "Call a Rush creature?"
        return respond(game, ask, seat, f"{self.moment} {question}", menu)
