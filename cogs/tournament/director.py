"""Keeping each event up to date. All that is still to do is read off its stored state, so the
same pass serves after a command, a match's end, a deadline and a restart."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

import discord

from cogs.kit.failures import CHANNEL_GONE, UNREACHABLE
from cogs.tournament import notices
from cogs.tournament.crier import NO_BOARD, Crier, Trouble, sign_up_digest, trouble_of
from cogs.tournament.desk import Desk, Folder
from cogs.tournament.floor import BoardError, Floor
from engine.core.errors import RefusedError
from engine.match.clock import HOUR, SECOND
from engine.tournament import rounds, timetable
from engine.tournament.event import Event, News, Post
from engine.tournament.schedules import Pair
from engine.tournament.scoring import gone_sides
from engine.tournament.swiss import WHOLE_GRAPH

log = logging.getLogger(__name__)

FIRST_RETRY = 15 * SECOND
_AT_A_TIME = 10  # chores, before looking again for more urgent ones
_GIVE_UP_AFTER = 3  # failures of one kind in a pass


class Chore(NamedTuple):
    kind: str
    subject: int
    do: Callable[[], Awaitable[None]]


class Director:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.crier = Crier(desk.services.client)
        self.floor = Floor(desk, self.crier)
        self._tasks: set[asyncio.Task[None]] = set()

    async def look_round(self) -> None:
        for guild_id, event_id in await self.desk.store.due(self.desk.now()):
            if self.desk.services.client.get_guild(guild_id):
                self.nudge(guild_id, event_id)

    def nudge(self, guild_id: int, event_id: str) -> None:
        """Bring an event up to date without waiting for it."""
        task = asyncio.create_task(self._update_apart(guild_id, event_id))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _update_apart(self, guild_id: int, event_id: str) -> None:
        try:
            folder = await self.desk.open(guild_id, event_id)
            if not folder.updating.locked():  # a pass under way ends only when nothing is left
                await self.update(folder)
        except RefusedError as error:  # the database; the event stays due
            log.warning("Tournament %s was not brought up to date: %s", event_id, error)
        except Exception:
            log.exception("Tournament %s was not brought up to date", event_id)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def update(self, folder: Folder) -> None:
        failed: dict[tuple[str, int], Trouble] = {}
        async with folder.updating:
            while True:
                ended = await self.desk.store.ended_tables(folder.event)
                seen, kinds = folder.event, Counter(kind for kind, _ in failed)
                chores = (
                    chore
                    for chore in self._chores(folder, ended)
                    if chore[:2] not in failed and kinds[chore.kind] < _GIVE_UP_AFTER
                )
                if not (batch := list(islice(chores, _AT_A_TIME))):
                    if await self._rest(folder, seen, list(failed.values())):
                        return
                    continue
                # Each kind may change what the kinds after it have to do.
                for chore in (each for each in batch if each.kind == batch[0].kind):
                    if trouble := await _attempt(seen, chore):
                        failed[chore[:2]] = trouble
                        break

    def _chores(self, folder: Folder, ended: list[int]) -> Iterator[Chore]:
        """The most urgent first."""
        event, now, floor = folder.event, self.desk.now(), self.floor
        tables = [t for t in event.tables.values() if t.is_match and not t.closed]
        for table_id in ended:
            yield Chore("result", table_id, partial(floor.take_result, folder, table_id))
        for table in tables:
            if table.is_open and not table.report and gone_sides(event, table):
                yield Chore("walkover", table.id, partial(floor.walk_over, folder, table.id))
            elif (show_by := floor.show_by(event, table)) and show_by <= now:
                yield Chore("roll", table.id, partial(floor.call_roll, folder, table.id))
        if (due := timetable.next_due(event)) and due <= now:
            yield Chore("timetable", 0, partial(self._keep_time, folder))
        for post in event.posts:
            if post.news is not News.ROUND:
                yield Chore("post", post.id, partial(self._post, folder, post))
        for table in tables:
            if not table.is_open and (table.thread_id or table.match_id):
                yield Chore("close", table.id, partial(floor.close, folder, table.id))
        for table in tables:
            if table.is_open and not (table.opened or event.plan.paper):
                yield Chore("open", table.id, partial(floor.open, folder, table.id))
        for post in event.posts:
            if post.news is News.ROUND:
                yield Chore("post", post.id, partial(self._post, folder, post))
        if rounds.is_round_over(event) and not event.waiting:
            yield Chore("round", 0, partial(self._end_round, folder))
        if event.sign_up_digest != sign_up_digest(event):
            yield Chore("sign-up", 0, partial(self._show_sign_up, folder))

    async def next_round(self, event: Event) -> None:
        if rounds.turn_round(event):
            await self.pair(event)

    async def pair(self, event: Event, fixed: Sequence[Pair] = ()) -> int:
        """Pair the present round. Returns how many tables are new."""
        job = await asyncio.to_thread(rounds.pairing, event, fixed)
        is_large = len(event.entries) > WHOLE_GRAPH
        pairs = await self.desk.services.worker.run(job) if is_large else job()
        return rounds.seat(event, [*fixed, *pairs], self.desk.now())

    async def _end_round(self, folder: Folder) -> None:
        async with folder.edit() as event:
            if not rounds.is_round_over(event):
                return
            if event.plan.on_word and event.round:
                event.waiting = True
                event.post(News.NOTICE, text="Every result is in. Use /tournament next to go on.")
            else:
                await self.next_round(event)

    async def _keep_time(self, folder: Folder) -> None:
        async with folder.edit() as event:
            timetable.keep(event, self.desk.now())

    async def _post(self, folder: Folder, post: Post) -> None:
        event = folder.event
        settings = await self.desk.services.settings.server(event.guild_id)
        if notice := await notices.notice(event, post, settings.judge_role):
            table, once = event.tables.get(post.table or 0), f"{event.id} {post.id}"
            thread_id = table.thread_id if table and not table.closed else None
            try:
                await self.crier.say(thread_id or event.channel_id, notice, once)
            except discord.HTTPException as error:
                if not (thread_id and error.code == CHANNEL_GONE):
                    raise
                await self.crier.say(event.channel_id, notice, once)
        async with folder.edit() as event:
            event.posts = tuple(each for each in event.posts if each.id != post.id)

    async def _show_sign_up(self, folder: Folder) -> None:
        shown = folder.event
        message_id = await self.crier.show_sign_up(shown)
        async with folder.edit() as event:
            if event.channel_id == shown.channel_id:
                event.sign_up_id, event.sign_up_digest = message_id, sign_up_digest(shown)

    async def _rest(self, folder: Folder, seen: Event, troubles: list[Trouble]) -> bool:
        """Tell the organiser of any trouble that lasts, and store when to look again."""
        event, now = seen.copy(), self.desk.now()
        times = [timetable.next_due(event)]
        times += [self.floor.show_by(event, table) for table in event.round_tables()]
        if trouble := max(troubles, key=lambda each: each.needs_a_person, default=None):
            times = [time for time in times if time and time > now]
            if trouble.advice != event.trouble:
                event.trouble, event.told = trouble.advice, False
            event.failures += 1
            if not event.told and (trouble.needs_a_person or event.failures > 2):
                notice = notices.for_organiser(event, trouble.advice)
                once = f"{event.id} {trouble.advice}"
                event.told = await self.crier.tell_organiser(event, notice, once)
            times.append(now + min(HOUR, FIRST_RETRY * 2 ** min(event.failures - 1, 10)))
        else:
            event.trouble, event.failures, event.told = "", 0, False
        return await folder.rest(seen, event, min(filter(None, times), default=None))


async def _attempt(event: Event, chore: Chore) -> Trouble | None:
    try:
        await chore.do()
    except UNREACHABLE as error:
        log.warning("Tournament %s could not do its %s chore: %s", event.id, chore.kind, error)
        return trouble_of(error)
    except BoardError:
        return NO_BOARD
    except RefusedError as refusal:
        return Trouble(f"I could not go on, and will try again. {refusal}")
    except Exception:
        log.exception("Error in tournament %s", event.id)
        return Trouble(f"Something went wrong on my side (error {event.id}). I keep trying.", True)
    return None
