"""Reading the cells of a card's row."""

import re
from collections.abc import Iterable, Mapping


class CardError(Exception):
    """A cell of a card's row is wrong. The message says how to fix it.

    With `stand_in` in that cell, the rest of the row can still be checked.
    """

    def __init__(self, column: str, message: str, stand_in: str | None = None) -> None:
        super().__init__(message)
        self.column = column
        self.stand_in = stand_in


def quoted(cell: str) -> str:
    return f"“{' '.join(cell[:60].split())}”" if cell else "an empty cell"


def listed(cell: str) -> tuple[str, ...]:
    """A full stop after a word is left out, but not the last of “S.W.A.T.”."""
    parts = (part.strip() for part in re.split("[,;/\n]", cell))
    words = (part if "." in part[:-1] else part.rstrip(". ") for part in parts)
    return tuple(dict.fromkeys(filter(None, words)))


def number(row: Mapping[str, str], column: str, *, least: int = 0, most: int = 99) -> int:
    cell = row[column]
    # Spreadsheets may write 3 as 3.0, 3,00 or 3E+00, and 5000 as 5,000, 5.000 or 5 000.
    plain = re.sub(r"(?<=\d)[., ](?=\d{3}$)", "", cell) if most > 999 else cell
    try:
        value = float(plain.replace(",", "."))
    except ValueError:
        value = -1.0
    if not (least <= value <= most and value.is_integer()):
        message = f"Write a whole number from {least} to {most}, not {quoted(cell)}."
        raise CardError(column, message, str(least))
    return int(value)


def among(row: Mapping[str, str], column: str, allowed: Iterable[str]) -> tuple[str, ...]:
    """The cell's list, each in the spelling of `allowed`."""
    spellings = {word.casefold(): word for word in allowed}
    if wrong := [word for word in listed(row[column]) if word.casefold() not in spellings]:
        verb = "is not one of" if len(wrong) == 1 else "are not among"
        message = f"{', '.join(map(quoted, wrong))} {verb} {', '.join(spellings.values())}."
        right = (word for word in listed(row[column]) if word not in wrong)
        raise CardError(column, message, ",".join(right))
    return tuple(dict.fromkeys(spellings[word.casefold()] for word in listed(row[column])))


def one_of(row: Mapping[str, str], column: str, spellings: Mapping[str, str]) -> str:
    """The value that the cell spells. `spellings` has no spaces, and each value spells itself."""
    value = spellings.get(re.sub(r"[\W_]", "", row[column].casefold()))
    if value is None:
        choices = ", ".join(word.title() for word in dict.fromkeys(spellings.values()))
        # What the other cells must hold depends on the type, so nothing can stand in for it.
        stand_in = None if column == "Type" else next(iter(spellings))
        raise CardError(column, f"Write one of {choices}, not {quoted(row[column])}.", stand_in)
    return value
