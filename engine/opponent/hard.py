"""The hard level: it tries every option, and then tests the best on more guesses.

Its budget is of positions and not of time, so a slow machine makes the same move.
"""

from statistics import fmean, mean

from engine.core.chance import Chance
from engine.core.game import Game
from engine.core.prompts import scripted
from engine.opponent.trials import IDLE, Judge, Picks, Trial, guess, in_order

WAYS = 8
MOST_MOVES = 48
SHORTLIST = 3
SECOND_LOOKS = 3
BUDGET = 90  # positions, past which it makes no new guess to play out
MOST_GUESSES = 8
# These are in the units of `Game.evaluate`, where a small card on the field is worth about 2.
HOPELESS = 3  # a move that looks this much worse than the best is not tested
BIGGEST_SWING = 15  # so that one lucky guess does not outweigh all the others
FIRST_IMPRESSION = 0.3  # the weight of how a move looks at once, beside how it plays out
FAVOURITE = 0.2


def hard_move(game: Game, seat: int, chance: Chance) -> Picks:
    guessed, judge = guess(game, seat, chance), Judge(chance, far_sighted=True)
    best_ways: dict[int, Trial] = {}
    for move in judge.ranked(guessed, ways=WAYS, enough=MOST_MOVES):
        best_ways.setdefault(move.picks[0], move)
    moves = list(best_ways.values())
    shortlist = [move for move in moves if move.score > moves[0].score - HOPELESS][:SHORTLIST]
    if game.short_turns:
        return _play_out(game, seat, chance, shortlist).picks
    tested = shortlist + [move for move in moves if move.verb in IDLE and move not in shortlist]
    means = _look_again(game, seat, chance, judge, tested)
    rescored = [move._replace(score=means.get(move.picks, move.score)) for move in moves]
    return in_order(rescored)[0].picks


def _look_again(
    game: Game, seat: int, chance: Chance, judge: Judge, moves: list[Trial]
) -> dict[Picks, float]:
    """Each move's mean score over several guesses."""
    scores = {move.picks: [move.score] for move in moves}
    for _ in range(SECOND_LOOKS):
        guessed = guess(game, seat, chance)
        for move in moves:
            scores[move.picks].append(next(judge.trials(guessed, move.picks, move.verb)).score)
        if all(len(set(each)) == 1 for each in scores.values()):
            break  # nothing hidden has a part in these moves
    return {picks: mean(each) for picks, each in scores.items()}


def _play_out(game: Game, seat: int, chance: Chance, moves: list[Trial]) -> Trial:
    """The move that turns out best by the end of the rival's next turn."""
    favourite, spent = moves[0], 0
    swings: dict[Picks, list[float]] = {move.picks: [] for move in moves}
    last_turn = game.state.turn + (game.state.active in game.team(seat))

    def worth(move: Trial) -> float:
        impression = FIRST_IMPRESSION * move.score + FAVOURITE * (move is favourite)
        return impression + fmean(swings[move.picks])

    for number in range(MOST_GUESSES if len(moves) > 1 else 0):
        guessed, judge = guess(game, seat, chance), Judge(chance)
        for move in moves:
            line = guessed.copy()
            line.play(seat, scripted(move.picks), explain=False)
            line, positions = _play_on(line, last_turn, judge)
            swing = judge.score(line, seat) - judge.score(guessed, seat)
            swings[move.picks].append(max(-BIGGEST_SWING, min(BIGGEST_SWING, swing)))
            spent += 1 + positions
        moves = sorted(moves, key=worth, reverse=True)[: 2 if number else SHORTLIST]
        if spent >= BUDGET:
            break
    return moves[0]


def _play_on(game: Game, last_turn: int, judge: Judge) -> tuple[Game, int]:
    """Everyone plays much as the easy level does. Also gives how many positions that took."""
    positions = 0
    while not game.outcome and game.state.turn <= last_turn:
        best, *others = judge.ranked(game, ways=2, enough=1)
        positions += 1 + len(others)
        if best.after is game:
            game.play(game.awaited[0], scripted(best.picks), explain=False)
        game = best.after
    return game, positions
