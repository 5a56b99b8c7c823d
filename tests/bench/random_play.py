"""Random legal play, as `cardhall simulate` plays it, beside python-chess's random legal moves."""

import random
from itertools import count
from time import process_time

import chess

from cogs.console.cards import format_of
from cogs.console.simulation import Simulation, pairings
from data.starters import starter
from tests.support.play import TABLES

SECONDS = 4  # of CPU time, for each of the two


def chess_moves(chance):
    """Play a game to its end, and count its moves."""
    board = chess.Board()
    while not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return board.ply()


def rates(key, seats):
    """Decisions and chess moves a second. The two take turns, so a busy machine slows both."""
    pairs = pairings(list(starter(key).decks.values()), teams=seats == 4)
    run, chance = Simulation(format_of(key, None)[0], pairs, ("random",) * 2, 0), random.Random(0)
    numbers, moves, ours, theirs = count(), 0, 0, 0
    while min(ours, theirs) < SECONDS:
        start = process_time()
        if ours <= theirs:
            run.play(next(numbers))
            ours += process_time() - start
        else:
            moves += chess_moves(chance)
            theirs += process_time() - start
    return run.tally.decisions / ours, moves / theirs


def report():
    print("| Random play | Decisions a second | Chess moves a second | Ratio (at least 0.5) |")
    print("|---" * 4 + "|")
    for key, seats in TABLES:
        ours, theirs = rates(key, seats)
        print(f"| {key}, {seats} seats | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.2f} |")
