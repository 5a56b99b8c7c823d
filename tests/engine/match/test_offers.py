"""Undo and draws."""

import pytest

from engine.core.chance import Chance
from engine.core.errors import IllegalMoveError
from engine.core.prompts import Unfinished, scripted
from engine.core.windows import Stance
from engine.match import offers, rulings
from engine.match.record import Proposal
from engine.match.series import Series
from engine.match.undo import is_free, undoable
from tests.engine.match.table import Table
from tests.support.play import TABLES, seen_by


def after_a_move(table, *, telling):
    """Play to a move of this sort. Returns its seat and the game before it."""
    while True:
        seat, before = table.asked, table.game.save()
        table.change(Series.play, seat, table.random_picks())
        if table.record.trail[-1].telling == telling:
            return seat, before


def accept(table, seat):
    table.change(offers.answer, seat, table.record.offer.revision, accepts=True)


def test_a_move_that_showed_nothing_is_taken_back_freely_and_old_buttons_stay_dead():
    table = Table()
    seat, before = after_a_move(table, telling=False)
    position = table.record.position
    table.change(offers.propose, seat, Proposal.UNDO)
    assert (table.game.save(), table.record.position) == (before, position + 1)
    assert "takes back" in table.log[-1]


def test_after_a_draw_it_needs_consent_says_so_and_the_same_card_comes_again():
    table = Table()
    while True:
        seat, picks, before = table.asked, table.random_picks(), table.game.save()
        table.change(Series.play, seat, picks)
        if table.record.trail[-1].telling:
            break
    after = table.game.save()
    table.change(offers.propose, seat, Proposal.UNDO)
    assert (table.game.save(), "hidden or random" in table.log[-1]) == (after, True)
    with pytest.raises(IllegalMoveError, match="other side"):
        accept(table, seat)
    accept(table, 1 - seat)
    assert table.game.save() == before
    table.change(Series.play, seat, picks)
    assert table.game.save() == after


def test_once_the_rival_has_acted_it_needs_their_consent_and_is_asked_once():
    table = Table()
    table.play_until(lambda: {mark.seat for mark in undoable(table.series)} == {0, 1})
    earlier, now = table.record.trail[-2].seat, table.game.save()
    table.change(offers.propose, earlier, Proposal.UNDO)
    table.change(offers.answer, 1 - earlier, table.record.offer.revision, accepts=False)
    assert table.game.save() == now
    with pytest.raises(IllegalMoveError, match="already"):
        table.change(offers.propose, earlier, Proposal.UNDO)


@pytest.mark.parametrize("key", ["revion", "chronicle"])
def test_a_pass_that_lets_the_rivals_chosen_move_happen_is_not_free(key):
    table = Table(key, stances=[Stance.ALWAYS] * 2)
    table.play_until(lambda: "Phase ends" in table.series.prompt(table.asked).title)
    seat = table.asked
    table.play("Pass")
    assert not is_free(table.series, seat)


def test_a_player_who_is_out_decides_nothing_for_their_partner():
    table = Table("chronicle", 4)
    table.change(Series.concede_game, 0)
    table.change(offers.propose, 1, Proposal.DRAW)
    assert offers.answerers(table.series) == [2]
    with pytest.raises(IllegalMoveError, match="partner"):
        table.change(rulings.concede_match, 0)


def test_partners_against_computers_ask_each_other_for_an_undo():
    table = Table("chronicle", 4, people=[0, 2])
    table.play_until(lambda: {0, 2} <= {mark.seat for mark in undoable(table.series)})
    table.change(offers.propose, 2 - table.record.trail[-1].seat, Proposal.UNDO)
    assert offers.answerers(table.series) == [table.record.trail[-1].seat]


def test_one_offer_at_a_time():
    table = Table(best_of=3)
    table.change(offers.propose, 0, Proposal.DRAW_MATCH)
    with pytest.raises(IllegalMoveError, match="Another offer"):
        table.change(offers.propose, 1, Proposal.DRAW)
    table.change(rulings.game_loss, "Judge", 0)
    assert table.record.offer is None


def test_an_undo_clears_pass_for_this_turn():
    table = Table("chronicle", stances=[Stance.ALWAYS] * 2)
    table.play_until(
        lambda: table.series.passing() is not None and table.asked != table.game.state.active
    )
    rival = table.asked
    table.play("Pass for this turn")
    table.play()
    assert table.game.times(f"passing {rival}")
    table.change(rulings.rewind, "Judge", 1)
    assert not table.game.times(f"passing {rival}")


def test_nothing_goes_back_past_the_deal_or_after_the_game():
    table = Table(best_of=3)
    with pytest.raises(IllegalMoveError, match="no move"):
        table.change(offers.propose, 0, Proposal.UNDO)
    table.play()
    with pytest.raises(IllegalMoveError, match="1 move at most"):
        table.change(rulings.rewind, "Judge", 2)
    table.change(Series.concede_game, 0)
    with pytest.raises(IllegalMoveError, match="no move"):
        table.change(offers.propose, 0, Proposal.UNDO)


def test_the_computer_allows_any_undo_and_no_draw():
    table = Table(people=[0])
    table.play_until(lambda: table.game.state.turn == 4)
    table.change(offers.propose, 0, Proposal.UNDO)
    assert (table.asked, table.record.offer, "taken back" in table.log[-1]) == (0, None, True)
    with pytest.raises(IllegalMoveError, match="plays on"):
        table.change(offers.propose, 0, Proposal.DRAW)


def test_a_draw_offer_outlasts_its_makers_move_but_not_the_rivals():
    table = Table("chroma-corps")
    seat = table.asked
    table.change(offers.propose, seat, Proposal.DRAW)
    offer = table.record.offer
    table.play_until(lambda: table.asked != seat)
    assert table.record.offer == offer
    table.play()
    with pytest.raises(IllegalMoveError, match="no longer"):
        table.change(offers.answer, 1 - seat, offer.revision, accepts=True)


@pytest.mark.parametrize(
    ("proposal", "over"), [(Proposal.DRAW, False), (Proposal.DRAW_MATCH, True)]
)
def test_a_draw_is_of_the_game_or_of_the_match(proposal, over):
    table = Table(best_of=3)
    table.change(offers.propose, 0, proposal)
    accept(table, 1)
    assert (bool(table.result), table.record.winners) == (over, [] if over else [None])


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_a_move_that_is_free_to_undo_looks_the_same_whatever_is_hidden(key, seats):
    table, free = Table(key, seats, seed=1), 0
    while not table.result and table.record.revision < 150:
        seat, picks, before = table.asked, table.random_picks(), table.game
        table.change(Series.play, seat, picks)
        if table.record.trail[-1].telling:
            continue
        other = before.resample(seat, Chance.seeded(free))
        try:
            events = other.play(seat, scripted(picks))
        except (Unfinished, IllegalMoveError):
            continue  # the seat's own options list its deck, which it was shown earlier
        free += 1
        assert seen_by(events, seat) == seen_by(table.game.events, seat)
        assert other.view(seat) == table.game.view(seat)
    assert free >= 3
