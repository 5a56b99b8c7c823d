"""Where a sheet names an Evolve's creature, and the house rules for searching and paying life."""

import pytest

from engine.games.cells import CardError
from engine.games.revion.ruleset import REVION
from tests.engine.revion.table import creature, revion
from tests.support.scene import designs_of

PUP = creature("Pup, the Small")


def design(**cells):
    return designs_of(REVION, [creature("Hound", **cells), PUP])[0]


@pytest.mark.parametrize(
    "cells",
    [
        {"keys": 'Sneak, Evolve - "Pup, the Small"'},
        {"keys": "Evolve (Pup, the Small); sneak"},
        {"keys": "Sneak\nEvolve: Pup, the Small"},
        {"keys": "Evolve from “Pup, the Small” / Sneak", "evolves_from": "Pup, the Small"},
        {"keys": "Sneak, Evolve", "soul": "Evolve (Pup, the Small)."},
    ],
)
def test_an_evolve_names_its_creature_beside_the_key(cells):
    hound = design(**cells)
    assert sorted(hound.keywords) == ["Evolve", "Sneak"]
    assert hound.details == {"Evolves From": "Pup, the Small"}
    game = revion([PUP], hand=[creature("Hound", 9, **cells)]).play("Evolve into")
    assert game.names(0, "field") == ["Hound"]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"keys": "Evolve (Fox)", "evolves_from": "Ox"}, "“Ox” and “Fox”. Keep one"),
        ({"keys": "Evolve (Fox), Flying"}, "Flying"),
        ({"keys": "Draw a card."}, "is not one of"),
    ],
)
def test_a_doubtful_keys_cell_is_refused(cells, message):
    with pytest.raises(CardError, match=message):
        design(**cells)


@pytest.mark.parametrize(
    ("sought", "may_fail"), [("a Beast", True), ("up to 1 card", True), ("a card", False)]
)
def test_only_a_search_for_any_card_must_take_one(sought, may_fail):
    scout = creature("Scout", soul=f"Search your deck for {sought} and add it to your hand.")
    game = revion([scout], deck=[PUP], deck_size=3).play("Soul")
    assert any(option.verb != "choose" for option in game.prompt().options) == may_fail
    assert game.play("Pup").names(0, "hand") == ["Pup, the Small"]


def test_the_last_life_cannot_be_paid():
    leech = creature("Leech", soul="Pay 2 life: draw a card.")
    assert revion([leech], life=(3, 10)).play("Soul").game.state.life[0] == 1
    assert "pay" in revion([leech], life=(2, 10)).refusal("Soul")
