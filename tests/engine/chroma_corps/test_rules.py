import pytest

from data.starters import starter
from engine.core.chance import Chance
from engine.core.decks import Deck
from engine.core.designs import GLOBAL
from engine.core.stored import find_all
from engine.effects.modifiers import Change
from engine.effects.on_cards import CardEffect, Damage, Heal
from engine.effects.on_players import Draw
from engine.effects.targets import Each, Host, It, This
from engine.games.chroma_corps.game import ChromaCorps
from engine.games.chroma_corps.ruleset import CHROMA_CORPS
from tests.engine.chroma_corps.table import BLANK, cadet, chroma, item
from tests.support.scene import pool_of

WALL, FOE = cadet("Wall"), cadet("Foe")
GNAT = cadet("Gnat", hp=1)
GUN = cadet("Gun", "Deal 3 damage to a cadet.", reach="G", energy=1)
ITCH = item(
    "Attachable", "Itch", "At the start of its controller's turn, deal 1 damage to this cadet."
)


def test_an_opening_hand_always_has_a_cadet_and_the_first_player_draws():
    pool = pool_of(CHROMA_CORPS, [WALL, FOE, BLANK])
    deck = Deck("Thin", {"main": {"Wall": 2, "Foe": 1, "Blank": 17}})
    for seed in range(20):
        game = ChromaCorps.start(pool, [deck, deck], Chance.seeded(seed), first=0)
        hands = [[game.design(card).kind for card in game.pile(seat, "hand")] for seat in (0, 1)]
        assert [(len(hand), "cadet" in hand[:4]) for hand in hands] == [(5, True), (4, True)]


@pytest.mark.parametrize(("options", "room"), [({}, False), ({"slots": "4"}, True)])
def test_a_cadet_joins_the_back_if_there_is_a_slot(options, room):
    game = chroma([WALL] * 3, hand=[GNAT], options=options)
    if room:
        assert game.play("Play Gnat")["Gnat"].slot == 3
    else:
        assert "no empty Cadet Slot" in game.refusal("Play Gnat")


def test_energy_swap_skill_and_basic_attack_each_work_once_a_turn():
    sage = cadet("Sage", "Draw a card.", "Skill", energy=2)
    game = chroma([sage, sage], [FOE])
    for move in (["Energy to A1"], ["Swap"], ["Skill of A1"], ["Basic attack with A1", "Foe"]):
        assert "this turn" in game.play(*move).refusal(move[0])
    assert game.play("Skill of A2").count(0, "hand") == 2


@pytest.mark.parametrize(("option", "energy"), [("turn", [2, 1]), ("game", [2, 2])])
def test_bonus_energy(option, energy):
    game, placed = chroma([GUN], [GNAT, FOE], options={"bonus_energy": option}), []
    game.play("Attack of", "Gnat")
    for _ in energy:
        placed.append(0)
        while any("Energy to" in label for label in game.labels()):
            game.play("Energy to")
            placed[-1] += 1
        game.skip_turns(2)
    assert placed == energy


def test_by_option_the_basic_attack_ends_the_turn_and_spares_allies():
    game = chroma([GUN, WALL], [FOE], options={"basic_attack": "end"}).play("Basic attack")
    assert (game["Foe"].damage, game.asked) == (1, 1)


@pytest.mark.parametrize(("option", "points"), [("off", [0, 0]), ("on", [1, 0])])
def test_friendly_fire_and_who_scores_for_it(option, points):
    game = chroma([GUN, GNAT], [FOE], options={"self_defeat": option}).play("Attack of", "Gnat")
    assert (game["Gnat"].zone, game.life) == ("discard", points)


def test_three_points_win_and_both_at_once_is_a_draw():
    assert chroma([GUN], [GNAT, FOE], points=(2, 0)).play(
        "Attack of", "Gnat"
    ).game.outcome.winners == (0,)
    game = chroma([GUN], [FOE], points=(2, 2))
    game.game.state.life = [3, 3]
    assert game.play("Energy to").game.outcome.winners == ()


def test_a_passive_stops_the_moment_its_energy_is_gone_and_keeps_to_its_range():
    shield = cadet("Shield", "Your other cadets get +1 Range.", "Passive", cost=1, energy=1)
    game = chroma([shield, WALL, GNAT], [FOE])
    assert [game.stat(name, "range") for name in ("Wall", "Gnat")] == [2, 1]
    assert game.play("Basic attack", "Foe").stat("Wall", "range") == 1


def test_range_limits_what_a_trigger_does_but_not_the_trigger():
    text = "When a rival cadet is played, deal 1 damage to it and draw a card."
    game = chroma([WALL], [cadet("Eye", text, "Passive")], [GNAT]).play("Play Gnat")
    assert (game["Gnat"].zone, game.count(1, "hand")) == ("field", 1)


def test_all_effects_resolve_before_anything_slides():
    text = "When a rival cadet is Defeated, deal 1 damage to each rival cadet."
    game = chroma([cadet("Eye", text, "Passive"), GUN], [GNAT, FOE]).play("Attack of", "Gnat")
    assert (game["Foe"].damage, game["Foe"].slot) == (0, 0)


def test_an_attachment_goes_on_either_side_replaces_the_old_one_and_returns_to_its_owner():
    hat = item("Attachable", "Hat", "The attached cadet gets +2 HP.")
    game = chroma([WALL], [FOE, GUN], [ITCH], [hat]).play("Itch", "Foe").skip_turns(1).play("Swap")
    assert game.game.attached(game["Foe"]) == [game["Itch"]]
    game.play("Hat", "Foe")
    assert (game.names(0, "discard"), game.stat("Foe", "hp")) == (["Itch"], 11)


def test_an_item_on_a_rival_scores_for_whoever_played_it():
    assert chroma([WALL], [GNAT, FOE], [ITCH]).play("Itch", "Gnat").skip_turns(1).life == [1, 0]


def test_start_of_turn_effects_follow_the_draw_from_the_back_each_cadet_before_its_item():
    def early(name):
        return cadet(name, "At the start of your turn, heal 1 damage from this.", "Passive")

    game = (
        chroma([WALL], [early("Front"), early("Back")], [ITCH])
        .play("Itch", "Back")
        .play("End turn")
    )
    order = [line.split(",")[0] for line in game.log() if "At the start" in line or "draws" in line]
    assert order == ["Rival draws 1 card.", "Back", "Itch", "Front"]


def test_a_lingering_condition_outlasts_its_source_and_range_until_it_is_cured():
    moth, cure = (
        cadet("Moth", "Poison a rival cadet.", "Skill"),
        item("Consumable", "Cure", "Cure a cadet."),
    )
    game = (
        chroma([moth, WALL], [FOE], their_hand=[cure]).play("Skill of").play("Swap").skip_turns(3)
    )
    assert game["Foe"].damage == 2
    assert game.play("Cure", "Foe").skip_turns(2)["Foe"].damage == 2
    assert game.names(1, "discard") == ["Cure"]


def test_lingering_damage_can_have_a_count_of_turns_and_scores():
    text = "A rival cadet takes 2 damage at the start of each of its turns for 2 turns."
    assert chroma([cadet("Moth", text)], [FOE]).play("Attack of").skip_turns(6)["Foe"].damage == 4
    assert chroma([cadet("Moth", text)], [GNAT, FOE]).play("Attack of").life == [1, 0]


def test_a_stunned_cadet_misses_one_turn():
    game = chroma([cadet("Witch", "Stun a rival cadet.")], [GUN]).play("Attack of")
    assert "stunned" in game.refusal("Attack of") + game.refusal("Basic attack")
    assert game.skip_turns(2).play("Attack of")["Witch"].damage == 3


def test_damage_never_goes_below_zero_before_an_item_adds_to_it():
    golem = cadet("Golem", "This takes 5 less damage.", "Passive")
    sword = item("Attachable", "Sword", "The attached cadet deals 1 extra damage.")
    assert (
        chroma([GUN], [golem], [sword]).play("Sword", "Gun").play("Attack of")["Golem"].damage == 1
    )


@pytest.mark.parametrize("design", starter("chroma-corps").pool.designs, ids=lambda each: each.name)
def test_the_starter_cards_follow_the_design_guide(design):
    (ability,) = design.abilities
    damages = list(find_all(ability, Damage))
    changes_hp = (
        damages
        or any(find_all(ability, Heal))
        or "hp" in [c.name for c in find_all(ability, Change)]
    )
    if design.kind == "cadet":
        reach = 5 if design.stats["range"] == GLOBAL else design.stats["range"]
        assert design.stats["hp"] == 12 - 2 * reach
    if ability.label == "Attack":
        least, most = {1: (1, 2), 2: (3, 4), 3: (3, 4), 4: (5, 7), 5: (8, 99)}[
            design.stats["energy"]
        ]
        totals = [
            (each.amount.number * 3 if each.amount.per else each.amount.number)
            * (3 if isinstance(each.target, Each) else getattr(each.target, "count", 1))
            for each in damages
        ]
        poison = "poison" in ability.text
        assert least <= (max(totals) if "coin" in ability.text else sum(totals)) + poison <= most
    elif ability.label == "Skill":
        assert not damages
    elif ability.label == "Passive":
        assert not changes_hp
    elif ability.label == "Consumable":
        assert not changes_hp or ability.effects[0].target.group.side == "mine"
        assert all(draw.amount.number == 1 for draw in find_all(ability, Draw))
    else:
        assert all(isinstance(e.target, Host | It | This) for e in find_all(ability, CardEffect))


def test_a_passive_sees_what_an_attachment_does_to_its_energy_cost():
    golem = cadet("Golem", "Your cadets get +1 Range.", "Passive", cost=1, energy=1)
    pack = item("Attachable", "Pack", "The attached cadet gets +1 Energy Cost.")
    game = chroma([golem], hand=[pack])
    assert (game.stat("Golem", "range"), game.labels("Play Pack")) == (2, ["A1 Golem"])
    assert game.play("Play Pack", "Golem").stat("Golem", "range") == 1


def test_an_attack_that_can_only_hit_allies_says_so():
    game = chroma([WALL, cadet("Gun", "Deal 3 damage to a cadet.")], [FOE])
    assert any("Gun (no rival in range)" in label for label in game.labels())


def test_poison_does_not_add_up():
    game = chroma([cadet("Moth", "Poison a rival cadet.", "Skill")] * 2, [FOE])
    game.play("Skill of A1").play("Swap").play("Skill of A1")
    assert game.skip_turns(1)["Foe"].damage == 1


def test_what_an_attack_triggers_comes_before_its_damage():
    text = "When the attached cadet attacks, it deals 2 extra damage this turn."
    game = chroma([GUN], [FOE], [item("Attachable", "Horn", text)]).play("Horn", "Gun")
    assert game.play("Attack of")["Foe"].damage == 5


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("Attack", "Deal 2 damage to a rival cadet and 1 damage to each adjacent cadet."),
        ("Skill", "This deals 1 extra damage for this attack."),
        ("Skill", "Destroy an attachable."),
    ],
)
def test_wordings_that_would_not_do_what_they_say_are_manual(label, text):
    assert CHROMA_CORPS.text([], []).ability("Gun", label, text).problem


def test_energy_with_nowhere_to_move_stays():
    text = "Move 1 energy from this cadet to another ally in range. Draw a card."
    giver = cadet("Giver", text, "Skill", energy=2)
    assert chroma([giver], [FOE]).play("Skill of A1")["Giver"].counters == 2
    game = chroma([giver, cadet("Taker")], [FOE]).play("Skill of A1")
    assert (game["Giver"].counters, game["Taker"].counters) == (1, 1)
