"""A whole card, large enough to read its text."""

from collections.abc import Mapping

from engine.core.designs import Design
from render.art import tone
from render.canvas import BLACK, WHITE, Canvas, drawable, encode, font, mix, wrap
from render.theme import Theme
from render.tiles import draw_stats
from render.words import kind_title

WIDTH = 750
_MARGIN = 34
_ART_HEIGHT = 430
_HEAD = 150
_FOOT = 96
_TEXT_SIZE = 32
_LEAST_TEXT_HEIGHT = 330


def card_picture(theme: Theme, design: Design, art: Mapping[str, bytes] = {}) -> bytes:
    room = WIDTH - 2 * _MARGIN
    hue = theme.hue(design)
    trim = tone(hue, 0.55, 0.95)
    heading = mix(trim, theme.ink, 0.55)
    badged = {badge.stat for badge in (*theme.badges, theme.price) if badge}
    others = ", ".join(
        f"{stat.title()} {n}" for stat, n in design.stats.items() if stat not in badged
    )
    sections = [*design.details.items(), *((each.label, each.text) for each in design.abilities)]
    lines: list[tuple[str, bool]] = []
    for label, text in sections:
        lines.append((label.upper(), True))
        lines += [(line, False) for line in wrap(drawable(text), font(_TEXT_SIZE, 500), room)]
    text_top = _HEAD + _ART_HEIGHT
    # A wordy card grows taller, so that its text never shrinks.
    text_height = max(_LEAST_TEXT_HEIGHT, sum(52 if head else 42 for _, head in lines) + 30)
    height = text_top + text_height + _FOOT + 44
    canvas = Canvas.filled((WIDTH, height), theme.plate)

    left = _MARGIN
    if theme.price and theme.price.stat in design.stats:
        canvas.shape((24, 24, 104, 104), theme.price.colour, "hexagon")
        canvas.text((76, 52), theme.price.letter, 24, WHITE, align=0.5, room=70)
        canvas.text((76, 88), str(design.stats[theme.price.stat]), 54, WHITE, align=0.5, room=80)
        left = 146
    canvas.text((left, 56), drawable(design.name), 54, theme.ink, room=WIDTH - left - _MARGIN)
    sort = " · ".join([kind_title(design.kind), *design.traits])
    canvas.text((left, 112), drawable(sort), 30, heading, room=WIDTH - left - _MARGIN)

    size = WIDTH, _ART_HEIGHT
    canvas.image.paste(theme.picture(design, size, art), (0, _HEAD))
    x = _MARGIN
    for keyword in filter(None, (*design.keywords, others)):
        x += canvas.tag((x, _HEAD + 32), keyword.upper(), BLACK, WHITE, room=500) + 10

    if theme.decorate:
        theme.decorate(canvas, design, (0, _HEAD, *size))

    y = text_top
    for line, is_heading in lines:
        y += 52 if is_heading else 42
        if is_heading:
            canvas.text((_MARGIN, y - 10), line, 26, heading, room=room, weight=800)
        else:
            canvas.text((_MARGIN, y - 12), line, _TEXT_SIZE, theme.ink, room=room + 4, weight=500)

    canvas.text((WIDTH // 2, height - _FOOT - 24), theme.title.upper(), 24, theme.faint, align=0.5)
    stats = [
        (b, value, value) for b in theme.badges if (value := design.stats.get(b.stat)) is not None
    ]
    draw_stats(canvas, (0, height - _FOOT, WIDTH, _FOOT - 6), stats)
    canvas.shape((0, 0, WIDTH, height), trim, theme.shape, theme.corner * 2, 8)
    framed = Canvas.filled((WIDTH, height), theme.ground)
    framed.place(canvas.image, (0, 0), theme.shape, theme.corner * 2)
    return encode(framed.image)
