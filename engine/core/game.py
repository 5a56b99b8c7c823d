"""The one interface that every game offers, and the loop that runs its steps."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar, Self

import msgspec

from engine.core import stalemate
from engine.core.abilities import Ability, Frame
from engine.core.actions import Actions
from engine.core.chance import Chance
from engine.core.copying import copy_state
from engine.core.decks import MAIN, Deck
from engine.core.designs import Design, Pool
from engine.core.errors import FormatError, IllegalMoveError, RefusedError
from engine.core.events import Event, Who
from engine.core.options import TableOption, settle_options
from engine.core.prompts import Ask, Chooser, Prompt, Unfinished, Waiting, scripted
from engine.core.redeal import redeal
from engine.core.resolution import Resolve, announce_use, by_card, count_use, why_not_trigger
from engine.core.state import AHEAD, DECK, FIELD, Card, Outcome, State, Step, Until
from engine.core.stored import decode, encode
from engine.core.views import Highlight, View, view_of
from engine.core.windows import Stance

SAVE_FORMAT = 1
_FORCED = Ask(explains=False)


class _Save(msgspec.Struct, array_like=True):
    format: int
    state: msgspec.Raw


class Game(Actions):
    key: ClassVar[str]
    title: ClassVar[str]
    state_type: ClassVar[type[State]] = State
    seat_counts: ClassVar[tuple[int, ...]] = (2,)
    keywords: ClassVar[dict[str, str]]  # each with its reminder
    deck_keywords: ClassVar[tuple[str, ...]] = ()  # those that mean nothing once in play
    table_options: ClassVar[tuple[TableOption, ...]] = ()
    short_turns: ClassVar[bool] = True  # so that the hard level can afford to play them out

    def __init__(self, state: State, pool: Pool) -> None:
        super().__init__(state, pool)
        # A stance belongs to a player, not to a position: changing it is no move.
        self.stances = [Stance.KEY for _ in self.seats]

    # What each game supplies

    @classmethod
    def deck_problems(cls, deck: Deck, pool: Pool, options: Mapping[str, str] = {}) -> list[str]:
        raise NotImplementedError

    def set_up(self, decks: Sequence[Deck], first: int | None) -> None:
        """Deal from the shuffled decks and push the first turn."""
        raise NotImplementedError

    def evaluate(self, seat: int) -> float:
        """How well this seat stands, for the computer opponent."""
        raise NotImplementedError

    def prospects(self, seat: int) -> float:
        """What the hard level adds to that: threats and chances that are yet to pay off."""
        return 0

    def notes(self, card: Card) -> tuple[str, ...]:
        """A known card's condition, in a word or two each."""
        return ()

    def highlights(self) -> list[Highlight]:
        """What is under way that the board should spell out, all of it public."""
        return []

    def abilities(self, card: Card) -> Sequence[Ability]:
        """A card's abilities as they run."""
        return self.design(card).abilities

    def uses(self, frame: Frame) -> int:
        """How much of its limit for the turn this ability has used."""
        return self.times(by_card(frame))

    def enforce(self) -> bool:
        """Push a step for any rule that the position breaks. Returns whether there was one."""
        return False

    def could_be(self, card: Card, design: Design) -> bool:
        """Whether a hidden card in this place might be of this design."""
        return self.card_back(design) == self.card_back(self.design(card))

    def card_back(self, design: Design) -> str:
        """Cards with different backs can be told apart even face down."""
        return ""

    def trigger_order(self, frame: Frame) -> tuple[int, ...]:
        """Abilities that trigger together go the turn player's first, in board order."""
        return self.turn_order().index(frame.seat), frame.slot

    def gauges(self) -> list[int]:
        """The numbers whose new lows show that the game is getting somewhere."""
        return self.state.life + [len(zones[DECK]) for zones in self.state.zones]

    def check_wins(self) -> None:
        life = self.state.life
        if all(life):
            return
        standing = [seat for seat in self.seats if any(life[each] for each in self.team(seat))]
        if not standing:
            self.finish((), f"both sides reached 0 {self.life_name} at once")
        elif len(standing) < len(self.seats):
            self.finish(standing, f"the other side reached 0 {self.life_name}")
        else:
            for seat in self.standing():
                if not life[seat]:
                    self.eliminate(seat)

    def begin_ability(self, frame: Frame) -> None:
        """Set going an ability that has been activated or triggered."""
        ability = self.ability(frame)
        count_use(self, frame)
        announce_use(self, frame)
        frame.todo = [*ability.costs, *ability.effects]
        self.push(Resolve(frame))

    # Playing

    @classmethod
    def start(
        cls,
        pool: Pool,
        decks: Sequence[Deck],
        chance: Chance,
        *,
        options: Mapping[str, str] | None = None,
        first: int | None = None,
        stances: Sequence[Stance] = (),
    ) -> Self:
        """A game run up to its first prompt. What happened on the way is in `events`."""
        if len(decks) not in cls.seat_counts:
            raise RefusedError(f"{cls.title} is not played by {len(decks)}.")
        for deck in decks:
            if problems := cls.deck_problems(deck, pool, options or {}):
                raise RefusedError(f"{deck.name} is not a legal deck. {' '.join(problems)}")
        game = cls.empty(pool, len(decks), chance, options or {})
        game.stances[: len(stances)] = stances
        for seat, deck in enumerate(decks):
            for design in deck.ids(MAIN):
                game.make_card(pool.index[design], seat, DECK)
            game.shuffle(seat)
        game.set_up(decks, first)
        game.advance()
        return game

    @classmethod
    def empty(cls, pool: Pool, seats: int, chance: Chance, options: Mapping[str, str]) -> Self:
        state = cls.state_type(
            chance=chance,
            options=settle_options(cls.table_options, options),
            zones=[{zone: [] for zone in cls.zones} for _ in range(seats)],
        )
        return cls(state, pool)

    @property
    def awaited(self) -> tuple[int, ...]:
        return self.state.awaited

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def view(self, seat: int | None) -> View:
        return view_of(self, seat)

    def prompt(self, seat: int, picks: Sequence[int] = ()) -> Prompt | None:
        """The question that follows these picks, or None if they make a whole move."""
        self._require_awaited(seat)
        game = self.copy() if picks else self  # a whole move would change the game
        try:
            game.state.steps[-1].run(game, Ask(scripted(picks)))
        except Unfinished as unfinished:
            return unfinished.prompt
        return None

    def forced_after(self, seat: int, picks: Sequence[int]) -> list[Prompt]:
        """The questions skipped straight after these picks, as each has only one answer."""
        self._require_awaited(seat)
        game, ask = self.copy(), Ask(scripted(picks))
        with suppress(Unfinished):
            game.state.steps[-1].run(game, ask)
        return ask.forced

    def play(self, seat: int, chooser: Chooser, *, explain: bool = True) -> list[Event]:
        """Make one move and run on to the next prompt. If the chooser raises, nothing changes.

        A chooser that reads no barred option saves time by not asking to `explain`.
        """
        self._require_awaited(seat)
        marks, self.state.marks, self.events = self.state.marks, [], []
        try:
            self.run_step(Ask(chooser, explains=explain))
        except BaseException:
            self.state.marks = marks
            raise
        self.advance()
        if not self.events:
            self.state.marks = marks  # a pass leaves the last real move marked
        return self.events

    def concede(self, seat: int) -> list[Event]:
        self._require_running()
        if seat in self.state.out:
            raise IllegalMoveError("You are already out of this game.")
        self.events = []
        self.log("concede", "{} concedes.", Who(seat))
        if set(self.team(seat)) <= {seat, *self.state.out}:
            self.finish(self.team(seat + 1), "the other side conceded")
        else:
            self.state.life[seat] = 0
            self.eliminate(seat)
            self.advance()
        return self.events

    def request_repair(self, seat: int) -> list[Event]:
        """Interrupt this awaited seat's prompt to put an automatic card right with table tools."""
        raise NotImplementedError

    def eliminate(self, seat: int) -> None:
        """Take a player out while their partner plays on, with the cards they had on the field."""
        self.state.out.append(seat)
        partner = next(member for member in self.team(seat) if member not in self.state.out)
        for card in self.pile(seat, FIELD):
            card.seat = partner
            self.pile(partner, FIELD).append(card)
            self.reposition(card, card.slot)
        self.pile(seat, FIELD).clear()
        self.log(
            "out", "{} is out. {} takes over their cards on the field.", Who(seat), Who(partner)
        )

    def _require_running(self) -> None:
        if self.state.outcome:
            raise IllegalMoveError("This game is over.")

    def _require_awaited(self, seat: int) -> None:
        if seat not in self.state.awaited:
            self._require_running()
            raise IllegalMoveError("It is not your move.")

    # Running steps

    def push(self, *steps: Step) -> None:
        """Make these happen next, in this order."""
        self.state.steps.extend(reversed(steps))

    def advance(self) -> None:
        """Run steps until one needs a player or the game ends."""
        state = self.state
        chain = 0
        while not state.outcome:
            if not state.steps[-1].mid_effect:
                if not self.checked and self._check():
                    continue
                if state.triggered and chain >= stalemate.LONGEST_TRIGGER_CHAIN:
                    self.finish((), "abilities kept triggering one another")
                if state.outcome:
                    return
                if state.triggered and self.release_trigger():
                    chain += 1
                    continue
            try:
                self.run_step(_FORCED)
            except Waiting as waiting:
                if waiting.args[0] not in state.out:
                    state.awaited = waiting.args
                    return
                # Someone who has left takes the last option, which is always to do no more.
                self.run_step(Ask(lambda prompt: len(prompt.options) - 1))

    def _check(self) -> bool:
        """Settle defeats and wins. Returns whether a rule has pushed a step of its own."""
        waiting = len(self.state.triggered)
        if self.check_defeats():
            while self.check_defeats():
                pass
            self._order_triggers(waiting)
        self.check_wins()
        stalemate.note_progress(self)
        pushed = not self.state.outcome and (self.state.steps[-1].mid_effect or self.enforce())
        self.checked = not pushed
        return pushed

    def release_trigger(self) -> bool:
        """Begin the oldest waiting trigger that still applies. Returns whether there was one."""
        while self.state.triggered:
            frame = self.state.triggered.pop(0)
            if not why_not_trigger(self, frame):
                self.begin_ability(frame)
                return True
        return False

    def run_step(self, ask: Ask) -> None:
        state = self.state
        index, waiting = len(state.steps) - 1, len(state.triggered)
        if not state.steps[index].run(self, ask) and not state.outcome:
            del state.steps[index]
        if state.triggered:
            self._order_triggers(waiting)

    def _order_triggers(self, already_waiting: int) -> None:
        triggered = self.state.triggered
        if len(triggered) > already_waiting + 1:
            triggered[already_waiting:] = sorted(
                triggered[already_waiting:], key=self.trigger_order
            )

    def choose_first(self, first: int | None) -> None:
        """Who starts: the seat given, or else one at random."""
        state = self.state
        state.first = state.active = state.chance.below(len(self.seats)) if first is None else first

    def begin_turn(self, seat: int, *, new_round: bool) -> None:
        state = self.state
        if new_round:
            stalemate.start_round(self)
        if state.outcome:
            return
        state.turn += 1
        state.active, own = seat, f" {seat}"
        state.used = {
            key.removeprefix(AHEAD) if key.endswith(own) else key: count
            for key, count in state.used.items()
            if key.startswith(AHEAD)
        }
        self.sweep_tokens()
        self.expire(Until.NEXT_TURN_STARTS)
        self.log("turn", "Turn {}: {}.", state.turn, Who(seat))
        self.announce("turn-starts", seat)

    def finish(self, winners: Sequence[int], reason: str) -> None:
        state = self.state
        if state.outcome:
            return
        state.outcome = Outcome(tuple(winners), reason)
        state.steps, state.triggered, state.awaited, state.attack = [], [], (), None
        names = " and ".join(["{}"] * len(winners))
        verdict = f"{names} win{'s' * (len(winners) == 1)}" if winners else "A draw"
        self.log("end", f"{verdict}: {reason}.", *map(Who, winners))

    # Saving and copying

    def save(self) -> bytes:
        return encode(_Save(SAVE_FORMAT, msgspec.Raw(encode(self.state))))

    @classmethod
    def load(cls, data: bytes, pool: Pool) -> Self:
        saved = decode(data, _Save)
        if saved.format != SAVE_FORMAT:
            raise FormatError("This game was saved by a newer release of Cardhall.")
        return cls(decode(saved.state, cls.state_type), pool)

    def copy(self) -> Self:
        game = type(self)(copy_state(self.state), self.pool)
        game.stances = list(self.stances)
        return game

    def resample(self, seat: int | None, chance: Chance) -> Self:
        """A copy in which all that this seat cannot know is dealt anew, future chance included."""
        game = self.copy()
        redeal(game, seat, chance)
        return game
