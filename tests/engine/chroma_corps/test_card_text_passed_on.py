"""Card text that hands a Skill or energy from one cadet to another."""

import pytest

from engine.core.abilities import Timing
from engine.core.designs import Pool
from tests.engine.chroma_corps.table import cadet, chroma
from tests.engine.chroma_corps.test_card_text import FOE, GUN, SPARE, passive, skill, worn
from tests.support import scene

COPY = "Use the Skill of another cadet in range as if it were this cadet's."
MIMIC = cadet("Mimic", COPY, "Skill", reach=1)
LEGACY = "When this cadet is defeated, move its energy to another of your cadets."


def test_a_borrowed_skill_is_the_borrower_s_for_side_and_self():
    game = chroma([MIMIC], [skill("Draw a card and put 1 energy on this cadet.", cost=5)])
    game.play("Skill of")
    assert (game.count(0, "hand"), game["Mimic"].counters, game["Sage"].counters) == (1, 1, 0)
    assert "this turn" in game.refusal("Skill of")


def test_it_has_the_borrower_s_range_and_leaves_the_lender_its_use():
    sage = skill("Deal 1 damage to each rival cadet in range.")
    game = chroma([MIMIC, sage], [FOE, SPARE]).play("Skill of A1")
    assert (game["Foe"].damage, game["Spare"].damage) == (1, 0)
    assert game.play("Skill of A2")["Spare"].damage == 1


@pytest.mark.parametrize(
    "lender", [GUN, skill(COPY), skill("Discard a card: draw 2 cards."), skill("")]
)
def test_only_a_skill_that_the_borrower_could_use_is_lent(lender):
    assert "nothing to affect" in chroma([MIMIC], [lender]).refusal("Skill of")


def test_a_manual_skill_is_borrowed_with_its_tools(monkeypatch):
    monkeypatch.setattr(scene, "pool_of", lambda *sheet: Pool(scene.designs_of(*sheet)))
    game = chroma([MIMIC], [skill("Sing a song.")])
    assert game.game.design(game["Sage"]).abilities[0].timing is Timing.MANUAL
    assert "Draw" in game.play("Skill of").labels()
    assert game.asked == 0


def test_a_defeated_cadet_leaves_its_energy_within_the_range_that_it_had():
    line = [passive(LEGACY, hp=3, energy=4, reach=1), FOE, SPARE]
    game = chroma([GUN], line).play("Attack of A1", "Aura")
    assert (game["Foe"].counters, game["Spare"].counters) == (4, 0)


def test_two_heirs_share_one_legacy():
    heir = passive("When an ally is defeated, move its energy to this cadet.", "Heir")
    game = chroma([GUN], [cadet("Foe", hp=3, energy=2), heir, heir | {"Name": "Twin"}])
    game.play("Attack of A1", "Foe")
    assert game["Heir"].counters + game["Twin"].counters == 2


def test_an_attachment_passes_on_its_cadet_s_energy():
    scarf = worn("When the attached cadet is defeated, move its energy to another allied cadet.")
    game = chroma([GUN, cadet("Pup", hp=3, energy=2)], [FOE], [scarf]).play("Hat", "Pup")
    assert game.play("Attack of A1", "Pup")["Gun"].counters == 3


def test_a_cadet_that_discards_itself_is_not_defeated():
    candle = skill("Discard this cadet and give 2 energy to an ally.")
    mourner = passive("When an ally is defeated, draw a card.")
    game = chroma([mourner, candle], [FOE], options={"self_defeat": "on"}).play("Skill of")
    assert (game["Aura"].counters, game.count(0, "hand"), game.life) == (2, 0, [0, 0])


@pytest.mark.parametrize("user", ["A1", "A2"])
def test_a_cadet_that_has_left_keeps_the_range_that_it_had(user):
    text = "Discard this cadet and give 1 energy to each ally."
    line = [MIMIC, cadet("Wick", text, "Skill", reach=0), SPARE, cadet("Far"), cadet("Farther")]
    lens = worn("+1 Range")
    game = chroma(line, [FOE], [lens], options={"slots": "5"}).play("Hat", user)
    game.play(f"Skill of {user}")
    assert [game[name].counters for name in ("Spare", "Far", "Farther")] == [1, 0, 0]
