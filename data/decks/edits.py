"""Adding a card to a deck and taking one out."""

from collections.abc import Sequence

from msgspec.structs import replace

from data.decks.cards import names_in
from data.decks.entries import Entry, unknown_card
from data.search import NameIndex, fold
from data.sets.formats import Format
from engine.core.decks import SIDE
from engine.core.errors import RefusedError


def with_card(entries: Sequence[Entry], wanted: Entry, format: Format) -> tuple[list[Entry], Entry]:
    """The new entries, for `check` to merge, and what was added."""
    design = names_in(format.pool).get(wanted.name)
    if design is None:
        raise RefusedError(unknown_card(wanted.name, format))
    added = replace(wanted, name=design.name, id=design.id)
    return [*entries, added], added


def without_card(
    entries: Sequence[Entry], typed: str, count: int, section: str | None
) -> tuple[list[Entry], Entry]:
    """The new entries, and what was taken out. With no section, the sideboard is tried last."""
    within = [
        each for each in entries if section is None or (each.section == SIDE) == (section == SIDE)
    ]
    named = [each for each in within if each.name == typed] or [
        each for each in within if fold(each.name) == fold(typed)
    ]
    if not named:
        names = list(dict.fromkeys(each.name for each in within))
        alike = " or ".join(names[at] for at in NameIndex(names).find(typed, 3))
        place = "sideboard" if section == SIDE else "deck"
        raise RefusedError(
            f"“{typed}” is not in that {place}." + f" Did you mean {alike}?" * bool(alike)
        )
    held = min(named, key=lambda each: each.section == SIDE)
    taken = replace(held, count=min(count, held.count))
    left = replace(held, count=held.count - taken.count)
    return [left if each is held else each for each in entries], taken
