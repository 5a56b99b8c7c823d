"""Wordings whose reading looks right either way, so that only playing them shows it."""

import pytest

from engine.games import RULESETS
from tests.engine.chroma_corps.table import cadet, chroma, item
from tests.engine.chronicle.table import arcana, chronicle, spirit
from tests.engine.luck_and_logic.table import luck, member
from tests.engine.revion.table import creature, revion

GUN = cadet("Gun", "Deal 3 damage to a cadet.", reach="G")


def test_the_rest_go_under_the_deck_after_one_is_revealed():
    text = (
        "Look at the top 3 cards of your deck. You may reveal a Fox among them and add it to your"
        " hand. Put the rest on the bottom."
    )
    deck = [creature("Kit", classes="Fox"), creature("Owl"), creature("Owl")]
    game = revion([creature("Seer", Soul=text)], deck=deck).play("Soul of").play("Yes").play("Kit")
    assert (game.names(0, "hand"), game.names(0, "deck")[:2]) == (["Kit"], ["Owl", "Owl"])


def test_a_token_answers_to_its_name():
    text = 'Create a "Sled Dog" Token (1/1/1).\nThis gets +1 Drive for each "Sled Dog" you control.'
    assert revion([creature("Musher", Soul=text)]).play("Soul of").stat("Musher", "drive") == 2


def test_a_chosen_column_takes_in_both_sides():
    board = {"B2": spirit("Mine", 1, 5), "B3": spirit("Foe", 1, 5), "C3": spirit("Far", 1, 5)}
    bolt = arcana("Bolt", "Choose a column. Deal 2 damage to every Spirit in it.")
    game = chronicle(board, [bolt]).play("Play Bolt", "Column B")
    assert [game[name].damage for name in ("Mine", "Foe", "Far")] == [2, 2, 0]


def test_a_soul_finds_its_tranceunion():
    text = "When this becomes the soul of a TranceUnion, that TranceUnion gets Limit+1 this turn."
    board = {"A1": member("Hero"), "A2": member("Guest", text=text, kind="Foreigner")}
    game = luck(board, [member("Union", kind="TranceUnion")]).play("Trance into", "A1")
    assert game.stat("Union", "limit") == 3


def test_an_attachment_strikes_back_at_the_attacker():
    text = "When the attached cadet is attacked, deal 1 damage to the attacker."
    game = chroma([GUN, cadet("Pal"), cadet("Far")], hand=[item("Attachable", "Thorns", text)])
    game.play("Thorns", "Pal").play("Attack of", "Pal")
    assert (game["Gun"].damage, game["Pal"].damage) == (1, 3)


def test_an_attachment_rewards_a_defeat_and_no_lesser_blow():
    text = "When the attached cadet defeats a rival cadet, put 1 energy on it."
    for victim, energy in (("Gnat", 1), ("Foe", 0)):
        game = chroma([GUN], [cadet("Gnat", hp=1), cadet("Foe")], [item("Attachable", "Cup", text)])
        assert game.play("Cup", "Gun").play("Attack of", victim)["Gun"].counters == energy


def test_a_ban_on_skills_spares_attacks():
    hush = cadet("Hush", "Your cadets can't use Skills.", "Passive", reach="G")
    game = chroma([hush, GUN, cadet("Sage", "Draw a card.", "Skill")], [cadet("Foe")])
    assert "cannot use its effect" in game.refusal("Skill of")
    assert game.play("Attack of", "Foe")["Foe"].damage == 3


def test_a_second_attack_can_be_granted_before_the_first():
    rally = arcana("Rally", "A Spirit you control can attack a second time this turn.")
    game = chronicle({"B2": spirit("Mine", 3, 5)}, [rally]).play("Play Rally")
    life = game.game.state.life[1]
    game.play("Attack with").play("Attack with")
    assert game.game.state.life[1] == life - 6
    assert "already attacked" in game.refusal("Attack with")


def test_overkill_is_doubled_once():
    ram = spirit("Ram", 4, 5, "Passive: Overkill damage dealt by this Spirit is doubled.")
    game = chronicle({"B2": ram, "B3": spirit("Fore", 1, 2), "B4": spirit("Aft", 1, 3)})
    life = game.game.state.life[1]
    assert game.play("Attack with").game.state.life[1] == life - 1


def test_a_defeated_spirit_knows_what_stood_behind_it():
    text = "Trigger: When this Spirit is Defeated, deal 2 damage to the Spirit behind it."
    board = {"B2": spirit("Bomb", 1, 1, text), "B1": spirit("Aft", 1, 5)}
    game = chronicle(board, [arcana("Bolt", "Defeat a Spirit.")]).play("Play Bolt", "Bomb")
    assert game["Aft"].damage == 2


def test_playing_an_arcana_is_a_trigger():
    sage = spirit("Sage", 1, 1, "Trigger: When you activate an Arcana, this gets +2 S this turn.")
    game = chronicle({"B2": sage}, [arcana("Study", "Draw a card.")]).play("Play Study")
    assert game.stat("Sage", "strength") == 3


def test_all_means_every_one():
    text = "If all your creatures are Foxes, this gets +2 Drive."
    fox = creature("Kit", classes="Fox", Soul=text)
    assert (
        revion([fox]).stat("Kit", "drive")
        == revion([fox, creature("Owl")]).stat("Kit", "drive") + 2
    )


def test_an_attachment_comes_back_from_its_defeated_cadet():
    text = "When the attached cadet is defeated, return this item to your hand."
    game = chroma([GUN], [cadet("Gnat", hp=1), cadet("Foe")], [item("Attachable", "Yoyo", text)])
    assert "Yoyo" in game.play("Yoyo", "Gnat").play("Attack of", "Gnat").names(0, "hand")


def test_a_shield_wears_away():
    ward = item("Consumable", "Ward", "Prevent the next 2 damage to a cadet.")
    dart = item("Consumable", "Dart", "Deal 1 damage to a cadet.")
    game = chroma([GUN], [cadet("Foe", hp=9)], [ward, dart]).play("Ward", "Foe")
    assert game.play("Dart", "Foe")["Foe"].damage == 0
    assert game.play("Attack of")["Foe"].damage == 2


def test_a_ban_waits_for_the_rivals_next_turn_and_then_ends():
    hush = item("Consumable", "Hush", "Your rival can't attack during their next turn.")
    game = chroma([cadet("Pal", hp=9)], [GUN], [hush]).play("Hush").play("End turn")
    assert "An effect stops" in game.refusal("Attack of")
    assert game.play("End turn").play("End turn").play("Attack of")["Pal"].damage == 3


def test_a_cadet_remembers_that_it_attacked():
    text = "At the end of your turn, if the attached cadet didn't attack, put 1 energy on it."
    for move, energy in (("Attack of", 0), ("End turn", 1)):
        game = chroma([GUN], [cadet("Foe", hp=9)], [item("Attachable", "Nap", text)])
        assert game.play("Nap", "Gun").play(move)["Gun"].counters == energy


@pytest.mark.parametrize(
    "text",
    [
        "After this attacks, return it to your hand.",
        "When this is Torn, if it was damaged, draw a card.",
        "Deal 2 damage to a creature. If it was damaged, draw a card.",
        "When this takes damage, draw a card and deal that much damage to your rival.",
        "If you control a Token, draw a card. Then discard a card.",
        "When another creature attacks, you may Rest this. If you do, it gets +1 Hit this turn.",
        "Creatures cost 1 more.",
        "Add a creature to your hand.",
        "Put a card on top of your deck.",
        "Choose a creature. While this is on the field, it can't attack.",
        "When this attacks, it gets +1 Drive.",
        "Cast 1: Negate an attack.",
        "Deal damage equal to its Drive to a creature.",
    ],
)
def test_what_has_two_readings_or_asks_too_late_is_manual(text):
    assert RULESETS["revion"].text([], []).ability("Example", "Soul", text).problem


def test_a_card_with_no_zone_is_one_of_those_looked_at():
    text = "Look at the top 3 cards of your deck. Add a Fox to your hand and Tear the rest."
    deck = [creature("Kit", classes="Fox"), creature("Owl"), creature("Owl")]
    game = revion([creature("Seer", classes="Fox", Soul=text)], deck=deck).play("Soul of")
    assert game.play("Kit").names(0, "hand") == ["Kit"]


def test_a_passive_heeds_another_passives_change_to_its_cost_and_range():
    tax = cadet(
        "Tax", "Rival cadets need 1 more energy to use their effects.", "Passive", reach="G"
    )
    wall = cadet("Wall", "This cadet takes 1 less damage.", "Passive", hp=9)
    assert chroma([GUN, tax], [wall]).play("Attack of", "Wall")["Wall"].damage == 3
    mast = cadet("Mast", "Your other cadets have +1 Range.", "Passive", reach="G")
    nurse = cadet("Nurse", "Your other cadets have +1 HP.", "Passive", reach=1)
    assert chroma([nurse, mast, cadet("Far", hp=4)], [cadet("Foe")]).stat("Far", "hp") == 5


def test_the_attacker_is_still_known_after_the_attack_is_negated():
    text = "Trigger: When this is attacked, negate the attack and deal 2 damage to the attacker."
    game = chronicle({"B2": spirit("Ram", 4, 5), "B3": spirit("Briar", 1, 5, text)})
    game.play("Attack with")
    assert (game["Ram"].damage, game["Briar"].damage) == (2, 0)


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("Both players discard their hands and draw 4 cards.", [4, 4]),
        ("Both players shuffle their hand into their deck and draw that many cards.", [1, 2]),
        ("Both players discard their hands. Draw 4 cards.", [4, 0]),
        ("Both players discard their hands and you draw 4 cards.", [4, 0]),
    ],
)
def test_both_players_do_both_halves_of_their_sentence(text, hands):
    owl = creature("Owl")
    game = revion([creature("Seer", Soul=text)], hand=[owl], their_hand=[owl, owl]).play("Soul of")
    assert [len(game.names(seat, "hand")) for seat in (0, 1)] == hands


def test_a_card_that_returns_itself_to_the_hand_is_held():
    text = "Return this to your hand, then discard a card."
    game = revion([creature("Pigeon", Soul=text)]).play("Soul of")
    assert (game.names(0, "hand"), game.names(0, "discard")) == ([], ["Pigeon"])


@pytest.mark.parametrize(
    ("key", "label", "text", "problem"),
    [
        ("revion", "Page", "Your creatures take no damage this turn.", "arrive later"),
        ("chroma-corps", "Skill", "All cadets deal 1 more damage this turn.", "arrive later"),
        ("revion", "Page", "Both players draw a card and discard a card.", "each player"),
    ],
)
def test_what_would_miss_a_newcomer_or_a_player_is_manual(key, label, text, problem):
    assert problem in RULESETS[key].text([], []).ability("Example", label, text).problem
