"""Each tool, in each game that has it."""

import pytest

from engine.core.windows import Stance
from tests.engine.chronicle.table import SAND, card, commander, concealed, spirit
from tests.engine.luck_and_logic.table import BLANK
from tests.engine.revion.table import creature
from tests.engine.tools.tables import (
    ODD,
    in_chroma,
    in_chronicle,
    in_luck,
    in_revion,
    in_teams,
    juggling,
    me,
    them,
)

every_game = pytest.mark.parametrize(
    "table", [in_revion, in_chronicle, in_teams, in_luck, in_chroma]
)
with_damage = pytest.mark.parametrize("table", [in_revion, in_chronicle, in_teams, in_chroma])


def finish(game):
    game.game.stances = [Stance.NEVER for _ in game.game.seats]
    return game.play("Done")


@with_damage
def test_damage_is_logged_against_the_card_and_defeats_once_the_ability_is_done(table):
    game = juggling(table).play("Damage", "Wall", "3:")
    assert game.log()[-2].startswith("Me, by hand for Juggler: deal 3 damage to ")
    assert game["Wall"].zone == "field"
    assert finish(game)["Wall"].zone == "discard"


@pytest.mark.parametrize("amount", [50, 300])
def test_amounts_are_in_hundreds_where_the_commander_s_r_is(amount):
    board = {"A3": spirit("Wall", 100, 500)}
    game = juggling(in_chronicle, leader=commander("Queen", 2000), board=board)
    assert game.play("Damage", "Wall", f"{amount}:")["Wall"].damage == amount


@with_damage
def test_heal(table):
    game = juggling(table).play("Damage", "Wall", "2:").play("Heal", "Wall", "1")
    assert game["Wall"].damage == 1


def test_a_defeat_by_hand_sets_off_triggers():
    bomb = creature("Bomb", soul="When this is Torn: draw a card.")
    game = finish(juggling(in_revion, theirs=[bomb]).play("Tear", "Bomb"))
    assert game.count(1, "hand") == 2


@pytest.mark.parametrize(
    ("table", "tool"),
    [(in_revion, "Tear"), (in_chronicle, "Defeat"), (in_luck, "Retire"), (in_chroma, "Defeat")],
)
def test_destroy_goes_by_the_games_own_word(table, tool):
    assert juggling(table).play(tool, "Wall")["Wall"].zone == "discard"


@pytest.mark.parametrize(
    ("table", "tool"),
    [(in_revion, "Life"), (in_teams, "Commander's R"), (in_chroma, "Victory Points")],
)
def test_life(table, tool):
    game = juggling(table)
    before = game.life[0]
    assert game.play(tool, me(game), "Plus 2").play(tool, me(game), "Minus 1").life[0] == before + 1


@pytest.mark.parametrize(
    ("table", "stat", "amount"),
    [
        (in_revion, "Drive", 2),
        (in_chronicle, "Strength", 2),
        (in_luck, "Power", 3000),
        (in_chroma, "Range", 1),
    ],
)
def test_a_stat_changes_for_its_duration(table, stat, amount):
    game = juggling(table)
    printed = game.stat("Juggler", stat.lower())
    finish(game.play("Stat", "Juggler", stat, f"Plus {amount}", "This turn"))
    assert game.stat("Juggler", stat.lower()) == printed + amount
    assert game.skip_turns(1).stat("Juggler", stat.lower()) == printed


def test_a_keyword_and_a_restriction_are_given():
    game = juggling(in_revion).play("Stat", "Juggler", "Sneak", "Gains", "While it stays")
    finish(game.play("Stat", "Wall", "Cannot attack", "Through"))
    assert game.play("Attack with", "Rival").life == [10, 9]
    assert "stops Wall" in game.skip_turns(1).refusal("Attack with")


@every_game
def test_draw_and_discard(table):
    game = juggling(table)
    game.play("Draw", me(game), "2").play("Discard", me(game), "Mine")
    assert game.count(0, "hand") == 2
    assert game["Mine"].zone == game.game.spent_zone


@every_game
def test_the_rival_chooses_their_own_discard(table):
    game = juggling(table)
    game.play("Draw", them(game), "1").play("Discard", them(game), "their choice", "1")
    assert game.play("Allow").asked == 1
    assert game.play("Secret")["Secret"].zone == game.game.spent_zone
    assert game.asked == 0


@every_game
def test_search_shows_the_deck_only_once_the_move_is_made(table):
    game = juggling(table).play("Move a card", "Your hand", "bottom")
    assert "Me searches their deck." in game.play("Search", "1", "hand", "Reveal it").log()
    assert game.play("Mine")["Mine"].zone == "hand"
    assert "Me reveals Mine." in game.log()
    assert not any(each.known_to(0) for each in game.game.pile(0, "deck"))


@every_game
def test_look_is_private_and_what_was_seen_can_be_moved(table):
    game = juggling(table).play("Move a card", "Your hand", "top of the deck")
    game.play("Look", "Your deck", "2")
    assert "Mine" in game.log(0)[-1]
    assert game.log(1)[-1] == "Me looks at 2 cards."
    game.play("Move a card", "Your deck", "Mine: on top", "bottom")
    assert game.names(0, "deck")[0] == "Mine"
    assert not game.play("Shuffle", me(game))["Mine"].known_to(0)


@every_game
def test_reveal(table):
    assert juggling(table).play("Reveal", "Your hand", "Mine").log()[-1] == "Me reveals Mine."


@every_game
def test_a_card_is_put_on_the_field(table):
    game = juggling(table)
    game.play("Move a card", "Your hand", f"To the {game.game.zones['field'].title}")
    if "Done" not in game.labels():
        game.play(game.labels()[-1])
    assert game["Mine"].zone == "field"


def test_tokens_are_made_to_order_or_from_the_set():
    game = juggling(in_revion).play("Token", "A new Token", "2", "3", "0", "1")
    assert [game.stat("Token", each) for each in ("drive", "endurance", "hit")] == [2, 3, 0]
    game = juggling(in_chronicle, also=[card("Token", "Wisp", strength=1, resilience=1)])
    assert game.play("Token", "Wisp", "1").play("B2")["Wisp"].zone == "field"


@pytest.mark.parametrize("table", [in_revion, in_chronicle, in_luck])
def test_counters_and_manual_text_show_on_the_board(table):
    game = (
        juggling(table).play("Counters", "Juggler", "Plus 3").play("Counters", "Juggler", "Minus 1")
    )
    (shown,) = game.game.view(None).seats[0].cards["field"]
    assert (shown.counters, shown.keywords) == (2, ("Manual",))


@every_game
def test_coins_and_dice_are_public_and_final(table):
    game = juggling(table).play("Coin or die", "a coin")
    assert game.log()[-1] in ("Me flips heads.", "Me flips tails.")
    assert game.play("Coin or die", "die").log()[-1].startswith("Me rolls a ")
    assert not any("Take back" in label for label in game.labels())


@pytest.mark.parametrize(("table", "ready"), [(in_revion, "Ready"), (in_luck, "Stand")])
def test_rest_and_stand(table, ready):
    game = juggling(table)
    assert game.play("Rest", "Wall")["Wall"].rested
    assert not game.play(ready, "Wall")["Wall"].rested


@pytest.mark.parametrize("table", [in_revion, in_chronicle])
def test_attack_again(table):
    game = table().play("Attack with").play(ODD).play("Attack again", "Juggler")
    assert finish(game).play("Attack with")["Wall"].zone == "discard"


def test_revions_pages():
    game = juggling(in_revion, deck=[creature("Leaf")]).play("Flip Pages", "You", "1")
    assert (game["Leaf"].zone, game["Leaf"].face_up) == ("script", True)
    assert not game.play("Cast a Page", "Leaf")["Leaf"].face_up
    assert game.play("Tear a Page", "Leaf")["Leaf"].zone == "discard"


def test_chronicles_essence_and_battleground():
    game = juggling(in_chronicle, hand=[SAND, spirit("Mine")]).play("Gather", "Sand", "Juggler")
    assert len(game.game.attached(game["Juggler"])) == 1
    assert game.play("Spend Essence", "Juggler").names(0, "reload") == ["Sand"]
    assert game.game.coordinate(game.play("Reposition", "Wall").play("C4")["Wall"]) == "C4"
    game.play("Conceal", "Mine").play("B2")
    assert "Mine" not in " ".join(game.log(1))
    assert game.play("Flip", "Mine")["Mine"].face_up


def test_damage_to_a_concealed_spirit_is_not_forecast_and_needs_consent():
    game = juggling(in_chronicle, board={"B3": concealed(spirit("Lurker", 1, 5))})
    assert game.labels("Damage", "B3")[:2] == ["1", "2"]
    assert not game.play("Damage", "B3", "1")["Lurker"].face_up
    assert game.play("Allow")["Lurker"].face_up


def test_luck_and_logics_stock_circles_and_gates():
    game = juggling(in_luck, stock=[BLANK]).play("Gain Stock", "You", "2")
    assert game.play("Pay Stock", "You", "1").count(0, "stock") == 2
    assert game.play("Reposition", "Wall").play("B5")["Wall"].slot == 4
    assert game.play("Destroy a gate", "B2").play("Allow").life == [6, 5]


def test_a_card_removed_by_hand_is_no_refresh():
    game = juggling(in_luck).play("Move a card", "Your hand", "Remove zone")
    assert (game["Mine"].zone, game.game.refreshes(0)) == ("removed", 0)


def test_chroma_corps_energy_conditions_and_line():
    game = juggling(in_chroma).play("Energy", "Juggler", "Plus 2")
    assert game["Juggler"].counters == 2
    game.play("Lingering", "Wall", "1", "Until cured")
    assert game.game.notes(game["Wall"]) == ("takes 1 a turn",)
    assert game.game.notes(game.play("Cure", "Wall")["Wall"]) == ()
    game.play("Move a card", "Your hand", "board").play("Move in line", "Mine", "Front")
    assert game.names(0, "field") == ["Mine", "Juggler"]
    assert any("Wall: out of range" in label for label in game.labels("Damage"))
    assert game.play("Damage", "Wall", "1:")["Wall"].damage == 1
