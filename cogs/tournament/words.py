"""How an event, a table and a line of the log are put in words."""

from collections.abc import Mapping

from cogs.kit.text import bold, clip, escape
from cogs.tournament.times import length
from engine.core.events import plural
from engine.games import RULESETS
from engine.tournament.event import Entry, Event, Note, Stage
from engine.tournament.plan import LARGEST_ROUND_ROBIN, Structure
from engine.tournament.tables import MISSED, Table

_STRUCTURES = {
    Structure.SWISS: "Swiss",
    Structure.ROUND_ROBIN: "Round robin",
    Structure.KNOCKOUT: "Single elimination",
    None: f"Round robin for up to {LARGEST_ROUND_ROBIN}, or else Swiss",
}


def heading(event: Event, more: str = "") -> str:
    return f"### {escape(event.plan.name)}" + f": {more}" * bool(more)


def mentions(entry: Entry) -> str:
    return " & ".join(f"<@{user}>" for user in entry.user_ids) or entry.name


def entrants(event: Event, count: int) -> str:
    return plural(count, "team" if event.plan.team_size > 1 else "player")


def progress(event: Event) -> str:
    if event.stage is Stage.RUNNING:
        return event.round_title(event.round) if event.round else "Pairing the first round"
    return event.stage.capitalize() + " is open" * (not event.has_begun)


def terms(event: Event) -> list[str]:
    plan = event.plan
    structure = event.structure if event.has_begun else plan.structure
    if plan.rounds and not structure:
        structure = Structure.SWISS
    rounds = event.rounds if event.has_begun else plan.rounds
    decks = "open once it begins" if plan.open_decks else "hidden"
    return [
        f"{escape(RULESETS[plan.game].game.title)}, {escape(plan.format)} format"
        + ", in teams of two" * (plan.team_size > 1)
        + ", played on paper" * plan.paper,
        _STRUCTURES[structure]
        + (f", {plural(rounds, 'round')}" if rounds else "")
        + f", then a top {plan.top_cut}" * bool(plan.top_cut),
        f"Best of {plan.best_of}, {length(plan.round_time)} a match. Decks are {decks}",
    ]


def table_line(table: Table, names: Mapping[int, str]) -> str:
    """`names` are ready for a message."""
    first, *others = (names[entry] for entry in table.entries)
    score = table.score
    if not others:
        return f"{first} {'missed this round' if score == MISSED else 'has a bye'}"
    if score is None:
        place = f" in <#{table.thread_id}>" if table.thread_id else ""
        return f"`{table.number}` {first} v {others[0]}{place}"
    how = ", ".join(filter(None, ["both lose" * score.both_lose, score.how]))
    return f"`{table.number}` {first} **{score.text()}** {others[0]}" + f" ({how})" * bool(how)


def shown_names(event: Event) -> dict[int, str]:
    return {number: escape(clip(name, 70)) for number, name in event.names().items()}


def note_line(event: Event, note: Note) -> str:
    entry = event.entries.get(note.entry or 0)
    who = f"<@{note.user_id}>" if note.user_id else "Someone"
    act = note.act.replace("{}", bold(entry.name if entry else "someone"))
    return f"{who} {act}" + (f": {escape(note.reason)}" if note.reason else ".")
