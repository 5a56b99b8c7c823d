"""Computer players. They read the same options as people do, and know no rule."""

from collections.abc import Callable
from typing import TypeAlias

from engine.core.chance import Chance
from engine.core.game import Game
from engine.core.prompts import Chooser, Prompt, scripted
from engine.opponent.hard import hard_move
from engine.opponent.trials import Judge, Picks, allowed, guess, question

Player: TypeAlias = Callable[[Game, int], Chooser]


def _easy_move(game: Game, seat: int, chance: Chance) -> Picks:
    """The first option that gains anything, on one guess at the hidden cards."""
    guessed = guess(game, seat, chance)
    return Judge(chance).ranked(guessed, ways=3, enough=1)[0].picks


_THINKERS = {"easy": _easy_move, "hard": hard_move}
LEVELS = ("random", *_THINKERS)


def choose(level: str, game: Game, seat: int, chance: Chance) -> Picks:
    """A whole move for this seat, decided from what it may know."""
    pick, picks = player(level, chance)(game, seat), Picks()
    while prompt := game.prompt(seat, picks):
        picks += (pick(prompt),)
    return picks


def player(level: str, chance: Chance) -> Player:
    """For many moves: it gives each as a chooser, ready for `game.play`."""
    draws = chance.stream(2**32)

    def pick_at_random(prompt: Prompt) -> int:
        indexes = allowed(prompt)
        return indexes[next(draws) % len(indexes)]

    def think(game: Game, seat: int) -> Chooser:
        prompt = question(game)
        first = allowed(prompt)[0]
        if prompt.options[first].verb == "pass":  # any response would be listed before it
            return scripted([first])
        return scripted(_THINKERS[level](game, seat, chance))

    return think if level in _THINKERS else lambda game, seat: pick_at_random
