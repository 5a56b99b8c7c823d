"""Races, which the simulated Discord cannot stage."""

import asyncio

import pytest

from cogs.match import manager as manager_module
from cogs.match.manager import StaleError
from data.store import ratings
from data.store.database import StoreError
from data.store.matches import Match
from engine.core.errors import RefusedError
from tests.support.manager import GUILD, new_manager, some_move, start
from tests.support.postgres import on_both

pytestmark = on_both


async def test_of_five_taps_at_once_one_is_made(database):
    manager = new_manager(database)
    match = await start(manager)
    results = await asyncio.gather(
        *(some_move(manager, match) for _ in range(5)), return_exceptions=True
    )
    assert [type(result) for result in results] == [Match, *[StaleError] * 4]


async def test_of_two_starts_in_a_channel_one_succeeds_and_others_are_unharmed(database):
    manager = new_manager(database)
    results = await asyncio.gather(*(start(manager, c) for c in (1, 1, 2)), return_exceptions=True)
    assert ({*map(type, results[:2])}, type(results[2])) == ({Match, RefusedError}, Match)
    assert await database.read("SELECT count(*) FROM pools") == [(1,)]


async def test_of_two_starts_that_wait_for_a_large_pool_one_succeeds(database, monkeypatch):
    monkeypatch.setattr(manager_module, "_SURVEYED_AT_ONCE", 0)
    manager = new_manager(database)
    results = await asyncio.gather(start(manager), start(manager), return_exceptions=True)
    assert {*map(type, results)} == {Match, RefusedError}


async def test_a_manager_that_is_behind_cannot_overwrite_a_move_and_catches_up(database):
    one, other = new_manager(database), new_manager(database)
    match = await start(one)
    await other.get(GUILD, match.id)
    moved = await some_move(one, match)
    with pytest.raises(StoreError):
        await other.change(match, "concede", lambda series: series.concede_game(0))
    assert (await other.get(GUILD, match.id)).game.save() == moved.game.save()


async def test_idle_matches_leave_memory_and_come_back_whole(database, monkeypatch):
    monkeypatch.setattr(manager_module, "MOST_IN_MEMORY", 1)
    manager = new_manager(database)
    match = await some_move(manager, await start(manager))
    await start(manager, channel=2)
    loaded = await manager.in_channel(GUILD, 1)
    assert loaded is not match
    assert (loaded.game.save(), loaded.recent, loaded.seats) == (
        match.game.save(),
        match.recent,
        match.seats,
    )


async def test_a_match_is_out_of_reach_of_other_servers(database):
    manager = new_manager(database)
    match = await start(manager)
    for asked in (manager, new_manager(database)):
        with pytest.raises(RefusedError, match="not on this server"):
            await asked.get(GUILD + 1, match.id)


async def test_matches_that_end_together_each_count_once(database):
    manager = new_manager(database)
    matches = [await start(manager, channel, rated=True) for channel in range(3)]
    ending = (
        manager.change(match, "concede", lambda series: series.concede_game(0))
        for match in matches * 2
    )
    await asyncio.gather(*ending, return_exceptions=True)
    ranking = await ratings.ranking(database, GUILD, "revion")
    assert [(each.user_id, each.wins, each.losses) for each in ranking] == [(2, 3, 0), (1, 0, 3)]
