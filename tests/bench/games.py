"""The games that the benchmarks measure: the computer against itself, with the starter decks."""

from engine.core.chance import Chance
from engine.core.prompts import scripted
from engine.opponent import easy_move


def moves(game, seed):
    """Play to the end, giving the seat that has just moved."""
    chance = Chance.seeded(seed)
    while not game.outcome:
        seat = game.awaited[0]
        game.play(seat, scripted(easy_move(game, seat, chance)))
        yield seat
