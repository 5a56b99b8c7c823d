"""The `cardhall` command."""

import typer

from cogs.console import decks, events, hosting, lookup, sheets, simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(hosting.start)
for module in (hosting, simulate, events):
    app.add_typer(module.commands)

cards = typer.Typer(help="Check a sheet of cards, or search it.", no_args_is_help=True)
for module in (sheets, lookup):
    cards.add_typer(module.commands)
app.add_typer(cards, name="cards")
app.add_typer(decks.commands, name="deck", help="Check a deck list.", no_args_is_help=True)
