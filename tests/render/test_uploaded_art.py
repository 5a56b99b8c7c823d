import io

import pytest
from msgspec.structs import replace
from PIL import Image

from engine.core.designs import Pool
from engine.games import RULESETS
from render.boards import BOARDS, art_needed, board_picture
from render.cards import card_picture
from tests.bench.games import moves
from tests.support.play import deal
from tests.support.sheets import picture

GREEN = picture((0, 255, 0))


def green_pixels(data):
    colours = Image.open(io.BytesIO(data)).getcolors(2**24)
    return sum(count for count, (red, green, blue) in colours if green > 140 and red + blue < 40)


@pytest.mark.parametrize("key", RULESETS)
def test_uploaded_art_is_drawn_and_a_game_outlives_it(key):
    plain = deal(key, 2, 2)
    pool = Pool(replace(design, art=f"of {design.id}") for design in plain.pool.designs)
    game = type(plain).load(plain.save(), pool)
    view = next(view for _ in moves(game, 2) if art_needed(view := game.view(None)))
    art = dict.fromkeys(art_needed(view), GREEN)
    shown, lost = (board_picture(view, ["A", "B"], each) for each in (art, {}))
    assert (green_pixels(shown) > 3000, green_pixels(lost)) == (True, 0)
    design = next(design for design in pool.designs if design.art in art)
    assert green_pixels(card_picture(BOARDS[key].theme, design, art)) > 200_000
