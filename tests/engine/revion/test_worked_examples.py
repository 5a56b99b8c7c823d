"""The worked examples of the house rules, in order."""

from engine.core.chance import Chance
from engine.core.decks import Deck
from engine.games.revion.game import Revion
from engine.games.revion.ruleset import REVION
from tests.engine.revion.table import BLANK, creature, revion
from tests.support.scene import pool_of


def test_1_the_first_player_draws_and_flips_on_turn_one():
    pool = pool_of(REVION, [creature(f"Card {n}") for n in range(13)])
    deck = Deck("Plain", {"main": {f"Card {n}": 4 if n else 2 for n in range(13)}})
    game = Revion.start(pool, [deck, deck], Chance.seeded(0), first=0)
    me = game.view(0).seats[0]
    assert (game.state.phase, game.awaited, me.life) == ("Main", (0,), 10)
    assert (me.counts["hand"], me.counts["script"], me.counts["deck"]) == (5, 4, 41)
    assert [page.face_up for page in me.cards["script"]] == [False, False, False, True]
    assert [page.design for page in me.cards["script"][:3]] == [None] * 3


def test_2_torn_pages_do_not_come_back():
    game = revion(hand=[creature("Ox", cost=3)], pages=4).play("Call Ox")
    assert (game.count(0, "script"), game.count(0, "discard")) == (1, 3)
    assert game.skip_turns(2).count(0, "script") == 2


def test_3_a_weaker_attack_wears_endurance_down_for_good():
    mine = [creature("Fox", drive=3, hit=2), creature("Cub", drive=2, hit=1)]
    game = revion(mine, [creature("Wall", endurance=5)]).play("Fox")
    assert (game.stat("Wall", "endurance"), game.life) == (2, [10, 10])
    game.skip_turns(2).play("Cub")
    assert (game["Wall"].zone, game.life) == ("discard", [10, 9])


def test_4_sneak_passes_creatures_but_not_a_brave_one():
    lynx, guards = creature("Lynx", hit=3, keys="Sneak"), [creature("One"), creature("Two")]
    assert revion([lynx], guards).play("Lynx", "Rival").life == [10, 7]
    game = revion([lynx], [*guards, creature("Guard", endurance=5, keys="Brave")])
    assert game.play("Lynx").stat("Guard", "endurance") == 4  # the only target, so not asked
    assert game.life == [10, 10]


def test_5_a_duel_costs_life_once():
    game = revion([creature("Blade", drive=3, hit=2, keys="Duel")], [creature("Wall", endurance=5)])
    assert game.play("Blade").stat("Wall", "endurance") == 2
    game.play("Attack again")
    assert (game["Wall"].zone, game.life) == ("discard", [10, 8])


def test_6_tribute_is_paid_in_creatures_not_pages():
    titan, three = creature("Titan", cost=2, keys="Tribute"), [creature(n) for n in "XYZ"]
    assert "Tribute of 2" in revion(three[:1], hand=[titan], pages=6).refusal("Call Titan")
    game = revion(three, hand=[titan], pages=6).play("Call Titan", "X", "Y")
    assert (game.names(0, "field"), game.count(0, "script")) == (["Titan", "Z"], 6)


def test_7_decking_out():
    game = revion(deck_size=0, torn=[BLANK] * 30, pages=5, life=(4, 10)).skip_turns(2)
    assert (game.life[0], game.count(0, "script"), game.count(0, "deck")) == (3, 5, 29)
