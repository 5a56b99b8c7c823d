"""In each game, my Juggler with its tools in hand, and the rival's Wall."""

from tests.engine.chroma_corps.table import cadet, chroma
from tests.engine.chronicle.table import chronicle, spirit
from tests.engine.luck_and_logic.table import luck, member
from tests.engine.revion.table import creature, revion

ODD = "Juggle the moon."  # no grammar will ever read it
JUGGLER = creature("Juggler", drive=2, endurance=3, soul=ODD)
WALL = creature("Wall", endurance=3)


def in_revion(**table):
    hands = {"hand": [creature("Mine")], "their_hand": [creature("Secret")]}
    return revion(**{"mine": [JUGGLER], "theirs": [WALL], **hands} | table)


def in_chronicle(**table):
    board = {"A2": spirit("Juggler", 2, 3, f"Passive: {ODD}"), "A3": spirit("Wall", 1, 3)}
    hands = {"hand": [spirit("Mine")], "their_hand": [spirit("Secret")]}
    return chronicle(board | table.pop("board", {}), **hands | table)


def in_teams(**table):
    return in_chronicle(partners={}, **table)


def in_luck(**table):
    board = {"A1": member("Juggler", text=ODD), "B1": member("Wall")}
    return luck(board, **{"hand": [member("Mine")], "their_hand": [member("Secret")]} | table)


def in_chroma(**table):
    lines = {"mine": [cadet("Juggler", ODD, "Passive")], "theirs": [cadet("Wall", hp=3)]}
    return chroma(**{**lines, "hand": [cadet("Mine")], "their_hand": [cadet("Secret")]} | table)


def juggling(table, **how):
    return table(**how).play(ODD)


def me(game):
    """How my own seat is labelled."""
    return "Queen" if game.game.key == "chronicle" else "You"


def them(game):
    return "King" if game.game.key == "chronicle" else "Your rival"
