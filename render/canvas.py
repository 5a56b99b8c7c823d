"""Drawing with smooth edges, fast: every shape and word is a cached mask.

Blending through a mask is still much slower than copying, so boards cache whole parts, drawn
on the ground's colour.
"""

import math
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise, product
from typing import Self, TypeAlias

from PIL import Image, ImageChops, ImageDraw, ImageFont

Colour: TypeAlias = tuple[int, int, int]
Box: TypeAlias = tuple[int, int, int, int]  # left, top, width, height
Point: TypeAlias = tuple[int, int]
Art: TypeAlias = Mapping[str, bytes]  # uploaded pictures, by the digest in `Design.art`

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
SMALLEST_TEXT = 24  # still readable when a phone shows the picture 400 px wide
_WIDTHS = (100, 87, 75, 63)  # of the variable font, tried in turn to make text fit
_OVERSAMPLE = 3
_OVERHANG = 24  # an accent that is a character of its own reaches back over the one before
_BLENDED_WHOLE = 14_000  # pixels; below this, one paste is quicker than nine
MOST_BYTES = 150_000
_QUALITY_SHARES = (1, 0.85, 0.5, 0.15)  # only a crowded picture needs a second try

# Corners of the shapes that are not boxes, in a square from 0 to 1.
_POLYGONS = {
    "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    "hexagon": ((0.5, 0), (0.96, 0.24), (0.96, 0.76), (0.5, 1), (0.04, 0.76), (0.04, 0.24)),
    "shield": ((0, 0), (1, 0), (1, 0.66), (0.5, 1), (0, 0.66)),
    "pointer": ((0, 0), (1, 0.5), (0, 1)),
}


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


@cache
def font(size: int, weight: int = 700, width: int = 100) -> ImageFont.FreeTypeFont:
    path = files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"
    face = ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([weight, width])
    return face


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    return bytes(font(16).getmask(character)) != bytes(font(16).getmask("\U0010ffff"))


@lru_cache(maxsize=2048)
def drawable(text: str, fallback: str = "?") -> str:
    """The text without what the font would draw as an empty box, such as emoji."""
    return " ".join("".join(c for c in text if c.isspace() or _has_glyph(c)).split()) or fallback


@lru_cache(maxsize=8192)
def _advance(face: ImageFont.FreeTypeFont, character: str) -> float:
    return face.getlength(character)


def _length(text: str, face: ImageFont.FreeTypeFont) -> float:
    return sum(_advance(face, character) for character in text)


@lru_cache(maxsize=4096)
def _glyph(face: ImageFont.FreeTypeFont, character: str) -> tuple[Image.Image, int, int]:
    """Its ink, and where that goes. The font is slow, and players' names are ever new."""
    size = round(face.size)
    mask = Image.new("L", (math.ceil(_advance(face, character)) + 2 * _OVERHANG, size * 3 // 2))
    # The middle of a capital letter sits at the middle of the mask.
    ImageDraw.Draw(mask).text((_OVERHANG, size * 1.107), character, 255, face, anchor="ls")
    ink = mask.getbbox() or (0, 0, 0, 0)
    return mask.crop(ink), ink[0] - _OVERHANG, ink[1]


def _shortened(text: str, face: ImageFont.FreeTypeFont, room: int) -> str:
    if _length(text, face) <= room:
        return text
    while text and _length(text + "…", face) > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=2048)
def _text_mask(text: str, size: int, weight: int, room: int) -> tuple[Image.Image, int]:
    """Only the rows that have ink, and how far the first is from the middle of the line."""
    smaller = range(size - 2, SMALLEST_TEXT - 1, -2) if text.isdecimal() else ()  # rather than cut
    fits = [*((size, width) for width in _WIDTHS), *((each, _WIDTHS[-1]) for each in smaller)]
    for points, width in fits:
        if _length(text, face := font(points, weight, width)) <= room:
            break
    text, size = _shortened(text, face, room), round(face.size)
    mask, x = Image.new("L", (math.ceil(_length(text, face)) + 2, size * 3 // 2)), 1.0
    for character in text:
        ink, left, top = _glyph(face, character)
        if ink.width:
            mask.paste(255, (round(x) + left, top), ink)
        x += _advance(face, character)
    _, top, _, bottom = mask.getbbox() or (0, 0, 0, 1)
    return mask.crop((0, top, mask.width, bottom)), top - mask.height // 2


def wrap(text: str, face: ImageFont.FreeTypeFont, room: int) -> list[str]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".strip()
        if lines[-1] and _length(longer, face) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


@lru_cache(maxsize=2048)
def fit_lines(text: str, size: int, room: int, most: int = 2) -> Sequence[str]:
    """The text in at most `most` lines; `Canvas.text` squeezes or shortens each to fit."""
    for width in _WIDTHS[1:]:
        lines = wrap(text, font(size, 700, width), room)
        if len(lines) <= most:
            return lines
    return [*lines[: most - 1], " ".join(lines[most - 1 :])]


def _shape_mask(shape: str, size: Point, corner: int = 0, line: int = 0) -> Image.Image:
    """A "round", "cut" or "oval" box, or a polygon. With `line`, only its edge."""
    width, height = (side * _OVERSAMPLE for side in size)
    mask = Image.new("L", (width, height))
    draw = ImageDraw.Draw(mask)
    for inset, fill in ((0, 255), (line * _OVERSAMPLE, 0))[: 2 if line else 1]:
        left, top, right, bottom = inset, inset, width - 1 - inset, height - 1 - inset
        cut = max(0, corner * _OVERSAMPLE - inset * 6 // 10)
        if shape == "round":
            draw.rounded_rectangle((left, top, right, bottom), cut, fill)
        elif shape == "oval":
            draw.ellipse((left, top, right, bottom), fill)
        elif shape == "cut":
            upper = [(left, top + cut), (left + cut, top), (right, top)]
            draw.polygon(
                [*upper, (right, bottom - cut), (right - cut, bottom), (left, bottom)], fill
            )
        else:
            corners = _POLYGONS[shape]
            draw.polygon(
                [(left + x * (right - left), top + y * (bottom - top)) for x, y in corners], fill
            )
    return mask.reduce(_OVERSAMPLE)


@lru_cache(maxsize=512)
def _pieces(
    shape: str, size: Point, corner: int, line: int
) -> list[tuple[tuple[int, int, int, int], Image.Image | None]]:
    """A shape cut in nine, as blending is slow and only the parts along its edge need it."""
    mask, rim = _shape_mask(shape, size, corner, line), max(corner, line) + 1
    if min(size) < 3 * rim or size[0] * size[1] < _BLENDED_WHOLE or shape not in ("round", "cut"):
        return [((0, 0, *size), mask)]
    columns, rows = (list(pairwise((0, rim, side - rim, side))) for side in size)
    pieces = []
    for (left, right), (top, bottom) in product(columns, rows):
        piece = mask.crop((left, top, right, bottom))
        if piece.getbbox():
            solid = piece.getextrema() == (255, 255)
            pieces.append(((left, top, right, bottom), None if solid else piece))
    return pieces


@lru_cache(maxsize=128)
def _cut_away(
    shape: str, size: Point, corner: int
) -> list[tuple[tuple[int, int, int, int], Image.Image]]:
    """The parts of a box that lie partly outside this shape, each with a mask of that."""
    pieces = _pieces(shape, size, corner, 0)
    return [(part, ImageChops.invert(mask)) for part, mask in pieces if mask]


def gradient(size: Point, top: Colour, bottom: Colour) -> Image.Image:
    mask = Image.linear_gradient("L").resize(size)
    return Image.composite(Image.new("RGB", size, bottom), Image.new("RGB", size, top), mask)


class Canvas:
    def __init__(self, image: Image.Image, art: Mapping[str, bytes] = {}) -> None:
        self.image = image
        self.art = art

    @classmethod
    def filled(cls, size: Point, colour: Colour, art: Mapping[str, bytes] = {}) -> Self:
        return cls(Image.new("RGB", size, colour), art)

    def shape(
        self, box: Box, colour: Colour, shape: str = "round", corner: int = 0, line: int = 0
    ) -> None:
        for part, mask in _pieces(shape, box[2:], corner, line):
            left, top, right, bottom = part
            self.image.paste(
                colour, (box[0] + left, box[1] + top, box[0] + right, box[1] + bottom), mask
            )

    def place(self, picture: Image.Image, at: Point, shape: str = "round", corner: int = 0) -> None:
        corners = [
            ((at[0] + left, at[1] + top, at[0] + right, at[1] + bottom), outside)
            for (left, top, right, bottom), outside in _cut_away(shape, picture.size, corner)
        ]
        behind = [self.image.crop(box) for box, _ in corners]
        self.image.paste(picture, at)
        for (box, outside), was in zip(corners, behind, strict=True):
            self.image.paste(was, box, outside)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour,
        *,
        align: float = 0,
        room: int = 2000,
        weight: int = 700,
    ) -> int:
        """Write a line centred on y; returns its width. `align` 0.5 centres it, 1 ends at x."""
        mask, drop = _text_mask(text, size, weight, room)
        left, top = at[0] - round(mask.width * align), at[1] + drop
        self.image.paste(colour, (left, top, left + mask.width, top + mask.height), mask)
        return mask.width

    def tag(
        self, at: Point, text: str, ink: Colour, fill: Colour, *, align: float = 0, room: int = 400
    ) -> int:
        """A word on a small plate, centred on y. Returns its width."""
        plate, mask = _tag(text, ink, fill, room)
        self.image.paste(plate, (at[0] - round(plate.width * align), at[1] - 15), mask)
        return plate.width

    def arrow(self, start: Point, end: Point, colour: Colour) -> None:
        length = math.dist(start, end) or 1
        along_x, along_y = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        half = [(0, 5), (length - 40, 11), (length - 46, 30), (length, 0)]
        outline = [*half, *((along, -across) for along, across in reversed(half))]
        points = [
            (start[0] + a * along_x - b * along_y, start[1] + a * along_y + b * along_x)
            for a, b in outline
        ]
        draw = ImageDraw.Draw(self.image)
        draw.polygon(points, colour)
        draw.line([*points, points[0]], BLACK, 3, joint="curve")


@lru_cache(maxsize=512)
def _tag(text: str, ink: Colour, fill: Colour, room: int) -> tuple[Image.Image, Image.Image]:
    size = _text_mask(text, SMALLEST_TEXT, 800, room - 12)[0].width + 12, 30
    plate = Canvas.filled(size, fill)
    plate.text((6, 15), text, SMALLEST_TEXT, ink, room=room - 12, weight=800)
    return plate.image, _shape_mask("round", size, 8)


def encode(image: Image.Image, kind: str = "WEBP", quality: int = 75) -> bytes:
    """WebP is the smaller, and JPEG eight times as quick."""
    for share in _QUALITY_SHARES:
        # Pillow lets other threads run while it writes to a real file, but not to memory.
        with tempfile.TemporaryFile() as file:
            image.save(file, kind, quality=round(quality * share), method=0, optimize=share < 1)
            file.seek(0)
            if len(data := file.read()) <= MOST_BYTES:
                break
    return data
