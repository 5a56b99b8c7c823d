"""Matching typed words to options, and each game's verbs."""

import pytest

from cogs.games import GAME_COGS
from cogs.match.typed import find_option
from engine.core.chance import Chance
from engine.core.errors import AmbiguousMoveError
from engine.core.prompts import Option, Prompt, scripted
from engine.opponent import choose
from tests.support.hall import text


def places(*names):
    return Prompt(0, "Where?", [Option("circle", name, place=name) for name in names])


def test_a_wide_card_is_named_by_any_of_its_circles_the_first_for_choice():
    assert find_option(places("B1-2", "B3"), (), "b2") == 0
    assert [find_option(places("A1-2", "A2-3"), (), typed) for typed in ("A2", "A3")] == [1, 1]


def test_a_word_that_fits_several_moves_is_not_guessed_at():
    prompt = Prompt(
        0, "", [Option("call", f"Call {name}", name) for name in ("Ash Fox", "Ash Owl")]
    )
    with pytest.raises(AmbiguousMoveError, match="Ash Fox; Call Ash Owl"):
        find_option(prompt, ["call"], "ash")


async def test_a_redraw_can_be_typed_a_card_at_a_time(hall):
    await hall.begin("luck-and-logic")
    who, _ = await hall.awaited()
    for _ in range(2):
        offered = await who.autocomplete(hall.channel, "luck redraw", "card", "")
        await hall.say(who, "luck redraw", card=offered[0]["name"].removeprefix("Redraw "))
    await hall.say(who, "luck keep")
    assert "shuffles 2 cards back" in text(hall.board)


@pytest.mark.parametrize("cog", GAME_COGS)
async def test_a_games_verbs_make_the_moves_that_are_typed(hall, cog):
    """Each move is typed by name with its verb, if it has one, and finished with /move."""
    await hall.begin(cog.game)
    used = set()
    while not (match := await hall.match()).game.outcome and match.revision < 45:
        (who, _), seat = await hall.awaited(), match.game.awaited[0]
        picks = choose("easy", match.game, seat, Chance.seeded(match.revision))
        path = [match.game.prompt(seat, picks[:at]).options[pick] for at, pick in enumerate(picks)]
        verb = next((v for v in cog.verbs if path[0].verb in (v.option_verbs or [v.name])), None)
        if verb:
            words = {name: o.label for name, o in zip(verb.words, path, strict=False)}
            await hall.say(who, f"{cog.__cog_group_name__} {verb.name}", **words)
            used.add(verb.name)
        for option in path[max(1, len(verb.words)) if verb else 0 :]:
            await hall.say(who, "move", choice=option.label)
        expected = match.game.copy()
        expected.play(seat, scripted(picks))
        assert (await hall.match()).game.save() == expected.save()
    assert len(used) >= 4
