"""Running the bot: on Discord, or as the demo in a browser on this machine."""

import asyncio
import contextlib
import gc
import signal
import sys
import tempfile
import webbrowser
from pathlib import Path
from typing import Protocol

import aiohttp
import discord
from discord.ext import commands

from cogs.console.logs import start_logging
from data.starters import starter
from data.store.backend import Shards
from data.store.database import Location, claimed
from engine.core.errors import RefusedError
from engine.games import RULESETS

_TOO_FEW_SHARDS = 4011
_WELCOME = (
    "This is Cardhall, running on a pretend Discord. Type `/match practice` to play the computer. "
    "To play both seats, type `/match challenge` and switch player with **Viewing as** at the top. "
    "Threads are not shown here, and games last until the demo stops."
)


class BotFactory(Protocol):
    def __call__(self, database: Location, shards: Shards = ...) -> commands.Bot: ...


def prepare_process() -> None:
    """Keep the event loop's pauses short."""
    for game in RULESETS:
        starter(game)
    gc.freeze()  # all that is loaded so far stays, so no collection need look through it
    gc.set_threshold(700, 10, 100)  # a full collection takes 40 ms, and finds little
    sys.setswitchinterval(0.001)  # a commit waits this long behind each thread that draws


async def serve(bot: commands.Bot, token: str) -> None:
    """Until SIGTERM or Ctrl+C, after which closing the bot finishes the moves in hand."""
    task = asyncio.current_task()
    assert task
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with contextlib.suppress(asyncio.CancelledError):
        async with bot:
            await bot.start(token)


def run_on_discord(create_bot: BotFactory, token: str, database: Location, shards: Shards) -> None:
    async def run() -> None:
        async with claimed(database, shards):
            prepare_process()
            await serve(create_bot(database, shards), token)

    start_logging(token)
    if not (token.isascii() and token.isprintable()):
        raise RefusedError("DISCORD_TOKEN has characters that no token has. Copy it again.")
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(run())
    except discord.LoginFailure:
        raise RefusedError(
            "Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of your application "
            "at https://discord.com/developers/applications."
        ) from None
    except discord.ConnectionClosed as error:
        advice = " Raise CARDHALL_SHARD_COUNT." if error.code == _TOO_FEW_SHARDS else ""
        raise RefusedError(
            f"Discord closed the connection with code {error.code}.{advice}"
        ) from None
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        raise RefusedError(f"Discord could not be reached: {error}") from None


def run_demo(create_bot: BotFactory, *, port: int | None, browser: bool) -> None:
    # The pretend Discord forgets its messages when it stops, so the database goes with it.
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve_demo(create_bot(Path(folder) / "demo.sqlite3"), port, browser))


async def _serve_demo(bot: commands.Bot, port: int | None, browser: bool) -> None:
    try:
        import simcord
    except ImportError:
        raise RefusedError(
            'The demo needs the "demo" extra. In the project\'s folder: pip install ".[demo]"'
        ) from None
    try:
        async with simcord.run(bot, settle_timeout=60, check_errors=False) as world:
            world.backend.bot_user.name = "Cardhall"
            server = world.create_guild("Cardhall demo")
            channel = server.create_text_channel("card-table")
            names = ("Player 1", "Player 2", "Player 3", "Player 4")
            players = [server.add_member(world.create_user(name)) for name in names]
            await server.create_webhook(channel, "Demo").send(_WELCOME)
            async with world.preview(channel, viewers=players, layout="channel", port=port) as page:
                print(f"The demo is at {page.url}\nPress Ctrl+C to stop it.", flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                await page.wait_closed()
    except (simcord.SetupError, OSError) as error:
        raise RefusedError(f"The demo could not start: {error}") from None
    finally:
        await bot.close()
