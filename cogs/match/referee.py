"""Between Discord and the manager: make the move, then show it to everyone who should see it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.kit.failures import UNREACHABLE
from cogs.kit.replies import NOT_SHOWN, aside, defer, reply
from cogs.kit.worker import Worker
from cogs.match.board import Boards, Unshown
from cogs.match.computer import Computer
from cogs.match.manager import Act, MatchManager, StaleError
from cogs.match.panel import panel_layout
from cogs.match.pictures import Pictures
from cogs.match.presence import Presence
from cogs.match.status import status_of
from data.locks import Locks
from data.sets.library import Library
from data.store.database import Statement
from data.store.matches import Match
from data.store.settings import SettingsStore
from engine.core.errors import IllegalMoveError, RefusedError
from engine.match import offers, rulings
from engine.match.clock import Hold

log = logging.getLogger(__name__)

NO_MATCH = (
    "No match is running in this channel. Start one with /match challenge or /match practice."
)


class Referee:
    def __init__(
        self,
        client: discord.Client,
        manager: MatchManager,
        library: Library,
        settings: SettingsStore,
        thinker: Worker,
    ) -> None:
        self.manager = manager
        self.pictures = Pictures(library)
        self.presence = Presence(manager.uptime.now)
        self.computer = Computer(manager, thinker)
        self.boards = Boards(client, manager, settings, self.pictures, self.presence)
        # Told of a finished match after its last board, perhaps twice, and not after a crash.
        self.on_end: list[Callable[[Match], Awaitable[None]]] = []
        self._settings = settings
        self._locks = Locks()

    async def match_of(self, interaction: discord.Interaction, match_id: str) -> Match:
        return await self.manager.get(interaction.guild_id or 0, match_id)

    async def match_here(self, interaction: discord.Interaction) -> Match | None:
        """The channel's running match, or else its last."""
        return await self.manager.in_channel(interaction.guild_id or 0, interaction.channel_id or 0)

    async def playing_here(self, interaction: discord.Interaction) -> Match | None:
        """The channel's running match, if this user has a seat in it."""
        match = await self.match_here(interaction)
        seated = match and not match.result and match.seat_of(interaction.user.id) is not None
        return match if seated else None

    async def running_here(self, interaction: discord.Interaction) -> Match:
        match = await self.match_here(interaction)
        if match is None or match.result:
            raise RefusedError(NO_MATCH)
        return match

    async def pick(
        self,
        interaction: discord.Interaction,
        match: Match,
        seat: int,
        position: int,
        picks: tuple[int, ...],
    ) -> None:
        """Make the move if the picks are all of it, or else ask for the next."""
        await defer(interaction)
        try:
            result = await self.manager.play(
                await self.manager.sit(match, seat), seat, position, picks
            )
        except (StaleError, IllegalMoveError) as refusal:
            await self.open_panel(interaction, match, seat, notice=str(refusal))
            return
        if isinstance(result, Match):
            await self.moved(interaction, result, seat)
        else:
            self.presence.note_draft(match, seat, position, picks)
            self.presence.note_panel(match, seat, interaction)
            await self._draw_panel(interaction, match, seat)

    async def act(
        self, interaction: discord.Interaction, match: Match, seat: int, choice: str, act: Act
    ) -> None:
        """A player's change that is not a move, such as conceding or an offer."""
        await self.manager.sit(match, seat)
        await self.moved(interaction, await self.manager.change(match, choice, act), seat)

    async def rule(self, match: Match, act: Act, *also: Statement) -> Match:
        """Store one of `engine.match.rulings`, together with `also`, and show it."""
        ruled = await self.manager.change(match, "ruling", act, *also)
        await self.publish(ruled, repost=True, everyone=True)
        return ruled

    async def moved(self, interaction: discord.Interaction, match: Match, seat: int) -> None:
        self.presence.note_panel(match, seat, interaction)
        typed = interaction.type is discord.InteractionType.application_command
        was_move = match.recent[-1].seat is not None
        await self.publish(match, interaction, mover=seat, repost=typed, everyone=not was_move)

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
        match = await self.manager.sit(match, seat)
        self.presence.note_draft(match, seat, match.position, ())
        self.presence.note_panel(match, seat, interaction)
        await self._draw_panel(interaction, match, seat, notice)
        trouble = await self.boards.show(match, repost=repost)
        await self._run_on(match, interaction, trouble)

    async def publish(
        self,
        match: Match,
        interaction: discord.Interaction | None = None,
        *,
        mover: int | None = None,
        repost: bool = False,
        everyone: bool = False,
    ) -> Unshown | None:
        """Show a new position on the board and on the open panels that it concerns.

        Returns why the board could not be shown, which `interaction` has been told.
        """
        trouble, stale_panels = await asyncio.gather(
            self.boards.show(match, repost=repost),
            self._refresh_panels(match, mover, everyone=everyone),
        )
        if interaction and mover in stale_panels and not trouble:
            with suppress(*UNREACHABLE):
                await aside(interaction, NOT_SHOWN)
        return await self._run_on(match, interaction, trouble, ended=bool(match.result))

    async def _run_on(
        self,
        match: Match,
        interaction: discord.Interaction | None,
        trouble: Unshown | None,
        *,
        ended: bool = False,
    ) -> Unshown | None:
        """Let the computer move. It thinks on while each move is shown."""
        showing = []
        try:
            async with self._locks[f"computer {match.id}"]:
                while moved := await self.computer.move(match):
                    match, ended = moved, bool(moved.result)
                    showing.append(
                        asyncio.gather(self.boards.show(match), self._refresh_panels(match))
                    )
        finally:
            for each in showing:
                trouble = (await each)[0] or trouble
        match = await self.manager.newest(match)
        clock = match.series.record.clock
        shut_out = trouble in (Unshown.FORBIDDEN, Unshown.CLOSED)
        if trouble is Unshown.NO_CHANNEL or (shut_out and clock.is_timed):
            await self.lose_channel(match)
        elif not trouble and clock.hold is Hold.NO_CHANNEL:
            with suppress(IllegalMoveError):
                await self.rule(match, rulings.regain_channel)
        if trouble and interaction:
            with suppress(*UNREACHABLE):
                await aside(interaction, trouble)
        for listener in self.on_end if ended else ():
            await listener(match)
        return trouble

    async def lose_channel(self, match: Match) -> None:
        with suppress(IllegalMoveError):
            await self.manager.change(match, "no channel", rulings.lose_channel)

    async def _refresh_panels(
        self, match: Match, mover: int | None = None, *, everyone: bool = False
    ) -> list[int]:
        """Returns the seats whose panel Discord would not take."""
        unshown = []
        concerned = (mover, *offers.wanted(match.series))

        async def refresh(seat: int) -> None:
            wanted = everyone or match.result or seat in concerned
            if wanted and (panel := self.presence.panel(match, seat)):
                try:
                    await self._draw_panel(panel, match, seat)
                except UNREACHABLE as error:
                    log.warning("A panel of match %s was not updated: %s", match.id, error)
                    unshown.append(seat)

        await asyncio.gather(*map(refresh, match.series.people))
        return unshown

    async def _draw_panel(
        self, interaction: discord.Interaction, match: Match, seat: int, notice: str = ""
    ) -> None:
        in_words = (await self._settings.player(interaction.user.id)).text_board
        async with self._locks[f"panel {match.id} {seat}"]:
            async with self.pictures.easel:
                match = await self.manager.newest(match)
                picture = None if in_words else await self.pictures.of(match, seat)
            status, picks = status_of(self.manager, match, seat), self.presence.draft(match, seat)
            await reply(interaction, panel_layout(match, seat, picture, status, picks, notice))
