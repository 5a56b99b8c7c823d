"""The games of a match, one after another, with what lies between them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from engine.core.chance import Chance
from engine.core.decks import SIDE, Deck
from engine.core.designs import Pool
from engine.core.errors import IllegalMoveError
from engine.core.events import Event, Fact, Who
from engine.core.game import Game
from engine.core.prompts import Ask, Prompt, Unfinished, scripted
from engine.core.stored import decode, encode
from engine.core.windows import Stance
from engine.match.clock import Clock, Hold
from engine.match.record import Mark, Proposal, Record, Rewound
from engine.match.siding import Ready, prepare
from engine.match.telling import Secrets
from engine.match.terms import Result, Terms

MOST_TAKEN_BACK = 60
_GAMES_FOR_DRAWS = 2
_PASSES = ("pass", "accept")  # the second lets a manual ability stand
PAUSES = {
    Hold.PLAYERS: "The match is paused, until both sides tap Resume.",
    Hold.JUDGE: "The match is paused for a judge.",
    Hold.NO_CHANNEL: "I could not show the board, so the match is paused. Tap Play to try again, "
    "or use /match resume in another channel.",
}


class Series:
    """Asks and is answered as a `Game` is. Change only the copy that `later` gives."""

    def __init__(
        self, terms: Terms, decks: Sequence[Deck], people: Sequence[int], record: Record, game: Game
    ) -> None:
        self.terms, self.decks, self.people = terms, decks, people
        self.record, self.game = record, game
        self.events: list[Event] = []
        self.rewound: Rewound | None = None  # until `undo.restore` puts the earlier game back

    @classmethod
    def deal(
        cls,
        rules: type[Game],
        pool: Pool,
        decks: Sequence[Deck],
        people: Sequence[int],
        terms: Terms,
        chance: Chance,
        stances: Sequence[Stance] = (),
    ) -> Self:
        game = rules.start(pool, decks, chance, options=terms.options, stances=stances)
        series = cls(terms, decks, people, Record(Clock.wound(terms.time, len(decks))), game)
        series.note_move(None, game.events, new_turn=True)
        return series

    def copy(self) -> Self:
        record = decode(encode(self.record), Record)
        return type(self)(self.terms, self.decks, self.people, record, self.game.copy())

    def later(self, elapsed: int) -> Self:
        """The next revision, with the clocks run on and nothing else changed yet."""
        series = self.copy()
        series.record.revision += 1
        series.record.clock.run(elapsed, self.awaited_people)
        return series

    @property
    def awaited(self) -> tuple[int, ...]:
        return () if self.record.result else tuple(self.record.preparing) or self.game.awaited

    @property
    def awaited_people(self) -> list[int]:
        return [seat for seat in self.awaited if seat in self.people]

    @property
    def playing_people(self) -> list[int]:
        """Those who have not left the game under way to their partner."""
        return [
            seat for seat in self.people if self.game.outcome or seat not in self.game.state.out
        ]

    @property
    def wins(self) -> tuple[int, int]:
        return self.record.winners.count(0), self.record.winners.count(1)

    def log(self, kind: str, wording: str, *facts: Fact) -> None:
        self.events.append(Event(kind, wording, facts))

    def require_running(self) -> None:
        if self.record.result:
            raise IllegalMoveError("This match is over.")

    def require_in_play(self) -> None:
        self.require_running()
        if hold := self.record.clock.hold:
            raise IllegalMoveError(PAUSES[hold])

    # Moves

    def prompt(self, seat: int, picks: Sequence[int] = ()) -> Prompt | None:
        if seat not in self.record.preparing:
            return self.game.prompt(seat, picks)
        try:
            self._prepare(seat, Ask(scripted(picks)))
        except Unfinished as unfinished:
            return unfinished.prompt
        return None

    def forced_after(self, seat: int, picks: Sequence[int]) -> list[Prompt]:
        if seat not in self.record.preparing:
            return self.game.forced_after(seat, picks)
        ask = Ask(scripted(picks))
        with suppress(Unfinished):
            self._prepare(seat, ask)
        return ask.forced

    def passing(self) -> int | None:
        """The pick that passes, if the game is waiting in a response window."""
        prompt = self.game.prompt(self.game.awaited[0]) if self.game.awaited else None
        verbs = [option.verb for option in prompt.options] if prompt else []
        return next((at for at, verb in enumerate(verbs) if verb in _PASSES), None)

    def play(self, seat: int, picks: Sequence[int]) -> None:
        """Raises `Unfinished` if the picks are too few."""
        self.require_in_play()
        if seat in self.people and self.record.clock.has_run_out(seat):
            raise IllegalMoveError("Your time has run out.")
        if seat in self.record.preparing:
            self._get_ready(seat, self._prepare(seat, Ask(scripted(picks))))
            return
        secrets, turn, offer = Secrets(self.game, seat), self.game.state.turn, self.record.offer
        # An offer stands through its maker's own moves, and through response windows.
        lapses = offer and offer.seat % 2 != seat % 2 and self.passing() is None
        events = self.game.play(seat, scripted(picks))
        telling = secrets.may_be_out(self.game, events)
        new_turn = turn != self.game.state.turn
        if lapses:
            self.record.offer = None
            self.log("declined", "{} plays on.", Who(seat))
        self.note_move(seat, events, telling=telling, new_turn=new_turn)

    def concede_game(self, seat: int) -> None:
        self.require_running()
        if self.record.preparing:
            raise IllegalMoveError("This game is over. To give up the match, use /match concede.")
        self.note_move(seat, self.game.concede(seat), new_turn=True)

    def request_repair(self, seat: int) -> None:
        self.require_in_play()
        self.note_move(seat, self.game.request_repair(seat), telling=False)

    def note_move(
        self,
        seat: int | None,
        events: Sequence[Event],
        *,
        telling: bool = True,
        new_turn: bool = False,
    ) -> None:
        """Take in a change that has been made to the game."""
        record = self.record
        self.events += events
        deadline = None if seat is None else record.clock.deadline(seat)
        mark = Mark(record.revision, seat, telling, deadline)
        record.trail = [*record.trail[-MOST_TAKEN_BACK:], mark]
        if record.offer and record.offer.proposal is Proposal.UNDO:
            record.offer = None
        if outcome := self.game.outcome:
            self.count_game(outcome.winners[0] % 2 if outcome.winners else None, outcome.reason)
        else:
            self.put_question(new_turn=new_turn)

    def put_question(self, *, new_turn: bool) -> None:
        record = self.record
        record.position, record.offered = record.revision, []
        window = bool(self.terms.time.window) and self.passing() is not None
        record.clock.put_question(new_turn=new_turn, window=window)

    # From one game to the next

    def count_game(self, winner: int | None, reason: str) -> None:
        record, best_of = self.record, self.terms.best_of
        record.winners.append(winner)
        record.offer = None
        wins = self.wins
        most_games = 1 if best_of == 1 else best_of + _GAMES_FOR_DRAWS
        if max(wins) > best_of // 2 or len(record.winners) >= most_games:
            score = f"{max(wins)}–{min(wins)} in games"
            self.end(self.leader(), reason if best_of == 1 else score, tell=best_of > 1)
            return
        seats = self.game.seats
        losers = [] if winner is None else list(self.game.team(winner + 1))
        record.chooser = min(losers, key=lambda seat: seat not in self.people, default=None)
        record.first = None
        waiting = [s for s in seats if s == record.chooser or self.deck(s).size(SIDE)]
        record.preparing = waiting or list(seats)
        self.put_question(new_turn=True)

    def leader(self) -> int | None:
        first, second = self.wins
        return None if first == second else int(second > first)

    def end(
        self,
        winner: int | None,
        reason: str,
        *,
        forfeited: Sequence[int] = (),
        void: bool = False,
        tell: bool = True,
    ) -> None:
        record = self.record
        draws = record.winners.count(None)
        result = record.result = Result(winner, reason, self.wins, draws, tuple(forfeited), void)
        record.preparing, record.offer, record.position = [], None, record.revision
        winners = [] if winner is None else list(self.game.team(winner))
        names = " and ".join(["{}"] * len(winners))
        verdict = "The match is a draw" if result.is_draw else "The match ends with no winner"
        if winners:
            verdict = f"{names} win{'s' * (len(winners) == 1)} the match"
        if tell:
            self.log("match-end", f"{verdict}: {reason}.", *map(Who, winners))
        if winners and (not self.game.outcome or list(self.game.outcome.winners) != winners):
            self.game.state.outcome = None  # so that the last picture names the match's winner
            self.game.finish(winners, reason)
            record.trail.append(Mark(record.revision, None))

    def deck(self, seat: int) -> Deck:
        """As it was last sided."""
        return self.record.sided.get(seat, self.decks[seat])

    def _prepare(self, seat: int, ask: Ask) -> Ready:
        return prepare(self.game, ask, seat, self.deck(seat), chooses=seat == self.record.chooser)

    def _get_ready(self, seat: int, ready: Ready) -> None:
        """The position stays until the deal, so that the rival's half-made siding still works."""
        record, last = self.record, self.game
        if ready.deck != self.deck(seat):
            record.sided[seat] = ready.deck
        if seat == record.chooser:
            record.first = seat if ready.goes_first else (seat + 1) % len(self.decks)
        record.preparing.remove(seat)
        self.log("ready", "{} is ready.", Who(seat))
        if record.preparing:
            return
        record.number, record.trail = len(record.winners) + 1, []
        self.log("game", "Game {} begins.", record.number)
        self.game = last.start(
            last.pool,
            [self.deck(each) for each in last.seats],
            last.state.chance.fork(),
            options=self.terms.options,
            first=record.first,
            stances=last.stances,
        )
        self.note_move(None, self.game.events, new_turn=True)
