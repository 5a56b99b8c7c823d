"""The picture of a knockout bracket."""

from collections.abc import Mapping, Sequence

from engine.tournament.schedules import knockout_title
from engine.tournament.tables import Table
from render.canvas import Box, Canvas, drawable, encode, mix
from render.standings import HEAD, WIDTH, headed
from render.theme import Theme

MOST_COLUMNS = 3  # any more would squeeze the names past reading on a phone
_SIDE = 54
_PITCH = 2 * _SIDE + 28
_GAP = 32


def bracket_picture(
    theme: Theme,
    title: str,
    rounds: Sequence[Sequence[Table]],
    names: Mapping[int, str],
    seeds: Sequence[int],
) -> bytes:
    """`rounds` are those paired so far, from one of at most eight tables. The rest are blank."""
    first = len(rounds[0])
    columns = min(MOST_COLUMNS, first.bit_length())
    width = (WIDTH - 40 - _GAP * (columns - 1)) // columns
    top = HEAD + 48
    canvas = headed(theme, top + first * _PITCH, title, "Bracket")
    winners: list[int | None] = []
    for column in range(columns):
        left, pitch, count = 20 + column * (width + _GAP), _PITCH << column, first >> column
        canvas.text((left + 8, top - 24), knockout_title(count), 28, theme.faint)
        tables = rounds[column] if column < len(rounds) else _to_come(winners)
        for at, table in enumerate(tables):
            middle = top + at * pitch + pitch // 2 - 8
            if column:
                _join(canvas, theme, left, middle, pitch // 4)
            for side, entry in enumerate(table.sides):
                box = left, middle - _SIDE + side * _SIDE + 1, width, _SIDE - 2
                won = entry is not None and entry == table.winner
                plate = mix(theme.plate, theme.accent, 0.3) if won else theme.plate
                canvas.shape(box, plate, theme.shape, theme.corner)
                if entry is not None:
                    name = drawable(names[entry], f"Entry {entry}")
                    _fill(canvas, theme, box, table, side, seeds.index(entry) + 1, name)
                elif table.score:
                    canvas.text((left + 52, box[1] + _SIDE // 2), "bye", 28, theme.faint)
        winners = [table.winner for table in tables]
    return encode(canvas.image)


def _to_come(winners: Sequence[int | None]) -> list[Table]:
    return [Table(0, 0, 0, pair) for pair in zip(winners[::2], winners[1::2], strict=True)]


def _join(canvas: Canvas, theme: Theme, left: int, middle: int, reach: int) -> None:
    spine = left - _GAP // 2
    canvas.shape((spine - 2, middle - reach - 2, 4, 2 * reach + 4), theme.faint)
    for x, y in ((left - _GAP, middle - reach), (left - _GAP, middle + reach), (spine, middle)):
        canvas.shape((x, y - 2, _GAP // 2, 4), theme.faint)


def _fill(
    canvas: Canvas, theme: Theme, box: Box, table: Table, side: int, seed: int, name: str
) -> None:
    left, top, width, height = box
    middle, won = top + height // 2, table.winner == table.sides[side]
    ink = theme.faint if table.score and not won else theme.ink
    canvas.text((left + 26, middle), str(seed), 24, theme.faint, align=0.5, room=42)
    canvas.text((left + 52, middle), name, 32, ink, room=width - 112, weight=800 if won else 700)
    if table.score and table.is_match:
        canvas.text((left + width - 14, middle), str(table.score.wins[side]), 36, ink, align=1)
    if won:
        canvas.shape((left + width - 56, middle - 9, 14, 18), ink, "pointer")
