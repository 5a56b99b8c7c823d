"""Whether a move told its player something that they could use if they took it back."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.game import Game

# A look can be over before the move is, and leave no trace on the cards.
_GLIMPSES = ("look", "reveal", "search")


class Secrets:
    """What a seat does not know before it moves."""

    def __init__(self, game: Game, seat: int) -> None:
        self._seat, self._chance = seat, game.state.chance.counter
        self._cards = [card.ref for card in game.cards.values() if not card.known_to(seat)]
        # The rival has settled on a move, which this one may show.
        self._rivals_move = any(step.as_known_to(seat) != step for step in game.state.steps)

    def may_be_out(self, after: Game, events: Sequence[Event]) -> bool:
        """It errs on the safe side: any use of chance counts, as does moving an unknown card."""
        if self._rivals_move or after.state.chance.counter != self._chance:
            return True
        if any(event.kind in _GLIMPSES for event in events):
            return True
        return any(
            (now := after.cards.get(card)) and (now.known_to(self._seat) or now.moves != moves)
            for card, moves in self._cards
        )
