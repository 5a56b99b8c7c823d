"""The real bot on a simulated Discord."""

import itertools
import logging
from contextlib import asynccontextmanager
from datetime import timedelta
from random import Random
from types import SimpleNamespace
from unittest import mock

import discord
import loky
import simcord

from cogs.client import Cardhall
from cogs.kit import worker
from cogs.match.timekeeper import TICK_SECONDS
from data.starters import starter
from data.store.uptime import LONGEST_GAP
from engine.core.chance import Chance

_settle = simcord.Env._settle_internal


async def _settle_sooner(env, **how):
    """simcord polls every 50 ms, and gives a start five seconds however busy the machine is."""
    await _settle(env, **how | {"idle": 0.0005, "timeout": env.settle_timeout})


simcord.Env._settle_internal = _settle_sooner


def components(message):
    def walk(nodes):
        for node in nodes:
            node = node if isinstance(node, dict) else node.to_dict()
            yield node
            yield from walk(node.get("components", []))

    return list(walk(message.components))


def text(message):
    shown = [node["content"] for node in components(message) if "content" in node]
    return "\n".join(filter(None, [message.content, *shown]))


def labels(message):
    return [node["label"] for node in components(message) if "label" in node]


def moves(message):
    """A panel's options, as (label, custom id, menu value or None)."""
    found = []
    for node in components(message):
        custom_id = node.get("custom_id", "")
        if custom_id.startswith("ch:pick:") and "Back" not in node["label"]:
            found.append((node["label"], custom_id, None))
        elif custom_id.startswith("ch:pick-from:"):
            found += [(option["label"], custom_id, option["value"]) for option in node["options"]]
    return found


class _Time:
    """The simulated Discord's time, plus what tests have skipped."""

    env, skipped = None, timedelta()

    def __call__(self):
        return self.env.now() + self.skipped


def _shared_process(*_, **__):
    """Starting a worker process for each test would take longer than the test."""
    executor = loky.get_reusable_executor(1, timeout=600)
    return SimpleNamespace(submit=executor.submit, shutdown=lambda **_: None)


class Hall:
    def __init__(self, env, database, time):
        self.env, self.database, self._time = env, database, time
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        names = ("Alice", "Bob", "Cy", "Dee", "Eve")
        self.people = [self.guild.add_member(env.create_user(name)) for name in names]
        self.alice, self.bob, self.cy, self.dee, self.eve = self.people
        self._seeds = itertools.count()
        self._fix_chance()

    def _fix_chance(self):
        self.manager.new_chance = lambda: Chance.seeded(next(self._seeds))

    @property
    def manager(self):
        return self.env.bot.services.referee.manager

    async def restart(self, *, down_for=0):
        await self.env.bot.close()
        self._time.skipped += timedelta(seconds=down_for)
        await self.env.restart_bot(Cardhall(self.database, self._time))
        self._fix_chance()

    async def wait(self, seconds):
        """Let time pass with the bot up. Of its ticks, only those of the last moment run."""
        ticking = min(seconds, LONGEST_GAP / 1000 // TICK_SECONDS * TICK_SECONDS)
        self._time.skipped += timedelta(seconds=seconds - ticking)
        uptime = self.manager.uptime
        uptime._beats = dict.fromkeys(uptime._beats, uptime.now())
        await self.env.advance_time(ticking)

    def member(self, name, **permissions):
        """Someone new, with a role of their own that has these permissions."""
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        return self.guild.add_member(self.env.create_user(name), roles=[role])

    async def match(self, channel=None):
        return await self.manager.in_channel(self.guild.id, (channel or self.channel).id)

    async def awaited(self):
        """The player who is to move, and one of their rivals."""
        match = await self.match()
        seat = match.series.awaited[0]
        by_id = {person.id: person for person in self.people}
        return tuple(by_id.get(match.seats[s % len(match.seats)].user_id) for s in (seat, seat + 1))

    def public(self, channel=None):
        """What a spectator sees."""
        return (channel or self.channel).history(viewer=self.eve)

    def boards(self, channel=None):
        return [m for m in self.public(channel) if not m.flags.ephemeral and "Log" in labels(m)]

    @property
    def board(self):
        return self.boards()[-1]

    def now(self, message):
        """A message as it reads now."""
        return next(each for each in self.channel.history() if each.id == message.id)

    async def say(self, who, command, channel=None, /, **options):
        return (await who.slash(channel or self.channel, command, **options)).response

    async def tap(self, who, message, label):
        (full,) = [each for each in labels(message) if label in each]
        return self._answer(await who.click(message, label=full))

    async def choose(self, who, panel, move):
        _, custom_id, value = move
        if value is None:
            return self._answer(await who.click(panel, custom_id=custom_id))
        return self._answer(await who.select(panel, [value], custom_id=custom_id))

    async def tap_id(self, who, message, custom_id):
        """A tap on a button that a screen still shows, though the message has moved on."""
        stored = self.env.backend.get_message(self.channel.id, message.id)
        current = stored.components
        stale = {"type": 2, "style": 1, "label": "old", "custom_id": custom_id}
        stored.components = [{"type": 1, "components": [stale]}]
        result = await who.click(message, custom_id=custom_id)
        if labels(stored) == ["old"]:
            stored.components = current
        return self._answer(result)

    @staticmethod
    def _answer(result):
        return result.followups[-1] if result.followups else result.response

    async def begin(self, game="revion", seats=2, **options):
        """Alice challenges, and the others accept with the decks in their listed order."""
        decks = list(starter(game).decks)
        if seats == 4:
            options["teams"] = True
        await self.say(self.alice, "match challenge", game=game, deck=decks[0], **options)
        for seat in range(1, seats):
            label = "Accept" if seats == 2 else ("first team", "second team")[seat % 2]
            picker = await self.tap(self.people[seat], self.public()[-1], label)
            await self.tap(self.people[seat], picker, decks[seat])

    def pings(self):
        """Everyone notified so far, in order. No message may let a mention through unnamed."""
        sent = [r.json for r in self.env.http_requests if r.method == "POST" and r.json]
        allowed = [body["allowed_mentions"] for body in sent if "components" in body]
        assert not any(rule["parse"] for rule in allowed)
        return [int(user) for rule in allowed for user in rule.get("users", [])]


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


@asynccontextmanager
async def open_hall(database):
    """Fails on any error log and any interaction left unanswered, which simcord lets pass."""
    errors = _Errors()
    logging.getLogger().addHandler(errors)
    time = _Time()
    env = time.env = simcord.Env(Cardhall(database, time), settle_timeout=60)
    seeded_decks = mock.patch("cogs.match.seating.choice", Random(0).choice)
    one_process = mock.patch.object(
        worker, "loky", SimpleNamespace(ProcessPoolExecutor=_shared_process)
    )
    try:
        seeded_decks.start()
        one_process.start()
        await env.start()
        hall = Hall(env, database, time)
        hall.errors, hall.allow_unanswered = errors.records, False
        yield hall
    finally:
        seeded_decks.stop()
        await env.bot.close()
        await env.shutdown()
        one_process.stop()
        logging.getLogger().removeHandler(errors)
    env.raise_errors()
    assert not errors.records, "\n".join(errors.records)
    waiting = [i for i in env.backend.interactions.values() if not i.responded or i.loading]
    assert hall.allow_unanswered or not waiting
