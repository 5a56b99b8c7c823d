"""Reading a deck list in any of its forms, and writing one."""

from collections.abc import Iterator

from msgspec.structs import replace

from data.archives import is_zip
from data.decks.cards import CardNames, names_in
from data.decks.entries import Checked, Entry, check, entries_of, without_printing
from data.decks.headings import COMPANION, LEFT_OUT, section_named
from data.decks.lines import read_lines, write_lines
from data.decks.markup import read_markup
from data.decks.rows import read_rows
from data.sets.formats import Format
from data.tables import NoHeaderError, check_size, read_text
from data.workbooks import read_tabs
from engine.core.decks import SIDE, Deck
from engine.core.designs import Pool
from engine.core.errors import RefusedError

MOST_BYTES = 200_000


def read_deck(data: bytes, format: Format) -> Checked:
    """The deck in a file, with its problems. Refuses a file that is no deck list at all."""
    check_size(len(data), MOST_BYTES)
    name, entries = _read_any_form(data, format.game, names_in(format.pool))
    if not entries:
        raise RefusedError("That list has no cards. Write one on each line, as in “4 Ash Fox”.")
    checked = check(name, _in_the_deck(entries), format)
    if left_out := [entry.name for entry in entries if entry.section == LEFT_OUT]:
        checked.notes.append(f"Left out, as tokens or maybes: {', '.join(left_out)}.")
    return checked


def _read_any_form(data: bytes, game: str, names: CardNames) -> tuple[str, list[Entry]]:
    text = "" if is_zip(data) else read_text(data).strip()
    if text.startswith("<") and any(mark in text for mark in ("</", "/>", "<?xml")):
        return read_markup(text, game, names)
    try:
        return "", list(read_rows(data, game, names))
    except NoHeaderError:
        if is_zip(data):
            text = "\n".join(_tabs_as_lines(data, game, names))
        return read_lines(text, game, names)


def _tabs_as_lines(data: bytes, game: str, names: CardNames) -> Iterator[str]:
    for tab, rows in read_tabs(data).items():
        if section_named(tab, game, names):
            yield f"{tab}:"
        yield from map("\t".join, rows)


def _in_the_deck(entries: list[Entry]) -> list[Entry]:
    sided = {without_printing(entry.name) for entry in entries if entry.section == SIDE}
    return [
        replace(entry, section=SIDE) if entry.section == COMPANION else entry
        for entry in entries
        if entry.section != LEFT_OUT
        and not (entry.section == COMPANION and without_printing(entry.name) in sided)
    ]


def deck_text(deck: Deck, pool: Pool) -> str:
    """The deck as a list that `read_deck` reads back."""
    return write_lines(entries_of(deck, pool), names_in(pool))
