"""SQLite: one file in WAL mode, for one process."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import aiosqlite

from data.store.backend import (
    LOCK_SECONDS,
    ROWS_AT_A_TIME,
    BackendError,
    DuplicateError,
    Row,
    Shards,
    Statement,
    UnavailableError,
)
from engine.core.errors import RefusedError

_DUPLICATES = (sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE)
_MIGRATION_SECONDS = 60


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code in _DUPLICATES:
            raise DuplicateError(str(error)) from None
        is_locked = code & 0xFF == sqlite3.SQLITE_BUSY
        raise (UnavailableError if is_locked else BackendError)(str(error)) from None
    except OSError as error:
        raise UnavailableError(error.strerror) from None


class _Session:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def tables(self) -> set[str]:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        return {name for (name,) in await self._connection.execute_fetchall(query)}

    async def define(self, statement: str) -> None:
        await self._connection.execute(statement)

    async def insert(self, query: str, rows: Sequence[Row]) -> None:
        await self._connection.executemany(query, rows)

    async def rows(self, query: str) -> AsyncIterator[list[Row]]:
        cursor = await self._connection.execute(query)
        while rows := await cursor.fetchmany(ROWS_AT_A_TIME):
            yield list(map(tuple, rows))


class _Connections:
    def __init__(self, writer: sqlite3.Connection, reader: aiosqlite.Connection) -> None:
        # aiosqlite would wake the event loop between statements, and each wait for the
        # interpreter adds to a move's time. So a whole commit goes to a thread at once.
        self._writer, self._thread = writer, ThreadPoolExecutor(1, "sqlite-writer")
        self._reader = reader  # its own connection, so that it never sees an uncommitted write

    async def read(self, query: str, values: Sequence[object]) -> list[Row]:
        with _translated():
            return list(map(tuple, await self._reader.execute_fetchall(query, values)))

    async def commit(self, statements: Sequence[Statement]) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, statements)

    def _commit(self, statements: Sequence[Statement]) -> None:
        with _translated():
            self._writer.rollback()  # in case an earlier one failed
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for query, values in statements:
                    self._writer.execute(query, values)

    async def close(self) -> None:
        await self._reader.close()
        await asyncio.get_running_loop().run_in_executor(self._thread, self._writer.close)
        self._thread.shutdown()


class Sqlite:
    def __init__(self, path: Path) -> None:
        self._path = path

    def __str__(self) -> str:
        return str(self._path)

    def _create(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(0o600)  # it will hold every hand

    @asynccontextmanager
    async def _session(self, mode: str, begin: str) -> AsyncIterator[_Session]:
        address = f"{self._path.absolute().as_uri()}?mode={mode}"
        async with aiosqlite.connect(
            address, uri=True, isolation_level=None, timeout=_MIGRATION_SECONDS
        ) as connection:
            await connection.executescript(begin)
            yield _Session(connection)
            await connection.commit()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[_Session]:
        # On closing, "rw" would fold a log into the file, and "ro" would leave a new one behind.
        mode = "ro" if self._beside("-wal").exists() else "rw"
        with _translated():
            async with self._session(mode, "BEGIN") as session:
                yield session

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[_Session]:
        with _translated():
            self._create()
            async with self._session("rw", "PRAGMA foreign_keys = ON; BEGIN IMMEDIATE") as session:
                yield session

    def _beside(self, ending: str) -> Path:
        return Path(f"{self._path.resolve()}{ending}")

    @asynccontextmanager
    async def claim(self, shards: Shards) -> AsyncIterator[None]:
        """An empty database beside the file is the lock, as that works on every system."""
        if len(shards.mine) < shards.total:
            raise RefusedError(
                "Only one process can use a SQLite file, so it must have every shard. Leave out "
                "CARDHALL_SHARDS, or set DATABASE_URL to share PostgreSQL."
            )
        with _translated():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(self._beside("-lock"), timeout=0, isolation_level=None)
        with closing(lock):
            try:
                with _translated():
                    lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except UnavailableError:
                raise RefusedError(f"Another Cardhall is using {self}. Stop it first.") from None
            yield

    async def connect(self) -> _Connections:
        with _translated():
            writer = await asyncio.to_thread(self._writer)
            reader = await aiosqlite.connect(self._path, isolation_level=None, timeout=LOCK_SECONDS)
        return _Connections(writer, reader)

    def _writer(self) -> sqlite3.Connection:
        writer = sqlite3.connect(
            self._path, isolation_level=None, timeout=LOCK_SECONDS, check_same_thread=False
        )
        writer.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; "
            "PRAGMA secure_delete = ON;"
        )
        return writer
