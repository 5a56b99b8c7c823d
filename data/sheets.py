"""Reading a spreadsheet of cards."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from charset_normalizer import from_bytes

from engine.core.designs import Design
from engine.games.cells import CardError
from engine.games.ruleset import Ruleset

MOST_BYTES = 2_000_000
MOST_ROWS = 5_000
LONGEST_NAME = 60
LONGEST_CELL = 600
# Given every code page to choose from, the detector can prefer an exotic one to valid UTF-8.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251"]
_SEPARATORS = ",;\t|"
_NONE = ("-", "–", "—")


@dataclass(frozen=True)
class Problem:
    message: str
    row: int = 0
    column: str = ""

    def __str__(self) -> str:
        place = ", ".join(filter(None, (f"Row {self.row}" if self.row else "", self.column)))
        return f"{place}: {self.message}" if place else self.message


@dataclass
class Sheet:
    designs: list[Design] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)


def read_sheet(data: bytes, ruleset: Ruleset) -> Sheet:
    """Every good card of a CSV or TSV file, and every problem of the others."""
    try:
        rows = list(_rows(data, ruleset))
    except CardError as error:
        return Sheet(errors=[Problem(str(error), column=error.column)])
    if not rows:
        return Sheet(errors=[Problem("There are no cards under the header row.")])
    text = ruleset.reader([row for _, row in rows])
    sheet = Sheet()
    seen: dict[tuple[str, str], int] = {}
    for number, row in rows:
        row["Id"] = row["Id"] or row["Name"].casefold()
        try:
            _check_cells(row)
            for column in ("Name", "Id"):
                first = seen.setdefault((column, row[column].casefold()), number)
                if first != number:
                    raise CardError(column, f"“{row[column]}” is on row {first} too.")
            sheet.designs.append(ruleset.read_card(row["Id"], row, text))
        except CardError as error:
            sheet.errors.append(Problem(str(error), number, error.column))
    return sheet


def _check_cells(row: dict[str, str]) -> None:
    if not row["Name"]:
        raise CardError("Name", "Give the card a name.")
    if row["Name"].casefold().rstrip("s:") in ("total", "subtotal", "sum"):
        raise CardError("Name", "This looks like a row of totals. Remove it, or rename the card.")
    for column, cell in row.items():
        limit = LONGEST_NAME if column == "Name" else LONGEST_CELL
        if len(cell) > limit:
            raise CardError(column, f"Shorten this to {limit} characters; it has {len(cell)}.")


def _rows(data: bytes, ruleset: Ruleset) -> Iterator[tuple[int, dict[str, str]]]:
    if len(data) > MOST_BYTES:
        raise CardError("", f"The file is over {MOST_BYTES // 1_000_000} MB.")
    decoded = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if decoded is None:
        raise CardError("", "The file could not be read as text. Save it as CSV UTF-8.")
    columns = ("Name", "Id", *ruleset.columns, *ruleset.optional_columns)
    spellings = {_heading(column): column for column in columns}
    spellings |= {_heading(short): s.title() for s, short in ruleset.game.stat_names.items()}
    spellings |= {_heading(other): column for other, column in ruleset.other_headings.items()}
    table, header_at = _split(str(decoded), spellings)
    header = [spellings.get(_heading(cell)) for cell in table[header_at]]
    if missing := [column for column in ("Name", *ruleset.columns) if column not in header]:
        raise CardError("", f"The header row needs these columns: {', '.join(missing)}.")
    if twice := [column for column in columns if header.count(column) > 1]:
        raise CardError(twice[0], "Two columns have this heading. Rename one.")
    if len(table) - header_at - 1 > MOST_ROWS:
        raise CardError("", f"A sheet has at most {MOST_ROWS:,} rows.")
    for number, cells in enumerate(table[header_at + 1 :], start=header_at + 2):
        row = {name: _tidy(cell) for name, cell in zip(header, cells, strict=False) if name}
        if any(row.values()) and cells != table[header_at]:
            row = dict.fromkeys(columns, "") | row
            yield number, row | {"Name": " ".join(ruleset.full_name(row).split())}


def _split(text: str, spellings: dict[str, str]) -> tuple[list[list[str]], int]:
    """The table and its header row: the separator and row that give the most known headings."""
    best: tuple[int, list[list[str]], int] = (-1, [[]], 0)
    for separator in _SEPARATORS:
        lines = io.StringIO(text, newline=None)
        try:
            table = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue  # with the wrong separator, a quote can swallow the whole file
        for index, cells in enumerate(table[:50]):
            known = sum(_heading(cell) in spellings for cell in cells)
            if known > best[0]:
                best = known, table, index
    return best[1:]


def _heading(cell: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"\(.*?\)", "", cell).casefold())
    return re.sub("^card(?=.)|(?<=...)(es|s)+$", "", "".join(words))


def _tidy(cell: str) -> str:
    cell = unicodedata.normalize("NFC", cell)
    lines = ("".join(filter(str.isprintable, " ".join(line.split()))) for line in cell.splitlines())
    cell = "\n".join(filter(None, lines))
    return "" if cell in _NONE else cell
