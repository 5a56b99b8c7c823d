"""One server's sets and formats for one game. A change makes a new shelf."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

import msgspec

from data.search import fold
from data.sets.formats import STARTER, Format
from data.sheets import name_key
from data.starters import starter
from engine.core.designs import Design, Pool
from engine.core.errors import RefusedError
from engine.core.events import first_few

LONGEST_NAME = 40
MOST_FORMATS = 24  # with Starter, as many as Discord offers at once
DRAFT = " (draft)"


class CardSet(msgspec.Struct, frozen=True):
    game: str
    name: str
    designs: tuple[Design, ...]
    draft: bool = False
    edition: str = ""  # new with each import


class Recipe(msgspec.Struct, frozen=True, omit_defaults=True):
    """A format as its server defined it."""

    name: str
    sets: tuple[str, ...]
    bans: tuple[str, ...] = ()
    options: dict[str, str] = {}


Named = TypeVar("Named", CardSet, Recipe)


def starter_set(game: str) -> CardSet:
    return CardSet(game, STARTER, starter(game).pool.designs)


def named(things: Iterable[Named], name: str) -> Named | None:
    return next((each for each in things if name_key(each.name) == name_key(name)), None)


def find_card(designs: Sequence[Design], name: str, where: str) -> Design:
    for key in (name_key, fold):
        wanted = key(name)
        if len(found := [each for each in designs if key(each.name) == wanted]) == 1:
            return found[0]
    raise RefusedError(f"{where} has no card “{name[:60]}”. Pick one of the suggestions.")


def good_name(typed: str) -> str:
    """A name for a set or a format."""
    name = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    if not 0 < len(name) <= LONGEST_NAME or "," in name:
        raise RefusedError(f"A name has 1 to {LONGEST_NAME} characters, and no comma.")
    if name_key(name) == name_key(STARTER) or name_key(name).endswith(DRAFT):
        raise RefusedError(f"The name “{name}” is kept for Cardhall's own use. Choose another.")
    return name


@dataclass(frozen=True)
class Shelf:
    game: str
    sets: tuple[CardSet, ...] = ()
    recipes: tuple[Recipe, ...] = ()
    default: str = STARTER
    stamp: str = ""
    _formats: dict[str, Format] = field(default_factory=dict, init=False, compare=False)

    @property
    def size(self) -> int:
        return sum(len(each.designs) for each in self.sets)

    def visible(self, *, drafts: bool) -> list[CardSet]:
        return [*(each for each in self.sets if drafts or not each.draft), starter_set(self.game)]

    def card_set(self, name: str) -> CardSet:
        """One of the server's, or the starter set."""
        return _pick(self.visible(drafts=True), name, "set")

    def own_set(self, name: str) -> CardSet:
        if (found := self.card_set(name)).name == STARTER:
            raise RefusedError(
                "The starter set stays as it is. Export it and import your own copy."
            )
        return found

    def own_recipe(self, name: str) -> Recipe:
        if name_key(name) == name_key(STARTER):
            raise RefusedError("The Starter format stays as it is. Make one with /format create.")
        return _pick(self.recipes, name, "format")

    def every_recipe(self, *, drafts: bool) -> list[Recipe]:
        """The default first. A draft is tried out on top of the default's cards."""
        found = [*self.recipes, Recipe(STARTER, (STARTER,))]
        found.sort(key=lambda recipe: recipe.name != self.default)
        usual = found[0]
        return found + [
            Recipe(each.name + DRAFT, (each.name, *usual.sets), usual.bans, usual.options)
            for each in self.sets
            if each.draft and drafts
        ]

    def format(self, name: str | None = None, *, drafts: bool = False) -> Format:
        recipe = _pick(self.every_recipe(drafts=drafts), name or self.default, "format")
        if recipe.name not in self._formats:
            sets = [self.card_set(each).designs for each in recipe.sets]
            if recipe.name.endswith(DRAFT):
                marks = {mark for design in sets[0] for mark in _marks(design)}
                sets[1:] = [tuple(d for d in s if marks.isdisjoint(_marks(d))) for s in sets[1:]]
            pool = Pool(design for designs in sets for design in designs)
            self._formats[recipe.name] = Format(
                self.game,
                recipe.name,
                starter(self.game).pool if recipe.sets == (STARTER,) else pool,
                frozenset(recipe.bans).intersection(pool.index),
                recipe.options,
            )
        return self._formats[recipe.name]

    def clashes(self, recipe: Recipe) -> Iterator[tuple[Design, str]]:
        """Each card that would be in the format twice, with what to tell of it."""
        firsts: dict[tuple[str, str], tuple[str, Design]] = {}
        for card_set in map(self.card_set, recipe.sets):
            for design in card_set.designs:
                found = [
                    firsts.setdefault(mark, (card_set.name, design)) for mark in _marks(design)
                ]
                for home, other in [each for each in found if each[0] != card_set.name][:1]:
                    both = f"both {home} and {card_set.name}"
                    if name_key(other.name) == name_key(design.name):
                        yield design, f"“{design.name}” is in {both}"
                    else:
                        yield design, f"“{other.name}”, also named “{design.name}”, is in {both}"

    def with_set(self, card_set: CardSet) -> Self:
        sets = {each.name: each for each in (*self.sets, card_set)}
        return replace(self, sets=tuple(sets[name] for name in sorted(sets, key=name_key)))

    def without_set(self, name: str) -> Self:
        """A format that had no other set goes with it."""
        shelf = replace(self, sets=tuple(each for each in self.sets if each.name != name))
        for recipe in self.recipes:
            if recipe.sets == (name,):
                shelf = shelf.without_recipe(recipe.name)
        recipes = (
            msgspec.structs.replace(recipe, sets=tuple(s for s in recipe.sets if s != name))
            for recipe in shelf.recipes
        )
        return replace(shelf, recipes=tuple(recipes))

    def with_recipe(self, recipe: Recipe) -> Self:
        """Add the format, or replace the one of its name. Refuses one that could not be played."""
        if not recipe.sets:
            raise RefusedError("A format needs a set. To be rid of it, use /format remove.")
        for name in recipe.sets:
            if self.card_set(name).draft:
                raise RefusedError(f"{name} is a private draft. Use /set publish first.")
        if clashes := [clash for _, clash in self.clashes(recipe)]:
            raise RefusedError(
                f"A format cannot hold two cards of one name: {'; '.join(first_few(clashes, 5))}. "
                "Rename or remove one of each pair, or leave out a set."
            )
        recipes = {each.name: each for each in (*self.recipes, recipe)}
        if len(recipes) > MOST_FORMATS:
            raise RefusedError(f"A game has at most {MOST_FORMATS} formats. Remove one first.")
        return replace(self, recipes=tuple(recipes.values()))

    def without_recipe(self, name: str) -> Self:
        recipes = tuple(each for each in self.recipes if each.name != name)
        heir = recipes[0].name if recipes else STARTER
        return replace(
            self, recipes=recipes, default=heir if name == self.default else self.default
        )


def _marks(design: Design) -> tuple[tuple[str, str], ...]:
    """What no two cards of a format may share."""
    return ("name", name_key(design.name)), ("id", design.id)


def _pick(things: Iterable[Named], name: str, what: str) -> Named:
    things = list(things)
    if found := named(things, name):
        return found
    known = f" Try: {', '.join(each.name for each in things[:25])}." * bool(things)
    raise RefusedError(f"This server has no {what} “{name[:60]}” for that game.{known}")
