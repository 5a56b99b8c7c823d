"""What comes with a Defeat: a saving attachment, bonus energy and a Victory Point."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.events import Who
from engine.core.state import DISCARD, Card
from engine.games.chroma_corps import terms
from engine.games.chroma_corps.effects import add_energy
from engine.games.chroma_corps.terms import HP

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


def is_saved(game: ChromaCorps, card: Card) -> bool:
    if game.has(card, terms.ONLY_FROM_DAMAGE):
        return card.damage > 0 and not game.stat(card, HP)
    return game.has(card, terms.SAVED)


def save(game: ChromaCorps, card: Card) -> None:
    if game.has(card, terms.DRAINED_TO_SAVE):
        add_energy(game, card, -card.counters)
    for item in game.attached(card):
        game.send(item, DISCARD)
    card.damage = game.design(card).stats[HP] + game.bonus(card, HP) - 1
    game.log("resist", "{} survives with 1 HP.", game.name(card), at=card)


def score(game: ChromaCorps, seat: int, *, worthless: bool) -> None:
    """Count the Defeat of one of this seat's cadets."""
    state, scorer = game.state, game.state.cause
    state.fallen[seat] += seat != state.active or state.options["bonus_energy"] == "game"
    if not worthless and (seat != scorer or state.options["self_defeat"] == "on"):
        state.life[scorer] += 1
        game.log("point", "{} gains a Victory Point, and has {}.", Who(scorer), state.life[scorer])
