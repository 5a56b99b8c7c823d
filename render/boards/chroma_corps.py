"""Chroma Corps' board: one bright line of cadets, top to bottom, so that range can be counted."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.core.views import CardView, View
from engine.games.chroma_corps import terms
from engine.games.chroma_corps.game import ChromaCorps
from render.art import artwork, tone, uploaded
from render.boards.parts import (
    MARGIN,
    WIDTH,
    Board,
    blank_board,
    draw_player,
    draw_status,
    near_side,
    player_name,
)
from render.canvas import BLACK, WHITE, Art, Box, Canvas, Point, drawable, fit_lines
from render.theme import Badge, Theme
from render.tiles import draw_empty_zone, draw_stats

_BAR = 84
_CADET, _EMPTY, _GAP = 148, 60, 12
_MIDDLE = 56
_ROW, _ART, _STATS = WIDTH - 2 * MARGIN, 150, 236
_TEXT, _TEXT_ROOM = _ART + 20, _ROW - _ART - _STATS - 48
_SPARK = (255, 196, 0)


def _polka_dots(size: Point, hue: float, dice: Random) -> Image.Image:
    image = Image.new("RGB", size, tone(hue, 0.3, 1))
    draw = ImageDraw.Draw(image)
    step, dot = size[1] / 5, tone(hue + dice.choice((-0.08, 0.08)), 0.5, 1)
    for row in range(6):
        for column in range(round(size[0] / step) + 2):
            draw.circle(((column - row % 2 / 2) * step, row * step), step * (0.1 + 0.05 * row), dot)
    return image


THEME = Theme(
    title="Chroma Corps",
    ground=(232, 236, 250),
    plate=(255, 255, 255),
    ink=(34, 28, 64),
    faint=(92, 88, 128),
    accent=(255, 150, 40),
    sides=((0, 132, 124), (204, 44, 132)),
    shape="round",
    corner=26,
    backdrop=_polka_dots,
    hues={
        "cool": 0.56,
        "creepy": 0.76,
        "cute": 0.94,
        terms.CONSUMABLE: 0.33,
        terms.ATTACHABLE: 0.11,
    },
    badges=(
        Badge(terms.HP, "HP", (208, 44, 68), share=3),
        Badge(terms.RANGE, "R", (44, 100, 204), share=2),
    ),
    price=Badge(terms.ENERGY, "EN", (176, 116, 0)),
    living=(terms.CADET,),
)


def draw_board(view: View, names: Sequence[str], art: Art) -> Image.Image:
    slots = int(view.options.get("slots", ChromaCorps.table_options[0].default))
    lines = [{card.slot: card for card in side.cards[FIELD]} for side in view.seats]
    near = near_side(view)
    rows = [(1 - near, slot) for slot in reversed(range(slots))] + [
        (near, slot) for slot in range(slots)
    ]
    heights = [_CADET if slot in lines[seat] else _EMPTY for seat, slot in rows]
    top = 14 + _BAR + _GAP + 2
    height = 2 * top + sum(heights) + _GAP * (len(rows) - 2) + _MIDDLE
    canvas = blank_board(THEME, height, art)
    for (seat, slot), tall in zip(rows, heights, strict=True):
        if (seat, slot) == (near, 0):
            draw_status(canvas, THEME, top - _GAP + _MIDDLE // 2, view, names)
            top += _MIDDLE - _GAP
        box, place = (MARGIN, top, _ROW, tall), f"{'AB'[seat]}{slot + 1}"
        if card := lines[seat].get(slot):
            _draw_cadet(canvas, box, card, marked=place in view.marks)
        else:
            draw_empty_zone(canvas, THEME, box, place, marked=place in view.marks)
        top += tall + _GAP
    for seat, side in enumerate(view.seats):
        bar = MARGIN, height - 14 - _BAR if seat == near else 14, _ROW, _BAR
        piles = (("Hand", HAND), ("Deck", DECK), ("Discard", DISCARD))
        counts = [(title, side.counts[zone]) for title, zone in piles]
        score = "VP", f"{side.life}/{terms.POINTS_TO_WIN}"
        draw_player(canvas, THEME, bar, view, seat, player_name(names, seat), score, counts)
    return canvas.image


class _Cadet(NamedTuple):
    """What stays the same while a cadet is in the line, as the key to its cache."""

    name: str
    traits: tuple[str, ...]
    hue: float
    lines: tuple[str, ...]
    upload: bytes | None


def _draw_cadet(canvas: Canvas, box: Box, card: CardView, *, marked: bool) -> None:
    design, (left, top, width, height) = card.design, box
    assert design
    labels = [(f"+ {drawable(item.name)}", _SPARK) for item in card.attached]
    labels += [(note.upper(), THEME.ground) for note in (*card.keywords, *card.notes)]
    text = " ".join(f"{each.label}: {each.text}" for each in design.abilities)
    lines = tuple(fit_lines(drawable(text, " "), 24, _TEXT_ROOM, 2 if labels else 3))
    cadet = _Cadet(design.name, design.traits, THEME.hue(design), lines, canvas.art.get(design.art))
    canvas.image.paste(_plate(cadet), (left, top))
    canvas.tag((left + 12, top + 26), card.place, WHITE, THEME.sides[card.seat])
    x = left + _TEXT
    for label, colour in labels:
        if (space := left + width - _STATS - 24 - x) > 70:
            x += 8 + canvas.tag((x, top + height - 24), label, BLACK, colour, room=space)
    x = left + width - _STATS - 16
    stats = [(badge, card.stats[badge.stat], design.stats[badge.stat]) for badge in THEME.badges]
    canvas.image.paste(_stats(tuple(stats)), (x, top + 16))
    canvas.image.paste(_energy(card.counters, card.stats[terms.ENERGY]), (x, top + 82))
    if marked:
        canvas.shape(box, THEME.accent, corner=THEME.corner, line=7)


@lru_cache(maxsize=64)
def _plate(cadet: _Cadet) -> Image.Image:
    box, window = (0, 0, _ROW, _CADET), (_ART, _CADET - 12)
    canvas = Canvas.filled(box[2:], THEME.ground)
    canvas.shape(box, THEME.plate, corner=THEME.corner)
    if cadet.upload:
        art = uploaded(cadet.upload, window)
    else:
        art = artwork(cadet.name, cadet.traits, cadet.hue, window, THEME.backdrop, True)
    canvas.place(art, (6, 6), corner=THEME.corner - 6)
    canvas.tag((6 + _ART // 2, _CADET - 24), cadet.traits[0].upper(), WHITE, THEME.ink, align=0.5)
    canvas.text((_TEXT, 28), drawable(cadet.name), 34, THEME.ink, room=_TEXT_ROOM)
    for index, line in enumerate(cadet.lines):
        canvas.text((_TEXT, 63 + 27 * index), line, 24, THEME.faint, room=_TEXT_ROOM)
    canvas.shape(box, tone(cadet.hue, 0.6, 0.9), corner=THEME.corner, line=3)
    return canvas.image


@lru_cache(maxsize=100)
def _stats(stats: tuple[tuple[Badge, int, int], ...]) -> Image.Image:
    canvas = Canvas.filled((_STATS, 56), THEME.plate)
    draw_stats(canvas, (0, 0, _STATS, 56), stats)
    return canvas.image


@lru_cache(maxsize=32)
def _energy(held: int, cost: int) -> Image.Image:
    canvas, charged = Canvas.filled((_STATS, 50), THEME.plate), held >= cost
    canvas.shape((0, 0, _STATS, 50), _SPARK if charged else THEME.ground, corner=14)
    canvas.text((12, 27), "READY" if charged else "ENERGY", 24, THEME.ink)
    canvas.text((_STATS - 12, 24), f"{held}/{cost}", 38, THEME.ink, align=1, room=110)
    return canvas.image


BOARD = Board(THEME, draw_board, quality=45)
