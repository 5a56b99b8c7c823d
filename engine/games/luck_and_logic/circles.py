"""Six circles a side: 1 to 3 in front, and 4 to 6 behind them. A member may cover several."""

from functools import cache

from engine.core.prompts import Menu, Option
from engine.core.state import FIELD, Card
from engine.core.table import Table
from engine.games.luck_and_logic.terms import TERRITORY

ROW = 3
CIRCLES = range(2 * ROW)


def span(game: Table, member: Card) -> range:
    return range(member.slot, member.slot + game.designs[member.design].stats[TERRITORY])


@cache
def span_name(seat: int, circles: range) -> str:
    return f"{'AB'[seat]}{circles[0] + 1}" + f"-{circles[-1] + 1}" * (len(circles) > 1)


@cache
def placements(territory: int) -> list[range]:
    """Every way that a Territory fits side by side in one row."""
    return [range(at, at + territory) for at in CIRCLES if at % ROW + territory <= ROW]


def occupants(game: Table, seat: int) -> dict[int, Card]:
    """The member on each circle that has one."""
    return {circle: card for card in game.pile(seat, FIELD) for circle in span(game, card)}


def members_on(occupied: dict[int, Card], circles: range) -> list[Card]:
    found = []
    for circle in circles:
        if circle in occupied and occupied[circle] not in found:
            found.append(occupied[circle])
    return found


def vacancies(game: Table, card: Card) -> Menu[range]:
    """The places where a member could go without pushing anyone out."""
    menu: Menu[range] = Menu()
    occupied, territory = occupants(game, card.seat), game.design(card).stats.get(TERRITORY)
    for circles in placements(territory) if territory else ():
        there = card.zone == FIELD and circles.start == card.slot
        if not there and set(members_on(occupied, circles)) <= {card}:
            place = span_name(card.seat, circles)
            menu.add(Option("circle", place, place=place), circles)
    return menu
