"""Backups, restores and the move to PostgreSQL."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

import bot
from cogs.console.app import app
from cogs.console.hosting import Host
from data.store import copying, schema
from data.store.backend import Shards
from data.store.database import Database, PostgresUrl, StoreError, claimed
from tests.cogs.hosting.lived_in import contents, live_in
from tests.support.manager import GUILD, new_manager, some_move, start
from tests.support.postgres import PASSWORD, on_both, on_sqlite


async def cardhall(*arguments, file=None, url=None):
    host = Host(bot.create_bot, "", file, url)
    result = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), obj=host)
    assert (len(result.output.splitlines()), PASSWORD in result.output) == (1, False)
    return result.exit_code, result.output


def at(location):
    return {"url" if isinstance(location, PostgresUrl) else "file": location}


async def everything(location):
    database = await Database.open(location)
    found = await contents(database)
    await database.close()
    return found


@on_sqlite
async def test_a_server_moves_to_postgres_whole_and_plays_on(hall, cluster, tmp_path):
    _, cup = await live_in(hall)
    await hall.env.bot.close()
    before, url = await everything(hall.database), cluster.new_database()
    assert {table for table, rows in before.items() if not rows} <= {
        "outages",
        "erasures",
        "departures",
    }
    status, said = await cardhall("move-to-postgres", file=hall.database, url=url)
    assert (status, f"({sum(map(len, before.values()))})" in said) == (0, True)
    assert await everything(url) == before == await everything(hall.database)
    assert "is not empty" in (await cardhall("move-to-postgres", file=hall.database, url=url))[1]
    await cardhall("backup", tmp_path / "back", url=url)
    assert await everything(tmp_path / "back") == before
    hall.database = url
    await hall.restart()
    (table,) = await cup.open_tables()
    await cup.concede(table)
    assert not (await cup.event()).tables[table.id].is_open


@on_both
async def test_a_backup_made_during_play_is_of_one_moment_and_restores(
    database, location, tmp_path, request
):
    manager, file = new_manager(database), tmp_path / "new folder" / "back up?.sqlite3"
    first = match = await start(manager)
    backing_up = asyncio.create_task(cardhall("backup", file, **at(location)))
    while not backing_up.done():
        match = await (start(manager) if match.result else some_move(manager, match))
    assert backing_up.result()[0] == 0
    assert [each.name for each in file.parent.iterdir()] == [file.name]
    saved = file.read_bytes()
    new = tmp_path / "restored"
    if isinstance(location, PostgresUrl):
        new = request.getfixturevalue("cluster").new_database()
    assert (await cardhall("restore", file, **at(new)))[0] == 0
    assert file.read_bytes() == saved
    restored = await Database.open(new)
    counts = "SELECT revision, (SELECT COUNT(*) FROM moves WHERE match_id = id) FROM matches"
    assert {revision - moves for revision, moves in await restored.read(counts)} == {0}
    kept = await new_manager(restored).get(GUILD, first.id)
    assert kept.game.save() == (await manager.store.game_at(first, kept.revision)).save()
    assert kept.result or (await some_move(new_manager(restored), kept)).revision > kept.revision
    await restored.close()


@on_sqlite
async def test_nothing_is_overwritten_or_moved_from_under_a_running_bot(
    database, location, tmp_path
):
    (notes := tmp_path / "notes").write_text("not a database, but long enough to be looked at")
    url, new = PostgresUrl(f"postgresql:///unused?host={tmp_path}"), tmp_path / "new"
    await cardhall("backup", saved := tmp_path / "saved", file=location)
    async with claimed(location, Shards()):
        assert "Stop it first" in (await cardhall("move-to-postgres", file=location, url=url))[1]
    for arguments, file, cause in [
        (("backup", notes), location, "exists already"),
        (("backup", new), tmp_path / "none", "There is no database"),
        (("restore", saved), location, "is not empty"),
        (("restore", notes), new, "not a database"),
        (("move-to-postgres",), location, "Set DATABASE_URL"),
    ]:
        status, said = await cardhall(*arguments, file=file)
        assert (status, cause in said, new.exists()) == (1, True, False)


@on_both
async def test_a_copy_that_reads_back_differently_leaves_its_target_empty(
    location, tmp_path, monkeypatch
):
    source = await Database.open(file := tmp_path / "source")
    await source.write(("INSERT INTO facts VALUES ('a', 'b')", ()))
    await source.close()
    with monkeypatch.context() as patched:
        patched.setattr(copying, "_sum", lambda rows, seen=[]: seen.append(rows) or len(seen))
        with pytest.raises(StoreError, match="read back differently"):
            await copying.copy(file, location)
    assert await copying.copy(file, location) == 2


async def test_a_backup_by_a_newer_release_leaves_the_running_one_its_format(tmp_path, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(schema, "newest", lambda: 1)
        await (await Database.open(tmp_path / "old")).close()
    await copying.copy(tmp_path / "old", tmp_path / "copy")
    for name in ("old", "copy"):
        with closing(sqlite3.connect(tmp_path / name)) as outside:
            assert outside.execute("SELECT version FROM format").fetchall() == [(1,)]
