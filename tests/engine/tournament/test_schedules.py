from itertools import combinations

import pytest

from engine.tournament.schedules import all_play_all_rounds, bracket, round_robin


@pytest.mark.parametrize("count", range(2, 10))
def test_in_a_round_robin_everyone_meets_everyone_once(count):
    rounds = range(1, all_play_all_rounds(count) + 1)
    met = [frozenset(pair) for number in rounds for pair in round_robin(range(count), number)]
    everyone = [*range(count), *[None] * (count % 2)]
    assert len(met) == len(set(met))
    assert set(met) == set(map(frozenset, combinations(everyone, 2)))


def test_the_best_seeds_meet_last():
    assert bracket(range(1, 9)) == [(1, 8), (4, 5), (2, 7), (3, 6)]


def test_the_best_seeds_get_the_byes():
    assert bracket([1, 2, 3]) == [(1, None), (2, 3)]
    assert bracket([1, 2, 3, 4, 5]) == [(1, None), (4, 5), (2, None), (3, None)]
