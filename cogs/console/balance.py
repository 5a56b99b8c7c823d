"""What a simulation says about a set's balance, as JSON and as a table."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from cogs.console.simulation import Simulation
from data.sets.report import is_automatic
from engine.core.decks import MAIN, SIDE, Deck
from engine.opponent.records import Record
from render.chart import Sections


def sections(run: Simulation) -> Sections:
    tally, (one, other) = run.tally, run.players
    found = {
        "Pairings": {" v ".join(pair): record for pair, record in tally.pairings.items()},
        "Decks, against all others": dict(tally.decks),
        "Players": {
            f"Player 1 ({one})": tally.players,
            f"Player 2 ({other})": tally.players.reversed(),
            "Whoever starts": tally.first_player,
        },
    }
    return {title: rows for title, rows in found.items() if rows}


def _figures(record: Record) -> dict[str, Any]:
    rates = {"rate": round(record.rate, 4), "interval": [round(end, 4) for end in record.interval]}
    return {"games": record.games, **asdict(record), **rates}


def report(run: Simulation) -> dict[str, Any]:
    tally, pool = run.tally, run.format.pool
    used = run.pairings[: (tally.players.games + 1) // 2]
    decks: Sequence[Deck] = [deck for pairing in used for side in pairing for deck in side]
    main = {pool[card].name for deck in decks for card in deck.ids(MAIN)}
    dealt = {card for d in decks for part in d.sections if part != SIDE for card in d.ids(part)}
    manual = (c for c in dealt if not all(map(is_automatic, pool[c].abilities)))
    return {
        "games": tally.players.games,
        "wins": [tally.players.wins, tally.players.losses],
        "draws": tally.players.draws,
        "decisions": tally.decisions,
        "turns": tally.players.turns,
        "players": [
            {"level": level, **_figures(record)}
            for level, record in zip(
                run.players, (tally.players, tally.players.reversed()), strict=True
            )
            if record.games
        ],
        "first_player": _figures(tally.first_player) if tally.players.games else None,
        "pairings": [{"decks": pair, **_figures(each)} for pair, each in tally.pairings.items()],
        "decks": [{"name": name, **_figures(each)} for name, each in tally.decks.items()],
        "never_played": sorted(name for name in main if name not in tally.played),
        "manual_skipped": sorted(pool[card].name for card in manual),
    }


def show(run: Simulation) -> None:
    table = Table("", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.columns[0].overflow = "fold"
    for heading in ("W–L–D", "Rate", "95%", "Turns"):
        table.add_column(heading, justify="right", no_wrap=True)
    for title, rows in sections(run).items():
        table.add_row(title, style="bold")
        for label, record in rows.items():
            low, high = record.interval
            table.add_row(
                f"  {label}",
                f"{record.wins}–{record.losses}–{record.draws}",
                f"{record.rate:.0%}",
                f"{100 * low:.0f}–{high:.0%}",
                f"{record.turns / record.games:.1f}",
            )
    found = report(run)
    games = found["games"]
    console = Console(markup=False, emoji=False, highlight=False)  # names are people's text
    console.print(table, "")
    console.print(
        f"Games: {games}. Draws: {found['draws'] / games:.1%}. "
        f"A game: {found['turns'] / games:.1f} turns, {found['decisions'] / games:.0f} decisions."
    )
    console.print(f"Never played: {'; '.join(found['never_played']) or 'none'}.")
    if skipped := found["manual_skipped"]:
        console.print(
            f"The computer skipped the manual abilities of: {'; '.join(skipped)}. "
            "These figures leave out what they do."
        )
