"""One pairing of a round, and how it came out."""

from collections.abc import Collection, Iterator
from typing import Self

import msgspec

from engine.tournament.schedules import Pair
from engine.tournament.standings import Result


class Score(msgspec.Struct, frozen=True, omit_defaults=True):
    """Games won by each side, and games drawn."""

    wins: tuple[int, int]
    draws: int = 0
    both_lose: bool = False
    how: str = ""  # if it was not by play, as in "no-show"

    def forfeited(self, losers: Collection[int], wins_needed: int, how: str) -> Self:
        """This score, once these sides have lost the match whatever the games say."""
        if len(losers) == 2:
            return type(self)((0, 0), both_lose=True, how=how)
        first, second = (
            min(won, wins_needed - 1) if side in losers else wins_needed
            for side, won in enumerate(self.wins)
        )
        return type(self)((first, second), self.draws, how=how)

    @property
    def is_level(self) -> bool:
        return self.wins[0] == self.wins[1] and not self.both_lose

    def text(self, side: int = 0) -> str:
        """With this side's wins first."""
        return f"{self.wins[side]}–{self.wins[1 - side]}" + f"–{self.draws}" * bool(self.draws)


NO_SHOW = "no-show"
UNPLAYED = Score((0, 0))
BYE = Score((2, 0), how="bye")
MISSED = Score((0, 2), how="missed")


class Table(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    round: int
    number: int
    sides: Pair  # entries; in a knockout the better seed is first
    knockout: bool = False
    score: Score | None = None
    void: bool = False  # it was paired anew, or the event was cancelled
    level_at: Score | None = None  # a drawn knockout match, which one more game decides
    # On paper: a score that the other side has yet to confirm.
    report: Score | None = None
    reporter: int | None = None
    # Refereed: each is filled in once the step is done, so that a restart can go on from it.
    thread_id: int | None = None
    match_id: str | None = None
    opened: int | None = None  # when its players were shown the board
    show_by: int | None = None  # when it is next checked for no-shows and for a lost board
    closed: bool = False
    caller: int | None = None  # the entry that is waiting for a judge

    @property
    def is_open(self) -> bool:
        return self.score is None and not self.void

    @property
    def entries(self) -> list[int]:
        return [entry for entry in self.sides if entry is not None]

    @property
    def is_match(self) -> bool:
        return None not in self.sides

    @property
    def winner(self) -> int | None:
        score = self.score
        if score is None or score.both_lose or (score.is_level and not self.knockout):
            return None
        return self.sides[score.wins[0] < score.wins[1]]

    def results(self) -> Iterator[Result[int]]:
        first, second = self.sides
        if self.score and self.score.both_lose:
            yield from (Result(self.round, entry, None, *MISSED.wins) for entry in self.entries)
        elif self.score and first is not None:
            yield Result(self.round, first, second, *self.score.wins, self.score.draws)
