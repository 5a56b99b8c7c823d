"""All that an import would do to a shelf, worked out before any of it is done."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

import msgspec

from data.search import fold
from data.sets.changes import Changes, compare
from data.sets.formats import STARTER
from data.sets.shelf import DRAFT, LONGEST_NAME, CardSet, Recipe, Shelf, good_name, named
from data.sheets import NAME, Problem, name_key, unused
from data.store.sets import Cells
from engine.core.designs import Design
from engine.core.errors import RefusedError

FIRST_FORMAT = "Standard"


class Upload(msgspec.Struct, frozen=True):
    """A sheet that was read, and the set that it is to become."""

    game: str
    name: str
    draft: bool
    designs: list[Design]
    cells: Cells
    places: list[str]
    replaces: str | None  # the edition that the preview was compared with
    edition: str


@dataclass
class Plan:
    shelf: Shelf  # as it would be
    changes: Changes
    errors: list[Problem] = field(default_factory=list)
    outcome: str = ""  # where the cards can be played, if that changes


def set_name(shelf: Shelf, file_name: str, card_names: Collection[str], draft: bool | None) -> str:
    """For a sheet that was given no name: the set that it is a new version of, or its file's."""
    stem = " ".join(re.sub(r"[_,()]|\.\w+$", " ", file_name).split())[:LONGEST_NAME]
    keys = set(map(name_key, card_names))
    peers = [each for each in shelf.sets if draft is None or each.draft == draft]

    def overlap(card_set: CardSet) -> float:
        shared = sum(name_key(design.name) in keys for design in card_set.designs)
        return shared / len(card_set.designs)

    same_file = (each for each in peers if fold(each.name) == fold(stem) and overlap(each))
    alike = (each for each in sorted(peers, key=overlap, reverse=True) if overlap(each) >= 0.5)
    if found := next(same_file, None) or next(alike, None):
        return found.name
    taken = {name_key(each.name) for each in shelf.visible(drafts=True)}
    stem = stem[: LONGEST_NAME - 5].strip() or "Cards"
    return good_name(stem + unused(name_key(stem), taken).removeprefix(name_key(stem)))


def plan_import(shelf: Shelf, upload: Upload, old_cells: Cells) -> Plan:
    old = named(shelf.sets, upload.name)
    if (old.edition if old else None) != upload.replaces:
        raise RefusedError(f"{upload.name} has changed since this preview. Import the file again.")
    if old and upload.draft and not old.draft:
        raise RefusedError(
            f"{old.name} is published, so it cannot become a draft. To try changes in private, "
            "import them as a draft with another name."
        )
    others = (d for each in shelf.visible(drafts=True) if each is not old for d in each.designs)
    changes = compare(
        list(zip(old.designs if old else (), old_cells, strict=True)),
        list(zip(upload.designs, upload.cells, strict=True)),
        others,
    )
    new = CardSet(shelf.game, upload.name, tuple(changes.designs), upload.draft, upload.edition)
    plan = Plan(shelf.with_set(new), changes)
    if new.draft:
        plan.outcome = (
            f"Only those who manage cards see a draft. Try it in the format “{new.name}{DRAFT}”, "
            "and use /set publish when it is ready."
        ) * (old is None)
    elif old is None or old.draft:
        plan.shelf, plan.outcome = publish(plan.shelf, new)
    else:
        places = dict(zip((design.id for design in new.designs), upload.places, strict=True))
        for recipe in (each for each in shelf.recipes if new.name in each.sets):
            new_last = (*(each for each in recipe.sets if each != new.name), new.name)
            fix = f", and the format {recipe.name} holds both. Rename it, or use /format edit."
            plan.errors += [
                Problem(clash + fix, places[design.id], NAME)
                for design, clash in plan.shelf.clashes(Recipe(recipe.name, new_last))
            ]
    return plan


def publish(shelf: Shelf, card_set: CardSet) -> tuple[Shelf, str]:
    """Make a set playable at once, and say where: in the default format, or else its own."""
    name = card_set.name
    shelf = shelf.with_set(msgspec.structs.replace(card_set, draft=False))
    if not shelf.recipes:
        shelf = replace(shelf.with_recipe(Recipe(FIRST_FORMAT, (name,))), default=FIRST_FORMAT)
        return shelf, (
            f"Its cards are played in the new format {FIRST_FORMAT}, this game's default here. "
            f"The starter decks stay playable in the format {STARTER}."
        )
    reason = ""
    if usual := named(shelf.recipes, shelf.default):
        wider = msgspec.structs.replace(usual, sets=(*usual.sets, name))
        clashes = [clash for _, clash in shelf.clashes(wider)]
        if not clashes:
            return shelf.with_recipe(wider), f"It joins {usual.name}, the default format."
        more = f", with {len(clashes) - 1} more" * (len(clashes) > 1)
        reason = f"It cannot join {usual.name}, the default format: {clashes[0]}{more}. "
    if named(shelf.recipes, name):
        return shelf, f"{reason}To play it, put it in a format with /format create or edit."
    return shelf.with_recipe(Recipe(name, (name,))), f"{reason}It is played as the format {name}."
