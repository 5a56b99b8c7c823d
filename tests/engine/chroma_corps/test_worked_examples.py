"""The worked examples of the house rules, in order."""

import pytest

from engine.core.decks import Deck
from engine.games.chroma_corps.game import ChromaCorps
from engine.games.chroma_corps.ruleset import CHROMA_CORPS
from tests.engine.chroma_corps.table import BLANK, cadet, chroma, item
from tests.support.scene import pool_of

HIT = "Deal 3 damage to a cadet."
WALL = cadet("Wall")
DOUBLER = item("Attachable", "Doubler", "The attached cadet deals double damage.")


@pytest.mark.parametrize(
    ("slot", "reach", "places"),
    [(0, 1, {"B1", "A2"}), (2, 2, {"A1", "A2"}), (1, 3, {"A1", "A3", "B1", "B2"})],
)
def test_1_range_counts_slots_in_both_directions(slot, reach, places):
    mine = [WALL] * 3
    mine[slot] = cadet("Gun", HIT, reach=reach)
    assert {
        option.place for option in chroma(mine, [WALL] * 3).prompt("Attack of").options
    } == places


@pytest.mark.parametrize(("affinity", "damage"), [("Creepy", 4), ("Cute", 3), ("Cool", 3)])
def test_2_affinity_adds_one_but_never_to_a_basic_attack(affinity, damage):
    line = [cadet("Gun", HIT, energy=1)], [cadet("Foe", affinity=affinity)]
    assert chroma(*line).play("Attack of")["Foe"].damage == damage
    assert chroma(*line, [DOUBLER]).play("Doubler", "Gun").play("Basic attack")["Foe"].damage == 1


def test_3_energy_is_a_threshold_that_only_a_basic_attack_spends():
    line = [cadet("Gun", HIT, cost=2, energy=2)], [WALL]
    game = chroma(*line).play("Attack of")
    assert (game["Gun"].counters, game.asked) == (2, 1)
    assert "needs 2 energy" in chroma(*line).play("Basic attack").refusal("Attack of")


def test_4_items_come_last():
    ally = cadet("Ally", "Your other cadets deal 1 extra damage.", "Passive")
    game = chroma([cadet("Gun", HIT), ally], [cadet("Foe", hp=20, affinity="Creepy")], [DOUBLER])
    assert game.play("Doubler", "Gun").play("Attack of", "Foe")["Foe"].damage == 10


def test_5_an_empty_board_loses_only_at_the_end_of_its_own_turn():
    game = chroma([cadet("Gun", HIT)], [cadet("Foe", hp=3)]).play("Attack of")
    assert (game.life, game.game.outcome) == ([1, 0], None)
    assert game.play("End turn").game.outcome is None
    assert "loses by ending the turn" in game.log()[-1]
    assert game.play("End turn and lose").game.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("cards", "problem"),
    [
        ({"Wall": 2, "Gun": 1, "Blank": 17}, None),
        ({"Wall": 2, "Blank": 18}, "at least 3 cadets"),
        ({"Wall": 2, "Gun": 1, "Blank": 18}, "this has 21"),
        ({"Wall": 2, "Gun": 1, "Rare": 2, "Blank": 15}, "limit is 1"),
        ({"Wall": 3, "Blank": 17}, "limit is 2"),
        ({"Wall": 2, "Gun": 1, "New": 1, "Blank": 16}, "experimental=on"),
    ],
)
def test_6_deck_rules(cards, problem):
    items = [
        item("Consumable", "Rare", "", "LIMITED"),
        item("Consumable", "New", "", "EXPERIMENTAL"),
    ]
    pool = pool_of(CHROMA_CORPS, [WALL, cadet("Gun"), BLANK, *items])
    found = ChromaCorps.deck_problems(Deck("Test", {"main": cards}), pool)
    assert [problem in each for each in found] == ([True] if problem else [])
