import re

import pytest

from cogs.privacy.retention import DAYS_KEPT, TICK_SECONDS
from data.store import servers
from data.store.database import StoreError
from tests.cogs.hosting.lived_in import TABLES, contents, live_in
from tests.support.manager import GUILD, new_manager, start
from tests.support.postgres import on_both

DAY = 86_400
OF_NO_SERVER = {"format", "facts", "pools", "heartbeats", "outages", "player_settings"}


async def kept(hall):
    found = await contents(hall.env.bot.services.database)
    return {table for table, rows in found.items() if rows} - OF_NO_SERVER


def test_every_table_is_a_servers_or_is_known_not_to_be():
    owned = set()
    for table, definition in TABLES.items():
        parents = re.findall(r"REFERENCES (\w+) ON DELETE CASCADE", definition)
        if "guild_id" in definition or owned.intersection(parents):
            owned.add(table)
    assert TABLES.keys() - owned == OF_NO_SERVER


@on_both
async def test_a_servers_data_goes_after_the_stated_time_and_no_other_servers(hall):
    await live_in(hall)
    other = hall.env.create_guild("Other")
    visitor, channel = other.add_member(hall.env.create_user("Vi")), other.create_text_channel("t")
    await hall.say(visitor, "match practice", channel, game="chronicle")
    hall.env.backend.remove_guild(hall.guild.id)
    await hall.env.settle()
    await hall.wait((DAYS_KEPT - 1) * DAY)
    database = hall.env.bot.services.database
    assert await kept(hall) >= {"decks", "card_sets", "art", "ratings", "tournament_log"}
    assert len(await database.read("SELECT 1 FROM pools")) == 2
    await hall.wait(DAY + 60)
    assert await servers.with_data(database) == {other.id}
    assert await kept(hall) == {"matches", "seats", "moves"}
    assert await database.read("SELECT digest FROM pools") == await database.read(
        "SELECT pool FROM matches"
    )


async def test_a_removal_while_the_bot_was_down_counts_from_when_it_is_noticed(hall):
    await hall.say(hall.alice, "deck copy", deck="Street Pack", name="Mine")
    del hall.env.backend.guilds[hall.guild.id]  # and no event tells of it
    await hall.restart(down_for=2 * DAYS_KEPT * DAY)
    await hall.wait(TICK_SECONDS)
    assert await kept(hall) == {"decks", "departures"}
    await hall.wait(DAYS_KEPT * DAY + 60)
    assert await kept(hall) == set()


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_server_that_invites_the_bot_back_keeps_everything(hall, while_down):
    await hall.say(hall.alice, "deck copy", deck="Street Pack", name="Mine")
    hall.env.backend.emit("GUILD_DELETE", {"id": str(hall.guild.id)})
    await hall.env.settle()
    assert await kept(hall) == {"decks", "departures"}
    if while_down:
        await hall.restart(down_for=2 * DAYS_KEPT * DAY)
    else:
        shard = hall.env.bot.get_shard(0)
        await shard.disconnect()
        await shard.connect()
    await hall.wait(TICK_SECONDS)
    assert await kept(hall) == {"decks"}


async def test_an_outage_at_discord_is_no_removal(hall):
    await hall.say(hall.alice, "deck copy", deck="Street Pack", name="Mine")
    hall.env.backend.emit("GUILD_DELETE", {"id": str(hall.guild.id), "unavailable": True})
    for _ in range(2):
        await hall.wait(DAYS_KEPT * DAY + 60)
    assert hall.env.bot.get_guild(hall.guild.id).unavailable
    assert await kept(hall) == {"decks"}


@on_both
async def test_a_deal_that_meets_the_deleting_of_its_pool_works_when_tried_again(
    database, monkeypatch
):
    manager, write = new_manager(database), database.write
    await start(manager)
    await servers.delete(database, GUILD)

    async def too_late(*statements):
        monkeypatch.undo()
        await servers.delete_unused_pools(database)
        await write(*statements)

    monkeypatch.setattr(database, "write", too_late)
    with pytest.raises(StoreError, match="try again"):
        await start(manager)
    match = await start(manager)
    assert await new_manager(database).get(GUILD, match.id)
