"""The limits that the simulated Discord does not enforce."""

import json
import logging
import re
from types import SimpleNamespace

import discord
import jsonschema
import pytest

from cogs.kit.controls import button
from cogs.kit.layout import Picture
from cogs.kit.permissions import NEEDED
from cogs.match.panel import panel_layout
from cogs.match.status import Status
from data.store.matches import Match, Move, Seat
from engine.match.clock import Clock
from engine.match.record import Record
from engine.match.series import Series
from engine.match.terms import Terms, TimeControl
from tests.engine.revion.table import creature, revion
from tests.support.hall import moves


def characters(node):
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(characters, node.get("options", []) + node.get("choices", [])))


async def test_commands_fit_and_are_synced_only_when_changed(hall, caplog):
    tree = hall.env.bot.tree
    assert max(characters(command.to_dict(tree)) for command in tree.get_commands()) <= 8000
    with caplog.at_level(logging.INFO):
        await hall.restart()
    assert sum(request.method == "PUT" for request in hall.env.http_requests) == 1
    assert f"permissions={NEEDED.value}" in caplog.text
    assert hall.env.bot.intents == discord.Intents(guilds=True)


@pytest.mark.parametrize("held", [0, 19, 20, 21, 23, 50])
@pytest.mark.parametrize("pictured", [True, False])
def test_a_panel_fits_whatever_the_hand(held, pictured):
    hand = [
        creature(f"*Card* {n} " + "_" * 45, cost=0, soul="Gain 1 life.\n" * 8) for n in range(held)
    ]
    game = revion(hand=hand).game
    series = Series(Terms(), [], [0, 1], Record(Clock.wound(TimeControl(), 2), 10**6, 10**6), game)
    seats = Seat(1, "A", None), Seat(2, "B", None)
    match = Match("f" * 16, 1, 1, seats, series, 0, (Move(0, [], 1, True),))
    picture = Picture("a.webp", b"", "x" * 5000) if pictured else None
    status = Status("?" * 700, [button(word, word) for word in ("Agree", "Decline")])
    view = panel_layout(match, 0, picture, status, notice="!" * 500).view()
    assert view.total_children_count <= 40
    assert view.content_length() <= 4000
    assert len(moves(SimpleNamespace(components=view.to_components()))) == held + 1


def ids_as_text(value, key=""):
    if isinstance(value, dict):
        is_component = isinstance(value.get("type"), int) and key == "components"
        return {k: v if k == "id" and is_component else ids_as_text(v, k) for k, v in value.items()}
    if isinstance(value, list):
        return [ids_as_text(each, key) for each in value]
    return str(value) if key in ("id", "users") and isinstance(value, int) else value


async def test_requests_match_discords_schema(hall, outside_data):
    await hall.begin(thread=False)
    who, _ = await hall.awaited()
    await who.autocomplete(hall.channel, "move", "choice", "")
    await hall.choose(who, panel := await hall.tap(who, hall.board, "Play"), moves(panel)[-1])
    await hall.tap(who, hall.board, "More")
    await hall.say(who, "card", name="Ash Fox")
    await hall.say(who, "match practice", game="revion", thread=True)
    spec = json.loads((outside_data / "discord-openapi.json").read_text(encoding="utf-8"))
    checked = 0
    for request in hall.env.http_requests:
        routes = [
            methods[request.method.lower()]
            for path, methods in spec["paths"].items()
            if request.method.lower() in methods
            and re.fullmatch(re.sub("{.*?}", "[^/]+", path), request.path)
        ]
        if request.json:
            schema = routes[0]["requestBody"]["content"]["application/json"]["schema"]
            validator = jsonschema.Draft202012Validator(schema | {"components": spec["components"]})
            validator.validate(ids_as_text(request.json))
            checked += 1
    assert checked > 15
