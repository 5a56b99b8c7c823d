"""The pieces that every game's board has."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.core.views import Highlight, View
from render.canvas import BLACK, WHITE, Art, Box, Canvas, Point, drawable, fit_lines, mix
from render.theme import Theme

WIDTH = 1100
MARGIN = 20
HIGHLIGHTS_HEIGHT = 116
DANGER = (255, 72, 72)
_NAME, _LAST_COUNT, _COUNT_STEP = 188, 62, 100  # across a player's bar


class Board(NamedTuple):
    theme: Theme
    draw: Callable[[View, Sequence[str], Art], Image.Image]
    quality: int = 50  # low enough that few boards must be encoded twice to be small enough


def blank_board(theme: Theme, height: int, art: Art) -> Canvas:
    return Canvas.filled((WIDTH, height), theme.ground, art)


def near_side(view: View) -> int:
    """The team drawn at the bottom: the viewer's, or for spectators the first."""
    return (view.viewer or 0) % 2


def player_name(names: Sequence[str], seat: int) -> str:
    return drawable(names[seat], f"Player {seat + 1}")


def middle(box: Box) -> Point:
    return box[0] + box[2] // 2, box[1] + box[3] // 2


def draw_player(
    canvas: Canvas,
    theme: Theme,
    box: Box,
    view: View,
    seat: int,
    name: str,
    score: tuple[str, str],
    counts: Sequence[tuple[str, int]],
    subtitle: str = "",
) -> None:
    """A player's bar: their score, their name, and the sizes of their piles."""
    left, top, width, height = box
    centre = top + height // 2
    lit = seat in view.awaited or bool(view.outcome and seat in view.outcome.winners)
    titles = tuple(title for title, _ in counts)
    canvas.image.paste(_empty_bar(theme, box[2:], seat % 2, titles, lit), box[:2])
    label, value = score
    room = 122 if len(label) == 1 else 90
    used = canvas.text((left + 158, centre), value, 60, WHITE, align=1, room=room, weight=800)
    canvas.text((left + 12, centre + 6), label, 24, WHITE, room=142 - used)
    x = left + width - _LAST_COUNT
    for _, count in reversed(counts):
        canvas.text((x, centre - 13), str(count), 38, theme.ink, align=0.5)
        x -= _COUNT_STEP
    start = left + _NAME + 34 * lit
    room = x + 44 - start
    if subtitle:
        canvas.text((start, centre - 15), name, 32, theme.ink, room=room)
        canvas.text((start, centre + 21), drawable(subtitle), 24, theme.faint, room=room)
    else:
        canvas.text((start, centre), name, 38, theme.ink, room=room)


@lru_cache(maxsize=32)
def _empty_bar(
    theme: Theme, size: Point, side: int, titles: tuple[str, ...], lit: bool
) -> Image.Image:
    canvas, box, centre = Canvas.filled(size, theme.ground), (0, 0, *size), size[1] // 2
    canvas.shape(box, theme.plate, theme.shape, theme.corner)
    canvas.shape((0, 0, 170, size[1]), theme.sides[side], theme.shape, theme.corner)
    for column, title in enumerate(reversed(titles)):
        x = size[0] - _LAST_COUNT - _COUNT_STEP * column
        canvas.text((x, centre + 23), title, 24, theme.faint, align=0.5, room=94)
    if lit:
        canvas.shape(box, theme.accent, theme.shape, theme.corner, 4)
        canvas.shape((_NAME, centre - 14, 24, 28), theme.accent, "pointer")
    return canvas.image


def draw_status(canvas: Canvas, theme: Theme, y: int, view: View, names: Sequence[str]) -> None:
    """The line across the middle: the turn and phase, or the result; and any table options."""
    if view.outcome:
        winners = " and ".join(player_name(names, seat) for seat in view.outcome.winners)
        verdict = f"{winners} win{'s' * (len(view.outcome.winners) == 1)}" if winners else "A draw"
        canvas.shape((MARGIN, y - 26, WIDTH - 2 * MARGIN, 52), theme.accent, corner=12)
        canvas.text((WIDTH // 2, y), verdict, 38, BLACK, align=0.5, room=WIDTH - 80, weight=800)
        return
    options = " ".join(f"{name}={value}" for name, value in view.options.items())
    lines = fit_lines(options, 24, 620)
    widths = [
        canvas.text(
            (WIDTH - MARGIN, y + 25 * row - 12 * (len(lines) - 1)),
            text,
            24,
            theme.faint,
            align=1,
            room=620,
        )
        for row, text in enumerate(lines)
    ]
    room = WIDTH - 2 * MARGIN - (max(widths) + 16) * bool(options)
    line = f"Turn {view.turn} · {view.phase} · {player_name(names, view.active)}"
    used = canvas.text((MARGIN, y), line, 30, theme.ink, room=room)
    if room - used > 40:
        rule = MARGIN + used + 16, y - 1, MARGIN + room, y + 2
        canvas.image.paste(mix(theme.ground, theme.faint, 0.5), rule)


def draw_attack(canvas: Canvas, view: View, places: dict[str, Box], players: Sequence[Box]) -> None:
    if attack := view.attack:
        source = places[attack.attacker]
        target = places[attack.defender] if attack.defender else players[attack.seat]
        (from_x, from_y), (to_x, to_y) = middle(source), middle(target)
        way = (to_y > from_y) - (to_y < from_y)
        start = from_x, from_y + way * (source[3] // 2 - 4)
        if not attack.defender:
            to_x = target[0] + 110
        canvas.arrow(start, (to_x, to_y - way * (target[3] // 2 - 2)), DANGER)


def draw_highlights(
    canvas: Canvas, theme: Theme, top: int, headed: Sequence[tuple[str, Highlight]], least: int = 3
) -> None:
    """Left to right, each under its heading, in at least `least` columns."""
    width = (WIDTH - 2 * MARGIN + 8) // max(least, len(headed))
    for column, (heading, highlight) in enumerate(headed):
        box = MARGIN + width * column, top, width - 8, HIGHLIGHTS_HEIGHT - 14
        canvas.shape(box, theme.sides[highlight.seat % 2], corner=12)
        for y, text, size in (
            (20, heading, 24),
            (51, highlight.title, 36),
            (83, highlight.detail, 24),
        ):
            canvas.text((box[0] + 12, top + y), drawable(text, " "), size, WHITE, room=width - 30)
        if highlight.stressed:
            canvas.shape(box, theme.accent, corner=12, line=5)
