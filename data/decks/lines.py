"""Deck lists as lines of text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rapidfuzz import fuzz

from data.decks.cards import CardNames, has_sideboard, own_sections
from data.decks.entries import LONGEST_ENTRY, Entry, card_named, without_printing
from data.decks.headings import SAME, after_heading, section_named, title
from data.search import fold
from data.tables import FAILED_FORMULA
from engine.core.decks import MAIN, SIDE
from engine.core.errors import RefusedError

MOST_LINES = 1_200
_LONGEST_HEADING = 80
_COUNT = r'"?(?P<count>\d{1,12})"?'  # quoted in a CSV file with no header
_COUNT_FIRST = [
    re.compile(rf"{_COUNT} ?[xX×*] (?P<name>.+)"),
    re.compile(rf"[xX×]{_COUNT} (?P<name>.+)"),
    re.compile(rf"{_COUNT}(?: [-–] | ?[,;:] ?(?!\d)| )(?P<name>.+)"),
]
_COUNT_LAST = re.compile(rf"(?P<name>.+?) \(?[xX×] ?{_COUNT}\)?")
# Without a card of that name, these are more likely headings, or names that end in a number.
_COUNT_PERHAPS = [
    re.compile(rf"(?P<name>.+?) ?(?:[(\[]|[,;:] ?| [-–] | ){_COUNT}[)\]]?"),
    re.compile(rf"{_COUNT}[xX×](?P<name>.+)"),
]
_HEADING = re.compile(
    r"(?P<open>[\W_]*)(?P<label>.+?)(?P<close>[\W_]*?)(?P<total>\W\d+(?: cards?)?\W*)?", re.I
)
_LABELLED = re.compile(r"(?P<label>[^\W\d][\w ]*): ?(?P<rest>.+)")
_ABOUT = ("name", "deck", "deck name", "title", "author", "player", "format", "game", "date")
_COMMENT = ("//", "#", "```")
_BULLET = re.compile(r"^[-*•–] ")


def tidy(text: str) -> str:
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())


def read_line(line: str, names: CardNames, section: str = MAIN) -> Entry:
    """Of the ways to split off a count, the first that leaves a card's name."""
    sure = [m for pattern in (*_COUNT_FIRST, _COUNT_LAST) if (m := pattern.fullmatch(line))]
    perhaps = [m for pattern in _COUNT_PERHAPS if (m := pattern.fullmatch(line))]
    splits = [Entry(section, m["name"], int(m["count"])) for m in (*sure, *perhaps)]
    whole = Entry(section, line, 1)
    for find in (names.exactly, names.get, lambda name: names.get(without_printing(name))):
        for entry in (whole, *splits):
            if find(entry.name):
                return entry
    return splits[0] if sure else whole


def _heading(line: str, following: str, game: str, names: CardNames) -> str | None:
    """The section that this line starts, if it is a heading."""
    parts = len(line) <= _LONGEST_HEADING and _HEADING.fullmatch(line)
    if not parts or names.exactly(line):
        return None
    label, counted = parts["label"], bool(parts["total"])
    if line.startswith(_COMMENT):
        label = re.sub(r"^\d+ ", "", label)
    if section := section_named(label, game, names):
        return None if label == line and names.get(line) else section
    if line.startswith(_COMMENT) or card_named(read_line(line, names).name, names):
        return None
    # Words of the list's own: a heading only if dressed as one, and not a misspelt card.
    dressed = line.endswith(":") or line[0] + line[-1] in ("[]", "==", "--", "**")
    totalled = counted and re.search(r"(: ?\d+|[(\[]\d+( cards?)?[)\]])$", line, re.I)
    if not (dressed or (totalled and _has_count(following))) or _has_count(line):
        return None
    misspelt = any(fuzz.ratio(fold(label), fold(each.name)) > 75 for each in names.like(label))
    return None if misspelt else SAME


def _begins_with_a_card(line: str, names: CardNames) -> bool:
    name = read_line(line, names).name
    return line.startswith(name) and bool(names.exactly(name))


def _has_count(line: str) -> bool:
    return any(pattern.fullmatch(line) for pattern in (*_COUNT_FIRST, _COUNT_LAST))


def read_lines(text: str, game: str, names: CardNames) -> tuple[str, list[Entry]]:
    """The name that the list gives itself, if any, and its entries."""
    if len(text.splitlines()) > MOST_LINES:
        raise RefusedError(f"A deck list has at most {MOST_LINES:,} lines.")
    lines = [_BULLET.sub("", tidy(line)) for line in text.splitlines()]
    blocks: list[list[Entry]] = [[]]
    name, section, headed, previous = "", MAIN, False, ""
    for at, line in enumerate(lines):
        if len(line) > LONGEST_ENTRY and not line.startswith(_COMMENT):
            raise RefusedError(
                f"Line {at + 1} has over {LONGEST_ENTRY} characters. Put each card on its own line."
            )
        if failed := FAILED_FORMULA.match(line):  # it would pass for a comment
            raise RefusedError(f"Line {at + 1} has a formula that gives {failed[0]}. Mend it.")
        line = line[:LONGEST_ENTRY]
        if not any(map(str.isalnum, line)) and not names.exactly(line):
            blocks.append([])
        elif starts := _heading(line, next(filter(None, lines[at + 1 :]), ""), game, names):
            section, headed = after_heading(section, starts), True
        elif line.startswith(_COMMENT) and not _begins_with_a_card(line, names):
            continue
        elif previous == "About" and line.startswith("Name "):
            name = line.removeprefix("Name ")
        elif (parts := _LABELLED.fullmatch(line)) and not names.get(read_line(line, names).name):
            label, rest = fold(parts["label"]), read_line(parts["rest"], names)
            within = section_named(label, game, names)
            if label in _ABOUT and (label != "deck" or not _has_count(parts["rest"])):
                name = name or parts["rest"] * (label in _ABOUT[:4])
            elif within and within != SAME:
                blocks[-1].append(Entry(within, rest.name, rest.count))
                headed |= within == SIDE
            else:
                blocks[-1].append(read_line(line, names, section))
        else:
            blocks[-1].append(read_line(line, names, section))
        previous = line
    if not headed and has_sideboard(game):
        _make_second_block_the_sideboard(blocks, game, names)
    return name, [entry for block in blocks for entry in block]


def _make_second_block_the_sideboard(
    blocks: list[list[Entry]], game: str, names: CardNames
) -> None:
    def stands_apart(entry: Entry) -> bool:
        design = card_named(entry.name, names)
        return design.kind in own_sections(game) if design else entry.count == 1

    # A Commander or a title with a blank line after it is not the main deck.
    ordinary = [block for block in blocks if block]
    if len(ordinary) > 1 and len(ordinary[0]) == 1 and stands_apart(ordinary[0][0]):
        del ordinary[0]
    ordinary = [
        block
        for block in ordinary
        if not all(card_named(each.name, names) and stands_apart(each) for each in block)
    ]
    if len(ordinary) == 2:
        ordinary[1][:] = [Entry(SIDE, entry.name, entry.count) for entry in ordinary[1]]


def write_lines(entries: Sequence[Entry], names: CardNames) -> str:
    """Text that `read_lines` reads as the same entries."""
    sections = groupby(entries, lambda entry: entry.section)
    return "\n".join(
        "\n".join([f"{title(section)}:", *_written(part, names), ""]) for section, part in sections
    )


def _written(entries: Iterable[Entry], names: CardNames) -> Iterator[str]:
    for entry in entries:
        line = f"{entry.count} {entry.name}"
        read = read_line(line, names)
        # Nine copies of “Lives” must not come back as the card “9 Lives”.
        same = (read.name, read.count) == (entry.name, entry.count)
        yield line if same else f"{entry.count}x {entry.name}"
