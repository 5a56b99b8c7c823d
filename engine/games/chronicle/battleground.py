"""The 4 by 6 grid. Columns A to F are shared; rows run 1 to 4 from the first team's Backline."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.core.prompts import Menu, Option
from engine.core.state import FIELD, Card
from engine.core.table import Table

COLUMNS = 6
FRONTLINE = range(COLUMNS)  # a team's slots
BACKLINE = range(COLUMNS, 2 * COLUMNS)
ZONES = range(2 * COLUMNS)

Square: TypeAlias = tuple[int, int]  # column and row, from 0


def square(seat: int, slot: int) -> Square:
    depth, column = divmod(slot, COLUMNS)
    return column, 2 + depth if seat % 2 else 1 - depth


def zone_name(seat: int, slot: int) -> str:
    column, row = square(seat, slot)
    return f"{'ABCDEF'[column]}{row + 1}"


def offset(seat: int, slot: int, other: Card) -> Square:
    """How far right and ahead of this zone a card is, as the seat faces the board."""
    (column, row), (to_column, to_row) = square(seat, slot), square(other.seat, other.slot)
    facing = -1 if seat % 2 else 1
    return facing * (to_column - column), facing * (to_row - row)


def occupants(game: Table, seat: int) -> dict[int, Card]:
    return {card.slot: card for card in game.team_pile(seat, FIELD)}


def free_zones(game: Table, seat: int, among: range = ZONES) -> list[int]:
    taken = occupants(game, seat)
    return [slot for slot in among if slot not in taken]


def zone_menu(game: Table, seat: int, among: Sequence[int] = ZONES) -> Menu[int]:
    """The zones of the seat's side, left to right as it faces them, the Frontline first."""
    taken = occupants(game, seat)
    menu: Menu[int] = Menu()
    facing = -1 if seat % 2 else 1
    for slot in sorted(among, key=lambda slot: (slot // COLUMNS, facing * slot)):
        place = zone_name(seat, slot)
        option = Option("zone", f"{place} {'front' if slot in FRONTLINE else 'back'}", place=place)
        menu.add(option, slot, f"{place} is taken." if slot in taken else None)
    return menu
