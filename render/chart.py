"""Win rates with their intervals, as a chart."""

from collections.abc import Mapping
from typing import TypeAlias

from PIL import Image

from engine.opponent.records import Record
from render.canvas import Canvas, drawable, fit_lines, mix
from render.standings import HEAD, WIDTH, headed
from render.theme import Theme

Sections: TypeAlias = Mapping[str, Mapping[str, Record]]

FAIR = 0.4, 0.6
_ROW, _HEADING, _FOOT = 72, 56, 60
_LEFT, _RIGHT = 430, 940  # where 0% and 100% stand


def _x(rate: float) -> int:
    return round(_LEFT + rate * (_RIGHT - _LEFT))


def chart(theme: Theme, title: str, subtitle: str, sections: Sections) -> Image.Image:
    height = HEAD + sum(_HEADING + _ROW * len(rows) for rows in sections.values()) + _FOOT
    canvas, y = headed(theme, height, title, subtitle), HEAD
    for heading, rows in sections.items():
        canvas.text((28, y + 32), heading, 30, theme.ink, room=_LEFT - 60, weight=800)
        for tick in (0, *FAIR, 1):
            canvas.text((_x(tick), y + 32), f"{tick:.0%}", 24, theme.faint, align=0.5)
        y += _HEADING
        for label, record in rows.items():
            _row(canvas, theme, y, drawable(label), record)
            y += _ROW
    legend = "Dot: the first name's win rate. Bar: its 95% interval. Band: 40–60%."
    canvas.text((28, y + 26), legend, 26, theme.faint, room=WIDTH - 56)
    return canvas.image


def _row(canvas: Canvas, theme: Theme, top: int, label: str, record: Record) -> None:
    tall, room = _ROW - 8, _LEFT - 56
    middle, (low, high) = top + tall // 2, map(_x, record.interval)
    canvas.shape((18, top, WIDTH - 36, tall), theme.plate, theme.shape, theme.corner)
    band = _x(FAIR[0]), top, _x(FAIR[1]) - _x(FAIR[0]), tall
    canvas.shape(band, mix(theme.plate, theme.ink, 0.14))
    canvas.shape((_LEFT, middle - 1, _RIGHT - _LEFT, 2), mix(theme.plate, theme.ink, 0.3))
    canvas.shape((_x(0.5) - 1, top, 2, tall), theme.faint)
    canvas.shape((low, middle - 6, max(2, high - low), 12), theme.accent)
    canvas.shape((_x(record.rate) - 13, middle - 13, 26, 26), theme.ink, "oval")
    lines = fit_lines(label, 28, room)
    for number, line in enumerate(lines):
        y = middle + 30 * number - 15 * (len(lines) - 1)
        canvas.text((34, y), line, 28, theme.ink, room=room)
    canvas.text((WIDTH - 34, middle), f"{record.rate:.0%}", 36, theme.ink, align=1, weight=800)
