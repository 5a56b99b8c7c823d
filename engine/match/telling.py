"""Whether a move told its player something that they could use if they took it back."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.game import Game

# A look can be over before the move is, and leave no trace on the cards.
_GLIMPSES = ("look", "reveal", "search")


def is_telling(before: Game, after: Game, seat: int, events: Sequence[Event]) -> bool:
    """It errs on the safe side: any use of chance counts, as does moving an unknown card."""
    if after.state.chance.counter != before.state.chance.counter:
        return True
    if any(step.as_known_to(seat) != step for step in before.state.steps):
        return True  # the rival has settled on a move, which may now have been shown
    if any(event.kind in _GLIMPSES for event in events):
        return True
    for card in before.cards.values():
        now = None if card.known_to(seat) else after.cards.get(card.id)
        if now and (now.known_to(seat) or now.moves != card.moves):
            return True
    return False
