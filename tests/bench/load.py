"""Many matches at once, through the real referee, manager, store and renderer.

Only Discord is left out: it answers at once. Moves come at random moments, each in a random match
that is in mid-game, and both players have their panel open. Each row runs in a process of its own,
so that its memory can be told.
"""

import asyncio
import multiprocessing
import resource
import shutil
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from types import SimpleNamespace

import discord

from cogs.console.launch import prepare_process
from cogs.kit.worker import Worker
from cogs.match import pictures
from cogs.match.manager import MatchManager
from cogs.match.referee import Referee
from data.sets.library import Library
from data.starters import starter
from data.store.database import Database
from data.store.matches import Match, MatchStore, Move, Seat
from data.store.settings import SettingsStore
from data.store.uptime import Uptime
from engine.core.chance import Chance
from engine.games import RULESETS
from engine.match.series import Series
from engine.match.terms import Terms, TimeControl
from engine.opponent import choose

AIM, STEP = 20, 5  # moves a second
SECONDS = 60
WARM_UP = 30
DIFFERENT_GAMES = 60
MOVES_READY = 15
COMMIT_LIMIT, PICTURE_LIMIT = 50, 250
GUILD = 1
TERMS = Terms(time=TimeControl(turn=86_400, window=14_400))


def now():
    return datetime.now(UTC)


def mid_game(seed):
    """A match some way in, with the moves that follow."""
    key = list(RULESETS)[seed % len(RULESETS)]
    chance, cards = Chance.seeded(seed), starter(key)
    decks = list(cards.decks.values())
    chance.shuffle(decks)
    series = Series.deal(RULESETS[key].game, cards.pool, decks[:2], [0, 1], TERMS, chance.fork())
    played = []
    while not series.record.result and len(played) < 100:
        seat = series.awaited[0]
        played.append((series, seat, choose("easy", series.game, seat, chance)))
        series = series.later(0)
        series.play(seat, played[-1][2])
    start = max(0, min(len(played) // 2, len(played) - MOVES_READY))
    return played[start][0], [move[1:] for move in played[start:][:MOVES_READY]]


async def fill(path, games, count):
    database = await Database.open(path)
    store, started = MatchStore(database), round(now().timestamp() * 1000)

    def stored(number):
        series = games[number % len(games)][0]
        seats = tuple(
            Seat(2 * number + at + 1, f"Player {2 * number + at}", deck)
            for at, deck in enumerate(series.decks)
        )
        last = Move(None, series.events, series.record.revision, True)
        match = Match(str(number), GUILD, number, seats, series, started, (last,))
        return store.create(match, open_hands=True)

    for first in range(0, count, 100):
        await asyncio.gather(*map(stored, range(first, first + 100)))
    await database.write(("UPDATE seats SET present = 1", ()))
    await database.close()


class Discord:
    """A client, a channel, a message and an interaction's response, all in one."""

    def __init__(self):
        self.requests, self.id = Counter(), 1

    def get_partial_messageable(self, *_, **__):
        return self

    get_partial_message = get_partial_messageable

    async def _request(self, kind, view=None, **_):
        self.requests[kind] += 1
        if view:
            view.to_components()
        return self

    async def send(self, **message):
        return await self._request("board", **message)

    edit = send

    def tap(self, user_id):
        tap = SimpleNamespace(
            user=SimpleNamespace(id=user_id),
            type=discord.InteractionType.component,
            message=SimpleNamespace(flags=SimpleNamespace(ephemeral=True)),
            extras={},
            deferred=False,
        )

        async def defer():
            tap.deferred = True
            await self._request("acknowledgement")

        tap.response = SimpleNamespace(is_done=lambda: tap.deferred, defer=defer)
        tap.edit_original_response = lambda **message: self._request("panel", **message)
        return tap


async def play(path, scripts, count, rate, seconds):
    database, client = await Database.open(path), Discord()
    manager = MatchManager(MatchStore(database), Uptime(database, now))
    library = Library(database, Worker().run)
    referee = Referee(client, manager, library, SettingsStore(database), Worker())
    dice, made, committed, drawn, unanswered = Random(0), Counter(), {}, [], set()
    add_change, board_picture = manager.store.add_change, pictures.board_picture

    async def timed_commit(match, *more):
        await add_change(match, *more)
        committed[match.id, match.revision] = time.perf_counter()

    manager.store.add_change = timed_commit
    pictures.board_picture = lambda *picture: drawn.append(1) or board_picture(*picture)

    async def move(number, due):
        first, script = scripts[number % len(scripts)]
        (seat, picks), position = script[made[number]], first + made[number]
        made[number] += 1
        match = await manager.get(GUILD, str(number))
        rivals_panel, tap = (client.tap(match.seats[s].user_id) for s in (1 - seat, seat))
        rivals_panel.deferred = True
        referee.presence.note_panel(match, 1 - seat, rivals_panel)
        await referee.pick(tap, match, seat, position, picks)
        assert tap.extras["answered"]
        unanswered.remove(number)
        return committed.pop((match.id, position + 1)) - due, time.perf_counter() - due

    async def run(rate, seconds):
        moves, due = [], time.perf_counter()
        for _ in range(rate * seconds):
            due += dice.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            while (number := dice.randrange(count)) in unanswered:
                pass  # nobody can tap a button that has not come yet
            unanswered.add(number)
            moves.append(asyncio.create_task(move(number, due)))
        return await asyncio.gather(*moves)

    try:
        await run(10, WARM_UP)
        client.requests.clear()
        drawn.clear()
        cpu = time.process_time()
        times = await run(rate, seconds)
        cpu = time.process_time() - cpu
    finally:
        await database.close()
    commits, shown = (sorted(each) for each in zip(*times, strict=True))
    return SimpleNamespace(
        commit=1000 * commits[len(times) * 99 // 100],
        shown=1000 * shown[len(times) * 99 // 100],
        cpu=1000 * cpu / len(times),
        pictures=len(drawn) / len(times),
        requests={kind: n / len(times) for kind, n in client.requests.items()},
        megabytes=resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000,
    )


def measure(*arguments):
    prepare_process()
    return asyncio.run(play(*arguments))


def holds(got):
    return got.commit <= COMMIT_LIMIT and got.shown <= PICTURE_LIMIT


def report():
    games = [mid_game(seed) for seed in range(DIFFERENT_GAMES)]
    scripts = [(series.record.position, script) for series, script in games]
    print(
        f"| Open matches | Moves a second | Committed, p99 (at most {COMMIT_LIMIT} ms) "
        f"| Pictures ready, p99 (at most {PICTURE_LIMIT} ms) | CPU a move | Pictures a move "
        "| Memory (under 400 MB) |\n|---|---|---|---|---|---|---|"
    )
    with tempfile.TemporaryDirectory() as folder:
        for count in (1000, 10_000):
            asyncio.run(fill(Path(folder, str(count)), games, count))

        def row(count, rate):
            path = shutil.copy(Path(folder, str(count)), Path(folder, "played"))
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
                got = apart.submit(measure, Path(path), scripts, count, rate, SECONDS).result()
            print(
                f"| {count:,} | {rate} | {got.commit:.0f} ms | {got.shown:.0f} ms "
                f"| {got.cpu:.0f} ms | {got.pictures:.2f} | {got.megabytes:.0f} MB |",
                flush=True,
            )
            return got

        # Up from the aim while it holds, or else down until it does.
        step = STEP if holds(row(1000, rate := AIM)) else -STEP
        while (rate := rate + step) and holds(row(1000, rate)) == (step > 0):
            pass
        best = rate - STEP if step > 0 else rate
        requests = row(10_000, max(STEP, min(AIM, best))).requests
    each = ", ".join(f"{kind} {n:.2f}" for kind, n in requests.items())
    print(f"\nThe highest rate that holds: {best} moves a second")
    print(f"Discord requests a move: {sum(requests.values()):.2f} ({each})")
