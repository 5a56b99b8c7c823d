"""Who is at the table just now: their open panel, their half-made move, and whether to ping them.

None of it is stored. After a restart everyone counts as away, and one tap brings a panel back.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from data.store.matches import Match

AWAY_AFTER = timedelta(seconds=90)
PANEL_LASTS = timedelta(minutes=14)  # Discord allows edits for 15
MOST_REMEMBERED = 5000


@dataclass
class _Visit:
    seen: datetime | None = None
    pinged: bool = False
    owed: Match | None = None  # the move came to them while they seemed to be here
    panel: discord.Interaction | None = None
    draft: tuple[int, tuple[int, ...]] = (0, ())  # a revision, and the picks made at it


class Presence:
    def __init__(self, clock: Callable[[], datetime]) -> None:
        self._clock = clock
        self._visits: OrderedDict[tuple[str, int], _Visit] = OrderedDict()

    def _visit(self, match: Match, seat: int) -> _Visit:
        visit = self._visits.setdefault((match.id, seat), _Visit())
        self._visits.move_to_end((match.id, seat))
        if len(self._visits) > MOST_REMEMBERED:
            self._visits.popitem(last=False)
        return visit

    def note_panel(self, match: Match, seat: int, interaction: discord.Interaction) -> None:
        visit = self._visit(match, seat)
        visit.seen = self._clock()
        visit.pinged, visit.owed, visit.panel = False, None, interaction

    def panel(self, match: Match, seat: int) -> discord.Interaction | None:
        visit = self._visit(match, seat)
        if visit.seen and self._clock() - visit.seen > PANEL_LASTS:
            visit.panel = None
        return visit.panel

    def note_draft(self, match: Match, seat: int, picks: tuple[int, ...]) -> None:
        self._visit(match, seat).draft = match.revision, picks

    def draft(self, match: Match, seat: int) -> tuple[int, ...]:
        revision, picks = self._visit(match, seat).draft
        return picks if revision == match.revision else ()

    def to_ping(self, match: Match) -> list[int]:
        """Those who are wanted and away, unless they have been pinged since they were last here."""
        game = match.game
        wanted = game.seats if game.outcome or match.revision == 1 else game.awaited

        def is_due(seat: int) -> bool:
            visit = self._visit(match, seat)
            away = visit.seen is None or self._clock() - visit.seen > AWAY_AFTER
            return away and not visit.pinged

        return [seat for seat in wanted if match.seats[seat].user_id and is_due(seat)]

    def note_shown(self, match: Match) -> None:
        mover = match.recent[-1].seat
        for seat in match.game.awaited:
            if seat != mover and match.seats[seat].user_id:
                self._visit(match, seat).owed = match

    def overdue(self) -> list[Match]:
        """The matches that came to someone who then turned out to have left. Each is given once."""
        found = []
        for visit in self._visits.values():
            if visit.owed and visit.seen and self._clock() - visit.seen > AWAY_AFTER:
                found += [] if visit.pinged else [visit.owed]
                visit.owed = None
        return found

    def note_pinged(self, match: Match, seats: Iterable[int]) -> None:
        for seat in seats:
            # The ping that a match has begun does not stand in for "it is your move".
            self._visit(match, seat).pinged = seat in match.game.awaited
