"""The second card of the event that triggered an ability."""

from engine.core.abilities import Frame, Target
from engine.core.game import Game
from engine.core.state import Card


class OtherParty(Target, tag="other-party"):
    """What damaged or attacked the card that the trigger watches, or what that card did it to."""

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return game.find_each(frame.involved[1:])
