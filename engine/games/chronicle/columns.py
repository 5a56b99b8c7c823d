"""Choosing a column of the Battleground, and the Spirits in it."""

from engine.core.abilities import Effect, Frame
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import FIELD, Card
from engine.effects.filters import Filter
from engine.games.chronicle.battleground import COLUMNS, zone_name


def _letter(column: int) -> str:
    return zone_name(0, column)[0]


class ChooseColumn(Effect, tag="chronicle.choose-column"):
    def pick(self, game: Game, frame: Frame, ask: Ask) -> None:
        menu: Menu[int] = Menu()
        for column in range(COLUMNS):
            menu.add(Option("column", f"Column {_letter(column)}"), column)
        title = f"{game.designs[frame.design].name}: choose a column"
        frame.notes["column"] = ask.one(frame.doer, title, menu)

    def tell(self, game: Game, frame: Frame) -> None:
        game.log("choose", "{} chooses column {}.", Who(frame.doer), _letter(frame.notes["column"]))

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        self.pick(game, frame, ask)
        self.tell(game, frame)


class InChosenColumn(Filter, tag="chronicle.in-chosen-column"):
    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return card.zone == FIELD and card.slot % COLUMNS == frame.notes.get("column")
