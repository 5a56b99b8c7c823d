from itertools import chain, combinations
from random import Random

import pytest

from engine.core.errors import RefusedError
from engine.match.clock import HOUR
from engine.tournament import entry, rounds, scoring, timetable
from engine.tournament.event import News, Player, Stage, Status
from engine.tournament.plan import Structure
from engine.tournament.tables import Score
from tests.engine.tournament.events import (
    begun,
    entered,
    go_on,
    named,
    pair,
    pairs,
    play_round,
    play_until,
    player,
    table,
    won_by,
)


@pytest.mark.parametrize(
    ("count", "structure", "length"),
    [(2, "round-robin", 1), (5, "round-robin", 5), (6, "round-robin", 5), (7, "swiss", 3)],
)
def test_the_usual_structure_is_round_robin_up_to_six(count, structure, length):
    event = play_until(begun("ABCDEFG"[:count]))
    assert (event.structure, event.round) == (structure, length)
    assert named(event, event.podium())[0] == "A"


def test_a_round_robin_gives_a_bye_for_a_dropped_opponent():
    event = begun("ABCD")
    play_round(event)
    entry.drop(event, ord("D"))
    play_until(event)
    met = {"".join(sorted(named(event, t.entries))) for t in event.tables.values() if t.is_match}
    assert met >= {"".join(two) for two in combinations("ABC", 2)}
    assert [row.points for row in event.standings()] == [9, 6, 3, 0]


def test_missing_results_are_named_and_no_round_is_begun():
    event = begun("AB")
    with pytest.raises(RefusedError, match=r"missing: table 1 \([AB] v [AB]\)"):
        go_on(event)
    assert event.round == 1


def test_a_drop_during_the_cut_is_a_walkover_and_leaves_the_swiss_table_alone():
    event = play_until(begun("ABCDEFGH", top_cut=4), 4)
    before, (first, second, third, fourth) = event.standings(), named(event, event.cut)
    assert pairs(event) == [first + fourth, second + third]
    entry.drop(event, ord(first))
    assert named(event, [table(event, first).winner]) == fourth
    assert play_until(event).standings() == before


def test_a_dropped_player_gives_up_their_place_in_the_cut():
    event = play_until(begun("ABCD", top_cut=2), 3)
    play_round(event)
    entry.drop(event, ord("A"))
    go_on(event)
    assert pairs(event) == ["BC"]


def test_in_a_bracket_of_three_the_bye_advances_and_wins_if_both_others_forfeit():
    event = begun("ABC", structure=Structure.KNOCKOUT)
    bye, match = event.round_tables()
    scoring.no_show(event, match, [0, 1])
    go_on(event)
    assert event.round_title(2) == "Final"
    assert rounds.is_round_over(event)
    go_on(event)
    assert event.podium() == bye.entries


def test_a_bracket_that_everyone_forfeits_ends_with_no_winner():
    event = begun("ABCD", structure=Structure.KNOCKOUT)
    for at in event.round_tables():
        scoring.no_show(event, at, [0, 1])
    assert play_until(event).podium() == []


@pytest.mark.parametrize(("decider", "side", "text"), [((0, 1), 1, "1–2"), ((0, 0), 0, "1–1")])
def test_a_level_knockout_match_goes_to_one_game_and_then_to_the_better_seed(decider, side, text):
    event = begun("AB", structure=Structure.KNOCKOUT)
    scoring.record(event, table(event, "A"), Score((1, 1)))
    assert table(event, "A").is_open
    scoring.record(event, table(event, "A"), Score(decider))
    assert (table(event, "A").winner, table(event, "A").score.text()) == (event.cut[side], text)


def test_correcting_a_knockout_result_pairs_only_the_table_that_it_feeds_anew():
    event = play_until(begun("ABCDEFGH", structure=Structure.KNOCKOUT), 2)
    before, first = event.round_tables(), event.round_tables(1)[0]
    loser = max(named(event, first.entries))
    rounds.correct(event, first, won_by(event, first, loser), 0)
    assert table(event, loser).number == 1
    assert event.tables[before[0].id].void
    assert event.round_tables()[1] == before[1]
    play_until(event, 3)
    with pytest.raises(RefusedError, match="gone on for two rounds"):
        rounds.correct(event, event.tables[first.id], first.score, 0)


def test_correcting_the_final_names_the_new_winner():
    event = play_until(begun("AB"))
    event.posts = ()
    rounds.correct(event, table(event, "B"), won_by(event, table(event, "B"), "B"), 0)
    assert (named(event, event.podium()), event.posts[0].news) == ("BA", News.CLOSING)


def test_pairing_anew_keeps_results_and_every_table_that_it_can():
    event = begun("ABCDEFGH")
    assert pair(event, rounds.fixed_pairs(event, None)) == 0
    done, one, other, spare = event.round_tables()
    scoring.record(event, done, Score((2, 1)))
    assert pair(event, rounds.fixed_pairs(event, (one.sides[0], other.sides[0]))) == 2
    now = event.round_tables()
    assert [each.number for each in now] == [1, 2, 3, 4]
    assert (now[0].score, now[3]) == (Score((2, 1)), spare)
    assert set(now[2].sides) == {one.sides[1], other.sides[1]}


def test_pairing_anew_seats_a_late_entrant_with_the_bye():
    event = begun("ABCDEFG")
    bye = pairs(event)[-1]
    entry.join(event, player("H"))
    assert pair(event, rounds.fixed_pairs(event, None)) == 1
    assert sorted(pairs(event)[-1]) == [bye, "H"]
    assert event.results() == []


def test_a_disqualified_player_leaves_the_standings_but_counts_as_an_opponent():
    event = play_until(begun("ABC"))
    before = event.standings()
    entry.put_out(event, event.entry_of(ord("A")), Status.DISQUALIFIED)
    assert event.standings() == before[1:]


def test_check_in_opens_an_hour_ahead_and_leaves_out_the_absent():
    event = entered("ABC", starts=5 * HOUR, check_in=True)
    timetable.keep(event, 4 * HOUR - 1)
    with pytest.raises(RefusedError, match="not open yet"):
        entry.check_in(event, ord("A"))
    timetable.keep(event, 4 * HOUR)
    entry.check_in(event, ord("A"))
    entry.join(event, player("D"))
    timetable.keep(event, 5 * HOUR)
    assert (event.stage, named(event, event.entries)) == (Stage.RUNNING, "AD")


def test_a_start_with_too_few_is_put_off_and_the_organiser_told():
    event = entered("A", starts=HOUR)
    timetable.keep(event, HOUR)
    assert (event.stage, timetable.next_due(event)) == (Stage.SIGN_UP, None)
    assert "needs at least 2 players, and this has 1" in event.posts[0].text


@pytest.mark.parametrize("structure", Structure)
def test_whatever_happens_everyone_left_is_paired_once_and_the_event_ends(structure):
    for seed in range(60):
        random, names = Random(seed), "ABCDEFGHIJKLMN"
        cut = 0 if structure is Structure.KNOCKOUT else random.choice([0, 3, 4])
        event = begun(names[: random.randint(2, 11)], structure=structure, top_cut=cut)
        for _ in range(500):
            before, at = event.copy(), random.choice(event.round_tables())
            score = Score(random.choice([(2, 0), (1, 2), (1, 1)]))
            try:
                match random.randrange(12):
                    case 0:
                        entry.drop(event, ord(random.choice(names)))
                    case 1 | 2:
                        entry.join(event, player(random.choice(names)))
                    case 3:
                        pair(event, rounds.fixed_pairs(event, None))
                    case 4 | 5:
                        go_on(event)
                    case 6 if (past := random.choice(list(event.tables.values()))).is_match:
                        rounds.correct(event, past, Score((0, 2)), 0)
                    case _ if at.is_open:
                        scoring.record(event, at, score)
            except RefusedError:
                event = before
            if event.is_over:
                break
            seated = list(chain(*(each.entries for each in event.round_tables())))
            assert len(seated) == len(set(seated))
            assert event.in_knockout or set(seated) >= set(event.active())
            assert all(event.is_in(e) for t in event.round_tables() if t.is_open for e in t.sides)
        assert event.stage is Stage.FINISHED
        assert set(event.podium()) <= set(event.entries)


def test_a_no_show_whom_a_judge_puts_through_plays_on_in_the_knockout():
    event = begun("ABCD", structure=Structure.KNOCKOUT)
    first = event.round_tables()[0]
    scoring.no_show(event, first, [1])
    play_until(event, 2)
    rounds.correct(event, event.tables[first.id], Score((0, 2)), 0)
    (final,) = event.round_tables()
    assert (first.sides[1] in final.sides, final.is_open) == (True, True)


def test_an_event_that_nobody_came_to_has_no_winner():
    event = begun("AB")
    scoring.no_show(event, event.round_tables()[0], [0, 1])
    go_on(event)
    assert (event.stage, event.podium()) == (Stage.FINISHED, [])


def test_a_player_called_bye_is_no_bye_in_an_export():
    event = begun("AB")
    event.change_entry(1, players=(Player(1, "Bye"),))
    assert event.names()[1] == "Bye #1"
