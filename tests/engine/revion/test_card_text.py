"""Card text in awkward positions, and text that must stay manual."""

import pytest

from engine.core.abilities import Timing
from engine.core.windows import Stance
from engine.games.revion.ruleset import REVION
from tests.engine.revion.table import BLANK, creature, revion
from tests.engine.wordings import MANUAL, reading
from tests.support.scene import designs_of

FOX = creature("Fox", drive=2, endurance=2)
OX = creature("Ox", drive=1, endurance=9)


def problems(**cells):
    (design,) = designs_of(REVION, [creature("Example", **cells)])
    return " ".join(each.problem for each in design.abilities if each.timing is Timing.MANUAL)


def rush(text):
    return {"their_hand": [creature("Flash", keys="Rush", soul=text)], "stance": Stance.ALWAYS}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Your Beasts have Rush.", "only where they are printed"),
        ("Call a 1/1/1 Spark Token with Rush.", "only where they are printed"),
        ("When this attacks, it gains Sneak this turn.", "too late"),
        ("When this Tears a creature, put that creature into your Script.", "owner's zones"),
        ("Cast 1: your creatures can attack directly this turn.", "arrive later"),
        ("Your creatures can attack the turn they are played.", "ready it"),
        ("When this Tears a creature in battle, ready it.", "attack again"),
        ("When this is attacked, Rest the attacker.", "negate the attack"),
        ("When a rival creature attacks, Rest it.", "negate the attack"),
        ("When this attacks, you may Rest this to draw a card.", "negate the attack"),
        ("When this hits your rival directly, Rest it.", "next turn"),
        ("This gains Sneak this turn, but its Hit becomes 1.", "how long"),
        ("This gets +2 Endurance while defending.", "outlast"),
        ("When this is attacked, it gets +2 Endurance for that battle.", "outlast"),
        ("Tear all face-down Pages.", "whose Pages"),
        ("Tear target Page.", "whose Pages"),
        ("Whenever you Flip a Page, Flip another Page.", "trigger itself"),
        ("Whenever you Flip a Page, put a Torn card into your Script.", "trigger itself"),
        ("Add a Page to your Script.", "already in the Script"),
        ("When this is Called, it can attack twice this turn.", "still be resting"),
        ("Reveal a face-down Page. If it is a Beast, draw a card.", "face up first"),
        ("When this hits your rival, draw a card.", "directly"),
        ("When this is attacked, it gets +2 Endurance this turn.", "outlast"),
        ("When this is attacked, swap its Drive and Endurance this turn.", "outlast"),
        ("A creature loses 1 Endurance and can't attack until your next turn.", "for good"),
        ("During your rival's turn, this has +2 Endurance.", "outlast"),
        ("Cast 1: this gets +2 Endurance until your next turn.", "outlast"),
        ("Rush\nWhen this is Called, it gets +2 Endurance this turn.", "outlast"),
        ("Cast 1: gain life equal to its Cost.", "Page that was Cast"),
        ("Cast 1: return that Page to your hand.", "Page that was Cast"),
        ("Whenever you Cast a Page, you may return it to your hand.", "Page that was Cast"),
        ("Turn a Page face down. If it is a Beast, draw a card.", "face up first"),
        ("Your creatures with no abilities get +1 Drive.", "new Token"),
        ("Tear a creature in a Token Zone.", "new Token"),
        ("Cast this card: draw a card.", "Page column"),
        ("Whenever you Tear a Page, gain 1 life.", "Who Tears"),
        ("Whenever a creature is sent to your Torn pile, gain 1 life.", "watched"),
        ("Whenever a card is placed in your Script, gain 1 life.", "watched"),
        ("Whenever a creature in your hand is Torn, gain 1 life.", "watched"),
        ("When this attacks, Cast 1 and this gets +2 Drive this turn.", "is a cost"),
        ("Evolve: Beast", "not a Class"),
        ("When this Evolves, draw a card.", "no Evolve Key"),
        ("This can't attack.\nCast 1: this can attack this turn.", "does not lift"),
    ],
)
def test_a_soul_that_would_be_misplayed_is_manual(text, reason):
    assert reason in problems(soul=text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("When this is Torn from the field, draw a card.", "Soul column"),
        ("When this is Torn or you gain life, draw a card.", "Flipped, Cast or Torn"),
        ("Your creatures have +1 Drive.", "how long"),
        ("If you control a Beast, this gets +1 Drive.", "not on the field"),
        ("Once per turn, gain 1 life.", "works once"),
        ("Cast: gain life equal to this card's Cost.", "face up first"),
        ("Cast: turn a face-down Page face up and gain 1 life.", "itself back up"),
        ("Your creatures get +1 Drive until the end of your turn.", "rival's turn too"),
        ("Negate an attack.", "before the Battle"),
        ("Flip another Page face down.", "turn a Page"),
        ("Look at the top 2 cards of your deck. Put one into your Script.", "from the top"),
    ],
)
def test_a_page_that_would_be_misplayed_is_manual(text, reason):
    assert reason in problems(page=text)


def test_lost_endurance_can_be_restored():
    mage = creature("Mage", soul="A rival creature loses 3 Endurance.")
    troll = creature("Troll", endurance=5, soul="At the end of each turn, this regains 2 E.")
    assert revion([mage], [troll]).play("Soul").skip_turns(1).stat("Troll", "endurance") == 4


@pytest.mark.parametrize(("deed", "life"), [("Cast", 11), ("Cast a Page", 12)])
def test_casting_two_pages_is_one_cast(deed, life):
    watcher = creature("Watcher", soul=f"Whenever you {deed}, gain 1 life.")
    mage = creature("Mage", soul="Cast 2: draw a card.")
    assert revion([mage, watcher], script=[FOX, FOX]).play("Soul").life[0] == life


def test_a_page_turned_down_by_an_effect_is_not_cast():
    watcher = creature("Watcher", soul="Whenever you Cast, gain 1 life.")
    mage = creature("Mage", soul="Cast 1: turn one of your rival's Pages face down.")
    game = revion([mage], [watcher], script=[FOX])
    page = game.put(BLANK, 1, "script")
    assert (game.play("Soul").life, page.face_up) == ([10, 10], False)


@pytest.mark.parametrize(("how", "tribute"), [("to Normal Call", 2), ("Page", 2), ("to Call", 1)])
def test_a_discount_on_pages_leaves_a_tribute_alone(how, tribute):
    lord = creature("Lord", soul=f"Your Beasts cost 1 less {how}.")
    game = revion([lord, OX], hand=[creature("Titan", cost=2, keys="Tribute"), FOX])
    assert game.labels()[:2] == [f"Call Titan (Tribute {tribute})", "Call Fox (0 Pages)"]


def test_an_attack_whose_trigger_tears_the_defender_is_spent():
    ram = creature("Ram", soul="When this attacks a creature, deal 2 damage to it.")
    game = revion([ram], [FOX]).play("Ram")
    assert (game.labels(), game.life) == (["End turn"], [10, 10])


def test_an_attacker_that_changes_sides_deals_nothing():
    game = revion([FOX], **rush("When this is Called, take control of a rival creature."))
    game.play("Fox").play("Pass").play("Flash")
    assert (game.names(1, "field"), game.life, game.asked) == (["Flash", "Fox"], [10, 10], 0)


@pytest.mark.parametrize("deed", ["Rest a rival creature", "your rival can't attack this turn"])
def test_a_rush_stops_the_attack_under_way(deed):
    game = revion([FOX], **rush(f"When this is Called, {deed}."))
    game.play("Fox").play("Pass").play("Flash")
    assert (game.labels(), game["Flash"].zone, game.life) == (["End turn"], "field", [10, 10])


def test_a_creature_rested_as_its_turn_ends_misses_its_next():
    sloth = creature("Sloth", soul="At the end of your turn, if this attacked this turn, Rest it.")
    game = revion([sloth]).play("Sloth").skip_turns(2)
    assert "resting" in game.refusal("Sloth")
    assert game.skip_turns(2).play("Sloth").life == [10, 8]


@pytest.mark.parametrize("verb", ["doesn't ready", "stays Resting"])
def test_a_creature_kept_resting_misses_one_turn(verb):
    mage = creature("Mage", soul=f"Rest this: draw a card. This {verb} during your next turn.")
    game = revion([mage]).play("Soul")
    assert [game.skip_turns(2)["Mage"].rested for _ in range(2)] == [True, False]


def test_control_is_not_taken_with_no_room():
    mage = creature("Mage", soul="Take control of a rival creature. If you do, lose 2 life.")
    assert revion([mage, OX, OX], [FOX]).play("Soul").life == [10, 10]


def test_a_ban_on_the_players_attacks_stops_a_duel():
    wall = creature(
        "Wall", endurance=9, soul="When this is damaged, your rival can't attack this turn."
    )
    assert revion([creature("Ram", keys="Duel")], [wall]).play("Ram").labels() == ["End turn"]


def test_a_duel_does_not_use_up_an_extra_attack():
    ram = creature("Ram", keys="Duel", soul="This can attack twice each turn.")
    game = revion([ram], [OX]).play("Ram").play("Attack again").play("Ram").play("Attack again")
    assert (game.stat("Ox", "endurance"), game.labels()) == (5, ["End turn"])


def test_what_a_last_rush_puts_off_still_happens_that_turn():
    text = "When this is Called, Call a 1/1/1 Spark Token. Tear it at the end of the turn."
    game = revion(**rush(text)).play("End turn").play("Pass").play("Flash")
    assert (game.game.state.turn, game.names(1, "field")) == (4, ["Flash"])


@pytest.mark.parametrize(
    "text",
    [
        "Cast 1: this deals damage equal to its Drive to your rival.",
        "Tear this, Cast 1: your rival loses life equal to its Drive.",
        "Tear another creature you control, Cast 1: your rival loses life equal to its Drive.",
    ],
)
def test_its_stat_is_not_that_of_the_page_cast(text):
    mage = creature("Mage", drive=2, soul=text)
    assert revion([mage, FOX], script=[OX]).play("Soul").life == [10, 8]


@pytest.mark.parametrize(
    ("trigger", "life_from_torn_pile"),
    [
        ("When this is Called", 11),
        ("When this enters play", 11),
        ("When this is played", 10),
        ("On play", 10),
        ("When you Call this from your hand", 10),
        ("When this is Called from hand", 10),
        ("Whenever you play a creature", 10),
    ],
)
def test_only_a_card_from_hand_is_played(trigger, life_from_torn_pile):
    imp = creature("Imp", soul=f"{trigger}: gain 1 life.")
    mage = creature("Mage", soul="Call a creature from your Torn pile.")
    assert revion(hand=[imp]).play("Imp").life[0] == 11
    assert revion([mage], torn=[imp]).play("Soul").life[0] == life_from_torn_pile


@pytest.mark.parametrize(("page", "life"), [(FOX, 11), (BLANK, 10)])
def test_a_flip_of_one_class_is_watched(page, life):
    mage = creature("Mage", soul="Flip a Page.\nWhenever you Flip a Beast, gain 1 life.")
    assert revion([mage], deck=[page]).play("Soul").life[0] == life


def test_a_token_has_no_cost_to_be_the_lowest():
    mage = creature(
        "Mage", cost=3, soul="Call a 1/1/1 Token.\nTear the creature with the lowest Cost."
    )
    game = revion([mage], [FOX]).play("1/1/1").play("lowest")
    assert (game.names(0, "field"), game.names(1, "field")) == (["Token", "Mage"], [])


def test_damage_stays_when_a_lasting_bonus_leaves():
    lord = creature("Lord", soul="Your other Beasts get +1 E.\nTear this: gain 1 life.")
    mage = creature("Mage", soul="Deal 2 damage to a creature.")
    game = revion([lord, mage, FOX]).play("Soul of A3", "Fox").play("Soul of A2")
    assert game.names(0, "field") == ["Mage"]


@pytest.mark.parametrize(
    ("label", "plain", "other"),
    [
        ("Page", "Draw a card.", "When you Flip this card, draw a card."),
        ("Page", "Draw a card.", "When this enters your Script from your deck, draw a card."),
        ("Page", "Cast: draw a card.", "Cast this Page: draw a card."),
        ("Page", "Call a 1/1/1 Token.", "Call a 1/1/1 Token to an empty Token Zone."),
        ("Soul", "When this is attacked, draw 1.", "When this defends, draw 1."),
        ("Soul", "When this hits your rival directly, draw 1.", "When this hits directly, draw 1."),
        ("Soul", "Rush, Brave", "Rush / Brave"),
        ("Soul", "This can't attack directly.", "This can't hit your opponent directly."),
        ("Soul", "This can't attack directly.", "This unit can only attack creatures."),
        ("Soul", "When Called, ready this.", "This enters the field without Resting."),
        ("Soul", "Your creatures have +1 D.", "Your creatures and Tokens have +1 D."),
        ("Soul", "Tear a creature.", "Tear a creature or Token."),
        ("Soul", "This gets +1 D this turn.", "This gets +1 D until the end of your turn."),
    ],
)
def test_another_spelling_reads_the_same(label, plain, other):
    reader = REVION.text([], [])
    first, second = (reading(reader, {"label": label, "text": text}) for text in (plain, other))
    assert first == second != MANUAL


def test_the_first_time_each_turn_may_have_passed_before_the_card_arrived():
    monk = creature("Monk", soul="The first time you gain life each turn, draw a card.")
    healers = [creature(name, soul="Gain 1 life.") for name in ("Ada", "Bo")]
    late = revion(healers, hand=[monk]).play("Soul of A2").play("Call Monk").play("Soul of A3")
    early = revion(healers, hand=[monk]).play("Call Monk").play("Soul of A2").play("Soul of A3")
    assert (late.count(0, "hand"), early.count(0, "hand")) == (0, 1)
