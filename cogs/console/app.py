"""The `cardhall` command."""

import dataclasses
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from cogs.console.launch import BotFactory, run_demo, run_on_discord
from cogs.console.simulation import simulate as run_simulation
from data.sheets import MOST_BYTES, read_sheet
from engine.core.abilities import Timing
from engine.core.errors import RefusedError
from engine.games import RULESETS
from engine.opponent import PLAYERS


class Host(NamedTuple):
    """What `bot.py` hands to the command line."""

    create_bot: BotFactory
    token: str
    database: Path


app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
cards = typer.Typer(help="Work with a sheet of cards.", no_args_is_help=True)
app.add_typer(cards, name="cards")


def _known_game(game: str) -> str:
    if game not in RULESETS:
        raise typer.BadParameter(f"choose from {', '.join(RULESETS)}.")
    return game


Game = Annotated[str, typer.Option(help=f"One of {', '.join(RULESETS)}.", callback=_known_game)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except (RefusedError, OSError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None


@app.callback(invoke_without_command=True)
def start(context: typer.Context) -> None:
    """Referee trading card games in Discord. With no DISCORD_TOKEN, open the demo."""
    if context.invoked_subcommand:
        return
    if context.obj.token:
        run(context)
    else:
        typer.echo("DISCORD_TOKEN is not set, so this is the demo: the same bot in a browser.")
        demo(context)


@app.command()
def run(context: typer.Context) -> None:
    """Connect to Discord with DISCORD_TOKEN."""
    host: Host = context.obj
    with _one_line_errors():
        if not host.token:
            raise RefusedError(
                "DISCORD_TOKEN is not set. Set it to your bot's token and try again."
            )
        run_on_discord(host.create_bot(host.database), host.token)


@app.command()
def demo(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Any free one if left out.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open a browser.")] = True,
) -> None:
    """Play in a browser on this machine, with no Discord."""
    with _one_line_errors():
        run_demo(context.obj.create_bot, port=port, browser=browser)


@app.command()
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
    with _one_line_errors():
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


@cards.command()
def check(
    sheet: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A CSV or TSV file.")],
    game: Game,
    as_json: Json = False,
) -> None:
    """List a sheet's problems, and which of its abilities the bot can run."""
    with _one_line_errors(), sheet.open("rb") as file:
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
