import io

import pytest
from msgspec.structs import replace
from PIL import Image

from data.starters import starter
from engine.games import RULESETS
from render import canvas
from render.boards import BOARDS, board_picture, look_alike
from render.cards import card_picture
from render.words import text_board
from tests.engine.chroma_corps.table import cadet, chroma
from tests.engine.chronicle.table import chronicle, commander, spirit
from tests.engine.luck_and_logic.table import luck, member
from tests.engine.revion.table import creature, revion
from tests.support.play import TABLES, deal, positions
from tests.support.scene import NAMES


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_boards_are_small_wide_enough_and_never_use_tiny_text(key, seats, monkeypatch):
    sizes, text = set(), canvas.Canvas.text

    def noting(self, at, words, size, *rest, **named):
        sizes.add(size)
        return text(self, at, words, size, *rest, **named)

    monkeypatch.setattr(canvas.Canvas, "text", noting)
    game, names = deal(key, seats, 2), ["W" * 32, "🦊", "Ñandú Жук", "x"][:seats]
    views = [
        game.view(seat) for number, (seat, _) in enumerate(positions(game, 2)) if number % 25 == 0
    ]
    pictures = [board_picture(view, names) for view in (*views[:12], game.view(None))]
    assert max(map(len, pictures)) <= 150_000
    assert {Image.open(io.BytesIO(picture)).width for picture in pictures} == {1100}
    assert len(set(pictures)) == len(pictures)
    assert min(sizes) >= 24


@pytest.mark.parametrize(
    "scene",
    [
        lambda: revion([creature("Big", drive=99, endurance=99, hit=99)]),
        lambda: chronicle({"A2": spirit("Big", 9999, 9999)}, leader=commander("Queen", 99_999)),
        lambda: luck({"A1": member("Big", power=99_000, aura=99, limit=99)}),
        lambda: chroma([cadet("Big", hp=99)]),
    ],
    ids=RULESETS,
)
def test_the_largest_numbers_of_a_sheet_are_drawn_whole(scene, monkeypatch):
    drawn, shortened = {}, canvas._shortened
    canvas._text_mask.cache_clear()
    monkeypatch.setattr(
        canvas, "_shortened", lambda text, *fit: drawn.setdefault(text, shortened(text, *fit))
    )
    board_picture(scene().game.view(0), NAMES)
    numbers = {text: shown for text, shown in drawn.items() if text.startswith("99")}
    assert numbers
    assert list(numbers) == list(numbers.values())


@pytest.mark.parametrize("key", RULESETS)
def test_a_card_of_each_type_has_a_picture_that_grows_with_its_text(key):
    theme = BOARDS[key].theme
    for design in {d.kind: d for d in starter(key).pool.designs if d.abilities}.values():
        wordy = replace(design, name="Ω" * 60, abilities=design.abilities * 8)
        plain, long = (Image.open(io.BytesIO(card_picture(theme, d))) for d in (design, wordy))
        assert plain.width == long.width == 750
        assert long.height > plain.height


def test_what_the_font_lacks_is_left_out():
    assert canvas.drawable("Zoë 🦊 Жук") == "Zoë Жук"
    assert canvas.drawable("🦊", "Player 1") == "Player 1"


def test_the_text_board_gives_what_the_picture_does():
    game = revion(
        [creature("Fox", drive=2)], [creature("Wall", endurance=5, keys="Brave")], pages=1
    )
    text = text_board(game.play("Fox").game.view(None), NAMES[:2])
    assert "Me: life 10, deck 20, hand 0, field 1, Script 1, Torn pile 0." in text
    assert "A2 Fox (C1 D2 E1 H1, attacked)" in text
    assert "B2 Wall (C1 D1 E3 H1, Brave)" in text


def test_table_options_show_when_they_are_not_the_default():
    views = [revion(options=options).game.view(None) for options in ({}, {"rush": "wide"})]
    assert ["rush=wide" in text_board(view, NAMES[:2]) for view in views] == [False, True]
    assert len({board_picture(view, NAMES[:2]) for view in views}) == 2


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_views_that_are_said_to_look_alike_do(key, seats):
    game, alike = deal(key, seats, 3), 0
    for number, _ in zip(range(120), positions(game, 3), strict=False):
        views = game.view(0), game.view(None)
        if number % 12 == 0 and look_alike(*views):
            mine, public = (BOARDS[key].draw(view, NAMES[:seats], {}) for view in views)
            assert mine.tobytes() == public.tobytes()
            alike += 1
    assert alike
