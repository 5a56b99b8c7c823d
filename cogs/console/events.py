"""`cardhall standings` and `cardhall pair`"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from cogs.console.common import Json, read_file
from data.results import ResultsSheet, name_key, read_entrants, read_results
from data.tables import MOST_BYTES
from engine.core.errors import RefusedError
from engine.tournament.standings import percent, records
from engine.tournament.standings import standings as rank
from engine.tournament.swiss import swiss_pairs

commands = typer.Typer()

Results = Annotated[
    Path,
    typer.Argument(
        exists=True,
        dir_okay=False,
        help="A sheet of round, player, opponent, wins, losses and draws, one row a match.",
    ),
]


@commands.command()
def standings(results: Results, as_json: Json = False) -> None:
    """Rank the players of a results sheet, with their tiebreakers."""
    sheet = _sheet(results)
    rows = rank(sheet.results)
    width = max(len(name) for name in ("Player", *sheet.names.values()))
    lines = [f"Rank  {'Player':{width}}  Points   Record     OMW      GW     OGW"]
    lines += [
        f"{at:>4}  {row.player:{width}}  {row.points:>6}  {row.record:>7}"
        + "".join(f"{percent(rate):>8}" for rate in row.merit[1:])
        for at, row in enumerate(rows, start=1)
    ]
    found = [
        {"player": player, "points": points, "omw": float(omw), "gw": float(gw), "ogw": float(ogw)}
        for player, points, omw, gw, ogw, _ in rows
    ]
    _finish({"standings": found} if as_json else lines, sheet.errors, sheet.doubts())


@commands.command()
def pair(
    results: Results,
    entrants: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Who is still in, a name a line."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Pair the next Swiss round of a results sheet."""
    sheet = _sheet(results)
    errors, players = sheet.errors, list(sheet.names.values())
    if entrants:
        try:
            players = read_entrants(read_file(entrants, MOST_BYTES), sheet)
        except (RefusedError, OSError) as error:
            errors.append(f"{entrants.name}: {error}")
    if not players and not errors:
        errors.append("There is nobody to pair. List the players in a file given as --entrants.")
    number = max((result.round for result in sheet.results), default=0) + 1
    pairs = [] if errors else swiss_pairs(players, sheet.results, f"round {number}")
    last = records(result for result in sheet.results if result.round == number - 1)
    warnings = sheet.doubts() + [
        f"{name} has no result in round {number - 1}. If they have dropped, leave them out of "
        "--entrants."
        if name_key(name) in sheet.names
        else f"{name} is not in the results, and is paired as a newcomer on 0 points."
        for name in players
        if pairs and last and name not in last
    ]
    lines = [f"Round {number}" if pairs else "Nothing was paired."]
    lines += [
        f"{table:>4}  {one} v {other}" if other else f" Bye  {one}"
        for table, (one, other) in enumerate(pairs, start=1)
    ]
    _finish({"round": number, "pairings": pairs} if as_json else lines, errors, warnings)


def _sheet(path: Path) -> ResultsSheet:
    try:
        return read_results(read_file(path, MOST_BYTES))
    except (RefusedError, OSError) as error:
        return ResultsSheet(errors=[f"{path.name}: {error}"])


def _finish(
    output: dict[str, object] | list[str], errors: Sequence[str], warnings: Sequence[str]
) -> NoReturn:
    if isinstance(output, dict):
        typer.echo(json.dumps({**output, "errors": errors, "warnings": warnings}))
    else:
        typer.echo("\n".join(output))
        for problem in (*errors, *warnings):
            typer.echo(problem, err=True)
    raise typer.Exit(1 if errors else 0)
