"""Who is at the table just now: their open panel, their half-made move, and whether to ping them.

None of it is stored. After a restart everyone counts as away, and one tap brings a panel back.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import discord

from data.store.matches import Match
from engine.match import offers
from engine.match.clock import MINUTE, SECOND

AWAY_AFTER = 90 * SECOND
PANEL_LASTS = 14 * MINUTE  # Discord allows edits for 15 minutes
PINGS_APART = 10 * MINUTE
MOST_REMEMBERED = 5000


@dataclass(slots=True)
class _Visit:
    guild_id: int
    seen: int = 0
    pinged: tuple[int, int] | None = None  # when, and at which position
    owed: bool = False  # the move came to them while they seemed to be here
    panel: discord.Interaction | None = None
    draft: tuple[int, tuple[int, ...]] = (0, ())  # a position, and the picks made at it


class Presence:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._visits: OrderedDict[tuple[str, int], _Visit] = OrderedDict()

    def _visit(self, match: Match, seat: int) -> _Visit:
        visit = self._visits.setdefault((match.id, seat), _Visit(match.guild_id))
        self._visits.move_to_end((match.id, seat))
        if len(self._visits) > MOST_REMEMBERED:
            self._visits.popitem(last=False)
        return visit

    def note_panel(self, match: Match, seat: int, interaction: discord.Interaction) -> None:
        visit = self._visit(match, seat)
        visit.seen, visit.pinged, visit.owed, visit.panel = self._now(), None, False, interaction

    def panel(self, match: Match, seat: int) -> discord.Interaction | None:
        visit = self._visit(match, seat)
        if self._now() - visit.seen > PANEL_LASTS:
            visit.panel = None
        return visit.panel

    def note_draft(self, match: Match, seat: int, position: int, picks: tuple[int, ...]) -> None:
        self._visit(match, seat).draft = position, picks

    def draft(self, match: Match, seat: int) -> tuple[int, ...]:
        position, picks = self._visit(match, seat).draft
        return picks if position == match.position and seat in match.series.awaited else ()

    def call_back(self, match: Match, seat: int) -> None:
        """Have the next board ping this player if they are away, even a second time."""
        self._visit(match, seat).pinged = None

    def to_ping(self, match: Match) -> list[int]:
        """Those who are wanted and away, but not twice for one question or too often."""
        wanted = (
            match.series.people
            if match.result or match.revision == 1
            else offers.wanted(match.series)
        )

        def is_due(visit: _Visit) -> bool:
            when, position = visit.pinged or (0, 0)
            is_news = position != match.position and self._now() - when > PINGS_APART
            return self._now() - visit.seen > AWAY_AFTER and (is_news or bool(match.result))

        return [seat for seat in wanted if is_due(self._visit(match, seat))]

    def note_shown(self, match: Match) -> None:
        for seat in offers.wanted(match.series):
            if seat != match.recent[-1].seat:
                self._visit(match, seat).owed = True

    def overdue(self) -> list[tuple[int, str]]:
        """The matches that came to someone who then turned out to have left. Each is given once."""
        found, now = [], self._now()
        for (match_id, _), visit in self._visits.items():
            if visit.owed and visit.seen and now - visit.seen > AWAY_AFTER:
                found += [] if visit.pinged else [(visit.guild_id, match_id)]
                visit.owed = False
        return found

    def note_pinged(self, match: Match, seats: Iterable[int]) -> None:
        for seat in seats:
            # The ping that a match has begun does not stand in for "it is your move".
            if seat in offers.wanted(match.series):
                self._visit(match, seat).pinged = self._now(), match.position
