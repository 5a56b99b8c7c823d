"""The log, which a host may read or pass on without learning a secret."""

import logging
import re
import traceback
from collections.abc import Iterator

import aiohttp
import discord

from data.store.backend import BackendError

# Any other error's words might quote a card that a player holds.
_QUOTABLE = (
    BackendError,
    discord.HTTPException,
    discord.ConnectionClosed,
    aiohttp.ClientError,
    OSError,
)
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_FRAME = re.compile(r'^  File ".*", line \d+, in \S+$', re.MULTILINE)


def _chain(error: BaseException | None) -> list[BaseException]:
    """The first cause first."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return chain


def _describe(error: BaseException) -> Iterator[str]:
    yield "Traceback (most recent call last):"
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    if isinstance(error, _QUOTABLE):
        yield f"{type(error).__name__}: {error}"
    else:
        yield from _FRAME.findall(str(error))  # a worker process sends its traceback as words
        yield type(error).__name__


class Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.message, record.asctime = record.getMessage(), self.formatTime(record)
        errors = _chain(record.exc_info[1] if record.exc_info else None)
        text = self.formatMessage(record)
        for error in errors:
            text = text.replace(repr(error), type(error).__name__)  # as asyncio quotes it
        text = "\n".join([text, *(line for error in errors for line in _describe(error))])
        return _INTERACTION_TOKEN.sub(r"\1[secret]", text.replace(self._token, "[secret]"))


def start_logging(token: str) -> None:
    discord.utils.setup_logging(
        handler=logging.StreamHandler(), formatter=Discreet(token), level=logging.INFO
    )
    logging.getLogger("discord").setLevel(logging.WARNING)
