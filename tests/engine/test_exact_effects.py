"""Effects do what their text says in awkward positions too."""

import pytest

from tests.engine.chroma_corps.table import cadet, chroma
from tests.engine.chronicle.table import arcana, chronicle, spirit
from tests.engine.revion.table import creature, revion

OX = creature("Ox", endurance=5)


def soul(text, *allies, stats=(), **scene):
    return revion([creature("Hero", *stats, soul=text), *allies], **scene)


def test_a_ban_for_the_next_turn_waits_for_it():
    scene = soul("When this attacks, it can't attack during your next turn.").play("Attack")
    assert scene.life == [10, 9]
    assert "stops" in scene.skip_turns(2).refusal("Attack")
    assert scene.skip_turns(2).play("Attack").life == [10, 8]


def test_lasting_effects_see_one_another():
    lord = creature("Lord", soul="Your other creatures get +2 Drive.")
    scene = soul("While this has 3 or more Drive, it has Sneak.", lord)
    assert scene.game.has(scene["Hero"], "Sneak")


def test_a_tax_on_energy_switches_off_a_change_to_range():
    lamp = cadet("Lamp", "Your other cadets have +1 Range.", "Passive", reach=3, energy=0)
    tax = cadet("Tax", "Rival cadets in range need 1 more energy.", "Passive", reach=1, energy=0)
    assert chroma([lamp, cadet("Pal", reach=1)], [cadet("Idle")]).stat("Pal", "range") == 2
    assert chroma([lamp, cadet("Pal", reach=1)], [tax]).stat("Pal", "range") == 1


def test_a_card_that_has_left_is_read_as_it_stood():
    text = (
        "Your other creatures get +2 Drive.\nTear another creature: gain life equal to its Drive."
    )
    assert soul(text, OX).play("Soul").life == [13, 10]


def test_a_card_killed_by_the_blow_that_triggers_it_is_still_read():
    thorn = creature("Thorn", drive=3, soul="When this is damaged, gain life equal to its Drive.")
    assert revion([creature("Hero")], [thorn]).play("Attack").life == [10, 12]


@pytest.mark.parametrize(
    ("effect", "drawn"),
    [("Take 1 damage.", 1), ("Your Commander loses 1 R.", 0), ("Pay 1 R: heal all Spirits.", 0)],
)
def test_only_damage_is_damage(effect, drawn):
    watcher = spirit("Watcher", 1, 1, "Passive: When your Commander takes damage, draw a card.")
    scene = chronicle({"A2": watcher}, [arcana("Rite", effect)]).play("Play Rite")
    assert scene.count(0, "hand") == drawn


def test_an_effect_deals_damage_to_a_player_too_but_does_not_set_itself_off():
    text = "Deal 1 damage to your rival.\nWhen this damages your rival, your rival takes 2 damage."
    assert soul(text).play("Soul").life == [10, 7]


@pytest.mark.parametrize(
    ("opening", "asked_again"),
    [
        ("Once per turn, when a Beast attacks", True),
        ("The first time a Beast attacks each turn", False),
    ],
)
def test_declining_spares_a_once_a_turn(opening, asked_again):
    scene = soul(f"{opening}, you may draw a card.", OX).play("Hero").play("No").play("Ox")
    assert ("Yes" in scene.labels()) == asked_again


def test_a_kill_by_its_effect_is_the_cards_own():
    text = "Deal 1 damage to a rival creature.\nWhen this Tears a creature, gain 3 life."
    assert soul(text, theirs=[creature("Fly")]).play("Soul").life == [13, 10]


@pytest.mark.parametrize(
    "deed", ["discard 2 cards", "choose 2 cards in your hand and discard them"]
)
def test_if_you_do_needs_all_of_it(deed):
    text = f"When this attacks, {deed}. If you do, gain 3 life."
    assert soul(text, hand=[OX]).play("Attack").life == [10, 9]


def test_a_coin_that_was_not_flipped_has_no_other_face():
    text = "When this attacks, you may flip a coin. If heads, draw a card. Otherwise, lose 1 life."
    assert soul(text).play("Attack").play("No").life == [10, 9]


def test_a_condition_after_a_cost_is_asked_once_it_is_paid():
    text = "Discard a card: if you have no cards in your hand, gain 2 life."
    assert soul(text, hand=[OX]).play("Soul").life == [12, 10]


def test_two_lasting_losses_keep_their_floor():
    text = "Rival creatures get -1 Drive (minimum 1)."
    scene = soul(text, creature("Twin", soul=text), theirs=[creature("Elk", drive=2)])
    assert scene.stat("Elk", "drive") == 1


def test_a_token_has_no_cost_to_be_the_lowest():
    text = "Call a 1/1/1 Spark Token. Tear each creature with the lowest Cost."
    assert soul(text).play("Soul").names(0, "field") == ["Spark Token"]


def test_an_offer_that_cannot_be_paid_still_has_its_otherwise():
    scene = soul("You may discard a card. If you do, draw 2 cards. Otherwise, gain 1 life.")
    assert scene.play("Soul").life == [11, 10]


@pytest.mark.parametrize(("grant", "life"), [("twice this turn", 8), ("again", 7)])
def test_attacking_twice_does_not_add_up_but_attacking_again_does(grant, life):
    scene = soul(f"Twice per turn: this may attack {grant}.").play("Soul").play("Soul")
    while any("Attack" in label for label in scene.labels()):
        scene.play("Attack")
    assert scene.life == [10, life]


def test_a_card_that_may_attack_again_has_still_attacked():
    text = "This may attack again. If this attacked this turn, gain 1 life."
    scene = soul(f"When this attacks, {text}")
    assert scene.play("Attack").life == [11, 9]


def test_a_stat_is_lost_by_another_cards():
    text = "A rival creature loses Endurance equal to this card's Drive."
    assert soul(text, stats=(1, 3), theirs=[OX]).play("Soul").stat("Ox", "endurance") == 2


def test_two_discounts_keep_their_floor():
    text = "Your Beasts cost 1 less (minimum 1)."
    scene = soul(text, creature("Twin", soul=text), hand=[creature("Cub", cost=2)])
    assert scene.game.price(scene["Cub"], "cost") == 1


def test_nothing_more_is_done_to_a_card_that_found_no_room():
    text = "Gain 1 life. Call a Beast from your hand. Tear it at the end of the turn."
    scene = soul(text, OX, creature("Elk"), hand=[creature("Cub")]).play("Soul")
    assert scene.skip_turns(1).names(0, "hand") == ["Cub"]


def test_cards_are_put_back_as_they_were():
    deck = [creature("One"), creature("Two")]
    scene = soul("Look at the top 2 cards of your deck, then put them back.", deck=deck)
    assert scene.play("Soul").names(0, "deck")[-2:] == ["Two", "One"]


@pytest.mark.parametrize("hand", [[], [OX]])
def test_too_few_cards_are_no_way_out_of_a_choice(hand):
    scene = soul("When this attacks, discard 2 cards or lose 2 life.", hand=hand)
    assert scene.play("Attack").life == [8, 9]


def test_lacking_a_card_to_reveal_is_not_betrayed_by_a_skip():
    scene = soul(
        "When this attacks, reveal a Ghost in your hand or lose 2 life.",
        hand=[OX],
    )
    assert scene.play("Attack").labels() == ["Lose 2 life"]


def test_a_card_that_was_not_revealed_is_not_asked_about():
    text = "When this attacks, you may reveal your top card. If it is a Beast, gain 1 life."
    assert soul(text).play("Attack").play("No").life == [10, 9]


def test_that_much_is_what_was_healed():
    scene = soul("Heal 3 damage from this. Gain that much life.", stats=(1, 1, 5))
    scene["Hero"].damage = 2
    assert scene.play("Soul").life == [12, 10]


def test_its_controller_is_that_of_the_card_that_this_damaged():
    scene = soul("When this damages a creature, its controller loses 1 life.", theirs=[OX])
    assert scene.play("Attack").life == [10, 9]


def test_a_stat_below_zero_is_set_to_the_number():
    scene = soul("This gets -3 Drive this turn. Set its Drive to 2 this turn.").play("Soul")
    assert scene.stat("Hero", "drive") == 2


def test_what_is_put_off_in_the_end_phase_happens_in_that_turn():
    scene = soul(
        "At the end of your turn, gain control of a rival creature this turn.", theirs=[OX]
    )
    assert scene.skip_turns(1).names(1, "field") == ["Ox"]
