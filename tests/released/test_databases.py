"""What users stored with a release opens whole, and plays on."""

import json
import shutil
from pathlib import Path

import pytest

from engine.core.chance import Chance
from engine.opponent import choose
from engine.tournament.event import Stage
from tests.cogs.tournament.cup import Cup
from tests.released.world import facts, pinned
from tests.support.hall import moves, text
from tests.support.postgres import on_sqlite

KEPT = sorted(Path(__file__).parent.glob("format-*.db"))
pytestmark = [on_sqlite, pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)]


@pytest.fixture
async def opened(hall, kept):
    world, server = pinned(hall)
    await hall.env.bot.close()
    shutil.copy(kept, hall.database)
    await world.restart(down_for=86_400)
    return world, server


async def test_the_present_format_is_kept(database, kept):
    ((version,),) = await database.read("SELECT version FROM format")
    assert kept.with_stem(f"format-{version}").exists(), "run python -m tests.released"


async def test_each_game_goes_on_from_the_middle_of_an_effect(opened, kept):
    hall, server = opened
    for key, held in json.loads(kept.with_suffix(".json").read_text(encoding="utf-8")).items():
        hall.channel = server.channels[key]
        match, (who, _) = await hall.match(), await hall.awaited()
        assert (facts(match), match.game.state.steps[-1].mid_effect) == (held, True)
        panel = await hall.say(who, "match board")
        while (await hall.match()).position == match.position:
            await hall.choose(who, panel, moves(panel)[0])
        while not (match := await hall.match()).result:
            seat = match.series.awaited[0]
            picks = choose("easy", match.game, seat, Chance.seeded(match.revision))
            await hall.manager.play(match, seat, match.position, picks)
        assert match.result.winner is not None


async def test_siding_the_replay_and_the_ratings(opened):
    hall, server = opened
    hall.channel = server.channels["siding"]
    for who, ready in ((hall.alice, "go first"), (hall.bob, "Ready")):
        await hall.tap(who, await hall.say(who, "match board"), ready)
    assert "Game 2 begins" in text(hall.board)
    hall.channel = server.channels["finished"]
    replay = await hall.tap(hall.eve, await hall.say(hall.eve, "match board"), "Replay")
    await hall.tap(hall.eve, replay, "Last")
    assert "**Bob** concedes" in text(replay)
    assert "Revion: **" in text(await hall.say(hall.eve, "profile", player=hall.alice))


async def test_the_set_the_deck_and_the_settings(opened):
    hall, _ = opened
    assert "Sing." in text(await hall.say(hall.eve, "card", name="Bard"))
    assert "45 minutes each" in text(await hall.say(hall.eve, "settings server"))
    await hall.say(hall.alice, "match practice", game="revion", deck="Foxes")
    match = await hall.match()
    assert (match.series.terms.format, match.seats[0].stance) == ("Standard", "always")
    assert "Cinder Fox" in [match.game.pool[card].name for card in match.seats[0].deck.ids("main")]


async def test_the_tournament_runs_on_to_a_winner(opened):
    hall, server = opened
    cup = Cup(hall, server.boss)
    ((cup.id, *_),) = await cup.desk.store.listed(hall.guild.id, 0, 0)
    cup.people = {person.id: person for person in hall.people}
    (table,) = await cup.open_tables()
    await hall.say(server.boss, "judge loss", player=(await cup.at(table))[0], of="match")
    while (await cup.event()).stage is not Stage.FINISHED:
        await cup.concede((await cup.open_tables())[0])
    assert sum(row.points for row in (await cup.event()).standings()) == 6 * 3
