"""`cardhall simulate`"""

import dataclasses
import json
from pathlib import Path
from typing import Annotated

import typer

from cogs.console.common import Game, Json, one_line_errors
from cogs.console.simulation import simulate as run_simulation
from engine.games import RULESETS
from engine.opponent import PLAYERS

commands = typer.Typer()


@commands.command()
def simulate(
    game: Game,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    players: Annotated[str, typer.Option(help=f"Two of {', '.join(PLAYERS)}.")] = "random,random",
    teams: Annotated[bool, typer.Option("--teams", help="Two against two.")] = False,
    boards: Annotated[
        Path | None, typer.Option(file_okay=False, help="Write each move's picture in this folder.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Let computer players play each other with the starter decks."""
    entries = [entry.strip().casefold() for entry in players.split(",")]
    if len(entries) != 2 or not set(entries) <= set(PLAYERS):
        message = f"give two of {', '.join(PLAYERS)}, with a comma between."
        raise typer.BadParameter(message, param_hint="--players")
    if teams and 4 not in RULESETS[game].game.seat_counts:
        raise typer.BadParameter(f"{game} has no team play.", param_hint="--teams")
    with one_line_errors():
        if boards:
            boards.mkdir(parents=True, exist_ok=True)
        tally = run_simulation(game, games, seed, entries, teams=teams, boards=boards)
    if as_json:
        typer.echo(json.dumps(dataclasses.asdict(tally)))
        return
    for number, (entry, wins) in enumerate(zip(entries, tally.wins, strict=True), start=1):
        typer.echo(f"Player {number} ({entry}): {wins} wins, {wins / games:.0%}")
    typer.echo(f"Draws: {tally.draws}")
    typer.echo(f"A game: {tally.turns / games:.1f} turns, {tally.decisions / games:.0f} decisions")
