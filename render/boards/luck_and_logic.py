"""Luck & Logic's board: gold gates under a night sky."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from PIL import Image, ImageDraw

from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.core.views import SeatView, View
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.circles import CIRCLES, ROW
from render.art import tone
from render.boards.parts import (
    DANGER,
    HIGHLIGHTS_HEIGHT,
    MARGIN,
    WIDTH,
    Board,
    blank_board,
    draw_highlights,
    draw_player,
    draw_status,
    near_side,
    player_name,
)
from render.canvas import BLACK, Art, Box, Canvas, Point, drawable, mix
from render.theme import Badge, Theme
from render.tiles import draw_empty_zone, draw_tile

_COLUMN, _GAP = 357, 11
_TILE_HEIGHT, _GATE_HEIGHT, _ROW_HEIGHT = 178, 32, 226
_BAR = 84
_MIDDLE = 56
_GOLD = (232, 190, 92)


def _portal(size: Point, hue: float, dice: Random) -> Image.Image:
    image = Image.new("RGB", size, tone(hue, 0.8, 0.2))
    draw = ImageDraw.Draw(image)
    centre, start = (size[0] / 2, size[1] / 2), dice.random()
    for ray in range(0, 24, 2):
        angles = [(ray + start + edge) * math.tau / 24 for edge in (0, 1)]
        tips = [
            (centre[0] + math.cos(a) * size[0], centre[1] + math.sin(a) * size[0]) for a in angles
        ]
        draw.polygon([centre, *tips], tone(hue, 0.75, 0.32))
    for reach, width in ((0.62, 3), (0.54, 1)):
        line = max(1, size[1] * width // 160)
        draw.regular_polygon((*centre, size[1] * reach), 6, outline=_GOLD, width=line)
    return image


THEME = Theme(
    title="Luck & Logic",
    ground=(8, 20, 40),
    plate=(20, 40, 72),
    ink=(240, 245, 255),
    faint=(150, 174, 210),
    accent=(96, 240, 255),
    sides=((36, 92, 190), (168, 48, 84)),
    shape="round",
    corner=22,
    backdrop=_portal,
    hues={
        "red": 0.0,
        "yellow": 0.14,
        "green": 0.34,
        "blue": 0.58,
        "purple": 0.77,
        terms.GATE: 0.12,
    },
    badges=(
        Badge(terms.POWER, "P", (170, 52, 44), share=2),
        Badge(terms.AURA, "A", (104, 64, 190)),
        Badge(terms.LIMIT, "L", (20, 118, 112)),
    ),
    price=Badge(terms.LEVEL, "LV", (150, 108, 16)),
    living=terms.MEMBERS,
    attachment="Soul ",
)


def draw_board(view: View, names: Sequence[str], art: Art) -> Image.Image:
    middle = 14 + _BAR + 12 + 2 * _ROW_HEIGHT - 8
    height = 2 * middle + _MIDDLE + HIGHLIGHTS_HEIGHT * bool(view.highlights)
    canvas = blank_board(THEME, height, art)
    places: dict[str, Box] = {}
    for seat, side in enumerate(view.seats):
        near = seat == near_side(view)

        def top(offset: int, tall: int, near: bool = near) -> int:
            return height - offset - tall if near else offset

        def across(circle: int, circles: int, offset: int, tall: int) -> Box:
            behind = 14 + _BAR + 12 + _ROW_HEIGHT * (circle < ROW)
            left = MARGIN + _COLUMN * (circle % ROW)
            return left, top(behind + offset, tall), _COLUMN * circles - _GAP, tall

        bar = MARGIN, top(14, _BAR), WIDTH - 2 * MARGIN, _BAR
        _draw_bar(canvas, bar, view, seat, player_name(names, seat))
        empty = set(CIRCLES)
        for card in side.cards[FIELD]:
            territory = card.stats[terms.TERRITORY]
            box = places[card.place] = across(card.slot, territory, _GATE_HEIGHT + 6, _TILE_HEIGHT)
            draw_tile(canvas, THEME, box, card, marked=card.place in view.marks)
            empty -= set(range(card.slot, card.slot + territory))
        for gate in side.cards[terms.GATES]:
            box = across(gate.slot, 1, 0, _GATE_HEIGHT)
            fallen = gate.design.name if gate.design else None
            canvas.image.paste(_gate(box[2:], gate.place, fallen), box[:2])
            if gate.slot in empty:
                box = across(gate.slot, 1, _GATE_HEIGHT + 6, _TILE_HEIGHT)
                state = "" if gate.face_up else "unguarded"
                draw_empty_zone(
                    canvas, THEME, box, gate.place, state, marked=gate.place in view.marks
                )
    if view.attack and view.attack.defender:
        for place, role in ((view.attack.attacker, "ATTACKER"), (view.attack.defender, "DEFENDER")):
            box = places[place]  # an arrow would cross the members between them
            canvas.shape(box, DANGER, corner=THEME.corner, line=7)
            canvas.tag((box[0] + box[2] - 8, box[1] + 68), role, BLACK, DANGER, align=1)
    draw_status(canvas, THEME, middle + _MIDDLE // 2, view, names)
    headed = [
        (player_name(names, each.seat) + " · WINS NOW" * each.stressed, each)
        for each in view.highlights
    ]
    draw_highlights(canvas, THEME, middle + _MIDDLE, headed, least=2)
    return canvas.image


@lru_cache(maxsize=100)
def _gate(size: Point, place: str, fallen: str | None) -> Image.Image:
    canvas, box, at = Canvas.filled(size, THEME.ground), (0, 0, *size), (size[0] // 2, size[1] // 2)
    if fallen:
        canvas.shape(box, mix(THEME.ground, THEME.faint, 0.5), corner=8, line=2)
        text = f"{place} fallen: {drawable(fallen)}"
        canvas.text(at, text, 24, THEME.faint, align=0.5, room=box[2] - 16)
    else:
        canvas.shape(box, _GOLD, corner=8)
        canvas.text(at, f"{place} GATE", 24, BLACK, align=0.5, weight=800)
    return canvas.image


def _level_summary(side: SeatView) -> str:
    levels = side.cards[terms.LEVEL]
    shown = (card.design.facts for card in levels if card.face_up and card.design)
    colours = sorted({facts[terms.COLOUR].title() for facts in shown if terms.COLOUR in facts})
    rested = sum("rested" in card.notes for card in levels)
    refreshed = side.counts[terms.REMOVED] > terms.SPARE_GATES
    return " · ".join([*colours, *[f"{rested} rested"] * bool(rested), *["refreshed"] * refreshed])


def _draw_bar(canvas: Canvas, box: Box, view: View, seat: int, name: str) -> None:
    side = view.seats[seat]
    piles = {
        "Level": terms.LEVEL,
        "Stock": terms.STOCK,
        "Hand": HAND,
        "Deck": DECK,
        "Drop": DISCARD,
    }
    counts = [(title, side.counts[zone]) for title, zone in piles.items()]
    score = "GATES", str(side.life)
    draw_player(canvas, THEME, box, view, seat, name, score, counts, _level_summary(side))


BOARD = Board(THEME, draw_board, quality=40)
