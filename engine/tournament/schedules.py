"""Pairings that are fixed in advance: round robin and the knockout bracket."""

from collections.abc import Sequence
from typing import TypeAlias

Pair: TypeAlias = tuple[int | None, int | None]  # None is an empty place


def all_play_all_rounds(entrants: int) -> int:
    return entrants - 1 + entrants % 2


def round_robin(seeds: Sequence[int], round: int) -> list[Pair]:
    """The circle method: one place stays, and the others turn by one each round."""
    places = [*seeds, None] if len(seeds) % 2 else list[int | None](seeds)
    circle = [places[0], *places[round:], *places[1:round]]
    return [(circle[at], circle[-1 - at]) for at in range(len(circle) // 2)]


def knockout_rounds(entrants: int) -> int:
    return max(1, (entrants - 1).bit_length())


def bracket(seeds: Sequence[int]) -> list[Pair]:
    """The first round, top to bottom. The best seeds get the byes, and meet as late as can be."""
    ranks = [0]
    for _ in range(knockout_rounds(len(seeds))):
        ranks = [each for rank in ranks for each in (rank, 2 * len(ranks) - 1 - rank)]
    return neighbours([seeds[rank] if rank < len(seeds) else None for rank in ranks])


def neighbours(places: Sequence[int | None]) -> list[Pair]:
    return list(zip(places[::2], places[1::2], strict=True))


def knockout_title(tables: int) -> str:
    return {1: "Final", 2: "Semifinals", 4: "Quarterfinals"}.get(tables, f"Top {2 * tables}")
