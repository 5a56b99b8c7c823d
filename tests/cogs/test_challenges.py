import discord
import pytest

from data.decks.box import starter_decks
from data.store.decks import SavedDeck
from tests.support.hall import labels, text


async def challenge(hall, **options):
    answer = await hall.say(hall.alice, "match challenge", game="revion", **options)
    return answer, hall.public()[-1] if hall.public() else None


async def test_a_named_player_is_pinged_and_only_they_can_accept(hall):
    answer, posted = await challenge(hall, opponent=hall.bob, deck="iron")
    assert answer.ephemeral
    assert hall.pings() == [hall.bob.id]
    assert "Iron Choir" not in text(posted)
    assert "someone else" in text(await hall.tap(hall.cy, posted, "Accept"))
    assert "Only the players" in text(await hall.tap(hall.cy, posted, "Decline"))
    await hall.restart()
    await hall.tap(hall.bob, await hall.tap(hall.bob, posted, "Accept"), "Street Pack")
    match = await hall.match()
    assert [(s.name, s.deck.name) for s in match.seats] == [
        ("Alice", "Iron Choir"),
        ("Bob", "Street Pack"),
    ]
    assert labels(hall.now(posted)) == []


async def test_the_challenger_can_change_deck_but_not_take_both_seats(hall):
    _, posted = await challenge(hall)
    picker = await hall.tap(hall.alice, posted, "Accept")
    assert "Midnight Press**." in text(await hall.tap(hall.alice, picker, "Midnight Press"))
    assert await hall.match() is None


async def test_of_two_who_accept_the_first_to_pick_a_deck_plays(hall):
    _, posted = await challenge(hall)
    pickers = [await hall.tap(who, posted, "Accept") for who in (hall.bob, hall.cy)]
    await hall.tap(hall.cy, pickers[1], "Surprise me")
    assert "closed" in text(await hall.tap(hall.bob, pickers[0], "Surprise me"))
    assert (await hall.match()).names == ["Alice", "Cy"]


@pytest.mark.parametrize(("who", "verb"), [("bob", "declined"), ("alice", "withdrew")])
async def test_declining_and_withdrawing(hall, who, verb):
    _, posted = await challenge(hall, opponent=hall.bob)
    await hall.tap(getattr(hall, who), posted, "Decline")
    assert verb in text(hall.now(posted))
    assert labels(hall.now(posted)) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deck": "Nope"}, "Street Pack, Iron Choir"),
        ({"options": "rush=fast"}, "narrow or wide"),
        ({"options": "speed"}, "no table option"),
    ],
)
async def test_a_bad_option_is_refused_with_what_would_work(hall, options, cause):
    answer, posted = await challenge(hall, **options)
    assert (cause in text(answer), posted) == (True, None)


async def test_nobody_challenges_themselves(hall):
    assert "another person" in text((await challenge(hall, opponent=hall.alice))[0])


async def test_a_table_option_reaches_the_game_and_the_rematch(hall):
    offered = await hall.alice.autocomplete(
        hall.channel, "match challenge", "options", "", game="revion"
    )
    await hall.begin(options=offered[1]["value"])
    await hall.say(hall.bob, "match concede")
    first, final = await hall.match(), hall.board
    assert "watching" in text(await hall.tap(hall.cy, final, "Rematch"))
    for _ in range(2):
        await hall.tap(hall.alice, final, "Rematch")
    assert sum("Accept" in labels(message) for message in hall.public()) == 1
    await hall.tap(hall.bob, final, "Rematch")
    second = await hall.match()
    assert (second.id != first.id, second.seats) == (True, first.seats)
    assert second.game.view(None).options == {"rush": "wide"}


async def test_a_busy_channel_sends_the_next_match_to_a_thread(hall):
    await hall.begin()
    assert "already running" in text(await hall.say(hall.cy, "match practice", game="revion"))
    await hall.say(hall.cy, "match challenge", game="revion")
    await hall.tap(hall.dee, await hall.tap(hall.dee, hall.public()[-1], "Accept"), "Surprise me")
    (thread,) = hall.channel.threads
    assert thread.name == "Revion: Cy v Dee"
    assert hall.pings()[-2:] == [hall.cy.id, hall.dee.id]
    await hall.say(hall.cy, "match concede", thread)
    assert (await hall.match(thread)).game.outcome.winners == (1,)
    assert (await hall.match()).game.outcome is None


async def test_a_missing_permission_is_named_before_anything_starts(hall):
    denied = {hall.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = hall.guild.create_text_channel("plain", overwrites=denied)
    assert "Attach Files" in text(
        await hall.say(hall.alice, "match practice", channel, game="revion")
    )
    assert await hall.match(channel) is None


async def test_a_players_name_stays_text(hall):
    joker = hall.guild.add_member(hall.env.create_user("joker"), nick="@everyone **x** {0} <@1>")
    await hall.say(joker, "match practice", game="revion")
    await hall.say(joker, "match concede")
    assert "@\u200beveryone \\*\\*x\\*\\* {0} \\<@\u200b1\\>" in text(hall.board)
    assert hall.pings() == []


async def test_a_lobby_seats_four_and_partners_take_different_decks(hall):
    await hall.say(hall.alice, "match challenge", game="chronicle", deck="Kiln", partner=hall.cy)
    posted = hall.public()[-1]
    assert "someone else" in text(await hall.tap(hall.eve, posted, "first team"))
    picker = await hall.tap(hall.cy, posted, "first team")
    assert "cannot play" in text(await hall.tap(hall.cy, picker, "Kiln Legion"))
    await hall.tap(hall.cy, picker, "Ebb Fleet")
    for who in (hall.eve, hall.bob, hall.dee):
        await hall.tap(who, await hall.tap(who, hall.now(posted), "second team"), "Surprise me")
        if who is hall.eve:
            assert "left" in text(await hall.tap(who, hall.now(posted), "Decline"))
    assert (await hall.match()).names == ["Alice", "Bob", "Cy", "Dee"]
    assert "**Alice** holds:" in text(await hall.tap(hall.cy, hall.board, "Play"))
    assert "**Alice** holds:" not in text(await hall.tap(hall.bob, hall.board, "Play"))
    assert "partner plays on" in text(await hall.say(hall.cy, "match concede"))
    await hall.say(hall.alice, "match concede")
    assert (await hall.match()).game.outcome.winners == (1, 3)


async def test_teams_can_be_practised_but_only_in_a_game_that_has_them(hall):
    assert "two players" in text(
        await hall.say(hall.alice, "match practice", game="revion", teams=True)
    )
    await hall.say(hall.alice, "match practice", game="chronicle", teams=True)
    assert (await hall.match()).game.awaited == (0,)
    await hall.say(hall.alice, "match concede")
    assert (await hall.match()).game.outcome.winners == (1, 3)


async def test_my_own_deck_is_my_default_and_a_best_of_3_needs_its_sideboard(hall):
    services = hall.env.bot.services
    street_pack = starter_decks("revion")[0]
    entries = [entry for entry in street_pack.entries if entry.section != "side"]
    mine = SavedDeck("Mine: v2", "revion", "Starter", entries)
    await services.decks.save(hall.guild.id, hall.alice.id, mine, over=False)
    assert "sideboard of 18" in text((await challenge(hall, deck="mine", best_of=3))[0])
    answer, posted = await challenge(hall)
    assert "seated with **Mine: v2**" in text(answer)
    picker = await hall.tap(hall.bob, posted, "Accept")
    assert "Mine: v2" not in labels(picker)
    await hall.tap(hall.alice, answer, "Iron Choir")
    await hall.tap(hall.alice, answer, "Mine")
    await hall.tap(hall.bob, picker, "Surprise me")
    assert (await hall.match()).seats[0].deck.name == "Mine: v2"


async def test_a_challenge_whose_channel_has_become_busy_goes_to_a_thread(hall):
    _, posted = await challenge(hall)
    await hall.say(hall.cy, "match practice", game="revion")
    await hall.tap(hall.bob, await hall.tap(hall.bob, posted, "Accept"), "Surprise me")
    assert (await hall.match(*hall.channel.threads)).names == ["Alice", "Bob"]
