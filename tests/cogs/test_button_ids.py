"""Whatever is in a button's id, the answer is a refusal or an answer, and never a crash."""

from random import Random

from cogs.match.picks import pack, unpack
from tests.support.hall import text

JUNK = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "999999999",
    "9" * 12,
    "last",
    "mine",
    "z",
    "_ZZ",
    "²",
    "revion",
    "'",
]


async def test_made_up_ids_crash_nothing(hall):
    await hall.begin()
    finished = (await hall.match()).id
    await hall.say(hall.alice, "match concede")
    await hall.begin(best_of=3)
    ids, dice = [finished, (await hall.match()).id], Random(0)
    refused = 0
    for action, handler in hall.env.bot.services.controls._handlers.items():
        count = handler.__code__.co_argcount - 2 if hasattr(handler, "__code__") else 2
        for attempt in range(4):
            words = [dice.choice(JUNK) for _ in range(count)]
            words[:1] = [ids[attempt]] if attempt < 2 else words[:1]
            custom_id = ":".join(["ch", action, *words])[:100]
            answer = await hall.tap_id(dice.choice(hall.people[:3]), hall.boards()[0], custom_id)
            refused += bool(answer and "do not know that button" in text(answer))
            assert hall.errors == [], custom_id
    assert refused > 10


def test_picks_survive_being_packed():
    assert unpack(pack([0, 61, 62, 3843, 7])) == (0, 61, 62, 3843, 7)
