"""`cardhall deck check`"""

import typer

commands = typer.Typer()
