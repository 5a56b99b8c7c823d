import io

import pytest
from PIL import Image

from data.sets import art
from engine.core.errors import RefusedError
from tests.data.sets.server import GUILD, revion
from tests.support.postgres import on_both
from tests.support.sheets import picture, zipped

pytestmark = on_both

RED, BLUE = picture("red"), picture("blue")


async def upload(server, name, data, card=None):
    card_set = (await server.shelf()).card_set("Core")
    return await art.add_art(server.library, GUILD, card_set, (name, data), card)


async def stored(server, card):
    digest = (await server.cards())[card].art
    return Image.open(io.BytesIO((await server.library.art(GUILD, [digest]))[digest]))


async def test_each_file_of_a_zip_finds_its_card_or_is_named_with_the_reason(server):
    await server.put(revion("Warden’s Oath", "Ox,7", "Vixen,,Fox", "Imp", "Elk"))
    files = {
        "set/wardens_oath.PNG": RED,
        "007.jpg": picture("red", kind="JPEG"),
        "../Fox.webp": picture("red", kind="WEBP"),
        "Ox.png": BLUE,
        "Imp.png": RED[:60],
        "Elk.png": picture(0, (6000, 5000), mode="1"),
        "notes.txt": "hello",
        "__MACOSX/._Ox.png": "junk",
    }
    outcome = await upload(server, "art.zip", zipped(files))
    assert [design.name for design in outcome.pictured] == ["Warden’s Oath", "Ox", "Vixen"]
    assert [problem[:24] for problem in outcome.problems] == [
        "Ox.png: 007.jpg is for t",
        "notes.txt: Name the file",
        "Imp.png: I cannot open i",
        "Elk.png: It has over 25 ",
    ]


@pytest.mark.parametrize(
    ("mode", "colour", "seen"),
    [("RGB", "white", 255), ("RGBA", (0, 0, 0, 0), 128), ("I;16", 16384, 64), ("L", 20, 20)],
)
async def test_a_picture_is_stored_small_and_looks_the_same(server, mode, colour, seen):
    await server.put(revion("Fox"))
    await upload(server, "IMG_1.png", picture(colour, (1500, 900), mode=mode), "fox")
    image = await stored(server, "Fox")
    assert (image.size, image.getpixel((9, 9))[0]) == ((750, 450), pytest.approx(seen, abs=3))


async def test_art_follows_a_rename_belongs_to_its_server_and_goes_with_its_set(server):
    await server.put(revion("Fox", "Ox"))
    await upload(server, "a.zip", zipped({"Fox.png": RED, "Ox.png": RED}))
    await server.put(revion("Vixen,,Fox", "Ox"))
    red = (await server.cards())["Vixen"].art
    assert await server.library.art(GUILD + 1, [red]) == {}
    await upload(server, "Ox.png", BLUE)
    assert (await stored(server, "Vixen")).getpixel((0, 0))[0] > 250
    await upload(server, "Vixen.png", BLUE)
    assert red in await server.library.art(GUILD, [red])  # a game in progress may show it
    await server.imports.remove(GUILD, "revion", (await server.shelf()).sets[0].edition)
    assert await server.library.store.art_sizes(GUILD) == {}


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MOST_STORED", "MB of art"), ("MOST_UNPACKED", "unpacks"), ("MOST_PICTURES", "this has 2")],
)
async def test_art_past_a_limit_is_refused_whole(server, monkeypatch, limit, cause):
    await server.put(revion("Fox", "Ox"))
    monkeypatch.setattr(art, limit, 1)
    with pytest.raises(RefusedError, match=cause):
        await upload(server, "a.zip", zipped({"Fox.png": RED, "Ox.png": BLUE}))
    assert await server.library.store.art_sizes(GUILD) == {}


async def test_a_replaced_picture_makes_way_when_room_is_short(server, monkeypatch):
    await server.put(revion("Fox"))
    await upload(server, "Fox.png", RED)
    (size,) = (await server.library.store.art_sizes(GUILD)).values()
    monkeypatch.setattr(art, "MOST_STORED", size * 1.5)
    await upload(server, "Fox.png", BLUE)
    blue = (await server.cards())["Fox"].art
    assert list(await server.library.store.art_sizes(GUILD)) == [("revion", blue)]
    await art.set_art(server.library, GUILD, (await server.shelf()).sets[0], {"fox": None})
    assert await server.library.store.art_sizes(GUILD) == {}
