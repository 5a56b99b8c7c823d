"""What an event says in public."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle, ui

from cogs.kit.controls import button
from cogs.kit.layout import Layout
from cogs.kit.text import bold, clip, escape, last_lines
from cogs.tournament import pictures, words
from cogs.tournament.times import length, moment
from engine.tournament.event import Event, News, Post, Stage, Status
from engine.tournament.plan import CHECK_IN, MOST_ENTRANTS
from engine.tournament.tables import Table

_NAMED = 20  # in the sign-up message


class Notice(NamedTuple):
    layout: Layout
    users: Sequence[int] = ()  # to ping
    role: int | None = None


def following(event: Event) -> list[ui.Item[Any]]:
    return [
        button("What next?", "event-status", event.id, style=ButtonStyle.primary),
        button("Pairings", "event-pairings", event.id, event.round, 0),
        button("Standings", "event-standings", event.id, 0),
    ]


def check_in_button(event: Event) -> ui.Item[Any]:
    return button("Check in", "event-check-in", event.id, style=ButtonStyle.success)


def report_button(event: Event) -> ui.Item[Any]:
    return button("Report a result", "event-report", event.id, style=ButtonStyle.success)


def sign_up(event: Event) -> tuple[str, Layout]:
    """The message that stands for the event, and its text alone."""
    plan, lines = event.plan, [words.heading(event), *(f"- {each}" for each in words.terms(event))]
    entered = [entry for entry in event.entries.values() if entry.status is Status.IN]
    join = button("Join", "event-join", event.id, style=ButtonStyle.success)
    players = button("Players", "event-players", event.id, 0)
    controls = [players]
    if event.has_begun:
        lines.append(f"**{words.progress(event)}.**")
        controls = [*following(event) * bool(event.round), players]
        if plan.late_entry and not event.is_over and not event.in_knockout:
            controls.append(button("Join late", "event-join", event.id))
    else:
        lines += [f"- Starts {moment(plan.starts)}"] if plan.starts else []
        if event.stage is Stage.CHECK_IN:
            lines.append("- **Check-in is open:** whoever does not check in is left out")
        elif plan.check_in:
            opens = f"{length(CHECK_IN)} before" if plan.starts else "just before"
            lines.append(f"- You must check in {opens} the start. I will ping you")
        names = [escape(clip(e.name, 70)) + " ✓" * e.checked_in for e in entered[:_NAMED]]
        names += [f"and {len(entered) - _NAMED} more"] * (len(entered) > _NAMED)
        cap = f" of at most {plan.cap}" * (plan.cap < MOST_ENTRANTS)
        count = f"**{words.entrants(event, len(entered))}{cap}**"
        lines.append(": ".join(filter(None, [count, ", ".join(names)])))
        checking = [check_in_button(event)] * (event.stage is Stage.CHECK_IN)
        controls = [join, *checking, button("Leave", "event-drop", event.id), players]
    return (text := "\n".join(lines)), Layout(text, controls)


def greeting(event: Event, table: Table) -> Notice:
    """It pings nobody, since the board that follows it does."""
    plan = event.plan
    lines = [words.heading(event, f"{event.round_title(table.round)}, table {table.number}")]
    if table.level_at:
        lines.append("The match is level, so **one more game decides it**.")
    lines.append(
        f"Everyone must tap **Play** within {length(plan.lateness)}, even if it is not their move, "
        f"or lose the match and be dropped. Time is called after {length(plan.round_time)}."
    )
    if table.knockout:
        seed = bold(event.entries[table.entries[0]].name)
        lines.append(
            f"-# If this game is drawn too, {seed} goes through as the better seed."
            if table.level_at
            else "-# A level match goes to one more game, and if that is drawn, to the better seed."
        )
    return Notice(Layout("\n".join(lines)))


def summons(users: Sequence[int]) -> Notice:
    who = "".join(f"<@{user}> " for user in users)
    return Notice(Layout(f"{who}Your match is here now. Tap **Play**."), users)


async def notice(event: Event, post: Post, judge_role: int | None) -> Notice | None:
    """None if events have overtaken it."""
    organiser = [event.organiser] if event.organiser else []
    table = event.tables.get(post.table or 0)
    match post.news:
        case News.CHECK_IN if event.stage is Stage.CHECK_IN:
            return _check_in(event, post.about)
        case News.ROUND:
            return await _round(event, [event.tables[each] for each in post.about])
        case News.REPORT if table and table.is_open and table.report:
            return _report(event, table)
        case News.CALL if table and table.is_open and table.caller:
            return _call(event, table, organiser, judge_role)
        case News.RULING:
            note = event.log[post.about[0]]
            entry = event.entries.get(note.entry or 0)
            text = f"⚖️ {bold(event.plan.name)}: {words.note_line(event, note)}"
            return Notice(Layout(text), entry.user_ids if entry else ())
        case News.NOTICE:
            return for_organiser(event, post.text)
        case News.CLOSING if event.stage is Stage.FINISHED:
            return await _closing(event)
    return None


def for_organiser(event: Event, text: str) -> Notice:
    users = [event.organiser] if event.organiser else []
    who = "".join(f"<@{user}> " for user in users)
    return Notice(Layout(f"{who}{bold(event.plan.name)}: {escape(text)}"), users)


def _check_in(event: Event, numbers: Sequence[int]) -> Notice | None:
    entries = [event.entries[number] for number in numbers if number in event.entries]
    entries = [entry for entry in entries if entry.status is Status.IN and not entry.checked_in]
    by = f" by {moment(event.plan.starts)}" if event.plan.starts else " now"
    text = f"{', '.join(map(words.mentions, entries))}: check in{by} to keep your place."
    layout = Layout(words.heading(event, "check-in"), text, [check_in_button(event)])
    return Notice(layout, [u for entry in entries for u in entry.user_ids]) if entries else None


async def _round(event: Event, tables: Sequence[Table]) -> Notice | None:
    if not (tables := [table for table in tables if not table.void]):
        return None
    # A refereed match's own board pings its players.
    boardless = (t for t in tables if event.plan.paper or (t.score and not t.match_id))
    called = [entry for table in boardless for entry in table.entries if event.is_in(entry)]
    names = words.shown_names(event) | {e: words.mentions(event.entries[e]) for e in called}
    lines = [words.heading(event, event.round_title(tables[0].round))]
    rows = last_lines([words.table_line(table, names) for table in tables], len(tables), 3500)
    lines += rows
    if len(rows) < len([each for each in event.round_tables(tables[0].round) if each.number]):
        lines.append("-# Pairings has every table.")
    if event.round_ends:
        lines.append(f"Time is called at {moment(event.round_ends)}.")
    controls = [report_button(event)] * event.plan.paper + following(event)
    users = [user for entry in called for user in event.entries[entry].user_ids]
    picture = await pictures.before(event, tables[0].round) if tables[0].number == 1 else None
    return Notice(Layout("\n".join(lines), picture, controls), users)


def confirm_button(event: Event, table: Table, side: int) -> ui.Item[Any]:
    """It carries the score, so that it cannot confirm another that was reported later."""
    assert table.report
    games = table.report.wins[side], table.report.wins[1 - side], table.report.draws
    arguments = event.id, table.id, table.sides[side], *games
    return button("Confirm", "event-score", *arguments, style=ButtonStyle.success)


def _report(event: Event, table: Table) -> Notice:
    assert table.report and table.reporter is not None
    other = 1 - table.reporter
    reporter, rival = (event.entries[table.entries[side]] for side in (table.reporter, other))
    text = (
        f"{words.mentions(rival)}: is this right for table {table.number}?\n"
        f"{escape(reporter.name)} **{table.report.text(table.reporter)}** {escape(rival.name)}"
    )
    controls = [
        confirm_button(event, table, other),
        button("Report another score", "event-report", event.id),
        button("Call a judge", "event-call", event.id, table.id),
    ]
    return Notice(Layout(text, controls), rival.user_ids)


def _call(event: Event, table: Table, organiser: list[int], role: int | None) -> Notice:
    assert table.caller
    judges = " ".join([*[f"<@&{role}>"] * bool(role), *(f"<@{user}>" for user in organiser)])
    text = (
        f"{judges} ⚖️ {bold(event.entries[table.caller].name)} calls a judge to table "
        f"{table.number} of {bold(event.plan.name)}."
    )
    controls = [button("Settled: play on", "event-play-on", event.id, table.id)]
    if table.match_id:
        text += " The clocks are stopped."
        controls.append(button("Read the log", "log", table.match_id, "last"))
    return Notice(Layout(text, controls), organiser, role)


async def _closing(event: Event) -> Notice:
    places = [event.entries[number] for number in await asyncio.to_thread(event.podium)]
    lines = [words.heading(event, "finished")]
    lines += [f"## 🏆 {words.mentions(e)} {'win' if e.players[1:] else 'wins'}" for e in places[:1]]
    lines += [f"{medal} {escape(e.name)}" for medal, e in zip("🥈🥉", places[1:], strict=False)]
    lines += ["It has no winner."] * (not places)
    picture = await (pictures.bracket(event) if event.in_knockout else pictures.standings(event))
    controls = [button("Standings", "event-standings", event.id, 0)] * bool(event.rounds)
    return Notice(Layout("\n".join(lines), picture, controls), places[0].user_ids if places else ())
