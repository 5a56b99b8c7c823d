"""What every game must do, however it is played."""

from collections import Counter
from itertools import islice

import msgspec
import pytest

from data.starters import starter
from engine.core.abilities import Timing
from engine.core.chance import Chance
from engine.core.designs import TOKEN, Pool
from engine.core.errors import FormatError, IllegalMoveError
from engine.core.prompts import Unfinished, scripted
from engine.games import RULESETS
from tests.support.play import TABLES, deal, positions, random_picks

every_table = pytest.mark.parametrize(("key", "seats"), TABLES)


def census(game):
    found = Counter()
    for seat, zones in enumerate(game.state.zones):
        for zone, pile in zones.items():
            for card in pile:
                assert (card.seat, card.zone) == (seat, zone)
                if game.design(card).kind != TOKEN:
                    found[card.id, card.owner, card.design] += 1
    return found


@every_table
def test_every_game_ends_and_no_card_is_lost_or_doubled(key, seats):
    for seed in range(24 // seats):
        game = deal(key, seats, seed)
        dealt = census(game)
        assert set(dealt.values()) == {1}
        for _ in positions(game, seed):
            assert census(game) == dealt
            places = [game.coordinate(c) for s in game.seats for c in game.pile(s, "field")]
            assert len(set(places)) == len(places)
        assert census(game) == dealt
        assert game.outcome.reason
        assert game.awaited == ()


@every_table
def test_every_offered_option_applies(key, seats):
    chance = Chance.seeded(key)
    for seed in range(3):
        game = deal(key, seats, seed)
        for seat, _ in islice(positions(game, seed), 200):
            options = game.prompt(seat).options
            assert len({option.label for option in options}) == len(options)
            for index in range(len(options)):
                trial = game.copy()
                trial.play(seat, scripted(random_picks(game, seat, chance, (index,))))
                assert trial.save() != game.save()


@every_table
def test_saving_and_loading_at_any_prompt_changes_nothing(key, seats):
    pool = Pool.load(starter(key).pool.save())
    assert pool.digest == starter(key).pool.digest
    for seed in range(8 // seats):
        game, expected = deal(key, seats, seed), None
        for seat, picks in positions(game, seed):
            assert expected in (None, (game.save(), game.events))
            loaded = type(game).load(game.save(), pool)
            loaded.stances = game.stances
            assert loaded.view(seat) == game.view(seat)
            assert loaded.prompt(seat) == game.prompt(seat)
            events = loaded.play(seat, scripted(picks))
            expected = loaded.save(), events
        assert expected == (game.save(), game.events)


@every_table
def test_a_move_left_unfinished_or_out_of_range_changes_nothing(key, seats):
    for seed in range(3):
        game = deal(key, seats, seed)
        for seat, picks in islice(positions(game, seed), 200):
            before = game.save()
            for length in range(len(picks)):
                with pytest.raises(Unfinished):
                    game.play(seat, scripted(picks[:length]))
                with pytest.raises(IllegalMoveError):
                    game.play(seat, scripted((*picks[:length], 999)))
            with pytest.raises(IllegalMoveError, match="not your move"):
                game.play((seat + 1) % seats, scripted(picks))
            assert game.save() == before


@every_table
def test_either_side_may_concede_at_any_prompt(key, seats):
    game = deal(key, seats, 0)
    for _ in positions(game, 0):
        for side in (0, 1):
            trial = game.copy()
            for seat in trial.team(side):
                if not trial.outcome and seat in trial.standing():
                    trial.concede(seat)
            assert trial.outcome.winners == tuple(trial.team(side + 1))


@every_table
def test_a_copy_is_equal_and_shares_nothing_that_play_changes(key, seats):
    game = deal(key, seats, 2)
    for seat, picks in islice(positions(game, 2), 300):
        before, twin = game.save(), game.copy()
        assert twin.save() == before
        twin.play(seat, scripted(picks))
        for _ in islice(positions(twin, 0), 3):
            pass
        assert game.save() == before


@every_table
def test_a_resampled_game_plays_on_as_its_save_would(key, seats):
    game, chance = deal(key, seats, 3), Chance.seeded(key)
    for seat, _ in islice(positions(game, 3), 0, 120, 15):
        twin = game.resample(seat, chance)
        loaded = type(game).load(twin.save(), game.pool)
        loaded.stances = twin.stances
        for each in (twin, loaded):
            list(islice(positions(each, 0), 30))
        assert twin.save() == loaded.save()


@every_table
def test_leaving_out_the_barred_options_changes_no_legal_one(key, seats):
    game = deal(key, seats, 1)
    for seat, picks in islice(positions(game, 1), 300):
        for length in range(len(picks)):
            with pytest.raises(Unfinished) as brief:
                game.play(seat, scripted(picks[:length]), explain=False)
            assert brief.value.prompt.options == game.prompt(seat, picks[:length]).options


@pytest.mark.parametrize("key", RULESETS)
def test_a_save_from_a_newer_release_is_refused(key):
    game = deal(key, 2, 0)
    version, state = msgspec.msgpack.decode(game.save())
    assert version == 1
    with pytest.raises(FormatError, match="newer release"):
        type(game).load(msgspec.msgpack.encode([2, state]), game.pool)


@pytest.mark.parametrize("key", RULESETS)
def test_the_starter_set_is_automatic_and_its_decks_are_legal_and_use_all_of_it(key):
    cards, game = starter(key), RULESETS[key].game
    designs = cards.pool.designs
    assert len(designs) >= 40
    assert len(cards.decks) >= 3
    assert [a for d in designs for a in d.abilities if a.timing is Timing.MANUAL] == []
    assert (
        cards.legal_decks({o.name: list(o.values)[-1] for o in game.table_options})
        == cards.every_deck
    )
    used = {
        card for d in cards.every_deck.values() for part in d.sections.values() for card in part
    }
    assert used == {design.id for design in designs if design.kind != TOKEN}
    words = {word for d in designs for word in d.keywords}
    words |= {word for d in designs for a in d.abilities for word in a.keywords}
    assert set(game.keywords) <= words
