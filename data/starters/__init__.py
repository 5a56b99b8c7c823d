"""Cardhall's own, unofficial cards and decks for each game."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from data.sheets import read_sheet
from engine.core.decks import Deck
from engine.core.designs import Pool
from engine.games import RULESETS


@dataclass(frozen=True)
class Starter:
    game: str
    pool: Pool
    every_deck: dict[str, Deck]

    def legal_decks(self, options: Mapping[str, str]) -> dict[str, Deck]:
        problems = RULESETS[self.game].game.deck_problems
        return {
            n: deck for n, deck in self.every_deck.items() if not problems(deck, self.pool, options)
        }

    @cached_property
    def decks(self) -> dict[str, Deck]:
        """Those that are legal with no table option."""
        return self.legal_decks({})


def starter_file(game: str, name: str) -> bytes:
    return (files(__package__) / game / name).read_bytes()


@cache
def starter(game: str) -> Starter:
    """Reads the cards' text, which takes a moment: call it first off the event loop."""
    sheet = read_sheet(starter_file(game, "cards.csv"), RULESETS[game])
    if sheet.errors:
        raise ValueError(f"The {game} starter set is broken: {sheet.errors[0]}")
    ids = {design.name: design.id for design in sheet.designs}
    decks = {}
    for name, table in tomllib.loads(starter_file(game, "decks.toml").decode()).items():
        plan = table.pop("plan")
        sections = {
            section: {ids[card]: count for card, count in cards.items()}
            for section, cards in table.items()
        }
        decks[name] = Deck(name, sections, plan)
    return Starter(game, Pool(sheet.designs), decks)
