"""Chronicle's board: an old campaign map, with clock faces behind its Spirits."""

import math
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageDraw

from engine.core.designs import TOKEN, Design
from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.core.stored import find_all
from engine.core.views import View
from engine.games.chronicle import terms
from engine.games.chronicle.battleground import COLUMNS, FRONTLINE, ZONES, square, zone_name
from engine.games.chronicle.effects import InIndicator
from render.art import tone
from render.boards.parts import (
    HIGHLIGHTS_HEIGHT,
    MARGIN,
    WIDTH,
    Board,
    blank_board,
    draw_attack,
    draw_highlights,
    draw_player,
    draw_status,
    near_side,
    player_name,
)
from render.canvas import WHITE, Art, Box, Canvas, Point, mix
from render.theme import Badge, Theme
from render.tiles import draw_empty_zone, draw_tile

_TILE = 168, 204
_STEP = 178, 214
_BAR = 84
_MIDDLE = 64
_LINKS_SHOWN = 4


def _clock_face(size: Point, hue: float, dice: Random) -> Image.Image:
    image = Image.new("RGB", size, tone(hue, 0.7, 0.26))
    draw = ImageDraw.Draw(image)
    centre, reach = (size[0] / 2, size[1] / 2), max(size) * 0.5
    for share, value in ((0.95, 0.34), (0.7, 0.44), (0.45, 0.56)):
        draw.circle(centre, reach * share, tone(hue, 0.62, value))
    start = dice.random()
    for hour in range(12):
        angle = (hour + start) * math.tau / 12
        ends = [
            (centre[0] + math.cos(angle) * reach * far, centre[1] + math.sin(angle) * reach * far)
            for far in (0.76, 0.9)
        ]
        draw.line(ends, (226, 196, 128), max(2, round(reach / 40)))
    return image


def _draw_indicators(canvas: Canvas, design: Design, art: Box) -> None:
    """A diamond for the Spirit and a cross for each zone meant, with "ahead" at the top."""
    right, side = art[0] + art[2] - 20, 40
    for indicator in find_all(design.abilities, InIndicator):
        across, ahead = zip((-1, -1), (1, 1), *indicator.offsets, strict=True)
        columns, rows = range(min(across), max(across) + 1), range(max(ahead), min(ahead) - 1, -1)
        left, top = right - side * len(columns), art[1] + art[3] - 20 - side * len(rows)
        canvas.shape(
            (left - 6, top - 6, side * len(columns) + 12, side * len(rows) + 12),
            THEME.ink,
            corner=8,
        )
        for row, forward in enumerate(rows):
            for column, sideways in enumerate(columns):
                x, y = left + side * column, top + side * row
                canvas.shape((x + 2, y + 2, side - 4, side - 4), THEME.plate, corner=4)
                if (sideways, forward) in set(indicator.offsets) - {(0, 0)}:
                    canvas.text((x + side // 2, y + side // 2), "×", 52, (176, 32, 32), align=0.5)
                elif (sideways, forward) == (0, 0):
                    canvas.shape((x + 6, y + 6, side - 12, side - 12), THEME.ink, "diamond")
        right = left - 24


THEME = Theme(
    title="Chronicle: Spirit Tactics",
    ground=(222, 204, 164),
    plate=(250, 241, 218),
    ink=(52, 34, 18),
    faint=(108, 80, 46),
    accent=(255, 132, 0),
    sides=((28, 84, 140), (150, 36, 36)),
    shape="round",
    corner=12,
    backdrop=_clock_face,
    hues={
        "ember": 0.03,
        "tide": 0.55,
        "gear": 0.12,
        "veil": 0.76,
        terms.SPIRIT: 0.33,
        terms.ARCANA: 0.88,
        terms.IMPULSE: 0.46,
        terms.ESSENCE: 0.13,
    },
    badges=(Badge(terms.STRENGTH, "S", (160, 44, 32)), Badge(terms.RESILIENCE, "R", (30, 96, 120))),
    price=None,
    living=(terms.SPIRIT, terms.COMMANDER, TOKEN),
    attachment="Ess ",
    decorate=_draw_indicators,
)


def draw_board(view: View, names: Sequence[str], art: Art) -> Image.Image:
    near = near_side(view)
    grid_top = 14 + (_BAR + 8) * len(view.seats) // 2 + 6
    middle = grid_top + 2 * _STEP[1] - 5
    gap = _MIDDLE + HIGHLIGHTS_HEIGHT * bool(view.highlights)
    height = 2 * middle + gap
    canvas = blank_board(THEME, height, art)
    bars: list[Box] = []
    for seat in range(len(view.seats)):
        offset = 14 + (_BAR + 8) * (seat // 2)
        top = height - offset - _BAR if seat % 2 == near else offset
        bars.append((MARGIN, top, WIDTH - 2 * MARGIN, _BAR))
        _draw_commander(canvas, bars[seat], view, seat, player_name(names, seat))
    spirits = {card.place: card for side in view.seats for card in side.cards[FIELD]}
    places: dict[str, Box] = {}
    for team in (0, 1):
        for slot in ZONES:
            column, row = square(team, slot)
            # The far side sees the board turned round, so that left and right are its own.
            column, row = (COLUMNS - 1 - column, row) if near else (column, 3 - row)
            top = grid_top + _STEP[1] * row + gap * (row > 1)
            place = zone_name(team, slot)
            box = places[place] = MARGIN + 1 + _STEP[0] * column, top, *_TILE
            marked = place in view.marks
            if card := spirits.get(place):
                draw_tile(canvas, THEME, box, card, marked=marked)
                if len(view.seats) > 2:
                    owner = f"P{card.seat + 1}"
                    canvas.tag(
                        (box[0] + box[2] // 2, box[1] - 2),
                        owner,
                        WHITE,
                        THEME.sides[team],
                        align=0.5,
                        room=64,
                    )
                continue
            tint = mix(THEME.ground, THEME.sides[team], 0.13) if slot in FRONTLINE else None
            line = "Front" if slot in FRONTLINE else "Back"
            draw_empty_zone(canvas, THEME, box, place, line, marked=marked, tint=tint)
    draw_attack(canvas, view, places, bars)
    draw_status(canvas, THEME, middle + _MIDDLE // 2, view, names)
    if view.highlights:
        links = [
            (f"{'NEXT' if link.stressed else number} · {player_name(names, link.seat)}", link)
            for number, link in enumerate(view.highlights, start=1)
        ]
        draw_highlights(canvas, THEME, middle + _MIDDLE, links[-_LINKS_SHOWN:])
    return canvas.image


def _draw_commander(canvas: Canvas, box: Box, view: View, seat: int, name: str) -> None:
    side = view.seats[seat]
    (commander,) = side.cards[terms.COMMANDER]
    assert commander.design
    piles = (("Hand", HAND), ("Deck", DECK), ("Reload", terms.RELOAD), ("Grave", DISCARD))
    counts = [("Essence", len(commander.attached)), *((t, side.counts[zone]) for t, zone in piles)]
    subtitle = " · ".join([commander.design.name, *commander.design.traits])
    score = ("R", str(side.life)) if side.life else ("OUT", "0")
    name = f"P{seat + 1} {name}" if len(view.seats) > 2 else name
    draw_player(canvas, THEME, box, view, seat, name, score, counts, subtitle)


BOARD = Board(THEME, draw_board)
