"""Computer players. They read the same options as people do, and know no rule."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeAlias

from engine.core.chance import Chance
from engine.core.game import Game
from engine.core.prompts import Chooser, Unfinished, scripted
from engine.core.windows import Stance

Picks: TypeAlias = tuple[int, ...]
Player: TypeAlias = Callable[[Game, int, Chance], Chooser]

MOST_MOVES_TRIED = 36
MOST_FOLLOW_UPS = 2
MOST_FOLLOW_UPS_TRIED = 3
WIN = 1e6
_WORTH_DOING = 0.05
_RESTFUL = ("end", "pass", "no", "cancel", "keep")


LEVELS = ("random", "easy", "hard")


def choose(level: str, game: Game, seat: int, chance: Chance) -> Picks:
    """A whole move for this seat, decided from what it may know."""
    if level != "random":
        return easy_move(game, seat, chance)
    picks: Picks = ()
    while prompt := game.prompt(seat, picks):
        picks += (chance.below(len(prompt.options)),)
    return picks


def random_player(game: Game, seat: int, chance: Chance) -> Chooser:
    return lambda prompt: chance.below(len(prompt.options))


def easy_player(game: Game, seat: int, chance: Chance) -> Chooser:
    return scripted(easy_move(game, seat, chance))


def easy_move(game: Game, seat: int, chance: Chance) -> Picks:
    """The move that looks best at once, tried on one guess at the hidden cards."""
    guess = game.resample(seat, chance)
    guess.stances = [Stance.NEVER for _ in guess.seats]
    return _best(guess, seat, MOST_FOLLOW_UPS, chance)[1]


PLAYERS: dict[str, Player] = {"random": random_player, "easy": easy_player}


def _best(game: Game, seat: int, depth: int, chance: Chance) -> tuple[float, Picks]:
    prompt = game.prompt(seat)
    assert prompt is not None
    share = max(2, MOST_MOVES_TRIED // len(prompt.options))
    options = list(enumerate(prompt.options))
    if depth < MOST_FOLLOW_UPS:
        chance.shuffle(options)
        options, share = options[:MOST_FOLLOW_UPS_TRIED], 1
    scored: list[tuple[float, Picks]] = []
    for index, option in options:
        for picks, after in islice(_whole_moves(game, seat, (index,), chance), share):
            # Ending is scored as things stand: the rival's draw is no reason to put it off.
            score = (
                game.evaluate(seat) if option.verb == "end" else _score(after, seat, depth, chance)
            )
            scored.append((score + 0.01 * (option.verb in _RESTFUL), picks))
    # An attack closes the door on most other moves, so any of those that gains goes first.
    now = game.evaluate(seat) + _WORTH_DOING
    first = [
        each for each in scored if each[0] > now and prompt.options[each[1][0]].verb != "attack"
    ]
    best = max(scored, key=lambda each: each[0])
    return best if best[0] >= WIN or not first else max(first, key=lambda each: each[0])


def _score(game: Game, seat: int, depth: int, chance: Chance) -> float:
    if game.outcome:
        winners = game.outcome.winners
        return WIN if seat in winners else -WIN * bool(winners)
    if depth and seat in game.awaited and game.state.steps[-1].mid_effect:
        return _best(game, seat, depth - 1, chance)[0]
    return game.evaluate(seat)


def _whole_moves(
    game: Game, seat: int, picks: Picks, chance: Chance
) -> Iterator[tuple[Picks, Game]]:
    """The moves that begin with these picks, each with the position after it."""
    after = game.copy()
    try:
        after.play(seat, scripted(picks))
    except Unfinished as unfinished:
        options = unfinished.prompt.options
    else:
        yield picks, after
        return
    indexes = [index for index, option in enumerate(options) if option.usual]
    indexes = indexes or list(range(len(options)))
    chance.shuffle(indexes)  # only some are tried, and they should not always be the first
    for index in indexes:
        yield from _whole_moves(game, seat, (*picks, index), chance)
