"""Two processes on one PostgreSQL."""

import asyncio
import subprocess
import sys

import pytest

from cogs.client import Cardhall
from cogs.console.hosting import Host
from cogs.privacy.retention import DAYS_KEPT
from data.store import servers
from data.store.backend import Shards
from data.store.database import Database
from data.store.people import PeopleStore
from engine.core.errors import RefusedError
from engine.match import rulings
from tests.support.hall import text
from tests.support.killing import audit
from tests.support.manager import new_manager
from tests.support.postgres import on_postgres


def shards(count, mine):
    return Host(None, "", None, None, count, mine).shards()


def test_shards_are_read_as_a_range_with_both_ends():
    assert shards("1", "") == Shards()
    assert [list(shards("4", mine).mine) for mine in ("", "2", "1-3")] == [
        [0, 1, 2, 3],
        [2],
        [1, 2, 3],
    ]


@pytest.mark.parametrize(
    ("count", "mine"),
    [("0", ""), ("two", ""), ("1", "1"), ("4", "3-1"), ("4", "0-4"), ("4", "0,1")],
)
def test_shards_that_make_no_sense_are_refused(count, mine):
    with pytest.raises(RefusedError, match="CARDHALL_SHARD"):
        shards(count, mine)


async def take_over(hall, shard):
    await hall.env.bot.close()
    await hall.env.restart_bot(
        Cardhall(hall.database, hall._time, Shards(2, range(shard, shard + 1)))
    )


@on_postgres
async def test_two_processes_start_at_once_and_never_both_make_one_move(location, pytestconfig):
    script = (
        "import asyncio, sys; from tests.support.killing import PostgresUrl, race; "
        "asyncio.run(race(PostgresUrl(sys.argv[1]), 40))"
    )
    command = sys.executable, "-c", script, location.text
    runs = [
        asyncio.to_thread(subprocess.check_output, command, cwd=pytestconfig.rootpath, text=True)
        for _ in "ab"
    ]
    made = [line.split() for output in await asyncio.gather(*runs) for line in output.splitlines()]
    assert len({(match_id, revision) for match_id, revision, _ in made}) == 80
    assert (await audit(location, made))["acknowledged"] == 80


@on_postgres
async def test_a_stale_process_tells_the_player_to_try_again_and_then_it_works(hall):
    await hall.begin()
    match, database = await hall.match(), await Database.open(hall.database)
    await new_manager(database).change(match, "ruling", lambda s: rulings.note(s, "Jo", "nods"))
    await database.close()
    assert "Please try again" in text(await hall.say(hall.alice, "match concede"))
    assert not (await hall.match()).result
    await hall.say(hall.alice, "match concede")
    ended = await hall.match()
    assert (ended.revision, ended.result.winner) == (3, 1)
    assert ended.recent[1].events[0].facts == ("Jo",)


@on_postgres
async def test_deadlines_and_deleting_wait_for_the_process_that_has_the_server(hall):
    await hall.begin(clock="live")
    mine = (hall.guild.id >> 22) % 2
    await take_over(hall, 1 - mine)
    database = hall.env.bot.services.database
    await PeopleStore(database).ask_erasure(hall.alice.id)
    await hall.wait(2 * DAYS_KEPT * 86_400)
    assert await database.read("SELECT revision, running FROM matches") == [(1, 1)]
    assert await servers.departed(database) == {}
    await take_over(hall, mine)
    await hall.wait(10)
    assert (await hall.match()).names == ["Former player", "Bob"]


@on_postgres
async def test_only_the_process_with_the_first_shard_sends_the_commands(hall):
    def syncs():
        return sum(
            r.method == "PUT" and r.path.endswith("/commands") for r in hall.env.http_requests
        )

    await hall.env.bot.services.database.write(("DELETE FROM facts", ()))
    await take_over(hall, 1)
    assert syncs() == 1
    await take_over(hall, 0)
    assert syncs() == 2
