from dataclasses import replace

from data.sets.formats import Format
from data.starters import starter
from data.store.tournaments import TournamentStore
from engine.tournament import entry, rounds, scoring
from engine.tournament.event import Note
from tests.engine.tournament.events import entered, go_on, named, play_until, player
from tests.support.postgres import on_both

pytestmark = on_both
ORGANISER = 2**60


async def stored(database, names):
    store, event = TournamentStore(database), entered("", top_cut=2)
    event.organiser = ORGANISER
    format = Format("revion", "House", starter("revion").pool, frozenset("x"), {"a": "b"}, 3)
    await store.create(event, format, 5)
    before = event.copy()
    for name in names:
        entry.join(event, player(name))
    await store.save(before, event, 7)
    return store, event, format


async def test_an_event_reads_back_as_it_was_at_every_step(database):
    store, event, format = await stored(database, "ABCDEFGH")
    for step in (
        lambda: entry.drop(event, ord("H")),
        lambda: (rounds.start(event), go_on(event)),
        lambda: event.note(Note(2**41, ORGANISER, "dropped {}", 1, "'; --")),
        lambda: play_until(event),
    ):
        before = event.copy()
        step()
        await store.save(before, event, None)
        assert await store.load(1, "id") == event
    frozen = await store.format(event)
    assert (replace(frozen, pool=format.pool), frozen.pool.digest) == (format, format.pool.digest)


async def test_an_event_is_found_only_by_its_server_and_is_due_at_its_time(database):
    store, *_ = await stored(database, "AB")
    assert (await store.load(2, "id"), await store.listed(2, 2, ORGANISER)) == (None, [])
    assert await store.listed(1, 3, ord("A")) == [("id", "Cup", False, False, True)]
    assert (await store.due(6), await store.due(7)) == ([], [(1, "id")])


async def test_an_event_goes_on_without_someone_whose_rows_were_deleted(database):
    store, event, _ = await stored(database, "ABC")
    before = event.copy()
    rounds.start(event)
    await store.save(before, play_until(event, 2), None)
    await database.write(("DELETE FROM tournament_people WHERE user_id = ?", (ord("C"),)))
    scoring.settle_walkovers(event := await store.load(1, "id"))
    assert named(event, play_until(event).podium()[:2]) == "AB"
    assert "Former player" in event.names().values()
