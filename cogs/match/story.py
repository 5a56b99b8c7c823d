"""Telling what happened, to one seat or to everyone."""

from collections.abc import Iterable

from cogs.kit.text import bold, escape, last_lines
from data.store.matches import Match
from engine.core.events import Event

MORE_IN_LOG = "-# More in the Log."


def lines_for(match: Match, events: Iterable[Event], viewer: int | None) -> list[str]:
    return [event.seen_by(viewer).text(match.names, bold, escape) for event in events]


def latest(match: Match, viewer: int | None, most_lines: int, most_characters: int) -> str:
    """What came of the viewer's last move and all since; for everyone, the last mover's run."""
    offer = match.series.record.offer  # an open one has a line of its own
    moves = [m for m in match.recent if m.events and not (offer and m.revision == offer.revision)]
    if not moves:
        return ""
    since = len(moves) - 1
    if viewer is None:
        while since > 0 and moves[since - 1].seat == moves[-1].seat:
            since -= 1
    else:
        while since > 0 and moves[since].seat != viewer:
            since -= 1
    lines = lines_for(match, (event for move in moves[since:] for event in move.events), viewer)
    kept = last_lines(lines, most_lines, most_characters)
    return "\n".join([MORE_IN_LOG] * (len(kept) < len(lines)) + kept)


def mention(match: Match, seat: int) -> str:
    player = match.seats[seat]
    return f"<@{player.user_id}>" if player.user_id else bold(player.name)
