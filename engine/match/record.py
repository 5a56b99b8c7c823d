"""What is stored of a match besides its games."""

from enum import StrEnum
from typing import NamedTuple

import msgspec

from engine.core.decks import Deck
from engine.match.clock import Clock
from engine.match.terms import Result


class Mark(msgspec.Struct, frozen=True, array_like=True):
    """A move of this game that still stands. The game after it is stored at `revision`."""

    revision: int
    seat: int | None  # None for the deal and for rulings
    telling: bool = True  # it showed its player something hidden or random
    deadline: int | None = None  # of the question that it answered


class Rewound(NamedTuple):
    free: Mark | None  # the move that was taken back, if nobody had to agree


class Proposal(StrEnum):
    DRAW = "draw"
    DRAW_MATCH = "draw-match"
    PAUSE = "pause"
    UNDO = "undo"


class Offer(msgspec.Struct, frozen=True):
    proposal: Proposal
    seat: int
    revision: int


class Record(msgspec.Struct, omit_defaults=True):
    """All of a match that changes, except its present game."""

    clock: Clock
    revision: int = 1  # grows with every change
    position: int = 1  # the revision at which the present question was put
    number: int = 1
    trail: list[Mark] = []
    winners: list[int | None] = []  # the side that won each finished game
    sided: dict[int, Deck] = {}
    preparing: list[int] = []
    chooser: int | None = None
    first: int | None = None
    offer: Offer | None = None
    offered: list[Offer] = []  # at this position
    result: Result | None = None
