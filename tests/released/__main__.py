"""`python -m tests.released` keeps a small database of the present format, with what it holds.

Run it when a migration is added. Those of earlier formats stay as they are, for good.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from data.decks.lists import deck_text
from data.starters import starter, starter_file
from engine.core.chance import Chance
from engine.games import RULESETS
from engine.opponent import choose
from tests.cogs.tournament.cup import Cup
from tests.released.world import facts, pinned
from tests.support.hall import open_hall


async def play(hall, until):
    match = await hall.match()
    while not (match.result or until(match)):
        seat = match.series.awaited[0]
        picks = choose("easy", match.game, seat, Chance.seeded(match.revision))
        match = await hall.manager.play(match, seat, match.position, picks)
    return match


def in_mid_effect(match):
    return match.game.state.steps[-1].mid_effect and match.game.state.turn > 1


async def fill(hall, server):
    home, boss, held = hall.channel, server.boss, {}
    for key in RULESETS:
        hall.channel = server.channels[key]
        while key not in held:
            await hall.begin(key, clock="slow", rated=False)
            if not (match := await play(hall, in_mid_effect)).result:
                held[key] = facts(match)
    hall.channel = server.channels["siding"]
    await hall.begin(best_of=3)
    await hall.say(hall.alice, "match concede")
    hall.channel = server.channels["finished"]
    await hall.begin()
    await play(hall, lambda match: match.game.state.turn > 3)
    await hall.say(hall.bob, "match concede")

    hall.channel = home
    await hall.wait(120)
    cup = await Cup(hall, boss).begin([hall.alice, hall.bob, hall.cy, hall.dee], best_of=1)
    first, second = await cup.open_tables()
    await cup.sit(first)
    await cup.sit(second)
    await cup.concede(first)

    sheet = (
        starter_file("revion", "cards.csv").replace(b"Ash Fox", b"Cinder Fox")
        + b"Bard,1,1,1,1,,,Sing.\n"
    )
    preview = await hall.say(boss, "set import", game="revion", file=("Core.csv", sheet))
    await hall.tap(boss, preview, "Apply")
    cards = starter("revion")
    listed = deck_text(cards.decks["Street Pack"], cards.pool).replace("Ash Fox", "Cinder Fox")
    await hall.say(hall.alice, "deck import", game="revion", file=("Foxes.txt", listed.encode()))
    await hall.say(hall.alice, "settings me", stance="always")
    await hall.say(boss, "settings server", live_minutes=45)
    await hall.say(hall.eve, "match challenge", game="chronicle")
    return held


async def make():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "made.db")
        async with open_hall(path) as hall:
            held = await fill(*pinned(hall))
        with closing(sqlite3.connect(path)) as made:
            (version,) = made.execute("SELECT version FROM format").fetchone()
            kept = Path(__file__).with_name(f"format-{version}.db")
            made.execute("VACUUM INTO ?", (str(kept),))  # refuses to replace a file
    kept.with_suffix(".json").write_text(json.dumps(held) + "\n", encoding="utf-8")


asyncio.run(make())
