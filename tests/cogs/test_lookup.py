import pytest

from engine.games import RULESETS
from tests.support.hall import labels, text


@pytest.mark.parametrize(
    "typed", ["Cinder Vixen", "cínder-vixen!", "cindre vixen", "vixen", "vix cin"]
)
async def test_a_card_is_found_however_it_is_typed(hall, typed):
    offered = await hall.alice.autocomplete(hall.channel, "card", "name", typed)
    assert offered[0]["value"] == "Cinder Vixen"
    answer = await hall.say(hall.alice, "card", name=typed)
    assert [file.filename for file in answer.attachments] == ["card.webp"]
    assert not answer.ephemeral
    for part in (
        "Cinder Vixen",
        "C4 D4",
        "Evolves From: Ash Fox",
        "Soul: When",
        "Duel: May attack",
    ):
        assert part in text(answer)


@pytest.mark.parametrize("typed", ["qqqqzzzz", "@everyone 12345", "???"])
async def test_an_unknown_card_gets_a_private_answer(hall, typed):
    answer = await hall.say(hall.alice, "card", name=typed)
    assert (answer.ephemeral, "No card" in text(answer), "@everyone" in text(answer)) == (
        True,
        True,
        False,
    )


async def test_a_players_lookup_is_private_during_their_match(hall):
    await hall.begin()
    assert (await hall.say(hall.alice, "card", name="Ash Fox")).ephemeral
    assert not (await hall.say(hall.alice, "card", name="Ash Fox", public=True)).ephemeral


@pytest.mark.parametrize("key", RULESETS)
async def test_help_leads_to_every_page_of_the_rules(hall, key):
    page = await hall.say(hall.alice, "help")
    assert "/match practice" in text(page)
    await hall.tap(hall.alice, page, RULESETS[key].game.title)
    assert text(page) == text(await hall.say(hall.alice, "rules", game=key))
    assert labels(page) == list(RULESETS[key].rules)
    for topic, rules in list(RULESETS[key].rules.items())[1:]:
        assert rules in text(await hall.tap(hall.alice, page, topic))
