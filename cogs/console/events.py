"""`cardhall standings` and `cardhall pair`"""

import typer

commands = typer.Typer()
