"""Copying a whole database into an empty one, of either kind: backups, restores and moves."""

import asyncio
import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from data.store import schema
from data.store.backend import BackendError, Row, Session
from data.store.database import Location, StoreError, backend_at


def _sum(rows: list[Row]) -> int:
    """Equal for equal rows, in whatever order and batches they come."""
    digests = (hashlib.sha256(msgspec.msgpack.encode(row)).digest() for row in rows)
    return sum(map(int.from_bytes, digests))


async def _copy_table(table: str, source: Session, target: Session) -> int:
    query, count, balance = f"SELECT * FROM {table}", 0, 0
    await target.define(f"DELETE FROM {table}")  # any rows that a migration put there
    async for rows in source.rows(query):
        await target.insert(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
        count, balance = count + len(rows), balance + _sum(rows)
    async for rows in target.rows(query):
        balance -= _sum(rows)
    if balance:
        raise BackendError(f"the table {table} read back differently")
    return count


async def copy(source: Location, target: Location) -> int:
    """Returns the number of rows, each of which was read back before any was committed.

    The source may be in use. The copy has its format, and is migrated when it is next opened.
    """
    old, new = backend_at(source), backend_at(target)
    if isinstance(source, Path) and not source.is_file():
        raise StoreError(f"There is no database at {source}.")
    try:
        async with old.reading() as reading:
            if not (version := await schema.version_of(reading, old)):
                raise StoreError(f"{old} is empty, so there is nothing to copy.")
            tables = schema.definitions(version)
            if unknown := ", ".join(sorted(await reading.tables() - tables.keys())):
                raise StoreError(f"{old} has tables that are not Cardhall's: {unknown}.")
            async with new.writing() as writing:
                if await writing.tables():
                    raise StoreError(
                        f"{new} is not empty, and nothing is ever overwritten. Put it aside, or "
                        "name a new database."
                    )
                await schema.migrate(writing, 0, version)
                return sum([await _copy_table(table, reading, writing) for table in tables])
    except BackendError as error:
        raise StoreError(f"Nothing was copied from {old} to {new}: {error}.") from error


def back_up(source: Location, file: Path) -> int:
    """The SQLite file appears only when it is whole."""
    if file.exists():
        raise StoreError(f"{file} exists already. Name a new file.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".cardhall-", dir=file.parent) as folder:
        unfinished = Path(folder) / file.name
        count = asyncio.run(copy(source, unfinished))
        unfinished.rename(file)
    return count
