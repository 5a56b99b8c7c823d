"""Swiss pairing, as a maximum-weight matching."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, groupby

import rustworkx

from engine.tournament.standings import P, Record, Result, by_lot, records

WHOLE_GRAPH = 128  # the largest field in which every possible pair is weighed


def swiss_pairs(
    players: Sequence[P],
    results: Iterable[Result[P]],
    lot: str,
    keep: Collection[frozenset[P]] = (),
) -> list[tuple[P, P | None]]:
    """The next round, top table first and any bye last.

    Each aim outweighs all that follow it: the fewest rematches and second byes together, the
    fewest second byes, the bye to the fewest points, the least sum of squared gaps in points,
    and keeping the pairs of `keep`.
    """
    past = records(results, players)
    order = sorted(by_lot(players, lot), key=lambda player: -past[player].points)
    pairs: list[tuple[P, P | None]] = []
    reach = len(order)
    if len(order) > WHOLE_GRAPH:
        # Any 2r + 2 players who have each met at most r can be paired anew (Dirac's theorem).
        reach = 2 * max(len(past[player].opponents) for player in order) + 6
        for _, level in groupby(order, lambda player: past[player].points):
            pairs += _surplus(list(level), past, reach, keep)
    paired = set(chain(*pairs))
    if rest := [player for player in order if player not in paired]:
        pairs += _matching(rest, past, reach, keep)
    rank = {player: at for at, player in enumerate(order)}
    return sorted(pairs, key=lambda pair: (pair[1] is None, rank[pair[0]]))


def _surplus(
    level: list[P], past: Mapping[P, Record[P]], leave: int, keep: Collection[frozenset[P]]
) -> Iterator[tuple[P, P]]:
    """Pair off players on equal points, which costs nothing, leaving enough for every choice."""
    free = dict.fromkeys(sorted(level, key=lambda player: -past[player].byes))
    kept = (sorted(pair) for pair in keep if pair <= free.keys())
    while len(free) >= leave + 2:
        offers = chain(kept, combinations(free, 2))
        one, other = next((a, b) for a, b in offers if b not in past[a].opponents)
        del free[one], free[other]
        yield one, other


def _matching(
    order: Sequence[P], past: Mapping[P, Record[P]], reach: int, keep: Collection[frozenset[P]]
) -> list[tuple[P, P | None]]:
    """Each player is offered the next `reach` in order of points."""
    count, points = len(order), [past[player].points for player in order]
    gap_cost = count
    low_bye_cost = gap_cost * count * (points[0] ** 2 + 1)
    second_bye_cost = low_bye_cost * (points[0] + 1)
    repeat_cost = second_bye_cost * (max(past[player].byes for player in order) + 1)
    costs = {
        (high, low): repeat_cost * past[player].opponents.count(order[low])
        + gap_cost * (points[high] - points[low]) ** 2
        + (frozenset((player, order[low])) not in keep)
        for high, player in enumerate(order)
        for low in range(high + 1, min(count, high + 1 + reach))
    }
    if count % 2:  # the bye is one more node
        for at, player in enumerate(order):
            again = (repeat_cost + second_bye_cost) * past[player].byes
            costs[at, count] = again + low_bye_cost * points[at]
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count + count % 2))
    ceiling = max(costs.values()) + 1
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [
        (order[high], order[low] if low < count else None) for high, low in map(sorted, matching)
    ]


def usual_rounds(entrants: int) -> int:
    """Enough to leave at most one player who has won every match."""
    return (entrants - 1).bit_length()
