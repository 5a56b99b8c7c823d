"""A manual ability, from its button to the rival's dispute."""

from msgspec.structs import replace

from engine.core.abilities import Ability, Timing
from engine.core.designs import Pool
from tests.support.hall import text

JUGGLING = Ability("Soul", "Juggle @everyone's **moon**.", Timing.MANUAL)


async def begin_with_manual_cards(hall):
    start = hall.manager.start

    def start_manual(guild, channel, game, pool, *rest, **named):
        manual = Pool(replace(design, abilities=(JUGGLING,)) for design in pool.designs)
        return start(guild, channel, game, manual, *rest, **named)

    hall.manager.start = start_manual
    await hall.begin()


async def test_tools_are_tapped_or_typed_outlast_a_restart_and_can_be_disputed(hall):
    await begin_with_manual_cards(hall)
    me, rival = await hall.awaited()
    seat = (await hall.match()).game.awaited[0]
    panel = await hall.tap(me, hall.board, "Play")
    await hall.tap(me, panel, "not in play")
    await hall.say(me, "move", choice="Script")
    await hall.say(me, "revion tool", tool="Life", what="rival", how="Minus 3")
    assert "lower their rival's life by 3" in text(hall.board)
    assert "**moon**" not in text(hall.board)
    await hall.restart()
    await hall.say(me, "revion tool", tool="Done")
    review = await hall.tap(rival, hall.board, "Play")
    assert "lower your life by 3" in text(review)
    await hall.tap(rival, review, "Dispute")
    assert (await hall.match()).game.state.life[1 - seat] == 7
    await hall.tap(me, await hall.tap(me, hall.board, "Play"), "Take back")
    assert (await hall.match()).game.state.life == [10, 10]
    assert "takes back" in text(hall.board)
