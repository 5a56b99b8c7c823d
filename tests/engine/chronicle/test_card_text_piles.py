"""Taking cards from a pile by their names, and counting from a card that has paid."""

import pytest

from tests.engine.chronicle.table import SAND, arcana, chronicle, spirit

ELK, RAM = spirit("Elk", 5), spirit("Ram", affinity="Tide")


def with_grave(text, grave):
    game = chronicle(hand=[arcana("Plan", text)], also=[ELK, RAM])
    for row in grave:
        game.put(row, 0, "discard")
    return game


def test_no_two_with_one_name():
    text = "Return up to 2 Spirits with different names from your Grave to your hand."
    game = with_grave(text, [ELK, ELK, RAM])
    assert game.labels("Plan", "Elk") == ["Ram: to the hand", "Done"]


@pytest.mark.parametrize("exception", ['"Ram"', "Tide Spirits"])
def test_an_exception_is_left_out(exception):
    text = f"Shuffle all Spirits in your Grave, except {exception}, into your deck."
    game = with_grave(text, [ELK, RAM])
    assert game.play("Plan").names(0, "discard") == ["Ram"]


def test_a_search_of_either_pile():
    game = with_grave('Search your deck or Grave for "Elk" and add it to your hand.', [ELK])
    assert game.play("Plan", "Grave").names(0, "hand") == ["Elk"]


@pytest.mark.parametrize(("rounding", "life"), [("", 18), (", rounded up", 17)])
def test_half_of_what_paid(rounding, life):
    text = (
        "Send 1 Spirit you control to the Grave: Deal damage to your opponent's Commander "
        f"equal to half that Spirit's S{rounding}."
    )
    assert chronicle({"A2": ELK}, [arcana("Fling", text)]).play("Fling").life[1] == life


@pytest.mark.parametrize(("killer", "life"), [("Ram", 21), ("Elk", 20)])
def test_a_trigger_on_who_defeated_it(killer, life):
    text = "Trigger: When an enemy Spirit is Defeated by a Tide Spirit you control: You gain 1 R."
    board = {"A2": ELK, "B2": RAM, "C1": spirit("Bard", skills=text), "C3": spirit("Foe")}
    assert chronicle(board).play(killer, "Foe").life[0] == life


def test_an_affinity_before_the_first_of_two_sorts_is_not_asked_of_the_second():
    text = "Return 1 Tide Spirit or 1 Essence card from your Grave to your hand."
    buried = [spirit("Eel", affinity="Tide"), spirit("Imp", affinity="Ember"), SAND]
    game = chronicle({}, [arcana("Dredge", text)], also=buried)
    for row in buried:
        game.put(row, 0, "discard")
    assert sorted(label.split(":")[0] for label in game.labels("Dredge")) == ["Eel", "Sand"]


@pytest.mark.parametrize("where", ["", " to your Frontline"])
def test_a_spirit_that_finds_no_room_is_not_read(where):
    call = f"Call a Spirit from your Grave{where}"
    text = f"Reveal a card in your hand: {call}; you take damage equal to its S."
    board = {f"{column}{row}": spirit("Pawn") for column in "ABCDEF" for row in "12"}
    game = chronicle(board | {"A1": spirit("Monk", skills=text)}, [SAND], also=[ELK])
    game.put(ELK, 0, "discard")
    assert game.play("Monk, ").life == [20, 20]
