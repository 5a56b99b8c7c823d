"""CPU time to draw and encode a board, beside python-chess with CairoSVG."""

import io
import math
import time
from random import Random

import cairosvg
import chess
import chess.svg
from PIL import Image

from render.boards import board_picture
from tests.bench.games import moves
from tests.support.play import TABLES, deal

GAMES = 2
NAMES = ["North", "South", "East", "West"]


def chess_positions():
    dice = Random(0)
    while True:
        board = chess.Board()
        while board.ply() < 40 and not board.is_game_over():
            board.push(dice.choice(list(board.legal_moves)))
            if board.ply() > 20:
                yield board


def chess_picture(board, side):
    return cairosvg.svg2png(chess.svg.board(board, size=side, lastmove=board.peek()).encode())


def timed(draw, *arguments):
    start = time.process_time()
    picture = draw(*arguments)
    return time.process_time() - start, picture


def report():
    print(
        "| Board | Pictures | Cardhall | Chess | Ratio (at most 0.33) | Largest (at most 150 KB) |"
    )
    print("|---|---|---|---|---|---|")
    peers = chess_positions()
    for key, seats in TABLES:
        ours, theirs, sizes = [], [], []
        for seed in range(GAMES):
            game = deal(key, seats, seed, options={})
            views = [game.view(None) for _ in moves(game, seed)]
            start = len(views) // 2
            # The move before warms the caches, as it would have in play.
            width, height = Image.open(
                io.BytesIO(board_picture(views[start - 1], NAMES[:seats]))
            ).size
            for view in views[start : start + 10]:
                seconds, picture = timed(board_picture, view, NAMES[:seats])
                ours.append(seconds)
                sizes.append(len(picture))
                theirs.append(timed(chess_picture, next(peers), math.isqrt(width * height))[0])
        print(
            f"| {key}, {seats} seats | {len(ours)} | {sum(ours) / len(ours) * 1000:.0f} ms "
            f"| {sum(theirs) / len(theirs) * 1000:.0f} ms | {sum(ours) / sum(theirs):.2f} "
            f"| {max(sizes) / 1000:.0f} KB |"
        )
