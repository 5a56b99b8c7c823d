"""Between Discord and the manager: make the move, then show it to everyone who should see it."""

import asyncio
import logging
from collections.abc import Awaitable

import discord

from cogs.kit.replies import aside, defer, reply
from cogs.match.board import Boards
from cogs.match.manager import Locks, MatchManager, StaleError
from cogs.match.panel import panel_layout
from cogs.match.pictures import Pictures
from cogs.match.presence import Presence
from data.store.matches import Match
from engine.core.errors import IllegalMoveError, RefusedError

log = logging.getLogger(__name__)

NO_MATCH = (
    "No match is running in this channel. Start one with /match challenge or /match practice."
)


class Referee:
    def __init__(self, client: discord.Client, manager: MatchManager) -> None:
        self.manager = manager
        self.pictures = Pictures()
        self.presence = Presence(manager.clock)
        self._boards = Boards(client, manager.store, self.pictures, self.presence)
        self._panel_locks = Locks()

    async def match_of(self, interaction: discord.Interaction, match_id: str) -> Match:
        return await self.manager.get(interaction.guild_id or 0, match_id)

    async def match_here(self, interaction: discord.Interaction) -> Match | None:
        """The channel's running match, or else its last."""
        return await self.manager.in_channel(interaction.guild_id or 0, interaction.channel_id or 0)

    async def playing_here(self, interaction: discord.Interaction) -> Match | None:
        """The channel's running match, if this user has a seat in it."""
        match = await self.match_here(interaction)
        seated = match and not match.game.outcome and match.seat_of(interaction.user.id) is not None
        return match if seated else None

    async def running_here(self, interaction: discord.Interaction) -> Match:
        match = await self.match_here(interaction)
        if match is None or match.game.outcome:
            raise RefusedError(NO_MATCH)
        return match

    async def pick(
        self,
        interaction: discord.Interaction,
        match: Match,
        seat: int,
        revision: int,
        picks: tuple[int, ...],
    ) -> None:
        """Make the move if the picks are all of it, or else ask for the next."""
        await defer(interaction)
        try:
            result = await self.manager.play(match, seat, revision, picks)
        except (StaleError, IllegalMoveError) as refusal:
            await self.open_panel(interaction, match, seat, notice=str(refusal))
            return
        if isinstance(result, Match):
            await self.moved(interaction, result, seat)
        else:
            match = await self.manager.get(match.guild_id, match.id)
            self.presence.note_draft(match, seat, picks if match.revision == revision else ())
            self.presence.note_panel(match, seat, interaction)
            await self._draw_panel(interaction, match, seat)

    async def moved(self, interaction: discord.Interaction, match: Match, seat: int) -> None:
        self.presence.note_panel(match, seat, interaction)
        typed = interaction.type is discord.InteractionType.application_command
        await self.publish(match, interaction, mover=seat, repost=typed)

    async def open_panel(
        self,
        interaction: discord.Interaction,
        match: Match,
        seat: int,
        *,
        notice: str = "",
        repost: bool = False,
    ) -> None:
        """Show a fresh panel, and catch up on anything that an earlier fault left undone."""
        match = await self.manager.get(match.guild_id, match.id)
        self.presence.note_draft(match, seat, ())
        self.presence.note_panel(match, seat, interaction)
        await self._draw_panel(interaction, match, seat, notice)
        await self._run_on(match, interaction, repost=repost)

    async def publish(
        self,
        match: Match,
        interaction: discord.Interaction | None = None,
        *,
        mover: int | None = None,
        repost: bool = False,
    ) -> None:
        """Show a new position on the board and on the open panels that it concerns."""
        panels = self._refresh_panels(match, mover)
        await self._run_on(match, interaction, repost=repost, meanwhile=panels)

    async def _run_on(
        self,
        match: Match,
        interaction: discord.Interaction | None,
        *,
        repost: bool,
        meanwhile: Awaitable[None] | None = None,
    ) -> None:
        """Show the board, and again after each move that the computer then makes."""
        showing = self._boards.show(match, repost=repost)
        trouble = (await asyncio.gather(showing, meanwhile))[0] if meanwhile else await showing
        while moved := await self.manager.move_computer(match):
            match = moved
            trouble, _ = await asyncio.gather(self._boards.show(match), self._refresh_panels(match))
        if trouble and interaction:
            await aside(interaction, trouble)

    async def _refresh_panels(self, match: Match, mover: int | None = None) -> None:
        game = match.game
        for seat in game.seats:
            concerned = seat == mover or seat in game.awaited or game.outcome
            if concerned and (panel := self.presence.panel(match, seat)):
                try:
                    await self._draw_panel(panel, match, seat)
                except discord.HTTPException as error:
                    log.warning("A panel of match %s was not updated: %s", match.id, error)

    async def _draw_panel(
        self, interaction: discord.Interaction, match: Match, seat: int, notice: str = ""
    ) -> None:
        async with self._panel_locks[f"{match.id} {seat}"]:
            match = await self.manager.get(match.guild_id, match.id)  # never an older one
            picks = self.presence.draft(match, seat)
            picture = await self.pictures.of(match, seat)
            await reply(interaction, panel_layout(match, seat, picture, picks, notice))

    async def ping_the_departed(self) -> None:
        for was in self.presence.overdue():
            match = await self.manager.get(was.guild_id, was.id)
            if not match.game.outcome and self.presence.to_ping(match):
                await self._boards.show(match, repost=True)

    async def resume(self) -> None:
        """After a start: show the boards, and make the computer's moves, that a stop cut off."""
        for guild_id, match_id in await self.manager.store.interrupted():
            try:
                await self.publish(await self.manager.get(guild_id, match_id))
            except Exception:
                log.exception("Match %s could not be resumed", match_id)
