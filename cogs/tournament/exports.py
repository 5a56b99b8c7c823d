"""An event as CSV files."""

from cogs.kit.layout import Download
from data.results import results_csv, standings_csv
from data.tables import write_csv
from engine.core.designs import Pool
from engine.tournament.event import Event
from engine.tournament.standings import Result, Standing


def sheets(event: Event) -> list[Download]:
    """The knockout has a file of its own, so that results.csv gives the same standings."""
    names = event.names()

    def results(*, knockout: bool) -> bytes:
        return results_csv(
            Result(round, names[player], None if rival is None else names[rival], *games)
            for round, player, rival, *games in event.results(knockout=knockout)
        )

    rows = (Standing(names[row.player], *row[1:]) for row in event.standings())
    files = [
        Download("results.csv", results(knockout=False)),
        Download("standings.csv", standings_csv(rows)),
    ] * bool(event.rounds or not event.cut)
    return [*files, Download("knockout.csv", results(knockout=True))] if event.cut else files


def deck_sheet(event: Event, pool: Pool) -> Download:
    names = event.names()
    rows: list[list[str | float]] = [
        [names[entry.number], player.name, player.deck.name, section, count, pool[card].name]
        for entry in event.entries.values()
        for player in entry.players
        if player.deck
        for section, cards in player.deck.sections.items()
        for card, count in cards.items()
    ]
    header = ["entry", "player", "deck", "section", "count", "card"]
    return Download("decks.csv", write_csv([header, *rows]))
