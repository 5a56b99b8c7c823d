"""Abilities that step in when a card would be destroyed. They resolve before anything else."""

from typing import ClassVar

from engine.core.abilities import Frame
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.resolution import why_not_trigger
from engine.core.state import FIELD, Card, Modifier, Step

DOOMED = "doomed"  # the event, and a modifier on the card until it is spared


def saves_for(game: Game, card: Card) -> list[Step]:
    """Steps for what might save a card. It has them only once, unless it is spared."""
    if card.zone != FIELD or game.has(card, DOOMED):
        return []
    triggered, waiting = game.state.triggered, len(game.state.triggered)
    game.announce(DOOMED, card.seat, card)
    frames = [frame for frame in triggered[waiting:] if not why_not_trigger(game, frame)]
    del triggered[waiting:]
    if frames:
        game.modify(card, Modifier(DOOMED, 1))
    return [*map(Save, frames)]


def spare(card: Card) -> None:
    card.modifiers = [each for each in card.modifiers if each.name != DOOMED]


class Save(Step, tag="save"):
    mid_effect: ClassVar[bool] = True

    frame: Frame

    def run(self, game: Game, ask: Ask) -> None:
        card = game.find(self.frame.involved[0])
        if card and game.has(card, DOOMED) and not why_not_trigger(game, self.frame):
            game.begin_ability(self.frame)
