"""Gaining and losing abilities, and logic that is taken back."""

import pytest

from tests.engine.luck_and_logic.table import BLANK, PARADOX, card, is_automatic, luck, member

GAINS = '[ACT] [Pay 1 Stock] This turn, this gains "When this attacks, draw a card."'


@pytest.mark.parametrize(("used", "hand"), [(True, 1), (False, 0)])
def test_a_quoted_ability_works_only_once_gained(used, hand):
    scene = luck({"A1": member("Mine", text=GAINS), "B1": member("Wall", 9000)}, stock=[BLANK])
    if used:
        scene.play("Pay 1 Stock")
    assert scene.play("Attack", "Wall").count(0, "hand") == hand


def test_a_quoted_ability_for_another_member_is_manual():
    text = GAINS.replace("this gains", "another of your members gains")
    assert not is_automatic(member("Mine", text=text))


def test_a_member_that_loses_its_abilities_loses_a_lasting_bonus():
    hush = card("Tactics", "Hush", "Your rival's battling member loses all abilities this turn.")
    board = {"A1": member("Mine"), "B1": member("Wall", 4000, "This gets POWER+3000.")}
    scene = luck(board, [hush])
    assert scene.stat("Wall", "power") == 7000
    assert scene.play("Attack", "Wall").play("Hush", "ask me again").stat("Wall", "power") == 4000


def test_logic_that_is_dropped_takes_its_bonus_along():
    veto = card("Tactics", "Veto", "Put 1 member card in your rival's battle area into the Drop.")
    board = {"A1": member("Mine", 6000), "B1": member("Wall", limit=1)}
    scene = luck(board, [veto], [member("Aide", logic="Power +3000")]).play("Attack", "Wall")
    assert scene.play("Aide").stat("Wall", "power") == 8000
    assert scene.play("Veto").names(1, "stock") == ["Wall"]


def test_a_paradox_sees_itself_cancelled():
    text = "When this card is flipped face down, draw a card."
    board = {"A1": member("Mine", 6000, aura=2), "B1": member("Wall")}
    scene = luck(board, [card("Paradox", "Knot", text)], [PARADOX], their_levels=3)
    scene.play("Attack", "Wall").play("Riddle").play("Knot")
    assert scene.names(0, "hand") == ["Blank"]
