"""What happens to an event at a set time: check-in, the start, and time being called on paper."""

from msgspec.structs import replace

from engine.core.errors import RefusedError
from engine.match.clock import MINUTE
from engine.tournament import rounds
from engine.tournament.event import Event, News, Stage
from engine.tournament.plan import CHECK_IN

_SHORTEST_CHECK_IN = 5 * MINUTE  # if the bot was down when it should have opened


def next_due(event: Event) -> int | None:
    plan = event.plan
    if event.has_begun or plan.starts is None:
        return event.round_ends
    return plan.starts - CHECK_IN * (plan.check_in and event.stage is Stage.SIGN_UP)


def keep(event: Event, now: int) -> None:
    """Do the next thing, if it is due."""
    if (due := next_due(event)) is None or due > now:
        return
    if event.has_begun:
        event.round_ends = None
        if missing := rounds.missing_results(event):
            text = f"Time is called: an unfinished game is void. Still to report: {missing}."
            event.post(News.NOTICE, text=text)
    elif event.plan.check_in and event.stage is Stage.SIGN_UP:
        starts = max(event.plan.starts or 0, now + _SHORTEST_CHECK_IN)
        event.plan = replace(event.plan, starts=starts)
        rounds.open_check_in(event)
    else:
        try:
            rounds.start(event)
        except RefusedError as refusal:
            event.plan = replace(event.plan, starts=None)
            event.post(
                News.NOTICE, text=f"It has not begun. {refusal} Use /tournament start later."
            )
