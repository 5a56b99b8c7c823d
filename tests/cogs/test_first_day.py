"""A server's own cards and formats reach its decks, matches and tournaments."""

import csv
import io

import pytest

from data.decks.lists import deck_text
from data.sets.report import is_automatic
from data.starters import starter
from data.tables import write_csv
from engine.games import RULESETS
from tests.cogs.steps import attached, paste
from tests.cogs.tournament.cup import Cup
from tests.support.hall import labels, moves, text


@pytest.mark.parametrize("game", RULESETS)
async def test_from_the_template_to_a_match_with_a_card_of_the_servers_own(hall, game):
    boss, cards = hall.member("Boss", manage_guild=True), starter(game)
    template = await attached(await hall.say(boss, "set template", game=game))
    preview = await hall.say(boss, "set import", game=game, file=template)
    assert "Nothing changed" in text(await hall.tap(boss, preview, "Cancel"))
    assert await hall.env.bot.services.library.format_names(hall.guild.id, game) == ["Starter"]

    _, exported = await attached(await hall.say(boss, "set export", game=game, name="Starter"))
    rows = list(csv.DictReader(io.StringIO(exported.decode("utf-8-sig"))))
    deck = next(iter(cards.decks.values()))
    changed = next(card for card in deck.ids("main") if cards.pool[card].abilities)
    rows[cards.pool.index[changed]]["Manual"] = "yes"
    sheet = "Ours.csv", write_csv([list(rows[0]), *(list(row.values()) for row in rows)])
    await hall.tap(boss, await hall.say(boss, "set import", game=game, file=sheet), "Apply")

    listed = "Mine.txt", deck_text(deck, cards.pool).encode()
    saved = await hall.say(hall.alice, "deck import", game=game, file=listed)
    assert "Legal in Standard" in text(saved)
    panel = await hall.say(hall.alice, "match practice", game=game, deck="Mine")
    match = await hall.match()
    assert (match.series.terms.format, bool(moves(panel))) == ("Standard", True)
    assert not any(map(is_automatic, match.game.pool[changed].abilities))


async def test_a_challenge_and_a_tournament_keep_to_their_formats_bans_and_options(hall):
    cup, house = Cup(hall), {"game": "revion", "name": "House"}
    await cup.order("format create", sets="Starter", options="rush=wide", **house)
    await cup.order("format ban", card="Ash Fox", **house)
    await cup.order("format default", game="revion", name="Starter")

    challenge = {"game": "revion", "format": "House"}
    refusal = await hall.say(hall.alice, "match challenge", deck="Street Pack", **challenge)
    assert "Ash Fox is banned in House" in text(refusal)
    await hall.say(hall.alice, "match challenge", deck="Iron Choir", **challenge)
    picker = await hall.tap(hall.bob, hall.public()[-1], "Accept")
    assert "Street Pack" not in labels(picker)
    await hall.tap(hall.bob, picker, "Midnight Press")
    assert (await hall.match()).game.view(None).options == {"rush": "wide"}

    await cup.create(format="House")
    assert "Ash Fox is banned in House" in await cup.join(hall.cy, "Street Pack")
    for player in (hall.cy, hall.dee):
        await cup.join(player, "Iron Choir")
    await cup.order("tournament start")
    (table,) = await cup.open_tables()
    assert (await cup.match(table)).game.view(None).options == {"rush": "wide"}


async def test_an_unfinished_deck_is_not_played(hall):
    await paste(hall, hall.alice, "4 Ash Fox", "Foxes")
    for command in ("match practice", "match challenge"):
        answer = await hall.say(hall.alice, command, game="revion", deck="Foxes")
        assert "Foxes cannot be played" in text(answer)
    assert (await hall.match(), hall.public()) == (None, [])
