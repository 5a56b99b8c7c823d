"""Events of players named by letters, run without Discord."""

from engine.core.decks import Deck
from engine.tournament import entry, rounds, scoring
from engine.tournament.event import Event, Player
from engine.tournament.plan import Plan
from engine.tournament.tables import Score


def player(name, deck="First"):
    return Player(ord(name), name, Deck(deck, {}))


def entered(names, **plan):
    event = Event("id", 1, 2, Plan("Cup", "revion", **plan), "lot")
    for name in names:
        entry.join(event, player(name))
    return event


def begun(names, **plan):
    event = entered(names, **plan)
    rounds.start(event)
    go_on(event)
    return event


def go_on(event):
    if rounds.turn_round(event):
        pair(event)


def pair(event, fixed=()):
    return rounds.seat(event, [*fixed, *rounds.pairing(event, fixed)()], 0)


def number(event, name):
    return event.entry_of(ord(name)).number


def table(event, name, round=None):
    return event.table_of(number(event, name), round)


def named(event, entries):
    return "".join(event.entries[each].name for each in entries)


def pairs(event):
    return [named(event, each.entries) for each in event.round_tables()]


def won_by(event, at, name):
    return Score((2, 0) if at.sides[0] == number(event, name) else (0, 2))


def play_round(event):
    """The earlier letter wins."""
    for at in event.round_tables():
        if at.is_open:
            first, second = (event.entries[each].name for each in at.entries)
            scoring.record(event, at, Score((2, 0) if first <= second else (0, 2)))


def play_until(event, round=99):
    while not event.is_over and event.round < round:
        play_round(event)
        go_on(event)
    return event
