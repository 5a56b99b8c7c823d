"""Reading a spreadsheet of cards."""

import re
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from data.tables import FAILED_FORMULA, NoHeaderError, Row, Table, read_table
from engine.core.abilities import made_manual
from engine.core.designs import Design
from engine.core.errors import RefusedError
from engine.core.stored import find_all
from engine.effects.filters import Named
from engine.effects.names import name_forms
from engine.effects.text.parser import CardText
from engine.games import cells
from engine.games.cells import CardError
from engine.games.ruleset import Ruleset

NAME, ID, FORMER_NAMES, MANUAL = "Name", "Id", "Former Names", "Manual"
LONGEST_NAME = 60
LONGEST_CELL = 600
MOST_FORMER_NAMES = 20
MOST_CHARACTERS = 2_000_000
ASKED_FOR = "The Manual column asks for this."
_OTHER_HEADINGS = {"Old Names": FORMER_NAMES, "Previous Names": FORMER_NAMES, "Play Cost": "Cost"}
_YES, _NO = ("yes", "y", "x", "true", "1", "manual", "✓", "✔"), ("", "no", "n", "false", "0")
_NOTHING = re.compile(r"\(?(none|n/a|[-–—]+)\)?\.?", re.IGNORECASE)
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


class Problem(NamedTuple):
    message: str
    place: str = ""
    column: str = ""

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.place, self.column)))
        return f"{place}: {self.message}" if place else self.message


class Vocabulary(NamedTuple):
    """What card text can name."""

    traits: tuple[str, ...]
    names: tuple[str, ...]


@dataclass
class Sheet:
    designs: list[Design] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list, compare=False)  # one for each design
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unread: list[str] = field(default_factory=list, compare=False)  # what else the file holds
    absent: list[str] = field(default_factory=list, compare=False)  # the game's other columns


def name_key(name: str) -> str:
    """Names with the same key are one name."""
    return " ".join(name.translate(_PLAIN_QUOTES).casefold().split())


def unused(wanted: str, taken: Container[str]) -> str:
    return next(each for n in count(1) if (each := wanted + f" ({n})" * (n > 1)) not in taken)


def columns(ruleset: Ruleset) -> tuple[str, ...]:
    return NAME, *ruleset.columns, *ruleset.optional_columns, MANUAL, FORMER_NAMES, ID


def names_cell(names: Collection[str]) -> str:
    """A Former Names cell. A name that would be split goes in quotes."""
    return "; ".join(f"“{name}”" if re.search('[,;/“"]', name) else name for name in names)


def read_sheet(data: bytes, ruleset: Ruleset) -> Sheet:
    """Every good card of a CSV, TSV, xlsx or ods file, and every problem of the others."""
    try:
        table = read_rows(data, ruleset)
    except RefusedError as error:
        return Sheet(errors=[Problem(str(error))])
    words = vocabulary(table, ruleset)
    text = ruleset.text(*words)
    return gather(table, (read_row(row, ruleset, text) for row in table.rows), ruleset, words)


def read_rows(data: bytes, ruleset: Ruleset) -> Table:
    ours = columns(ruleset)
    spellings = {short: stat.title() for stat, short in ruleset.game.stat_names.items()}
    spellings |= {**_OTHER_HEADINGS, **ruleset.other_headings, **{each: each for each in ours}}
    spellings = {heading: column for heading, column in spellings.items() if column in ours}
    try:
        table = read_table(data, spellings, (NAME, *ruleset.columns))
    except NoHeaderError as error:
        raise RefusedError(f"{error} Is this a sheet of {ruleset.game.title} cards?") from error
    # An unticked box or a numbering that runs on below the cards is no card.
    table.rows = [
        row for row in table.rows if any(v for c, v in row.cells.items() if c not in (MANUAL, ID))
    ]
    if not table.rows:
        raise RefusedError("There are no cards under the header row.")
    if sum(len(cell) for row in table.rows for cell in row.cells.values()) > MOST_CHARACTERS:
        raise RefusedError(f"A sheet has at most {MOST_CHARACTERS:,} characters. Split it.")
    return table


def vocabulary(table: Table, ruleset: Ruleset, others: Collection[Design] = ()) -> Vocabulary:
    """`others` are the cards of other sets, which these may speak of."""
    rows = [_shortened(_named(row, ruleset)) for row in table.rows]
    traits = ruleset.traits(rows).union(*(design.traits for design in others))
    names = *(row[NAME] for row in rows), *(design.name for design in others)
    return Vocabulary(tuple(sorted(traits)), names)


def read_row(source: Row, ruleset: Ruleset, text: CardText) -> Design | list[Problem]:
    """The slow part. It reads on past each bad cell with a stand-in, to find all of the faults."""
    row, faults = _shortened(_named(source, ruleset)), dict[str, Problem]()
    while True:
        try:
            design = ruleset.read_card("", row, text)
        except CardError as fault:
            again = fault.column in faults
            faults.setdefault(fault.column, Problem(str(fault), source.place, fault.column))
            if again or fault.stand_in is None:
                return list(faults.values())
            row[fault.column] = fault.stand_in
        else:
            return list(faults.values()) or _with_common_columns(design, row)


def gather(
    table: Table, readings: Iterable[Design | list[Problem]], ruleset: Ruleset, words: Vocabulary
) -> Sheet:
    """The sheet, from what `read_row` made of each of its rows."""
    names = {name.casefold() for name in words.names}
    ids = {name_key(row.cells[ID]) for row in table.rows}
    sheet = Sheet(unread=[f"column “{each[:40]}”" for each in table.ignored_columns])
    sheet.unread += [f"tab “{each[:40]}”" for each in table.ignored_tabs]
    sheet.absent = [each for each in ruleset.optional_columns if each not in table.columns]
    firsts: dict[tuple[str, str], Row] = {}
    for source, reading in zip(table.rows, readings, strict=True):
        row = _named(source, ruleset)
        if isinstance(reading, list) and sum(map(bool, row.values())) == 1:
            fix = "This row has only one cell. Fill in the card, or remove the row."
            sheet.errors.append(Problem(fix, source.place))
            continue
        faults = [Problem(fix, source.place, c) for c, fix in _faults(source, row, firsts)]
        if faults or isinstance(reading, list):
            told = {fault.column for fault in faults}
            unread = reading if isinstance(reading, list) else []
            sheet.errors += faults + [each for each in unread if each.column not in told]
            continue
        ids.add(design_id := row[ID] or unused(name_key(row[NAME]), ids))
        sheet.designs.append(replace(reading, id=design_id))
        sheet.rows.append(source)
        advice = ruleset.advice(reading, names)
        sheet.warnings += [Problem(message, source.place, column) for column, message in advice]
    sheet.warnings += [*_unknown_names(sheet, words.names), *_spelt_two_ways(words.traits)]
    sheet.errors = _with_absent_columns_first(sheet.errors, table)
    return sheet


def _unknown_names(sheet: Sheet, names: Iterable[str]) -> Iterator[Problem]:
    """Text that names a card which does not exist would never do anything."""
    cards = find_all(sheet.designs, Design)  # with the Tokens that they make
    known = {form for card in cards for form in name_forms(card.name, card.folded_traits)}
    known.update(*map(name_forms, names))
    for design, row in zip(sheet.designs, sheet.rows, strict=True):
        named = (each.name for each in find_all(design.abilities, Named) if not each.partly)
        for name in sorted(set(named) - known):
            fix = f"Its text speaks of {cells.quoted(name)}, but no card has that name."
            yield Problem(fix, row.place)


def _spelt_two_ways(traits: Collection[str]) -> Iterator[Problem]:
    singulars = {trait.casefold(): trait for trait in traits}
    for trait in traits:
        if trait.endswith(("s", "S")) and (other := singulars.get(trait[:-1].casefold())):
            yield Problem(f"“{other}” and “{trait}” count as different. Spell them alike.")


def _with_absent_columns_first(errors: list[Problem], table: Table) -> list[Problem]:
    """A column under another heading is one problem, and not one for each card."""
    absent: dict[str, Problem] = {}
    for error in errors:
        if error.column and error.column not in table.columns:
            fix = f"{error.place} needs a column headed {error.column}. Add it, or rename yours."
            absent.setdefault(error.column, Problem(fix))
    return [*absent.values(), *(error for error in errors if error.column not in absent)]


def _named(row: Row, ruleset: Ruleset) -> dict[str, str]:
    """The row under its card's full name, with each way of writing "none" made empty."""
    nothing = (c for c in row.cells if c not in (NAME, ID, FORMER_NAMES))
    filled = row.cells | {c: "" for c in nothing if _NOTHING.fullmatch(row.cells[c])}
    return filled | {NAME: " ".join(ruleset.full_name(filled).split())}


def _former_names(cell: str) -> tuple[str, ...]:
    parts = re.findall(r'\s*(?:“(.+?)”|"(.+?)"|([^,;/\n]+))\s*(?=[,;/\n]|$)', cell)
    return tuple(dict.fromkeys(filter(None, ("".join(part).strip() for part in parts))))


def _longest(column: str) -> int:
    limits = {NAME: LONGEST_NAME, FORMER_NAMES: MOST_FORMER_NAMES * (LONGEST_NAME + 4)}
    return limits.get(column, LONGEST_CELL)


def _shortened(row: Mapping[str, str]) -> dict[str, str]:
    return {column: cell[: _longest(column)] for column, cell in row.items()}


def _faults(
    source: Row, row: Mapping[str, str], firsts: dict[tuple[str, str], Row]
) -> Iterator[tuple[str, str]]:
    """What is wrong with a row in any game: each column, and its fix."""
    if source.spilt:
        yield "", 'This row has more cells than the header. Put "quotes" around text.'
    if not row[NAME]:
        yield NAME, "Give the card a name."
    if row[NAME].casefold().rstrip("s:") in ("total", "subtotal", "sum"):
        yield NAME, "This looks like a row of totals. Remove it, or rename the card."
    for column, cell in row.items():
        if len(cell) > (limit := _longest(column)):
            yield column, f"Shorten this to {limit} characters; it has {len(cell)}."
        if FAILED_FORMULA.fullmatch(source.cells[column]):
            yield column, f"The formula here gives {source.cells[column]}. Mend it."
    for column, fix in ((NAME, "Rename one."), (ID, "Empty the new card's Id.")):
        first = firsts.setdefault((column, name_key(row[column])), source)
        if row[column] and first is not source:
            place = first.place.replace("Row", "row", 1)
            yield column, f"{cells.quoted(row[column])} is on {place} too. {fix}"
    if row[MANUAL].casefold() not in (*_YES, *_NO):
        yield MANUAL, f"Write yes or nothing, not {cells.quoted(row[MANUAL])}."
    former = _former_names(_shortened(row)[FORMER_NAMES])
    if len(former) > MOST_FORMER_NAMES or any(len(name) > LONGEST_NAME for name in former):
        fix = f"List at most {MOST_FORMER_NAMES} names, of {LONGEST_NAME} characters each."
        yield FORMER_NAMES, fix


def _with_common_columns(design: Design, row: Mapping[str, str]) -> Design:
    abilities = design.abilities
    if row[MANUAL].casefold() in _YES:
        abilities = tuple(made_manual(ability, ASKED_FOR) for ability in abilities)
    return replace(design, abilities=abilities, former_names=_former_names(row[FORMER_NAMES]))
