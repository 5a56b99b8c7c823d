"""Small formats made of names alone."""

from data.decks.lists import read_deck
from data.sets.formats import STARTER, Format
from data.starters import starter
from engine.core.designs import Design, Pool

NAMES = [
    *("Ash Fox", "Ox", "Warden's Oath", "Tick-o-Tock", "Night Courier", "Sideboard Smuggler"),
    *("Gate Warden", "9 Lives", "Lives", "Fire // Ice", "Fire", "Kiri: The Return", "Yes, Chef"),
    *("Golem (Awake)", "Golem", "[Redacted] Agent", "Café Moth", "Unit 7", "Model X 2", "Reserve"),
    *("#1 Fan", "=SUM(A1)", "@everyone", "**x**", "???", "SB: Special", "Name: Unknown", "<Null>"),
]


def card(name, id=None, **more):
    return Design(id or name.casefold(), name, "creature", **more)


def format_with(*cards, **more):
    designs = [card(each) if isinstance(each, str) else each for each in cards]
    return Format("revion", "Test", Pool(designs), **more)


def starter_format(game):
    return Format(game, STARTER, starter(game).pool)


ODD = format_with(*NAMES)


def read(text, format=ODD):
    return read_deck(text.encode() if isinstance(text, str) else text, format)


def sections(text, format=ODD):
    found = {}
    for entry in read(text, format).entries:
        found.setdefault(entry.section, {})[entry.name] = entry.count
    return found
