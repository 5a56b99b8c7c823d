"""The public board: its message, and keeping it up to date in the channel."""

import logging
from collections.abc import Sequence

import discord

from cogs.kit.controls import button
from cogs.kit.layout import Layout, Picture
from cogs.match.manager import Locks
from cogs.match.pictures import Pictures
from cogs.match.presence import Presence
from cogs.match.story import latest, mention
from data.store.matches import Match, MatchStore, Posted

log = logging.getLogger(__name__)

# The message is gone, too old to edit, or in an archived thread, which a new message reopens.
_POST_ANEW = (10008, 30046, 50083)
_NO_PERMISSION = (50001, 50013)


def board_layout(match: Match, picture: Picture, pinged: Sequence[int] = ()) -> Layout:
    outcome = match.game.outcome
    if outcome:
        winners = " and ".join(mention(match, seat) for seat in outcome.winners)
        status = f"### 🏆 {winners}" if winners else "### A draw"
        first = button("Rematch", "rematch", match.id, style=discord.ButtonStyle.success)
    else:
        status = "Waiting for " + " and ".join(mention(match, s) for s in match.game.awaited) + "."
        first = button("Play", "play", match.id, style=discord.ButtonStyle.primary)
    if others := [mention(match, s) for s in pinged if mention(match, s) not in status]:
        status += f"\n{', '.join(others)}: your match {'is over' if outcome else 'has begun'}."
    buttons = [first, button("Log", "log", match.id, "last"), button("More", "more", match.id)]
    return Layout(picture, latest(match, None, 10, 1500), status, buttons)


class Boards:
    def __init__(
        self, client: discord.Client, store: MatchStore, pictures: Pictures, presence: Presence
    ) -> None:
        self._client = client
        self._store = store
        self._pictures = pictures
        self._presence = presence
        self._locks = Locks()

    async def show(self, match: Match, *, repost: bool = False) -> str | None:
        """Bring the board up to this revision. Returns what to tell a player if it could not."""
        async with self._locks[match.id]:
            posted = await self._store.posted(match)
            if posted.revision > match.revision or (
                posted.revision == match.revision and not repost
            ):
                return None
            try:
                message_id = await self._put_up(match, posted, repost=repost)
            except discord.HTTPException as error:
                log.warning("The board of match %s was not shown: %s", match.id, error)
                return _advice(error)
            await self._store.set_posted(
                match, Posted(match.revision, message_id, match.game.state.turn)
            )
            return None

    async def _put_up(self, match: Match, posted: Posted, *, repost: bool) -> int:
        channel = self._client.get_partial_messageable(match.channel_id, guild_id=match.guild_id)
        pinged = self._presence.to_ping(match)
        if posted.revision < match.revision:
            self._presence.note_shown(match)
        else:  # a board shown again is no news to someone who is not awaited
            pinged = [seat for seat in pinged if seat in match.game.awaited]
        layout = board_layout(match, await self._pictures.of(match, None), pinged)
        # An edit notifies nobody, so a ping needs a new message.
        in_place = not (repost or pinged) and posted.turn == match.game.state.turn
        if in_place and posted.message_id:
            try:
                message = channel.get_partial_message(posted.message_id)
                await message.edit(view=layout.view(), attachments=layout.files())
            except discord.HTTPException as error:
                if error.code not in _POST_ANEW:
                    raise
            else:
                return posted.message_id
        users = [discord.Object(user) for seat in pinged if (user := match.seats[seat].user_id)]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=users)
        sent = await channel.send(
            view=layout.view(), files=layout.files(), allowed_mentions=mentions
        )
        self._presence.note_pinged(match, pinged)
        return sent.id


def _advice(error: discord.HTTPException) -> str:
    if error.code in _NO_PERMISSION:
        return (
            "The game is saved, but I cannot post the board. Ask a moderator to give me View "
            "Channel, Send Messages (in Threads too) and Attach Files here."
        )
    return "The game is saved, but Discord did not take the board. The next tap will show it."
