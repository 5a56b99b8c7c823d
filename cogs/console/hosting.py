"""The commands that run the bot and look after its database."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from cogs.console.common import one_line_errors
from cogs.console.launch import BotFactory, run_demo, run_on_discord
from engine.core.errors import RefusedError


class Host(NamedTuple):
    """What `bot.py` hands to the command line."""

    create_bot: BotFactory
    token: str
    database: Path


commands = typer.Typer()


def start(context: typer.Context) -> None:
    """Referee trading card games in Discord. With no DISCORD_TOKEN, open the demo."""
    if context.invoked_subcommand:
        return
    if context.obj.token:
        run(context)
    else:
        typer.echo("DISCORD_TOKEN is not set, so this is the demo: the same bot in a browser.")
        demo(context)


@commands.command()
def run(context: typer.Context) -> None:
    """Connect to Discord with DISCORD_TOKEN."""
    host: Host = context.obj
    with one_line_errors():
        if not host.token:
            raise RefusedError(
                "DISCORD_TOKEN is not set. Set it to your bot's token and try again."
            )
        run_on_discord(host.create_bot(host.database), host.token)


@commands.command()
def demo(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Any free one if left out.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open a browser.")] = True,
) -> None:
    """Play in a browser on this machine, with no Discord."""
    with one_line_errors():
        run_demo(context.obj.create_bot, port=port, browser=browser)
