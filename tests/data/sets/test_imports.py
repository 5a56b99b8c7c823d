import asyncio
from random import Random

import pytest

from data.sets import imports, library, reading
from data.sets.imports import template
from data.sets.shelf import Recipe
from data.starters import starter, starter_file
from data.store.database import StoreError
from data.tables import write_csv
from engine.core.abilities import Timing
from engine.core.errors import RefusedError
from engine.games import RULESETS
from tests.data.sets.server import GUILD, revion
from tests.support.postgres import on_both

pytestmark = on_both


async def changes_nothing_when_exported(server, game="revion"):
    exported = await server.imports.export(GUILD, game, "Core")
    preview = await server.preview(exported, None, game=game)
    before = (await server.library.shelf(GUILD, game)).card_set("Core").designs
    assert (preview.upload.name, preview.applies, preview.sheet.errors) == ("Core", False, [])
    assert tuple(preview.plan.changes.designs) == before


@pytest.mark.parametrize("game", RULESETS)
async def test_a_copy_of_the_starter_set_plays_its_decks_and_survives_export(server, game):
    await server.put(starter_file(game, "cards.csv"), game=game)
    rules = await server.library.format(GUILD, game)
    assert rules.name == "Standard"
    assert [p for deck in starter(game).decks.values() for p in rules.deck_problems(deck)] == []
    await changes_nothing_when_exported(server, game)


@pytest.mark.parametrize("game", RULESETS)
async def test_the_template_imports_as_it_is(server, game):
    sheet = (await server.preview(template(game), game=game)).sheet
    assert (sheet.errors, sheet.unread) == ([], [])
    assert {d.kind for d in sheet.designs} == {d.kind for d in starter(game).pool.designs}


@pytest.mark.parametrize(
    ("first", "second"),
    [("Fox,7", "Vixen,7"), ("Fox", "Vixen,,Fox"), ("Fox", "Vixen,fox"), ("Fox,7", "Vixen,8,Fox")],
)
async def test_a_renamed_card_keeps_its_id_and_its_old_name(server, first, second):
    await server.put(revion(first))
    was = (await server.cards())["Fox"]
    plan = await server.put(revion(second, "Fox Cub"))
    assert (plan.changes.renamed, plan.changes.added) == (["Fox → Vixen"], ["Fox Cub"])
    await server.put(revion("Vixen"))
    now = (await server.cards())["Vixen"]
    assert (now.id, now.former_names) == (was.id, ("Fox",))


async def test_a_former_name_may_hold_a_comma(server):
    await server.put(revion('"Ilse, Hothead"'))
    plan = await server.put(revion('Ilse the Calm,,"Ilse, Hothead"'))
    assert plan.changes.renamed == ["Ilse, Hothead → Ilse the Calm"]
    await changes_nothing_when_exported(server)


async def test_the_preview_names_what_changes(server):
    await server.put(revion("Fox", "Ox", "Elk"))
    changes = (await server.preview(revion("Fox,,,Draw a card.", "Ox", "Imp"))).plan.changes
    assert (changes.added, changes.removed) == (["Imp"], ["Elk"])
    assert changes.changed == ["Fox: Soul empty → “Draw a card.”"]
    assert list(await server.cards()) == ["Fox", "Ox", "Elk"]


async def test_any_run_of_imports_keeps_ids_apart_and_exports_unchanged(server):
    dice = Random(3)
    names = ["Fox", "=SUM(A1)", "A, B", "-", "'Tis", "Fox (2)", 'The "Ox"; Sr', "Ash Fox", "@all"]
    for _ in range(40):
        labels = dice.sample(["", "", "", "1", "2", "fox", "-"], 4)
        rows = [
            [1, 1, 1, 1, name, label, dice.choice(["", "", "Fox", "Ash Fox"])]
            for name, label in zip(dice.sample(names, 4), labels, strict=True)
        ]
        sheet = write_csv([["C", "D", "E", "H", "Name", "Id", "Former Names"], *rows])
        await server.put(sheet)
        assert len({design.id for design in (await server.cards()).values()}) == 4
        await changes_nothing_when_exported(server)


async def test_sets_may_number_their_cards_alike_and_speak_of_each_others_classes(server):
    await server.put(revion("Fox,1,Beast", header="Name,Id,Classes"))
    await server.put(revion("Imp,1,,A Beast you control gets +1 Drive."), "More")
    cards = await server.cards()
    assert cards["Fox"].id != cards["Imp"].id
    assert cards["Imp"].abilities[0].timing is not Timing.MANUAL


async def test_two_cards_of_one_name_never_share_a_format(server):
    await server.put(revion("Warden's Oath"))
    plan = await server.put(revion("Imp", "WARDEN’S OATH"), "Reprints")
    assert "cannot join Standard" in plan.outcome
    reprint = (await server.cards("Reprints"))["WARDEN’S OATH"]
    assert reprint.id == (await server.cards())["Warden's Oath"].id
    with pytest.raises(RefusedError, match="is in both Core and Reprints"):
        plan.shelf.with_recipe(Recipe("All", ("Core", "Reprints")))

    await server.put(revion("Elk"), "More")
    preview = await server.preview(revion("Warden's Oath", "Elk"))
    (error,) = map(str, preview.plan.errors)
    assert error.startswith("Row 3, Name: “Elk” is in both More and Core, and the format Standard")
    assert not preview.applies


async def test_a_draft_is_tried_over_the_default_format_by_managers_alone(server):
    await server.put(revion("Fox", "Ox"))
    await server.put(revion("Fox,,,Draw a card.", "Imp"), "Next", draft=True)
    cards = await server.cards("Next (draft)", drafts=True)
    assert (list(cards), len(cards["Fox"].abilities)) == (["Fox", "Imp", "Ox"], 1)
    with pytest.raises(RefusedError, match=r"Try: Standard, Starter\.$"):
        await server.cards("Next (draft)")
    public, private = [await server.library.catalogue(GUILD, drafts=each) for each in (False, True)]
    assert [each.name for each in private.sets if each not in public.sets] == ["Next"]
    assert public.version != private.version
    with pytest.raises(RefusedError, match="cannot become a draft"):
        await server.preview(revion("Fox"), draft=True)


async def test_a_preview_is_applied_once_on_its_own_server_and_never_over_a_change(server):
    one, other = [(await server.preview(revion(name))).upload.edition for name in ("Fox", "Ox")]
    with pytest.raises(RefusedError):
        await server.imports.apply(GUILD + 1, one)
    taps = (server.imports.apply(GUILD, each) for each in (one, one, other))
    results = await asyncio.gather(*taps, return_exceptions=True)
    assert [isinstance(each, RefusedError) for each in results] == [False, True, True]
    assert list(await server.cards()) == ["Fox"]
    assert await server.library.format_names(GUILD + 1, "revion") == ["Starter"]


async def test_an_import_that_cannot_be_saved_leaves_all_as_it_was(server, monkeypatch):
    await server.put(revion("Fox"))
    monkeypatch.setattr(imports, "preview_removal", lambda *_: ("SELECT no FROM nowhere", ()))
    with pytest.raises(StoreError):
        await server.put(revion("Ox"))
    assert list(await server.cards()) == ["Fox"]
    assert list((await server.library.format(GUILD, "revion")).pool.index) == ["fox"]


@pytest.mark.parametrize(
    ("file", "rows", "name"),
    [
        ("download_(3).csv", ["Fox", "Ox", "Imp"], "Core"),
        ("Night_Tide.xlsx", ["Imp"], "Night Tide"),
        ("core.csv", ["Imp"], "core (2)"),
        ("starter.csv", ["Imp"], "starter (2)"),
    ],
)
async def test_a_sheet_with_no_name_updates_the_set_that_has_its_cards(server, file, rows, name):
    await server.put(revion("Fox", "Ox"))
    assert (await server.preview(revion(*rows), None, file=file)).upload.name == name


async def test_a_server_holds_a_limited_number_of_cards(server, monkeypatch):
    monkeypatch.setattr(imports, "MOST_CARDS", 2)
    await server.put(revion("Fox", "Ox"))
    await server.put(revion("Fox", "Elk"))
    with pytest.raises(RefusedError, match="at most 2 cards, and this would make 3"):
        await server.preview(revion("Imp"), "More")


async def test_a_format_is_built_once_and_leaves_memory_when_room_is_needed(server, monkeypatch):
    await server.put(revion("Fox"))
    first = await server.library.format(GUILD, "revion")
    assert await server.library.format(GUILD, "revion") is first
    monkeypatch.setattr(library, "MOST_CARDS_IN_MEMORY", 1)
    await server.put("Name,Type\nPie,Consumable", game="chroma-corps")
    again = await server.library.format(GUILD, "revion")
    assert (again is first, again.pool.digest) == (False, first.pool.digest)


async def test_a_sheet_read_in_many_turns_is_the_same_and_too_many_are_refused(server, monkeypatch):
    sheet = revion("Fox,,,Draw a card.", "Ox", "fox", "Imp,,,Tear a creature named Fox.")
    whole = (await server.preview(sheet)).sheet
    monkeypatch.setattr(reading, "SECONDS_A_TURN", -1)
    assert (await server.preview(sheet)).sheet == whole
    monkeypatch.setattr(reading, "MOST_SECONDS", -1)
    with pytest.raises(RefusedError, match="Split the sheet"):
        await server.preview(sheet)


async def test_renumbered_ids_are_questioned_and_cards_without_ids_go_by_name(server):
    await server.put(revion("Fox,1", "Ox,2"))
    changes = (await server.preview(revion("Elk,1", "Fox,2", "Ox,3"))).plan.changes
    assert changes.doubts[0].startswith("Decks with Fox will get Elk")
    changes = (await server.preview(revion("Elk", "Fox", "Ox"))).plan.changes
    assert (changes.doubts, changes.renamed, changes.added) == ([], [], ["Elk"])


async def test_a_server_holds_a_limited_number_of_sets_and_formats(server, monkeypatch):
    monkeypatch.setattr(imports, "MOST_SETS", 1)
    monkeypatch.setattr("data.sets.shelf.MOST_FORMATS", 1)
    plan = await server.put(revion("Fox"))
    with pytest.raises(RefusedError, match="at most 1 sets"):
        await server.preview(revion("Imp"), "More")
    with pytest.raises(RefusedError, match="at most 1 formats"):
        plan.shelf.with_recipe(Recipe("Other", ("Core",)))
