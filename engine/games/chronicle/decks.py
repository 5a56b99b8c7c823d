"""What a deck must be, alone and beside a partner's."""

from collections.abc import Sequence

from engine.core.decks import MAIN, SIDE, Deck, over_copy_limit, wrong_size
from engine.core.designs import TOKEN, Design, Pool
from engine.games.chronicle import terms
from engine.games.chronicle.terms import COMMANDER


def deck_problems(deck: Deck, pool: Pool) -> list[str]:
    def limit(design: Design) -> int:
        if terms.LIMITED in design.keywords or terms.LIMITED_2 in design.keywords:
            return 1 if terms.LIMITED in design.keywords else 2
        return 99 if design.kind == terms.ESSENCE else terms.MOST_COPIES

    problems = list(over_copy_limit(deck, pool, limit))
    if [pool[each].kind for each in deck.ids(COMMANDER)] != [COMMANDER]:
        problems.append("A deck is led by exactly one Commander.")
    problems += wrong_size(deck, MAIN, "A deck has 30 to 50 cards", *range(30, 51))
    problems += wrong_size(deck, SIDE, "A Side Deck has at most 10 cards", *range(11))
    for design in (pool[each] for each in dict.fromkeys(deck.ids(MAIN) + deck.ids(SIDE))):
        if design.kind in (COMMANDER, TOKEN):
            problems.append(f"{design.name} is a {design.kind.title()}: it goes in no deck.")
    return problems


def team_problem(decks: Sequence[Deck]) -> str | None:
    leaders = [leader for deck in decks for leader in deck.ids(COMMANDER)]
    return "Teammates need different Commanders." if len(set(leaders)) < len(leaders) else None
