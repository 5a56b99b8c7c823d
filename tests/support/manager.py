"""The real manager and store, with no Discord."""

from datetime import UTC, datetime

from cogs.match.manager import MatchManager
from data.starters import starter
from data.store.matches import MatchStore, Seat
from data.store.uptime import Uptime
from engine.core.chance import Chance
from engine.match.terms import Terms
from tests.support.play import random_picks

GUILD = 7


def new_manager(database):
    uptime = Uptime(database, lambda: datetime(2030, 1, 1, tzinfo=UTC))
    return MatchManager(MatchStore(database), uptime)


async def start(manager, channel=1, key="revion", **terms):
    cards = starter(key)
    seats = [Seat(n, f"P{n}", deck) for n, deck in zip((1, 2), cards.decks.values(), strict=False)]
    return await manager.start(GUILD, channel, key, cards.pool, seats, Terms(**terms))


def some_move(manager, match):
    seat = match.game.awaited[0]
    picks = random_picks(match.game, seat, Chance.seeded(match.revision))
    return manager.play(match, seat, match.position, picks)
