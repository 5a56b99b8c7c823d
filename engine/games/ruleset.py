"""All that the rest of Cardhall needs to know about a game."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.core.decks import Deck
from engine.core.designs import Design
from engine.core.game import Game
from engine.effects.text.parser import CardText
from engine.games.cells import listed

TEXT_HEADINGS = ("Text", "Rules Text", "Effect", "Effect Text", "Ability", "Abilities")


@dataclass(frozen=True)
class Ruleset:
    game: type[Game]
    text: type[CardText]
    columns: tuple[str, ...]  # that a sheet must have, besides Name
    optional_columns: tuple[str, ...]
    trait_columns: tuple[str, ...]
    read_card: Callable[[str, Mapping[str, str], CardText], Design]  # from its id and its row
    rules: Mapping[str, str]  # a short page on each topic, the first for newcomers
    usual_kinds: tuple[str, ...] = ()  # the card types that go without saying
    counters: str = "counters"  # what those on a card are called
    other_headings: Mapping[str, str] = field(default_factory=dict)

    full_name: Callable[[Mapping[str, str]], str] = lambda row: row["Name"]
    # Warnings on a card, each with its column. It gets every card's name, in lower case.
    advice: Callable[[Design, Container[str]], Iterable[tuple[str, str]]] = lambda *_: ()
    # What else a deck must be in a best of 3, and why teammates' decks cannot play together.
    series_problems: Callable[[Deck], list[str]] = lambda _: []
    team_problem: Callable[[Sequence[Deck]], str | None] = lambda _: None

    def traits(self, rows: Sequence[Mapping[str, str]]) -> set[str]:
        return {each for row in rows for c in self.trait_columns for each in listed(row[c])}
