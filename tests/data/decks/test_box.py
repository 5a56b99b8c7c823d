import pytest

from data.decks import box as limits
from data.decks.box import DeckBox
from data.starters import starter
from data.store.decks import SavedDeck
from engine.core.errors import RefusedError
from tests.data.decks.pools import card, format_with, read, starter_format
from tests.support.postgres import on_both

pytestmark = on_both

FILLERS = [f"Filler {letter}" for letter in "ABCDEFGHIJKL"]
LIST = "".join(f"4 {name}\n" for name in FILLERS) + "2 Ash Fox"
FORMAT = format_with(*FILLERS, card("Ash Fox", "fox"))


@pytest.fixture
def box(database):
    return DeckBox(database)


async def save(box, name="Foxes", text=LIST, format=FORMAT, over=False, user=1):
    deck = SavedDeck(name, format.game, format.name, read(text, format).entries)
    await box.save(1, user, deck, over=over)


async def test_own_decks_come_first_and_belong_to_one_player_server_and_game(box):
    await save(box)
    starters = list(starter("revion").every_deck)

    async def names(guild, user, format):
        return [deck.name for deck, _ in await box.checked(guild, user, format)]

    assert await names(1, 1, starter_format("revion")) == ["Foxes", *starters]
    assert await names(1, 1, FORMAT) == ["Foxes"]
    assert await names(1, 2, FORMAT) == await names(2, 1, FORMAT) == []
    assert "Foxes" not in await names(1, 1, starter_format("chronicle"))


@pytest.mark.parametrize(
    "renamed", [card("Cinder Fox", "fox"), card("Cinder Fox", "new", former_names=("Ash Fox",))]
)
async def test_a_deck_survives_a_rename(box, renamed):
    await save(box)
    deck = await box.find(1, 1, format_with(*FILLERS, renamed), "fox")
    assert deck.sections["main"][renamed.id] == 2


async def test_an_unknown_name_bars_a_deck_until_an_import_supplies_it(box):
    lacking = format_with(*FILLERS)
    await save(box, text=LIST.replace("2 Ash Fox", "1 Ash Fox (ELD) 3\n9 Lives"), format=lacking)
    with pytest.raises(RefusedError, match=r"cannot be played in Test. “Ash Fox \(ELD\) 3” is not"):
        await box.find(1, 1, lacking, "Foxes")
    deck = await box.find(1, 1, format_with(*FILLERS, "Ash Fox", "9 Lives"), "Foxes")
    assert deck.size("main") == 50


async def test_a_ban_is_a_problem(box):
    await save(box)
    banned = format_with(*FORMAT.pool.designs, bans=frozenset({"fox"}))
    assert (await box.checked(1, 1, banned))[0][1] == ["Ash Fox is banned in Test."]


@pytest.mark.parametrize("typed", ["wolves", "fox", ""])
async def test_a_name_that_fits_no_deck_or_several_gets_the_choices(box, typed):
    await save(box, "Fox One")
    await save(box, "Fox Two")
    with pytest.raises(RefusedError, match="Choose from: Fox One, Fox Two"):
        await box.find(1, 1, FORMAT, typed)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("FOXES!", "already have"), ("street pack", "starter deck"), ("x" * 61, "60"), ("", "1 to")],
)
async def test_names_are_unique_and_short(box, name, cause):
    await save(box)
    with pytest.raises(RefusedError, match=cause):
        await save(box, name, "1 Ash Fox")
    assert [len(deck.entries) for deck in await box.saved(1, 1)] == [13]


@pytest.mark.parametrize("limit", ["MOST_A_PLAYER", "MOST_A_SERVER"])
async def test_a_full_box_takes_changes_but_no_new_deck(box, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    await save(box)
    await save(box, text="1 Ash Fox", over=True)
    with pytest.raises(RefusedError, match="makes room"):
        await save(box, "More")
