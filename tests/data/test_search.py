import asyncio

import pytest

from data.card_filter import card_types, matching
from data.lookup import THIS_MATCH, Finder, Finders, InPlay
from data.search import NameIndex
from data.sets.library import Catalogue
from data.sets.shelf import CardSet, starter_set
from engine.core.designs import Pool
from engine.core.errors import RefusedError
from engine.games import RULESETS
from tests.bench.search import first_of, first_right
from tests.data.decks.pools import card

NAMES = [
    *("Keeper of the Moth", "Mother", "Moth", "Amber Knight", "Ember-Eye Knight", "Warden's Oath"),
    *("Firefox", "Ash Fox", "Søren Ætherborn", "Жар-птица", "炎の騎士", "???", "9 Lives"),
]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Moth", "Moth"),
        ("ember knight", "Ember-Eye Knight"),
        ("WARDEN’S OATH", "Warden's Oath"),
        ("oath wardens", "Warden's Oath"),
        ("soren aetherborn", "Søren Ætherborn"),
        ("жар птица", "Жар-птица"),
        ("騎士", "炎の騎士"),
        ("???", "???"),
        ("ashfox", "Ash Fox"),
        ("fire fox", "Firefox"),
        ("mtoh", "Moth"),
        ("kepe", "Keeper of the Moth"),
        ("keper moth", "Keeper of the Moth"),
        ("amebr kngiht", "Amber Knight"),
        ("that ash fox card", "Ash Fox"),
        ("9 li", "9 Lives"),
    ],
)
def test_the_right_name_comes_first(typed, first):
    assert NAMES[NameIndex(NAMES).find(typed)[0]] == first


@pytest.mark.parametrize("typed", ["qqqq", "!", "q " * 3000], ids=range(3))
def test_nonsense_finds_nothing(typed):
    assert NameIndex(NAMES).find(typed) == []


def test_one_typo_in_a_real_name_finds_it_first(outside_data):
    names = (outside_data / "card-names.txt").read_text(encoding="utf-8").splitlines()
    assert first_right(names[::4], first_of(names)) >= 0.95


def finder(*sets, playing=None):
    return Finder(Catalogue("", sets), playing)


TWO_GAMES = finder(
    CardSet("revion", "Core", (card("Moth"), card("Moth King", former_names=("Grub", "Mote")))),
    CardSet("chronicle", "Core", (card("Moth"), card("Mote"))),
)


def test_an_old_name_finds_its_card_after_any_card_that_has_the_name_now():
    assert [each.design.name for each in TWO_GAMES.find("grub", None, None)] == ["Moth King"]
    assert TWO_GAMES.find("mote", None, None)[0].design.name == "Mote"


@pytest.mark.parametrize("game", ["revion", "chronicle"])
def test_one_name_in_two_games_is_scoped_by_game(game):
    assert {each.game for each in TWO_GAMES.find("moth", game, None)} == {game}
    assert TWO_GAMES.find("moth", None, game)[0].game == game
    assert TWO_GAMES.find("", None, game)[0].game == game


def test_each_suggestion_finds_the_card_that_it_names():
    for label, value in TWO_GAMES.suggest("mot", None, None):
        assert TWO_GAMES.find(value, None, None)[0].label == label


def test_a_reprint_is_listed_once_and_a_player_gets_the_card_of_their_match():
    sets = [CardSet("revion", name, (card("Moth", stats={"cost": 2}),)) for name in "AB"]
    pinned = InPlay("revion", Pool([card("Moth", stats={"cost": 1})]))
    found = finder(*sets, playing=pinned).find("moth", None, "revion")
    assert [each.set_name for each in found] == [THIS_MATCH, "A"]


async def test_a_finder_is_built_once_for_each_version():
    finders = Finders()
    one, same, other = await asyncio.gather(*(finders.of(Catalogue(v, ())) for v in "aab"))
    assert (one is same, one is other) == (True, False)


@pytest.fixture(scope="module")
def starters():
    return finder(*map(starter_set, RULESETS)).cards


@pytest.mark.parametrize(
    ("stats", "costs"),
    [
        ("cost 1-2", {1, 2}),
        ("C<=1", {0, 1}),
        ("cost<1", {0}),
        ("Cost = 3", {3}),
        ("c2", {2}),
        ("cost 2+, cost < 4", {2, 3}),
        ("cost > 2 and cost ≤ 4", {3, 4}),
    ],
)
def test_stat_ranges(starters, stats, costs):
    expected = [c for c in starters if c.game == "revion" and c.design.stats["cost"] in costs]
    assert expected
    assert matching(starters, "revion", "", stats, "") == sorted(
        expected, key=lambda card: card.design.name
    )


def test_filters_combine(starters):
    found = matching(starters, "", "Beasts", "drive 4", "damage RIVAL evolves")
    assert [card.design.name for card in found] == ["Cinder Vixen"]
    assert len(matching(starters, "", "commander", "", "")) == 4
    assert {"Creature", "Beast", "Duel"} < set(card_types(starters, "revion"))


@pytest.mark.parametrize(("stats", "cause"), [("mana 3", "Use cost, drive"), ("cheap", "as in")])
def test_bad_stats_are_explained(starters, stats, cause):
    with pytest.raises(RefusedError, match=cause):
        matching(starters, "revion", "", stats, "")
