"""Points and tiebreakers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from hashlib import sha256
from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P", int, str)  # a player: an entry's number, or a name from a sheet

WIN, DRAW = 3, 1
FLOOR = Fraction(1, 3)


class Result(NamedTuple, Generic[P]):
    """One match, in games. With no opponent it is a bye if it has wins, and otherwise a loss."""

    round: int
    player: P
    opponent: P | None
    wins: int
    losses: int
    draws: int = 0


@dataclass
class Record(Generic[P]):
    won: int = 0
    lost: int = 0
    drawn: int = 0
    byes: int = 0
    games: int = 0
    game_points: int = 0
    opponents: list[P] = field(default_factory=list)

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn

    @property
    def match_rate(self) -> Fraction:
        return _rate(self.points, self.won + self.lost + self.drawn)

    @property
    def game_rate(self) -> Fraction:
        return _rate(self.game_points, self.games)

    def add(self, opponent: P | None, wins: int, losses: int, draws: int) -> None:
        if opponent is None:
            self.byes += wins > 0
            wins, losses, draws = (2, 0, 0) if wins else (0, 2, 0)
        else:
            self.opponents.append(opponent)
        self.won += wins > losses
        self.lost += wins < losses
        self.drawn += wins == losses
        self.games += wins + losses + draws
        self.game_points += WIN * wins + DRAW * draws


class Standing(NamedTuple, Generic[P]):
    player: P
    points: int
    omw: Fraction  # opponents' match-win rate
    gw: Fraction  # game-win rate
    ogw: Fraction  # opponents' game-win rate
    record: str  # matches won, lost and drawn

    @property
    def merit(self) -> tuple[int, Fraction, Fraction, Fraction]:
        return self.points, self.omw, self.gw, self.ogw


def records(results: Iterable[Result[P]], players: Iterable[P] = ()) -> dict[P, Record[P]]:
    """Of everyone in the results, and of any `players` who are not."""
    found: dict[P, Record[P]] = {player: Record() for player in players}
    for _, player, opponent, wins, losses, draws in results:
        found.setdefault(player, Record()).add(opponent, wins, losses, draws)
        if opponent is not None:
            found.setdefault(opponent, Record()).add(player, losses, wins, draws)
    return found


def by_lot(players: Iterable[P], lot: str) -> list[P]:
    """A random order that depends on the lot alone, and not on who else is drawn."""
    return sorted(players, key=lambda player: sha256(f"{lot} {player}".encode()).digest())


def standings(
    results: Iterable[Result[P]], players: Iterable[P] = (), lot: str = ""
) -> list[Standing[P]]:
    """In rank order. The rates are exact, so that only a true tie goes to the lot."""
    everyone = records(results, players)
    match_rates = {player: record.match_rate for player, record in everyone.items()}
    game_rates = {player: record.game_rate for player, record in everyone.items()}

    def rows() -> Iterator[Standing[P]]:
        for player in by_lot(everyone, lot):
            record = everyone[player]
            yield Standing(
                player,
                record.points,
                _mean([match_rates[each] for each in record.opponents]),
                game_rates[player],
                _mean([game_rates[each] for each in record.opponents]),
                f"{record.won}–{record.lost}–{record.drawn}",
            )

    return sorted(rows(), key=lambda row: row.merit, reverse=True)


def percent(rate: Fraction) -> str:
    return f"{float(rate):.1%}"


def _rate(points: int, played: int) -> Fraction:
    return max(FLOOR, Fraction(points, WIN * played)) if played else FLOOR


def _mean(rates: Sequence[Fraction]) -> Fraction:
    return sum(rates, Fraction()) / len(rates) if rates else FLOOR
