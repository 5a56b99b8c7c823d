"""Seeded games with the starter decks, for the tests that every game must pass."""

from itertools import product

from data.starters import starter
from engine.core.chance import Chance
from engine.core.prompts import scripted
from engine.core.windows import Stance
from engine.games import RULESETS

TABLES = [(key, seats) for key, ruleset in RULESETS.items() for seats in ruleset.game.seat_counts]


def deal(key, seats, seed, stances=None, options=None):
    """Over the seeds, every deck meets every other, under every stance and table option."""
    chance, cards, game = Chance.seeded(seed), starter(key), RULESETS[key].game
    if options is None:
        variants = list(product(*(option.values for option in game.table_options)))
        values = variants[0] if seed % 2 else chance.choice(variants)
        options = {o.name: value for o, value in zip(game.table_options, values, strict=True)}
    decks = list(cards.legal_decks(options).values())
    chance.shuffle(decks)
    stances = stances or [chance.choice(list(Stance)) for _ in range(seats)]
    return game.start(cards.pool, decks[:seats], chance.fork(), options=options, stances=stances)


def random_picks(game, seat, chance, picks=()):
    while prompt := game.prompt(seat, picks):
        assert prompt.seat == seat
        picks += (chance.below(len(prompt.options)),)
    return picks


def positions(game, seed):
    """Play at random to the end, giving the seat and picks of each move before it is made."""
    chance = Chance.seeded(f"moves {seed}")
    while not game.outcome:
        seat = game.awaited[0]
        picks = random_picks(game, seat, chance)
        yield seat, picks
        game.play(seat, scripted(picks))


def idle_picks(game, seat):
    """A move that anyone could make whatever they hold, if there is one."""
    prompt = game.copy().prompt(seat)  # None if the swap replaced a card that was being placed
    for index, option in enumerate(prompt.options if prompt else ()):
        if option.verb in ("pass", "end") and game.prompt(seat, (index,)) is None:
            return (index,)
    return None


def seen_by(events, seat):
    return [event.seen_by(seat) for event in events]
