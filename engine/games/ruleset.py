"""All that the rest of Cardhall needs to know about a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.core.designs import Design
from engine.core.game import Game
from engine.effects.text.parser import CardText


class CardError(Exception):
    """A cell of a card's row is wrong. The message says how to fix it."""

    def __init__(self, column: str, message: str) -> None:
        super().__init__(message)
        self.column = column


@dataclass(frozen=True)
class Ruleset:
    game: type[Game]
    text: type[CardText]
    columns: tuple[str, ...]  # that a sheet must have, besides Name
    optional_columns: tuple[str, ...]
    trait_column: str
    read_card: Callable[[str, Mapping[str, str], CardText], Design]  # from its id and its row
    rules: Mapping[str, str]  # a short page on each topic, the first for newcomers
