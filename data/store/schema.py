"""The numbered migrations, which are the same for SQLite and PostgreSQL."""

import re
from functools import cache
from importlib.resources import files

from data.store.backend import Backend, Session
from engine.core.errors import FormatError


@cache
def _migrations() -> list[list[str]]:
    """Each one's statements."""
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda path: path.name)
    texts = (re.sub("--.*", "", script.read_text(encoding="utf-8")) for script in scripts)
    return [[each.strip() for each in text.split(";") if each.strip()] for text in texts]


def newest() -> int:
    return len(_migrations())


def definitions(version: int) -> dict[str, str]:
    """Each table's CREATE statement. A table comes after those that it refers to."""
    statements = (each for migration in _migrations()[:version] for each in migration)
    found = (re.match(r"CREATE TABLE (\w+)", each) for each in statements)
    return {table[1]: table.string for table in found if table}


async def version_of(session: Session, backend: Backend) -> int:
    """0 if it is empty. Refuses a database that this release must not touch."""
    if not (tables := await session.tables()):
        return 0
    if "format" not in tables:
        raise FormatError(f"{backend} is not a Cardhall database.")
    version: int = max([rows[0][0] async for rows in session.rows("SELECT version FROM format")])
    if version > newest():
        raise FormatError(
            f"{backend} has format {version}, from a newer Cardhall; this one reads up to "
            f"{newest()}. Upgrade Cardhall."
        )
    return version


async def migrate(session: Session, since: int, until: int) -> None:
    for number, statements in enumerate(_migrations()[since:until], start=since + 1):
        for statement in (*statements, f"UPDATE format SET version = {number}"):
            await session.define(statement)
