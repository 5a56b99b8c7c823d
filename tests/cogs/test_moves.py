"""Taps and typed moves, good and bad."""

import pytest

from tests.support.hall import components, labels, moves, text


@pytest.fixture
async def table(hall):
    """A match at the first player's first Main Phase: (hall, that player, their rival)."""
    await hall.begin()
    while (await hall.match()).game.state.phase != "Main":
        who, _ = await hall.awaited()
        await hall.choose(who, panel := await hall.tap(who, hall.board, "Play"), moves(panel)[0])
    return hall, *await hall.awaited()


async def revision(hall):
    return (await hall.match()).revision


async def first_option(hall, verb, where=lambda game, seat, index: True):
    game = (await hall.match()).game
    seat = game.awaited[0]
    options = enumerate(game.prompt(seat).options)
    return next(o for index, o in options if o.verb == verb and where(game, seat, index))


async def test_a_doubled_tap_makes_one_move_and_gets_the_current_panel(table):
    hall, me, _ = table
    panel = await hall.tap(me, hall.board, "Play")
    _, end_turn, _ = moves(panel)[-1]
    await hall.tap_id(me, panel, end_turn)
    after = await revision(hall)
    again = await hall.tap_id(me, panel, end_turn)
    assert ("moved on" in text(again), again.ephemeral) == (True, True)
    assert await revision(hall) == after


async def test_taps_that_are_not_for_this_person_or_not_legal_say_why(table):
    hall, me, rival = table
    match = await hall.match()
    assert "watching" in text(await hall.tap(hall.eve, hall.board, "Play"))
    mine, theirs = [await hall.tap(who, hall.board, "Play") for who in (me, rival)]
    assert moves(theirs) == []
    pick = f"ch:pick:{match.id}:{match.revision}"
    assert "not your move" in text(await hall.tap_id(rival, theirs, f"{pick}:0"))
    assert "not one of your options" in text(await hall.tap_id(me, mine, f"{pick}:z"))
    for broken in (f"{pick}:?", f"ch:pick:{match.id}:x:0", "ch:pick", "ch:gone:1", "other"):
        assert "do not know that button" in text(await hall.tap_id(me, mine, broken))
    assert "not on this server" in text(await hall.tap_id(me, mine, "ch:play:feed"))
    assert await revision(hall) == match.revision


async def test_a_button_of_an_earlier_match_does_not_touch_the_next(table):
    hall, me, _ = table
    old_panel = await hall.tap(me, hall.board, "Play")
    await hall.say(me, "match concede")
    await hall.say(me, "match practice", game="revion")
    before = await revision(hall)
    assert "match is over" in text(await hall.choose(me, old_panel, moves(old_panel)[-1]))
    assert await revision(hall) == before


async def test_back_at_every_step_and_nothing_is_paid_before_the_last_tap(table):
    hall, me, _ = table
    call = await first_option(hall, "call", lambda game, seat, index: game.prompt(seat, [index]))
    panel, before = await hall.tap(me, hall.board, "Play"), await revision(hall)
    top = labels(panel)
    await hall.tap(me, panel, call.label)
    assert "Tear" in text(panel)
    assert labels(await hall.tap(me, panel, "Back")) == top
    await hall.say(me, "move", choice=call.label)
    assert (await me.autocomplete(hall.channel, "move", "choice", ""))[0]["name"] not in top
    assert labels(await hall.say(me, "move", choice="back")) == top
    assert await revision(hall) == before


async def test_a_verb_takes_a_name_pays_face_down_first_and_explains_a_refusal(table):
    hall, me, rival = table
    name = (await first_option(hall, "call")).card
    offered = await me.autocomplete(hall.channel, "revion call", "card", name[:4].upper())
    assert name in offered[0]["name"]
    assert await rival.autocomplete(hall.channel, "revion call", "card", "") == []
    assert "not your move" in text(await hall.say(rival, "revion call", card=name))
    assert "not one of your options" in text(await hall.say(me, "revion call", card="Zebra"))
    assert "cannot do that now" in text(await hall.say(me, "revion pass"))
    await hall.say(me, "revion call", card=name.lower())
    assert f"Calls **{name}**" in text(hall.board)
    assert "moved on" in text(await hall.say(me, "revion call", card=offered[0]["value"]))
    while "Main Phase" not in text(panel := await hall.tap(me, hall.board, "Play")):
        await hall.choose(me, panel, moves(panel)[0])
    assert "resting" in text(await hall.say(me, "revion attack", attacker=name))


async def test_a_typed_target_is_honoured_even_when_there_is_only_one(hall):
    await hall.begin()
    for who in (hall.alice, hall.bob):
        await hall.say(who, "match stance", when="never")
    while True:  # the first player Calls a creature, and nobody does anything else
        who, _ = await hall.awaited()
        game = (await hall.match()).game
        options = game.prompt(game.awaited[0]).options
        if attack := next((option for option in options if option.verb == "attack"), None):
            break
        if game.state.phase == "Main" and not any(game.pile(s, "field") for s in game.seats):
            await hall.say(who, "revion call", card=options[0].card)
        else:
            await hall.say(who, "move", choice=options[-1].label)
    offered = await who.autocomplete(
        hall.channel, "revion attack", "target", "", attacker=attack.place
    )
    assert [choice["name"][:6] for choice in offered] == ["Rival:"]
    wrong = await hall.say(who, "revion attack", attacker=attack.place, target="Ghost")
    assert "not one of your options" in text(wrong)
    await hall.say(who, "revion attack", attacker=attack.place, target="rival")
    assert "loses" in text(hall.board)
    await hall.say(who, "revion end")
    assert (await hall.match()).game.state.turn == game.state.turn + 1


async def test_a_stance_is_private_survives_a_restart_and_leaves_the_rivals_buttons_good(table):
    hall, me, rival = table
    panel, seen = await hall.tap(me, hall.board, "Play"), [text(m) for m in hall.public()]
    more = await hall.tap(rival, hall.board, "More")
    match = await hall.match()
    await rival.select(more, ["always"], custom_id=f"ch:stance:{match.id}")
    assert [text(message) for message in hall.public()] == seen
    await hall.restart()
    await hall.tap(me, panel, "End turn")
    assert "Main Phase ends" in text(await hall.tap(rival, hall.board, "Play"))


async def test_one_ping_when_the_move_passes_to_someone_who_is_away(table):
    hall, me, rival = table
    await hall.wait(3600)
    before = len(hall.pings())
    await hall.say(me, "revion end")
    await hall.say(me, "match board")
    assert hall.pings()[before:] == [rival.id]
    while (await hall.awaited())[0] is rival:
        panel = await hall.tap(rival, hall.board, "Play")
        await hall.choose(rival, panel, moves(panel)[-1])
    assert hall.pings()[before:] == [rival.id]  # the first player was here a moment ago


async def test_spectators_and_rivals_never_see_a_hand(table):
    hall, me, rival = table
    match = await hall.match()
    game, seat = match.game, match.seat_of(me.id)
    visible = {game.design(c).name for c in game.cards.values() if c.known_to(1 - seat)}
    secrets = {game.design(card).name for card in game.pile(seat, "hand")} - visible
    assert secrets
    own = text(await hall.tap(me, hall.board, "Play"))
    assert all(name in own for name in secrets)
    for who in (rival, hall.eve):
        await hall.say(who, "match board")
        await hall.say(who, "match board", text=True)
        await hall.tap(who, hall.board, "Log")
        await hall.tap(who, hall.board, "More")
        shown = str([components(message) for message in hall.channel.history(viewer=who)])
        assert [name for name in secrets if name in shown] == []


async def test_more_reads_a_card_and_concedes_after_asking(table):
    hall, me, _ = table
    more = await hall.tap(me, hall.board, "More")
    reading = next(n for n in components(more) if n.get("custom_id", "").startswith("ch:read"))
    card = reading["options"][0]
    await me.select(more, [card["value"]], custom_id=reading["custom_id"])
    assert card["label"] in text(more)
    await hall.tap(me, await hall.tap(me, more, "More"), "Concede")
    assert (await hall.match()).game.outcome is None
    await hall.tap(me, more, "Yes, concede")
    assert "concedes" in text(hall.board)


@pytest.mark.parametrize("command", ["match concede", "match board", "revion end"])
async def test_with_no_match_a_command_says_how_to_start_one(hall, command):
    answer = await hall.say(hall.alice, command)
    assert ("/match practice" in text(answer), answer.ephemeral) == (True, True)


async def test_a_choice_offered_for_one_card_is_not_applied_to_another(hall):
    await hall.say(hall.alice, "match practice", game="chronicle")
    while not (
        spirits := await hall.alice.autocomplete(hall.channel, "chronicle call", "spirit", "")
    ):
        await hall.say(hall.alice, "chronicle pass")
    one, other, before = spirits[0]["value"], spirits[1]["value"], await revision(hall)
    zones = await hall.alice.autocomplete(hall.channel, "chronicle call", "zone", "", spirit=one)
    answer = await hall.say(hall.alice, "chronicle call", spirit=other, zone=zones[0]["value"])
    assert ("another move" in text(answer), await revision(hall)) == (True, before)
    await hall.say(hall.alice, "chronicle call", spirit=other, zone="c2")
    assert f"**{spirits[1]['name'].removeprefix('Call ')}** to C2" in text(hall.board)


async def test_someone_who_left_just_before_the_move_came_back_is_pinged_once_later(table):
    hall, me, rival = table
    await hall.say(me, "revion end")
    while (await hall.awaited())[0] is rival:
        await hall.choose(
            rival, panel := await hall.tap(rival, hall.board, "Play"), moves(panel)[-1]
        )
    before = len(hall.pings())
    await hall.wait(600)
    await hall.say(rival, "match board")
    assert hall.pings()[before:] == [me.id]


async def test_the_public_piles_can_be_read(table):
    hall, me, _ = table
    await hall.say(me, "revion call", card=(await first_option(hall, "call")).card)
    piles = text(await hall.tap(hall.eve, await hall.tap(hall.eve, hall.board, "More"), "Piles"))
    assert f"{me.name}, Torn pile" in piles
    assert "Script (3): face down ×3." in piles
