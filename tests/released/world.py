"""The server that the kept databases were made on, with the same ids each time."""

import itertools
from types import SimpleNamespace
from unittest import mock

from engine.games import RULESETS
from tests.support.hall import Hall


def pinned(hall):
    """Add to it only at the end, or the ids will shift."""
    with mock.patch.object(hall.env.backend, "snowflake", itertools.count(10**17).__next__):
        world = Hall(hall.env, hall.database, hall._time)
        boss = world.member("Boss", manage_guild=True)
        names = ("revion", "chronicle", "luck-and-logic", "chroma-corps", "siding", "finished")
        channels = {name: world.guild.create_text_channel(name) for name in names}
    assert set(channels) >= set(RULESETS), "give the new game a channel"
    return world, SimpleNamespace(boss=boss, channels=channels)


def facts(match):
    """What a stored position must still say."""
    game = match.game
    return {
        "awaited": list(match.series.awaited),
        "life": game.state.life,
        "cards": [
            {
                zone: [game.design(card).name for card in pile]
                for zone, pile in zones.items()
                if pile
            }
            for zones in game.state.zones
        ],
    }
