"""Each Discord call of a round fails in turn, or is the last thing before the process dies."""

import asyncio
import itertools
from collections import Counter
from types import SimpleNamespace

import discord
import pytest

from engine.core.errors import RefusedError
from engine.tournament import rounds
from engine.tournament.event import Stage
from tests.support.hall import labels, text

ERRORS = {
    404: [10062, 10015, 10008, 10003],
    401: [50027],
    400: [30046, 50083, 160006],
    403: [50013, 50001],
    429: [0],
    500: [0],
}
# The thread, its greeting, the board that pings, the round's post and the sign-up; then the last
# board, the archiving, the closing post and the sign-up.
CALLS = 9


class Line:
    """Stands between the bot and Discord, and does `harm` to one call that is not a reply."""

    def __init__(self, hall):
        self.arm(None, None)
        self._request, hall.env.bot.http.request = hall.env.bot.http.request, self

    def arm(self, number, harm):
        self.number, self.harm, self.calls = number, harm, 0

    async def __call__(self, route, **options):
        self.calls += route.channel_id is not None
        if self.calls == self.number and route.channel_id is not None:
            return await self.harm(lambda: self._request(route, **options))
        return await self._request(route, **options)


async def recover(hall, cup):
    """Nobody has to type anything."""
    await hall.wait(30)
    assert (await cup.event()).trouble == ""


@pytest.mark.parametrize(("status", "code"), [(s, c) for s in ERRORS for c in ERRORS[s]])
async def test_whichever_call_fails_the_event_goes_on_by_itself(hall, cup, status, code):
    async def refuse(_):
        response = SimpleNamespace(status=status, reason="Refused")
        raise discord.HTTPException(response, {"code": code, "message": "Refused"})

    line = Line(hall)
    for number in range(1, CALLS + 2):
        await cup.create([hall.alice, hall.bob], name=f"Cup {number}", best_of=1)
        pinged = len(hall.pings())
        line.arm(number, refuse)
        await cup.order("tournament start")
        await recover(hall, cup)
        (table,) = await cup.open_tables()
        assert len(hall.boards(cup.thread(table))) == 1
        players = [each for each in hall.pings()[pinged:] if each != cup.organiser.id]
        assert Counter(players) == {hall.alice.id: 1, hall.bob.id: 1}
        await cup.concede(table)
        await recover(hall, cup)
        event = await cup.event()
        assert (event.stage, event.trouble, event.posts) == (Stage.FINISHED, "", ())
        assert len(cup.said(f"Cup {number}: Round 1")) == len(cup.said(f"{number}: finished")) == 1
        assert "Replay" in labels(hall.boards(cup.thread(table))[-1])
    assert line.calls == CALLS  # so the last event met no fault, and every call has had one


async def test_a_death_after_any_call_loses_and_doubles_nothing(hall, cup):
    async def die(call):
        await call()
        raise asyncio.CancelledError

    people = [hall.alice, hall.bob, hall.cy, hall.dee]
    for number in itertools.count(1):
        await cup.create(people, name=f"Cup {number}", starts="1m", rounds=1, best_of=1)
        threads, requests = len(hall.channel.threads), len(hall.env.http_requests)
        (line := Line(hall)).arm(number, die)
        await hall.wait(61)
        await hall.restart()
        tables = await cup.open_tables()
        assert [each.thread_id for each in tables] == [t.id for t in hall.channel.threads[threads:]]
        # Discord drops a message that repeats a nonce. The simulator does not.
        sent = [r.json for r in hall.env.http_requests[requests:] if r.path.endswith("/messages")]
        shown = {body.get("nonce", at): body for at, body in enumerate(sent)}.values()
        pinged = [int(user) for body in shown for user in body["allowed_mentions"].get("users", [])]
        assert (len(shown), sorted(pinged)) == (5, [each.id for each in people])
        for table in tables:
            await cup.concede(table)
        if line.calls < number:
            break
    assert number == 9


async def test_a_result_that_came_in_just_before_a_restart_is_taken_after_it(hall, cup):
    await cup.begin([hall.alice, hall.bob], best_of=1)
    hall.env.bot.services.referee.on_end.clear()
    await cup.win_games((await cup.open_tables())[0], 0)
    await hall.restart()
    assert len(cup.said("🏆")) == 1


async def test_nobody_loses_time_or_the_match_while_the_board_cannot_be_posted(hall, cup):
    await cup.create([hall.alice, hall.bob])
    original = hall.env.bot.services.referee.boards.show

    async def refused(*_, **__):
        return "No board."

    hall.env.bot.services.referee.boards.show = refused
    assert "board could not be posted" in await cup.order("tournament start")
    for _ in range(3):
        await hall.wait(5 * 60)
    assert len(cup.said("board could not be posted")) == 1
    hall.env.bot.services.referee.boards.show = original
    await hall.wait(5 * 60)
    (table,) = await cup.open_tables()
    assert (await cup.match(table)).series.record.clock.match_left > 59 * 60_000


async def test_with_the_channel_gone_the_organiser_hears_in_another_and_moves_the_event(hall, cup):
    await cup.begin([hall.alice, hall.bob], best_of=1)
    (table,) = await cup.open_tables()
    await hall.env.bot.get_channel(table.thread_id).delete()
    await hall.env.settle()
    (rehoused,) = await cup.open_tables()
    assert (rehoused.match_id, len(hall.boards(cup.thread(rehoused)))) == (table.match_id, 1)

    gone, hall.channel = hall.channel, hall.guild.create_text_channel("new")
    await hall.env.settle()
    await hall.env.bot.get_channel(gone.id).delete()
    await hall.wait(30)
    assert (len(cup.said("channel is gone")), hall.pings()[-1]) == (1, cup.organiser.id)
    await cup.order("tournament resume")
    (moved,) = await cup.open_tables()
    await cup.sit(moved)
    await cup.win_games(moved, 0)
    assert cup.said("🏆")


async def test_a_paper_table_whose_player_deleted_their_data_is_a_walkover(hall, cup):
    await cup.begin([hall.alice, hall.bob], paper=True)
    forgetting = "DELETE FROM tournament_people WHERE user_id = ?", (hall.bob.id,)
    await hall.env.bot.services.database.write(forgetting)
    await cup.order("tournament resume")
    assert f"<@{hall.alice.id}> wins" in text(cup.said("🏆")[0])


async def test_pairing_that_fails_leaves_no_empty_round(hall, cup, monkeypatch):
    def fail(*_):
        raise RefusedError("That took too long.")

    await cup.begin([hall.alice, hall.bob, hall.cy], best_of=1, structure="swiss")
    with monkeypatch.context() as patch:
        patch.setattr(rounds, "swiss_pairs", fail)
        await cup.win_games((await cup.open_tables())[0], 0)
        assert (await cup.event()).round == 1
        assert "That took too long" in await cup.order("tournament status")
    await hall.wait(30)
    assert ((await cup.event()).round, len(await cup.open_tables())) == (2, 1)


async def test_a_missing_permission_is_told_once_and_the_event_goes_on_when_it_is_given(hall, cup):
    async def forbidden(*_):
        response = SimpleNamespace(status=403, reason="Forbidden")
        raise discord.HTTPException(response, {"code": 50013, "message": "Missing Permissions"})

    await cup.create([hall.alice, hall.bob])
    crier = hall.env.bot.get_cog("TournamentCommands").director.crier
    crier.open_thread = forbidden
    assert "I lack a permission" in await cup.order("tournament start")
    await hall.wait(60)
    assert (len(cup.said("I lack a permission")), hall.pings()) == (1, [cup.organiser.id])
    del crier.open_thread
    await hall.wait(300)
    assert (await cup.open_tables())[0].opened


async def test_a_match_that_loses_its_board_unannounced_gets_another_thread(hall, cup):
    await cup.begin([hall.alice, hall.bob])
    (table,) = await cup.open_tables()
    await cup.sit(table)
    await hall.wait(11 * 60)
    await hall.env.bot.get_channel(table.thread_id).edit(locked=True)
    await hall.env.bot.services.referee.lose_channel(await cup.match(table))
    await hall.wait(11 * 60)
    (rehoused,) = await cup.open_tables()
    match = await cup.match(table)
    assert table.thread_id != rehoused.thread_id == match.channel_id
    assert match.series.record.clock.hold is None


@pytest.mark.parametrize(
    ("status", "code"), [(404, 10015), (404, 10008), (401, 50027), (429, 0), (500, 0)]
)
async def test_a_round_goes_on_though_no_command_can_be_answered(hall, cup, status, code):
    await cup.create([hall.alice, hall.bob], best_of=1)
    hall.allow_unanswered = True
    for method in ("PATCH", "POST"):
        hall.env.inject_error(method, "/webhooks/*", status=status, code=code, times=None)
    await hall.say(cup.organiser, "tournament start")
    await recover(hall, cup)
    (table,) = await cup.open_tables()
    await cup.concede(table)
    await recover(hall, cup)
    assert len(cup.said("Cup: finished")) == 1
