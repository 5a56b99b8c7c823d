"""`cardhall cards check`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from cogs.console.common import Game, Json, one_line_errors, read_file
from data.sets import report
from data.sheets import read_sheet
from data.tables import MOST_BYTES
from engine.games import RULESETS

commands = typer.Typer()


@commands.command()
def check(
    sheet: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A CSV, TSV, xlsx or ods file.")
    ],
    game: Game,
    as_json: Json = False,
) -> None:
    """List a sheet's problems, and which of its abilities the bot can run."""
    with one_line_errors():
        read = read_sheet(read_file(sheet, MOST_BYTES), RULESETS[game])
    errors = [str(problem) for problem in read.errors]
    warnings = [*report.unread_abilities(read), *map(str, read.warnings)]
    notes = report.left_unread(read)
    if as_json:
        cards = [
            {
                "name": design.name,
                "stats": design.stats,
                "abilities": [
                    {"text": ability.text, "automatic": report.is_automatic(ability)}
                    for ability in design.abilities
                ],
            }
            for design in read.designs
        ]
        found = {"cards": cards, "errors": errors, "warnings": warnings, "notes": notes}
        typer.echo(json.dumps(found))
    else:
        lines = [*report.every_ability(read), *notes, *(f"Warning: {each}" for each in warnings)]
        typer.echo("\n".join([*lines, *(f"Error: {e}" for e in errors), report.summary(read)]))
    raise typer.Exit(1 if errors else 0)
