"""Best of 3, undo, draws, replays and records, through Discord."""

from data.store.matches import opening_hands
from tests.support.hall import components, labels, moves, text


async def first_move(hall, word):
    while True:
        who, _ = await hall.awaited()
        panel = await hall.tap(who, hall.board, "Play")
        wanted = [move for move in moves(panel) if move[0].startswith(word)]
        before = (await hall.match()).position
        await hall.choose(who, panel, wanted[0] if wanted else moves(panel)[-1])
        while (await hall.match()).position == before:
            await hall.choose(who, panel, moves(panel)[0])
        if wanted:
            return who, panel


def hand(match, seat):
    """The names in a hand that nothing else shows."""
    game = match.game
    shown = {game.design(card).name for card in game.cards.values() if card.known_to(1 - seat)}
    return {game.design(card).name for card in game.pile(seat, "hand")} - shown


async def test_both_side_at_once_in_private_and_hands_stay_shut_until_the_match_is_over(hall):
    await hall.begin(best_of=3)
    first = await hall.match()
    await hall.say(hall.alice, "match concede")
    assert "Concede the match?" in text(await hall.say(hall.alice, "match concede"))
    assert "Alice 0–1 Bob" in text(hall.board)
    assert "whole match" in text(await hall.tap_id(hall.bob, hall.board, f"ch:download:{first.id}"))
    mine, theirs = [await hall.tap(who, hall.board, "Play") for who in (hall.alice, hall.bob)]
    assert "Your side deck (18)" in text(mine)
    await hall.choose(hall.bob, theirs, moves(theirs)[0])
    await hall.tap(hall.alice, mine, "go second")
    await hall.restart()
    await hall.choose(hall.bob, theirs, moves(theirs)[0])
    assert "In: 1 " in text(theirs)
    await hall.tap(hall.bob, theirs, "Ready")
    match = await hall.match()
    assert (match.game.state.first, list(match.series.record.sided)) == (1, [1])
    assert "Game 2 begins" in text(hall.board)
    assert not any("In: " in text(message) for message in hall.channel.history(viewer=hall.alice))
    await hall.say(hall.alice, "match concede")
    assert "wins the match: 2–0 in games" in text(hall.board)


async def test_the_computer_gets_ready_and_plays_a_second_game_at_its_level(hall):
    await hall.say(hall.alice, "match practice", game="revion", best_of=3, level="random")
    await hall.tap(hall.alice, await hall.say(hall.alice, "match concede"), "go second")
    await hall.restart()
    match = await hall.match()
    assert (match.series.record.number, match.series.awaited) == (2, (0,))
    assert match.seats[1].level == "random"


async def test_the_computer_fills_the_seats_that_are_left(hall):
    await hall.say(hall.alice, "match challenge", game="chronicle", teams=True, opponent=hall.bob)
    posted = hall.public()[-1]
    assert "Only the player" in text(await hall.tap(hall.bob, posted, "Fill"))
    await hall.tap(hall.alice, posted, "Fill")
    await hall.tap(hall.bob, await hall.tap(hall.bob, hall.now(posted), "second team"), "Surprise")
    match = await hall.match()
    assert (match.series.people, match.series.terms.rated) == ([0, 1], False)
    assert match.series.awaited[0] in (0, 1)


async def test_a_doubled_undo_takes_back_one_move_and_a_later_one_is_asked_for(hall):
    await hall.begin("chroma-corps")
    game = (await hall.match()).game
    before = game.save()
    cadet = next(d.name for d in map(game.design, game.pile(game.awaited[0], "hand")) if d.stats)
    who, panel = await first_move(hall, f"Play {cadet}")
    undo = next(n["custom_id"] for n in components(panel) if n.get("label") == "Undo")
    await hall.tap_id(who, panel, undo)
    assert "moved on" in text(await hall.tap_id(who, panel, undo))
    assert (await hall.match()).game.save() == before
    await first_move(hall, f"Play {cadet}")
    await first_move(hall, "End")
    rival, _ = await hall.awaited()
    theirs = await hall.tap(rival, hall.board, "Play")
    offered = moves(theirs)
    await hall.say(who, "match undo")
    assert (moves(theirs), "Agree" in labels(theirs)) == (offered, True)
    await hall.restart()
    await hall.tap(rival, hall.board, "Agree")
    assert (await hall.awaited())[0] is who


async def test_an_agreed_draw_and_a_win_are_each_rated_once(hall):
    await hall.begin()
    await hall.say(hall.alice, "match draw")
    assert text(hall.board).count("offers to draw") == 1
    offer = next(n["custom_id"] for n in components(hall.board) if n.get("label") == "Agree")
    for _ in range(2):
        await hall.tap_id(hall.bob, hall.board, offer)
    for options in ({}, {"rated": False}):
        await hall.begin(**options)
        await hall.say(hall.alice, "match concede")
    await hall.say(hall.alice, "match practice", game="revion")
    await hall.say(hall.alice, "match concede")
    await hall.restart()
    leaders = text(await hall.say(hall.eve, "leaderboard", game="revion")).splitlines()[1:]
    assert [str(hall.bob.id) in leaders[0], len(leaders)] == [True, 2]
    profile = text(await hall.say(hall.eve, "profile", player=hall.alice))
    assert "0 won, 1 lost, 1 drawn · number 2 of 2" in profile
    assert "Nobody" in text(await hall.say(hall.eve, "leaderboard", game="chronicle"))


async def test_only_a_moderator_who_is_not_playing_ends_a_match(hall):
    hall.alice = hall.people[0] = hall.member("Player", manage_messages=True)
    await hall.begin()
    assert "Manage Messages" in text(await hall.say(hall.eve, "match end"))
    assert "another moderator" in text(await hall.say(hall.alice, "match end"))
    await hall.say(hall.member("Mod", manage_messages=True), "match end")
    assert "**Mod** ends the match" in text(hall.board)
    assert "No rated match" in text(await hall.say(hall.bob, "profile"))


async def test_a_replay_steps_through_the_boards_with_hands_unless_they_are_closed(hall):
    await hall.begin()
    dealt = await hall.match()
    await first_move(hall, "End")
    await hall.say(hall.alice, "match concede")
    replay = await hall.tap(hall.eve, hall.board, "Replay")
    assert (replay.ephemeral, replay.attachments[0].filename) == (True, "board-1.jpg")
    assert all(name in text(replay) for name in hand(dealt, 0))
    await hall.tap(hall.eve, replay, "Turn ▶")
    assert "Turn 2" in text(replay)
    await hall.tap(hall.eve, replay, "Last")
    assert "concedes" in text(replay)
    log = await (await hall.tap(hall.eve, replay, "Download")).attachments[0].read()
    assert all(name in log.decode() for name in hand(dealt, 0))

    await hall.env.bot.services.database.write(opening_hands(hall.guild.id, "", shown=False))
    secrets = hand(await hall.match(), 0)
    for who in (hall.eve, hall.bob):
        replay = await hall.tap(who, hall.board, "Replay")
        seen = str(components(replay))
        seen += (await (await hall.tap(who, replay, "Download")).attachments[0].read()).decode()
        assert secrets
        assert [name for name in secrets if name in seen] == []


async def test_the_log_marks_what_happened_since_my_last_move(hall):
    await hall.begin()
    who, _ = await first_move(hall, "End")
    await first_move(hall, "Call")
    log = text(await hall.tap(who, hall.board, "Log"))
    assert "Calls" in log.partition("Since your last move")[2]
    assert "Since" not in text(await hall.tap(hall.eve, hall.board, "Log"))
