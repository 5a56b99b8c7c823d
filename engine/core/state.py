"""A game as plain data, including what happens next."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from engine.core.abilities import Frame, Ref
from engine.core.chance import Chance
from engine.core.designs import Design
from engine.core.stored import Node, Open

if TYPE_CHECKING:
    from engine.core.prompts import Ask

DECK = "deck"  # the top card is the last
HAND = "hand"
FIELD = "field"
DISCARD = "discard"
ATTACHED = "attached"
GONE = "gone"  # Tokens off the field, kept until the turn ends so that effects can speak of them

NOBODY = 0
EVERYONE = -1  # as a bit mask of seats, it includes spectators

AGAIN = True
AHEAD = "next "  # opens a key of `State.used`, or a modifier's name, that waits for a seat's turn


class Step(Node):
    """One thing that will happen. The last step of `State.steps` is next."""

    # Defeats, wins and triggers wait while a step that is part of a larger whole is next.
    mid_effect: ClassVar[bool] = False

    def run(self, game: Any, ask: Ask) -> bool | None:
        """Ask one seat all that is needed, and only then change the game.

        A question without an answer unwinds the step, which later runs again from the top.
        Return AGAIN to stay on the stack, under any steps pushed here.
        """
        raise NotImplementedError

    def as_known_to(self, seat: int | None) -> Step | None:
        """Without the private choices of other seats. None if that is all there is to it."""
        return self


class Until(StrEnum):
    LEAVES = "leaves"
    BATTLE_ENDS = "battle"
    NEXT_ATTACK_ENDS = "next-attack"
    PHASE_ENDS = "phase"
    TURN_ENDS = "turn"
    NEXT_TURN_STARTS = "next-start"
    NEXT_TURN_ENDS = "next-end"


class Modifier(msgspec.Struct, array_like=True):
    """A change to a stat, or a keyword gained or lost. `seat` is whose next turn `until` means."""

    name: str
    amount: int
    until: Until = Until.LEAVES
    seat: int = 0
    turn: int = 0


class Card(msgspec.Struct, array_like=True, eq=False, gc=False):
    """One physical card. Its id never leaves the engine: views and options name places."""

    id: int
    design: int
    owner: int
    seat: int
    zone: str
    slot: int = 0
    moves: int = 0
    face_up: bool = False
    known: int = NOBODY
    damage: int = 0
    rested: bool = False
    modifiers: list[Modifier] = []
    host: int | None = None  # the card that this one is attached to
    counters: int = 0

    @property
    def ref(self) -> Ref:
        return self.id, self.moves

    def frame(self, ability: int) -> Frame:
        return Frame((self.id, self.moves), self.design, ability, self.seat, self.slot)

    def known_to(self, seat: int | None) -> bool:
        return self.known == EVERYONE or (seat is not None and bool(self.known >> seat & 1))


class Attack(msgspec.Struct):
    """The attack under way: on `defender`, or with none on the player in `seat`."""

    attacker: Ref
    defender: Ref | None
    seat: int


class Outcome(msgspec.Struct, frozen=True):
    """No winners is a draw. `reason` completes "They win: …" or "A draw: …"."""

    winners: tuple[int, ...]
    reason: str


class State(msgspec.Struct, kw_only=True):
    chance: Chance
    options: dict[str, str]
    zones: list[dict[str, list[Card]]]
    life: list[int] = []
    steps: list[Open[Step]] = []
    triggered: list[Frame] = []
    at_turn_end: list[Frame] = []  # effects that were put off until the End Phase
    tokens: list[Design] = []
    cards_made: int = 0
    first: int = 0
    active: int = 0
    turn: int = 0
    round: int = 0
    phase: str = ""
    attack: Attack | None = None
    awaited: tuple[int, ...] = ()
    out: list[int] = []  # seats eliminated while their team plays on
    outcome: Outcome | None = None
    used: dict[str, int] = {}  # what was done this turn, and how often
    marks: list[str] = []  # the places that the last move touched
    lows: list[int] = []
    last_progress: int = 1
