"""The database, with one writer that commits whatever is queued in a single disk sync."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias

from data.store import schema
from data.store.backend import (
    Backend,
    BackendError,
    Connections,
    DuplicateError,
    Shards,
    UnavailableError,
    UnconfirmedError,
)
from data.store.backend import Statement as Statement
from data.store.sqlite import Sqlite
from engine.core.errors import RefusedError

RESTARTING = "I am restarting, so nothing changed. Please try again in a minute."


@dataclass(frozen=True)
class PostgresUrl:
    text: str = field(repr=False)  # it may hold a password


Location: TypeAlias = Path | PostgresUrl


class StoreError(RefusedError):
    """The database could not be opened, read or written. A write is kept whole or not at all."""


class ConflictError(StoreError):
    """A write would have doubled something that must be unique."""


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


def backend_at(location: Location) -> Backend:
    if isinstance(location, Path):
        return Sqlite(location)
    if not location.text.startswith(("postgres://", "postgresql://")):
        raise StoreError(
            "DATABASE_URL must begin with postgresql://. For SQLite, leave it out and set "
            "CARDHALL_DATABASE to the file."
        )
    try:
        from data.store.postgres import Postgres
    except ImportError:
        raise StoreError(
            'DATABASE_URL needs the "postgres" extra. In the project\'s folder: '
            'pip install ".[postgres]"'
        ) from None
    return Postgres(location.text)


@contextmanager
def _opening(backend: Backend) -> Iterator[None]:
    try:
        yield
    except BackendError as error:
        raise StoreError(f"{backend} cannot be opened: {error}.") from error


@asynccontextmanager
async def claimed(location: Location, shards: Shards) -> AsyncIterator[None]:
    """Keep other processes from these shards. A process that dies gives up its claim."""
    backend = backend_at(location)
    async with AsyncExitStack() as held:
        with _opening(backend):
            await held.enter_async_context(backend.claim(shards))
        yield


class Database:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._queue: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._is_closed = False

    @classmethod
    async def open(cls, location: Location) -> Self:
        """Create or migrate it. One from a newer release is left untouched."""
        backend, version = backend_at(location), 0
        with _opening(backend):
            if isinstance(location, PostgresUrl) or location.exists():
                async with backend.reading() as session:
                    version = await schema.version_of(session, backend)
            if version < schema.newest():
                async with backend.writing() as session:
                    # Another process may have been first.
                    version = await schema.version_of(session, backend)
                    await schema.migrate(session, version, schema.newest())
            return cls(await backend.connect())

    async def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        if self._flushing:
            await self._flushing
        await self._connections.close()

    def _require_open(self) -> None:
        if self._is_closed:
            raise StoreError(RESTARTING) from UnavailableError("the database is closed")

    async def read(self, query: str, *values: object) -> list[Any]:
        self._require_open()
        try:
            return await self._connections.read(query, values)
        except BackendError as error:
            refusal = f"The database could not be read ({error}). Please try again."
            raise StoreError(refusal) from error

    async def write(self, *statements: Statement) -> None:
        """Returns once all the statements are on disk, or else raises StoreError."""
        self._require_open()
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue.append(_Write(statements, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def _flush(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                await self._commit(batch)
        finally:
            self._flushing = None

    async def _commit(self, batch: Sequence[_Write]) -> None:
        try:
            await self._connections.commit([each for write in batch for each in write.statements])
        except Exception as error:  # every waiting caller must get an answer
            for write in batch:
                if len(batch) == 1 or isinstance(error, UnavailableError):
                    write.done.set_exception(_refusal(error))
                else:  # one write's failure must not harm the others
                    await self._commit([write])
        else:
            for write in batch:
                write.done.set_result(None)


def _refusal(error: Exception) -> StoreError:
    refusal = StoreError(
        f"That could not be saved ({error}), so nothing changed. Please try again."
    )
    if isinstance(error, DuplicateError):
        refusal = ConflictError("Another change came first, so that did nothing. Please try again.")
    elif isinstance(error, UnconfirmedError):
        refusal = StoreError(
            "The database went silent while saving that. See whether it was kept before you try "
            "again."
        )
    refusal.__cause__ = error
    return refusal
