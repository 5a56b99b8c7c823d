"""Using an ability or playing a card, in the games where it resolves at once."""

from engine.core.abilities import Effect, Frame
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.effects.flow import aim_ahead


def take_aim(game: Game, ask: Ask, frame: Frame) -> None:
    """Ask what can be asked before anything is paid."""
    ability = game.ability(frame)
    frame.aims = aim_ahead(game, frame, ask, ability.costs, ability.effects)


def activate(game: Game, ask: Ask, frame: Frame) -> None:
    take_aim(game, ask, frame)
    game.begin_ability(frame)


class PutAway(Effect, tag="put-away"):
    """A played card goes from where it waited to its pile, unless its own text has moved it."""

    waiting_in: str
    pile: str

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        card = game.find(frame.source)
        if card and card.zone == self.waiting_in:
            game.move(card, self.pile)
