from data.decks.lists import deck_text
from data.starters import starter
from tests.cogs.steps import attached, paste
from tests.support.hall import components, labels, text

CARDS = starter("revion")
LEGAL = deck_text(CARDS.decks["Street Pack"], CARDS.pool)


async def saved(hall, who):
    decks = await hall.env.bot.services.decks.saved(hall.guild.id, who.id)
    return {deck.name: {(e.section, e.name): e.count for e in deck.entries} for deck in decks}


async def test_a_pasted_deck_is_saved_with_its_problems_and_mended_in_the_form(hall):
    answer = await paste(hall, hall.alice, "5 Ash Fox\n1 Cindre Vixen", "Foxes")
    assert answer.ephemeral
    for part in ("Saved as Foxes", "3 problems", "Did you mean Cinder Vixen?", "The limit is 4"):
        assert part in text(answer)
    await hall.restart()
    form = await hall.alice.click(answer, label="Edit the list")
    assert "1 Cindre Vixen" in str(form.modal)
    mended = (await hall.alice.submit_modal(form, {"0": LEGAL})).response
    assert "Legal in Starter" in text(mended)
    assert [file.filename for file in mended.attachments] == ["deck.webp"]


async def test_a_taken_name_is_numbered_unless_it_is_to_be_replaced(hall):
    await paste(hall, hall.alice, "1 Ash Fox", "Foxes")
    assert "Saved as foxes 2" in text(await paste(hall, hall.alice, "2 Ash Fox", "foxes"))
    await paste(hall, hall.alice, "3 Ash Fox", "Foxes", replace=True)
    assert "no cards" in text(await paste(hall, hall.alice, "//", "Foxes", replace=True))
    fox = "main", "Ash Fox"
    assert await saved(hall, hall.alice) == {"Foxes": {fox: 3}, "foxes 2": {fox: 2}}


async def test_a_copy_is_changed_exported_deleted_and_brought_back(hall):
    async def say(command, **options):
        return await hall.say(hall.alice, f"deck {command}", **options)

    assert "/deck copy" in text(await say("add", deck="Street Pack", card="Ash Fox"))
    await say("copy", deck="street", name="Mine")
    assert "this has 49" in text(await say("remove", deck="Mine", card="ash fox"))
    assert "Did you mean Ash Fox" in text(await say("add", deck="Mine", card="Ash Fxo"))
    assert "Did you mean Ash Fox" in text(await say("remove", deck="Mine", card="Ash Fxo"))
    await say("add", deck="Mine", card="Ash Fox", count=2, section="side")
    before = (await saved(hall, hall.alice))["Mine"]
    assert (before["main", "Ash Fox"], before["side", "Ash Fox"]) == (3, 2)
    _, table = await attached(await say("export", deck="Mine", form="csv"))
    assert "Choose from: Mine" in text(await say("delete", deck="Min"))
    _, listed = await attached(await say("delete", deck="Mine"))
    assert await saved(hall, hall.alice) == {}
    await say("import", game="revion", file=("table.csv", table))
    await say("import", game="revion", file=("listed.txt", listed))
    assert await saved(hall, hall.alice) == {"table": before, "listed": before}


async def test_decks_are_private_and_their_names_stay_text(hall):
    name = "@everyone **x**"
    await paste(hall, hall.alice, "1 @here\n1 Ash Fox", name)
    page = await hall.say(hall.alice, "deck list")
    (picker,) = (node for node in components(page) if "options" in node)
    shown = await hall.choose(
        hall.alice, page, ("", picker["custom_id"], picker["options"][0]["value"])
    )
    assert "1 Ash Fox" in text(await hall.tap(hall.alice, shown, "Export"))
    assert (await hall.say(hall.alice, "deck show", deck=name)).ephemeral
    assert "no deck called" in text(await hall.say(hall.bob, "deck show", deck=name))
    assert hall.public() == []
    await hall.say(hall.alice, "deck show", deck=name, public=True)
    (message,) = hall.public()
    assert ("@here" in text(message), labels(message), hall.pings()) == (False, [], [])


async def test_autocomplete_offers_decks_formats_and_cards(hall):
    await paste(hall, hall.alice, "1 Ash Fox\n1 Nonesuch", "Foxes")

    async def offered(command, option, typed, **filled):
        found = await hall.alice.autocomplete(hall.channel, command, option, typed, **filled)
        return [choice["value"] for choice in found]

    assert await offered("deck delete", "deck", "") == ["Foxes"]
    assert await offered("deck show", "deck", "iron") == ["Iron Choir"]
    assert await offered("deck import", "format", "", game="revion") == ["Starter"]
    assert await offered("deck add", "card", "vixn", deck="Foxes") == ["Cinder Vixen"]
    assert await offered("deck add", "card", "vixn") == []
    assert await offered("deck remove", "card", "", deck="Foxes") == ["Ash Fox", "Nonesuch"]


async def test_the_longest_list_of_problems_arrives_whole_and_a_larger_file_is_refused(hall):
    lines = "".join(f"1 {'*' * 80} Nonesuch {n}\n" for n in range(300)).encode()
    answer = await hall.say(hall.alice, "deck import", game="revion", file=("long.txt", lines))
    (problems,) = (file for file in answer.attachments if file.filename == "problems.txt")
    assert (await problems.read()).count(b"is not a card") == 300
    huge = ("huge.txt", lines * 10)
    assert "200 kB" in text(await hall.say(hall.alice, "deck import", game="revion", file=huge))


async def test_the_curve_counts_the_main_deck_by_cost(hall):
    await paste(hall, hall.alice, "3 Ash Fox\n2 Cinder Vixen\n1 Nonesuch\nSB: 1 Ash Fox", "Foxes")
    shown = await hall.say(hall.alice, "deck show", deck="Foxes")
    assert "Cards by cost: 3 at 1, 2 at 4." in str(components(shown))
