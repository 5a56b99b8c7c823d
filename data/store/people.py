"""Finding what is kept about a person, and erasing it."""

from msgspec.structs import replace

from data.store.challenges import Challenge, removal
from data.store.database import Database, Statement
from data.store.matches import Match
from engine.core.decks import Deck
from engine.core.events import Event
from engine.core.stored import decode, encode
from engine.match.record import Record
from engine.tournament.event import FORMER_PLAYER

NOBODY = 0  # as a seat's user. NULL would be the computer.

_SERVERS = (
    "SELECT guild_id FROM decks WHERE user_id = ?",
    "SELECT guild_id FROM ratings WHERE user_id = ?",
    "SELECT guild_id FROM seats JOIN matches ON id = match_id WHERE user_id = ?",
    "SELECT guild_id FROM moderators JOIN matches ON id = match_id WHERE user_id = ?",
    "SELECT guild_id FROM tournament_people JOIN tournaments t ON t.id = tournament_id "
    "WHERE user_id = ?",
    "SELECT guild_id FROM tournament_log JOIN tournaments t ON t.id = tournament_id "
    "WHERE user_id = ?",
)
_JUDGED = "SELECT tournament_id FROM tournament_log WHERE user_id = ?"


def naming(match: Match, user_id: int) -> Statement:
    """To be committed with a ruling by someone who is neither a player nor an event's judge."""
    return "INSERT INTO moderators VALUES (?, ?) ON CONFLICT DO NOTHING", (match.id, user_id)


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def challenges(self, user_id: int) -> list[Challenge]:
        """On every server. None is open for more than a day, so there are few to look through."""
        rows = await self._database.read("SELECT terms FROM challenges")
        return [
            challenge
            for challenge in (decode(terms, Challenge) for (terms,) in rows)
            if user_id in (*challenge.invited, *(s.user_id for s in challenge.seats if s))
        ]

    async def ask_erasure(self, user_id: int) -> None:
        """What is on no server goes now. The rest is left to each server's own process."""
        rows = await self._database.read(" UNION ".join(_SERVERS), *[user_id] * len(_SERVERS))
        challenges = await self.challenges(user_id)
        query = "INSERT INTO erasures VALUES (?, ?) ON CONFLICT DO NOTHING"
        await self._database.write(
            ("DELETE FROM player_settings WHERE user_id = ?", (user_id,)),
            *(removal(challenge.guild_id, challenge.id) for challenge in challenges),
            *((query, (guild_id, user_id)) for (guild_id,) in rows),
        )

    async def erasures(self) -> list[tuple[int, int]]:
        """Each server and user that is still to be done."""
        return await self._database.read("SELECT guild_id, user_id FROM erasures")

    async def running(self, user_id: int) -> list[tuple[int, str]]:
        """Each match that they are playing, with its server."""
        query = (
            "SELECT guild_id, id FROM seats JOIN matches ON id = match_id "
            "WHERE user_id = ? AND running = 1"
        )
        return await self._database.read(query, user_id)

    async def events(self, guild_id: int, user_id: int) -> list[str]:
        """Those that they entered, organised or judged."""
        query = (
            f"SELECT id FROM tournaments WHERE guild_id = ? AND id IN ({_JUDGED} UNION "
            "SELECT tournament_id FROM tournament_people WHERE user_id = ?)"
        )
        return [row[0] for row in await self._database.read(query, guild_id, user_id, user_id)]

    async def matches(self, guild_id: int, user_id: int) -> list[str]:
        """Those whose seats or log may name them."""
        query = (
            f"SELECT id FROM matches WHERE guild_id = ? AND (event IN ({_JUDGED}) OR id IN "
            "(SELECT match_id FROM seats WHERE user_id = ? UNION "
            "SELECT match_id FROM moderators WHERE user_id = ?))"
        )
        return [row[0] for row in await self._database.read(query, guild_id, *[user_id] * 3)]

    async def erase_from_match(self, guild_id: int, match_id: str, user_id: int) -> None:
        """A finished match stays only for a tournament's sake or another person's."""
        place = guild_id, match_id
        await self._database.write(
            *await self._unnamed_rulings(match_id),
            *await self._emptied_seat(guild_id, match_id, user_id),
            ("DELETE FROM moderators WHERE match_id = ? AND user_id = ?", (match_id, user_id)),
            (
                "DELETE FROM matches WHERE guild_id = ? AND id = ? AND event = '' AND NOT EXISTS "
                "(SELECT 1 FROM seats WHERE match_id = matches.id AND user_id <> ?)",
                (*place, NOBODY),
            ),
        )

    async def _unnamed_rulings(self, match_id: str) -> list[Statement]:
        """A ruling holds a name and not whose it is, so every one in the match loses its name."""
        query = "SELECT revision, events FROM moves WHERE match_id = ? AND seat IS NULL"
        change = "UPDATE moves SET events = ? WHERE match_id = ? AND revision = ?"
        return [
            (change, (unnamed, match_id, revision))
            for revision, events in await self._database.read(query, match_id)
            if (unnamed := encode([_unnamed(e) for e in decode(events, list[Event])])) != events
        ]

    async def _emptied_seat(self, guild_id: int, match_id: str, user_id: int) -> list[Statement]:
        rows = await self._database.read(
            "SELECT seat, record FROM seats JOIN matches ON id = match_id "
            "WHERE guild_id = ? AND id = ? AND user_id = ? AND running = 0",
            *(guild_id, match_id, user_id),
        )
        if not rows:
            return []
        seat, record = rows[0][0], decode(rows[0][1], Record)
        record.sided.pop(seat, None)
        return [
            (
                "UPDATE seats SET user_id = ?, name = ?, deck = ? WHERE match_id = ? AND seat = ?",
                (NOBODY, FORMER_PLAYER, encode(Deck("A deleted deck", {})), match_id, seat),
            ),
            (
                "UPDATE matches SET record = ? WHERE guild_id = ? AND id = ?",
                (encode(record), guild_id, match_id),
            ),
        ]

    async def erase_reasons(self, event_id: str, entry: int) -> None:
        """What judges wrote about an entry may name its players."""
        query = "UPDATE tournament_log SET reason = '' WHERE tournament_id = ? AND entry = ?"
        await self._database.write((query, (event_id, entry)))

    async def erase_the_rest(self, guild_id: int, user_id: int) -> None:
        here = "user_id = ? AND tournament_id IN (SELECT id FROM tournaments WHERE guild_id = ?)"
        queries = (
            f"UPDATE tournament_log SET user_id = NULL, reason = '' WHERE {here}",
            f"DELETE FROM tournament_people WHERE {here}",
            *(
                f"DELETE FROM {table} WHERE user_id = ? AND guild_id = ?"
                for table in ("decks", "ratings", "erasures")
            ),
        )
        await self._database.write(*((query, (user_id, guild_id)) for query in queries))


def _unnamed(event: Event) -> Event:
    return replace(event, facts=("Someone", *event.facts[1:])) if event.kind == "ruling" else event
