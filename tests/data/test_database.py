import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from data.store import postgres, schema, sqlite
from data.store.backend import Shards
from data.store.database import ConflictError, Database, PostgresUrl, StoreError, claimed
from engine.core.errors import FormatError, RefusedError
from tests.support.postgres import PASSWORD, on_both, on_postgres, on_sqlite


def fact(name):
    return "INSERT INTO facts VALUES (?, '')", (name,)


async def names(database):
    return [name for (name,) in await database.read("SELECT name FROM facts ORDER BY name")]


@pytest.fixture
def impatient(monkeypatch):
    for backend in (sqlite, postgres):
        monkeypatch.setattr(backend, "LOCK_SECONDS", 0.05)


@on_both
async def test_writes_are_whole_and_a_failed_one_does_not_harm_its_batch(database):
    results = await asyncio.gather(
        database.write(fact("a")),
        database.write(fact("b"), fact("a")),
        database.write(fact("c")),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [type(None), ConflictError, type(None)]
    assert await names(database) == ["a", "c"]


@on_sqlite
async def test_a_whole_batch_is_committed_while_the_event_loop_is_busy(database, location):
    writing = asyncio.gather(*(database.write(fact(a), fact(b)) for a, b in ("ab", "cd")))
    for _ in range(3):
        await asyncio.sleep(0)
    with closing(sqlite3.connect(location)) as outside:
        deadline = time.monotonic() + 30
        while outside.execute("SELECT COUNT(*) FROM facts").fetchone() != (4,):
            assert time.monotonic() < deadline
    await writing
    assert await database.read("PRAGMA journal_mode") == [("wal",)]
    assert location.stat().st_mode & 0o077 == 0


@on_both
async def test_a_failed_read_and_a_closed_database_are_refusals(database):
    with pytest.raises(StoreError, match="could not be read"):
        await database.read("SELECT 1 FROM nowhere")
    writing = asyncio.create_task(database.write(fact("a")))
    await asyncio.sleep(0)
    await database.close()
    await writing
    for late in (database.write(fact("b")), names(database)):
        with pytest.raises(StoreError, match="restarting"):
            await late


@on_both
@pytest.mark.parametrize("values", [(None, b"Ash Fox"), (b"Ash Fox", None)])
async def test_a_refusal_quotes_nothing_that_was_to_be_stored(database, values):
    with pytest.raises(StoreError) as caught:
        await database.write(("INSERT INTO art VALUES (1, 'revion', ?, ?)", values))
    said = f"{caught.value} {caught.value.__cause__}"
    assert "Ash Fox" not in said
    assert b"Ash Fox".hex() not in said


@on_both
async def test_a_locked_database_refuses_a_whole_batch_after_one_wait(
    impatient, database, location, monkeypatch
):
    if isinstance(location, Path):
        outside = sqlite3.connect(location, isolation_level=None)
        outside.execute("BEGIN IMMEDIATE")
    else:
        outside = await asyncpg.connect(location.text)
        await outside.execute("BEGIN; LOCK facts IN EXCLUSIVE MODE")
    attempts, commit = [], database._connections.commit
    monkeypatch.setattr(database._connections, "commit", lambda s: attempts.append(s) or commit(s))
    results = await asyncio.gather(*map(database.write, map(fact, "abc")), return_exceptions=True)
    assert [isinstance(each, StoreError) and "lock" in str(each) for each in results] == [True] * 3
    assert (len(attempts), await names(database)) == (1, [])
    if closed := outside.close():
        await closed
    await database.write(fact("d"))
    assert await names(database) == ["d"]


@on_postgres
async def test_a_server_that_stops_refuses_and_is_found_again(database, cluster):
    await database.write(fact("a"))
    cluster.stop()
    try:
        for request in (database.write(fact("b")), names(database)):
            with pytest.raises(StoreError, match="try again"):
                await request
    finally:
        cluster.start()
    await database.write(fact("c"))
    assert await names(database) == ["a", "c"]


@on_postgres
async def test_a_commit_whose_answer_is_lost_is_not_called_a_failure(database, monkeypatch):
    execute = asyncpg.Connection.execute

    async def losing(connection, query, *values):
        await execute(connection, query, *values)
        if query == "COMMIT":
            raise ConnectionResetError

    monkeypatch.setattr(asyncpg.Connection, "execute", losing)
    with pytest.raises(StoreError, match="whether it was kept"):
        await database.write(fact("a"))
    assert await names(database) == ["a"]


@on_postgres
async def test_several_processes_can_start_on_an_empty_database_at_once(location):
    for database in await asyncio.gather(*(Database.open(location) for _ in range(4))):
        assert await database.read("SELECT version FROM format") == [(schema.newest(),)]
        await database.close()


@on_both
async def test_an_older_database_is_migrated_with_its_rows(location, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(schema, "newest", lambda: 1)
        database = await Database.open(location)
    await database.write(fact("a"))
    await database.close()
    database = await Database.open(location)
    assert (await names(database), await database.read("SELECT * FROM decks")) == (["a"], [])
    await database.close()


@on_both
async def test_a_database_from_a_newer_release_is_refused(database, location):
    await database.write(("UPDATE format SET version = 99", ()))
    with pytest.raises(FormatError, match="format 99, from a newer Cardhall"):
        await Database.open(location)
    assert await database.read("SELECT version FROM format") == [(99,)]


@on_sqlite
@pytest.mark.parametrize("crashed", [False, True])
async def test_a_newer_file_keeps_every_byte(database, location, tmp_path, crashed):
    await database.write(("UPDATE format SET version = 99", ()))
    if not crashed:
        await database.close()
    (folder := tmp_path / "left").mkdir()
    before = {file.name: file.read_bytes() for file in tmp_path.glob("*.sqlite3*")}
    for name, data in before.items():
        (folder / name).write_bytes(data)
    with pytest.raises(FormatError):
        await Database.open(folder / location.name)
    after = {file.name: file.read_bytes() for file in folder.iterdir()}
    index = {f"{location.name}-shm": b""}  # which every reader rebuilds
    assert after | index == before | index


async def test_someone_elses_file_is_refused(tmp_path):
    (tmp_path / "text").write_text("not a database, but long enough to be looked at")
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE recipes (name)")
    causes = {"text": "cannot be opened", "other": "not a Cardhall", "text/a": "cannot be opened"}
    for name, cause in causes.items():
        with pytest.raises(RefusedError, match=cause):
            await Database.open(tmp_path / name)


@on_postgres
@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        (PASSWORD, f"{PASSWORD}x", "password authentication failed"),
        ("/test", "/none", "does not exist"),
        ("-pg-", "-no-", "no answer from PostgreSQL"),
        ("@/", "/", "percent-encoded"),
        ("postgresql:", "mysql:", "must begin with postgresql://"),
    ],
)
async def test_a_bad_url_names_its_cause_and_not_its_password(location, right, wrong, cause):
    url = PostgresUrl(location.text.replace(right, wrong))
    with pytest.raises(StoreError, match=cause) as caught:
        await Database.open(url)
    assert PASSWORD not in f"{caught.value} {caught.value.__cause__} {url}"


async def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "data.store.postgres")
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(StoreError, match=r'pip install ".\[postgres\]"'):
        await Database.open(PostgresUrl("postgresql:///cardhall"))


async def refusal_of(location, shards):
    try:
        async with claimed(location, shards):
            return None
    except RefusedError as refusal:
        return str(refusal)


@on_sqlite
async def test_a_file_is_claimed_whole_and_by_one_process(location):
    assert "must have every shard" in await refusal_of(location, Shards(4, range(2)))
    async with claimed(location, Shards()):
        assert "Another Cardhall is using" in await refusal_of(location, Shards())
    assert await refusal_of(location, Shards(4, range(4))) is None


@on_postgres
async def test_a_shard_is_claimed_by_one_process(location, cluster):
    async with claimed(location, Shards(4, range(2))):
        assert await refusal_of(location, Shards(4, range(2, 4))) is None
        assert "has shard 1" in await refusal_of(location, Shards(4, range(1, 3)))
        assert "SHARD_COUNT=4" in await refusal_of(location, Shards(8, range(6, 8)))
        assert await refusal_of(cluster.new_database(), Shards()) is None
    assert await refusal_of(location, Shards()) is None
