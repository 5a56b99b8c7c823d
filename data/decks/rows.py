"""Deck lists as spreadsheets."""

from collections.abc import Iterator, Sequence

from data.decks.cards import CardNames
from data.decks.entries import MOST_CARDS, Entry, read_count
from data.decks.headings import after_heading, section_named
from data.decks.lines import tidy
from data.tables import read_table, write_csv
from engine.core.decks import MAIN, SIDE
from engine.core.errors import RefusedError

_HEADINGS = {
    **dict.fromkeys(("Card", "Title"), "Name"),
    **dict.fromkeys(("Quantity", "Qty", "Copies", "Amount", "#", "Main"), "Count"),
    **dict.fromkeys(("Zone", "Board"), "Section"),
    "Sideboard": "Side",
}


def read_rows(data: bytes, game: str, names: CardNames) -> Iterator[Entry]:
    """Raises NoHeaderError unless a row has headings for the name and the count."""
    current, tab = MAIN, ""
    for row in read_table(data, _HEADINGS, ("Name", "Count"), MOST_CARDS).rows:
        name, count, label, side = (
            tidy(row.cells[c]) for c in ("Name", "Count", "Section", "Side")
        )
        if row.tab != tab:
            tab = row.tab
            current = after_heading(MAIN, section_named(tab, game, names) or MAIN)
        heading = None if names.get(name) else section_named(name or label or count, game, names)
        if heading:
            current = after_heading(current, heading)
            continue
        if (count or name).startswith("```"):  # copied from a chat
            continue
        if row.spilt:
            raise RefusedError(
                f'{row.place} has a cell too many. Put " around a name with a comma.'
            )
        if not name:
            raise RefusedError(f"{row.place} names no card. Name one, or remove the row.")
        section = section_named(label, game, names) if label else current
        if section is None:
            raise RefusedError(f"{row.place}: “{label[:20]}” is no section. Write Main or Side.")
        if count or not side:
            yield Entry(after_heading(MAIN, section), name, read_count(count, name))
        if side:
            yield Entry(SIDE, name, read_count(side, name))


def write_rows(entries: Sequence[Entry]) -> bytes:
    rows = ((entry.count, entry.name, entry.section.title()) for entry in entries)
    return write_csv([("Count", "Name", "Section"), *rows])
