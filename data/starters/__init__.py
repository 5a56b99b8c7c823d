"""Cardhall's own, unofficial cards and decks for each game."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from data.sheets import read_sheet
from engine.core.decks import Deck
from engine.core.designs import Pool
from engine.games import RULESETS


@dataclass(frozen=True)
class Starter:
    pool: Pool
    decks: dict[str, Deck]


@cache
def starter(game: str) -> Starter:
    """Reads the cards' text, which takes a moment: call it first off the event loop."""
    folder = files(__package__) / game
    sheet = read_sheet((folder / "cards.csv").read_bytes(), RULESETS[game])
    if sheet.errors:
        raise ValueError(f"The {game} starter set is broken: {sheet.errors[0]}")
    ids = {design.name: design.id for design in sheet.designs}
    decks = {}
    for name, table in tomllib.loads((folder / "decks.toml").read_text(encoding="utf-8")).items():
        plan = table.pop("plan")
        sections = {
            section: {ids[card]: count for card, count in cards.items()}
            for section, cards in table.items()
        }
        decks[name] = Deck(name, sections, plan)
    return Starter(Pool(sheet.designs), decks)
