"""A match's clocks. They are told how much time has passed, in milliseconds."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple, Self

import msgspec

from engine.match.terms import TimeControl

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
ABANDONED_AFTER = 7 * DAY
NOTICE = DAY  # after which one side alone can end a pause
_REMINDER_SHARE = 6  # it comes with a sixth of the time left
_SHORTEST_WITH_A_REMINDER = 2 * MINUTE


class Hold(StrEnum):
    """Why the clocks are stopped."""

    PLAYERS = "players"
    JUDGE = "judge"
    NO_CHANNEL = "no-channel"


class Due(IntEnum):
    """Of two things due at once, the lower comes first."""

    OUT_OF_TIME = 1
    TIME_CALLED = 2
    PASS = 3
    ABANDONED = 4
    RESUME = 5
    REMINDER = 6


class Alarm(NamedTuple):
    after: int
    due: Due
    seat: int = 0


class Clock(msgspec.Struct, omit_defaults=True):
    control: TimeControl
    left: list[int]  # of each seat's bank or turn
    spent: list[int]  # how long each seat has been awaited
    match_left: int
    window_left: int | None = None  # None outside a timed response window
    idle: int = 0
    reminded: list[int] = []
    hold: Hold | None = None
    resumer: int | None = None  # the seat that has asked to end a pause

    @classmethod
    def wound(cls, control: TimeControl, seats: int) -> Self:
        left = [(control.bank or control.turn) * SECOND] * seats
        return cls(control, left, [0] * seats, control.limit * SECOND)

    @property
    def is_timed(self) -> bool:
        return bool(self.control.bank or self.control.turn)

    @property
    def _charges_players(self) -> bool:
        """In slow play, a window has time of its own."""
        return bool(self.control.bank or (self.control.turn and self.window_left is None))

    def run(self, elapsed: int, awaited: Sequence[int]) -> None:
        self.idle += elapsed
        if self.hold:
            return
        self.match_left = max(0, self.match_left - elapsed)
        for seat in awaited:
            self.spent[seat] += elapsed
            self.left[seat] = max(0, self.left[seat] - elapsed * self._charges_players)
        if self.window_left is not None:
            self.window_left = max(0, self.window_left - elapsed)

    def put_question(self, *, new_turn: bool, window: bool) -> None:
        control, was_window = self.control, self.window_left is not None
        self.idle = 0
        self.window_left = control.window * SECOND if window and control.window else None
        if new_turn and control.turn:
            self.left = [control.turn * SECOND] * len(self.left)
        same_deadline = control.bank or (control.turn and not (new_turn or window or was_window))
        if not same_deadline:
            self.reminded = []

    def has_run_out(self, seat: int) -> bool:
        return self._charges_players and not self.left[seat]

    def deadline(self, seat: int) -> int | None:
        """What the seat will have `spent` when its time for this question is up. A bank aside."""
        if self.window_left is None and not self.control.turn:
            return None
        return self.spent[seat] + (
            self.left[seat] if self.window_left is None else self.window_left
        )

    def return_to(self, seat: int, deadline: int) -> None:
        """Go back to an earlier question with no more time than is left of it."""
        if self.window_left is None:
            self.left[seat] = deadline - self.spent[seat]
        else:
            self.window_left = deadline - self.spent[seat]

    def stop(self, hold: Hold | None) -> None:
        """Stop the clocks, or with None start them again."""
        self.hold, self.idle, self.resumer = hold, 0, None
        if self.window_left is not None:  # nobody is watching for the moment they restart
            self.window_left = max(self.window_left, self.control.window * SECOND)

    def extend(self, by: int) -> None:
        self.left = [left + by for left in self.left]
        self.match_left += by
        self.idle, self.reminded = 0, []
        if self.window_left is not None:
            self.window_left += by

    def alarms(self, awaited: Sequence[int]) -> list[Alarm]:
        """What will happen if nobody acts, the soonest first."""
        expiry = Alarm(ABANDONED_AFTER - self.idle, Due.ABANDONED)
        if self.hold:
            return [expiry if self.resumer is None else Alarm(NOTICE - self.idle, Due.RESUME)]
        alarms = [alarm for seat in awaited for alarm in self._alarms_of(seat)]
        alarms += [] if self.is_timed else [expiry]
        if self.control.limit:
            alarms.append(Alarm(self.match_left, Due.TIME_CALLED))
        return sorted(alarms)

    def _alarms_of(self, seat: int) -> Iterator[Alarm]:
        control = self.control
        left, allowed = ABANDONED_AFTER - self.idle, ABANDONED_AFTER
        if self.window_left is not None:
            left, allowed = self.window_left, control.window * SECOND
            yield Alarm(left, Due.PASS, seat)
        if self._charges_players:
            left, allowed = self.left[seat], (control.bank or control.turn) * SECOND
            yield Alarm(left, Due.OUT_OF_TIME, seat)
        if seat not in self.reminded and allowed >= _SHORTEST_WITH_A_REMINDER:
            yield Alarm(left - allowed // _REMINDER_SHARE, Due.REMINDER, seat)
