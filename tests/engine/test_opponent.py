"""The computer's levels. `cardhall simulate` measures how strong they are."""

from itertools import islice

import pytest

from engine.core.chance import Chance
from engine.core.prompts import scripted
from engine.core.windows import Stance
from engine.opponent import LEVELS, choose
from engine.opponent.records import Record
from engine.tools import verbs
from tests.engine.chronicle.table import chronicle, spirit
from tests.engine.revion.table import creature, revion
from tests.engine.tools.test_random_play import deal_manual
from tests.support.play import TABLES, deal, positions

every_table = pytest.mark.parametrize(("key", "seats"), TABLES)
every_level = pytest.mark.parametrize("level", LEVELS)


@every_table
@every_level
def test_other_hidden_cards_and_stances_give_the_same_move(key, seats, level):
    game, chance = deal(key, seats, 1), Chance.seeded(key)
    for seat, _ in islice(positions(game, 1), 0, 60, 12):
        before, twin = game.save(), game.resample(seat, chance)
        for rival in game.rivals(seat):
            twin.stances[rival] = next(each for each in Stance if each is not game.stances[rival])
        assert twin.save() != before
        one, other = (choose(level, each, seat, Chance.seeded(0)) for each in (game, twin))
        assert one == other
        assert game.prompt(seat, one) is None
        assert game.save() == before


def test_a_guess_forgets_whether_the_rival_wants_to_be_asked_again():
    game = deal("luck-and-logic", 2, 1, [Stance.KEY] * 2)
    for seat, _ in positions(game, 1):
        step = game.state.steps[-1]
        if getattr(step, "again", None) is not None and not step.passes:
            assert game.resample(seat, Chance.seeded(0)).state.steps[-1].again is None
            assert game.resample(1 - seat, Chance.seeded(0)).state.steps[-1].again == step.again
            return
    pytest.fail("nobody added a card to a battle")


@every_table
def test_easy_beats_random_play(key, seats):
    record = Record()
    for seed in range(8 // seats):
        game, chance = deal(key, seats, seed), Chance.seeded(seed)
        while not game.outcome:
            seat = game.awaited[0]
            level = "easy" if seat % 2 == seed % 2 else "random"
            game.play(seat, scripted(choose(level, game, seat, chance)))
        record.add(game, seed % 2)
    assert record.rate >= 0.75


def test_hard_plays_the_rivals_turn_out_and_calls_the_wall_that_saves_it():
    wall, giant = creature("Wall", 4, 0, 9, 0, keys="Brave"), creature("Giant", 4, 3, 4, 1)
    thief = creature("Thief", hit=2, keys="Sneak")
    scene = revion(theirs=[thief], hand=[wall, giant], life=(2, 10), their_pages=0)
    for seed in range(3):
        pick = choose("hard", scene.game, 0, Chance.seeded(seed))[0]
        assert scene.prompt().options[pick].card == "Wall"


def test_hard_blocks_the_column_of_a_lethal_blitz():
    scene = chronicle({"D3": spirit("Ram", 20, 9)}, hand=[spirit("Imp")])
    scene.game.play(0, scripted(choose("hard", scene.game, 0, Chance.seeded(0))))
    assert scene.game.coordinate(scene["Imp"]) in ("D1", "D2")


@every_table
@every_level
def test_with_manual_cards_it_uses_no_tool_and_always_consents(key, seats, level):
    game, chance, met = deal_manual(key, seats, 0), Chance.seeded(0), set()
    for seat, _ in islice(positions(game, 0), 120):  # as a person, who does use the tools
        prompt = game.prompt(seat)
        offered = {option.verb for option in prompt.options}
        if new := offered & {verbs.MANUAL, verbs.TOOL, verbs.REFUSE, verbs.DISPUTE} - met:
            met |= new
            taken = prompt.options[choose(level, game, seat, chance)[0]]
            assert taken.verb not in (verbs.MANUAL, verbs.TOOL, verbs.REFUSE, verbs.DISPUTE)
    assert verbs.TOOL in met


@pytest.mark.parametrize(
    ("record", "low", "high"),
    [
        (Record(140, 60), 0.633, 0.759),
        (Record(10, 0), 0.722, 1),
        (Record(40, 40, 20), 0.404, 0.596),
    ],
)
def test_the_interval_is_wilsons(record, low, high):
    assert record.interval == pytest.approx((low, high), abs=0.001)
