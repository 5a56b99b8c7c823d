"""Refereed events, from the sign-up to the closing post."""

from collections import Counter

import pytest

from engine.games import RULESETS
from engine.tournament.event import Stage, Status
from engine.tournament.tables import Score
from tests.support.hall import labels, moves, text
from tests.support.postgres import on_both

NINE = ["Ann", "Bo", "Cal", "Dot", "Eli", "Fay", "Gus", "Hal", "Ivy"]


async def finish_round(cup):
    for table in await cup.open_tables():
        await cup.concede(table)


@on_both
async def test_nine_players_with_a_no_show_a_draw_a_drop_a_correction_and_a_restart(hall, cup):
    await cup.begin(NINE, top_cut=4)
    assert Counter(hall.pings()) == dict.fromkeys(cup.people, 1)  # the bye's too
    empty, drawn, wrong, plain = await cup.open_tables()
    came, stayed_away = await cup.at(empty)
    await cup.sit(empty, came)
    for table in (drawn, wrong, plain):
        await cup.sit(table)
    await cup.win_games(wrong, 0, 1, 0)
    await cup.win_games(plain, 1, 1)
    await hall.wait(11 * 60)
    assert await cup.open_tables() == [(await cup.event()).tables[drawn.id]]
    await cup.order("judge result", player=(await cup.at(wrong))[1], wins=2, losses=1)
    await cup.run_out_level(drawn, 49)

    event = await cup.event()
    scores = [event.tables[each.id].score for each in (empty, drawn, wrong, plain)]
    assert [(each.wins, each.how) for each in scores] == [
        ((2, 0), "no-show"),
        ((1, 1), ""),
        ((1, 2), "by a judge"),
        ((0, 2), ""),
    ]
    assert (event.round, event.entry_of(stayed_away.id).status) == (2, Status.DROPPED)
    assert sorted(cup.archived()) == [each.thread_id for each in (empty, drawn, wrong, plain)]

    left, *others = await cup.open_tables()
    await cup.drop((await cup.at(left))[0])
    await hall.restart(down_for=3600)
    await hall.wait(60)
    assert (await cup.event()).tables[left.id].score.how == "walkover"
    assert await cup.open_tables() == others
    for _ in range(3):
        await finish_round(cup)

    event = await cup.event()
    swiss = event.standings()
    assert event.round_title(event.round) == "Semifinals"
    assert list(event.cut) == [row.player for row in swiss if event.is_in(row.player)][:4]
    await finish_round(cup)
    (final,) = await cup.open_tables()
    await cup.play(final)

    event = await cup.event()
    assert event.tables[final.id].score == Score((2, 0))
    matches = [each for each in event.tables.values() if each.is_match]
    met = [frozenset(each.sides) for each in matches if not each.knockout]
    assert (event.stage, event.standings(), len(set(met))) == (Stage.FINISHED, swiss, len(met))
    assert len(hall.channel.threads) == len(cup.archived()) == len(matches) == 4 + 4 + 3 + 3 + 3
    (closing,) = cup.said("🏆")
    assert f"<@{event.entries[event.cut[0]].user_ids[0]}> wins" in text(closing)
    assert closing.attachments[0].filename == "bracket.webp"


@pytest.mark.parametrize("game", RULESETS)
async def test_each_game_is_refereed_to_a_winner(hall, cup, game):
    await cup.begin([hall.alice, hall.bob], game=game, best_of=1)
    (table,) = await cup.open_tables()
    thread, match = cup.thread(table), await cup.match(table)
    mover = cup.people[match.seats[match.series.awaited[0]].user_id]
    panel = await hall.tap(mover, hall.boards(thread)[-1], "Play")
    assert moves(panel)
    await hall.say(hall.bob, "match concede", thread)
    assert f"<@{hall.alice.id}> wins" in text(cup.said("🏆")[0])


async def test_teams_sit_crosswise_and_a_substitute_plays_the_next_match(hall, cup):
    await cup.create([hall.alice, hall.cy], game="chronicle", teams=True, top_cut=2, best_of=1)
    for captain, guest in ((hall.alice, hall.bob), (hall.cy, hall.dee)):
        await hall.say(captain, "tournament teammate", player=guest)
        invitation = cup.with_button("Accept")
        assert "for someone else" in text(await hall.tap(hall.eve, invitation, "Accept"))
        picker = await hall.tap(guest, invitation, "Accept")
        clash = await guest.select(picker, [cup.decks[0]])
        assert "Pick another deck" in text(clash.followups[-1])
        await guest.select(picker, [cup.decks[1]])
    await cup.order("tournament start")
    (table,) = await cup.open_tables()
    names = (await cup.match(table)).names
    assert sorted([names[0::2], names[1::2]]) == [["Alice", "Bob"], ["Cy", "Dee"]]

    await hall.say(hall.alice, "tournament teammate", player=hall.eve)
    await hall.tap(hall.eve, cup.with_button("Accept"), "Accept")
    await cup.win_games(table, 0)
    seats = (await cup.match((await cup.open_tables())[0])).seats
    assert {seat.name: seat.deck.name for seat in seats}["Eve"] == cup.decks[1]


async def test_a_level_final_goes_to_one_more_game_in_the_same_thread(hall, cup):
    await cup.begin([hall.alice, hall.bob], structure="single-elimination")
    (table,) = await cup.open_tables()
    await cup.sit(table)
    await cup.run_out_level(table, 60)
    (decider,) = await cup.open_tables()
    assert cup.said("one more game decides it", cup.thread(table))
    await cup.win_games(decider, 1)
    event = await cup.event()
    assert (event.podium()[0], event.tables[table.id].score.text()) == (table.sides[1], "1–2")


async def test_a_scheduled_event_with_check_in_needs_no_command_after_create(hall, cup):
    await cup.create([hall.alice, hall.bob, hall.cy], starts="2h", check_in=True, days=3)
    await hall.wait(3601)
    assert hall.pings() == [hall.alice.id, hall.bob.id, hall.cy.id]
    for player in (hall.alice, hall.cy):
        await hall.tap(player, cup.with_button("Check in"), "Check in")
    await hall.wait(3600)
    (table,) = await cup.open_tables()
    match = await cup.match(table)
    assert (sorted(match.names), match.series.terms.time.limit) == (["Alice", "Cy"], 3 * 86_400)
    await hall.wait(86_401)
    assert (await cup.event()).tables[table.id].score.both_lose


async def test_rounds_can_wait_for_the_organiser(hall, cup):
    await cup.begin([hall.alice, hall.bob, hall.cy], wait_for_me=True)
    assert "These results are missing: table 1" in await cup.order("tournament next")
    await finish_round(cup)
    await hall.wait(60)
    assert ((await cup.event()).round, len(cup.said("Every result is in"))) == (1, 1)
    assert "Round 2 of 3" in await cup.order("tournament next")
    assert len(await cup.open_tables()) == 1


async def test_both_players_of_a_running_match_can_drop(hall, cup):
    await cup.begin([hall.alice, hall.bob, hall.cy, hall.dee], structure="swiss")
    table, other = await cup.open_tables()
    asked = {each: await hall.say(each, "tournament drop") for each in await cup.at(table)}
    for player, question in asked.items():
        assert "You have left" in text(await hall.tap(player, question, "Drop"))
    await cup.win_games(other, 0, 0)
    assert (await cup.event()).round == 2


async def test_cancelling_ends_the_matches_and_closes_their_threads(hall, cup):
    await cup.begin([hall.alice, hall.bob])
    (table,) = await cup.open_tables()
    await hall.tap(cup.organiser, await hall.say(cup.organiser, "tournament cancel"), "Cancel")
    assert (await cup.match(table)).result.void
    assert cup.archived() == [table.thread_id]
    assert "Join late" not in labels(cup.said("Cancelled")[0])


async def test_a_player_with_pings_off_is_still_called_to_the_table(hall, cup):
    await hall.say(hall.bob, "settings me", pings=False)
    await cup.begin([hall.alice, hall.bob])
    assert hall.pings() == [hall.alice.id, hall.bob.id]


async def test_a_no_show_is_told_how_to_come_back_and_can(hall, cup):
    await cup.begin([hall.alice, hall.bob, hall.cy], wait_for_me=True)
    (table,) = await cup.open_tables()
    came, late = await cup.at(table)
    await cup.sit(table, came)
    await hall.wait(11 * 60)
    assert "use /tournament join" in text(hall.boards(cup.thread(table))[-1])
    back = await late.slash(hall.channel, "tournament join", deck=cup.decks[1])
    assert "Decks are locked" in text(back.followups[-1])
    assert len((await cup.event()).active()) == 3
