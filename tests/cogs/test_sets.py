"""A community's first day, and the days after, through /set and /format."""

from unittest import mock

import pytest

from cogs.sets.showing import Section, report_layout
from data.sets import art, reading
from data.starters import starter_file
from data.store.settings import ServerSettings
from tests.cogs.steps import attached
from tests.support.hall import labels, moves, text
from tests.support.sheets import picture, xlsx, zipped

HEADER = ["Card Name", "Cost", "D", "E", "H", "Soul"]
CORE = [["Fox", 1, 2, 3, 1, "Draw a card."], ["@everyone **x**", 2, 2, 2, 2, "Sing a song."]]


@pytest.fixture
def boss(hall):
    return hall.member("Boss", manage_guild=True)


async def send(hall, who, rows=CORE, **options):
    file = "Core.xlsx", xlsx(Cards=[HEADER, *rows])
    return await hall.say(who, "set import", game="revion", file=file, **options)


async def names(hall, name=None):
    rules = await hall.env.bot.services.library.format(hall.guild.id, "revion", name)
    return [design.name for design in rules.pool.designs]


async def test_a_sheet_is_previewed_applied_after_a_restart_and_exported_unchanged(hall, boss):
    broken = await send(hall, boss, [*CORE, ["Imp", "two", 1, 0, 1]])
    assert "Row 4, Cost: Write a whole number" in text(broken)
    assert ("Row 4, Endurance" in text(broken), labels(broken)) == (True, [])

    preview = await send(hall, boss)
    assert "New set: Core" in text(preview)
    assert "1 of 2 abilities are automatic" in text(preview)
    assert ("@everyone" in text(preview), r"\*\*x\*\*" in text(preview)) == (False, True)
    assert "is manual. Reading stopped at “Sing a song.”" in text(preview)
    report = (await attached(preview))[1].decode()
    assert "Automatic: Fox, Soul: Draw a card." in report
    assert "Fox" not in await names(hall)

    await hall.restart()
    assert "Imported **Core**: 2 cards" in text(await hall.tap(boss, preview, "Apply"))
    await hall.restart()
    assert await names(hall) == ["Fox", "@everyone **x**"]

    export = await attached(await hall.say(boss, "set export", game="revion", name="core"))
    again = await hall.say(boss, "set import", game="revion", file=export)
    assert ("No changes" in text(again), labels(again)) == (True, [])

    question = await hall.say(boss, "set remove", game="revion", name="Core")
    assert "Standard has no other set, and goes too" in text(question)
    assert await attached(question) == export
    await hall.tap(boss, question, "Remove")
    assert "Fox" not in await names(hall)


async def test_only_managers_and_the_named_role_change_cards_or_learn_of_drafts(hall, boss):
    assert "Manage Server" in text(await send(hall, hall.alice))
    role = hall.guild.create_role("Designer")
    designer = hall.guild.add_member(hall.env.create_user("Dan"), roles=[role])
    await hall.env.bot.services.settings.set_server(hall.guild.id, ServerSettings(role.id))
    await hall.tap(designer, await send(hall, designer, name="Secret", draft=True), "Apply")

    for who, sees in ((hall.alice, False), (designer, True), (boss, True)):
        for command in ("set list", "format list"):
            assert ("Secret" in text(await hall.say(who, command))) == sees
        offered = await who.autocomplete(hall.channel, "set export", "name", "", game="revion")
        assert bool(offered) == sees
    assert "Secret" not in text(await hall.say(hall.alice, "set export", game="revion", name="x"))

    await hall.say(designer, "set publish", game="revion", name="Secret")
    assert "Secret: 2 cards" in text(await hall.say(hall.alice, "set list"))


async def test_formats_are_made_edited_and_removed(hall, boss):
    async def say(verb, **options):
        return text(await hall.say(boss, f"format {verb}", game="revion", **options))

    await hall.tap(boss, await send(hall, boss), "Apply")
    made = await say("create", name="Open", sets="core, starter", options="rush=wide")
    assert "from Core, Starter. Options: rush=wide." in made
    assert "Banned: Ash Fox" in await say("ban", name="open", card="ash fox")
    where = {"game": "revion", "name": "Open"}
    offered = await boss.autocomplete(hall.channel, "format unban", "card", "", **where)
    assert [each["value"] for each in offered] == ["Ash Fox"]
    assert "Banned" not in await say("unban", name="Open", card="Ash Fox")
    assert "Open (default)" in await say("default", name="Open")
    assert "Open (default): 2 cards from Core." in await say("edit", name="Open", drop="Starter")
    assert "A format needs a set" in await say("edit", name="Open", drop="Core")
    assert "no table option" in await say("edit", name="Open", options="fly=yes")
    assert "Standard (default)" in await say("remove", name="Open")


async def test_art_comes_in_a_zip_and_can_be_cleared(hall, boss):
    await hall.tap(boss, await send(hall, boss), "Apply")
    where = {"game": "revion", "name": "Core"}
    pictures = zipped({"art/FOX.png": picture("red"), "art/elk.png": picture("blue")})
    answer = await hall.say(boss, "set art", file=("art.zip", pictures), **where)
    assert "New art for 1 card" in text(answer)
    assert "art/elk.png: Name the file after one card" in text(answer)
    assert "1 with art" in text(await hall.say(boss, "set list"))
    assert "1 card" in text(await hall.say(boss, "set clear-art", card="*", **where))


async def test_a_long_report_fits_its_message_and_is_whole_in_the_file(hall, boss):
    answer = await send(hall, boss, [[f"{'*_' * 25} {n}", "@" * 60, 1, 1, 1] for n in range(300)])
    assert len(text(answer)) <= 4000
    assert (await attached(answer))[1].decode().count("Cost: Write a whole number") == 300


async def test_a_game_in_progress_outlives_the_change_and_removal_of_its_set(hall, boss):
    where = {"game": "revion", "name": "Core"}
    sheet = starter_file("revion", "cards.csv")
    for data in (sheet, sheet.replace(b"Ash Fox,1,2,2,1", b"Ash Fox,1,9,9,9")):
        preview = await hall.say(boss, "set import", file=("core.csv", data), **where)
        await hall.tap(boss, preview, "Apply")
        if data is sheet:
            await hall.say(boss, "set art", file=("Ash Fox.png", picture("red")), **where)
            await hall.begin()
    await hall.tap(boss, await hall.say(boss, "set remove", **where), "Remove")
    await hall.restart()

    fox = (await hall.match()).game.pool["ash fox"]
    assert (fox.stats["drive"], bool(fox.art)) == (2, True)
    mover, _ = await hall.awaited()
    assert moves(await hall.tap(mover, hall.board, "Play"))


def test_a_report_with_every_section_full_fits_its_message():
    sections = [Section("A long title " * 4, ["*" * 20] * 1000, 25)] * 9
    assert 3000 < report_layout("Top", sections, "Bottom").view().content_length() <= 4000


async def test_sheets_and_pictures_are_read_only_in_the_worker_process(hall, boss, monkeypatch):
    readers, file = mock.Mock(), ("Fox.png", picture("red"))
    monkeypatch.setattr(reading, "read_rows", readers)
    monkeypatch.setattr(reading, "read_row", readers)
    monkeypatch.setattr(art, "Image", readers)
    await hall.tap(boss, await send(hall, boss), "Apply")
    answer = await hall.say(boss, "set art", game="revion", name="Core", file=file)
    assert ("New art for 1 card" in text(answer), readers.mock_calls) == (True, [])


async def test_a_manual_ability_gets_the_nearest_wording_that_works(hall, boss):
    preview = await send(hall, boss, [["Fox", 1, 1, 1, 1, "Zap a rival creature for 2 damage."]])
    assert "wording that works: “Deal 2 damage to a rival creature.”" in text(preview)
