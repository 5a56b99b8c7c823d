"""A card's art: an uploaded picture, or else a faceted figure, always the same for one name."""

import colorsys
import io
import zlib
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from render.canvas import BLACK, WHITE, Colour, Point, mix

Backdrop: TypeAlias = Callable[[Point, float, Random], Image.Image]  # from a size and a hue
Outline: TypeAlias = tuple[tuple[float, float], ...]


class Figure(NamedTuple):
    """The right half of a figure, in a square from -1 to 1, and the words that suggest it."""

    words: str
    outline: Outline
    eye: Outline


_SLANT = ((0.12, 0.12), (0.44, -0.06), (0.36, 0.18))
# fmt: off
FIGURES = (
    Figure("beast fox cub lion lynx hound wolf jackal cat boar stoat vixen hare elephant stag",
           ((0, -.42), (.24, -.46), (.62, -.98), (.7, -.3), (.86, .16), (.56, .3), (.5, .48),
            (.2, .7), (0, .92)), _SLANT),
    Figure("machine drone robot titan golem colossus walker sentry clockwork gunner",
           ((0, -.6), (.3, -.6), (.34, -.95), (.44, -.95), (.46, -.56), (.64, -.36), (.64, -.14),
            (.84, -.1), (.84, .36), (.62, .4), (.44, .82), (0, .82)),
           ((0, -.06), (.46, -.12), (.42, .12), (0, .16))),
    Figure("insect moth beetle mantis mite queen fairy",
           ((0, -.36), (.08, -.44), (.26, -.92), (.18, -.34), (.6, -.7), (1.1, -.6), (.98, -.04),
            (.52, .12), (.84, .44), (.56, .84), (.14, .36), (0, .8)),
           ((.5, -.3), (.7, -.44), (.84, -.28), (.68, -.14))),
    Figure("ghost shade wraith phantom witch wisp regent empress oracle creepy",
           ((0, -.95), (.34, -.72), (.58, -.2), (.62, .26), (.92, .86), (.54, .66), (.4, .98),
            (.2, .7), (0, .96)), ((.1, -.14), (.34, -.26), (.3, .06), (.14, .04))),
    Figure("bird crow finch owl hawk angel heron",
           ((0, -.66), (.16, -.52), (.2, -.14), (.56, -.44), (1.14, -.84), (1, -.3), (.84, -.24),
            (.86, .04), (.62, .08), (.58, .32), (.2, .36), (.36, .86), (0, .7)),
           ((.03, -.4), (.14, -.48), (.12, -.34))),
    Figure("dragon demon serpent cobra drake wyrm",
           ((0, -.5), (.22, -.36), (.5, -.56), (.6, -1), (.8, -.5), (.58, -.2), (.92, -.08),
            (.56, .16), (.68, .42), (.32, .44), (.24, .86), (0, .96)), _SLANT),
    Figure("runner scribe warden knight hoplite archer priest lancer pilot raider admiral clerk",
           ((0, -.92), (.3, -.8), (.46, -.44), (.44, .02), (.26, .3), (.78, .48), (.98, 1.1),
            (0, 1.1)), ((0, -.28), (.34, -.42), (.3, -.18), (0, -.12))),
)
SIGIL = Figure("", ((0, -.95), (.2, -.36), (.62, -.6), (.4, -.18), (.95, 0), (.4, .18), (.62, .6),
                    (.2, .36), (0, .95)), ((0, -.26), (.18, 0), (0, .26)))
# fmt: on


def tone(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = (round(255 * p) for p in colorsys.hsv_to_rgb(hue % 1, saturation, value))
    return red, green, blue


def hue_of(word: str) -> float:
    return zlib.crc32(word.casefold().encode()) % 360 / 360


def _figure(words: list[str], dice: Random) -> Figure:
    for word in words:
        for figure in FIGURES:
            if word in figure.words.split():
                return figure
    return dice.choice(FIGURES)


@lru_cache(maxsize=100)
def uploaded(picture: bytes, size: Point) -> Image.Image:
    """Cropped to fill `size`, keeping the upper middle, where faces tend to be."""
    return ImageOps.fit(Image.open(io.BytesIO(picture)).convert("RGB"), size, centering=(0.5, 0.3))


@lru_cache(maxsize=150)
def artwork(
    name: str, traits: tuple[str, ...], hue: float, size: Point, backdrop: Backdrop, alive: bool
) -> Image.Image:
    """Cards that are not `alive`, such as spells, get a sigil. Do not draw on the result."""
    dice = Random(zlib.crc32(name.encode()))
    large = size[0] * 2, size[1] * 2
    words = [*reversed(name.casefold().split()), *map(str.casefold, traits)]
    figure = _figure(words, dice) if alive else SIGIL
    hue += dice.uniform(-0.04, 0.04)
    stretch, sway = dice.uniform(0.88, 1.1), 0.06 if alive else 0.16
    half = [
        (x and x * stretch + dice.uniform(-sway, sway), y + dice.uniform(-sway, sway))
        for x, y in figure.outline
    ]
    shades = [dice.random() for _ in range(2 * len(half))]
    image = backdrop(large, hue, dice)
    scale = min(large) * 0.44

    def placed(points: Outline | list[tuple[float, float]], side: int) -> list[tuple[float, float]]:
        return [(large[0] / 2 + side * x * scale, large[1] * 0.52 + y * scale) for x, y in points]

    whole = placed(half, 1) + placed(half, -1)[::-1]
    silhouette = Image.new("L", large)
    ImageDraw.Draw(silhouette).polygon(whole, 255)
    glow = silhouette.reduce(4).filter(ImageFilter.GaussianBlur(scale / 40)).resize(large)
    image.paste(mix(tone(hue, 0.8, 0.3), BLACK, 0.6), mask=glow)
    facets = Image.new("RGB", large, tone(hue, 0.7, 0.6))
    draw = ImageDraw.Draw(facets)
    inner = [(x * 0.45, y * 0.45 + 0.05) for x, y in half]
    for side in (1, -1):
        for at in range(len(half) - 1):
            triangles = (
                [half[at], half[at + 1], inner[at + 1]],
                [half[at], inner[at + 1], inner[at]],
                [inner[at], inner[at + 1], (0, 0.3)],
            )
            for layer, triangle in enumerate(triangles):
                light = (
                    0.3 * shades[2 * at + layer % 2] + (0.7, 0.55, 0.36)[layer] - 0.14 * (side > 0)
                )
                draw.polygon(placed(triangle, side), tone(hue, 0.95 - 0.45 * light, light))
    image.paste(facets, mask=silhouette)
    draw = ImageDraw.Draw(image)
    edge = max(2, round(scale / 36))
    draw.line([*whole, whole[0]], mix(tone(hue, 0.5, 1), WHITE, 0.5), edge, joint="curve")
    for side in (1, -1):
        draw.polygon(placed(figure.eye, side), mix(tone(hue + 0.5, 0.7, 1), WHITE, 0.6))
    return image.reduce(2)
