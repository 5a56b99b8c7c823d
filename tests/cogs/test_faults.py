"""When Discord or the bot itself fails."""

import pytest

from cogs.match.computer import Computer
from engine.match import rulings
from engine.match.series import Series
from tests.cogs.steps import one_move, shown
from tests.support.hall import moves, text


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_board_that_cannot_be_edited_is_posted_anew(hall, status, code):
    await hall.begin()
    hall.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    await one_move(hall)
    assert (len(hall.boards()), shown(hall)) == (2, 2)


@pytest.mark.parametrize("recovery", ["tap", "restart"])
@pytest.mark.parametrize(
    ("status", "code", "advice"), [(500, 0, "try again"), (403, 50013, "Attach Files")]
)
async def test_a_move_that_was_not_shown_is_kept_and_shown_later(
    hall, recovery, status, code, advice
):
    await hall.begin()
    hall.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    assert advice in text(await one_move(hall))
    assert shown(hall) == 1
    await (hall.restart() if recovery == "restart" else hall.tap(hall.alice, hall.board, "Play"))
    assert shown(hall) == 2


async def test_a_board_that_discord_dropped_comes_by_itself(hall):
    await hall.begin()
    hall.env.inject_error("PATCH", "/channels/*/messages/*", times=2)
    await one_move(hall)
    for revision in (1, 2):
        await hall.wait(30)
        assert shown(hall) == revision


async def test_a_bug_in_one_clock_is_told_once_and_stops_no_other(hall, monkeypatch):
    await hall.begin("chroma-corps", clock="live")
    faulty, table = await hall.match(), hall.channel
    hall.channel = hall.guild.create_text_channel("other")
    await hall.begin("chroma-corps", clock="live")
    sound = rulings.sound
    monkeypatch.setattr(
        rulings, "sound", lambda s, a: 1 / 0 if s.decks is faulty.series.decks else sound(s, a)
    )
    await hall.wait(3600)
    (error,) = hall.errors
    assert faulty.id in error
    assert hall.errors.pop().split()[1] in text(hall.public(table)[-1])
    assert (await hall.match(table)).game.save() == faulty.game.save()
    assert (await hall.match()).result


async def test_an_expired_interaction_keeps_the_move_and_the_board_shows_it(hall):
    await hall.begin()
    hall.allow_unanswered = True
    hall.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await hall.say(hall.alice, "match concede")
    assert "concedes" in text(hall.board)


async def test_a_bug_gives_an_id_from_the_log_and_the_computer_moves_after_a_restart(
    hall, monkeypatch
):
    def broken(*_):
        raise ZeroDivisionError

    with monkeypatch.context() as patched:
        patched.setattr(Computer, "_move", broken)
        await hall.say(hall.alice, "match practice", game="revion")
        while not hall.errors:
            panel = await hall.tap(hall.alice, hall.board, "Play")
            await hall.choose(hall.alice, panel, moves(panel)[-1])
    reference = hall.errors.pop().split()[1]
    assert any(reference in text(message) for message in hall.channel.history(viewer=hall.alice))
    assert (await hall.match()).game.awaited == (1,)
    await hall.restart()
    assert (await hall.match()).game.awaited == (0,)


async def test_a_bug_halfway_through_a_move_keeps_the_last_good_state(hall, monkeypatch):
    await hall.begin()
    before, (who, _), play = await hall.match(), await hall.awaited(), Series.play
    saved = before.game.save()

    def broken(series, seat, picks):
        play(series, seat, picks)
        raise ZeroDivisionError

    with monkeypatch.context() as patched:
        patched.setattr(Series, "play", broken)
        answer = await hall.tap(who, hall.board, "Play")
        while not hall.errors:
            answer = await hall.choose(who, answer, moves(answer)[0])
    error = hall.errors.pop()
    assert error.split()[1] in text(answer)
    assert (await hall.match()).game.save() == saved
    await one_move(hall)
    assert shown(hall) == before.revision + 1
