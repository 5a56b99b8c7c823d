"""A tournament's sheets: results, standings and the list of entrants."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from data.tables import Row, check_size, read_table, read_text, write_csv
from engine.core.errors import RefusedError
from engine.games.cells import CardError, number, quoted
from engine.tournament.standings import Result, Standing

MOST_RESULTS = 50_000
BYE = "bye"
_REQUIRED = ("round", "player", "opponent", "wins", "losses")
_SPELLINGS = {
    other: column
    for column, others in {
        "round": ("rd", "rnd", "round no", "round number"),
        "player": ("player 1", "player a", "player name", "team"),
        "opponent": ("player 2", "player b", "opponent name", "opp"),
        "wins": ("w", "won", "games won", "game wins"),
        "losses": ("l", "lost", "games lost", "game losses"),
        "draws": ("d", "drawn", "games drawn", "game draws", "ties"),
    }.items()
    for other in others
}


def name_key(name: str) -> str:
    """Names that differ only in case, spacing or the curl of an apostrophe are one player."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


@dataclass
class ResultsSheet:
    results: list[Result[str]] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # each names a row that was left out
    names: dict[str, str] = field(default_factory=dict)  # by key, as first spelt

    def spelling(self, name: str) -> str:
        return self.names.get(name_key(name), " ".join(name.split()))

    def doubts(self) -> list[str]:
        """A misspelt name reads as a player who came late."""
        first: dict[str | None, int] = {}
        for result in sorted(self.results, key=lambda result: -result.round):
            first[result.player] = first[result.opponent] = result.round
        opening = min(first.values(), default=0)
        return [
            f"{name} first appears in round {first[name]}. Is the name misspelt?"
            for name in self.names.values()
            if first[name] > opening
        ]


def read_results(data: bytes) -> ResultsSheet:
    """Raises RefusedError if the file is no such sheet at all."""
    sheet = ResultsSheet()
    seen: dict[tuple[int, str], str] = {}
    for row in read_table(data, _SPELLINGS, _REQUIRED, MOST_RESULTS).rows:
        try:
            result = _result(row, sheet)
            names = [name for name in (result.player, result.opponent) if name]
            for name in names:
                if place := seen.get((result.round, name)):
                    raise RefusedError(
                        f"{name} already plays in round {result.round} ({place}). "
                        "Give each match one row."
                    )
        except RefusedError as problem:
            sheet.errors.append(f"{row.place}: {problem}")
            continue
        seen |= {(result.round, name): row.place for name in names}
        sheet.names |= {name_key(name): name for name in names}
        sheet.results.append(result)
    return sheet


def _result(row: Row, sheet: ResultsSheet) -> Result[str]:
    cells = row.cells
    if row.spilt:
        raise RefusedError("it has more cells than the header. Put a name with a comma in quotes.")
    bare = re.sub(r"(?i)^r(ound|d)?\W*(?=\d)", "", cells["round"])
    round = _count(bare, "the round must be a number from 1 to 99", least=1)
    player, opponent = sheet.spelling(cells["player"]), sheet.spelling(cells["opponent"])
    if name_key(player) in ("", BYE):
        raise RefusedError("it names no player. For a bye, leave the opponent empty.")
    if name_key(player) == name_key(opponent):
        raise RefusedError(f"{player} is their own opponent.")
    if name_key(opponent).strip("*-() ") == BYE:
        return Result(round, player, None, 2, 0)
    if opponent and not (cells["wins"] and cells["losses"]):
        raise RefusedError(
            f"{player} against {opponent} lacks its wins or losses. Write 0 for none."
        )
    wins, losses, draws = (
        _count(cells[column] or "0", f"{column} must be a number of games")
        for column in ("wins", "losses", "draws")
    )
    if not opponent and wins and losses:
        raise RefusedError(f"{player} won and lost games, so it needs an opponent.")
    return Result(round, player, opponent or None, wins, losses, draws)


def _count(cell: str, must: str, least: int = 0) -> int:
    try:
        return number({must: cell}, must, least=least)
    except CardError:
        raise RefusedError(f"{must}, not {quoted(cell)}.") from None


def read_entrants(data: bytes, sheet: ResultsSheet) -> list[str]:
    """A name a line, spelt as in the results."""
    check_size(len(data))
    names = [sheet.spelling(line) for line in read_text(data).splitlines() if line.strip()]
    return list({name_key(name): name for name in names}.values())


def results_csv(results: Iterable[Result[str]]) -> bytes:
    rows = ([cell if cell is not None else "" for cell in result] for result in results)
    return write_csv([[*_REQUIRED, "draws"], *rows])


def standings_csv(standings: Iterable[Standing[str]]) -> bytes:
    rows: Iterable[list[str | float]] = (
        [rank, row.player, row.points, *(round(float(rate), 7) for rate in row.merit[1:])]
        for rank, row in enumerate(standings, start=1)
    )
    return write_csv([["rank", "player", "points", "omw", "gw", "ogw"], *rows])
