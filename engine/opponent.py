"""Computer players. They read the same options as people do, and know no rule."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeAlias

from engine.core.chance import Chance
from engine.core.game import Game
from engine.core.prompts import Chooser, Prompt, scripted
from engine.core.windows import Stance

Picks: TypeAlias = tuple[int, ...]
Player: TypeAlias = Callable[[Game, int, Chance], Chooser]

MOST_MOVES_TRIED = 60
MOST_FOLLOW_UPS = 4
WIN = 1e6
_RESTFUL = ("end", "pass", "no", "cancel")


def random_player(game: Game, seat: int, chance: Chance) -> Chooser:
    return lambda prompt: chance.below(len(prompt.options))


def easy_player(game: Game, seat: int, chance: Chance) -> Chooser:
    return scripted(easy_move(game, seat, chance))


def easy_move(game: Game, seat: int, chance: Chance) -> Picks:
    """The move that looks best at once, tried on one guess at the hidden cards."""
    guess = game.resample(seat, chance)
    guess.stances = [Stance.NEVER for _ in guess.seats]
    return _best(guess, seat, MOST_FOLLOW_UPS)[1]


PLAYERS: dict[str, Player] = {"random": random_player, "easy": easy_player}


def _best(game: Game, seat: int, depth: int) -> tuple[float, Picks]:
    prompt = game.prompt(seat)
    assert prompt is not None
    share = max(2, MOST_MOVES_TRIED // len(prompt.options))
    scored: list[tuple[float, Picks]] = []
    for index, option in enumerate(prompt.options):
        for picks in islice(_whole_moves(game, seat, (index,)), share):
            if option.verb == "end":
                # Scored as things stand: the rival's draw is no reason to put off ending.
                scored.append((game.evaluate(seat) + 0.01, picks))
            else:
                nudge = 0.01 * (option.verb in _RESTFUL)
                scored.append((_score_after(game, seat, picks, depth) + nudge, picks))
    return max(scored, key=lambda each: each[0])


def _score_after(game: Game, seat: int, picks: Picks, depth: int) -> float:
    after = game.copy()
    after.play(seat, scripted(picks))
    if after.outcome:
        winners = after.outcome.winners
        return WIN if seat in winners else -WIN * bool(winners)
    if depth and seat in after.awaited and after.state.steps[-1].mid_effect:
        return _best(after, seat, depth - 1)[0]
    return after.evaluate(seat)


def _whole_moves(game: Game, seat: int, picks: Picks) -> Iterator[Picks]:
    prompt: Prompt | None = game.prompt(seat, picks)
    if prompt is None:
        yield picks
        return
    usual = [index for index, option in enumerate(prompt.options) if option.usual]
    for index in usual or range(len(prompt.options)):
        yield from _whole_moves(game, seat, (*picks, index))
