"""What makes a deck of Chroma Corps legal."""

from collections.abc import Mapping

from engine.core.decks import MAIN, SIDE, Deck, over_copy_limit, wrong_size
from engine.core.designs import Design, Pool
from engine.games.chroma_corps import terms
from engine.games.chroma_corps.terms import CADET


def deck_problems(deck: Deck, pool: Pool, options: Mapping[str, str]) -> list[str]:
    def limit(design: Design) -> int:
        return (
            1
            if terms.LIMITED in design.keywords
            else 20
            if terms.UNLIMITED in design.keywords
            else 2
        )

    problems = [
        *over_copy_limit(deck, pool, limit),
        *wrong_size(deck, MAIN, "A deck has 20 cards", 20),
        *wrong_size(deck, SIDE, "There is no sideboard", 0),
    ]
    if (cadets := sum(pool[each].kind == CADET for each in deck.ids(MAIN))) < 3:
        problems.append(f"A deck has at least 3 cadets; this has {cadets}.")
    for design in (pool[each] for each in deck.sections.get(MAIN, ())):
        if terms.EXPERIMENTAL in design.keywords and options.get("experimental") != "on":
            problems.append(f"{design.name} is Experimental, which needs experimental=on.")
    return problems
