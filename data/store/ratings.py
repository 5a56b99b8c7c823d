"""Each player's openskill rating and record, for one server and game."""

from typing import NamedTuple

from openskill.models import PlackettLuce

from data.store.database import Database, Statement
from data.store.matches import Match

_MODEL = PlackettLuce()
_COLUMNS = "game, user_id, mu, sigma, wins, losses, draws"
_BEST_FIRST = "mu - 3 * sigma DESC, user_id"


class Rating(NamedTuple):
    game: str
    user_id: int
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def points(self) -> int:
        """The skill that the player very likely has at least, scaled to start at 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


async def of_player(database: Database, guild_id: int, user_id: int) -> list[Rating]:
    query = f"SELECT {_COLUMNS} FROM ratings WHERE guild_id = ? AND user_id = ? ORDER BY game"
    return [Rating(*row) for row in await database.read(query, guild_id, user_id)]


async def ranking(database: Database, guild_id: int, game: str) -> list[Rating]:
    query = f"SELECT {_COLUMNS} FROM ratings WHERE guild_id = ? AND game = ? ORDER BY {_BEST_FIRST}"
    return [Rating(*row) for row in await database.read(query, guild_id, game)]


def is_rated(match: Match) -> bool:
    """A rated match between people counts if it has a winner or is drawn.

    A walkover does not: its loser never sat down.
    """
    result, series = match.result, match.series
    if not (result and series.terms.rated and len(series.people) == len(match.seats)):
        return False
    walkover = any(seat % 2 in result.forfeited for seat in set(series.people) - match.present)
    return not walkover and (result.is_draw or result.winner is not None)


async def updates(database: Database, match: Match) -> list[Statement]:
    """To be committed with the match's last move, so that it counts exactly once."""
    assert match.result
    game, winner = match.game.key, match.result.winner
    before = []
    for seat in match.seats:
        assert seat.user_id is not None
        known = {
            each.game: each for each in await of_player(database, match.guild_id, seat.user_id)
        }
        before.append(known.get(game, Rating(game, seat.user_id)))
    teams = [[_MODEL.rating(each.mu, each.sigma) for each in before[side::2]] for side in (0, 1)]
    after = _MODEL.rate(teams, scores=[float(winner == side) for side in (0, 1)])
    query = (
        f"INSERT INTO ratings (guild_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (guild_id, game, user_id) DO UPDATE SET mu = excluded.mu, sigma = "
        "excluded.sigma, wins = excluded.wins, losses = excluded.losses, draws = excluded.draws"
    )
    statements: list[Statement] = []
    for at, was in enumerate(before):
        side = at % 2
        now = was._replace(
            mu=after[side][at // 2].mu,
            sigma=after[side][at // 2].sigma,
            wins=was.wins + (winner == side),
            losses=was.losses + (winner == 1 - side),
            draws=was.draws + (winner is None),
        )
        statements.append((query, (match.guild_id, *now)))
    return statements
