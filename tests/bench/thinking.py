"""How long the computer thinks about a move."""

from time import process_time

from engine.core.chance import Chance
from engine.core.prompts import scripted
from engine.core.windows import Stance
from engine.opponent import choose
from tests.support.play import TABLES, deal

GAMES = 2


def times(key, seats):
    """The CPU time of each move by each level, as hard plays easy. Bare passes are left out."""
    taken = {"easy": [], "hard": []}
    for seed in range(GAMES):
        game, chance = deal(key, seats, seed, [Stance.KEY] * seats, {}), Chance.seeded(seed)
        while not game.outcome:
            seat = game.awaited[0]
            level, start = ("easy", "hard")[(seat + seed) % 2], process_time()
            picks = choose(level, game, seat, chance)
            spent = process_time() - start
            if game.prompt(seat).options[0].verb != "pass":
                taken[level].append(1000 * spent)
            game.play(seat, scripted(picks))
    return taken["easy"], taken["hard"]


def report():
    print("| Thinking | Easy, mean | Hard, mean (at most 250 ms) | Hard, longest | Hard's moves |")
    print("|---" * 5 + "|")
    for key, seats in TABLES:
        easy, hard = times(key, seats)
        figures = sum(easy) / len(easy), sum(hard) / len(hard), max(hard)
        cells = " | ".join(f"{figure:.0f} ms" for figure in figures)
        print(f"| {key}, {seats} seats | {cells} | {len(hard)} |")
