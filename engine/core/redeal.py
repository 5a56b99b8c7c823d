"""Dealing anew what a seat cannot know, for the leak tests and the computer opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.chance import Chance
from engine.core.state import Card

if TYPE_CHECKING:
    from engine.core.game import Game


def redeal(game: Game, seat: int | None, chance: Chance) -> None:
    state = game.state
    state.chance = chance.fork()
    state.steps = [known for step in state.steps if (known := step.as_known_to(seat))]
    for holder, zones in enumerate(state.zones):
        unseen = [card for pile in zones.values() for card in pile if not card.known_to(seat)]
        (_shuffle_among if seat in game.team(holder) else _draw_from_pool)(game, unseen, chance)
    game.list_cues()  # a face-down card on the field may now be another


def _shuffle_among(game: Game, unseen: list[Card], chance: Chance) -> None:
    """A team knows its own deck lists, though not where each card is."""
    designs = sorted(card.design for card in unseen)
    chance.shuffle(designs)
    designs.sort(key=lambda index: game.card_back(game.designs[index]))
    unseen.sort(key=lambda card: game.card_back(game.design(card)))
    for card, design in zip(unseen, designs, strict=True):
        card.design = design


def _draw_from_pool(game: Game, unseen: list[Card], chance: Chance) -> None:
    designs = game.pool.designs
    guesses = chance.stream(len(designs))
    for card in unseen:
        for guess in guesses:
            if game.could_be(card, designs[guess]):
                card.design = guess
                break
