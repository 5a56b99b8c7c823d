"""`cardhall cards check`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from cogs.console.common import Game, Json, one_line_errors
from data.sheets import MOST_BYTES, read_sheet
from engine.core.abilities import Timing
from engine.games import RULESETS

commands = typer.Typer()


@commands.command()
def check(
    sheet: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A CSV or TSV file.")],
    game: Game,
    as_json: Json = False,
) -> None:
    """List a sheet's problems, and which of its abilities the bot can run."""
    with one_line_errors(), sheet.open("rb") as file:
        read = read_sheet(file.read(MOST_BYTES + 1), RULESETS[game])
    abilities = [(design, ability) for design in read.designs for ability in design.abilities]
    manual = [(d, ability) for d, ability in abilities if ability.timing is Timing.MANUAL]
    warnings = [f"{design.name}: “{a.text}” is not automatic. {a.problem}" for design, a in manual]
    errors = [str(problem) for problem in read.errors]
    if as_json:
        found = [
            {
                "name": design.name,
                "stats": design.stats,
                "abilities": [
                    {"text": ability.text, "automatic": ability.timing is not Timing.MANUAL}
                    for ability in design.abilities
                ],
            }
            for design in read.designs
        ]
        typer.echo(json.dumps({"cards": found, "errors": errors, "warnings": warnings}))
    else:
        automatic = f"{len(abilities) - len(manual)} of {len(abilities)} abilities are automatic"
        typer.echo("\n".join([*errors, *warnings, f"{len(read.designs)} cards; {automatic}."]))
    raise typer.Exit(1 if errors else 0)
