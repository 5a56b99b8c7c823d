"""How often play passes between the players within a turn, under each stance."""

from engine.core.windows import Stance
from tests.bench.games import moves
from tests.support.play import TABLES, deal

GAMES = 4


def handovers_a_turn(key, seats, stance):
    """The change of player that every turn ends with counts too, so 1 is the least."""
    handovers = turns = 0
    for seed in range(GAMES):
        game = deal(key, seats, seed, [stance] * seats, options={})
        handovers += sum(game.awaited not in ((seat,), ()) for seat in moves(game, seed))
        turns += max(1, game.state.turn - 1)
    return handovers / turns


def report():
    print("| Hand-overs a turn | " + " | ".join(stance.value for stance in Stance) + " |")
    print("|---" * (len(Stance) + 1) + "|")
    for key, seats in TABLES:
        counts = " | ".join(f"{handovers_a_turn(key, seats, stance):.1f}" for stance in Stance)
        print(f"| {key}, {seats} seats | {counts} |")
