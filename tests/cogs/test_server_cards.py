"""Lookup and decks with a server's own cards."""

import asyncio
from unittest import mock

import discord

from cogs.kit import loading
from data.starters import starter_file
from tests.cogs.steps import import_set, paste
from tests.support.hall import components, labels, text
from tests.support.sheets import picture


async def offered(hall, who, typed):
    return [c["name"] for c in await who.autocomplete(hall.channel, "card", "name", typed)]


async def test_a_servers_card_shows_its_legality_and_keeps_its_old_name(hall):
    await import_set(hall, "Core", "Grub,1,1,1,1,")
    await paste(hall, hall.alice, "4 Grub\n1 Pupa", "Bugs")
    await import_set(hall, "Core", "Luna Wing,1,1,1,1,Grub,Juggle.", "Pupa,1,1,1,1,")
    shown = text(await hall.say(hall.alice, "card", name="grub"))
    assert "### Luna Wing" in shown
    assert "From Core. Legal in Standard. Not in Starter." in shown
    assert "unofficial" not in shown
    assert "Manual: its player carries out the Soul by hand." in shown
    deck = text(await hall.say(hall.alice, "deck show", deck="Bugs"))
    assert ("4 Luna Wing · 1 Pupa" in deck, "not a card" in deck) == (True, False)


async def test_a_starter_card_that_the_server_renamed_is_found_as_the_servers(hall):
    await import_set(hall, "Core", "Ash Fox,9,1,1,1,")
    await import_set(hall, "Core", "Soot Fox,9,1,1,1,Ash Fox")
    shown = text(await hall.say(hall.alice, "card", name="ash fox"))
    assert "### Soot Fox" in shown
    assert "Legal in Standard. Printed differently in Starter." in shown
    starters = (await hall.alice.autocomplete(hall.channel, "card", "name", "ash fox"))[1]
    assert "### Ash Fox" in text(await hall.say(hall.alice, "card", name=starters["value"]))


async def test_a_draft_is_seen_only_by_those_who_manage_cards(hall):
    await import_set(hall, "Next", "Zyzzyva,1,1,1,1,", draft=True)
    mo = hall.member("Mo", manage_guild=True)
    assert await offered(hall, mo, "zyzz") == ["Zyzzyva (draft, Revion, Next)"]
    assert "a draft" in text(await hall.say(mo, "card", name="Zyzzyva", public=True))
    await paste(hall, mo, "1 Zyzzyva", "Trial", format="Next (draft)")
    assert "1 Zyzzyva" in text(await hall.say(mo, "deck show", deck="Trial", public=True))
    assert hall.public() == []

    assert await offered(hall, hall.alice, "zyzz") == []
    assert "No card" in text(await hall.say(hall.alice, "card", name="Zyzzyva"))
    assert "No card" in text(await hall.say(hall.alice, "cards", text="Zyzzyva"))
    assert "Zyzzyva" not in text(await paste(hall, hall.alice, "1 Zyzzyvb"))
    asked = await hall.say(hall.alice, "deck import", game="revion", format="Next (draft)")
    assert "Starter" in text(asked)


async def test_one_name_in_two_games_is_asked_about(hall):
    await import_set(hall, "Core", "Ambush,1,1,1,1,")
    question = await hall.say(hall.alice, "card", name="ambush")
    assert (question.ephemeral, labels(question)) == (True, ["Chronicle: Spirit Tactics", "Revion"])
    await hall.tap(hall.alice, question, "Revion")
    assert "From Core" in text(hall.public()[-1])
    await hall.begin("chronicle")
    assert "Impulse" in text(await hall.say(hall.cy, "card", name="ambush"))


async def test_as_a_users_own_app_it_knows_the_starter_cards_only(hall, monkeypatch):
    await import_set(hall, "Core", "Zyzzyva,1,1,1,1,")
    in_dm = await hall.env.create_user("Zed").slash("card", name="ash fox")
    assert "Legal in Starter" in text(in_dm.response)
    monkeypatch.setattr(discord.Interaction, "is_user_integration", lambda _: True)
    assert "No card" in text(await hall.say(hall.alice, "card", name="Zyzzyva"))
    command = hall.env.bot.tree.get_command("card").to_dict(hall.env.bot.tree)
    assert (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])


async def test_a_search_is_paged_and_opens_a_card_even_after_a_restart(hall):
    page = await hall.say(hall.alice, "cards", game="revion", stats="cost: 1-3", type="beast")
    first = text(page)
    assert (page.ephemeral, "page 1 of 2" in first, "Ash Fox" in first) == (True, True, True)
    await hall.restart()
    turned = await hall.tap(hall.alice, page, "Next")
    second = text(turned)
    assert ("page 2 of 2" in second, "Ash Fox" in second) == (True, False)
    (picker,) = (node for node in components(turned) if "options" in node)
    option = picker["options"][0]
    card = await hall.choose(hall.alice, turned, ("", picker["custom_id"], option["value"]))
    assert f"### {option['label']}" in text(card)
    assert text(await hall.tap(hall.alice, card, "Back")) == second
    assert "too long" in text(await hall.say(hall.alice, "cards", text="word " * 30))


async def test_a_search_lists_the_servers_cards_before_the_starters(hall):
    await import_set(hall, "Core", "Zebra Fox,1,1,1,1,")
    shown = text(await hall.say(hall.alice, "cards", game="revion", text="fox"))
    assert shown.index("Zebra Fox") < shown.index("Core") < shown.index("Ash Fox")
    assert shown.index("Ash Fox") < shown.index("Starter")


async def test_art_alone_does_not_make_a_card_differ_from_the_starter(hall):
    mo, where = hall.member("Mo", manage_guild=True), {"game": "revion", "name": "Core"}
    file = "cards.csv", starter_file("revion", "cards.csv")
    await hall.tap(mo, await hall.say(mo, "set import", file=file, **where), "Apply")
    await hall.say(mo, "set art", file=("ash fox.png", picture("red")), **where)
    assert "Legal in Standard, Starter." in text(await hall.say(mo, "card", name="Ash Fox"))


async def test_when_cards_load_slowly_discord_is_answered_first_and_privately(hall, monkeypatch):
    await import_set(hall, "Core", "Grub,1,1,1,1,")
    timed_out = mock.AsyncMock(return_value=(set(), set()))  # the simulated clock stands still
    monkeypatch.setattr(loading, "asyncio", mock.Mock(wraps=asyncio, wait=timed_out))
    card = await hall.say(hall.alice, "card", name="Grub")
    deck = await hall.say(hall.alice, "deck show", deck="Street Pack", public=True)
    assert ("### Grub" in text(card), "4 Ash Fox" in text(deck)) == (True, True)
    assert loading.TOO_LATE in text(card)
    assert loading.TOO_LATE in text(deck)
    assert hall.public() == []


async def test_a_named_deck_is_refused_with_its_problems_when_no_deck_is_legal(hall):
    await import_set(hall, "Core", "Grub,1,1,1,1,")
    await paste(hall, hall.alice, "4 Grub", "Bugs")
    refusal = await hall.say(hall.alice, "match practice", game="revion", deck="Bugs")
    assert "Bugs cannot be played in Standard" in text(refusal)
