"""Taking moves back. Chance goes back too, so the same move gives the same roll and draw."""

from msgspec.structs import replace

from engine.core.errors import IllegalMoveError
from engine.core.game import Game
from engine.core.windows import passing_all
from engine.match.record import Mark, Rewound
from engine.match.series import Series


def undoable(series: Series) -> list[Mark]:
    """The moves that can be taken back, the latest last. The deal and rulings stop the count."""
    trail = [] if series.game.outcome or series.record.result else series.record.trail
    starts = [at for at, mark in enumerate(trail) if mark.seat is None or at == 0]
    return trail[starts[-1] + 1 :] if starts else []


def back_to_last_move_of(series: Series, seat: int) -> list[Mark]:
    """This seat's last move and all that came after."""
    marks = undoable(series)
    mine = [at for at, mark in enumerate(marks) if mark.seat == seat]
    if not mine:
        raise IllegalMoveError("You have no move to take back in this game.")
    return marks[mine[-1] :]


def is_free(series: Series, seat: int) -> bool:
    """Whether this seat can take back the last move unasked. That must not win it any time."""
    for mark in undoable(series)[-1:]:
        in_time = mark.deadline is None or mark.deadline > series.record.clock.spent[seat]
        return mark.seat == seat and not mark.telling and in_time
    return False


def take_back(series: Series, moves: int, *, free: bool = False) -> None:
    series.rewound = Rewound(series.record.trail[-1] if free else None)
    del series.record.trail[-moves:]


def restore(series: Series, game: Game) -> None:
    """Put in place the game that was stored at the trail's end."""
    assert series.rewound
    record, turn, free = series.record, series.game.state.turn, series.rewound.free
    game.stances = series.game.stances
    for seat in game.seats:  # it was chosen for a turn that will now go otherwise
        game.state.used.pop(passing_all(seat), None)
    series.game, series.rewound, record.offer = game, None, None
    record.trail[-1] = replace(record.trail[-1], revision=record.revision)
    series.put_question(new_turn=game.state.turn != turn)
    if free and free.seat is not None and free.deadline is not None:
        record.clock.return_to(free.seat, free.deadline)
