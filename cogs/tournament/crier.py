"""Every call that an event makes to Discord, and what to tell a person when one fails."""

from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

import discord

from cogs.kit.failures import (
    ARCHIVED,
    CHANNEL_GONE,
    NO_PERMISSION,
    POST_ANEW,
    TOO_MANY_THREADS,
    UNREACHABLE,
)
from cogs.kit.text import clip
from cogs.tournament.notices import Notice, sign_up
from engine.tournament.event import Event
from engine.tournament.tables import Table


class Trouble(NamedTuple):
    advice: str
    needs_a_person: bool = False  # so they are told at once


NO_BOARD = Trouble(
    "A table's board could not be posted. I keep trying. If it lasts, check that I have Send "
    "Messages in Threads and Attach Files in the event's channel."
)


def trouble_of(error: Exception) -> Trouble:
    """For an error from Discord, or from the way to it."""
    code = error.code if isinstance(error, discord.HTTPException) else None
    if code in NO_PERMISSION:
        advice = (
            "I lack a permission in the event's channel. Give me View Channel, Send Messages, "
            "Attach Files, Create Public Threads and Send Messages in Threads, and I will go on. "
            "/tournament resume hurries it."
        )
        return Trouble(advice, needs_a_person=True)
    if code == CHANNEL_GONE:
        advice = "The event's channel is gone. Use /tournament resume in another to move it there."
        return Trouble(advice, needs_a_person=True)
    if code == TOO_MANY_THREADS:
        advice = (
            "This server has too many active threads. I open more tables as others finish. To "
            "hurry it, close some threads and use /tournament resume."
        )
        return Trouble(advice, needs_a_person=True)
    return Trouble("Discord is not taking my requests. Nothing is lost, and I keep trying.")


def sign_up_digest(event: Event) -> str:
    return sha256(sign_up(event)[0].encode()).hexdigest()[:16]


class Crier:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def say(self, channel_id: int, notice: Notice, once: str) -> int:
        """Discord drops a message whose `once` it has seen in the last few minutes."""
        mentions = discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(user) for user in notice.users],
            roles=[discord.Object(notice.role)] if notice.role else False,
        )
        sent = await self._client.get_partial_messageable(channel_id).send(
            view=notice.layout.view(),
            files=notice.layout.files(),
            allowed_mentions=mentions,
            nonce=sha256(once.encode()).hexdigest()[:24],
        )
        return sent.id

    async def show_sign_up(self, event: Event) -> int:
        layout = sign_up(event)[1]
        if event.sign_up_id:
            channel = self._client.get_partial_messageable(event.channel_id)
            try:
                await channel.get_partial_message(event.sign_up_id).edit(view=layout.view())
            except discord.HTTPException as error:
                if error.code not in POST_ANEW:
                    raise
            else:
                return event.sign_up_id
        once = f"{event.id} {event.channel_id} after {event.sign_up_id}"
        return await self.say(event.channel_id, Notice(layout), once)

    async def tell_organiser(self, event: Event, notice: Notice, once: str) -> bool:
        """In the event's channel or, if that is what fails, in one that all may write in."""
        for channel_id in (event.channel_id, *self._common_rooms(event)[:1]):
            with suppress(*UNREACHABLE):
                await self.say(channel_id, notice, once)
                return True
        return False

    def _common_rooms(self, event: Event) -> list[int]:
        if (guild := self._client.get_guild(event.guild_id)) is None:
            return []
        return [
            channel.id
            for channel in sorted(guild.text_channels, key=lambda c: c != guild.system_channel)
            if channel.id != event.channel_id
            and channel.permissions_for(guild.me).send_messages
            and channel.permissions_for(guild.default_role).send_messages
        ]

    async def open_thread(self, event: Event, table: Table) -> int:
        """A thread that was made just before a restart is found again by its name."""
        sides = " v ".join(clip(event.entries[entry].name, 28) for entry in table.entries)
        name = clip(f"R{table.round} T{table.number}: {sides} · {event.plan.name}", 100)
        channel = await self._channel(event.channel_id)
        assert isinstance(channel, discord.TextChannel)
        known = {each.thread_id for each in event.tables.values()}
        for thread in channel.threads:
            is_free = not (thread.archived or thread.locked or thread.id in known)
            if is_free and thread.name == name and thread.owner_id == channel.guild.me.id:
                return thread.id
        made = await channel.create_thread(
            name=name,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080 if event.plan.is_slow else 1440,
        )
        return made.id

    async def archive(self, thread_id: int) -> None:
        try:
            thread = await self._channel(thread_id)
            assert isinstance(thread, discord.Thread)
            await thread.edit(archived=True)
        except discord.HTTPException as error:
            if error.code not in (CHANNEL_GONE, ARCHIVED, *NO_PERMISSION):  # it idles out anyway
                raise

    async def _channel(self, channel_id: int) -> object:
        return self._client.get_channel(channel_id) or await self._client.fetch_channel(channel_id)
