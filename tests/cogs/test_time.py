"""Clocks, expiry and lost channels, through Discord."""

import re

import discord

from tests.support.hall import labels, moves, text

HOUR, DAY = 3600, 86_400


def seconds_left(hall, message):
    (deadline,) = re.findall(r"runs out <t:(\d+):R>", text(message))
    return int(deadline) - hall.manager.uptime.now() // 1000


async def test_a_live_clock_shows_survives_downtime_reminds_once_and_ends_the_match(hall):
    await hall.begin("chroma-corps", clock="live")
    who, rival = await hall.awaited()
    assert seconds_left(hall, hall.board) == 1800
    await hall.wait(600)
    await hall.restart(down_for=DAY)
    await hall.wait(10)
    assert 1189 <= seconds_left(hall, hall.board) <= 1191
    await hall.tap(who, hall.board, "Play")
    pings = len(hall.pings())
    await hall.wait(900)
    await hall.restart()
    await hall.wait(200)
    assert (hall.pings()[pings:], (await hall.match()).result) == ([who.id], None)
    await hall.wait(100)
    assert "runs out of time" in text(hall.board)
    assert f"🏆 <@{rival.id}>" in text(hall.board)


async def test_a_lost_connection_does_not_run_the_clock(hall):
    await hall.begin("chroma-corps", clock="live")
    hall.env.bot.dispatch("shard_disconnect", 0)
    await hall.env.advance_time(120)
    hall.env.bot.dispatch("shard_resumed", 0)
    await hall.env.advance_time(5)
    assert seconds_left(hall, await hall.tap(hall.alice, hall.board, "Play")) >= 1790


async def test_a_window_times_out_as_a_pass_with_the_servers_figures(hall):
    boss = hall.member("Boss", manage_guild=True)
    await hall.say(boss, "settings server", clock="live", live_window_seconds=45)
    await hall.begin()
    for who in (hall.alice, hall.bob):
        await hall.say(who, "match stance", when="always")
    while "passes" not in text(hall.board):
        who, _ = await hall.awaited()
        await hall.choose(who, panel := await hall.tap(who, hall.board, "Play"), moves(panel)[-1])
    position = (await hall.match()).position
    await hall.wait(40)
    assert (await hall.match()).position == position
    await hall.wait(10)
    assert (await hall.match()).position == position + 1


async def test_a_pause_is_agreed_on_the_board_and_holds_until_both_resume(hall):
    await hall.begin("chroma-corps", clock="slow")
    who, rival = await hall.awaited()
    panel = await hall.tap(who, hall.board, "Play")
    await hall.say(rival, "match pause")
    assert "watching" in text(await hall.tap(hall.eve, hall.board, "Agree"))
    await hall.tap(who, hall.board, "Agree")
    await hall.wait(3 * DAY)
    assert moves(panel := await hall.tap(who, hall.board, "Play")) == []
    assert "paused" in text(await hall.say(who, "chroma end"))
    pings = len(hall.pings())
    await hall.wait(HOUR)
    for _ in range(3):
        await hall.tap(rival, hall.board, "Resume")
    assert hall.pings()[pings:] == [who.id]
    panel = await hall.tap(who, hall.board, "Resume")
    assert (seconds_left(hall, hall.board), bool(moves(panel))) == (DAY, True)


async def test_abandoned_challenges_and_matches_expire_and_free_the_channel(hall):
    await hall.say(hall.cy, "match challenge", game="revion")
    posted = hall.public()[-1]
    await hall.begin()
    await hall.wait(DAY + 10)
    assert ("expired" in text(hall.now(posted)), labels(hall.now(posted))) == (True, [])
    await hall.wait(5 * DAY)
    assert "The match expires" in text(hall.board)
    await hall.wait(DAY)
    assert "did not move for 7 days" in text(hall.board)
    await hall.say(hall.cy, "match practice", game="revion")
    assert (await hall.match()).names == ["Cy", "Computer"]


async def test_the_list_shows_where_i_am_awaited(hall):
    await hall.begin("chroma-corps", clock="slow")
    who, rival = await hall.awaited()
    mine, theirs = [text(await hall.say(each, "match list")) for each in (who, rival)]
    assert f"<#{hall.channel.id}> Chroma Corps v {rival.name}: **your move**, due <t:" in mine
    assert "waiting" in theirs
    assert "None is running" in text(await hall.say(hall.eve, "match list"))


async def test_a_match_whose_channel_is_gone_waits_and_goes_on_in_another(hall):
    await hall.begin("chroma-corps", clock="live")
    old, before = hall.channel, await hall.match()
    hall.channel = hall.guild.create_text_channel("other")
    assert "Only a match whose channel" in text(await hall.say(hall.alice, "match resume"))
    await hall.env.bot.get_channel(old.id).delete()
    await hall.env.settle()
    await hall.wait(HOUR)
    assert "channel is gone" in text(await hall.say(hall.bob, "match list"))
    assert "Only a match" in text(await hall.say(hall.eve, "match resume", which=before.id))
    shut_out = {hall.alice: discord.PermissionOverwrite(view_channel=False)}
    await hall.say(
        hall.bob, "match resume", hall.guild.create_text_channel("den", overwrites=shut_out)
    )
    await hall.wait(HOUR)
    await hall.say(hall.alice, "match resume")
    await hall.restart()
    await hall.tap(hall.bob, hall.board, "Resume")
    match = await hall.match()
    assert (match.id, match.game.save()) == (before.id, before.game.save())
    assert seconds_left(hall, hall.board) > 1780


async def test_clocks_stop_while_the_board_cannot_be_posted(hall):
    await hall.begin("chroma-corps", clock="live")
    hall.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    await hall.wait(1510)
    await hall.wait(DAY)
    await hall.tap(hall.alice, hall.board, "Play")
    assert 280 < seconds_left(hall, hall.board) <= 300


async def test_a_live_challenge_soon_expires_and_a_walkover_is_not_rated(hall):
    await hall.say(hall.cy, "match challenge", game="revion", clock="live")
    await hall.wait(16 * 60)
    assert "expired" in text(hall.public()[-1])
    while not (match := await hall.match()) or match.result.winner == 0:
        await hall.begin("chroma-corps", clock="live")
        await hall.wait(HOUR)
    assert match.present == {1}
    assert "1 lost" not in text(await hall.say(hall.alice, "profile"))


async def test_a_ping_for_an_offer_does_not_stand_in_for_the_turn(hall):
    await hall.begin("chroma-corps", clock="slow")
    who, rival = await hall.awaited()
    await hall.wait(HOUR)
    pings = len(hall.pings())
    await hall.say(who, "match draw")
    assert "for your answer" in text(await hall.say(rival, "match list"))
    await hall.wait(HOUR)
    panel = await hall.tap(who, hall.board, "Play")
    while (await hall.awaited())[0] is who:
        await hall.choose(who, panel, moves(panel)[0])
    assert hall.pings()[pings:].count(rival.id) == 2


async def test_a_panel_that_discord_drops_stops_no_clock(hall):
    await hall.begin("chroma-corps", clock="live")
    hall.allow_unanswered = True
    hall.env.inject_error("PATCH", "/webhooks/*")
    await hall.say(hall.alice, "match draw")
    record = (await hall.match()).series.record
    assert (bool(record.offer), record.clock.hold) == (True, None)
