import gzip
import json
import re

from cogs.privacy import commands
from cogs.privacy.retention import TICK_SECONDS
from data.store import export
from data.store.people import PeopleStore
from engine.tournament.event import Stage
from tests.cogs.hosting.lived_in import TABLES, contents, live_in, traces
from tests.cogs.tournament.cup import Cup
from tests.support.hall import text
from tests.support.postgres import on_both

PERSONAL = {table for table, definition in TABLES.items() if "user_id" in definition}


async def erase(hall, who):
    return text(await hall.tap(who, await hall.say(who, "privacy delete"), "Delete my data"))


async def download(message):
    return await message.attachments[0].read()


def test_the_export_reads_every_table_that_names_a_user():
    queries = " ".join(query for _, query in export._PARTS.values())
    read = set(re.findall(r"FROM (\w+)", queries))
    assert PERSONAL - read == {"player_settings", "erasures"}  # through its store; short-lived


@on_both
async def test_a_user_exports_their_data_and_then_leaves_no_trace(hall):
    rated, cup = await live_in(hall)
    database, alice = hall.env.bot.services.database, hall.alice
    unused = {"erasures", "tournament_log"}  # the judge's test has the second
    assert await traces(database, alice.id) == PERSONAL - unused | {"challenges"}

    answer = await hall.say(alice, "privacy export")
    data = json.loads(exported := await download(answer))
    assert answer.flags.ephemeral
    assert (data["settings"]["pings"], data["ratings"][0]["wins"]) == (False, 1)
    assert data["decks"][0]["saved"]["cards"][0]["name"] == "Ash Fox"
    assert [bool(match["result"]) for match in data["matches"]] == [True, True, False]
    assert (data["tournaments"][0]["role"], len(data["challenges"])) == ("player", 1)
    assert [each for each in ("Bob", str(hall.bob.id)) if each.encode() in exported] == []

    asked = await hall.say(alice, "privacy delete")
    assert "would concede: 1" in text(asked)
    await hall.tap(alice, asked, "Keep it")
    assert await download(await hall.say(alice, "privacy export")) == exported

    (table,) = await cup.open_tables()
    assert "Your data is deleted" in await erase(hall, alice)
    assert await traces(database, alice.id, "Alice") == set()
    assert len((await contents(database))["matches"]) == 2  # the practice match is gone
    played, event = await cup.match(table), await cup.event()
    assert played.result.winner == played.seat_of(hall.bob.id)
    assert event.stage is Stage.FINISHED
    assert "Former player" in event.names().values()
    assert (await hall.say(hall.bob, "tournament standings")).attachments
    assert "1 lost" in text(await hall.say(hall.bob, "profile"))
    replay = await hall.tap_id(hall.bob, hall.board, f"ch:replay:{rated.id}:first:0")
    assert "Alice" not in str(replay.components)
    log = await download(await hall.tap(hall.bob, replay, "Download"))
    assert (b"Former player v Bob" in log, b"Alice" in log) == (True, False)
    await hall.tap(hall.bob, hall.board, "Rematch")


@on_both
async def test_a_judge_and_moderator_leaves_the_logs_and_the_event_goes_on(hall):
    cup = await Cup(hall).begin([hall.alice, hall.bob])
    await cup.order("judge extend", minutes=5, player=hall.alice)
    await hall.begin()
    await cup.order("match end")
    database, olga = hall.env.bot.services.database, cup.organiser
    assert await traces(database, olga.id, "Olga") >= {"moves", "tournament_log", "moderators"}
    data = json.loads(await download(await hall.say(olga, "privacy export")))
    assert [each["role"] for each in data["tournaments"]] == ["organiser"]
    assert "added 5 minutes" in data["tournament_acts"][-1]["act"]
    await erase(hall, olga)
    assert await traces(database, olga.id, "Olga") == set()
    (table,) = await cup.open_tables()
    await cup.concede(table)
    assert (await cup.event()).stage is Stage.FINISHED


async def test_a_team_mate_concedes_and_an_entrant_leaves_before_the_start(hall):
    cup = await Cup(hall).create([hall.alice, hall.bob])
    await hall.begin("chronicle", seats=4)
    await erase(hall, hall.alice)
    assert list((await cup.event()).names().values()) == ["Bob"]
    match = await hall.match()
    assert (match.result.winner, match.names) == (1, ["Former player", "Bob", "Cy", "Dee"])


async def test_a_wish_that_was_only_stored_is_carried_out_after_a_restart(hall):
    await hall.begin()
    await PeopleStore(hall.env.bot.services.database).ask_erasure(hall.bob.id)
    await hall.restart()
    await hall.wait(TICK_SECONDS)
    assert await traces(hall.env.bot.services.database, hall.bob.id, "Bob") == set()
    await erase(hall, hall.alice)
    assert await hall.match() is None


async def test_a_large_export_is_compressed(hall, monkeypatch):
    monkeypatch.setattr(commands, "MOST_PLAIN_BYTES", 10)
    packed = await download(await hall.say(hall.alice, "privacy export"))
    assert json.loads(gzip.decompress(packed))["user"] == str(hall.alice.id)
