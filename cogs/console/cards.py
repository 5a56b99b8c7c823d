"""The `--cards` option: a sheet in place of the starter set."""

from pathlib import Path
from typing import Annotated

import typer

from cogs.console.common import read_file
from data.sets.formats import STARTER, Format
from data.sheets import read_sheet
from data.starters import starter
from data.tables import MOST_BYTES
from engine.core.designs import Pool
from engine.games import RULESETS

Cards = Annotated[
    Path | None,
    typer.Option(exists=True, dir_okay=False, help="A sheet to use in place of the starter set."),
]


def format_of(game: str, cards: Path | None) -> tuple[Format, list[str]]:
    """The sheet's good cards as a format, and what is wrong with its others."""
    if cards is None:
        return Format(game, STARTER, starter(game).pool), []
    sheet = read_sheet(read_file(cards, MOST_BYTES), RULESETS[game])
    errors = [f"{cards.name}: {problem}" for problem in sheet.errors]
    return Format(game, cards.name, Pool(sheet.designs)), errors
