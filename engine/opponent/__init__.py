"""Computer players. They read the same options as people do, and know no rule."""

from engine.core.chance import Chance
from engine.core.game import Game
from engine.core.prompts import Chooser, scripted
from engine.opponent.hard import hard_move
from engine.opponent.trials import Judge, Picks, allowed, guess, question


def _easy_move(game: Game, seat: int, chance: Chance) -> Picks:
    """The first option that gains anything, on one guess at the hidden cards."""
    guessed = guess(game, seat, chance)
    return Judge(chance).ranked(guessed, ways=3, enough=1)[0].picks


_THINKERS = {"easy": _easy_move, "hard": hard_move}
LEVELS = ("random", *_THINKERS)


def choose(level: str, game: Game, seat: int, chance: Chance) -> Picks:
    """A whole move for this seat, decided from what it may know."""
    pick, picks = chooser(level, game, seat, chance), Picks()
    while prompt := game.prompt(seat, picks):
        picks += (pick(prompt),)
    return picks


def chooser(level: str, game: Game, seat: int, chance: Chance) -> Chooser:
    """The same move, ready for `game.play`."""
    if level == "random":
        return lambda prompt: chance.choice(allowed(prompt))
    prompt = question(game)
    first = allowed(prompt)[0]
    if prompt.options[first].verb == "pass":  # any response would be listed before it
        return scripted([first])
    return scripted(_THINKERS[level](game, seat, chance))
