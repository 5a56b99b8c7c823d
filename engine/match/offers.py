"""What needs the other side's consent: a draw, a pause, and an undo that is not free."""

from engine.core.errors import IllegalMoveError
from engine.core.events import Who, plural
from engine.match import rulings
from engine.match.clock import Hold
from engine.match.series import PAUSES, Offer, Proposal, Series
from engine.match.undo import back_to_last_move_of, take_back


def answerers(series: Series) -> list[int]:
    """The people who may answer the offer on the table."""
    offer = series.record.offer
    return [seat for seat in series.people if offer and seat % 2 != offer.seat % 2]


def wording(series: Series, offer: Offer) -> str:
    """What the offer asks, with a `{}` for its player."""
    if offer.proposal is Proposal.UNDO:
        marks = back_to_last_move_of(series, offer.seat)
        since = f" and the {plural(len(marks) - 1, 'move')} since" * (len(marks) > 1)
        seen = any(mark.telling for mark in marks)
        warning = " Something hidden or random has been seen, and will come out the same." * seen
        return f"{{}} asks to take back their last move{since}.{warning}"
    return {
        Proposal.DRAW: "{} offers to draw this game.",
        Proposal.DRAW_MATCH: "{} offers to draw the match.",
        Proposal.PAUSE: "{} asks for a pause.",
    }[offer.proposal]


def why_not(series: Series, seat: int, proposal: Proposal) -> str | None:
    record = series.record
    try:
        series.require_in_play()
        if proposal is Proposal.UNDO:
            back_to_last_move_of(series, seat)
    except IllegalMoveError as refusal:
        return str(refusal)
    if seat in series.game.state.out and not record.preparing:
        return "You are out of this game."
    if proposal is Proposal.DRAW and record.preparing:
        return "No game is being played just now."
    if proposal is Proposal.DRAW_MATCH and (
        series.terms.best_of == 1 or series.leader() is not None
    ):
        return "A match can be agreed drawn only while its games are level."
    if proposal is Proposal.PAUSE and not record.clock.is_timed:
        return "This match has no clock: take your time."
    if proposal is Proposal.PAUSE and series.terms.event:
        return "In a tournament, call a judge to stop the clock."
    if proposal is not Proposal.UNDO and all(each % 2 == seat % 2 for each in series.people):
        return "The computer plays on. You can concede instead."
    if any((offer.seat, offer.proposal) == (seat, proposal) for offer in record.offered):
        return "You have asked that already. Ask again after the next move."
    return None


def propose(series: Series, seat: int, proposal: Proposal) -> None:
    """Put an offer on the table, or carry it out if it needs nobody's consent."""
    record = series.record
    if reason := why_not(series, seat, proposal):
        raise IllegalMoveError(reason)
    if proposal is Proposal.UNDO:
        marks = back_to_last_move_of(series, seat)
        if len(marks) == 1 and not marks[0].telling:
            series.log("undo", "{} takes back their last move.", Who(seat))
            take_back(series, 1)
            return
    elif record.offer and record.offer.proposal is proposal and seat in answerers(series):
        answer(series, seat, record.offer.revision, accepts=True)
        return
    offer = record.offer = Offer(proposal, seat, record.revision)
    record.offered.append(offer)
    series.log("offer", wording(series, offer), Who(seat))
    if not answerers(series):  # the computer lets a person take anything back
        _carry_out(series, offer, (seat + 1) % len(series.decks))


def answer(series: Series, seat: int, revision: int, *, accepts: bool) -> None:
    offer = series.record.offer
    if offer is None or offer.revision != revision:
        raise IllegalMoveError("That offer is no longer open.")
    if accepts and seat not in answerers(series):
        raise IllegalMoveError("That is for the other side to accept.")
    if accepts:
        series.require_in_play()
        _carry_out(series, offer, seat)
    else:
        series.record.offer = None
        verb = "declines" if seat in answerers(series) else "withdraws the offer"
        series.log("declined", f"{{}} {verb}.", Who(seat))


def _carry_out(series: Series, offer: Offer, consenting: int) -> None:
    series.record.offer = None
    if offer.proposal is Proposal.UNDO:
        moves = len(back_to_last_move_of(series, offer.seat))
        series.log("undo", f"{{}} agrees: {plural(moves, 'move')} taken back.", Who(consenting))
        take_back(series, moves)
    elif offer.proposal is Proposal.PAUSE:
        series.log("pause", "{} agrees. The clocks are stopped.", Who(consenting))
        series.record.clock.stop(Hold.PLAYERS)
    elif offer.proposal is Proposal.DRAW:
        rulings.finish_game(series, None, "the players agreed")
    else:
        series.end(None, "the players agreed")


def resume(series: Series, seat: int) -> None:
    """End a pause that the players agreed."""
    series.require_running()
    hold = series.record.clock.hold
    if hold is not Hold.PLAYERS:
        raise IllegalMoveError(PAUSES[hold] if hold else "The match is not paused.")
    series.log("resume", "{} starts the clocks again.", Who(seat))
    series.record.clock.stop(None)
