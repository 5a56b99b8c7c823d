import io

import pytest
from PIL import Image

from render.boards import BOARDS
from render.bracket import bracket_picture
from render.canvas import MOST_BYTES
from render.standings import WIDTH, standings_picture
from tests.engine.tournament.events import begun, play_until

NAMES = ["Alice", "Зоя", "🔥🔥", "Bartholomew the Unready & His Long Friend", *"EFGHIJKLMNOP"]


def pictures(game, until):
    event = play_until(begun("ABCDEFGHIJKLMNOP", top_cut=7), until)
    theme, names = BOARDS[game].theme, dict(zip(event.entries, NAMES, strict=True))
    rows = list(enumerate(event.standings(), start=1))
    rounds = [event.round_tables(number) for number in range(5, event.round + 1)]
    return (
        standings_picture(theme, "Winter Cup " * 9, "Round 4", rows, names, {4: "dropped"}, 7),
        bracket_picture(theme, "Winter Cup", rounds, names, event.cut),
    )


@pytest.mark.parametrize("game", BOARDS)
def test_pictures_fit_a_phone_and_only_the_bracket_follows_the_cut(game):
    early, late = pictures(game, 5), pictures(game, 99)
    assert (early[0] == late[0], early[1] == late[1]) == (True, False)
    for picture in (*early, late[1]):
        assert len(picture) <= MOST_BYTES
        assert Image.open(io.BytesIO(picture)).width == WIDTH
