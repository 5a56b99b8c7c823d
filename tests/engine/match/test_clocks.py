import pytest

from engine.core.errors import IllegalMoveError
from engine.core.windows import Stance
from engine.match import offers, rulings
from engine.match.record import Proposal
from engine.match.series import Series
from engine.match.terms import TimeControl
from engine.match.undo import is_free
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
    assert table.record.clock.left[first] == 600_000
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


@pytest.mark.parametrize("both_resume", [True, False])
def test_a_pause_lasts_until_both_resume_or_for_a_day_after_one_does(both_resume):
    table = Table(time=LIVE)
    table.change(offers.propose, 0, Proposal.PAUSE, after=100)
    table.change(offers.propose, 1, Proposal.PAUSE, after=100)
    assert table.alarms == [(7 * DAY, "ABANDONED")]
    table.change(offers.resume, 1, after=DAY)
    for act, cause in ((table.play, "paused"), (lambda: table.change(offers.resume, 1), "other")):
        with pytest.raises(IllegalMoveError, match=cause):
            act()
    if both_resume:
        table.change(offers.resume, 0, after=HOUR)
    else:
        assert table.alarms == [(DAY, "RESUME")]
        table.wait_for_alarm()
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
    absent = table.asked
    assert [table.wait_for_alarm() for _ in range(2)] == ["REMINDER", "ABANDONED"]
    assert table.result.forfeited == (absent,)


def test_a_paused_match_expires_with_no_result():
    table = Table(time=LIVE)
    table.change(rulings.pause, "Judge")
    table.wait_for_alarm()
    assert table.result.void


def test_a_move_after_time_has_run_out_is_refused():
    with pytest.raises(IllegalMoveError, match="run out"):
        Table(time=LIVE).play(after=1804)


@pytest.mark.parametrize("key", ["revion", "chronicle", "luck-and-logic"])
def test_undo_wins_no_time(key):
    table = at_a_window(SLOW, key)
    seat = table.asked
    table.change(Series.request_repair, seat, after=3 * HOUR)
    table.change(offers.propose, seat, Proposal.UNDO, after=HOUR / 2)
    assert table.alarms[-1] == (HOUR / 2, "PASS")
    table.change(Series.request_repair, seat)
    table.change(offers.propose, seat, Proposal.UNDO, after=HOUR)
    assert table.record.offer


def test_ending_a_turn_and_taking_that_back_gives_no_new_day():
    table = Table("chronicle", time=SLOW, stances=[Stance.NEVER] * 2)
    while True:
        seat, turn, (left, _) = table.asked, table.game.state.turn, table.alarms[-1]
        table.change(Series.play, seat, table.random_picks(), after=600)
        if table.game.state.turn > turn and is_free(table.series, seat):
            break
    table.change(offers.propose, seat, Proposal.UNDO)
    assert (table.game.state.turn, table.alarms[-1]) == (turn, (left - 600, "OUT_OF_TIME"))


def test_the_computer_has_no_clock():
    table = Table(time=LIVE, people=[])
    assert table.alarms == []
