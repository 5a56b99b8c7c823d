"""Revion's board: a neon city at night."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from PIL import Image, ImageDraw

from engine.core.abilities import Timing
from engine.core.designs import TOKEN, Design
from engine.core.state import DECK, DISCARD, FIELD, HAND
from engine.core.views import CardView, View
from engine.games.revion import terms
from render.art import tone
from render.boards.parts import (
    MARGIN,
    WIDTH,
    Board,
    blank_board,
    draw_attack,
    draw_player,
    draw_status,
    near_side,
    player_name,
)
from render.canvas import BLACK, Art, Box, Canvas, Point, drawable, fit_lines, gradient, mix
from render.theme import Badge, Theme
from render.tiles import card_back, draw_empty_zone, draw_tile

HEIGHT = 1040
_TILE = 200, 268
_BAR, _SCRIPT = 84, 76
_PAGES_SHOWN = 5


def _city(size: Point, hue: float, dice: Random) -> Image.Image:
    width, height = size
    image = gradient(size, tone(0.7, 0.8, 0.2), mix(tone(hue, 0.8, 0.8), tone(0.85, 0.8, 0.7), 0.5))
    draw = ImageDraw.Draw(image)
    sun = width * dice.choice((0.16, 0.84)), height * dice.uniform(0.25, 0.45)
    draw.circle(sun, height * 0.17, tone(hue + 0.08, 0.35, 1))
    for tallest, value in ((0.55, 0.3), (0.36, 0.13)):
        x = 0.0
        while x < width:
            span, top = width * dice.uniform(0.05, 0.11), height * (1 - dice.uniform(0.12, tallest))
            draw.rectangle((x, top, x + span, height), tone(0.71, 0.7, value))
            for _ in range(4):
                at = x + span * dice.uniform(0.15, 0.7), dice.uniform(top + 6, height + 6)
                draw.rectangle((*at, at[0] + width / 110, at[1] + width / 70), tone(hue, 0.4, 0.9))
            x += span + width / 200
    return image


THEME = Theme(
    title="Revion",
    ground=(13, 11, 28),
    plate=(30, 26, 58),
    ink=(244, 241, 255),
    faint=(166, 158, 210),
    accent=(255, 224, 70),
    sides=((0, 128, 160), (190, 36, 120)),
    shape="cut",
    corner=16,
    backdrop=_city,
    hues={
        "flame": 0.04,
        "street": 0.1,
        "volt": 0.15,
        "insect": 0.28,
        "warden": 0.44,
        "machine": 0.53,
        "scribe": 0.6,
        "ghost": 0.68,
        "shade": 0.77,
        "runner": 0.9,
        "dragon": 0.97,
    },
    badges=(
        Badge(terms.DRIVE, "D", (196, 62, 30)),
        Badge(terms.ENDURANCE, "E", (20, 128, 92)),
        Badge(terms.HIT, "H", (112, 66, 200)),
    ),
    price=Badge(terms.COST, "C", (28, 104, 214)),
    living=(terms.CREATURE, TOKEN),
)


def draw_board(view: View, names: Sequence[str], art: Art) -> Image.Image:
    canvas = blank_board(THEME, HEIGHT, art)
    places: dict[str, Box] = {}
    bars: list[Box] = []
    for seat, side in enumerate(view.seats):

        def row(offset: int, height: int, near: bool = seat == near_side(view)) -> int:
            return HEIGHT - offset - height if near else offset

        bars.append((MARGIN, row(16, _BAR), WIDTH - 2 * MARGIN, _BAR))
        piles = (("Hand", HAND), ("Deck", DECK), ("Torn", DISCARD))
        counts = [(title, side.counts[zone]) for title, zone in piles]
        name = player_name(names, seat)
        draw_player(canvas, THEME, bars[seat], view, seat, name, ("LIFE", str(side.life)), counts)
        _draw_script(canvas, row(112, _SCRIPT), side.cards[terms.SCRIPT])
        field = {card.slot: card for card in side.cards[FIELD]}
        for slot in range(5):
            place = f"{'AB'[seat]}{slot + 1}"
            box = places[place] = MARGIN + 215 * slot, row(208, _TILE[1]), *_TILE
            if slot in field:
                draw_tile(canvas, THEME, box, field[slot], marked=place in view.marks)
            else:
                sort = "Token" if slot in terms.TOKEN_ZONES else "Creature"
                draw_empty_zone(canvas, THEME, box, place, sort, marked=place in view.marks)
    draw_status(canvas, THEME, HEIGHT // 2, view, names)
    draw_attack(canvas, view, places, bars)
    return canvas.image


def _has_cast(design: Design) -> bool:
    return any(a.zone == terms.SCRIPT and a.timing is Timing.ACTIVATED for a in design.abilities)


def _draw_script(canvas: Canvas, top: int, pages: Sequence[CardView]) -> None:
    centre = top + _SCRIPT // 2
    canvas.image.paste(_script_heading(), (MARGIN, top))
    canvas.text((MARGIN + 158, centre), str(len(pages)), 50, THEME.ink, align=1, room=60)
    face_up = [page.design for page in pages if page.face_up and page.design]
    x = MARGIN + 182
    if down := len(pages) - len(face_up):
        canvas.image.paste(card_back(THEME, (54, _SCRIPT), 9), (x, top))
        x += 70 + canvas.text((x + 58, centre), f"×{down}", 30, THEME.ink)
    face_up.sort(key=lambda design: not _has_cast(design))
    shown = face_up[: _PAGES_SHOWN - (len(face_up) > _PAGES_SHOWN)]
    width = min(190, (WIDTH - MARGIN - x) // max(1, min(len(face_up), _PAGES_SHOWN)) - 6)
    for design in shown:
        canvas.image.paste(_page(design.name, THEME.hue(design), width), (x, top))
        if _has_cast(design):
            canvas.tag((x + width - 4, top), "CAST", BLACK, THEME.ink, align=1)
        x += width + 6
    if len(shown) < len(face_up):
        canvas.text(
            (x + 8, centre), f"+{len(face_up) - len(shown)} more", 26, THEME.ink, room=width
        )


@cache
def _script_heading() -> Image.Image:
    assert THEME.price
    canvas = Canvas.filled((170, _SCRIPT), THEME.ground)
    canvas.shape((0, 0, 170, _SCRIPT), THEME.price.colour, THEME.shape, 12)
    canvas.text((12, _SCRIPT // 2 + 4), "PAGES", 24, THEME.ink, room=84)
    return canvas.image


@lru_cache(maxsize=100)
def _page(name: str, hue: float, width: int) -> Image.Image:
    canvas, box = Canvas.filled((width, _SCRIPT), THEME.ground), (0, 0, width, _SCRIPT)
    canvas.shape(box, mix(THEME.plate, tone(hue, 0.8, 0.8), 0.3), THEME.shape, 12)
    canvas.shape(box, tone(hue, 0.55, 0.95), THEME.shape, 12, 2)
    lines = fit_lines(drawable(name), 24, width - 14)
    for index, line in enumerate(lines):
        y = _SCRIPT // 2 + 4 + 26 * index - 13 * (len(lines) - 1)
        canvas.text((width // 2, y), line, 24, THEME.ink, align=0.5, room=width - 14)
    return canvas.image


BOARD = Board(THEME, draw_board)
