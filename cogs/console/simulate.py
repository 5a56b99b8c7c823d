"""`cardhall simulate`"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace
from rich.console import Console
from rich.progress import track

from cogs.console import balance
from cogs.console.cards import Cards, format_of
from cogs.console.common import Game, Json, one_line_errors, read_file
from cogs.console.simulation import Simulation, pairings
from data.decks.lists import MOST_BYTES, read_deck
from data.sets.formats import Format
from data.starters import starter
from engine.core.decks import Deck
from engine.core.errors import RefusedError
from engine.core.events import plural
from engine.games import RULESETS
from engine.opponent import LEVELS
from render.boards import BOARDS
from render.chart import chart as draw_chart

MOST_DECKS = 16

commands = typer.Typer()


@commands.command()
def simulate(
    game: Game,
    decks: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, dir_okay=False, help="Deck files, in place of the starters."),
    ] = None,
    cards: Cards = None,
    games: Annotated[int, typer.Option(min=1, help="How many to play in all.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    players: Annotated[str, typer.Option(help=f"Two of {', '.join(LEVELS)}.")] = "random,random",
    teams: Annotated[bool, typer.Option("--teams", help="Two against two.")] = False,
    boards: Annotated[
        Path | None, typer.Option(file_okay=False, help="Write each move's picture in this folder.")
    ] = None,
    chart: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Draw the win rates in this .png or .webp.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Let the computer play decks against each other, and report how they are balanced."""
    levels = [entry.strip().casefold() for entry in players.split(",")]
    if len(levels) != 2 or not set(levels) <= set(LEVELS):
        message = f"give two of {', '.join(LEVELS)}, with a comma between."
        raise typer.BadParameter(message, param_hint="--players")
    if teams and 4 not in RULESETS[game].game.seat_counts:
        raise typer.BadParameter(f"{game} has no team play.", param_hint="--teams")
    if chart and chart.suffix.casefold() not in (".png", ".webp"):
        raise typer.BadParameter("end its name with .png or .webp.", param_hint="--chart")
    if decks and len(decks) > MOST_DECKS:
        raise typer.BadParameter(f"give at most {MOST_DECKS} deck files.", param_hint="DECKS")
    with one_line_errors():
        for folder in filter(None, (boards, chart and chart.parent)):
            folder.mkdir(parents=True, exist_ok=True)
        format, problems = format_of(game, cards)
        entered = _read_decks(decks, format, problems) if decks else _starters(format, problems)
        run = Simulation(format, [], levels, seed, boards)
        if not problems:
            run.pairings = pairings(entered, teams=teams)
            problems += _play(run, games)
        if as_json:
            typer.echo(json.dumps({**balance.report(run), "problems": problems}))
        elif not problems:
            balance.show(run)
        if problems:
            raise RefusedError("\n".join(problems))
        if chart:
            titles = f"Win rates: {format.name}", f"{plural(games, 'game')}, {' v '.join(levels)}"
            draw_chart(BOARDS[game].theme, *titles, balance.sections(run)).save(chart)


def _play(run: Simulation, games: int) -> list[str]:
    """Returns why a game could not start, if one could not."""
    try:
        for number in track(range(games), "Playing", console=Console(stderr=True)):
            run.play(number)
    except RefusedError as refusal:
        return [str(refusal)]
    return []


def _starters(format: Format, problems: list[str]) -> list[Deck]:
    legal = [deck for deck in starter(format.game).decks.values() if not format.deck_problems(deck)]
    if not legal:
        problems.append(f"No starter deck can be made from {format.name}. Give deck files too.")
    return legal


def _read_decks(files: Sequence[Path], format: Format, problems: list[str]) -> list[Deck]:
    """Each deck takes its file's name, or its path if two files share a name."""
    decks, stems = [], [file.stem for file in files]
    for file in dict.fromkeys(files):
        try:
            checked = read_deck(read_file(file, MOST_BYTES), format)
        except RefusedError as refusal:
            problems.append(f"{file}: {refusal}")
            continue
        problems += [f"{file}: {problem}" for problem in checked.problems]
        name = file.stem if stems.count(file.stem) == 1 else str(file)
        decks.append(replace(checked.deck, name=name))
    return decks
