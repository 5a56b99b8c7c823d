"""Chance that cannot be predicted without the key, and is the same on every Python."""

import struct
from collections.abc import Iterator, Sequence
from hashlib import shake_256
from typing import Any, Self, TypeVar

import msgspec

T = TypeVar("T")
KEY_BYTES = 32


class Chance(msgspec.Struct, array_like=True):
    key: bytes
    counter: int = 0

    @classmethod
    def seeded(cls, seed: object) -> Self:
        """For simulations and tests. Real games take a secret key."""
        return cls(shake_256(str(seed).encode()).digest(KEY_BYTES))

    def __repr__(self) -> str:
        return f"Chance(counter={self.counter})"  # keeps the key out of logs

    def _take(self, size: int) -> bytes:
        self.counter += 1
        return shake_256(self.key + self.counter.to_bytes(8)).digest(size)

    def below(self, limit: int) -> int:
        return int.from_bytes(self._take(8)) % limit

    def stream(self, limit: int) -> Iterator[int]:
        """Numbers below the limit without end, drawn many at a time."""
        while True:
            yield from [draw % limit for draw in struct.unpack(">64Q", self._take(8 * 64))]

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        draws = struct.unpack(f">{len(items)}Q", self._take(8 * len(items)))
        for index in range(len(items) - 1, 0, -1):
            other = draws[index] % (index + 1)
            items[index], items[other] = items[other], items[index]

    def fork(self) -> "Chance":
        return Chance(self._take(KEY_BYTES))
