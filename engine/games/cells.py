"""Reading the cells of a card's row."""

import re
from collections.abc import Iterable, Mapping

from engine.games.ruleset import CardError


def listed(cell: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (part.strip() for part in re.split("[,;/\n]", cell)))))


def number(row: Mapping[str, str], column: str, *, least: int = 0, most: int = 99) -> int:
    cell = row[column]
    whole = re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]00?)?", cell)  # spreadsheets may write 3 as 3.0
    if not whole or not least <= int(whole[1]) <= most:
        found = f"“{cell}”" if cell else "an empty cell"
        raise CardError(column, f"Write a whole number from {least} to {most}, not {found}.")
    return int(whole[1])


def among(row: Mapping[str, str], column: str, allowed: Iterable[str]) -> tuple[str, ...]:
    """The cell's list, each in the spelling of `allowed`."""
    spellings = {word.casefold(): word for word in allowed}
    for word in listed(row[column]):
        if word.casefold() not in spellings:
            raise CardError(column, f"“{word}” is not one of {', '.join(spellings.values())}.")
    return tuple(dict.fromkeys(spellings[word.casefold()] for word in listed(row[column])))
