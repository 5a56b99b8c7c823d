"""The cards of the event that triggered an ability."""

from engine.core.abilities import Frame, Ref, Target
from engine.core.game import Game
from engine.core.state import Card
from engine.core.stored import Open
from engine.effects.filters import Filter


class OtherParty(Target, tag="other-party"):
    """What damaged or attacked the card that the trigger watches, or what that card did it to."""

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return game.find_each(self.meant(game, frame))

    def meant(self, game: Game, frame: Frame) -> list[Ref]:
        return frame.involved[1:]


class Played(Target, tag="played"):
    """For a trigger: a card of a sort that is played, but does not stay on the field."""

    filters: tuple[Open[Filter], ...]

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return []

    def includes(self, game: Game, frame: Frame, card: Card) -> bool:
        return all(each.passes(game, frame, card) for each in self.filters)
