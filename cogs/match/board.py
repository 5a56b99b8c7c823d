"""The public board: its message, and keeping it up to date in the channel."""

import logging
from collections.abc import Sequence
from enum import StrEnum

import discord
from discord import ButtonStyle

from cogs.kit.controls import button
from cogs.kit.failures import (
    ARCHIVED,
    CHANNEL_GONE,
    NO_PERMISSION,
    POST_ANEW,
    THREAD_LOCKED,
    UNREACHABLE,
)
from cogs.kit.layout import Layout, Picture
from cogs.match.manager import MatchManager, new_id
from cogs.match.pictures import Pictures
from cogs.match.presence import Presence
from cogs.match.status import Status, status_of
from cogs.match.story import latest, mention
from data.locks import Locks
from data.store.database import StoreError
from data.store.matches import Match, Posted
from data.store.settings import SettingsStore
from engine.match import offers
from engine.match.clock import SECOND

log = logging.getLogger(__name__)

_TURNS_A_GAME = 1000
_RETRY_AFTER = 30 * SECOND


class Unshown(StrEnum):
    """Why a board could not be shown, in the words for a player."""

    NO_CHANNEL = (
        "The game is saved, but its channel is gone. Use /match resume in another channel to play "
        "on."
    )
    FORBIDDEN = (
        "The game is saved, but I cannot post the board. Ask a moderator to give me View Channel, "
        "Send Messages (in Threads too) and Attach Files here."
    )
    CLOSED = "The game is saved, but this thread is closed. Ask a moderator to open it again."
    FOR_NOW = "The game is saved, but Discord did not take the board. I will try again shortly."


_UNSHOWN = {
    CHANNEL_GONE: Unshown.NO_CHANNEL,
    **dict.fromkeys(NO_PERMISSION, Unshown.FORBIDDEN),
    **dict.fromkeys((ARCHIVED, THREAD_LOCKED), Unshown.CLOSED),
}


def board_layout(
    match: Match, picture: Picture, status: Status, pinged: Sequence[int] = ()
) -> Layout:
    text, in_event = status.text, bool(match.series.terms.event)
    if others := [mention(match, s) for s in pinged if mention(match, s) not in text]:
        text += f"\n{', '.join(others)}: your match {'is over' if match.result else 'is on'}."
    buttons = [button("Log", "log", match.id, "last"), button("More", "more", match.id)]
    if not match.result:
        buttons.insert(0, button("Play", "play", match.id, style=ButtonStyle.primary))
        buttons += [button("Call a judge", "judge-call", match.id)] if in_event else []
    return Layout(picture, latest(match, None, 10, 1500), text, status.buttons, buttons)


class Boards:
    def __init__(
        self,
        client: discord.Client,
        manager: MatchManager,
        settings: SettingsStore,
        pictures: Pictures,
        presence: Presence,
    ) -> None:
        self._client = client
        self._manager = manager
        self._settings = settings
        self._pictures = pictures
        self._presence = presence
        self._locks = Locks()
        self._behind: dict[tuple[int, str], int] = {}

    def to_retry(self) -> list[tuple[int, str]]:
        """The matches, with their servers, whose board failed a while ago. Each is given once."""
        now = self._manager.uptime.now()
        due = [match for match, at in self._behind.items() if at <= now]
        for match in due:
            del self._behind[match]
        return due

    async def show(self, match: Match, *, repost: bool = False) -> Unshown | None:
        """Bring the board up to date, skipping any position that is already past."""
        store = self._manager.store
        async with self._locks[match.id]:
            posted = await store.posted(match)
            if posted.revision > match.revision or (
                posted.revision == match.revision and not repost
            ):
                return None
            async with self._pictures.easel:
                match = await self._manager.newest(match)
                picture = await self._pictures.of(match, None)
            turn = match.series.record.number * _TURNS_A_GAME + match.game.state.turn
            repost = repost or posted.turn != turn
            try:
                message_id = await self._put_up(match, picture, posted, repost=repost)
                await store.set_posted(match, Posted(match.revision, message_id, turn))
            except UNREACHABLE as error:
                log.warning("The board of match %s was not shown: %s", match.id, error)
                unshown = _UNSHOWN.get(getattr(error, "code", 0), Unshown.FOR_NOW)
                if unshown is Unshown.FOR_NOW:
                    retry_at = self._manager.uptime.now() + _RETRY_AFTER
                    self._behind[match.guild_id, match.id] = retry_at
                return unshown
            except StoreError as error:  # at worst it is posted a second time
                log.warning("The board of match %s was not noted: %s", match.id, error.__cause__)
            return None

    async def to_ping(self, match: Match) -> list[int]:
        users = {seat: match.seats[seat].user_id or 0 for seat in self._presence.to_ping(match)}
        return [seat for seat, user in users.items() if (await self._settings.player(user)).pings]

    async def _put_up(self, match: Match, picture: Picture, posted: Posted, *, repost: bool) -> int:
        channel = self._client.get_partial_messageable(match.channel_id, guild_id=match.guild_id)
        pinged = await self.to_ping(match)
        if posted.revision < match.revision:
            self._presence.note_shown(match)
        else:  # a board shown again is no news to someone who is not awaited
            pinged = [seat for seat in pinged if seat in offers.wanted(match.series)]
        layout = board_layout(match, picture, status_of(self._manager, match), pinged)
        # An edit notifies nobody, so a ping needs a new message.
        repost = repost or bool(pinged)
        repost = repost or (await self._settings.server(match.guild_id)).new_board_each_move
        if posted.message_id and not repost:
            try:
                message = channel.get_partial_message(posted.message_id)
                await message.edit(view=layout.view(), attachments=layout.files())
            except discord.HTTPException as error:
                if error.code not in POST_ANEW:
                    raise
            else:
                return posted.message_id
        users = [discord.Object(user) for seat in pinged if (user := match.seats[seat].user_id)]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=users)
        # Discord drops a second message with this nonce, as after a crash before it was noted.
        nonce = f"{match.id}.{match.revision}" if posted.revision < match.revision else new_id()
        sent = await channel.send(
            view=layout.view(), files=layout.files(), allowed_mentions=mentions, nonce=nonce
        )
        self._presence.note_pinged(match, pinged)
        return sent.id
