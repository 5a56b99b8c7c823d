from random import Random

import pytest

from engine.tournament import swiss
from engine.tournament.standings import Result, records, standings
from engine.tournament.swiss import swiss_pairs

SCORES = [(2, 0, 0), (2, 1, 0), (0, 2, 0), (1, 2, 0), (1, 1, 1)]


def played(number, pairs, random):
    return [
        Result(number, a, b, *((2, 0, 0) if b is None else random.choice(SCORES))) for a, b in pairs
    ]


def every_pairing(players):
    if not players:
        yield []
        return
    first, *rest = players
    for other in rest:
        for more in every_pairing([each for each in rest if each != other]):
            yield [(first, other), *more]


def faults(pairs, past):
    """The aims of pairing in their order, written without weights."""
    byes = [past[a] for a, b in pairs if b is None]
    met = [(past[a], b) for a, b in pairs if b is not None]
    second_byes = sum(record.byes for record in byes)
    return (
        second_byes + sum(record.opponents.count(b) for record, b in met),
        second_byes,
        sum(record.points for record in byes),
        sum((record.points - past[b].points) ** 2 for record, b in met),
    )


def seated(pairs):
    return sorted(player for pair in pairs for player in pair if player is not None)


@pytest.mark.parametrize("count", range(1, 11))
def test_no_pairing_of_a_small_field_is_better(count):
    for seed in range(10 if count < 9 else 3):
        random, players, results = Random(seed), list(range(count)), []
        for number in range(1, count + 2):  # past the point where rematches are forced
            pairs = swiss_pairs(players, results, f"{seed} {number}")
            past = records(results, players)
            everything = every_pairing(players + [None] * (len(players) % 2))
            assert seated(pairs) == players
            assert faults(pairs, past) == min(faults(each, past) for each in everything)
            results += played(number, pairs, random)
            if len(players) > 2 and random.random() < 0.15:
                players.remove(random.choice(players))


@pytest.mark.parametrize("count", [70, 91])
def test_the_short_cut_for_large_fields_pairs_as_well_as_the_whole_graph(count, monkeypatch):
    random, players, results = Random(count), list(range(count)), []
    for number in range(1, 9):
        whole = swiss_pairs(players, results, str(number))
        with monkeypatch.context() as patch:
            patch.setattr(swiss, "WHOLE_GRAPH", 0)
            short = swiss_pairs(players, results, str(number))
        past = records(results, players)
        assert seated(short) == players
        assert faults(short, past) == faults(whole, past)
        results += played(number, short, random)


@pytest.mark.parametrize("seed", range(20))
def test_the_third_round_of_four_is_forced_whatever_the_scores(seed):
    random = Random(seed)
    results = played(1, ["AB", "CD"], random) + played(2, ["AC", "BD"], random)
    pairs = swiss_pairs("ABCD", results, str(seed))
    assert sorted(map(sorted, pairs)) == [["A", "D"], ["B", "C"]]


@pytest.mark.parametrize("seed", range(20))
def test_five_players_have_a_bye_each_though_one_always_loses(seed):
    results = []
    for number in range(1, 6):
        for a, b in swiss_pairs("ABCDE", results, f"{seed} {number}"):
            results.append(Result(number, a, b, *((2, 0) if b is None or a < b else (0, 2))))
    assert [record.byes for record in records(results).values()] == [1] * 5


def with_points(**points):
    """Results against outsiders that give each player these points."""
    return [
        Result(1, player, "outsider", wins, 1)
        for player, total in points.items()
        for wins in [2] * (total // 3) + [1] * (total % 3)
    ]


def test_the_bye_goes_to_the_lowest_even_if_another_would_close_a_gap():
    results = with_points(A=7, B=4, C=4, D=4, E=2)
    assert {swiss_pairs("ABCDE", results, str(lot))[-1] for lot in range(9)} == {("E", None)}
    results = with_points(A=6, B=6, C=3, D=1, E=1)
    assert swiss_pairs("ABCDE", results, "")[-1][0] in "DE"


def test_four_wins_and_a_draw_are_13_points_in_pairing_as_in_standings():
    results = with_points(A=13, B=12, C=12, D=15)
    assert standings(results)[1][:2] == ("A", 13)
    assert {swiss_pairs("ABCD", results, str(lot))[0] for lot in range(9)} == {("D", "A")}


@pytest.mark.parametrize("count", [12, 200])
def test_pairs_that_are_as_good_as_any_are_kept(count):
    keep = {frozenset(pair) for pair in swiss_pairs(range(count), [], "first")}
    assert {frozenset(pair) for pair in swiss_pairs(range(count), [], "second", keep)} == keep
