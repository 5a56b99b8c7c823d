"""How one side fared over many games, and how sure that makes us."""

from dataclasses import dataclass
from math import sqrt

from engine.core.game import Game

_Z = 1.96  # for 95%


@dataclass
class Record:
    wins: int = 0
    losses: int = 0
    draws: int = 0
    turns: int = 0  # in all of the games

    def add(self, finished: Game, seat: int) -> None:
        assert finished.outcome
        winners = finished.outcome.winners
        self.wins += seat in winners
        self.losses += bool(winners) and seat not in winners
        self.draws += not winners
        self.turns += finished.state.turn

    def reversed(self) -> "Record":
        return Record(self.losses, self.wins, self.draws, self.turns)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def rate(self) -> float:
        """A draw is half a win."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible for few games and lopsided results."""
        rate, pull = self.rate, _Z**2 / self.games
        spread = sqrt(pull * rate * (1 - rate) + pull**2 / 4)
        low, high = ((rate + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
        return max(0.0, low), min(1.0, high)
