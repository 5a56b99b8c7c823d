"""Best of 3, and siding."""

from collections import Counter

import pytest

from cogs.match.picks import pack
from engine.core.errors import IllegalMoveError
from engine.match import rulings
from engine.match.series import Series
from engine.match.terms import Result
from tests.engine.match.table import Table
from tests.support.play import TABLES


def cards_of(game, seat):
    return Counter(game.design(card).id for card in game.cards.values() if card.owner == seat)


@pytest.mark.parametrize(("key", "seats"), TABLES)
@pytest.mark.parametrize("choice", ["first", "second"])
def test_the_loser_chooses_who_starts_and_two_wins_take_the_match(key, seats, choice):
    table = Table(key, seats, best_of=3)
    for loser in (0, 1, 0):
        table.change(rulings.finish_game, 1 - loser, "a test")
        if not table.result:
            assert [s for s in table.record.preparing if "go first" in str(table.labels(s))] == [
                loser
            ]
            table.play(f"go {choice}", seat=loser)
            table.get_ready()
            assert (table.game.state.first % 2 == loser) == (choice == "first")
    assert table.result == Result(1, "2–1 in games", (1, 2))
    assert table.series.awaited == ()


def test_drawn_games_count_for_neither_and_there_are_five_at_most():
    table = Table("chroma-corps", best_of=3)
    for winner in (None, 0, None, None, None):
        table.get_ready()
        table.change(rulings.finish_game, winner, "a test")
    assert table.result == Result(0, "1–0 in games", (1, 0), 4)


def test_one_drawn_game_is_a_drawn_match():
    table = Table()
    table.change(rulings.finish_game, None, "a test")
    assert table.result.is_draw


def test_siding_changes_the_next_deal_and_tells_the_rival_nothing():
    plain, sided = Table(best_of=3), Table(best_of=3)
    for table, words in ((plain, ()), (sided, ("Bring in", "", "Bring in", ""))):
        table.change(Series.concede_game, 0)
        position, before = table.record.position, cards_of(table.game, 1)
        table.play(*words, "Ready", seat=1)
        assert (table.record.position, table.series.awaited) == (position, (0,))
        table.play("Ready", seat=0)
        assert (cards_of(table.game, 1) - before).total() == len(words) // 2
    assert (sided.log, sided.record.revision) == (plain.log, plain.record.revision)


@pytest.mark.parametrize("key", ["revion", "chronicle"])
@pytest.mark.parametrize("seed", range(3))
def test_any_siding_ends_in_a_legal_deck_and_fits_a_button(key, seed):
    table = Table(key, best_of=3, seed=seed)
    table.change(Series.concede_game, 0)
    picks = ()
    while prompt := table.series.prompt(1, picks):
        changes = [at for at, option in enumerate(prompt.options) if option.verb != "ready"]
        picks += (table.chance.choice(changes or [0]),)
    table.change(Series.play, 1, picks)
    deck, was = table.record.sided[1], table.series.decks[1]
    assert table.game.deck_problems(deck, table.game.pool) == []
    assert Counter(deck.ids("main") + deck.ids("side")) == Counter(
        was.ids("main") + was.ids("side")
    )
    assert len(pack(picks)) <= 60


def test_a_game_that_is_over_cannot_be_conceded_again_but_the_match_can():
    table = Table(best_of=3)
    table.change(Series.concede_game, 1)
    with pytest.raises(IllegalMoveError, match="game is over"):
        table.change(Series.concede_game, 1)
    table.change(rulings.concede_match, 0)
    assert (table.result.winner, table.result.forfeited) == (1, (0,))
    assert table.game.view(None).outcome.winners == (1,)


@pytest.mark.parametrize(("games", "winner"), [([], None), ([1], 1), ([1, 0], None)])
def test_when_time_is_called_the_unfinished_game_is_void(games, winner):
    table = Table("chroma-corps", best_of=3)
    for side in games:
        table.change(rulings.finish_game, side, "a test")
        table.get_ready()
    table.change(rulings.call_time)
    assert (table.result.winner, sum(table.result.wins), table.result.draws) == (
        winner,
        len(games),
        0,
    )


def test_a_game_loss_between_games_counts_for_the_next():
    table = Table(best_of=3)
    table.change(Series.concede_game, 0)
    table.change(rulings.game_loss, "Judge", 0)
    assert (table.result.winner, table.result.wins) == (1, (0, 2))


def test_a_match_loss_for_both_is_no_draw():
    table = Table()
    table.change(rulings.match_loss, "{0} Judge", [0, 1])
    assert (table.result.winner, table.result.is_draw) == (None, False)
    assert table.log[0] == "{0} Judge gives A a match loss."
