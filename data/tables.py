"""Reading spreadsheets as people save them, and writing CSV that is safe to open."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from charset_normalizer import from_bytes

from data.archives import is_zip
from data.workbooks import read_tabs
from engine.core.errors import RefusedError

MOST_BYTES = 10_000_000
MOST_ROWS = 5_000
FAILED_FORMULA = re.compile(r"#N/A|#NAME\?|#[A-Z/0]{3,7}!|Err:\d{3}")
_HEADER_ROWS, _HEADER_COLUMNS = 50, 300  # how far the header is looked for
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251"]
_SEPARATORS = ",;\t|"
_NONE = ("-", "–", "—")
_END = "\ufffe"  # as a last line: an unclosed quote swallows it
# After a semicolon too, where a spreadsheet in another language would start a new cell.
_FORMULA = re.compile(r"(^\s*|;)(?='*[-–—=+@])")
_DISARMED = re.compile(r"(^|;)'(?='*[-–—=+@])")


class NoHeaderError(RefusedError):
    """No row has all the columns that are required."""


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]  # every column that was asked for; empty where the file lacks it
    tab: str = ""  # named only if several were read
    spilt: bool = False  # it has more cells than the header, as after an unquoted comma

    @property
    def place(self) -> str:
        return f"Row {self.number}" + f" of “{self.tab}”" * bool(self.tab)


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    columns: set[str] = field(default_factory=set)  # those that the file has
    ignored_columns: list[str] = field(default_factory=list)
    ignored_tabs: list[str] = field(default_factory=list)


def read_table(
    data: bytes, spellings: Mapping[str, str], required: Sequence[str], most_rows: int = MOST_ROWS
) -> Table:
    """The rows of a CSV, TSV, xlsx or ods file, from every tab that has the `required` columns.

    `spellings` maps other headings to columns, and each column spells itself. Case, punctuation,
    plurals, a leading "Card" and a note in brackets do not matter. Raises RefusedError.
    """
    check_size(len(data))
    known = {_heading(each): each for each in (*required, *spellings.values())}
    known = {_heading(other): column for other, column in spellings.items()} | known
    tabs: Mapping[str, Iterable[list[str]]] = (
        read_tabs(data) if is_zip(data) else {"": _csv_rows(read_text(data), known)}
    )
    table, lacks = Table(), []
    for tab, lines in tabs.items():
        rest = iter(lines)
        top = list(islice(rest, _HEADER_ROWS)) or [[]]
        at = max(range(len(top)), key=lambda at: _score(top[at], known))
        if missing := [each for each in required if each not in _columns(top[at], known)]:
            lacks.append(missing)
            table.ignored_tabs += [tab] * any(map(any, top))
            continue
        below = enumerate(chain(top[at + 1 :], rest), start=at + 2)
        table.rows += islice(_rows(table, top[at], below, known, tab), most_rows + 1)
        if len(table.rows) > most_rows:
            raise RefusedError(f"A sheet has at most {most_rows:,} rows. Split it.")
    if len(lacks) == len(tabs):
        missing = min(lacks, key=len, default=list(required))
        raise NoHeaderError(f"The header row needs these columns: {', '.join(missing)}.")
    if len({row.tab for row in table.rows}) == 1:
        table.rows = [row._replace(tab="") for row in table.rows]
    return table


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        limit = f"{most // 10**6} MB" if most >= 10**6 else f"{most // 1000} kB"
        raise RefusedError(f"The file is over {limit}, which is the most that I take.")


def read_text(data: bytes) -> str:
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # They come best first, but the detector can rank a code page above odd yet valid UTF-8.
    decoded = min(readings, key=lambda each: each.encoding != "utf_8", default=None)
    if decoded is None or "\0" in str(decoded):
        raise RefusedError("I cannot read that kind of file. Save it as xlsx, ods or CSV UTF-8.")
    return str(decoded)


def write_csv(rows: Iterable[Iterable[str | float]]) -> bytes:
    """Text that would run as a formula gets an apostrophe, which `read_table` takes off."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _csv_rows(text: str, known: Mapping[str, str]) -> Iterator[list[str]]:
    def split(text: str, separator: str) -> Iterator[list[str]]:
        lines = chain(io.StringIO(text + "\n", newline=None), [_END])
        return csv.reader(lines, delimiter=separator, skipinitialspace=True)

    def headings(separator: str) -> int:
        top = islice(split(text[:100_000], separator), _HEADER_ROWS)
        return max(_score(cells, known) for cells in top)

    number = 1
    try:
        for cells in split(text, max(_SEPARATORS, key=headings)):
            if cells == [_END]:
                return
            yield cells
            number += 1
        number -= 1
    except csv.Error:
        pass  # a cell of enormous length, which has the same cause
    raise RefusedError(f'Row {number}: a cell opens with " and does not end. Close the quote.')


def _rows(
    table: Table,
    header: list[str],
    lines: Iterable[tuple[int, list[str]]],
    known: Mapping[str, str],
    tab: str,
) -> Iterator[Row]:
    columns = _columns(header, known)
    for column in filter(None, columns):
        if columns.count(column) > 1:
            both = [_tidy(c) for c, each in zip(header, columns, strict=False) if each == column]
            raise RefusedError(f"Two columns mean {column}: “{both[0]}”, “{both[1]}”. Rename one.")
        table.columns.add(column)
    others = (_tidy(cell) for cell, column in zip(header, columns, strict=False) if not column)
    table.ignored_columns += [each for each in others if each and each not in table.ignored_columns]
    empty = dict.fromkeys(known.values(), "")
    for number, cells in lines:
        if any(cells) and cells != header:
            row = {name: _tidy(cell) for name, cell in zip(columns, cells, strict=False) if name}
            if any(row.values()):
                yield Row(number, empty | row, tab, any(map(str.strip, cells[len(header) :])))


def _columns(cells: list[str], known: Mapping[str, str]) -> list[str | None]:
    return [known.get(_heading(cell)) for cell in cells[:_HEADER_COLUMNS]]


def _score(cells: list[str], known: Mapping[str, str]) -> int:
    return len(set(_columns(cells, known)) - {None})


def _heading(cell: str) -> str:
    plain = re.sub(r"\(.*?\)", "", cell[:100]).casefold().replace("#", "no")
    letters = "".join(re.findall(r"[^\W_]+", plain))
    return re.sub("^card(?=..)|(?<=...)[es]+$", "", letters)


def _tidy(cell: str) -> str:
    cell = unicodedata.normalize("NFC", cell)
    lines = (" ".join(line.split()) for line in cell.splitlines())
    shown = (s if s.isprintable() else "".join(filter(str.isprintable, s)) for s in lines)
    cell = "\n".join(filter(None, (" ".join(line.split()) for line in shown)))
    return "" if cell in _NONE else _DISARMED.sub(r"\1", cell)
