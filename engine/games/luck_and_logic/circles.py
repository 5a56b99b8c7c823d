"""Six circles a side: 1 to 3 in front, and 4 to 6 behind them. A member may cover several."""

from collections.abc import Iterator

from engine.core.state import FIELD, Card
from engine.core.table import Table
from engine.games.luck_and_logic.terms import TERRITORY

ROW = 3
CIRCLES = range(2 * ROW)


def span(game: Table, member: Card, start: int | None = None) -> range:
    start = member.slot if start is None else start
    return range(start, start + game.design(member).stats[TERRITORY])


def span_name(seat: int, circles: range) -> str:
    return f"{'AB'[seat]}{circles[0] + 1}" + f"-{circles[-1] + 1}" * (len(circles) > 1)


def placements(game: Table, member: Card) -> Iterator[range]:
    """Every way that its Territory fits side by side in one row."""
    for start in CIRCLES:
        circles = span(game, member, start)
        if start // ROW == circles[-1] // ROW:
            yield circles


def members_on(game: Table, seat: int, circles: range) -> list[Card]:
    return [card for card in game.pile(seat, FIELD) if set(span(game, card)) & set(circles)]
