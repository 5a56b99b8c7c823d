"""Steps that end a turn in most games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.prompts import Ask, Option
from engine.core.resolution import Resolve
from engine.core.state import AGAIN, HAND, Step, Until

if TYPE_CHECKING:
    from engine.core.game import Game


class EndPhase(Step, tag="end-phase"):
    def run(self, game: Game, ask: Ask) -> None:
        game.state.phase = "End"
        game.announce("turn-ends", game.state.active)
        game.push(*map(Resolve, game.state.at_turn_end))
        game.state.at_turn_end = []


class DiscardDown(Step, tag="discard-down"):
    limit: int

    def run(self, game: Game, ask: Ask) -> None:
        seat = game.state.active
        hand = game.pile(seat, HAND)
        if len(hand) > self.limit:
            ask.stop_for(seat)
            names = [game.design(card).name for card in hand]
            offers = [(Option("discard", n, n), card) for n, card in zip(names, hand, strict=True)]
            title = f"Discard down to {self.limit} cards"
            for card in ask.several(seat, title, offers, len(hand) - self.limit):
                game.discard(card)


class PassTurn(Step, tag="pass-turn"):
    """Changes that last for the turn end. The next turn's first step lies under this one."""

    def run(self, game: Game, ask: Ask) -> bool:
        if late := game.state.at_turn_end:  # put off during the End Phase itself
            game.push(*map(Resolve, late))
            game.state.at_turn_end = []
            return AGAIN
        game.expire(Until.TURN_ENDS)
        game.expire(Until.NEXT_TURN_ENDS)
        return not AGAIN
