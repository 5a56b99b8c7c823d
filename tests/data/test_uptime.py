from datetime import UTC, datetime, timedelta

from data.store.uptime import Uptime
from tests.support.postgres import on_both

EVEN, ODD = 0, 1 << 22  # servers of shards 0 and 1 of two


class Time:
    now = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.now

    async def passes(self, seconds, *beating):
        for _ in range(seconds // 10):
            self.now += timedelta(seconds=10)
            for uptime, shards in beating:
                await uptime.beat(shards)


async def started(database, time, count, mine):
    uptime = Uptime(database, time, count)
    await uptime.start(mine)
    return uptime


@on_both
async def test_only_the_servers_of_a_lost_shard_lose_time(database):
    uptime = await started(database, time := Time(), 2, [0, 1])
    since = uptime.now()
    await time.passes(60, (uptime, [0]))
    assert (uptime.serves(EVEN), uptime.serves(ODD), uptime.elapsed(ODD, since)) == (True, False, 0)
    await time.passes(30, (uptime, [0, 1]))
    assert [uptime.elapsed(guild, since) for guild in (EVEN, ODD)] == [90_000, 20_000]


@on_both
async def test_no_clock_runs_while_processes_start_under_a_new_shard_count(database):
    old = await started(database, time := Time(), 1, [0])
    since = old.now()
    await time.passes(20, (old, [0]))
    await time.passes(100)
    first = await started(database, time, 2, [0])
    await time.passes(50, (first, [0]))
    second = await started(database, time, 2, [1])
    assert (first.elapsed(EVEN, since), second.elapsed(ODD, since)) == (70_000, 20_000)
    assert not first.serves(ODD)
