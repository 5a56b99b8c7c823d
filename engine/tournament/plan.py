"""What an organiser settles before an event. Times are in milliseconds since 1970."""

from enum import StrEnum

import msgspec

from engine.match.clock import DAY, HOUR, MINUTE

MOST_ENTRANTS = 4096
LARGEST_ROUND_ROBIN = 6  # unless the organiser asks for one
CHECK_IN = HOUR  # before a scheduled start
LATENESS = 10 * MINUTE


class Structure(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "single-elimination"


class Plan(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    game: str
    format: str = ""
    team_size: int = 1
    structure: Structure | None = None  # None leaves it to the size of the field
    rounds: int | None = None  # of Swiss; None likewise
    top_cut: int = 0
    best_of: int = 3
    round_time: int = HOUR
    cap: int = MOST_ENTRANTS
    starts: int | None = None
    check_in: bool = False
    late_entry: bool = True
    open_decks: bool = False
    replay_hands: bool = False
    paper: bool = False
    on_word: bool = False  # each round waits for the organiser

    @property
    def is_slow(self) -> bool:
        return self.round_time >= DAY

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def lateness(self) -> int:
        """How long a player has to come to the table."""
        return min(DAY if self.is_slow else LATENESS, self.round_time // 2)
