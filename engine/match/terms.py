"""What is agreed before a match, and how it came out."""

import msgspec


class TimeControl(msgspec.Struct, frozen=True, omit_defaults=True):
    """In seconds, with 0 for no limit. A player has a `bank` or a `turn`, not both."""

    bank: int = 0  # each player's, for the whole match
    turn: int = 0  # each player's, anew every turn
    window: int = 0  # for one chance to respond
    limit: int = 0  # for the whole match, after which time is called


class Terms(msgspec.Struct, frozen=True, omit_defaults=True):
    options: dict[str, str] = {}
    best_of: int = 1
    time: TimeControl = TimeControl()
    rated: bool = False
    format: str = ""
    event: str = ""  # the id of the tournament that it belongs to


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    """Side 0 has the even seats. With no `winner` it is a draw, unless it is void or both forfeit.

    `wins` and `draws` count the games that were finished. `reason` completes "They win: …".
    """

    winner: int | None
    reason: str
    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    forfeited: tuple[int, ...] = ()  # sides
    void: bool = False

    @property
    def is_draw(self) -> bool:
        return self.winner is None and not (self.void or self.forfeited)
