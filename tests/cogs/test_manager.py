"""Races, which the simulated Discord cannot stage."""

import asyncio
from datetime import UTC, datetime

import pytest

from cogs.match import manager as manager_module
from cogs.match.manager import MatchManager, StaleError
from data.starters import starter
from data.store import ratings
from data.store.database import StoreError
from data.store.matches import Match, MatchStore, Seat
from data.store.uptime import Uptime
from engine.core.chance import Chance
from engine.core.errors import RefusedError
from engine.match.terms import Terms
from tests.support.play import random_picks
from tests.support.postgres import on_both

GUILD = 7
pytestmark = on_both


def new_manager(database):
    uptime = Uptime(database, lambda: datetime(2030, 1, 1, tzinfo=UTC))
    return MatchManager(MatchStore(database), uptime)


async def start(manager, channel=1, **terms):
    cards = starter("revion")
    seats = [Seat(n, f"P{n}", deck) for n, deck in zip((1, 2), cards.decks.values(), strict=False)]
    return await manager.start(GUILD, channel, "revion", cards.pool, seats, Terms(**terms))


def some_move(manager, match):
    seat = match.game.awaited[0]
    picks = random_picks(match.game, seat, Chance.seeded(match.revision))
    return manager.play(match, seat, match.position, picks)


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
    assert [type(result) for result in results] == [Match, RefusedError, Match]
    assert await database.read("SELECT count(*) FROM pools") == [(1,)]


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
