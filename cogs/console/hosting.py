"""The commands that run the bot and look after its database."""

import asyncio
import re
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from cogs.console.common import one_line_errors
from cogs.console.launch import BotFactory, run_demo, run_on_discord
from data.store import copying
from data.store.backend import Shards
from data.store.database import Location, PostgresUrl, claimed
from engine.core.errors import RefusedError


class Host(NamedTuple):
    """What `bot.py` hands to the command line."""

    create_bot: BotFactory
    token: str
    file: Path
    url: PostgresUrl | None = None
    shard_count: str = "1"
    shard_range: str = ""

    @property
    def database(self) -> Location:
        return self.url or self.file

    def shards(self) -> Shards:
        if not re.fullmatch("[1-9][0-9]{0,3}", self.shard_count):
            raise RefusedError("CARDHALL_SHARD_COUNT must be a whole number from 1 to 9999.")
        total = int(self.shard_count)
        ends = re.fullmatch("([0-9]{1,4})(?: *- *([0-9]{1,4}))?", self.shard_range)
        mine = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else range(total)
        if not mine or mine.stop > total or (self.shard_range and not ends):
            raise RefusedError(
                f"CARDHALL_SHARDS must be one shard or a range, within 0-{total - 1} as "
                f"CARDHALL_SHARD_COUNT is {total}."
            )
        return Shards(total, mine)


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
        run_on_discord(host.create_bot, host.token, host.database, host.shards())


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


@commands.command()
def backup(context: typer.Context, file: Path) -> None:
    """Copy the whole database to a new SQLite file, even while the bot runs."""
    with one_line_errors():
        rows = copying.back_up(context.obj.database, file)
    typer.echo(
        f"Saved {file} and checked every row ({rows:,}). It holds hidden cards: keep it safe."
    )


@commands.command()
def restore(context: typer.Context, file: Path) -> None:
    """Fill the database, which must be new, from a backup."""
    database = context.obj.database
    with one_line_errors():
        rows = asyncio.run(_copy_while_stopped(file, database, stopped=database))
    typer.echo(f"Restored and checked every row ({rows:,}). Start the bot.")


@commands.command()
def move_to_postgres(context: typer.Context) -> None:
    """Copy the whole SQLite database into the empty PostgreSQL database at DATABASE_URL."""
    host: Host = context.obj
    with one_line_errors():
        if not host.url:
            raise RefusedError("Set DATABASE_URL to an empty PostgreSQL database first.")
        rows = asyncio.run(_copy_while_stopped(host.file, host.url, stopped=host.file))
    typer.echo(
        f"Moved and checked every row ({rows:,}). Keep DATABASE_URL set and start the bot. "
        f"{host.file} is no longer used."
    )


async def _copy_while_stopped(source: Path, target: Location, *, stopped: Location) -> int:
    """Moves made on `stopped` in the meantime would be lost."""
    async with claimed(stopped, Shards()):
        return await copying.copy(source, target)
