"""Chances to respond, and the private stances that pass on them unasked."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, TypeAlias

from engine.core.prompts import Ask, Menu, Option
from engine.core.state import Step

if TYPE_CHECKING:
    from engine.core.game import Game

# What an option does once picked: it may ask more, and then makes the move.
Move: TypeAlias = Callable[[], None]


class Stance(StrEnum):
    NEVER = "never"
    KEY = "key"
    ALWAYS = "always"


_ASKED_AT_KEY_MOMENTS, _ASKED_AT_OTHERS = (Stance.KEY, Stance.ALWAYS), (Stance.ALWAYS,)


def passing_all(seat: int) -> str:
    """The deed of choosing "Pass for this turn"."""
    return f"passing {seat}"


def stops_for(game: Game, seat: int, *, key_moment: bool) -> bool:
    """Whether this seat wants to be asked. No hidden card has any part in it."""
    wanted = game.stances[seat] in (_ASKED_AT_KEY_MOMENTS if key_moment else _ASKED_AT_OTHERS)
    return wanted and not (game.times(passing_all(seat)) or seat in game.state.out)


def respond(game: Game, ask: Ask, seat: int, title: str, responses: Menu[Move]) -> bool:
    """Offer the responses or a pass. Returns whether the seat responded.

    A pass is not logged, so that it reads the same as a stance.
    """

    def pass_once() -> None:
        pass

    def pass_all() -> None:
        game.count(passing_all(seat))

    responses.add(Option("pass", "Pass", usual=True), pass_once)
    responses.add(Option("pass-turn", "Pass for this turn"), pass_all)
    move = ask.one(seat, title, responses)
    move()
    return move not in (pass_once, pass_all)


class Intention(Step):
    """A move that `seat` has settled on but not yet shown."""

    seat: int

    def as_known_to(self, seat: int | None) -> Step | None:
        return self if seat == self.seat else None
