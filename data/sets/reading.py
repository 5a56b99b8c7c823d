"""Reading a sheet in the worker process, in short turns, so that other work never waits long.

The jobs are sent a game's key, since a ruleset does not pickle.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from data.sheets import Problem, Sheet, Vocabulary, gather, read_row, read_rows, vocabulary
from data.tables import Row, Table
from engine.core.designs import Design
from engine.core.errors import RefusedError
from engine.effects.text.parser import CardText
from engine.games import RULESETS

RunApart: TypeAlias = Callable[..., Awaitable[Any]]
SECONDS_A_TURN = 1
MOST_SECONDS = 600  # Discord takes an answer for 15 minutes
_MOST_ROWS_A_TURN = 500


async def rows_apart(run_apart: RunApart, data: bytes, game: str) -> Table:
    table: Table = await run_apart(_rows, data, game)
    return table


async def cards_apart(
    run_apart: RunApart, table: Table, game: str, others: Collection[Design]
) -> Sheet:
    words = await asyncio.to_thread(vocabulary, table, RULESETS[game], others)
    readings: list[Design | list[Problem]] = []
    deadline = time.monotonic() + MOST_SECONDS
    while rows := table.rows[len(readings) :][:_MOST_ROWS_A_TURN]:
        if time.monotonic() > deadline:
            raise RefusedError(
                f"I read only {len(readings):,} cards in {MOST_SECONDS // 60} minutes, so I "
                "stopped. Split the sheet into smaller sets."
            )
        readings += await run_apart(_one_turn, rows, game, words)
    return await asyncio.to_thread(gather, table, readings, RULESETS[game], words)


def _rows(data: bytes, game: str) -> Table:
    return read_rows(data, RULESETS[game])


def _one_turn(rows: Sequence[Row], game: str, words: Vocabulary) -> list[Design | list[Problem]]:
    text, readings = _reader(game, words), []
    deadline = time.monotonic() + SECONDS_A_TURN
    for row in rows:
        readings.append(read_row(row, RULESETS[game], text))
        if time.monotonic() > deadline:
            break
    return readings


@lru_cache(maxsize=4)
def _reader(game: str, words: Vocabulary) -> CardText:
    return RULESETS[game].text(*words)
