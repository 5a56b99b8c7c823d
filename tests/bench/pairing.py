"""Swiss pairing of large fields: the slowest round of a whole event."""

import time
from random import Random

from engine.tournament.standings import Result, records
from engine.tournament.swiss import swiss_pairs, usual_rounds

SCORES = [(2, 0, 0), (2, 1, 0), (1, 2, 0), (0, 2, 0)] * 6 + [(1, 1, 1)]


def report():
    print("Swiss pairing, CPU time of the slowest round (random results, 4% draws)")
    for count, target in ((128, None), (1024, 1), (1025, 1), (4096, 10)):
        random, results, times = Random(count), [], []
        for number in range(1, usual_rounds(count) + 1):
            began = time.process_time()
            pairs = swiss_pairs(range(count), results, str(number))
            times.append(time.process_time() - began)
            results += [
                Result(number, a, b, *((2, 0, 0) if b is None else random.choice(SCORES)))
                for a, b in pairs
            ]
        past = records(results).values()
        rematches = sum(len(each.opponents) - len(set(each.opponents)) for each in past) // 2
        aim = f" (target {target} s)" if target else ""
        print(f"  {count:>5} players, {len(times)} rounds: {max(times):.2f} s{aim}", end="")
        print(f", {rematches} rematches")
