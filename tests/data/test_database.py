import asyncio
import sqlite3
from contextlib import closing

import pytest

from data.store.database import ConflictError, Database, StoreError
from engine.core.errors import FormatError


def fact(name):
    return "INSERT INTO facts VALUES (?, '')", (name,)


async def test_writes_are_whole_and_a_failed_one_does_not_harm_its_batch(tmp_path):
    database = await Database.open(tmp_path / "new" / "a.sqlite3")
    results = await asyncio.gather(
        database.write(fact("a")),
        database.write(fact("b"), fact("a")),
        database.write(fact("c")),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [type(None), ConflictError, type(None)]
    assert await database.read("SELECT name FROM facts ORDER BY name") == [("a",), ("c",)]
    assert await database.read("PRAGMA journal_mode") == [("wal",)]
    await database.close()


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "a.sqlite3"
    database = await Database.open(path)
    assert await database.read("SELECT version FROM format") == [(1,)]
    await database.write(("UPDATE format SET version = 99", ()))
    await database.close()
    before = path.read_bytes()
    with pytest.raises(FormatError, match="format 99"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_someone_elses_file_is_refused(tmp_path):
    (tmp_path / "text").write_text("not a database, but long enough to be looked at")
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE recipes (name)")
    for name, cause in (("text", "cannot be opened"), ("other", "not a Cardhall database")):
        with pytest.raises(StoreError, match=cause):
            await Database.open(tmp_path / name)
