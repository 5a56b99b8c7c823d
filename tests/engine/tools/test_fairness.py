"""Consent, disputes, taking tools back and repairs."""

import pytest

from engine.core.errors import IllegalMoveError
from engine.core.windows import Stance
from engine.tools.by_hand import MOST_TOOLS
from engine.tools.verbs import computer_answer
from tests.engine.revion.table import creature, revion
from tests.engine.tools.tables import (
    ODD,
    WALL,
    in_chroma,
    in_chronicle,
    in_luck,
    in_revion,
    in_teams,
    juggling,
)

every_game = pytest.mark.parametrize(
    "table", [in_revion, in_chronicle, in_teams, in_luck, in_chroma]
)


def watched(table=in_revion, **how):
    game = juggling(table, **how)
    game.game.stances[1] = Stance.KEY
    return game


@every_game
@pytest.mark.parametrize("answer", ["Allow", "Refuse"])
def test_the_rivals_hand_is_seen_only_with_their_consent(table, answer):
    game = juggling(table).play("Look", "'s hand")
    assert game.asked == 1
    assert "Secret" not in " ".join(game.log(0))
    game.play(answer)
    assert ("Secret" in " ".join(game.log(0))) == (answer == "Allow")
    assert "Secret" not in " ".join(game.log())
    assert game.asked == 0


@pytest.mark.parametrize(
    "picks",
    [
        ("Reveal", "rival's deck", "1"),
        ("Discard", "Your rival", "At random"),
        ("Move a card", "rival's deck", "Torn pile"),
        ("Flip Pages", "Your rival", "1"),
        ("Tear a Page", "(rival's)"),
    ],
)
def test_every_other_way_to_a_rivals_hidden_card_needs_consent_too(picks):
    game = juggling(in_revion)
    before = game.game.view(0).seats
    assert game.play(*picks).labels() == ["Allow", "Refuse"]
    assert game.play("Refuse").game.view(0).seats == before


@pytest.mark.parametrize(
    ("table", "how", "picks"),
    [
        (in_revion, {"life": (10, 3)}, ("Life", "Your rival", "Minus 3")),
        (in_chroma, {"points": (2, 0)}, ("Damage", "Wall", "3:")),
        (in_luck, {"fallen": ("B1", "B2", "B3", "B4", "B5")}, ("Destroy a gate", "B6")),
    ],
)
def test_ending_the_game_needs_consent_first(table, how, picks):
    game = juggling(table, **how).play(*picks)
    assert "decides the game" in game.prompt().title
    assert not game.play("Refuse").play("Do nothing").game.outcome
    game.game.stances = [Stance.NEVER] * 2
    assert game.play(ODD).play(*picks).play("Allow").play("Done").game.outcome.winners == (0,)


def test_so_does_putting_out_one_of_a_team():
    game = juggling(in_teams).play("Commander's R", "Earl", "Minus 10")
    assert "puts a player out" in game.play("Commander's R", "Earl", "Minus 10").prompt().title
    assert game.play("Allow").play("Done").game.state.out == [3]


def test_the_rival_reviews_a_whole_ability_once_and_accepting_is_not_logged():
    game = watched().play("Damage", "Wall", "1:").play("Life", "Your rival", "Minus 1").play("Done")
    assert game.prompt().title == (
        "For Juggler, your rival chose to deal 1 damage to B2 Wall; lower your life by 1. "
        "Is that right?"
    )
    log = game.log()
    assert (game.play("Accept").asked, game.log()) == (0, log)


@every_game
def test_a_disputed_ability_can_be_taken_back_to_just_as_it_was(table):
    game = watched(table)
    before = game.game.view(1).seats
    game.play("Move a card", f"Your {game.game.zones['field'].title}", "To the top")
    game.play("Done").play("Dispute")
    assert game.log()[-1] == "Rival disputes what was done for Juggler."
    assert game.play("Take back 1 tool").game.view(1).seats == before
    assert any(ODD in label for label in game.play("Do nothing").labels())


def test_taking_back_a_defeat_takes_back_its_trigger():
    bomb = creature("Bomb", soul="When this is Torn: draw a card.")
    game = juggling(in_revion, theirs=[bomb]).play("Tear", "Bomb").play("Take back")
    assert game.play("Do nothing").count(1, "hand") == 1
    assert game["Bomb"].zone == "field"


def test_a_card_that_was_seen_is_not_taken_back_but_what_came_after_is():
    game = juggling(in_revion).play("Damage", "Wall", "1:").play("Draw", "You", "1")
    game.play("Damage", "Wall", "1:").play("Take back 1 tool")
    assert (game["Wall"].damage, game.count(0, "hand")) == (1, 2)
    assert not any("Take back" in label for label in game.labels())


def test_nothing_is_taken_back_past_a_concession():
    game = juggling(in_teams).play("Damage", "Wall", "1:")
    game.game.concede(3)
    assert not any("Take back" in label for label in game.labels())


def test_a_dispute_never_stalls_the_game():
    game = watched().play("Damage", "Wall", "1:").play("Done").play("Dispute").play("Stand by it")
    assert game.log()[-1].startswith("Me stands by Juggler.")
    game.play(ODD)
    for _ in range(2):
        game.play("Life", "You", "Plus 1").play("Done").play("Dispute")
    assert "End turn" in game.play("Life", "You", "Minus 1").play("Done").labels()


def test_tools_run_out():
    game = juggling(in_revion)
    for _ in range(MOST_TOOLS):
        game.play("Coin or die", "a coin")
    assert "End turn" in game.labels()
    assert game.log()[-1] == "One ability may use 20 tools, and Juggler has."


def test_the_computer_allows_accepts_and_does_nothing():
    def answer(game):
        return game.labels()[computer_answer(game.prompt())]

    game = watched()
    assert answer(game) == "Do nothing"
    assert answer(game.play("Look", "'s hand")) == "Allow"
    assert answer(game.play("Allow").play("Done")) == "Accept"
    assert computer_answer(game.play("Accept").prompt()) is None


def automatic():
    return revion([creature("Fox", soul="When this attacks: draw a card.")], [WALL])


@pytest.mark.parametrize("answer", ["Allow", "Refuse"])
def test_a_repair_needs_consent_and_returns_to_the_prompt_that_it_interrupted(answer):
    game = automatic()
    prompt = game.prompt()
    assert not any(option.verb in ("manual", "tool") for option in prompt.options)
    game.game.request_repair(0)
    assert game.play("Fox").asked == 1
    if game.play(answer).labels()[-1] == "Do nothing":
        game.play("Life", "You", "Plus 1").play("Done")
    assert (game.life[0], game.prompt()) == (10 + (answer == "Allow"), prompt)


def test_a_repair_is_refused_with_the_reason():
    game = automatic()
    with pytest.raises(IllegalMoveError, match="not your move"):
        game.game.request_repair(1)
    for _ in range(3):
        game.game.request_repair(0)
        with pytest.raises(IllegalMoveError, match="in use"):
            game.game.request_repair(0)
        game.play("No repair")
    with pytest.raises(IllegalMoveError, match="3 repairs a turn"):
        game.game.request_repair(0)
    with pytest.raises(IllegalMoveError, match="none to repair"):
        revion([WALL]).game.request_repair(0)
