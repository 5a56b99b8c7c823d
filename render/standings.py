"""The picture of a tournament's standings."""

from collections.abc import Mapping, Sequence

from engine.tournament.standings import Standing, percent
from render.canvas import Canvas, drawable, encode, mix
from render.theme import Theme

WIDTH = 1100
ROWS_A_PAGE = 16
HEAD = 124
_ROW = 60
_COLUMNS = {"Pts": 540, "W–L–D": 680, "OMW": 812, "GW": 938, "OGW": 1064}  # where each ends


def headed(theme: Theme, height: int, title: str, subtitle: str) -> Canvas:
    canvas = Canvas.filled((WIDTH, height), theme.ground)
    canvas.text((28, 46), drawable(title, "Tournament"), 46, theme.ink, room=WIDTH - 56, weight=800)
    canvas.text((28, 96), f"{subtitle} · {theme.title}", 28, theme.faint, room=WIDTH - 56)
    return canvas


def standings_picture(
    theme: Theme,
    title: str,
    subtitle: str,
    rows: Sequence[tuple[int, Standing[int]]],
    names: Mapping[int, str],
    tags: Mapping[int, str],
    cut: int = 0,
) -> bytes:
    """`rows` have their ranks, and a line is drawn below rank `cut`."""
    top = HEAD + 44
    canvas = headed(theme, top + _ROW * len(rows) + 18, title, subtitle)
    for heading, right in _COLUMNS.items():
        canvas.text((right, top - 22), heading, 26, theme.faint, align=1)
    for at, (rank, row) in enumerate(rows):
        y = top + at * _ROW
        middle = y + (_ROW - 8) // 2
        plate = mix(theme.plate, theme.accent, 0.25) if rank == 1 else theme.plate
        canvas.shape((18, y, WIDTH - 36, _ROW - 8), plate, theme.shape, theme.corner)
        canvas.text((62, middle), str(rank), 30, theme.faint, align=0.5, room=72)
        room = 370
        if tag := tags.get(row.player):
            room -= canvas.tag((478, middle), tag, theme.plate, theme.faint, align=1) + 8
        name = drawable(names[row.player], f"Entry {row.player}")
        canvas.text((106, middle), name, 32, theme.ink, room=room)
        points, record, *rates = _COLUMNS.values()
        canvas.text((points, middle), str(row.points), 38, theme.ink, align=1, weight=800)
        canvas.text((record, middle), row.record, 30, theme.ink, align=1, room=124)
        for right, rate in zip(rates, row.merit[1:], strict=True):
            canvas.text((right, middle), percent(rate), 30, theme.faint, align=1, room=112)
        if rank == cut:
            canvas.shape((18, y + _ROW - 7, WIDTH - 36, 6), theme.accent)
    return encode(canvas.image)
