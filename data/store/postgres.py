"""PostgreSQL, which several processes can share."""

import itertools
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from typing import Any

import asyncpg

from data.store.backend import (
    LOCK_SECONDS,
    ROWS_AT_A_TIME,
    BackendError,
    DuplicateError,
    Row,
    Shards,
    Statement,
    UnavailableError,
    UnconfirmedError,
)
from engine.core.errors import RefusedError

MOST_CONNECTIONS = 5
_CONNECT_SECONDS = 10
_QUERY_SECONDS = 30
_WRITING_LOCK = int.from_bytes(b"cardhall")
_SETTINGS = {
    "application_name": "cardhall",
    # So that the claims of a machine that has lost power lapse within a minute.
    "tcp_keepalives_idle": "20",
    "tcp_keepalives_interval": "10",
    "tcp_keepalives_count": "3",
}
_OTHER_TOTALS = (
    "SELECT classid::int FROM pg_locks JOIN pg_database ON pg_database.oid = database "
    "WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2 "
    "AND classid::bigint <> $1"
)
_LOST = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
)


@lru_cache(maxsize=1000)
def _numbered(query: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", query)


@contextmanager
def _translated() -> Iterator[None]:
    """asyncpg's errors quote rows, arguments and addresses, so only their gist is passed on."""
    try:
        yield
    except asyncpg.UniqueViolationError as error:
        raise DuplicateError(error.args[0]) from None
    except (asyncpg.LockNotAvailableError, asyncpg.OperatorInterventionError) as error:
        raise UnavailableError(error.args[0]) from None
    except (asyncpg.DataError, asyncpg.exceptions._base.DataError):
        raise BackendError("a value does not fit its column") from None
    except _LOST as error:
        raise UnavailableError(f"no answer from PostgreSQL: {type(error).__name__}") from None
    except asyncpg.PostgresError as error:
        raise BackendError(error.args[0]) from None


class _Session:
    def __init__(self, connection: Any) -> None:
        self._connection = connection

    async def tables(self) -> set[str]:
        query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        return {name for (name,) in await self._connection.fetch(query)}

    async def define(self, statement: str) -> None:
        await self._connection.execute(re.sub(r"\bBLOB\b", "BYTEA", statement))

    async def insert(self, query: str, rows: Sequence[Row]) -> None:
        await self._connection.executemany(_numbered(query), rows)

    async def rows(self, query: str) -> AsyncIterator[list[Row]]:
        cursor = await self._connection.cursor(query)
        while rows := await cursor.fetch(ROWS_AT_A_TIME):
            yield list(map(tuple, rows))


class _Connections:
    def __init__(self, pool: Any) -> None:
        self._pool = pool

    @asynccontextmanager
    async def _lent(self) -> AsyncIterator[Any]:
        with _translated():
            async with self._pool.acquire(timeout=_QUERY_SECONDS) as connection:
                try:
                    yield connection
                except BaseException:
                    with suppress(asyncpg.InterfaceError):  # it has closed by itself
                        connection.terminate()  # which rolls back, without waiting for an answer
                    raise

    async def read(self, query: str, values: Sequence[object]) -> list[Row]:
        async with self._lent() as connection:
            return list(map(tuple, await connection.fetch(_numbered(query), *values)))

    async def commit(self, statements: Sequence[Statement]) -> None:
        async with self._lent() as connection:
            await connection.execute("BEGIN")
            for query, values in statements:
                await connection.execute(_numbered(query), *values)
            try:
                await connection.execute("COMMIT")
            except _LOST:
                raise UnconfirmedError("no answer from PostgreSQL") from None

    async def close(self) -> None:
        self._pool.terminate()  # every write has had its answer


async def _leave_as_it_is(_: object) -> None:
    """In place of the pool's own reset, which costs a round trip after every query."""


class Postgres:
    def __init__(self, url: str) -> None:
        self._url = url

    def __str__(self) -> str:
        return "DATABASE_URL"

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        with _translated():
            try:
                connection = await asyncpg.connect(
                    self._url, timeout=_CONNECT_SECONDS, server_settings=_SETTINGS
                )
            except (ValueError, IndexError, OverflowError):  # which may quote the password
                raise BackendError(
                    "write it as postgresql://user:password@host:5432/name, with any sign in the "
                    "password percent-encoded"
                ) from None
        try:
            yield connection
        finally:
            connection.terminate()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[_Session]:
        async with self._connection() as connection:
            with _translated():
                await connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield _Session(connection)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[_Session]:
        async with self._connection() as connection:
            with _translated():
                await connection.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
                await connection.execute("SELECT pg_advisory_xact_lock($1)", _WRITING_LOCK)
                yield _Session(connection)
                await connection.execute("COMMIT")

    @asynccontextmanager
    async def claim(self, shards: Shards) -> AsyncIterator[None]:
        async with self._connection() as connection:
            with _translated():
                for shard in shards.mine:
                    query = "SELECT pg_try_advisory_lock($1, $2)"
                    if not await connection.fetchval(query, shards.total, shard):
                        raise RefusedError(f"Another Cardhall has shard {shard}. Stop it first.")
                if total := await connection.fetchval(_OTHER_TOTALS, shards.total):
                    raise RefusedError(
                        f"Another Cardhall runs with CARDHALL_SHARD_COUNT={total}. Stop every "
                        "process before you change it."
                    )
            yield

    async def connect(self) -> _Connections:
        with _translated():
            pool = await asyncpg.create_pool(
                self._url,
                min_size=1,
                max_size=MOST_CONNECTIONS,
                max_inactive_connection_lifetime=0,
                reset=_leave_as_it_is,
                timeout=_CONNECT_SECONDS,
                command_timeout=_QUERY_SECONDS,
                server_settings=_SETTINGS | {"lock_timeout": f"{LOCK_SECONDS}s"},
            )
        return _Connections(pool)
