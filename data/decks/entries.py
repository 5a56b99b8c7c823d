"""A deck as it is written down, and the deck that this makes in a format."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec

from data.decks.cards import CardNames, names_in, section_for, section_order
from data.search import fold
from data.sets.formats import Format
from engine.core.decks import MAIN, Deck
from engine.core.designs import Design, Pool
from engine.core.errors import RefusedError
from engine.games.cells import CardError, number

MOST_CARDS = 1_000
MOST_ENTRIES = 300
LONGEST_ENTRY = 200
_UNCOUNTED = "The sizes above leave out the cards that I do not know."

# What other programs write around a name to say which printing is meant.
_PRINTING = re.compile(
    r"^\[[^\]]*\] ?"
    r"|\|.*"
    r"| [(\[][A-Z0-9:-]{2,8}[)\]]( \*\w\*)?$"
    r"| [(\[]\w{2,8}[)\]] #?\w*-?\d+\S?( \*\w\*)?$"
    r"| [A-Z][A-Z0-9]{1,3}(-[A-Z]+)? [A-Z]*\d+( PH)?$"
)
# These might be part of a misspelt name, so the player is told when one is left out.
_REMARK = re.compile(r" (#|//).*| \d+$| [(\[][^()\[\]]*[)\]]$")


class Entry(msgspec.Struct, frozen=True, array_like=True):
    """Copies of one card. A name that no card has yet is kept as written, with no id."""

    section: str
    name: str
    count: int
    id: str = ""


@dataclass(frozen=True)
class Checked:
    deck: Deck  # holds only the cards that the format has
    entries: list[Entry]  # those cards, under today's names, and the unknown ones
    problems: list[str]
    notes: list[str]  # how the list was read, where that may surprise


def read_count(cell: str, name: str) -> int:
    try:
        return number({name: cell.strip("xX× ") or "1"}, name, most=MOST_CARDS - 1)
    except CardError as error:
        raise RefusedError(f"The count of “{name[:60]}” is wrong. {error}") from error


def without_printing(name: str) -> str:
    return _PRINTING.sub("", name).strip()


def _spellings(name: str) -> Iterator[str]:
    yield name
    yield without_printing(name)
    bare = _REMARK.sub("", name)
    yield bare
    yield without_printing(bare)


def card_named(name: str, names: CardNames) -> Design | None:
    return next(filter(None, map(names.get, _spellings(name))), None)


def _identify(entry: Entry, names: CardNames) -> tuple[Design | None, int]:
    """The entry's card, and its count."""
    if entry.id in names.pool.index:
        return names.pool[entry.id], entry.count
    if entry.id:
        return names.get(entry.name), entry.count
    if found := card_named(entry.name, names):
        return found, entry.count
    # Read before its card was imported, “9 Lives” was taken for nine copies.
    found = names.get(f"{entry.count} {entry.name}")
    return (found, 1) if found else (None, entry.count)


def unknown_card(name: str, format: Format) -> str:
    alike = [design.name for design in names_in(format.pool).like(without_printing(name) or name)]
    advice = f" Did you mean {' or '.join(alike)}?" if alike else ""
    return f"“{name}” is not a card in {format.name}.{advice}"


def _require_within_limits(entries: list[Entry]) -> None:
    if sum(entry.count for entry in entries) > MOST_CARDS:
        raise RefusedError(f"A deck list has at most {MOST_CARDS:,} cards. Check the counts.")
    if len({entry.name for entry in entries}) > MOST_ENTRIES:
        raise RefusedError(f"A deck list names at most {MOST_ENTRIES} different cards.")
    if any(len(entry.name) > LONGEST_ENTRY for entry in entries):
        raise RefusedError(f"A card's name has at most {LONGEST_ENTRY} characters in a deck list.")


def check(name: str, written: Iterable[Entry], format: Format) -> Checked:
    """Find each entry's card and section, add up repeats, and give every problem."""
    written = [entry for entry in written if entry.count]
    _require_within_limits(written)
    names, order = names_in(format.pool), section_order(format.game)
    merged: dict[tuple[str, str], Entry] = {}
    sections: dict[str, dict[str, int]] = {section: {} for section in order}
    unknown: dict[str, None] = {}
    notes = {}
    for entry in written:
        design, count = _identify(entry, names)
        if design:
            said = (fold(entry.name), fold(without_printing(entry.name)))
            if fold(design.name) not in said and not entry.id:
                notes[entry.name] = f"I read “{entry.name}” as {design.name}."
            section = section_for(format.game, design, entry.section)
            sections[section][design.id] = sections[section].get(design.id, 0) + count
            entry = Entry(section, design.name, count, design.id)
        else:
            section = entry.section if entry.section in order else MAIN
            unknown[entry.name] = None
        earlier = merged.get((section, entry.name))
        total = count + (earlier.count if earlier else 0)
        merged[section, entry.name] = Entry(section, entry.name, total, entry.id)
    deck = Deck(name, {section: cards for section, cards in sections.items() if cards})
    broken_rules = format.deck_problems(deck)
    return Checked(
        deck,
        sorted(merged.values(), key=lambda entry: order.index(entry.section)),
        [*(unknown_card(each, format) for each in unknown), *broken_rules],
        [*notes.values(), *[_UNCOUNTED] * bool(unknown and broken_rules)],
    )


def entries_of(deck: Deck, pool: Pool) -> list[Entry]:
    return [
        Entry(section, pool[card].name if card in pool.index else card, count, card)
        for section, cards in deck.sections.items()
        for card, count in cards.items()
    ]
