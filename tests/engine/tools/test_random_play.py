"""The starter decks with their text made manual, played at random with every tool."""

from functools import cache
from itertools import islice

import pytest
from msgspec.structs import replace

from data.starters import starter
from engine.core.abilities import made_manual
from engine.core.chance import Chance
from engine.core.designs import Pool
from engine.core.errors import IllegalMoveError
from engine.core.prompts import Unfinished, scripted
from engine.core.windows import Stance
from engine.games import RULESETS
from engine.tools import verbs
from tests.engine.test_no_leaks import check_position, swapped
from tests.engine.test_random_play import census
from tests.support.play import TABLES, deal, positions, random_picks, seen_by

every_table = pytest.mark.parametrize(("key", "seats"), TABLES)


@cache
def manual_pool(key, every):
    """One card in `every` is manual."""
    return Pool(
        replace(design, abilities=tuple(made_manual(a, "Manual.") for a in design.abilities))
        if number % every == 0
        else design
        for number, design in enumerate(starter(key).pool.designs)
    )


def deal_manual(key, seats, seed):
    chance, game = Chance.seeded(seed), RULESETS[key].game
    decks = list(starter(key).legal_decks({}).values())
    chance.shuffle(decks)
    stances = [chance.choice(list(Stance)) for _ in range(seats)]
    return game.start(manual_pool(key, 1 + seed % 3), decks[:seats], chance.fork(), stances=stances)


def check_ends_whole(game, seed, *, repairs=0.0):
    dealt, chance = census(game), Chance.seeded(seed)
    while not game.outcome:
        if chance.below(100) < 100 * repairs:
            before = game.save()
            try:
                game.request_repair(game.awaited[0])
            except IllegalMoveError:
                assert game.save() == before
        seat = game.awaited[0]
        game.play(seat, lambda prompt: chance.below(len(prompt.options)))
        assert census(game) == dealt
        places = [game.coordinate(c) for s in game.seats for c in game.pile(s, "field")]
        assert len(set(places)) == len(places)


@every_table
def test_random_use_of_the_tools_ends_and_loses_no_card(key, seats):
    check_ends_whole(deal_manual(key, seats, 2), 2)


@every_table
def test_a_repair_can_interrupt_any_prompt(key, seats):
    check_ends_whole(deal(key, seats, 1), 1, repairs=0.2)


@every_table
def test_saving_at_any_prompt_and_leaving_a_move_unfinished_change_nothing(key, seats):
    game, expected = deal_manual(key, seats, 0), None
    for seat, picks in islice(positions(game, 0), 120):
        saved = game.save()
        assert expected in (None, (saved, game.events))
        for length in range(len(picks)):
            with pytest.raises(Unfinished):
                game.play(seat, scripted(picks[:length]))
        assert game.save() == saved
        loaded = type(game).load(saved, game.pool)
        loaded.stances = game.stances
        assert loaded.prompt(seat) == game.prompt(seat)
        events = loaded.play(seat, scripted(picks))
        expected = loaded.save(), events


@every_table
def test_either_side_may_concede_while_tools_are_in_use(key, seats):
    game, chance = deal_manual(key, seats, 0), Chance.seeded(0)
    for number, _ in enumerate(islice(positions(game, 0), 60)):
        trial = game.copy()
        if number % seats in trial.standing():
            trial.concede(number % seats)
        for seat in (trial.awaited[0] for _ in range(5) if not trial.outcome):
            assert seat in trial.standing()
            trial.play(seat, scripted(random_picks(trial, seat, chance)))


@every_table
def test_views_options_and_who_is_asked_ignore_hidden_cards(key, seats):
    chance = Chance.seeded(key)
    for seed in range(2):
        game = deal_manual(key, seats, seed)
        for seat, picks in islice(positions(game, seed), 80):
            for viewer in (seat, (seat + 1) % seats, None):
                check_position(game, seat, picks, viewer, chance)


@every_table
def test_no_tool_shows_a_rivals_hidden_card_unasked(key, seats):
    game, chance = deal_manual(key, seats, 0), Chance.seeded(key)
    tried = 0
    for seat, picks in islice(positions(game, 0), 200):
        option = game.prompt(seat).options[picks[0]]
        if option.verb != verbs.TOOL or option.label.startswith("Take back"):
            continue
        real, twin = game.copy(), swapped(game, seat, chance)
        for card in twin.cards.values():
            if card.seat in game.team(seat):
                card.design = game.cards[card.id].design
        told = [seen_by(each.play(seat, scripted(picks)), seat) for each in (real, twin)]
        assert told[0] == told[1]
        assert real.view(seat) == twin.view(seat)
        tried += 1
    assert tried > 10


@every_table
def test_a_player_who_cannot_read_uses_no_tool_and_finishes(key, seats):
    game, chance, kinds = deal_manual(key, seats, 0), Chance.seeded(0), set()

    def choose(prompt):
        answer = verbs.computer_answer(prompt)
        usable = [at for at, option in enumerate(prompt.options) if option.verb != verbs.MANUAL]
        return chance.choice(usable) if answer is None else answer

    while not game.outcome:
        kinds |= {e.wording for e in game.play(game.awaited[0], choose) if e.kind == "tool"}
    assert "{} does nothing for {}." in kinds
    assert not any("by hand" in wording for wording in kinds)
