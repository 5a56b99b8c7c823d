"""What needs the other side's consent: a draw, a pause, and an undo that is not free."""

from engine.core.errors import IllegalMoveError
from engine.core.events import Who, plural
from engine.match import rulings
from engine.match.clock import Hold
from engine.match.record import Offer, Proposal
from engine.match.series import PAUSES, Series
from engine.match.undo import back_to_last_move_of, is_free, take_back


def answerers(series: Series) -> list[int]:
    """The people who may answer the offer on the table."""
    offer, people = series.record.offer, series.playing_people
    if offer is None:
        return []
    rivals = [seat for seat in people if seat % 2 != offer.seat % 2]
    return rivals or [seat for seat in people if seat != offer.seat]


def wanted(series: Series) -> list[int]:
    """The people that the match is waiting for, to move or to agree."""
    clock = series.record.clock
    if series.record.result or (clock.hold and clock.resumer is None):
        return []
    if clock.resumer is not None:
        return [seat for seat in series.playing_people if seat % 2 != clock.resumer % 2]
    return sorted({*series.awaited_people, *answerers(series)})


def wording(series: Series, offer: Offer) -> str:
    """What the offer asks, with a `{}` for its player."""
    if offer.proposal is Proposal.UNDO:
        marks = back_to_last_move_of(series, offer.seat)
        since = " and all that followed" * (len(marks) > 1)
        seen = any(mark.telling for mark in marks)
        warning = " Something hidden or random has been seen since, and is not dealt anew." * seen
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
    if seat not in series.playing_people:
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
    if (open_offer := record.offer) and not (proposal is Proposal.UNDO and is_free(series, seat)):
        agrees = open_offer.proposal is proposal is not Proposal.UNDO and seat in answerers(series)
        return None if agrees else "Another offer is open. It must be answered or withdrawn first."
    if any((offer.seat, offer.proposal) == (seat, proposal) for offer in record.offered):
        return "You have asked that already. Ask again after the next move."
    return None


def propose(series: Series, seat: int, proposal: Proposal) -> None:
    """Put an offer on the table, or carry it out if it needs nobody's consent."""
    record = series.record
    if reason := why_not(series, seat, proposal):
        raise IllegalMoveError(reason)
    if proposal is Proposal.UNDO and is_free(series, seat):
        series.log("undo", "{} takes back their last move.", Who(seat))
        take_back(series, 1, free=True)
        return
    if record.offer:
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
    elif seat != offer.seat and seat not in answerers(series):
        raise IllegalMoveError("That is for the other side to answer.")
    else:
        series.record.offer = None
        verb = "withdraws the offer" if seat == offer.seat else "declines"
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
    """End the players' pause: at once if both sides are ready, or else after a day's notice."""
    series.require_running()
    clock = series.record.clock
    if clock.hold is not Hold.PLAYERS:
        raise IllegalMoveError(PAUSES[clock.hold] if clock.hold else "The match is not paused.")
    if clock.resumer is not None and seat not in wanted(series):
        raise IllegalMoveError("Your side is ready. It is for the other to tap Resume.")
    if clock.resumer is None:
        clock.resumer, clock.idle = seat, 0
        series.log("resume", "{} is ready to play on.", Who(seat))
    if seat in wanted(series) or not wanted(series):
        rulings.restart_clocks(series)


def relocate(series: Series, seat: int) -> None:
    """A player has brought the match to another channel, which the rival has yet to find."""
    series.require_running()
    clock = series.record.clock
    series.log("resume", "{} brings the match to this channel.", Who(seat))
    if clock.hold is not Hold.JUDGE:
        clock.stop(Hold.PLAYERS if clock.is_timed else None)
    if clock.hold is Hold.PLAYERS:
        resume(series, seat)
