"""How a table gets its score: from the referee, from its players on paper, or by default."""

from collections.abc import Collection

from engine.core.errors import RefusedError
from engine.tournament.event import Event, News, Status
from engine.tournament.tables import NO_SHOW, UNPLAYED, Score, Table

_MOST_DRAWS = 5


def forfeit(event: Event, table: Table, losers: Collection[int], how: str) -> None:
    score = UNPLAYED.forfeited(losers, event.plan.wins_needed, how)
    event.change_table(table.id, score=score, report=None)


def gone_sides(event: Event, table: Table) -> list[int]:
    return [at for at, entry in enumerate(table.sides) if entry is None or not event.is_in(entry)]


def settle_walkovers(event: Event) -> None:
    """Decide the open tables that someone has left, except those with a match to be ended."""
    for table in event.round_tables():
        if not table.is_open or table.match_id or not (gone := gone_sides(event, table)):
            continue
        statuses = [event.entries[entry].status for entry in table.entries]
        if table.report is None or Status.DISQUALIFIED in statuses:
            forfeit(event, table, gone, "walkover")
        elif table.reporter is not None and 1 - table.reporter in gone:  # nobody can dispute it
            event.change_table(table.id, score=table.report, report=None)


def no_show(event: Event, table: Table, absent: Collection[int]) -> None:
    """Sides that never came lose and are dropped, so that nobody waits for them again."""
    for entry in (table.entries[side] for side in absent):
        if event.is_in(entry):
            event.change_entry(entry, status=Status.DROPPED)
    forfeit(event, table, absent, NO_SHOW)


def record(event: Event, table: Table, score: Score) -> None:
    """Take a refereed match's score."""
    if table.level_at and not score.both_lose:
        first, second = (a + b for a, b in zip(table.level_at.wins, score.wins, strict=True))
        how = "better seed" if score.is_level else score.how
        score = Score((first, second), table.level_at.draws + score.draws, how=how)
    elif table.knockout and score.is_level:
        event.change_table(table.id, level_at=score)
        deal_again(event, table)
        return
    event.change_table(table.id, score=score, caller=None)


def deal_again(event: Event, table: Table) -> None:
    event.change_table(table.id, match_id=None, opened=None, show_by=None, caller=None)
    settle_walkovers(event)


def checked_score(event: Event, table: Table, side: int, games: tuple[int, int, int]) -> Score:
    """A score that a person gave as this side's wins, losses and draws."""
    wins, losses, draws = games
    needed = event.plan.wins_needed
    if min(games) < 0 or max(wins, losses) > needed or wins == losses == needed:
        raise RefusedError(f"A best of {event.plan.best_of} cannot end {wins}–{losses}.")
    if draws > _MOST_DRAWS:
        raise RefusedError(f"A match has at most {_MOST_DRAWS} drawn games.")
    if table.knockout and wins == losses:
        raise RefusedError("A knockout match cannot end drawn. One more game decides it.")
    return Score((losses, wins) if side else (wins, losses), draws)


def table_to_report(event: Event, entry: int) -> Table:
    event.require_running()
    if not event.plan.paper:
        raise RefusedError("I referee this event's matches, so there is nothing to report.")
    table = event.table_of(entry)
    if table is None or not table.is_match:
        raise RefusedError("You have no match this round.")
    if table.score:
        score = table.score.text(table.sides.index(entry))
        raise RefusedError(f"Your result is in: {score}. A judge can correct it.")
    return table


def report(event: Event, entry: int, games: tuple[int, int, int]) -> Table:
    """A score counts once both sides have given it. A different one takes the other's place."""
    table = table_to_report(event, entry)
    side = table.sides.index(entry)
    score = checked_score(event, table, side, games)
    if table.report == score and table.reporter != side:
        event.change_table(table.id, score=score, report=None)
    elif table.report != score:
        if 1 - side in gone_sides(event, table):
            raise RefusedError("Your opponent reported another score and left. Call a judge.")
        event.change_table(table.id, report=score, reporter=side)
        event.post(News.REPORT, table=table.id)
    return event.tables[table.id]
