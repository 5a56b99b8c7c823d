"""What the commands of the command line share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from engine.core.errors import RefusedError
from engine.games import RULESETS


def _known_game(game: str) -> str:
    if game not in RULESETS:
        raise typer.BadParameter(f"choose from {', '.join(RULESETS)}.")
    return game


Game = Annotated[str, typer.Option(help=f"One of {', '.join(RULESETS)}.", callback=_known_game)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def read_file(path: Path, most_bytes: int) -> bytes:
    """One byte past the limit is enough for a reader to refuse it."""
    with path.open("rb") as file:
        return file.read(most_bytes + 1)


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except (RefusedError, OSError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None
