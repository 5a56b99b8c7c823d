"""Searching cards by game, type, stats and text."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from data.lookup import Printing
from data.search import fold, has_words
from data.sets.formats import STARTER
from engine.core.designs import GLOBAL
from engine.core.errors import RefusedError
from engine.games import RULESETS

_CONDITION = re.compile(
    r"(?:and )?(?P<stat>[^\W\d_]+) ?(?P<sign><=|>=|[<>≤≥=:]?) ?(?P<number>\d{1,7})"
    r"(?: ?(?:-|–|\.\.|to) ?(?P<upper>\d{1,7})|(?P<or_more>\+))?[ ,;]*"
)


class _Bound(NamedTuple):
    stats: dict[str, str]  # the stat that is meant, in each game that has one
    values: range


def _stat_called(word: str, game: str) -> str | None:
    letters = RULESETS[game].game.stat_names
    by_letter = (stat for stat, letter in letters.items() if letter.casefold() == word)
    by_name = (stat for stat in letters if len(word) > 2 and stat.startswith(word))
    return next(by_letter, None) or next(by_name, None)


def _values(condition: re.Match[str]) -> range:
    number, endless = int(condition["number"]), 10 * GLOBAL
    if condition["upper"]:
        least, most = sorted((number, int(condition["upper"])))
        return range(least, most + 1)
    if condition["or_more"] or condition["sign"] in (">=", "≥"):
        return range(number, endless)
    below = {"<": range(number), "<=": range(number + 1), "≤": range(number + 1)}
    ranges = below | {">": range(number + 1, endless)}
    return ranges.get(condition["sign"], range(number, number + 1))


def _bounds(typed: str, games: list[str]) -> list[_Bound]:
    rest, bounds = " ".join(typed.casefold().split()), []
    while rest:
        condition = _CONDITION.match(rest)
        if not condition:
            raise RefusedError(f"I cannot read “{rest}”. Write stats as in: cost 1-3, drive 4+.")
        stats = {game: stat for game in games if (stat := _stat_called(condition["stat"], game))}
        if not stats:
            known = dict.fromkeys(stat for game in games for stat in RULESETS[game].game.stat_names)
            raise RefusedError(f"“{condition['stat']}” is not a stat. Use {', '.join(known)}.")
        bounds.append(_Bound(stats, _values(condition)))
        rest = rest[condition.end() :]
    return bounds


def _sorts(card: Printing) -> tuple[str, ...]:
    return (card.design.kind.title(), *card.design.traits, *card.design.keywords)


def _words(card: Printing) -> str:
    design = card.design
    abilities = (f"{ability.label} {ability.text}" for ability in design.abilities)
    parts = design.name, card.set_name, *_sorts(card), *chain(*design.details.items()), *abilities
    return fold(" ".join(parts))


def _is_within(card: Printing, bound: _Bound) -> bool:
    return card.design.stats.get(bound.stats.get(card.game, ""), -1) in bound.values


def card_types(cards: Iterable[Printing], game: str | None) -> list[str]:
    """What `matching` takes as a type: card types, traits and keywords."""
    return sorted({sort for card in cards if game in (None, card.game) for sort in _sorts(card)})


def matching(
    cards: Iterable[Printing], game: str, sort: str, stats: str, text: str
) -> list[Printing]:
    """The cards that pass every filter that is not empty, starters last. Slow for many cards."""
    games = [game] if game in RULESETS else list(RULESETS)
    bounds, text, sort = _bounds(stats, games), fold(text), fold(sort).replace(" ", "")
    found = (
        card
        for card in cards
        if card.game in games
        and all(_is_within(card, bound) for bound in bounds)
        and (not sort or {sort, sort.removesuffix("s")} & _folded_sorts(card))
        and (not text or has_words(_words(card), text))
    )
    return sorted(found, key=lambda card: (card.set_name == STARTER, fold(card.design.name)))


def _folded_sorts(card: Printing) -> set[str]:
    return {fold(sort).replace(" ", "") for sort in _sorts(card)}
