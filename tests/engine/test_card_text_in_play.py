"""Wordings whose reading looks right either way, so that only playing them shows it."""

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
    game = chronicle(board, [bolt]).play("Play Bolt").play("Column B")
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
