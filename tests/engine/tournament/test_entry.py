import pytest

from engine.core.errors import RefusedError
from engine.tournament import entry, rounds, scoring
from engine.tournament.event import Note, Status
from engine.tournament.plan import Structure
from tests.engine.tournament.events import (
    begun,
    entered,
    go_on,
    number,
    pairs,
    play_until,
    player,
    table,
)


def deck_of(event, name):
    mine = event.entry_of(ord(name))
    return mine.players[mine.user_ids.index(ord(name))].deck.name


def team_up(event, captain, guest, deck="Second"):
    invitation = entry.invite(event, ord(captain), ord(guest)).invitation
    return entry.accept(event, invitation, player(guest, deck))


def test_joining_again_changes_the_deck_until_the_start():
    event = entered("AB", cap=2)
    entry.join(event, player("A", "Second"))
    with pytest.raises(RefusedError, match="All 2 places are taken"):
        entry.join(event, player("C"))
    rounds.start(event)
    with pytest.raises(RefusedError, match="decks are locked"):
        entry.join(event, player("A", "Third"))
    assert (len(event.entries), deck_of(event, "A")) == (2, "Second")


def test_a_late_entrant_loses_the_rounds_that_they_missed_and_is_paired_next():
    event = play_until(begun("ABCDEFG"), 2)
    entry.join(event, player("H"))
    play_until(event, 3)
    assert table(event, "H").is_open
    assert event.standings()[-1].points == 0
    assert [r.round for r in event.results() if r.player == number(event, "H")] == [1, 2]


def test_a_late_entrant_to_a_round_robin_takes_the_place_of_the_bye():
    event = begun("ABC")
    entry.join(event, player("D"))
    with pytest.raises(RefusedError, match="pairings are fixed"):
        entry.join(event, player("E"))
    assert [len(each) for each in pairs(play_until(event, 2))] == [2, 2]


@pytest.mark.parametrize(
    ("plan", "why"),
    [({"late_entry": False}, "no late entries"), ({"structure": Structure.KNOCKOUT}, "fixed")],
)
def test_late_entry_can_be_closed(plan, why):
    with pytest.raises(RefusedError, match=why):
        entry.join(begun("ABCDEFG", **plan), player("H"))


def test_whoever_comes_back_after_a_drop_keeps_their_deck():
    event = begun("ABCDEFGH")
    entry.drop(event, ord("A"))
    entry.join(play_until(event, 2), player("A", "Another"))
    assert (event.is_in(number(event, "A")), deck_of(event, "A")) == (True, "First")


def test_there_is_no_way_back_from_a_disqualification():
    event = entered("ABC")
    entry.put_out(event, event.entry_of(ord("A")), Status.DISQUALIFIED)
    for attempt in (lambda: entry.drop(event, ord("A")), lambda: entry.join(event, player("A"))):
        with pytest.raises(RefusedError, match="disqualified"):
            attempt()
    event = entered("AB", team_size=2)
    entry.put_out(event, event.entry_of(ord("A")), Status.DISQUALIFIED)
    with pytest.raises(RefusedError):
        team_up(event, "B", "A")


def test_whoever_has_seen_a_hand_cannot_enter_even_as_a_substitute():
    event = entered("A", team_size=2)
    event.note(Note(0, ord("J"), f"{entry.SAW_HAND} (round 1, table 1)"))
    for attempt in (lambda: entry.join(event, player("J")), lambda: team_up(event, "A", "J")):
        with pytest.raises(RefusedError, match="seen this event's hidden cards"):
            attempt()


def test_two_who_joined_alone_become_one_team_and_a_half_team_is_left_out():
    event = entered("ABCE", team_size=2)
    team_up(event, "A", "B")
    team_up(event, "C", "D")
    rounds.start(event)
    assert list(event.names().values()) == ["A & B", "C & D"]


def test_a_substitute_takes_over_the_locked_deck_and_only_the_last_invitation_holds():
    event = entered("AC", team_size=2)
    team_up(event, "A", "B")
    team_up(event, "C", "D")
    rounds.start(event)
    go_on(event)
    with pytest.raises(RefusedError, match="have a team in this event"):
        entry.invite(event, ord("B"), ord("D"))
    lapsed = entry.invite(event, ord("B"), ord("E")).invitation
    assert team_up(event, "B", "F", "Their own").name == "B & F"
    assert deck_of(event, "F") == "First"
    with pytest.raises(RefusedError, match="no longer open"):
        entry.accept(event, lapsed, player("E"))


def test_both_players_of_an_open_match_can_drop_and_the_round_closes():
    event = begun("AB", paper=True)
    entry.drop(event, ord("A"))
    entry.drop(event, ord("B"))
    assert rounds.is_round_over(event)


def test_a_paper_result_needs_the_same_score_from_both_sides():
    event = begun("AB", paper=True)
    a, b = number(event, "A"), number(event, "B")
    for who, games in ((a, (2, 0, 0)), (a, (2, 0, 0)), (b, (1, 2, 0))):
        assert scoring.report(event, who, games).is_open
    assert scoring.report(event, a, (2, 1, 0)).winner == a
    with pytest.raises(RefusedError, match="Your result is in: 1–2"):
        scoring.report(event, b, (2, 0, 0))


def test_a_reported_result_outlasts_a_drop_by_either_side():
    for leaver in "AB":
        event = begun("AB", paper=True)
        scoring.report(event, number(event, "A"), (2, 1, 0))
        entry.drop(event, ord(leaver))
        if leaver == "A":
            scoring.report(event, number(event, "B"), (1, 2, 0))
        at = table(event, "A")
        assert at.score.text(at.sides.index(number(event, "A"))) == "2–1"


@pytest.mark.parametrize(
    ("plan", "games", "why"),
    [
        ({}, (2, 2, 0), "best of 3 cannot end 2–2"),
        ({"best_of": 1}, (2, 0, 0), "best of 1 cannot end 2–0"),
        ({"structure": Structure.KNOCKOUT}, (1, 1, 0), "cannot end drawn"),
    ],
)
def test_an_impossible_score_is_refused(plan, games, why):
    event = begun("AB", paper=True, **plan)
    with pytest.raises(RefusedError, match=why):
        scoring.report(event, number(event, "A"), games)
