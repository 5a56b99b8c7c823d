"""When the process is stopped, or its disk is full or locked."""

import asyncio
import json
import os
import signal
import sqlite3
import subprocess
import sys
from configparser import ConfigParser
from contextlib import closing

import pytest

import bot
from cogs.client import SECONDS_TO_FINISH
from cogs.console.launch import serve
from data.store import sqlite
from tests.cogs.steps import one_move, shown
from tests.support.hall import moves, text
from tests.support.postgres import on_both, on_sqlite

on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs fork and signals")


@on_posix
@on_both
def test_a_hundred_kills_lose_no_acknowledged_move_and_every_match_resumes(location, pytestconfig):
    address = getattr(location, "text", location)
    command = [sys.executable, "-m", "tests.support.killing", address, "100"]
    counts = json.loads(subprocess.check_output(command, cwd=pytestconfig.rootpath))
    assert counts["stored"] >= counts["acknowledged"] > 500
    assert counts["finished"] > 10


@on_posix
@pytest.mark.parametrize("typed", [True, False])
async def test_sigterm_finishes_the_move_in_hand(hall, monkeypatch, typed):
    await hall.begin()
    client, store = hall.env.bot, hall.manager.store
    add_change = store.add_change

    async def interrupted(*change):
        os.kill(os.getpid(), signal.SIGTERM)
        while not client._is_stopping:  # noqa: ASYNC110
            await asyncio.sleep(0)
        await asyncio.sleep(0.1)
        await add_change(*change)

    monkeypatch.setattr(store, "add_change", interrupted)
    monkeypatch.setattr(client, "start", lambda _: asyncio.Event().wait())  # it is connected
    serving = asyncio.create_task(serve(client, "token"))
    who, _ = await hall.awaited()
    if typed:
        await hall.say(who, "match concede")
    else:
        panel = await hall.tap(who, hall.board, "Play")
        while not client._is_stopping:
            panel = await hall.choose(who, panel, moves(panel)[0])
    await serving
    assert (client.is_closed(), shown(hall)) == (True, 2)
    await hall.restart()
    assert (await hall.match()).revision == 2


async def test_a_bot_that_is_stopping_takes_no_new_move(hall):
    await hall.begin()
    hall.env.bot._is_stopping = True
    assert "restarting" in text(await hall.tap(hall.alice, hall.board, "Play"))
    assert "restarting" in text(await hall.say(hall.alice, "match concede"))
    assert (await hall.match()).revision == 1


async def test_a_bot_that_never_connected_can_be_closed(tmp_path):
    client = bot.create_bot(tmp_path / "a.sqlite3")
    await client.close()
    assert client.is_closed()


@on_sqlite
async def test_a_full_disk_refuses_the_move_and_keeps_the_game(hall):
    await hall.begin()
    database = hall.env.bot.services.database
    await database.write(("PRAGMA max_page_count = 1", ()))  # no more pages than it has
    for _ in range(30):  # until the pages that it has are full too
        before, (who, _) = await hall.match(), await hall.awaited()
        choice = (await who.autocomplete(hall.channel, "move", "choice", ""))[0]["value"]
        if "not be saved" in (answer := text(await hall.say(who, "move", choice=choice))):
            break
    assert "disk is full), so nothing changed" in answer
    assert (await hall.match()).game.save() == before.game.save()
    await database.write(("PRAGMA max_page_count = 100000", ()))
    await one_move(hall)
    assert (await hall.match()).revision == before.revision + 1


@on_sqlite
async def test_a_locked_database_refuses_the_move_and_keeps_the_game(hall, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_SECONDS", 0.05)
    await hall.restart()
    await hall.begin()
    with closing(sqlite3.connect(hall.database, isolation_level=None)) as outside:
        outside.execute("BEGIN IMMEDIATE")
        answer = text(await hall.say(hall.alice, "match concede"))
        assert "locked), so nothing changed" in answer
        await hall.wait(10)
        assert not (await hall.match()).result
    await hall.say(hall.alice, "match concede")
    assert (await hall.match()).result


def test_systemd_waits_for_the_moves_in_hand(pytestconfig):
    unit = ConfigParser()
    unit.read(pytestconfig.rootpath / "docs/cardhall.service", encoding="utf-8")
    assert unit["Service"].getint("TimeoutStopSec") > SECONDS_TO_FINISH
    assert unit["Service"]["KillMode"] == "mixed"  # or the workers would be stopped first
