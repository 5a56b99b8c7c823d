"""Swiss pairing of large fields: the slowest round of a whole event."""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from unittest import mock

from cogs.kit.worker import Worker
from cogs.tournament.desk import Folder
from cogs.tournament.director import Director
from data.sets.formats import Format
from data.starters import starter
from data.store.database import Database
from data.store.tournaments import TournamentStore
from engine.tournament import rounds
from engine.tournament.event import Entry, Event, Player
from engine.tournament.plan import Plan
from engine.tournament.standings import Result, records
from engine.tournament.swiss import swiss_pairs, usual_rounds
from engine.tournament.tables import Score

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
    stall = asyncio.run(_longest_stall(4096))
    print(f"  Pairing and storing round 12 of 4096 holds up the event loop {stall:.0f} ms at most")


async def _longest_stall(count):
    """The most CPU time that the loop's own thread spends between two turns of another task."""
    format, random = Format("revion", "Starter", starter("revion").pool), Random(0)
    deck = next(iter(starter("revion").decks.values()))
    event = Event("id", 1, 1, Plan("Bench", "revion"), "lot", organiser=1)
    with tempfile.TemporaryDirectory() as place:
        database, worker = await Database.open(Path(place, "bench.sqlite3")), Worker()
        await (store := TournamentStore(database)).create(empty := event.copy(), format, 0)
        event.entries = {n: Entry(n, (Player(n, str(n), deck),)) for n in range(1, count + 1)}
        event.serial = count
        rounds.start(event)
        for _ in range(event.rounds - 1):
            rounds.turn_round(event)
            rounds.seat(event, rounds.pairing(event)(), 0)
            for table in event.round_tables():
                event.change_table(table.id, score=Score(random.choice(SCORES)[:2]))
        await store.save(empty, event, None)
        del event
        director = Director(mock.Mock(now=lambda: 0, **{"services.worker": worker}))

        async def pair():
            async with Folder(store, await store.load(1, "id")).edit() as loaded:
                await director.next_round(loaded)

        pairing, longest = asyncio.create_task(pair()), 0
        while not pairing.done():
            began = time.thread_time()
            await asyncio.sleep(0.001)
            longest = max(longest, time.thread_time() - began)
        await pairing
        await worker.close()
        await database.close()
    return longest * 1000
