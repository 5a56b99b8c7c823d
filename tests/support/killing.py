"""Matches at random, in forked processes that are killed at random. A program of its own, since
a process with threads must not fork: python -m tests.support.killing DATABASE KILLS
"""

import asyncio
import hashlib
import json
import os
import signal
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from random import Random

from data.starters import starter
from data.store.database import Database, PostgresUrl
from engine.core.chance import Chance
from engine.core.errors import RefusedError
from engine.games import RULESETS
from tests.support.manager import GUILD, new_manager, start
from tests.support.play import random_picks

LONGEST_MATCH = 25  # moves, so that many kills fall near a result and its ratings


def digest(game):
    return hashlib.sha256(game.save()).hexdigest()


async def step(manager, channel, key):
    """The next move of the channel's match, or the deal of a new one."""
    match = await manager.in_channel(GUILD, channel)
    if match is None or match.result:
        return await start(manager, channel, key, rated=True)
    seat = match.game.awaited[0]
    if match.revision >= LONGEST_MATCH:
        return await manager.change(match, "concede", lambda series: series.concede_game(seat))
    picks = random_picks(match.game, seat, Chance.seeded(f"{match.id} {match.revision}"))
    return await manager.play(match, seat, match.position, picks)


async def play_until_killed(location, pipe):
    manager = new_manager(await Database.open(location))

    async def play(channel, key):
        while match := await step(manager, channel, key):
            os.write(pipe, f"{match.id} {match.revision} {digest(match.game)}\n".encode())

    await asyncio.gather(*(play(channel, key) for channel, key in enumerate(RULESETS)))


def live_and_die(location, random):
    """The moves that one process acknowledged. One in five dies while it is starting."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            asyncio.run(play_until_killed(location, writing))
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        try:
            lines = [pipe.readline() for _ in range(random.choice([0, 4, 8, 12, 16]))]
            time.sleep(random.random() / 50)
        finally:
            os.kill(child, signal.SIGKILL)
        lines += pipe.readlines()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    return [line.split() for line in lines]


async def audit(location, acknowledged):
    database = await Database.open(location)
    manager = new_manager(database)
    try:
        for match_id, revision, expected in acknowledged:
            match = await manager.get(GUILD, match_id)
            assert digest(await manager.store.game_at(match, int(revision))) == expected
        moves = "SELECT COUNT(*) FROM moves WHERE match_id = id"
        assert await database.read(f"SELECT id FROM matches WHERE revision <> ({moves})") == []
        for channel, key in enumerate(RULESETS):
            await step(manager, channel, key)
        ((finished,),) = await database.read("SELECT COUNT(*) FROM matches WHERE running = 0")
        records = await database.read("SELECT wins + losses + draws FROM ratings")
        assert sum(count for (count,) in records) == 2 * finished
        ((stored,),) = await database.read("SELECT COUNT(*) FROM moves")
    finally:
        await database.close()
    return {"acknowledged": len(acknowledged), "stored": stored, "finished": finished}


async def race(location, moves):
    """Play the first channel against another process, and print the moves that were this one's."""
    database = await Database.open(location)
    manager = new_manager(database)
    while moves:
        with suppress(RefusedError):
            match = await step(manager, 0, "revion")
            print(match.id, match.revision, digest(match.game))
            moves -= 1
    await database.close()


def main(address, kills):
    location = PostgresUrl(address) if "://" in address else Path(address)
    for key in RULESETS:
        starter(key)
    random = Random(0)
    acknowledged = [move for _ in range(int(kills)) for move in live_and_die(location, random)]
    print(json.dumps(asyncio.run(audit(location, acknowledged))))


if __name__ == "__main__":
    main(*sys.argv[1:])
