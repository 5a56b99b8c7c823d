"""Swap what a seat cannot see: all that it is shown must stay the same."""

from itertools import islice

import pytest

from engine.core.chance import Chance
from engine.core.prompts import scripted
from engine.games.revion import calling
from render.boards import board_picture
from render.words import text_board
from tests.support.play import TABLES, deal, idle_picks, positions, seen_by
from tests.support.scene import NAMES

MOST_POSITIONS = 150  # of each game; random Chronicle can run to thousands
every_table = pytest.mark.parametrize(("key", "seats"), TABLES)


def swapped(game, viewer, chance):
    """Other hidden cards, but the same future chance and the same plans."""
    twin, kept = game.resample(viewer, chance), game.copy().state
    twin.state.chance, twin.state.steps = kept.chance, kept.steps
    return twin


def check_position(game, seat, picks, viewer, chance):
    twin = swapped(game, viewer, chance)
    assert twin.view(viewer) == game.view(viewer)
    if viewer == seat:
        for length in range(len(picks) + 1):
            assert twin.prompt(seat, picks[:length]) == game.prompt(seat, picks[:length])
    twin_picks = picks
    if viewer != seat:
        picks, twin_picks = idle_picks(game, seat), idle_picks(twin, seat)
        if picks is None or twin_picks is None:
            return
    unknown = [card.id for card in game.cards.values() if not card.known_to(viewer)]
    real = game.copy()
    events = seen_by(real.play(seat, scripted(picks)), viewer)
    twin_events = seen_by(twin.play(seat, scripted(twin_picks)), viewer)
    learned = any(each.cards[card].known_to(viewer) for each in (real, twin) for card in unknown)
    # A shuffle, or the end of a look at a hand, makes the viewer forget what they just learned.
    glimpsed = any(e.kind == "shuffle" or (e.kind == "look" and e.facts[1:]) for e in events)
    if not learned and not glimpsed:
        assert twin_events == events
        assert twin.awaited == real.awaited
        assert twin.view(viewer) == real.view(viewer)


def check_games(key, seats, seeds):
    chance = Chance.seeded(key)
    for seed in seeds:
        game = deal(key, seats, seed)
        for seat, picks in islice(positions(game, seed), MOST_POSITIONS):
            for viewer in (seat, (seat + 1) % seats, None):
                check_position(game, seat, picks, viewer, chance)


@every_table
def test_views_events_options_and_who_is_asked_ignore_hidden_cards(key, seats):
    check_games(key, seats, range(4))


def test_the_check_catches_a_window_that_looks_at_the_hand(monkeypatch):
    def peeking(game, seat):
        return any("Rush" in game.design(card).keywords for card in game.pile(seat, "hand"))

    monkeypatch.setattr(calling, "might_rush", peeking)
    with pytest.raises(AssertionError):
        check_games("revion", 2, range(4))


@every_table
def test_pictures_and_alt_text_ignore_hidden_cards(key, seats):
    game, chance = deal(key, seats, 1), Chance.seeded(key)
    for number, (seat, _) in enumerate(islice(positions(game, 1), 61)):
        if number % 20:
            continue
        for viewer in (seat, None):
            views = game.view(viewer), swapped(game, viewer, chance).view(viewer)
            assert len({board_picture(view, NAMES[:seats]) for view in views}) == 1
            assert len({text_board(view, NAMES[:seats]) for view in views}) == 1


@every_table
def test_resampling_deals_anew_what_is_hidden_and_only_that(key, seats):
    game = deal(key, seats, 0)
    twin = game.resample(0, Chance.seeded(1))
    changed = {c.id for c in game.cards.values() if twin.cards[c.id].design != c.design}
    assert not any(game.cards[card].known_to(0) for card in changed)
    assert {(0, "deck"), (1, "deck"), (1, "hand")} <= {
        (game.cards[card].seat, game.cards[card].zone) for card in changed
    }
    assert twin.state.chance.key != game.state.chance.key
