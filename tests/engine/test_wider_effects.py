"""What the less usual effects do in play."""

from tests.engine.chroma_corps.table import cadet, chroma, item
from tests.engine.chronicle.table import arcana, chronicle, commander, spirit
from tests.engine.luck_and_logic.table import card, luck, member
from tests.engine.revion.table import creature, revion


def soul(text, *stats, **scene):
    return revion([creature("Hero", *stats, soul=text)], **scene)


def test_that_much_is_what_was_dealt_though_the_damage_changes_the_count():
    text = "Deal 1 damage to a rival creature for each undamaged creature. Gain that much life."
    assert soul(text, theirs=[creature("Ox", endurance=5)]).play("Soul").life == [12, 10]


def test_control_is_taken_until_the_end_of_the_turn():
    scene = soul("Gain control of a rival creature this turn.", theirs=[creature("Ox")])
    assert scene.play("Soul").names(0, "field") == ["Hero", "Ox"]
    assert scene.skip_turns(1).names(1, "field") == ["Ox"]


def test_an_effect_is_put_off_until_the_end_of_the_turn():
    scene = soul("Call a 1/1/1 Spark Token. Tear it at the end of the turn.").play("Soul")
    assert (scene.count(0, "field"), scene.skip_turns(1).count(0, "field")) == (2, 1)


def test_a_declined_offer_leaves_nothing_for_it_to_mean():
    scene = soul(
        "When this attacks, you may choose a rival creature. Tear it.",
        theirs=[creature("Ox", endurance=5)],
    )
    assert scene.play("Attack").play("No").names(0, "field") == ["Hero"]


def test_cards_are_put_back_in_order_unseen_by_the_rival():
    text = "Look at the top 2 cards of your deck and put them back in any order."
    scene = soul(text, deck=[creature("One"), creature("Two")]).play("Soul").play("Two")
    assert scene.names(0, "deck")[-2:] == ["One", "Two"]
    assert not any("Two" in line for line in scene.log(1))


def test_a_page_put_face_down_is_not_shown():
    text = "Put the top card of your deck into your Script face down."
    scene = soul(text, deck=[creature("Secret")]).play("Soul")
    assert (scene["Secret"].zone, scene["Secret"].known_to(1)) == ("script", False)
    assert not any("Secret" in line for line in scene.log(1))


def test_stats_are_swapped():
    scene = soul("Swap this creature's Drive and Endurance this turn.", 1, 1, 4).play("Soul")
    assert (scene.stat("Hero", "drive"), scene.stat("Hero", "endurance")) == (4, 1)


def test_a_creature_attacks_twice_and_no_more():
    scene = soul("Can attack twice per turn.").play("Attack").play("Attack")
    assert scene.life == [10, 8]
    assert "already attacked" in scene.refusal("Attack")


def test_hitting_directly_is_not_tearing_a_creature():
    text = "When this hits your opponent directly, gain 5 life."
    assert soul(text).play("Attack").life == [15, 9]
    assert soul(text, theirs=[creature("Ox")]).play("Attack").life == [10, 9]


def test_a_key_in_the_text_is_the_cards_own():
    scene = soul("Rush. When this is Called, draw a card.")
    assert scene.game.has(scene["Hero"], "Rush")


def test_a_spirit_blitzes_from_the_backline():
    archer = spirit("Archer", 3, 1, "Passive: This Spirit can attack from the Backline.")
    assert chronicle({"B1": archer}).play("Attack").life == [20, 17]


def test_a_commander_takes_less_damage_but_pays_in_full():
    skills = "Passive: Your Commander takes 1 less damage.\nInitiate: Pay 2 R: draw a card."
    scene = chronicle(
        hand=[arcana("Burn", "Your Commander takes 3 damage.")],
        leader=commander("Boss", skills=skills),
    )
    assert scene.play("Burn").play("Initiate").life[0] == 16


def test_a_token_arrives_where_the_text_says():
    text = "Initiate: Create a 1/1 Wisp Token in the zone directly behind this Spirit."
    scene = chronicle({"B2": spirit("Mage", skills=text)}).play("Initiate")
    assert scene.game.coordinate(scene["Wisp Token"]) == "B1"


def test_tactics_change_what_decides_a_battle_and_reward_its_winner():
    trick = card(
        "Tactics",
        "Trick",
        "The member with the lower Power wins. If you win this battle, draw 2 cards.",
    )
    scene = luck({"A1": member("Small", 1000), "B1": member("Big")}, [trick])
    scene.play("Attack", "Big").play("Trick")
    while scene.game.state.attack:
        scene.play()
    assert (scene["Big"].zone, scene.count(0, "hand")) == ("stock", 2)


def test_a_fallen_gate_has_a_lasting_effect():
    gate = card(
        "Gate", "Gate", "While this gate is face up, the member on this circle gets Aura+1."
    )
    scene = luck({"B1": member("Near"), "B2": member("Far")}, gate=gate, fallen=["B1"])
    assert (scene.stat("Near", "aura"), scene.stat("Far", "aura")) == (2, 1)


def test_more_damage_lands_as_one_blow():
    hero = cadet("Hero", "Deal 2 damage. If it's Creepy, deal 2 more.")
    scene = chroma([hero], [cadet("Ghoul", affinity="Creepy")]).play("Attack of")
    assert scene.stat("Ghoul", "hp") == 5


def test_a_range_in_the_text_is_the_one_that_counts():
    hero = cadet("Hero", "Deal 1 damage to each rival cadet within 2.")
    scene = chroma([hero], [cadet(name) for name in "XYZ"]).play("Attack of")
    assert [scene.stat(name, "hp") for name in "XYZ"] == [9, 9, 10]


def test_only_the_energy_that_is_there_is_moved():
    hero = cadet("Hero", "Steal 2 energy from a rival cadet.", "Skill")
    scene = chroma([hero], [cadet("Mark", energy=1)]).play("Skill of")
    assert (scene["Hero"].counters, scene["Mark"].counters) == (1, 0)


def test_a_cadet_is_pushed_back_one_slot():
    hero = cadet("Hero", "Push a rival cadet back one slot.", "Skill")
    assert chroma([hero], [cadet(name) for name in "XYZ"]).play("Skill of").names(
        1, "field"
    ) == list("YXZ")


def test_an_attachment_saves_its_cadet_once():
    text = "If this cadet would be defeated, it survives with 1 HP. Then discard this item."
    scene = chroma(
        [cadet("Hero", "Deal 9 damage.")],
        [cadet("Mark", hp=3)],
        [item("Attachable", "Charm", text)],
    )
    scene.play("Charm", "Mark").play("Attack of")
    assert (scene.stat("Mark", "hp"), scene.names(0, "discard"), scene.life) == (
        1,
        ["Charm"],
        [0, 0],
    )


def test_armour_for_battle_does_not_stop_an_effect():
    ox = creature("Ox", endurance=9, soul="This takes 1 less damage from attacks.")
    scene = soul("Deal 2 damage to a rival creature.", 1, 2, theirs=[ox]).play("Soul")
    assert scene.stat("Ox", "endurance") == 7
    assert scene.play("Attack").stat("Ox", "endurance") == 6


def test_a_defeating_blow_is_rewarded():
    hero = cadet("Hero", "Deal 3 damage. If this defeats it, put 1 energy on this cadet.")
    fights = (chroma([hero], [cadet("Mark", hp=hp), cadet("Spare")]) for hp in (3, 4))
    assert [scene.play("Attack of")["Hero"].counters for scene in fights] == [1, 0]
