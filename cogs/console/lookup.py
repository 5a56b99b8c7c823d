"""`cardhall cards find`"""

import typer

commands = typer.Typer()
