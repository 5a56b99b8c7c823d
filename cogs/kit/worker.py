"""A process for work that would hold up every match if it ran beside the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

import loky

from engine.core.errors import RefusedError

T = TypeVar("T")

LONGEST_JOB = 60
_IDLE_SECONDS = 600


class Worker:
    """Does one job at a time. The process starts on demand and ends when it has been idle."""

    def __init__(self) -> None:
        self._executor: Any = None
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[..., T], /, *arguments: object) -> T:
        """The job, its arguments and its result are pickled."""
        async with self._turn:
            # Unlike multiprocessing, loky can kill a job and does not run the main script again.
            self._executor = self._executor or loky.ProcessPoolExecutor(1, timeout=_IDLE_SECONDS)
            running = self._executor.submit(job, *arguments)
            try:
                result: T = await asyncio.to_thread(running.result, LONGEST_JOB)
            except (TimeoutError, BrokenExecutor) as error:
                await self.close()
                raise RefusedError(
                    f"That took over {LONGEST_JOB} seconds or too much memory, so I stopped. "
                    "Nothing changed."
                ) from error
            return result

    async def close(self) -> None:
        executor, self._executor = self._executor, None
        if executor:
            await asyncio.to_thread(executor.shutdown, kill_workers=True)
