"""SQLite, with one writer that commits whatever is queued in a single disk sync."""

import asyncio
import sqlite3
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias

import aiosqlite

from engine.core.errors import FormatError, RefusedError

Statement: TypeAlias = tuple[str, Sequence[object]]


class StoreError(RefusedError):
    """The database could not be opened or written. Nothing of the write was kept."""


class ConflictError(StoreError):
    """A write would have doubled something that must be unique."""


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


def _migrations() -> list[str]:
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda path: path.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader  # its own connection, so that it never sees an uncommitted write
        self._queue: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            await asyncio.to_thread(_prepare, path)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"The database {path} cannot be opened: {error}.") from error
        writer = await aiosqlite.connect(path, isolation_level=None)
        await writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        return cls(writer, await aiosqlite.connect(path, isolation_level=None))

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        await self._reader.close()
        await self._writer.close()

    async def read(self, query: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(query, values))

    async def write(self, *statements: Statement) -> None:
        """Returns once all the statements are on disk. Raises StoreError if none is."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue.append(_Write(statements, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def _flush(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                # One write's failure must not harm the others, so they then go one by one.
                if len(batch) == 1 or await self._commit(batch):
                    for write in batch:
                        if error := await self._commit([write]):
                            write.done.set_exception(_refusal(error))
        finally:
            self._flushing = None

    async def _commit(self, batch: Sequence[_Write]) -> Exception | None:
        try:
            if self._writer.in_transaction:  # an earlier rollback failed
                await self._writer.rollback()
            await self._writer.execute("BEGIN IMMEDIATE")
            try:
                for write in batch:
                    for query, values in write.statements:
                        await self._writer.execute(query, values)
                await self._writer.commit()
            except Exception:
                await self._writer.rollback()
                raise
        except Exception as error:  # every waiting caller must get an answer
            return error
        for write in batch:
            write.done.set_result(None)
        return None


def _refusal(error: Exception) -> StoreError:
    kind = ConflictError if isinstance(error, sqlite3.IntegrityError) else StoreError
    refusal = kind(f"That could not be saved ({error}), so nothing changed. Please try again.")
    refusal.__cause__ = error
    return refusal


def _prepare(path: Path) -> None:
    """Create or migrate the file. One from a newer release is left untouched."""
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, isolation_level=None)
    try:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if tables and "format" not in tables:
            raise StoreError(f"{path} is not a Cardhall database.")
        (version,) = connection.execute("SELECT version FROM format").fetchone() if tables else (0,)
        scripts = _migrations()
        if version > len(scripts):
            raise FormatError(
                f"{path} has format {version}, from a newer Cardhall; this one reads up to "
                f"{len(scripts)}. Upgrade Cardhall."
            )
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], start=version + 1):
            connection.executescript(
                f"BEGIN; {script} UPDATE format SET version = {number}; COMMIT"
            )
    finally:
        connection.close()
