"""Whole games through the real cogs, from challenge to winner."""

import io

import pytest
from PIL import Image

from engine.core.chance import Chance
from engine.games import RULESETS
from engine.opponent import choose
from tests.support.hall import labels, moves, text
from tests.support.play import TABLES, idle_picks

every_table = pytest.mark.parametrize(("key", "seats"), TABLES)


async def next_picks(hall):
    """A sensible move, so that games are short. It is then made as a person would make it."""
    match = await hall.match()
    seat = match.game.awaited[0]
    # Evenly matched, some games take hundreds of moves. So one side soon stops trying.
    if seat % 2 and match.revision > 40 and (idle := idle_picks(match.game, seat)):
        return idle
    return choose("easy", match.game, seat, Chance.seeded(match.revision))


async def assert_won(hall):
    match = await hall.match()
    assert match.game.outcome.winners
    for seat in match.game.outcome.winners:
        assert (f"<@{match.seats[seat].user_id}>" in text(hall.board)) == bool(
            match.seats[seat].user_id
        )
    assert labels(hall.board) == ["Rematch", "Replay", "Log", "More"]


@every_table
async def test_by_taps_alone(hall, key, seats):
    await hall.begin(key, seats)
    panels = {who: await hall.tap(who, hall.board, "Play") for who in hall.people[:seats]}
    while not (match := await hall.match()).game.outcome:
        who, _ = await hall.awaited()
        panel = panels[who]  # it has been kept up to date in place
        for pick in await next_picks(hall):
            answer = await hall.choose(who, panel, moves(panel)[pick])
            assert (answer.id, answer.ephemeral) == (panel.id, True)
        assert [file.filename for file in hall.board.attachments] == [
            f"board-{match.revision + 1}.jpg"
        ]
    await assert_won(hall)
    assert len(hall.boards()) <= match.game.state.turn + 2
    picture = await hall.board.attachments[0].read()
    assert Image.open(io.BytesIO(picture)).width == 1100


@every_table
async def test_by_slash_commands_alone(hall, key, seats):
    await hall.begin(key, seats)
    while not (match := await hall.match()).game.outcome:
        who, rival = await hall.awaited()
        picks = await next_picks(hall)
        for length, pick in enumerate(picks):
            label = match.game.prompt(match.game.awaited[0], picks[:length]).options[pick].label
            offered = await who.autocomplete(hall.channel, "move", "choice", label[:100])
            assert (await hall.say(who, "move", choice=offered[0]["value"])).ephemeral
        assert (await hall.match()).revision == match.revision + 1
    await assert_won(hall)
    assert len(hall.boards()) == match.revision
    assert await rival.autocomplete(hall.channel, "move", "choice", "") == []


@pytest.mark.parametrize("key", RULESETS)
async def test_practice_with_a_restart_at_every_few_prompts(hall, key):
    panel = await hall.say(hall.alice, "match practice", game=key)
    taps = 0
    while not (await hall.match()).game.outcome:
        if taps % 7 == 1:
            await hall.restart()
        idle = [move for move in moves(panel) if move[0].startswith(("End", "Pass for"))]
        panel = await hall.choose(hall.alice, panel, (idle or moves(panel))[0])
        assert "⚠️" not in text(panel)
        taps += 1
    assert (await hall.match()).game.outcome.winners == (1,)
    assert "Computer" in text(hall.board)
    await hall.tap(hall.alice, hall.board, "Rematch")
    assert (await hall.match()).game.outcome is None


async def test_a_restart_at_every_tap_of_the_opening(hall):
    await hall.begin()
    for _ in range(12):
        who, _ = await hall.awaited()
        before, old_board = await hall.match(), hall.boards()[0]
        panel = await hall.tap(who, old_board, "Play")
        for pick in await next_picks(hall):
            await hall.restart()
            panel = await hall.choose(who, panel, moves(panel)[pick])
        assert (await hall.match()).revision == before.revision + 1
