"""`cardhall cards find`"""

import json
from typing import Annotated

import typer

from cogs.console.cards import Cards, format_of
from cogs.console.common import Game, Json, one_line_errors
from data.decks.cards import names_in

commands = typer.Typer()


@commands.command()
def find(
    queries: Annotated[list[str], typer.Argument(help="Names, or parts of names.")],
    game: Game,
    cards: Cards = None,
    limit: Annotated[int, typer.Option(min=1, help="The most names for one query.")] = 10,
    as_json: Json = False,
) -> None:
    """Find cards by name, best first, forgiving typos."""
    with one_line_errors():
        format, errors = format_of(game, cards)
    like = names_in(format.pool).like
    results = [[design.name for design in like(query, limit)] for query in queries]
    if as_json:
        typer.echo(json.dumps({"results": results, "errors": errors}))
    else:
        found = ("; ".join(names) or "no card" for names in results)
        lines = (f"{query}: {names}" for query, names in zip(queries, found, strict=True))
        typer.echo("\n".join([*errors, *lines]))
    raise typer.Exit(1 if errors else 0)
