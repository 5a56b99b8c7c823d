"""All that is kept about one person, on every server, and nothing that is another's secret."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import msgspec

from data.store.database import Database
from data.store.decks import SavedDeck
from data.store.people import PeopleStore
from data.store.settings import SettingsStore
from engine.core.decks import Deck
from engine.core.stored import decode
from engine.match.record import Record

_EVENTS = "JOIN tournaments t ON t.id = tournament_id WHERE user_id = ?"
# Each part's fields, and the query that gives them.
_PARTS = {
    "decks": ("server saved", "SELECT guild_id, deck FROM decks WHERE user_id = ?"),
    "ratings": (
        "server game mu sigma wins losses draws",
        "SELECT guild_id, game, mu, sigma, wins, losses, draws FROM ratings WHERE user_id = ?",
    ),
    "matches": (
        "server match game time seat name deck stance result",
        "SELECT guild_id, id, game, started, seat, name, deck, stance, record FROM seats "
        "JOIN matches ON id = match_id WHERE user_id = ? ORDER BY started",
    ),
    "matches_moderated": (
        "server match",
        "SELECT guild_id, id FROM moderators JOIN matches ON id = match_id WHERE user_id = ?",
    ),
    "tournaments": (
        "server tournament role name deck",
        f"SELECT guild_id, t.name, entry, p.name, deck FROM tournament_people p {_EVENTS}",
    ),
    "tournament_acts": (
        "server tournament time act reason",
        f"SELECT guild_id, name, noted, act, reason FROM tournament_log {_EVENTS} ORDER BY noted",
    ),
}


def _saved(stored: bytes) -> dict[str, object]:
    deck = decode(stored, SavedDeck)
    cards = [msgspec.structs.asdict(entry) for entry in deck.entries]
    return {"name": deck.name, "game": deck.game, "format": deck.format, "cards": cards}


def _result(record: bytes) -> object:
    return decode(record, Record).result


_READABLE: dict[str, Callable[[Any], object]] = {
    "server": str,  # JavaScript would round the number
    "saved": _saved,
    "time": lambda milliseconds: datetime.fromtimestamp(milliseconds // 1000, UTC),
    "deck": lambda stored: stored and decode(stored, Deck),
    "result": _result,
    "role": lambda entry: "player" if entry else "organiser",
    "act": lambda act: act.replace("{}", "a player"),
}


async def export(database: Database, user_id: int) -> bytes:
    """As JSON."""
    data: dict[str, object] = {
        "user": str(user_id),
        "settings": msgspec.structs.asdict(await SettingsStore(database).player(user_id)),
        "challenges": [
            {
                "server": str(challenge.guild_id),
                "game": challenge.game,
                "deck": next((s.deck for s in challenge.seats if s and s.user_id == user_id), None),
            }
            for challenge in await PeopleStore(database).challenges(user_id)
        ],
    }
    for part, (fields, query) in _PARTS.items():
        data[part] = [
            {
                field: _READABLE[field](value) if field in _READABLE else value
                for field, value in zip(fields.split(), row, strict=True)
            }
            for row in await database.read(query, user_id)
        ]
    return msgspec.json.format(msgspec.json.encode(data))
