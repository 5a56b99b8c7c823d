"""How a match stands, in words and buttons: the score, the clocks, an offer or the result."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle, ui

from cogs.kit.controls import button
from cogs.kit.text import bold, duration, escape, timestamp
from cogs.match.manager import MatchManager
from cogs.match.story import mention
from data.store.matches import Match
from engine.match import offers
from engine.match.clock import SECOND, Due, Hold
from engine.match.series import PAUSES
from engine.match.terms import Terms, TimeControl


class Status(NamedTuple):
    text: str
    buttons: Sequence[ui.Item[Any]] = ()


def sides(names: Sequence[str]) -> list[str]:
    return [" & ".join(names[side::2]) for side in (0, 1)]


def describe_time(time: TimeControl) -> str:
    parts = [
        f"{duration(time.bank)} each" * bool(time.bank),
        f"{duration(time.turn)} a turn" * bool(time.turn),
        f"{duration(time.window)} to respond" * bool(time.window),
    ]
    return ", ".join(filter(None, parts)) or "untimed"


def describe_terms(terms: Terms) -> str:
    length = f"best of {terms.best_of}" if terms.best_of > 1 else "one game"
    rated = "rated" if terms.rated else "unrated"
    return " · ".join((f"{escape(terms.format)} format", length, describe_time(terms.time), rated))


def verdict(match: Match) -> str:
    result = match.result
    assert result
    if result.winner is None:
        return "A draw" if result.is_draw else "No winner"
    return "🏆 " + " and ".join(mention(match, seat) for seat in match.game.team(result.winner))


def _closing_buttons(match: Match) -> list[ui.Item[Any]]:
    rematch = button("Rematch", "rematch", match.id, style=ButtonStyle.success)
    replay = button("Replay", "replay", match.id, "first", 0)
    return [replay] if match.series.terms.event else [rematch, replay]


def status_of(manager: MatchManager, match: Match, viewer: int | None = None) -> Status:
    """For the public board, or with a `viewer` for their panel."""
    record = match.series.record
    if match.result:
        return Status(f"### {verdict(match)}{_score(match)}", _closing_buttons(match))
    lines, buttons = [], []
    if hold := record.clock.hold:
        lines.append(f"⏸ {PAUSES[hold]}")
        if ready := [mention(match, seat) for seat in offers.wanted(match.series)]:
            lines.append(f"Waiting for {' or '.join(ready)}.")
        if hold is Hold.PLAYERS:
            buttons.append(button("Resume", "resume", match.id, style=ButtonStyle.success))
    elif viewer not in match.series.awaited:
        awaited = " and ".join(mention(match, seat) for seat in match.series.awaited)
        ready_for = f" to get ready for game {len(record.winners) + 1}" * bool(record.preparing)
        lines.append(f"Waiting for {awaited}{ready_for}.")
    lines += [f"-# ⏱ {' '.join(clocks)}"] if (clocks := _clocks(manager, match)) else []
    if offer := record.offer:
        answerers = offers.answerers(match.series)
        asking = offers.wording(match.series, offer).format(bold(match.names[offer.seat]))
        lines.append(f"❓ {asking} {' or '.join(mention(match, s) for s in answerers)}, agreed?")
        ids = "answer", match.id, offer.revision
        if viewer is None or viewer in answerers:
            buttons.append(button("Agree", *ids, "yes", style=ButtonStyle.success))
            buttons.append(button("Decline", *ids, "no"))
        elif viewer == offer.seat:
            buttons.append(button("Withdraw", *ids, "no"))
    return Status("\n".join(lines) + _score(match), buttons)


def _score(match: Match) -> str:
    series = match.series
    if series.terms.best_of == 1:
        return ""
    (first, second), (ours, theirs) = map(escape, sides(match.names)), series.wins
    draws = series.record.winners.count(None)
    score = f"{first} {ours}–{theirs} {second}" + f", {draws} drawn" * bool(draws)
    score += ", then a forfeit" * bool(match.result and match.result.forfeited)
    return f"\n-# Best of {series.terms.best_of}: {score}"


def _clocks(manager: MatchManager, match: Match) -> list[str]:
    clock, now = match.series.record.clock, manager.uptime.now()
    parts = []
    for alarm in manager.alarms(match):
        when, name = timestamp(now + alarm.after), escape(match.names[alarm.seat])
        if alarm.due is Due.PASS:
            parts.append(f"{name} passes {when}.")
        elif alarm.due is Due.OUT_OF_TIME:
            parts.append(f"{name}'s time runs out {when}.")
        elif alarm.due is Due.TIME_CALLED:
            parts.append(f"Time is called {when}.")
        elif alarm.due is Due.RESUME:
            parts.append(f"The clocks start anyway {when}.")
        elif alarm.due is Due.ABANDONED and (clock.hold or clock.reminded):
            parts.append(f"The match expires {when}.")
    if clock.control.bank:
        waiting = [s for s in match.series.people if clock.hold or s not in match.series.awaited]
        for seat in waiting:
            minutes, seconds = divmod(clock.left[seat] // SECOND, 60)
            parts.append(f"{escape(match.names[seat])} has {minutes}:{seconds:02}.")
    return parts
