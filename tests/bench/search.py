"""How fast /card suggests names, and how well it forgives a typo."""

import asyncio
import string
import time
from pathlib import Path
from random import Random
from statistics import quantiles

from rapidfuzz import process, utils

from cogs.kit.layout import choices
from data.lookup import Finder, Finders
from data.sets.library import Catalogue
from data.sets.shelf import CardSet
from data.starters import starter
from engine.core.designs import Design
from engine.games import RULESETS

REAL_NAMES = Path(__file__).parents[3] / "shared" / "data" / "card-names.txt"
MANY = 30_000


def catalogue(names):
    designs = tuple(Design(name, name, "creature") for name in names)
    return Catalogue("bench", (CardSet("revion", "Core", designs),))


def with_typo(name, dice):
    """A letter dropped, added or changed, or swapped with the next character."""
    at = dice.choice([at for at, c in enumerate(name) if c.isalnum()])
    before, letter, after = name[:at], name[at], name[at + 1 :]
    other = dice.choice(string.ascii_lowercase.replace(letter.lower(), ""))
    typos = ("", other + letter, other)
    swap = before + after[:1] + letter + after[1:]
    return dice.choice([t for t in (*(before + t + after for t in typos), swap) if t != name])


def first_right(names, find):
    """The share of names that come first when typed with one typo."""
    dice = Random(0)
    return sum(find(with_typo(name, dice)) == name for name in names) / len(names)


def first_of(names):
    finder = Finder(catalogue(names))
    return lambda typed: next((c.design.name for c in finder.find(typed, None, None)), None)


def many_names(names, dice):
    """More names from the same words, a third of them respelt so that the vocabulary grows."""
    words, made = [word for name in names for word in name.split() if word.isalpha()], set(names)
    while len(made) < MANY:
        picked = dice.sample(words, dice.choice((2, 2, 3, 4)))
        made.add(" ".join(with_typo(w, dice) if dice.random() < 1 / 3 else w for w in picked))
    return sorted(made)


def keystrokes(names, dice):
    """Every beginning of 150 names, half of them with a typo."""
    typed = [with_typo(n, dice) if at % 2 else n for at, n in enumerate(dice.sample(names, 150))]
    return [name[:length] for name in typed for length in range(len(name) + 1)]


def milliseconds(job, queries):
    taken = []
    for query in queries:
        start = time.process_time()
        job(query)
        taken.append(1000 * (time.process_time() - start))
    cuts = quantiles(taken, n=100)
    return f"{cuts[49]:.1f} | {cuts[98]:.1f}"


async def build(names):
    """The finder, its building time, and the longest that the event loop waited meanwhile."""
    cards, start, longest = catalogue(names), time.process_time(), 0
    building = asyncio.ensure_future(Finders().of(cards))
    while not building.done():
        before = time.process_time()
        await asyncio.sleep(0.001)
        longest = max(longest, time.process_time() - before)
    return building.result(), time.process_time() - start, longest


def report():
    if REAL_NAMES.exists():
        names = REAL_NAMES.read_text(encoding="utf-8").splitlines()
    else:
        names = [design.name for game in RULESETS for design in starter(game).pool.designs]
    dice = Random(0)
    many = many_names(names, dice)
    queries = keystrokes(many, dice)
    finder, seconds, stall = asyncio.run(build(many))

    def peer(typed, among, limit):
        return process.extract(typed, among, processor=utils.default_process, limit=limit)

    ours = milliseconds(lambda typed: choices(finder.suggest(typed, None, "revion")), queries)
    theirs = milliseconds(lambda typed: peer(typed, many, 25), queries[::25])
    peer_right = first_right(names[::10], lambda typed: peer(typed, names, 1)[0][0])
    print(
        f"| Search | Median, ms of CPU, {len(queries):,} keystrokes over {MANY:,} names | p99 "
        f"| Right card first, one typo, {len(names):,} names |\n|---|---|---|---|"
    )
    print(f"| Cardhall | {ours} | {first_right(names, first_of(names)):.1%} |")
    print(f"| RapidFuzz's `extract`, on a sample | {theirs} | {peer_right:.1%} |")
    print(
        f"\nThe index takes {seconds:.2f} s of CPU to build, in a thread; "
        f"the event loop waits {1000 * stall:.0f} ms at most."
    )
