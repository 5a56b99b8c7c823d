"""Card text, read and then played."""

import pytest

from tests.engine.revion.table import BLANK, creature, revion

FOX = creature("Ash Fox", cost=1, drive=2, endurance=2)
OX = creature("Iron Ox", cost=4, drive=4, endurance=6, classes="Machine, Street", keys="Brave")
IMP = creature("Imp", cost=2, drive=1, endurance=3, classes="Ghost, Street")


def using(text, *words, mine=(), theirs=(FOX, OX, IMP), **setting):
    mage = creature("Mage", cost=3, drive=3, endurance=3, classes="Ghost, Runner", soul=text)
    return revion([mage, *mine], theirs, **setting).play("Soul of", *words)


@pytest.mark.parametrize(
    ("who", "left"),
    [
        ("each rival creature", []),
        ("all enemy Beasts", ["Iron Ox", "Imp"]),
        ("each rival Beast or Ghost", ["Iron Ox"]),
        ("each non-Beast creature your opponent controls", ["Ash Fox"]),
        ("each creature with 2 or less Drive", ["Iron Ox"]),
        ("each creature with a Cost of 4 or more", ["Ash Fox", "Imp"]),
        ("each creature with less Drive than this", ["Iron Ox"]),
        ("the rival creature with the lowest Drive", ["Ash Fox", "Iron Ox"]),
        ('each creature with "fox" in its name', ["Iron Ox", "Imp"]),
        ("a creature named Iron Ox", ["Ash Fox", "Imp"]),
        ("each Brave creature", ["Ash Fox", "Imp"]),
        ("each other creature without Brave", ["Iron Ox"]),
    ],
)
def test_filters(who, left):
    assert using(f"Tear {who}.").names(1, "field") == left


def test_a_chosen_target_is_asked_for_with_its_result_and_up_to_may_stop_early():
    mage = creature("Mage", soul="Deal 2 damage to up to 2 rival creatures.")
    game = revion([mage], [FOX, OX])
    assert game.labels("Soul of") == ["B2 Ash Fox: Torn", "B3 Iron Ox: E6 to E4", "Choose none"]
    assert game.play("Soul of", "Ox", "Done").stat("Iron Ox", "endurance") == 4


def test_a_random_target_varies_with_chance():
    games = [using("Tear a random rival creature.", seed=seed) for seed in range(12)]
    assert {tuple(game.names(1, "discard")) for game in games} == {
        ("Ash Fox",),
        ("Iron Ox",),
        ("Imp",),
    }


def test_a_choice_with_nothing_to_choose_leaves_the_rest_to_happen():
    assert using("Deal 1 damage to a rival creature and gain 2 life.", theirs=[]).life == [12, 10]


def test_healing_stops_at_full():
    game = using("Deal 2 damage to a Machine, then heal 5 damage from it.")
    assert game.stat("Iron Ox", "endurance") == 6


@pytest.mark.parametrize(
    ("duration", "drives"),
    [
        ("until end of turn", [1, 4, 4, 4]),
        ("until your next turn", [1, 1, 4, 4]),
        ("until the end of your next turn", [1, 1, 1, 4]),
        ("until the end of your rival's next turn", [1, 1, 4, 4]),
        ("", [1, 1, 1, 1]),
    ],
)
def test_durations(duration, drives):
    game = using(f"A Machine gets -3 Drive {duration}.")
    assert [game.skip_turns(min(n, 1)).stat("Iron Ox", "drive") for n in range(4)] == drives


def test_a_change_for_this_battle_ends_with_it():
    ram = creature("Ram", soul="When this attacks, it gets +2 Drive for this battle.")
    game = revion([ram], [OX]).play("Ram")
    assert (game.stat("Iron Ox", "endurance"), game.stat("Ram", "drive")) == (3, 1)


def test_stats_stop_at_zero_and_no_endurance_is_torn():
    game = using("Each rival creature gets -3/-3 until end of turn.")
    assert (game.names(1, "field"), game.stat("Iron Ox", "drive")) == (["Iron Ox"], 1)
    assert using("An Imp gets -5 Drive.").stat("Imp", "drive") == 0


def test_set_and_double():
    assert using("Set the Drive of a Machine to 1.").stat("Iron Ox", "drive") == 1
    assert using("Double this creature's Drive until end of turn.").stat("Mage", "drive") == 6


def test_a_card_that_leaves_forgets_damage_and_changes():
    text = "Deal 1 damage to an Ash Fox. It gets +2 Drive. Return it to its owner's hand."
    game = using(text, mine=[FOX], theirs=[]).play("Call Ash Fox")
    assert (game.stat("Ash Fox", "drive"), game.stat("Ash Fox", "endurance")) == (2, 2)


def test_a_continuous_effect_ends_with_its_source_and_can_take_a_creature_with_it():
    lord = creature("Lord", soul="Your other Ghosts get +2 Endurance.")
    game = using("Deal 3 damage to an Imp.", mine=[lord, IMP], theirs=[creature("Ram", drive=5)])
    assert game.stat("Imp", "endurance") == 2
    assert game.skip_turns(1).play("Ram", "Lord").names(0, "field") == ["Mage"]


def test_a_continuous_effect_follows_its_condition_and_its_count():
    text = "While you control 2 or more creatures, this gets +1 Drive for each card in your hand."
    game = revion([creature("Sage", soul=text)], hand=[FOX, OX, IMP])
    assert game.stat("Sage", "drive") == 1
    assert game.play("Call Ash Fox").stat("Sage", "drive") == 3


def test_cannot_beats_can():
    mage = creature("Mage", soul="Your creatures have Sneak.")
    game = revion([mage], [creature("Warden", soul="Rival creatures lose Sneak.")])
    assert not game.game.has(game["Mage"], "Sneak")


def test_protections():
    shy = creature("Shy", soul="This cannot be targeted by your rival's abilities.")
    firm = creature(
        "Firm", endurance=3, soul="This can't be Torn by effects and takes 1 less damage."
    )
    assert using("Tear a rival creature.", theirs=[shy, FOX]).names(1, "field") == ["Shy"]
    assert using("Tear each rival creature.", theirs=[shy, firm]).names(1, "field") == ["Firm"]
    assert using("Deal 2 damage to Firm.", theirs=[firm]).stat("Firm", "endurance") == 2


def test_discounts():
    big = creature("Big", cost=5, soul="This costs 1 less for each Beast you control.")
    game = revion([FOX, creature("Caller", soul="Your Beasts cost 1 less.")], hand=[big, OX])
    assert game.labels()[:2] == ["Call Big (2 Pages)", "Call Iron Ox (4 Pages)"]


def test_costs_are_chosen_with_the_target_and_paid_in_full_or_not_at_all():
    mage = creature("Mage", soul="Discard 2 cards, pay 1 life: Tear a rival creature.")
    assert "cannot pay" in revion([mage], [FOX], hand=[OX]).refusal("Soul of")
    game = revion([mage], [FOX, IMP], hand=[OX, OX, BLANK]).play("Soul of", "Ox", "Ox", "Imp")
    assert (game.names(0, "hand"), game.life, game["Imp"].zone) == (["Blank"], [9, 10], "discard")


def test_a_card_that_paid_can_be_read():
    game = using("Tear another creature: gain life equal to its Cost.", mine=[OX], theirs=[])
    assert game.life == [14, 10]


@pytest.mark.parametrize(("answer", "drive", "life"), [("Yes", 3, 10), ("No", 1, 9)])
def test_may_with_if_you_do_and_if_you_do_not(answer, drive, life):
    text = (
        "When this attacks, you may discard a card. If you do, it gains +2 Drive. "
        "If you don't, lose 1 life."
    )
    game = revion([creature("Ram", soul=text)], hand=[FOX]).play("Ram").play(answer)
    assert (game.stat("Ram", "drive"), game.life[0]) == (drive, life)


def test_an_offer_is_made_even_when_the_hand_cannot_pay_so_that_nothing_is_told():
    text = "When this attacks, you may discard a Machine to draw 2 cards."
    assert revion([creature("Ram", soul=text)], hand=[FOX]).play("Ram").labels() == ["No"]


def test_the_rival_picks_their_own_discard():
    game = using("Your rival discards a card and loses 1 life.", their_hand=[BLANK, FOX], theirs=[])
    assert game.asked == 1
    assert (game.play("Fox").names(1, "hand"), game.life) == (["Blank"], [10, 9])


def test_looking_at_a_hand_is_private_and_allows_a_choice_from_it():
    text = "Look at your rival's hand. Choose a card from it and discard it."
    game = using(text, their_hand=[OX, FOX], theirs=[])
    assert "Iron Ox" in " ".join(game.log(0))
    assert "Iron Ox" not in " ".join(game.log(None))
    assert game.play("Fox").names(1, "hand") == ["Iron Ox"]
    assert not game["Iron Ox"].known_to(0)


def test_a_search_lists_names_in_a_fixed_order_shows_the_find_and_may_fail():
    text, decks = "Search your deck for a Street card.", ([FOX, OX, FOX], [OX, FOX, FOX])
    games = [using(text, deck=deck, theirs=[], torn=[], hand=[FOX, OX]) for deck in decks]
    assert games[0].labels() == games[1].labels() == ["Ash Fox", "Iron Ox", "Choose none"]
    assert "Iron Ox goes from the deck to Me's hand." in games[0].play("Ox").log(None)
    assert games[1].play("none").count(0, "hand") == 2


def test_a_search_for_any_card_is_secret_and_can_end_on_top():
    text = "Search your deck for a card and put it on top of your deck, then shuffle your deck."
    game = using(text, deck=[BLANK, OX], theirs=[]).play("Ox")
    assert game.names(0, "deck")[-1] == "Iron Ox"
    assert "Ox" not in " ".join(game.log(1))


def test_look_take_one_and_bury_the_rest():
    text = "Look at the top 2 cards of your deck. Add one to your hand and the rest to the bottom."
    game = using(text, deck=[FOX, OX], theirs=[]).play("Ox")
    assert (game.names(0, "hand"), game.names(0, "deck")[0]) == (["Iron Ox"], "Ash Fox")


def test_a_creature_called_from_the_torn_pile_does_not_rest_and_becomes_it():
    game = using("Call a Beast from your Torn pile. It gains Sneak.", torn=[FOX, OX], theirs=[IMP])
    assert game.play("Ash Fox", "Rival").life == [10, 9]


def test_coins_give_each_branch_and_can_be_counted():
    text = "Flip a coin. If heads, gain 2 life. Otherwise, lose 1 life."
    assert {using(text, seed=seed).life[0] for seed in range(10)} == {9, 12}
    game = using("Flip 5 coins. Gain 1 life for each heads.")
    assert game.life[0] == 10 + game.log()[1].count("heads")


def test_choose_one():
    assert using("Draw a card or gain 2 life.").play("Gain 2 life").life == [12, 10]


def test_triggers_go_the_turn_players_first_in_board_order():
    def mourner(name):
        return creature(name, endurance=9, soul="When another creature is Torn, gain 1 life.")

    game = using("Tear an Imp.", mine=[mourner("A"), mourner("B")], theirs=[mourner("C"), IMP])
    assert [line[0] for line in game.log() if ", Soul:" in line] == list("MABC")


def test_creatures_torn_together_see_each_other_go():
    imp = creature("Mourner", soul="When another creature you control is Torn, gain 1 life.")
    assert using("Tear each rival creature.", theirs=[imp, imp]).life == [10, 12]


@pytest.mark.parametrize(
    ("text", "endurance"),
    [
        ("When this attacks a creature, deal 2 damage to it.", 3),
        ("When this attacks a creature, it gets +2 Drive until end of turn.", 3),
        ("When this attacks, deal 2 damage to the defending creature.", 3),
        ("When this attacks a Beast, deal 2 damage to that creature.", 5),
    ],
)
def test_pronouns_in_an_attack(text, endurance):
    game = revion([creature("Ram", soul=text)], [OX]).play("Ram")
    assert (game.stat("Iron Ox", "endurance"), game["Ram"].damage) == (endurance, 0)


def test_an_attacker_torn_by_a_trigger_deals_nothing():
    thorn = creature("Thorn", endurance=5, soul="When this is attacked, Tear the attacker.")
    assert revion([FOX], [thorn]).play("Ash Fox").stat("Thorn", "endurance") == 5


def test_a_rested_rival_misses_one_turn():
    game = using("Rest a rival creature.", theirs=[FOX]).skip_turns(1)
    assert "resting" in game.refusal("Ash Fox")
    assert "Attack with B2 Ash Fox" in game.skip_turns(2).labels()


def test_a_page_can_work_when_it_is_torn_to_pay():
    game = revion(
        hand=[FOX], script=[creature("Gift", page="When this is Torn, gain 2 life.")], pages=0
    )
    assert game.play("Call Ash Fox").life == [12, 10]


def test_an_ability_with_no_target_is_not_offered_unless_its_cost_makes_one_possible():
    spark = creature("Spark", page="Cast: deal 1 damage to a rival creature.")
    assert "nothing to affect" in revion(script=[spark]).refusal("Cast Spark")
    text = "Tear another creature: Call a Machine from your Torn pile."
    game = using(text, "Imp", mine=[FOX, IMP], torn=[OX], theirs=[])
    assert game.names(0, "field") == ["Mage", "Ash Fox", "Iron Ox"]


def test_each_player_does_both_halves_of_a_sentence():
    game = using("Each player draws a card and discards a card.", theirs=[])
    assert [game.count(seat, "discard") for seat in (0, 1)] == [1, 1]


def test_if_you_do_needs_something_to_have_been_done_and_that_much_is_the_damage():
    firm = creature("Firm", soul="This cannot be Torn by effects.")
    assert using("Tear a rival creature. If you do, gain 1 life.", theirs=[firm]).life[0] == 10
    assert using("Deal 3 damage to a Machine and gain that much life.").life[0] == 13


def test_a_searched_card_never_counts_as_coming_from_the_top():
    gift, text = (
        creature("Gift", page="Gain 1 life."),
        "Put a Beast from your deck into your Script.",
    )
    games = [using(text, deck=[gift], deck_size=1, theirs=[], seed=seed) for seed in range(8)]
    assert {game.play("Gift").life[0] for game in games} == {10}


def test_a_trigger_on_any_page_watches_both_scripts():
    watcher = creature("Watcher", soul="Whenever a Page is Torn, gain 1 life.")
    assert using("Your rival Tears a Page.", mine=[watcher], theirs=[]).life[0] == 11


def test_triggers_of_creatures_that_fall_together_go_the_turn_players_first():
    def mourner(name):
        return creature(name, endurance=9, soul="When another creature is Torn, gain 1 life.")

    text = "Deal 2 damage to each Ash Fox."
    game = using(text, mine=[mourner("A"), FOX], theirs=[mourner("B"), FOX])
    assert [line[0] for line in game.log() if ", Soul:" in line] == list("MAABB")
