import discord

from tests.support.hall import moves, text


async def test_anyone_can_read_a_servers_settings_and_only_managers_change_them(hall):
    assert "30 minutes each, 30 seconds" in text(await hall.say(hall.eve, "settings server"))
    for command, options in (
        ("server", {"best_of": 3}),
        ("channel", {"channel": hall.channel}),
        ("role", {"duty": "card_role", "role": hall.guild.default_role}),
    ):
        assert "That is for" in text(await hall.say(hall.eve, f"settings {command}", **options))
    boss = hall.member("Boss", manage_guild=True)
    await hall.say(boss, "settings server", best_of=3, clock="slow", slow_turn_hours=48)
    await hall.restart()
    await hall.say(hall.alice, "match challenge", game="revion")
    assert "best of 3 · 2 days a turn, 4 hours to respond · rated" in text(hall.public()[-1])


async def test_matches_keep_to_their_channels_and_check_names_what_is_missing(hall):
    denied = {hall.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    arena, boss = (
        hall.guild.create_text_channel("arena", overwrites=denied),
        hall.member("Boss", manage_guild=True),
    )
    await hall.say(boss, "settings channel", channel=arena)
    assert "arena" in text(await hall.say(hall.alice, "match practice", game="revion"))
    checked = text(await hall.say(boss, "settings check"))
    assert f"<#{arena.id}>: I lack Attach Files." in checked
    assert f"<#{hall.channel.id}>: all is well." in checked
    await hall.say(boss, "settings channel", channel=arena, matches=False)
    await hall.say(hall.alice, "match practice", game="revion")
    assert await hall.match()


async def test_a_server_can_have_a_new_board_after_every_move(hall):
    await hall.say(
        hall.member("Boss", manage_guild=True), "settings server", new_board_each_move=True
    )
    await hall.begin("chroma-corps")
    who, _ = await hall.awaited()
    await hall.choose(who, panel := await hall.tap(who, hall.board, "Play"), moves(panel)[0])
    assert len(hall.boards()) == (await hall.match()).revision == 2


async def test_a_players_own_stance_pings_and_text_board(hall):
    await hall.say(hall.alice, "settings me", stance="never", pings=False, text_board=True)
    await hall.begin()
    assert [seat.stance for seat in (await hall.match()).seats] == ["never", "key"]
    assert hall.alice.id not in hall.pings()
    panel = await hall.tap(hall.alice, hall.board, "Play")
    assert (panel.attachments, "Alice: life 10" in text(panel)) == ([], True)
