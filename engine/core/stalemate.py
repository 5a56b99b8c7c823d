"""The limits by which every game ends."""

from __future__ import annotations

from operator import lt
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.core.game import Game

LAST_ROUND = 100
STALLED_ROUNDS = 10
WARN_AFTER_ROUNDS = 7
LONGEST_TRIGGER_CHAIN = 200


def note_progress(game: Game) -> None:
    state, gauges = game.state, game.gauges()
    if not state.lows or any(map(lt, gauges, state.lows)):
        state.lows, state.last_progress = list(map(min, gauges, state.lows or gauges)), state.round


def start_round(game: Game) -> None:
    state = game.state
    state.round += 1
    stalled = state.round - 1 - state.last_progress
    if state.round >= LAST_ROUND:
        game.finish((), f"round {LAST_ROUND} was reached")
    elif stalled >= STALLED_ROUNDS:
        game.finish((), f"{STALLED_ROUNDS} rounds went by with no progress")
    elif stalled == WARN_AFTER_ROUNDS:
        wording = "No progress for {} rounds: after {} more the game is a draw."
        game.log("warning", wording, stalled, STALLED_ROUNDS - stalled)
