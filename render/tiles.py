"""A card as it lies on the board: art, name, current stats and condition."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image

from engine.core.designs import stat_text
from engine.core.views import CardView
from render.art import artwork, tone, uploaded
from render.canvas import (
    BLACK,
    SMALLEST_TEXT,
    WHITE,
    Box,
    Canvas,
    Colour,
    Point,
    drawable,
    fit_lines,
    mix,
)
from render.theme import Badge, Theme

NAME_SIZE = 30
STAT_SIZE = 38
_GOLD = (255, 214, 110)
_FOOT = 50
_LINE = 31


class _Face(NamedTuple):
    """All that a tile shows, as the key to its cache."""

    name: str
    traits: tuple[str, ...]
    hue: float
    alive: bool
    stats: tuple[tuple[Badge, int, int], ...]  # each now, and as printed
    keywords: tuple[str, ...]
    notes: tuple[str, ...]
    upload: bytes | None


def draw_tile(canvas: Canvas, theme: Theme, box: Box, card: CardView, *, marked: bool) -> None:
    design = card.design
    if design is None:
        picture = card_back(theme, box[2:], theme.corner)
    else:
        stats = tuple(
            (badge, card.stats[badge.stat], design.stats[badge.stat])
            for badge in theme.badges
            if badge.stat in card.stats
        )
        look = design.name, design.traits, theme.hue(design), design.kind in theme.living
        face = _Face(*look, stats, card.keywords, card.notes, canvas.art.get(design.art))
        picture = _tile(theme, box[2:], face)
    if marked:
        halo = box[0] - 6, box[1] - 6, box[2] + 12, box[3] + 12
        canvas.shape(halo, theme.accent, theme.shape, theme.corner + 4)
        canvas.place(picture, box[:2], theme.shape, theme.corner)
    else:
        canvas.image.paste(picture, box[:2])
    held = [f"{theme.attachment}{len(card.attached)}"] * bool(card.attached and theme.attachment)
    if held := held + [f"×{card.counters}"] * bool(card.counters):
        canvas.tag((box[0] + 5, box[1] + 20), " ".join(held), BLACK, _GOLD, room=box[2] - 60)
    plate = (BLACK, theme.accent) if marked else (WHITE, mix(theme.ground, BLACK, 0.85))
    canvas.tag((box[0] + box[2] - 5, box[1] + 20), card.place, *plate, align=1)


def draw_empty_zone(
    canvas: Canvas, theme: Theme, box: Box, *lines: str, marked: bool, tint: Colour | None = None
) -> None:
    canvas.image.paste(_empty_zone(theme, box[2:], lines, marked, tint), box[:2])


@lru_cache(maxsize=100)
def _empty_zone(
    theme: Theme, size: Point, lines: tuple[str, ...], marked: bool, tint: Colour | None
) -> Image.Image:
    canvas = Canvas.filled(size, theme.ground)
    if tint:
        canvas.shape((0, 0, *size), tint, corner=theme.corner)
    colour = theme.accent if marked else mix(theme.ground, theme.faint, 0.4)
    canvas.shape((0, 0, *size), colour, theme.shape, theme.corner, 4 if marked else 2)
    for index, line in enumerate(lines):
        at = size[0] // 2, size[1] // 2 + 32 * index - 16 * (len(lines) - 1)
        ink = theme.accent if marked else mix(theme.ground, theme.faint, 0.75)
        canvas.text(at, line, 26, ink, align=0.5, room=size[0] - 12)
    return canvas.image


@lru_cache(maxsize=32)
def card_back(theme: Theme, size: Point, corner: int) -> Image.Image:
    canvas = Canvas.filled(size, mix(theme.plate, theme.faint, 0.45))
    side = min(size) * 3 // 5
    for scale, line in ((1, 3), (0.5, 0)):
        span = round(side * scale)
        box = (size[0] - span) // 2, (size[1] - span) // 2, span, span
        canvas.shape(box, theme.ink, "diamond", line=line)
    canvas.shape((0, 0, *size), theme.faint, theme.shape, corner, 2)
    return _on_the_ground(theme, canvas.image, corner)


def _on_the_ground(theme: Theme, picture: Image.Image, corner: int) -> Image.Image:
    canvas = Canvas.filled(picture.size, theme.ground)
    canvas.place(picture, (0, 0), theme.shape, corner)
    return canvas.image


@lru_cache(maxsize=300)
def _tile(theme: Theme, size: Point, face: _Face) -> Image.Image:
    width, height = size
    canvas = Canvas.filled(size, theme.plate)
    lines = fit_lines(drawable(face.name), NAME_SIZE, width - 14)
    foot = _FOOT if face.stats else 0
    name_lines = len(lines) if width > height else 2  # a wide tile has no height to spare
    art_height = height - foot - name_lines * _LINE - 8
    window = width, art_height
    if face.upload:
        art = uploaded(face.upload, window)
    else:
        art = artwork(face.name, face.traits, face.hue, window, theme.backdrop, face.alive)
    canvas.image.paste(art.point(lambda level: level * 3 // 5) if face.notes else art, (0, 0))
    for index, line in enumerate(lines):
        middle = art_height + 4 + _LINE * (2 * index + 1 + name_lines - len(lines)) // 2
        canvas.text((width // 2, middle), line, NAME_SIZE, theme.ink, align=0.5, room=width - 14)
    labels = [(note.upper(), BLACK, WHITE) for note in face.notes]
    if face.keywords:
        labels.insert(0, (" ".join(face.keywords).upper(), WHITE, mix(theme.ground, BLACK, 0.85)))
    rows = max(1, (art_height - 36) // 32)
    if len(labels) > rows:  # its condition matters more than its keywords
        labels[rows - 1 :] = [
            (", ".join(text for text, _, _ in labels[rows - 1 :][::-1]), BLACK, WHITE)
        ]
    for index, (text, ink, fill) in enumerate(labels):
        canvas.tag((5, art_height - 18 - 32 * index), text, ink, fill, room=width - 10)
    draw_stats(canvas, (0, height - foot, width, foot), face.stats)
    canvas.shape((0, 0, *size), tone(face.hue, 0.55, 0.95), theme.shape, theme.corner, 3)
    return _on_the_ground(theme, canvas.image, theme.corner)


def draw_stats(canvas: Canvas, box: Box, stats: Sequence[tuple[Badge, int, int]]) -> None:
    """Side by side, each with its value now and as printed."""
    left, top, width, height = box
    edges = [0, *accumulate(badge.share for badge, _, _ in stats)]
    for stat, (start, end) in zip(stats, pairwise(edges), strict=True):
        start, end = (width * edge // edges[-1] for edge in (start, end))
        _draw_stat(canvas, (left + start, top, end - start, height), *stat)


def _draw_stat(canvas: Canvas, box: Box, badge: Badge, now: int, printed: int) -> None:
    """A stat that differs from the printed one is inverted, with a bar above or below it."""
    left, top, width, height = box
    changed = now != printed
    ink, fill = (mix(badge.colour, BLACK, 0.25), WHITE) if changed else (WHITE, badge.colour)
    canvas.image.paste(fill, (left, top, left + width, top + height))
    if changed:
        edge = top if now > printed else top + height - 8
        canvas.image.paste(badge.colour, (left, edge, left + width, edge + 8))
    number = stat_text(now)
    size = STAT_SIZE * height // _FOOT
    letter_size = SMALLEST_TEXT * height // _FOOT
    letter_width = round(0.68 * letter_size * len(badge.letter))
    room = width - letter_width - 8
    start = left + (width - letter_width - min(room, round(0.6 * size * len(number)))) // 2
    middle = top + height // 2 - 1
    canvas.text((start, middle + 4), badge.letter, letter_size, ink, room=letter_width + 2)
    canvas.text((start + letter_width, middle), number, size, ink, room=room, weight=800)
