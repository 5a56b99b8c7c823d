"""The words with which deck lists name their parts."""

import re

from data.decks.cards import CardNames, section_order
from data.search import fold
from engine.core.decks import MAIN, SIDE

COMPANION = "companion"  # Arena lists this card in the sideboard as well
LEFT_OUT = "left out"
SAME = "same"  # a heading that only groups the cards within a section

_SECTIONS = {
    **dict.fromkeys(("main", "deck", "list", "library", "md"), MAIN),
    **dict.fromkeys(("side", "sb", "reserve"), SIDE),
    **dict.fromkeys(("maybe", "considering", "token"), LEFT_OUT),
    "companion": COMPANION,
}
_GROUPS = (
    *("about", "card", "total", "other", "creature", "spell", "land", "instant", "artifact"),
    *("enchantment", "sorcery", "sorcerie", "pokemon", "trainer", "energy", "member", "paradoxe"),
)


def _stem(label: str) -> str:
    word = fold(label).replace(" ", "")
    return re.sub("(?<=.)(deck|board|list|zone|cards?)$", "", word).removesuffix("s")


def section_named(label: str, game: str, names: CardNames) -> str | None:
    """What a heading of these words starts, or None if they are no known heading."""
    stem = _stem(label)
    own = {_stem(section): section for section in section_order(game)}
    groups = dict.fromkeys((*_GROUPS, *map(_stem, names.kinds)), SAME)
    return (groups | _SECTIONS | own).get(stem)


def after_heading(section: str, starts: str) -> str:
    if starts != SAME:
        return starts
    return SIDE if section == SIDE else MAIN


def title(section: str) -> str:
    return {MAIN: "Deck", SIDE: "Sideboard"}.get(section, section.title())
