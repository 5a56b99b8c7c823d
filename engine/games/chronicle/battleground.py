"""The 4 by 6 grid. Columns A to F are shared; rows run 1 to 4 from the first team's Backline."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from engine.core.prompts import Menu, Option
from engine.core.state import FIELD, Card
from engine.core.table import Table

COLUMNS = 6
FRONTLINE = range(COLUMNS)  # a team's slots
BACKLINE = range(COLUMNS, 2 * COLUMNS)
ZONES = range(2 * COLUMNS)

Square: TypeAlias = tuple[int, int]  # column and row, from 0


@cache
def square(seat: int, slot: int) -> Square:
    depth, column = divmod(slot, COLUMNS)
    return column, 2 + depth if seat % 2 else 1 - depth


@cache
def zone_name(seat: int, slot: int) -> str:
    column, row = square(seat, slot)
    return f"{'ABCDEF'[column]}{row + 1}"


ZONE_NAMES = [[zone_name(seat, slot) for slot in ZONES] for seat in range(4)]


def offset(seat: int, slot: int, other: Card) -> Square:
    """How far right and ahead of this zone a card is, as the seat faces the board."""
    return between(seat, slot, other.seat, other.slot)


@cache
def between(seat: int, slot: int, to_seat: int, to_slot: int) -> Square:
    (column, row), (to_column, to_row) = square(seat, slot), square(to_seat, to_slot)
    facing = -1 if seat % 2 else 1
    return facing * (to_column - column), facing * (to_row - row)


def occupants(game: Table, seat: int) -> dict[int, Card]:
    return {card.slot: card for card in game.team_pile(seat, FIELD)}


def zone_menu(game: Table, seat: int, among: Sequence[int] = ZONES) -> Menu[int]:
    taken = occupants(game, seat)
    menu: Menu[int] = Menu()
    for slot, option, refusal in _zone_options(seat):
        if slot in among:
            menu.add(option, slot, refusal if slot in taken else None)
    return menu


@cache
def _zone_options(seat: int) -> list[tuple[int, Option, str]]:
    """The zones of the seat's side, left to right as it faces them, the Frontline first."""
    facing, options = -1 if seat % 2 else 1, []
    for slot in sorted(ZONES, key=lambda slot: (slot // COLUMNS, facing * slot)):
        place, line = zone_name(seat, slot), "front" if slot in FRONTLINE else "back"
        options.append((slot, Option("zone", f"{place} {line}", place=place), f"{place} is taken."))
    return options
