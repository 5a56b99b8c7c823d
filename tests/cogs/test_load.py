"""What keeps a busy bot answering."""

import asyncio
import os
import threading
import time
from datetime import UTC, datetime, timedelta

import pytest

from cogs.kit import pace, worker
from cogs.match import pictures
from engine.core.chance import Chance
from engine.core.errors import RefusedError
from render import boards, cards
from tests.support.hall import moves, text
from tests.support.play import random_picks


async def test_a_move_by_tap_takes_three_requests_and_four_if_it_passes_to_an_open_panel(hall):
    await hall.begin()
    panels = {who: await hall.tap(who, hall.board, "Play") for who in (hall.alice, hall.bob)}
    counts = set()
    while (match := await hall.match()).revision < 12:
        who, _ = await hall.awaited()
        before = len(hall.env.http_requests)
        await hall.choose(who, panels[who], moves(panels[who])[0])
        moved, passed = (
            (await hall.match()).revision > match.revision,
            (await hall.awaited())[0] is not who,
        )
        counts.add((moved, passed, len(hall.env.http_requests) - before))
    assert counts == {(False, False, 2), (True, False, 3), (True, True, 4)}


async def test_moves_commit_while_drawing_is_behind_and_only_the_newest_is_drawn(hall, monkeypatch):
    await hall.begin()
    referee, drawn, showing = hall.env.bot.services.referee, [], []
    monkeypatch.setattr(pictures, "board_picture", lambda view, *_: drawn.append(view) or b"x")
    referee.pictures.easel, match = asyncio.Semaphore(0), await hall.match()
    for _ in range(5):
        seat = match.game.awaited[0]
        picks = random_picks(match.game, seat, Chance.seeded(match.revision))
        match = await hall.manager.play(match, seat, match.position, picks)
        showing.append(asyncio.create_task(referee.boards.show(match)))
    referee.pictures.easel.release()
    await asyncio.gather(*showing)
    await hall.env.settle()
    assert drawn == [match.game.view(None)]
    assert hall.board.attachments[0].filename == "board-6.jpg"


def test_one_users_burst_is_limited_and_comes_back():
    now = datetime(2030, 1, 1, tzinfo=UTC)
    limit = pace.Pace(lambda: now)
    for _ in range(pace.IN_A_BURST):
        limit.take(1)
    limit.take(2)
    with pytest.raises(RefusedError, match="3 seconds"):
        limit.take(1)
    now += timedelta(seconds=3)
    limit.take(1)
    with pytest.raises(RefusedError):
        limit.take(1)


async def test_a_job_that_hangs_or_dies_is_refused_and_the_next_gets_a_new_process(monkeypatch):
    apart = worker.Worker()
    processes = {os.getpid(), await apart.run(os.getpid)}
    with monkeypatch.context() as patched:
        patched.setattr(worker, "LONGEST_JOB", 0.1)
        with pytest.raises(RefusedError, match="Nothing changed"):
            await apart.run(time.sleep, 600)
    with pytest.raises(RefusedError, match="Nothing changed"):
        await apart.run(os._exit, 1)
    processes.add(await apart.run(os.getpid))
    await apart.close()
    assert len(processes) == 3


async def test_the_event_loop_never_draws(hall, monkeypatch):
    threads = []
    for module in (boards, cards):
        monkeypatch.setattr(
            module, "encode", lambda *_: threads.append(threading.current_thread()) or b"x"
        )
    await hall.begin()
    await hall.say(hall.alice, "card", name="Ash Fox")
    assert len(threads) >= 3
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("match practice", {"game": "revion"}),
        ("set import", {"game": "revion", "file": ("cards.csv", b"Name")}),
        ("deck import", {"game": "revion", "file": ("deck.txt", b"1 Ash Fox")}),
        ("deck show", {"deck": "Street Pack"}),
        ("card", {"name": "Ash Fox"}),
        ("cards", {}),
        ("tournament create", {"game": "revion", "name": "Cup"}),
        ("privacy export", {}),
    ],
)
async def test_expensive_commands_keep_to_that_limit(hall, monkeypatch, command, options):
    monkeypatch.setattr(pace, "IN_A_BURST", 0)
    boss = hall.member("Boss", manage_guild=True)
    assert "Not so fast" in text(await hall.say(boss, command, **options))
