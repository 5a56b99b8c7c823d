"""How a game looks, and how its cards' numbers are shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from engine.core.designs import Design
from render.art import Backdrop, artwork, hue_of, uploaded
from render.canvas import Box, Canvas, Colour, Point


class Badge(NamedTuple):
    stat: str
    letter: str
    colour: Colour
    share: int = 1  # of the width, beside the others


@dataclass(frozen=True, eq=False)
class Theme:
    title: str
    ground: Colour  # behind everything
    plate: Colour  # panels and card bodies
    ink: Colour
    faint: Colour
    accent: Colour  # the last move, and whoever is awaited
    sides: tuple[Colour, Colour]
    shape: str
    corner: int
    backdrop: Backdrop
    hues: Mapping[str, float]  # for the traits or card types that suggest a colour
    badges: tuple[Badge, ...]  # along a card's foot
    price: Badge | None  # in its corner
    living: tuple[str, ...]  # the card types that get a figure rather than a sigil
    attachment: str = ""  # what the count of cards under a tile is of
    decorate: Callable[[Canvas, Design, Box], None] | None = None  # draws over a full card's art

    def hue(self, design: Design) -> float:
        words = [word.casefold() for word in (*reversed(design.traits), design.kind)]
        return next((self.hues[word] for word in words if word in self.hues), hue_of(words[0]))

    def picture(self, design: Design, size: Point, art: Mapping[str, bytes]) -> Image.Image:
        """The card's uploaded art, or else generated art. Do not draw on the result."""
        if design.art in art:
            return uploaded(art[design.art], size)
        alive = design.kind in self.living
        return artwork(design.name, design.traits, self.hue(design), size, self.backdrop, alive)
