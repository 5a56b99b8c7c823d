"""The course of an event: the start, each round in turn, pairing one anew, and the end."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count

from engine.core.errors import RefusedError
from engine.core.events import first_few
from engine.tournament import schedules
from engine.tournament.entry import count_missed_rounds
from engine.tournament.event import Event, News, Stage, Status
from engine.tournament.plan import LARGEST_ROUND_ROBIN, Structure
from engine.tournament.schedules import Pair
from engine.tournament.scoring import settle_walkovers
from engine.tournament.standings import by_lot
from engine.tournament.swiss import swiss_pairs, usual_rounds
from engine.tournament.tables import BYE, MISSED, NO_SHOW, Score, Table

IN_A_POST = 20  # tables or entries, whose players one message can mention
_MOST_NAMED = 10


def open_check_in(event: Event) -> None:
    event.stage = Stage.CHECK_IN
    _post_in_parts(event, News.CHECK_IN, list(event.entries))


def start(event: Event) -> None:
    """Close the list. Whoever has not checked in, or has no teammate, is left out."""
    event.require_not_over()
    if event.has_begun:
        raise RefusedError(f"{event.plan.name} has begun already.")
    plan = event.plan
    ready = {n for n in event.active() if event.entries[n].checked_in or not plan.check_in}
    if len(ready) < 2:
        who = ("whole teams" if plan.team_size > 1 else "players") + " checked in" * plan.check_in
        raise RefusedError(f"An event needs at least 2 {who}, and this has {len(ready)}.")
    event.entries = {
        number: entry
        for number, entry in event.entries.items()
        if number in ready or entry.status is Status.DISQUALIFIED
    }
    is_small = len(ready) <= LARGEST_ROUND_ROBIN and not plan.rounds
    event.structure = plan.structure or (Structure.ROUND_ROBIN if is_small else Structure.SWISS)
    most = schedules.all_play_all_rounds(len(ready))
    if event.structure is Structure.ROUND_ROBIN:
        event.rounds, event.seeds = most, tuple(by_lot(ready, f"{event.lot} seats"))
    elif event.structure is Structure.SWISS:
        event.rounds = min(most, plan.rounds or usual_rounds(len(ready)))
    event.stage = Stage.RUNNING


def is_round_over(event: Event) -> bool:
    return event.stage is Stage.RUNNING and not any(t.is_open for t in event.round_tables())


def missing_results(event: Event) -> str:
    names = event.names()
    tables = [
        f"table {table.number} ({' v '.join(names[entry] for entry in table.entries)})"
        for table in event.round_tables()
        if table.is_open
    ]
    return ", ".join(first_few(tables, _MOST_NAMED))


def turn_round(event: Event) -> bool:
    """Move on to a round that `seat` must then fill, or else end the event and return False."""
    if missing := missing_results(event):
        raise RefusedError(f"These results are missing: {missing}.")
    event.waiting, event.round_ends = False, None
    enough = len(event.active()) >= 2
    if event.in_knockout:
        goes_on = len(event.round_tables()) > 1
    elif event.round < event.rounds and enough:
        goes_on = True
    else:
        event.rounds = event.round
        goes_on = enough and (event.structure is Structure.KNOCKOUT or event.plan.top_cut > 0)
    if goes_on:
        event.round += 1
    else:
        event.stage = Stage.FINISHED
        event.post(News.CLOSING)
    return goes_on


def pairing(event: Event, fixed: Sequence[Pair] = ()) -> Callable[[], Sequence[Pair]]:
    """The work of pairing the present round around `fixed`, which can run in another process."""
    if event.in_knockout:
        return partial(list, _knockout_pairs(event))
    if event.structure is Structure.ROUND_ROBIN:
        playing = set(event.active())
        pairs = schedules.round_robin(event.seeds, event.round)
        present = [[entry for entry in pair if entry in playing] for pair in pairs]
        return partial(list, [_pair(each) for each in sorted(present, key=len)[::-1] if each])
    taken = {entry for pair in fixed for entry in pair}
    return partial(
        swiss_pairs,
        [entry for entry in event.active() if entry not in taken],
        [result for result in event.results() if result.round < event.round],
        f"{event.lot} round {event.round}",
        {frozenset(table.entries) for table in event.round_tables() if table.is_match},
    )


def _pair(entries: Sequence[int]) -> Pair:
    first, second, *_ = [*entries, None, None]
    return first, second


def _knockout_pairs(event: Event) -> list[Pair]:
    if event.round > event.rounds + 1:
        pairs = schedules.neighbours([each.winner for each in event.round_tables(event.round - 1)])
    else:
        ranked = [row.player for row in event.standings() if event.is_in(row.player)]
        event.cut = tuple(ranked[: event.plan.top_cut or None])
        pairs = schedules.bracket(event.cut)
    seed = {entry: at for at, entry in enumerate(event.cut)}
    return [
        _pair(sorted((e for e in pair if e is not None), key=seed.__getitem__)) for pair in pairs
    ]


def seat(event: Event, pairs: Sequence[Pair], now: int) -> int:
    """Make the pairs the present round. Returns how many tables are new.

    A table that is there already goes on undisturbed, and any other becomes void.
    """
    knockout, old, new = event.in_knockout, {}, []
    for table in event.round_tables():
        if table.score != MISSED:
            old[table.number * knockout, frozenset(table.sides)] = table
        event.change_table(table.id, void=True)
    seated: set[int] = set()
    for place, pair in enumerate(pairs, start=1):
        if seated.isdisjoint(pair):
            seated.update(entry for entry in pair if entry is not None)
            if kept := old.get((place * knockout, frozenset(pair))):
                event.tables[kept.id] = kept
            else:
                new.append(pair)
    used = {table.number for table in event.round_tables()}
    numbers, ids = (number for number in count(1) if number not in used), []
    for pair, number in zip(new, numbers, strict=False):
        bye = BYE if pair[0] is not None and pair[1] is None else None
        table = Table(event.next_id(), event.round, number, pair, knockout, bye)
        event.tables[table.id] = table
        ids += [table.id] * bool(table.entries)
    for entry in () if knockout else set(event.active()) - seated:
        count_missed_rounds(event, entry, event.round)
    settle_walkovers(event)
    if ids:
        event.waiting = False
        event.round_ends = now + event.plan.round_time if event.plan.paper else None
        if not event.plan.paper:  # a board calls its own players, but a bye has none
            ids[IN_A_POST:] = [each for each in ids[IN_A_POST:] if event.tables[each].score]
        _post_in_parts(event, News.ROUND, ids)
    return len(new)


def fixed_pairs(event: Event, forced: Pair | None) -> list[Pair]:
    """What pairing the round anew must keep: a judge's own choice, and the matches played."""
    event.require_running()
    if forced and (event.in_knockout or event.structure is not Structure.SWISS):
        raise RefusedError("Only in a Swiss round can you choose who meets whom.")
    if forced and (forced[0] == forced[1] or not all(e and event.is_in(e) for e in forced)):
        raise RefusedError("Name two different entries that are still in the event.")
    played = [t.sides for t in event.round_tables() if t.is_match and t.score and not t.knockout]
    return [forced, *(p for p in played if set(p).isdisjoint(forced))] if forced else played


def correct(event: Event, table: Table, score: Score, now: int) -> None:
    """Replace a score. In a knockout, the table that it feeds is paired anew."""
    with watching_the_winner(event):
        event.change_table(table.id, score=score, report=None, caller=None)
    winner = event.tables[table.id].winner
    if not table.knockout or winner == table.winner:
        return
    was_no_show = table.score is not None and table.score.how == NO_SHOW
    if was_no_show and winner and event.entries[winner].status is Status.DROPPED:
        event.change_entry(winner, status=Status.IN)  # nobody can rejoin a knockout themselves
    if table.round < event.round:
        if table.round < event.round - 1:
            raise RefusedError("The bracket has gone on for two rounds since. That winner stands.")
        event.stage = Stage.RUNNING
        seat(event, pairing(event)(), now)


@contextmanager
def watching_the_winner(event: Event) -> Iterator[None]:
    """If a finished event gets another winner meanwhile, it says so."""
    was = event.podium()[:1] if event.stage is Stage.FINISHED else None
    yield
    if was is not None and event.podium()[:1] != was:
        event.post(News.CLOSING)


def cancel(event: Event) -> None:
    event.require_not_over()
    event.stage, event.posts, event.round_ends = Stage.CANCELLED, (), None
    for table in event.round_tables():
        if table.is_open:
            event.change_table(table.id, void=True)


def _post_in_parts(event: Event, news: News, numbers: Sequence[int]) -> None:
    for at in range(0, len(numbers), IN_A_POST):
        event.post(news, *numbers[at : at + IN_A_POST])
