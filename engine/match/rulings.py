"""What the clock, a judge or a moderator does to a match. `by` is the name for the log.

A `reason` completes "They win: …". It is wording, so it must not hold anyone's text.
"""

from collections.abc import Sequence

from engine.core.errors import IllegalMoveError
from engine.core.events import Who, plural
from engine.match.clock import ABANDONED_AFTER, DAY, MINUTE, Alarm, Due, Hold
from engine.match.series import Series
from engine.match.undo import take_back, undoable


def finish_game(series: Series, winner: int | None, reason: str) -> None:
    """Decide the present game, or between games the next one, for this side."""
    series.require_running()
    game = series.game
    if game.outcome:
        series.count_game(winner, reason)
        return
    game.events = []
    game.finish(() if winner is None else game.team(winner), reason)
    series.note_move(None, game.events)


def forfeit(series: Series, sides: Sequence[int], reason: str) -> None:
    """These sides lose the match, whatever the score."""
    series.require_running()
    winner = 1 - sides[0] if len(set(sides)) == 1 else None
    if winner is not None and not series.game.outcome:
        series.record.winners.append(winner)
    series.end(winner, reason, forfeited=sorted(set(sides)))


def concede_match(series: Series, seat: int) -> None:
    series.require_running()
    team = [each for each in series.playing_people if each % 2 == seat % 2]
    if team != [seat] and not series.record.preparing:
        raise IllegalMoveError("Your partner is still playing. You can concede only for yourself.")
    series.log("concede", "{} concedes the match.", Who(seat))
    forfeit(series, [seat % 2], "the other side conceded")


def call_time(series: Series) -> None:
    """The unfinished game is void, and the games won so far decide."""
    series.require_running()
    series.end(series.leader(), "time was called")


def sound(series: Series, alarm: Alarm) -> None:
    """Do what has fallen due."""
    if alarm.due is Due.REMINDER:
        series.record.clock.reminded.append(alarm.seat)
    elif alarm.due is Due.PASS:
        pick = series.passing()
        assert pick is not None
        series.play(alarm.seat, [pick])
    elif alarm.due is Due.OUT_OF_TIME:
        late = [seat for seat in series.awaited_people if series.record.clock.has_run_out(seat)]
        for seat in late:
            series.log("out-of-time", "{} runs out of time.", Who(seat))
        sides = sorted({seat % 2 for seat in late})
        forfeit(series, sides, f"{'both sides' if sides[1:] else 'the other side'} ran out of time")
    elif alarm.due is Due.TIME_CALLED:
        call_time(series)
    elif alarm.due is Due.RESUME:
        restart_clocks(series)
    else:
        _expire(series)


def _expire(series: Series) -> None:
    """Walking away loses. With the match paused or both sides awaited, nobody is to blame."""
    days, sides = ABANDONED_AFTER // DAY, {seat % 2 for seat in series.awaited_people}
    if len(sides) == 1 and not series.record.clock.hold:
        forfeit(series, list(sides), f"the other side did not move for {days} days")
    else:
        series.end(None, f"nobody moved for {days} days", void=True)


def restart_clocks(series: Series) -> None:
    series.log("resume", "The match goes on.")
    series.record.clock.stop(None)


def note(series: Series, by: str, wording: str, *seats: int) -> None:
    """Log a judge's act. `wording` follows their name, with a `{}` for each seat."""
    series.log("ruling", f"{{}} {wording}.", by, *map(Who, seats))


def pause(series: Series, by: str, wording: str = "stops the clocks") -> None:
    series.require_running()
    if series.record.clock.hold is Hold.JUDGE:
        raise IllegalMoveError("The match is already paused for a judge.")
    note(series, by, wording)
    series.record.clock.stop(Hold.JUDGE)


def resume(series: Series, by: str) -> None:
    series.require_running()
    if series.record.clock.hold in (None, Hold.NO_CHANNEL):
        raise IllegalMoveError("The match is not paused.")
    note(series, by, "starts the clocks again")
    series.record.clock.stop(None)


def extend(series: Series, by: str, minutes: int) -> None:
    """More time for each player and for the match."""
    series.require_running()
    note(series, by, f"adds {plural(minutes, 'minute')} to the clocks")
    series.record.clock.extend(minutes * MINUTE)


def rewind(series: Series, by: str, moves: int) -> None:
    series.require_running()
    most = len(undoable(series))
    if not 1 <= moves <= most:
        raise IllegalMoveError(f"This game can go back {plural(most, 'move')} at most.")
    note(series, by, f"takes back {plural(moves, 'move')}")
    take_back(series, moves)


def game_loss(series: Series, by: str, seat: int) -> None:
    series.require_running()
    note(series, by, "gives {} a game loss", seat)
    finish_game(series, 1 - seat % 2, "the other side was given a game loss")


def match_loss(series: Series, by: str, seats: Sequence[int]) -> None:
    series.require_running()
    for seat in seats:
        note(series, by, "gives {} a match loss", seat)
    sides = sorted({seat % 2 for seat in seats})
    forfeit(series, sides, f"{'each' if sides[1:] else 'the other'} side was given a match loss")


def call_off(series: Series, by: str) -> None:
    series.require_running()
    note(series, by, "ends the match")
    series.end(None, "it was called off", void=True)


def lose_channel(series: Series) -> None:
    """Nobody can see the board, so no clock may run."""
    series.require_in_play()
    series.record.clock.stop(Hold.NO_CHANNEL)


def regain_channel(series: Series) -> None:
    series.require_running()
    if series.record.clock.hold is not Hold.NO_CHANNEL:
        raise IllegalMoveError("The match has its channel.")
    restart_clocks(series)


def change_channel(series: Series, by: str) -> None:
    """The match goes on in another channel."""
    series.require_running()
    note(series, by, "brings the match to this channel")
    if series.record.clock.hold is Hold.NO_CHANNEL:
        series.record.clock.stop(None)
