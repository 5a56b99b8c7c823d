"""A server that has used every table, and a look at all that a database holds."""

import zlib
from contextlib import suppress

from data.store import schema
from data.store.people import naming
from data.store.sets import art_addition
from tests.cogs.steps import import_set, paste
from tests.cogs.tournament.cup import Cup

TABLES = schema.definitions(schema.newest())


async def live_in(hall):
    """Alice has a part in everything. Returns her rated match and a running event."""
    services, alice = hall.env.bot.services, hall.alice
    await hall.say(alice, "settings me", pings=False)
    await paste(hall, alice, "4 Ash Fox", "Alice’s foxes")
    await hall.say(alice, "match practice", game="revion")
    await hall.say(alice, "match concede")
    await hall.wait(1)
    await hall.begin(rated=True)
    rated = await hall.match()
    await hall.say(hall.bob, "match concede")
    cup = await Cup(hall).begin([alice, hall.bob], rounds=2)
    await cup.order("judge loss", player=alice, of="game", reason="Alice was late")
    await cup.order("settings server", best_of=3)
    await hall.say(hall.cy, "match challenge", game="revion", opponent=alice)
    await import_set(hall, "Core", "Grub,1,1,1,1,")
    await services.library.store.keep_preview(hall.guild.id, "preview", 0, b"\x00\xff")
    await services.database.write(
        art_addition(hall.guild.id, "revion", "digest", b"\x00\xff"), naming(rated, alice.id)
    )
    return rated, cup


async def contents(database):
    return {t: sorted(await database.read(f"SELECT * FROM {t}"), key=repr) for t in TABLES}


async def traces(database, number, name=None):
    """The tables that hold this id or name in any form, even packed or compressed."""
    forms = [str(number).encode(), number.to_bytes(8), *([name.encode()] if name else [])]

    def holds(value):
        data = value if isinstance(value, bytes) else str(value).encode()
        with suppress(zlib.error):
            data = zlib.decompress(data)
        return any(form in data for form in forms)

    found = await contents(database)
    return {table for table, rows in found.items() if any(holds(v) for r in rows for v in r)}
