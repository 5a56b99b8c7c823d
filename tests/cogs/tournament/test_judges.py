import discord

from engine.core.state import HAND
from engine.match.clock import Hold
from engine.tournament.event import Stage
from engine.tournament.tables import Score
from tests.support.hall import moves, text


async def appoint(hall, cup, *also):
    """A judge, who has no permission but the role."""
    role = hall.guild.create_role("Judges")
    await cup.order("settings role", duty="judge_role", role=role)
    return [
        hall.guild.add_member(hall.env.create_user(n), roles=[role]) for n in ("Jo", *also)
    ], role


async def test_a_call_stops_the_clocks_and_the_no_show_until_it_is_settled(hall, cup):
    (judge,), role = await appoint(hall, cup)
    await cup.begin([hall.alice, hall.bob])
    (table,) = await cup.open_tables()
    thread = cup.thread(table)

    async def call(who):
        return text(await hall.tap(who, hall.boards(thread)[-1], "Call a judge"))

    assert "Only the players" in await call(hall.eve)
    await call(hall.alice)
    assert "called to this table already" in await call(hall.bob)
    (summons,) = cup.said(f"<@&{role.id}>", thread)
    await hall.wait(2 * 3600)
    assert (await cup.match(table)).series.record.clock.hold is Hold.JUDGE
    assert "for judges" in text(await hall.tap(hall.bob, summons, "play on"))
    await hall.tap(judge, summons, "play on")
    assert (await cup.match(table)).series.record.clock.hold is None
    assert len(await cup.open_tables()) == 1
    assert (await cup.match(table)).present == {0, 1}  # since each has tapped


async def test_every_act_takes_effect_and_is_logged(hall, cup):
    (judge,), _ = await appoint(hall, cup)
    await cup.begin([hall.alice, hall.bob, hall.cy, hall.dee], rounds=2)
    table, other = await cup.open_tables()
    thread, dealt = cup.thread(table), await cup.match(table)
    (first, second), (third, _) = await cup.at(table), await cup.at(other)

    async def rule(command, **options):
        return text(await hall.say(judge, f"judge {command}", thread, **options))

    mover = cup.people[dealt.seats[dealt.series.awaited[0]].user_id]
    panel = await hall.tap(mover, hall.boards(thread)[-1], "Play")
    while (await cup.match(table)).revision == dealt.revision:
        panel = await hall.choose(mover, panel, moves(panel)[-1])
    await rule("rewind")
    assert (await cup.match(table)).game.view(0) == dealt.game.view(0)
    await rule("pause")
    await rule("extend", minutes=20)
    assert (await cup.match(table)).series.record.clock.match_left > 79 * 60_000
    await rule("resume")

    hand = [card.design.name for card in dealt.game.view(0).seats[0].cards[HAND]]
    assert ", ".join(hand) in await rule("hand", player=first)
    assert "looks at the hand of" in text(hall.boards(thread)[-1])
    assert "cannot play in it" in await cup.join(judge, cup.decks[0])
    await rule("loss", player=first, of="game", reason="@everyone slow play")
    assert (await cup.match(table)).series.record.winners == [1]

    await rule("repair", player=first, opponent=third)
    assert (await cup.match(table)).result.void
    assert sorted(cup.archived()) == [table.thread_id, other.thread_id]
    table, other = await cup.open_tables()
    assert await cup.at(table) == [first, third]
    thread = hall.channel
    await rule("loss", player=first, of="match")
    await rule("disqualify", player=second, reason="Collusion")
    event = await cup.event()
    assert [each.score.how for each in event.round_tables(1)] == ["match loss", "walkover"]
    assert (event.round, len(event.active())) == (2, 3)

    lines = (await rule("log")).splitlines()[:0:-1]
    acts = ["took back 1", "stopped", "added 20", "let play", "looked at", "a game loss"]
    acts += ["paired round 1 anew", "a match loss", "disqualified"]
    assert all(f"<@{judge.id}>" in line and a in line for a, line in zip(acts, lines, strict=True))


async def test_a_score_from_a_judge_ends_the_running_match_the_same_way(hall, cup):
    await cup.begin([hall.alice, hall.bob])
    (table,) = await cup.open_tables()
    await cup.order("judge result", player=(await cup.at(table))[0], wins=1, losses=2)
    assert (await cup.match(table)).result.winner == 1
    assert (await cup.event()).podium()[0] == table.sides[1]


async def test_a_judge_who_plays_sees_no_hand_or_deck_and_cannot_rule_for_themselves(hall, cup):
    (judge,), _ = await appoint(hall, cup)
    await cup.begin([judge, hall.alice, hall.bob, hall.cy])
    for command, options, why in [
        *(("judge hand", {"player": each}, "cannot look") for each in cup.people.values()),
        ("tournament export", {"decks": True}, "hidden from you"),
        ("judge result", {"player": judge, "wins": 2, "losses": 0}, "Ask another judge"),
    ]:
        assert why in text(await hall.say(judge, command, **options))
    assert (await cup.event()).log == {}


async def test_nobody_else_can_judge_or_organise(hall, cup):
    await cup.begin([hall.alice, hall.bob])
    before, moderator = await cup.event(), hall.member("Mod", manage_messages=True)
    needs = {"player": hall.bob, "minutes": 5, "of": "game", "wins": 2, "losses": 0, "reason": "x"}
    for command in hall.env.bot.tree.get_command("judge").commands:
        options = {each.name: needs[each.name] for each in command.parameters if each.required}
        for person in (hall.alice, moderator):
            assert "for judges" in text(await hall.say(person, command.qualified_name, **options))
    for name in ("start", "next", "resume", "cancel", "change"):
        assert "for organisers" in text(await hall.say(moderator, f"tournament {name}"))
    made = await hall.say(moderator, "tournament create", name="Mine", game="revion")
    assert "for organisers" in text(made)
    panel = await hall.say(hall.alice, "tournament status")
    for action in (f"event-cancel:{cup.id}", f"event-log:{cup.id}:0"):
        assert "That is for" in text(await hall.tap_id(hall.alice, panel, f"ch:{action}"))
    assert await cup.event() == before


async def test_another_servers_event_is_out_of_reach(hall, cup):
    await cup.begin([hall.alice, hall.bob])
    guild = hall.env.create_guild()
    channel = hall.channel = guild.create_text_channel("elsewhere")
    role = guild.create_role("Boss", permissions=discord.Permissions(administrator=True))
    boss = guild.add_member(hall.env.create_user("Boss"), roles=[role])
    await hall.say(boss, "tournament create", channel, name="Theirs", game="revion")
    assert "no tournament called" in text(await hall.say(boss, "judge log", channel, event=cup.id))
    (table,), panel = await cup.open_tables(), await hall.say(boss, "tournament status", channel)
    for action in (f"event-cancel:{cup.id}", f"judge-call:{table.match_id}"):
        assert "not on this server" in text(await hall.tap_id(boss, panel, f"ch:{action}"))
    assert (await cup.event()).stage is Stage.RUNNING


async def test_a_correction_that_comes_after_the_round_has_turned_ends_no_match(hall, cup):
    await cup.begin([hall.alice, hall.bob, hall.cy, hall.dee])
    for table in await cup.open_tables():
        await cup.concede(table)
    score = {"player": hall.alice, "wins": 1, "losses": 1}
    assert "playing round 2 now" in await cup.order("judge result", **score)
    assert "(round 1, table" in await cup.order("judge result", round=1, **score)
    assert len(await cup.open_tables()) == 2


async def test_a_judge_who_plays_cannot_pair_their_own_match_away(hall, cup):
    await cup.begin([cup.organiser, hall.alice, hall.bob, hall.cy], rounds=2, paper=True)
    for table in await cup.open_tables():
        for player in await cup.at(table):
            await hall.say(player, "tournament report", wins=1, losses=1)
    event = await cup.event()
    own = event.table_of(event.entry_of(cup.organiser.id).number)
    async with (await cup.desk.open(hall.guild.id, cup.id)).edit() as event:
        for table in event.round_tables(1):  # so that a winner now faces a loser
            first_wins = (table.sides[0] in own.sides) == (table.number == 1)
            event.change_table(table.id, score=Score((2, 0) if first_wins else (0, 2)))
    assert "Ask another judge" in await cup.order("judge repair")
    assert own in await cup.open_tables()


async def test_an_organiser_cannot_open_the_replays_while_decks_are_hidden(hall, cup):
    await cup.begin([cup.organiser, hall.bob])
    assert "Wait until it is over" in await cup.order("tournament change", replay_hands=True)
    await cup.concede((await cup.open_tables())[0])
    assert await cup.order("tournament change", replay_hands=True) == "Changed."
