"""A deck at a glance: its curve, and a strip for each card."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.core.designs import Design
from render.art import tone
from render.canvas import BLACK, WHITE, Box, Canvas, drawable, encode, mix
from render.theme import Badge, Theme
from render.words import kind_title

WIDTH = 1100
MOST_STRIPS = 60  # in a section
_MARGIN = 28
_GAP = 10
_STRIP = 66
_ART = 92
_HEAD = 140
_CURVE = 250
_TITLE = 62
_LAST_BAR = 8  # holds all that is dearer, too
_GOOD, _BAD = (34, 128, 74), (190, 48, 48)


class Strip(NamedTuple):
    name: str
    copies: int
    design: Design | None  # None for a name that no card has


def curve_badge(theme: Theme) -> Badge:
    """What cards cost, or in a game where they are free, their first stat."""
    return theme.price or theme.badges[0]


def curve(theme: Theme, strips: Sequence[Strip]) -> Counter[int]:
    stat = curve_badge(theme).stat
    copies: Counter[int] = Counter()
    for strip in strips:
        if strip.design and stat in strip.design.stats:
            copies[min(strip.design.stats[stat], _LAST_BAR)] += strip.copies
    return copies


def deck_picture(
    theme: Theme,
    name: str,
    verdict: str,
    sections: Mapping[str, Sequence[Strip]],
    main: Sequence[Strip],
    art: Mapping[str, bytes],
    *,
    legal: bool,
) -> bytes:
    """`sections` are by title. The curve is that of the `main` strips."""
    rows = [math.ceil(min(len(strips), MOST_STRIPS) / 2) for strips in sections.values()]
    height = _HEAD + _CURVE + sum(_TITLE + count * (_STRIP + _GAP) for count in rows) + _MARGIN
    canvas = Canvas.filled((WIDTH, height), theme.ground)
    room = WIDTH - 2 * _MARGIN
    canvas.text((_MARGIN, 52), drawable(name, "Deck"), 56, theme.ink, room=room)
    used = canvas.tag((_MARGIN, 108), drawable(verdict), WHITE, _GOOD if legal else _BAD, room=600)
    title = theme.title.upper()
    canvas.text((WIDTH - _MARGIN, 108), title, 26, theme.faint, align=1, room=room - used - 20)
    _draw_curve(canvas, theme, (_MARGIN, _HEAD, room, _CURVE), main)

    top, width = _HEAD + _CURVE, (room - 2 * _GAP) // 2
    for (title, strips), count in zip(sections.items(), rows, strict=True):
        heading = f"{title.upper()} · {sum(strip.copies for strip in strips)}"
        heading += f" (the first {MOST_STRIPS} names)" * (len(strips) > MOST_STRIPS)
        canvas.text((_MARGIN, top + 38), heading, 30, theme.ink, weight=800)
        top += _TITLE
        for at, strip in enumerate(sorted(strips, key=lambda s: _order(theme, s))[:MOST_STRIPS]):
            left = _MARGIN + at // count * (width + 2 * _GAP)
            box = left, top + at % count * (_STRIP + _GAP), width, _STRIP
            _draw_strip(canvas, theme, box, strip, art)
        top += count * (_STRIP + _GAP)
    return encode(canvas.image)


def _order(theme: Theme, strip: Strip) -> tuple[float, str]:
    if strip.design is None:
        return -1, strip.name
    return strip.design.stats.get(curve_badge(theme).stat, math.inf), strip.name


def _draw_curve(canvas: Canvas, theme: Theme, box: Box, strips: Sequence[Strip]) -> None:
    left, top, width, height = box
    canvas.shape(box, theme.plate, theme.shape, theme.corner)
    badge, copies = curve_badge(theme), curve(theme, strips)
    canvas.text((left + 24, top + 32), badge.stat.upper(), 26, theme.faint, weight=800)
    values = range(min([1, *copies]), max([5, *copies]) + 1)
    step, floor = 680 // len(values), top + height - 50
    for at, value in enumerate(values):
        middle = left + 24 + step * at + step // 2
        bar = max(3, 116 * copies[value] // max([1, *copies.values()]))
        colour = mix(badge.colour, WHITE, 0.2)
        canvas.image.paste(
            colour, (middle - step // 2 + 6, floor - bar, middle + step // 2 - 6, floor)
        )
        if copies[value]:
            canvas.text((middle, floor - bar - 20), str(copies[value]), 32, theme.ink, align=0.5)
        label = f"{value}+" if value == _LAST_BAR else str(value)
        canvas.text((middle, floor + 24), label, 30, theme.faint, align=0.5)
    for at, (sort, count) in enumerate(_make_up(strips).most_common(5)):
        y = top + 45 + 40 * at
        canvas.text((left + 800, y), str(count), 30, theme.ink, align=1)
        canvas.text((left + 814, y), drawable(sort), 30, theme.faint, room=width - 830)


def _make_up(strips: Sequence[Strip]) -> Counter[str]:
    """Copies by card type, or by trait if there is only one type."""
    designs = [strip.design for strip in strips if strip.design for _ in range(strip.copies)]
    kinds = Counter(kind_title(design.kind) for design in designs)
    return kinds if len(kinds) > 1 else Counter(t for design in designs for t in design.traits)


def _draw_strip(
    canvas: Canvas, theme: Theme, box: Box, strip: Strip, art: Mapping[str, bytes]
) -> None:
    _, _, width, height = box
    face = Canvas.filled((width, height), theme.plate)
    design, middle, size = strip.design, height // 2, (_ART, height)
    trim, badge = _BAD, curve_badge(theme)
    if design:
        trim = tone(theme.hue(design), 0.55, 0.95)
        face.image.paste(theme.picture(design, size, art), (52, 0))
    else:
        face.image.paste(_BAD, (52, 0, 52 + _ART, height))
        face.text((52 + _ART // 2, middle), "?", 44, WHITE, align=0.5)
    price = design.stats.get(badge.stat) if design else None
    face.image.paste(mix(badge.colour, BLACK, 0.6 * (price is None)), (0, 0, 52, height))
    face.text((28, middle), "–" if price is None else str(price), 36, WHITE, align=0.5, room=46)
    used = face.text((width - 14, middle), f"×{strip.copies}", 36, theme.ink, align=1, weight=800)
    face.text(
        (_ART + 64, middle), drawable(strip.name), 32, theme.ink, room=width - _ART - used - 86
    )
    corner = min(theme.corner, 12)
    face.shape((0, 0, width, height), trim, theme.shape, corner, 2)
    canvas.place(face.image, box[:2], theme.shape, corner)
