"""What an import does to a set: which of its cards are old ones, and how they differ."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec.structs import replace

from data.sheets import FORMER_NAMES, ID, MOST_FORMER_NAMES, NAME, name_key, names_cell, unused
from data.store.sets import Cells
from engine.core.designs import Design
from engine.games.cells import quoted

Card = tuple[Design, dict[str, str]]  # compiled, and as written
_RENUMBERED = (
    "Decks with {0} will get {1}, though another row is named {0}. If you only renumbered the "
    "cards, import them once with an empty Id column."
)


@dataclass
class Changes:
    designs: list[Design] = field(default_factory=list)
    cells: Cells = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    renamed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.renamed or self.removed)


def compare(old: Sequence[Card], new: Sequence[Card], others: Iterable[Design]) -> Changes:
    """The new cards under the ids that decks hold. `others` are the cards of the other sets.

    A card keeps its id through renames, and shares it with any card of its name in another set.
    """
    earlier = _earlier_selves(old, new)
    elsewhere = {name_key(design.name): design.id for design in others}
    ids = {design.id for design, _ in earlier.values()}
    reserved = {*elsewhere.values(), *(design.id for design, _ in old)}
    new_names = {name_key(design.name) for design, _ in new}
    labels = {name_key(cells[ID]) for _, cells in new if ID in cells}
    changes = Changes(removed=[design.name for design, _ in old if design.id not in ids])
    for at, (design, cells) in enumerate(new):
        if at in earlier:
            was, old_cells = earlier[at]
            former = (*was.former_names, *design.former_names, was.name)
            design, label = replace(design, id=was.id, art=was.art), old_cells[ID]
            if (old_name := name_key(was.name)) in new_names and old_name != name_key(design.name):
                changes.doubts.append(_RENUMBERED.format(was.name, design.name))
        else:
            former = design.former_names
            keys = [key for key in map(name_key, former) if key not in new_names]
            keys.append(name_key(design.name))
            shared = [elsewhere[key] for key in reversed(keys) if key in elsewhere]
            label = next((each for each in shared if each not in ids), unused(keys[0], reserved))
            design = replace(design, id=label)
            ids.add(label)
            reserved.add(label)
        by_key = {name_key(name): name for name in former}
        by_key.pop(name_key(design.name), None)
        design = replace(design, former_names=tuple(by_key.values())[-MOST_FORMER_NAMES:])
        label = cells.get(ID) or unused(name_key(label), labels)
        labels.add(name_key(label))
        cells = cells | {ID: label, FORMER_NAMES: names_cell(design.former_names)}
        changes.designs.append(design)
        changes.cells.append(cells := {column: cell for column, cell in cells.items() if cell})
        _note(changes, earlier.get(at), (design, cells))
    return changes


def _earlier_selves(old: Sequence[Card], new: Sequence[Card]) -> dict[int, Card]:
    """By each new card's position. An Id counts for more than a name, and that than old names."""

    def label(card: Card) -> list[str]:
        return [card[1][ID]] if ID in card[1] else []

    def name(card: Card) -> list[str]:
        return [card[0].name]

    def former(card: Card) -> list[str]:
        names = card[0].former_names  # one with a comma, if not in quotes, was read as two
        return [*map(", ".join, pairwise(names)), *reversed(names)]

    found: dict[int, Card] = {}
    left = {card[0].id: card for card in old}
    ways: list[tuple[Callable[[Card], list[str]], ...]]
    ways = [(label, label), (name, name), (former, name), (name, former)]
    for of_new, of_old in ways:
        ids = {name_key(key): card[0].id for card in left.values() for key in of_old(card)}
        for at, card in enumerate(new):
            for key in map(name_key, of_new(card)):
                if at not in found and ids.get(key) in left:
                    found[at] = left.pop(ids[key])
    return found


def _note(changes: Changes, old: Card | None, new: Card) -> None:
    design, cells = new
    if old is None:
        changes.added.append(design.name)
        return
    was, old_cells = old
    renamed = was.name != design.name
    if renamed:
        changes.renamed.append(f"{was.name} → {design.name}")
    differences = [
        _difference(column, old_cells.get(column, ""), cells.get(column, ""))
        for column in old_cells | cells
        if old_cells.get(column) != cells.get(column)
        and not (renamed and column in (NAME, FORMER_NAMES))
    ]
    if not differences and not renamed and _meaning(was) != _meaning(design):
        differences = ["the same text, which the bot now reads differently"]
    if differences:
        changes.changed.append(f"{design.name}: {'; '.join(differences)}")


def _difference(column: str, old: str, new: str) -> str:
    if max(len(old), len(new)) > 40:
        return f"{column} is now “{' '.join(new.split())}”" if new else f"{column} is now empty"
    return f"{column} {' → '.join(quoted(cell) if cell else 'empty' for cell in (old, new))}"


def _meaning(design: Design) -> list[object]:
    return [replace(ability, problem="") for ability in design.abilities]
