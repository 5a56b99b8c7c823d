"""What someone should do next, and why they stand where they do."""

import asyncio
from fractions import Fraction
from typing import Any

from discord import ButtonStyle, ui

from cogs.kit.controls import button
from cogs.kit.layout import Layout
from cogs.kit.text import bold, clip, escape
from cogs.tournament import notices, words
from cogs.tournament.times import moment
from engine.core.errors import RefusedError
from engine.core.events import plural
from engine.tournament.entry import require_may_join
from engine.tournament.event import Entry, Event, Stage, Status
from engine.tournament.rounds import missing_results
from engine.tournament.standings import Standing, percent, records
from engine.tournament.tables import MISSED, Table

_Step = tuple[str, list[ui.Item[Any]]]
_TIEBREAKERS = ("points", "opponents' match-win rate", "game-win rate", "opponents' game-win rate")


async def status(event: Event, user_id: int, organises: bool = False) -> Layout:
    return await asyncio.to_thread(_status, event, user_id, organises)  # it ranks the whole field


def _status(event: Event, user_id: int, organises: bool) -> Layout:
    entry = event.entry_of(user_id)
    text, controls = _next_step(event, user_id, entry)
    lines = [words.heading(event, words.progress(event)), text]
    lines += [_for_organiser(event)] if organises and not event.is_over else []
    lines += [f"⚠️ {escape(event.trouble)}"] * bool(event.trouble)
    if entry and entry.status is Status.IN and not event.is_over:
        controls.append(button("Drop" if event.has_begun else "Leave", "event-drop", event.id))
    if event.round:
        controls += notices.following(event)[1:]
    return Layout("\n".join(lines), _tiebreakers(event, entry.number) if entry else None, controls)


def _next_step(event: Event, user_id: int, entry: Entry | None) -> _Step:
    if event.is_over:
        podium = event.podium() if event.stage is Stage.FINISHED else []
        return (f"{bold(event.entries[podium[0]].name)} won." if podium else "Nobody won."), []
    if entry is None or entry.status is not Status.IN:
        state = f"Your entry is {entry.status}." if entry else "You have not entered."
        try:
            require_may_join(event, user_id)
        except RefusedError as refusal:
            return f"{state} {escape(str(refusal))}", []
        missed = " Each round that you miss is a loss." * event.has_begun
        label = "Come back" if entry else "Join"
        return state + missed, [button(label, "event-join", event.id, style=ButtonStyle.success)]
    if not event.is_in(entry.number):
        return "You need a teammate to be paired. Invite one with `/tournament teammate`.", []
    if not event.has_begun:
        return _before_the_start(event, user_id, entry)
    if table := event.table_of(entry.number):
        return _at_table(event, table, table.sides.index(entry.number))
    return ("You are out of the running." if event.in_knockout else "Wait to be paired."), []


def _before_the_start(event: Event, user_id: int, entry: Entry) -> _Step:
    deck = entry.players[entry.user_ids.index(user_id)].deck
    text = "You are in" + (f" with {bold(deck.name)}." if deck else ", with no deck list.")
    change = button("Change deck", "event-join", event.id)
    if event.stage is Stage.CHECK_IN and not entry.checked_in:
        return f"{text} **Check in now** to keep your place.", [
            notices.check_in_button(event),
            change,
        ]
    when = moment(event.plan.starts) if event.plan.starts else "when the organiser says"
    return f"{text} It starts {when}, and I will ping you.", [change]


def _at_table(event: Event, table: Table, side: int) -> _Step:
    wait = "I will ping you for your next match."
    if not table.is_match:
        return (
            f"{'You missed this round' if table.score == MISSED else 'You have a bye'}. {wait}",
            [],
        )
    rival = bold(event.entries[table.entries[1 - side]].name)
    if score := table.score:
        won = table.winner == table.sides[side]
        verb = "won" if won else "drew" if score.is_level and not table.knockout else "lost"
        is_out = table.knockout and not won
        return f"You {verb} {score.text(side)} against {rival}. {wait * (not is_out)}", []
    if not event.plan.paper:
        place = f"in <#{table.thread_id}>: tap Play there" if table.opened else "once it opens"
        return f"Play {rival} at table {table.number} {place}.", []
    controls = [
        notices.report_button(event),
        button("Call a judge", "event-call", event.id, table.id),
    ]
    if table.report is None:
        return f"Play {rival} at table {table.number}, then report the result.", controls
    if table.reporter == side:
        return f"You reported {table.report.text(side)}. {rival} has yet to confirm it.", controls
    text = (
        f"{rival} reported your score as {table.report.text(side)}. **Confirm** it, if it is right."
    )
    return text, [notices.confirm_button(event, table, side), *controls]


def _for_organiser(event: Event) -> str:
    if not event.has_begun:
        ready = words.entrants(event, len(event.active()))
        checks_in = event.plan.check_in and event.stage is Stage.SIGN_UP
        does = "opens check-in" if checks_in else "begins it"
        return f"-# As organiser: {ready} so far. `/tournament start` {does} now."
    if missing := missing_results(event):
        return f"-# As organiser: still to finish are {clip(escape(missing), 1200)}."
    return "-# As organiser: every result is in. `/tournament next` goes on."


def _tiebreakers(event: Event, number: int) -> str | None:
    rows, everyone = event.standings(), records(event.results())
    at = next((at for at, row in enumerate(rows) if row.player == number), None)
    if at is None or number not in everyone:
        return None
    row, names = rows[at], words.shown_names(event)
    opponents = [
        f"{names[each]} {percent(everyone[each].match_rate)}" for each in everyone[number].opponents
    ]
    lines = [
        f"**Place {at + 1} of {len(rows)}**{' before the cut' * event.in_knockout}, "
        f"with {plural(row.points, 'point')} ({row.record}). "
        "A win or a bye is 3, and a draw 1. Ties go by:",
        f"1. Opponents' match-win rate, **{percent(row.omw)}**"
        + f": the mean of {clip(', '.join(opponents), 1000)}" * bool(opponents),
        f"2. Your game-win rate, **{percent(row.gw)}**, where a drawn game is a third of a win",
        f"3. Opponents' game-win rate, **{percent(row.ogw)}**",
        "-# No rate counts as less than a third. A bye is 2–0, and no opponent.",
    ]
    for other, word in ((at - 1, "behind"), (at + 1, "ahead of")):
        if 0 <= other < len(rows):
            lines.append(f"You are {word} {names[rows[other].player]} {_margin(row, rows[other])}.")
    return "\n".join(lines)


def _margin(mine: Standing[int], theirs: Standing[int]) -> str:
    for name, ours, other in zip(_TIEBREAKERS, mine.merit, theirs.merit, strict=True):
        if ours != other:
            a, b = (percent(each) if isinstance(each, Fraction) else each for each in (ours, other))
            return f"on {name}, {a} to {b}"
    return "by a lot drawn once for the event, as all else is equal"
