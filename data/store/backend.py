"""What SQLite and PostgreSQL each do for `Database`."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple, Protocol, TypeAlias

Row: TypeAlias = tuple[Any, ...]
Statement: TypeAlias = tuple[str, Sequence[object]]

LOCK_SECONDS = 3  # how long a write waits for a lock that another program holds
ROWS_AT_A_TIME = 200


class BackendError(Exception):
    """Its words hold no stored value and no address, so that players and the log may see them."""


class DuplicateError(BackendError):
    pass


class UnavailableError(BackendError):
    """Any other write would have failed too."""


class UnconfirmedError(UnavailableError):
    """The connection broke during a commit, which may or may not have been made."""


class Shards(NamedTuple):
    """Discord splits the servers among `total` gateway shards. This process has `mine`."""

    total: int = 1
    mine: range = range(1)


ONE_SHARD = Shards()


class Session(Protocol):
    """One long transaction, for migrating and copying."""

    async def tables(self) -> set[str]: ...

    async def define(self, statement: str) -> None: ...

    async def insert(self, query: str, rows: Sequence[Row]) -> None: ...

    def rows(self, query: str) -> AsyncIterator[list[Row]]: ...


class Connections(Protocol):
    async def read(self, query: str, values: Sequence[object]) -> list[Row]: ...

    async def commit(self, statements: Sequence[Statement]) -> None: ...

    async def close(self) -> None: ...


class Backend(Protocol):
    """Where a database is. Its `str` names it, without any password."""

    def reading(self) -> AbstractAsyncContextManager[Session]:
        """The database as it is at one moment, while others write on."""

    def writing(self) -> AbstractAsyncContextManager[Session]:
        """One at a time, among all processes. An error keeps nothing."""

    def claim(self, shards: Shards) -> AbstractAsyncContextManager[None]:
        """Refuses if another process has claimed any of these servers, and is still alive."""

    async def connect(self) -> Connections: ...
