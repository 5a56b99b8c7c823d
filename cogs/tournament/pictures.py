"""An event's pictures with their alt text, drawn off the event loop."""

import asyncio

from msgspec.structs import replace

from cogs.kit.layout import Picture
from engine.tournament.event import Event, Status
from render.boards import BOARDS
from render.bracket import MOST_COLUMNS, bracket_picture
from render.standings import ROWS_A_PAGE, standings_picture


async def standings(event: Event, page: int = 0) -> Picture:
    return await asyncio.to_thread(_standings, event, page)


async def before(event: Event, number: int) -> Picture | None:
    """How things stand as this round begins."""
    if number > event.rounds:
        return await bracket(event)
    tables = {key: table for key, table in event.tables.items() if table.round < number}
    return await standings(replace(event, tables=tables, round=number - 1)) if tables else None


def _standings(event: Event, page: int) -> Picture:
    ranked = list(enumerate(event.standings(), start=1))
    rows, names = ranked[page * ROWS_A_PAGE :][:ROWS_A_PAGE], event.names()
    still_in = [rank for rank, row in ranked if event.is_in(row.player) or row.player in event.cut]
    cut = still_in[: event.plan.top_cut][-1:] if len(still_in) > event.plan.top_cut else []
    tags = {
        number: entry.status.value
        for number, entry in event.entries.items()
        if entry.status is Status.DROPPED and number not in event.cut
    }
    last = min(event.round, event.rounds)
    is_open = any(table.is_open for table in event.round_tables(last))
    when = f"{'During' if is_open else 'After'} round {last} of {event.rounds}"
    theme = BOARDS[event.plan.game].theme
    data = standings_picture(theme, event.plan.name, when, rows, names, tags, *cut)
    alt = "; ".join(f"{rank}. {names[row.player]}, {row.points} points" for rank, row in rows)
    return Picture("standings.webp", data, f"Standings. {alt}")


async def bracket(event: Event) -> Picture | None:
    """The last rounds of the bracket, or None while it is too wide to draw."""
    rounds = [event.round_tables(number) for number in range(event.rounds + 1, event.round + 1)]
    rounds = [tables for tables in rounds if len(tables) <= 8][-MOST_COLUMNS:]
    if not rounds:
        return None
    theme, names = BOARDS[event.plan.game].theme, event.names()
    data = await asyncio.to_thread(
        bracket_picture, theme, event.plan.name, rounds, names, event.cut
    )
    alt = "; ".join(
        " v ".join(names[entry] + " (through)" * (entry == table.winner) for entry in table.entries)
        for tables in reversed(rounds)
        for table in tables
    )
    return Picture("bracket.webp", data, f"The bracket, latest round first. {alt}")
