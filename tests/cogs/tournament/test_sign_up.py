"""Entry, and events played on paper."""

import asyncio
import csv
import io

import pytest

from cogs.tournament import notices
from cogs.tournament.status import status
from cogs.tournament.times import read_start
from data.results import read_results
from data.sets.formats import Format
from data.starters import starter
from engine.core.errors import RefusedError
from engine.match.clock import DAY, HOUR
from engine.tournament import entry, rounds
from engine.tournament.event import Player
from engine.tournament.standings import standings
from tests.engine.tournament.events import play_until
from tests.support.hall import components, labels, text


async def files(message):
    return {each.filename: await each.read() for each in message.attachments}


async def test_joining_by_button_shows_on_the_sign_up_and_a_rejected_deck_changes_nothing(
    hall, cup
):
    await cup.create(cap=2)
    picker = await hall.tap(hall.alice, cup.with_button("Join"), "Join")
    await hall.alice.select(picker, [cup.decks[1]])
    assert "no deck called" in await cup.join(hall.alice, "Nonesuch")
    deck = "deck.txt", f"4 {starter('revion').pool.designs[0].name}".encode()
    await hall.say(hall.alice, "deck import", game="revion", name="Short", file=deck)
    assert "Short cannot be played" in await cup.join(hall.alice, "Short")
    assert cup.decks[1] in text(await hall.say(hall.alice, "tournament status"))
    (sign_up,) = cup.posts()
    assert "**1 player of at most 2**: Alice" in text(sign_up)
    await hall.tap(hall.alice, sign_up, "Leave")
    assert (await cup.event()).entries == {}


async def test_one_user_joining_twice_at_once_is_one_entry(hall, cup):
    await cup.create()

    async def join():
        async with (await cup.desk.open(hall.guild.id, cup.id)).edit() as event:
            await asyncio.sleep(0)
            entry.join(event, Player(hall.alice.id, "Alice"))

    await asyncio.gather(join(), join())
    assert len((await cup.event()).entries) == 1


async def test_the_format_is_frozen_when_the_event_is_made(hall, cup, monkeypatch):
    await cup.create()
    pool = starter("revion").pool

    async def all_banned(*_):
        return Format("revion", "Starter", pool, frozenset(pool.index))

    monkeypatch.setattr(hall.env.bot.services.library, "format", all_banned)
    assert "You are in" in await cup.join(hall.alice, cup.decks[0])
    await cup.create(name="Later")
    refusal = await hall.say(hall.bob, "tournament join", deck=cup.decks[0], event="later")
    assert "is banned" in text(refusal)
    assert "Say which tournament" in await cup.join(hall.cy, cup.decks[0])


async def test_a_best_of_three_checks_the_deck_for_a_series(hall, cup):
    for name, best_of in (("Single", 1), ("Series", 3)):
        await cup.create(name=name, best_of=best_of)
    revion = starter("revion")
    deck = revion.decks[cup.decks[0]]
    lines = [f"{count} {revion.pool[card].name}" for card, count in deck.sections["main"].items()]
    file = "deck.txt", "\n".join(lines).encode()
    await hall.say(hall.alice, "deck import", game="revion", name="No side", file=file)
    for name, answer in (("Single", "You are in"), ("Series", "cannot be played")):
        joined = await hall.say(hall.alice, "tournament join", deck="No side", event=name)
        assert answer in text(joined)


async def test_a_long_name_and_a_large_field_are_shortened_and_paged(hall, cup):
    await cup.create(name="@everyone " + "*" * 3000, paper=True)
    async with (await cup.desk.open(hall.guild.id, cup.id)).edit() as event:
        for at in range(201):
            entry.join(event, Player(10**18 + at, "_" * 32))
    await cup.order("tournament start")  # which pairs so many in the worker
    assert sorted(hall.pings()) == [10**18 + at for at in range(201)]
    for label in ("Players", "Pairings", "Standings"):
        first = await hall.tap(hall.eve, cup.posts()[0], label)
        assert "Back" in labels(await hall.tap(hall.eve, first, "Page 2 of"))
    assert not cup.said("@everyone")


@pytest.mark.parametrize("open_decks", [False, True])
async def test_decks_are_open_or_hidden(hall, cup, open_decks):
    async def peek():
        return text(await hall.say(hall.bob, "tournament deck", player=hall.alice))

    await cup.create([hall.alice, hall.bob], open_decks=open_decks, paper=True)
    assert "are hidden" in await peek()
    await cup.order("tournament start")
    assert (cup.decks[0] in await peek()) == open_decks
    exported = await hall.say(hall.eve, "tournament export", decks=True)
    assert ("decks.csv" in await files(exported)) == open_decks
    assert cup.decks[0] in text(await hall.say(hall.bob, "tournament deck"))


async def test_on_paper_a_result_is_confirmed_and_outlasts_a_drop_and_a_restart(hall, cup):
    await cup.begin(hall.people, paper=True, structure="swiss")
    first, second = await cup.open_tables()
    (winner, loser), (one, other) = await cup.at(first), await cup.at(second)
    scores = await hall.tap(winner, cup.with_button("Report a result"), "Report a result")
    await hall.tap(winner, scores, "I won 2–1")
    asking = cup.with_button("Confirm")
    assert hall.pings()[-1] == loser.id
    assert "for the other side" in text(await hall.tap(winner, asking, "Confirm"))
    assert "The result is in" in text(await hall.tap(loser, asking, "Confirm"))
    await cup.drop(winner)
    await hall.restart()

    await hall.wait(3601)
    assert "Still to report: table 2" in text(cup.posts()[-1])
    for player in (one, other):
        await hall.say(player, "tournament report", wins=1, losses=1, draws=1)
    event = await cup.event()
    assert event.tables[first.id].score.text() == "2–1"
    assert sorted(e for each in event.round_tables() for e in each.entries) == event.active()
    assert (event.round, len(event.active())) == (2, 4)
    assert "an earlier table" in text(await hall.tap(loser, asking, "Confirm"))

    status = text(await hall.say(loser, "tournament status"))
    assert f"**100.0%**: the mean of {winner.name} 100.0%" in status
    assert "You are behind" in status

    exported = await files(await hall.say(cup.organiser, "tournament export", decks=True))
    ranked = csv.DictReader(io.StringIO(exported["standings.csv"].decode("utf-8-sig")))
    again = standings(read_results(exported["results.csv"]).results)
    assert {row["player"]: (int(row["points"]), float(row["omw"])) for row in ranked} == {
        row.player: (row.points, pytest.approx(row.omw)) for row in again
    }
    assert exported["decks.csv"].count(b"Alice,Alice,") > 5


async def test_a_paper_event_can_be_entered_without_a_deck(hall, cup):
    await cup.create(paper=True)
    picker = await hall.tap(hall.alice, cup.with_button("Join"), "Join")
    assert any(node.get("options") for node in components(picker))
    assert "with no deck list" in text(await hall.tap(hall.alice, picker, "no deck list"))


async def test_a_name_that_no_picture_can_show_gets_the_username_too(hall, cup):
    await cup.create([hall.guild.add_member(hall.env.create_user("yamada"), nick="山田")])
    assert list((await cup.event()).names().values()) == ["山田 (yamada)"]


async def test_dropping_warns_that_the_other_sides_report_will_stand(hall, cup):
    await cup.begin([hall.alice, hall.bob], paper=True)
    await hall.say(hall.alice, "tournament report", wins=2, losses=1)
    assert "You accept the score 1–2" in text(await hall.say(hall.bob, "tournament drop"))


async def test_three_hundred_teams_with_the_longest_names_fit_every_message(hall, cup):
    await cup.create(game="chronicle", teams=True, rounds=12, wait_for_me=True)
    folder = await cup.desk.open(hall.guild.id, cup.id)
    event = folder.event.copy()
    for user in (cup.organiser.id, *range(10**18, 10**18 + 300)):
        team = entry.join(event, Player(user, "_" * 32))
        event.change_entry(team.number, players=(*team.players, Player(user + 1000, "*" * 32)))
    layouts = [notices.sign_up(event)[1]]
    rounds.start(event)
    play_until(event, 12)
    layouts.append(await status(event, cup.organiser.id, organises=True))
    first, bye = [await notices.notice(event, post, None) for post in event.posts[-2:]]
    assert bye.users == event.entries[event.round_tables()[-1].sides[0]].user_ids
    assert all(each.view().content_length() <= 4000 for each in (*layouts, first.layout))


async def test_terms_that_make_no_sense_are_refused(hall, cup):
    for options, why in [
        ({"teams": True}, "not played in teams"),
        ({"minutes": 30, "days": 2}, "not both"),
        ({"structure": "single-elimination", "top_cut": 4}, "no top cut"),
        ({"structure": "round-robin", "rounds": 2}, "Only Swiss"),
        ({"starts": "teatime"}, "cannot read"),
        ({"format": "Nonesuch"}, "Nonesuch"),
    ]:
        assert why in await cup.order("tournament create", name="Cup", game="revion", **options)
    assert cup.posts() == []


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("90m", 1.5 * HOUR),
        ("In 2 days, 4 hours", 2 * DAY + 4 * HOUR),
        ("1970-01-02 18:00", DAY + 18 * HOUR),
        ("1970-01-02 18:00 UTC", DAY + 18 * HOUR),
        ("1970-01-02 18:00 -05:00", DAY + 23 * HOUR),
        ("1970-01-02 18:00 UTC+01", DAY + 17 * HOUR),
        ("<t:7200:F>", 2 * HOUR),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, start):
    assert read_start(typed, 0) == start


@pytest.mark.parametrize("typed", ["18:00", "01/02/1970", "1969-12-31 10:00", "999d", "0m"])
def test_an_unclear_or_impossible_start_is_refused(typed):
    with pytest.raises(RefusedError):
        read_start(typed, 0)
