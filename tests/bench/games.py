"""The games that the benchmarks measure: the computer against itself, with the starter decks."""

from engine.core.chance import Chance
from engine.core.prompts import scripted
from engine.opponent import choose


def moves(game, seed):
    """Play to the end, giving the seat that has just moved."""
    chance = Chance.seeded(seed)
    while not game.outcome:
        seat = game.awaited[0]
        game.play(seat, scripted(choose("easy", game, seat, chance)))
        yield seat
