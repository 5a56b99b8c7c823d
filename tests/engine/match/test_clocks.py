import pytest

from engine.core.errors import IllegalMoveError
from engine.core.windows import Stance
from engine.match import offers, rulings
from engine.match.series import Proposal, Series
from engine.match.terms import TimeControl
from tests.engine.match.table import Table

HOUR, DAY = 3600, 86_400
LIVE = TimeControl(bank=1800, window=30)
SLOW = TimeControl(turn=DAY, window=4 * HOUR)


def at_a_window(time, key="revion"):
    table = Table(key, time=time, stances=[Stance.ALWAYS] * 2)
    table.play_until(lambda: table.series.passing() is not None)
    return table


def test_a_live_bank_runs_on_whoever_is_awaited_and_lasts_the_whole_match():
    table = Table("chroma-corps", time=LIVE, best_of=3)
    first = table.asked
    table.change(Series.concede_game, first, after=1000)
    table.play("go first", after=200)
    assert table.record.clock.left[first::-1][0] == 600_000
    assert table.record.clock.left[1 - first] == 1_800_000
    assert table.alarms == [(300, "REMINDER"), (600, "OUT_OF_TIME")]


def test_one_reminder_comes_and_then_the_match_is_lost_whatever_the_score():
    table = Table("chroma-corps", time=LIVE, best_of=3)
    table.change(Series.concede_game, 0)
    table.play("go second")
    assert [table.wait_for_alarm() for _ in range(2)] == ["REMINDER", "OUT_OF_TIME"]
    assert (table.result.winner, table.game.outcome.winners) == (0, (0,))


@pytest.mark.parametrize("key", ["revion", "chronicle", "luck-and-logic"])
@pytest.mark.parametrize("time", [LIVE, SLOW])
def test_a_window_that_times_out_is_a_pass_and_reads_as_one(key, time):
    waited, passed = at_a_window(time, key), at_a_window(time, key)
    while waited.wait_for_alarm() == "REMINDER":
        pass
    passed.play("Pass")
    assert (waited.game.save(), waited.log) == (passed.game.save(), passed.log)


def test_slow_play_gives_a_day_each_turn_and_windows_use_none_of_it():
    table = at_a_window(SLOW)
    assert table.alarms == [(4 * HOUR * 5 / 6, "REMINDER"), (4 * HOUR, "PASS")]
    table.play("Pass", after=3 * HOUR)
    assert table.record.clock.left == [DAY * 1000] * 2
    table.play_until(lambda: table.series.passing() is None)
    turn = table.game.state.turn
    table.change(lambda series: None, after=19 * HOUR)
    assert table.alarms == [(HOUR, "REMINDER"), (5 * HOUR, "OUT_OF_TIME")]
    table.play_until(lambda: table.game.state.turn > turn)
    assert table.record.clock.left == [DAY * 1000] * 2


def test_an_empty_bank_loses_even_in_a_window():
    table = at_a_window(TimeControl(bank=20, window=30))
    assert table.wait_for_alarm() == "OUT_OF_TIME"


def test_when_both_are_siding_and_run_out_together_nobody_wins():
    table = Table(time=TimeControl(turn=60), best_of=3)
    table.change(Series.concede_game, 0)
    table.wait_for_alarm()
    assert (table.result.winner, table.result.forfeited) == (None, (0, 1))


def test_an_agreed_pause_stops_the_clock_and_the_game_until_either_resumes():
    table = Table(time=LIVE)
    table.change(offers.propose, 0, Proposal.PAUSE, after=100)
    table.change(offers.propose, 1, Proposal.PAUSE, after=100)
    assert table.alarms[-1] == (7 * DAY, "ABANDONED")
    with pytest.raises(IllegalMoveError, match="paused"):
        table.play()
    table.change(offers.resume, 1, after=DAY)
    assert table.alarms[-1] == (1600, "OUT_OF_TIME")


def test_players_cannot_end_a_judges_pause_and_an_extension_adds_to_every_clock():
    table = Table(time=TimeControl(bank=1800, limit=1500))
    table.change(rulings.pause, "Judge")
    with pytest.raises(IllegalMoveError, match="judge"):
        table.change(offers.resume, 0)
    table.change(rulings.extend, "Judge", 5, after=HOUR)
    table.change(rulings.resume, "Judge")
    assert table.alarms == [(1800, "TIME_CALLED"), (1800, "REMINDER"), (2100, "OUT_OF_TIME")]


def test_an_untimed_match_expires_a_week_after_its_last_move_with_one_reminder():
    table = Table()
    table.play(after=6 * DAY)
    assert table.alarms[-1] == (7 * DAY, "ABANDONED")
    assert [table.wait_for_alarm() for _ in range(2)] == ["REMINDER", "ABANDONED"]
    assert table.result.void


def test_the_computer_has_no_clock():
    table = Table(time=LIVE, people=[])
    assert table.alarms == []
