"""`cardhall deck check`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from cogs.console.cards import Cards, format_of
from cogs.console.common import Game, Json, one_line_errors, read_file
from data.decks.cards import section_order
from data.decks.entries import Checked
from data.decks.lists import MOST_BYTES, read_deck
from engine.core.decks import Deck
from engine.core.errors import RefusedError

commands = typer.Typer()


@commands.command()
def check(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="Text, CSV, .cod, .o8d or .dek.")
    ],
    game: Game,
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Say whether a deck may be played, and list all of its problems."""
    with one_line_errors():
        data = read_file(file, MOST_BYTES)
        format, problems = format_of(game, cards)
    try:
        checked = read_deck(data, format)
    except RefusedError as refusal:
        checked = Checked(Deck("", {}), [], [str(refusal)], [])
    problems += checked.problems
    sections: dict[str, dict[str, int]] = {section: {} for section in section_order(game)}
    for entry in checked.entries:
        sections[entry.section][entry.name] = entry.count
    if as_json:
        report = {"problems": problems, "notes": checked.notes, "sections": sections}
        typer.echo(json.dumps({"legal": not problems, **report}))
    else:
        sizes = ", ".join(f"{name} {sum(each.values())}" for name, each in sections.items())
        verdict = "Not legal" if problems else "Legal"
        typer.echo("\n".join([*checked.notes, *problems, f"{verdict}: {sizes}."]))
    raise typer.Exit(1 if problems else 0)
