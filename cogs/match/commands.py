"""/match and /move."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.kit.authority import moderates
from cogs.kit.layout import Layout, choices
from cogs.kit.options import BEST_OF, CLOCKS, GAMES, STANCE_CHOICES, STANCES
from cogs.kit.permissions import require_permissions
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.table_options import suggest_options
from cogs.match import listing
from cogs.match.board import board_layout
from cogs.match.browsing import text_board_layout
from cogs.match.lobby import Lobby
from cogs.match.manager import seat_in
from cogs.match.referee import NO_MATCH
from cogs.match.starting import Starting, Wishes, require_match_channel
from cogs.match.status import status_of
from cogs.match.taps import concede_layout
from cogs.match.typed import TypedMoves
from cogs.services import Services
from data.sets.formats import STARTER
from data.store.matches import Match
from data.store.people import naming
from engine.core.errors import RefusedError
from engine.core.windows import Stance
from engine.match import offers, rulings
from engine.match.clock import Hold
from engine.match.record import Proposal
from engine.match.series import Series
from engine.opponent import LEVELS

_LEVELS = [Choice(name=level.title(), value=level) for level in LEVELS]
_EITHER_START = {
    "game": "What to play",
    "format": "Which cards are allowed",
    "deck": "Your deck; a random one if left out",
    "best_of": "One game, or the best of three",
    "options": "Table options, such as rush=wide",
    "teams": "Two against two, in games that have it",
    "level": "How well the computer plays; easy if left out",
}


class MatchCommands(commands.Cog):
    match = app_commands.Group(name="match", description="Play a match", guild_only=True)

    def __init__(self, services: Services, lobby: Lobby) -> None:
        self._services = services
        self._referee = services.referee
        self._manager = services.referee.manager
        self._lobby = lobby
        self._starting = Starting(services, lobby.seating)
        self._typed = TypedMoves(services.referee)

    async def _suggest_deck(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._starting.suggest_deck(command, typed)

    async def _suggest_format(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._starting.suggest_format(command, typed)

    @match.command(description="Challenge a player, or anyone, to a match")
    @app_commands.describe(
        **_EITHER_START,
        opponent="Whom to play; anyone may accept if left out",
        clock="Live, over days, or untimed",
        rated="Whether it counts for the leaderboard; yes if left out",
        thread="Play in a new thread; by default only if this channel has a match",
        partner="Your teammate in a game of teams; anyone may join you if left out",
    )
    @app_commands.choices(game=GAMES, clock=CLOCKS, level=_LEVELS)
    @app_commands.choices(best_of=BEST_OF)
    @app_commands.autocomplete(deck=_suggest_deck, format=_suggest_format, options=suggest_options)
    @explains_refusals
    async def challenge(
        self,
        command: discord.Interaction,
        game: str,
        opponent: discord.User | None = None,
        deck: str | None = None,
        clock: str | None = None,
        best_of: int | None = None,
        format: str | None = None,
        rated: bool = True,
        thread: bool | None = None,
        options: str | None = None,
        teams: bool = False,
        partner: discord.User | None = None,
        level: str = "easy",
    ) -> None:
        await defer(command)
        named = [user for user in (command.user, opponent, partner) if user]
        if any(user.bot for user in named) or len({user.id for user in named}) < len(named):
            raise RefusedError(
                "Name another person for each seat, or play me with /match practice."
            )
        teams = teams or bool(partner)
        wishes = Wishes(game, format, deck, options, teams, best_of, clock, rated, level)
        challenge = await self._starting.challenge(command, wishes)
        for at, guest in enumerate((opponent, partner), start=1):
            if guest:
                challenge.invited[at] = guest.id
        if thread is None:
            match = await self._referee.match_here(command)
            busy = bool(match and not match.result)
            thread = busy and isinstance(command.channel, discord.TextChannel)
        challenge.in_thread = thread
        await self._lobby.open(command, challenge)

    @match.command(description="Play against the computer, right now")
    @app_commands.describe(
        **_EITHER_START, against="The computer's deck", thread="Play in a new thread"
    )
    @app_commands.choices(game=GAMES, level=_LEVELS)
    @app_commands.choices(best_of=BEST_OF)
    @app_commands.autocomplete(
        deck=_suggest_deck, against=_suggest_deck, format=_suggest_format, options=suggest_options
    )
    @explains_refusals
    async def practice(
        self,
        command: discord.Interaction,
        game: str,
        level: str = "easy",
        deck: str | None = None,
        against: str | None = None,
        best_of: int = 1,
        format: str | None = None,
        thread: bool = False,
        options: str | None = None,
        teams: bool = False,
    ) -> None:
        await defer(command)
        format = format or (None if deck or against else STARTER)
        wishes = Wishes(game, format, deck, options, teams, best_of, level=level, own_deck=False)
        challenge = await self._starting.challenge(command, wishes)
        others = range(1, len(challenge.seats))
        await self._lobby.seating.seat_computers(challenge, others, command.user.id, against)
        challenge.in_thread = thread
        await self._lobby.open(command, challenge)

    async def _my_match(self, command: discord.Interaction) -> tuple[Match, int]:
        await defer(command)
        match = await self._referee.running_here(command)
        return match, seat_in(match, command.user.id)

    async def _propose(self, command: discord.Interaction, proposal: Proposal) -> None:
        match, seat = await self._my_match(command)
        act = partial(offers.propose, seat=seat, proposal=proposal)
        await self._referee.act(command, match, seat, proposal.value, act)

    @match.command(description="Give up this game")
    @app_commands.describe(whole_match="In a best of 3, give up all of it")
    @explains_refusals
    async def concede(self, command: discord.Interaction, whole_match: bool = False) -> None:
        match, seat = await self._my_match(command)
        if match.series.record.preparing and not whole_match:
            await reply(command, concede_layout(match, seat))
            return
        act = partial(rulings.concede_match if whole_match else Series.concede_game, seat=seat)
        await self._referee.act(command, match, seat, "concede", act)

    @match.command(description="Take back your last move, or ask to")
    @explains_refusals
    async def undo(self, command: discord.Interaction) -> None:
        await self._propose(command, Proposal.UNDO)

    @match.command(description="Offer a draw, or accept one")
    @app_commands.describe(whole_match="In a best of 3, draw all of it")
    @explains_refusals
    async def draw(self, command: discord.Interaction, whole_match: bool = False) -> None:
        await self._propose(command, Proposal.DRAW_MATCH if whole_match else Proposal.DRAW)

    @match.command(description="Ask to stop the clocks, or agree to")
    @explains_refusals
    async def pause(self, command: discord.Interaction) -> None:
        await self._propose(command, Proposal.PAUSE)

    @match.command(description="Show the board again")
    @app_commands.describe(text="In words instead of a picture, only to you")
    @explains_refusals
    async def board(self, command: discord.Interaction, text: bool = False) -> None:
        await defer(command)
        match = await self._referee.match_here(command)
        if match is None:
            raise RefusedError(NO_MATCH)
        seat = match.seat_of(command.user.id)
        if text:
            await reply(command, text_board_layout(match, seat))
        elif seat is None:
            picture = await self._referee.pictures.of(match, None)
            await reply(command, board_layout(match, picture, status_of(self._manager, match)))
        else:
            await self._referee.open_panel(command, match, seat, repost=True)

    @match.command(description="Choose, in private, when the game stops to let you respond")
    @app_commands.describe(when="When to ask you")
    @app_commands.choices(when=STANCE_CHOICES)
    @explains_refusals
    async def stance(self, command: discord.Interaction, when: str) -> None:
        await self._manager.sit(*await self._my_match(command), Stance(when))
        await reply(command, Layout("**{}**. {}.".format(*STANCES[Stance(when)])))

    @match.command(
        name="list", description="Your matches on this server, and where you are awaited"
    )
    @explains_refusals
    async def list_matches(self, command: discord.Interaction) -> None:
        await defer(command)
        guild_id, user_id = command.guild_id or 0, command.user.id
        await reply(command, await listing.list_layout(self._manager, guild_id, user_id))

    async def _mine(self, command: discord.Interaction) -> list[Match]:
        guild_id, user_id = command.guild_id or 0, command.user.id
        return await listing.matches_of(self._manager, guild_id, user_id, running=True)

    async def _suggest_match(self, command: discord.Interaction, _: str) -> list[Choice[str]]:
        return choices((listing.title(m, command.user.id), m.id) for m in await self._mine(command))

    @match.command(description="Bring a match whose channel is gone to this one")
    @app_commands.describe(which="One of your matches")
    @app_commands.autocomplete(which=_suggest_match)
    @explains_refusals
    async def resume(self, command: discord.Interaction, which: str | None = None) -> None:
        await defer(command)
        assert command.guild_id and command.channel_id
        self._services.pace.take(command.user.id)
        require_permissions(command, new_thread=False)
        require_match_channel(command, await self._services.settings.server(command.guild_id))
        for match in await self._mine(command):
            if which in (None, match.id) and await self._is_out_of_reach(command, match):
                seat = seat_in(match, command.user.id)
                act = partial(offers.relocate, seat=seat)
                moved = await self._manager.relocate(match, command.channel_id, act)
                await self._referee.moved(command, moved, seat)
                return
        raise RefusedError(
            "Only a match whose channel is gone, locked or closed to you or me can be moved. "
            "/match list shows where yours are."
        )

    async def _is_out_of_reach(self, command: discord.Interaction, match: Match) -> bool:
        if match.series.record.clock.hold is Hold.NO_CHANNEL:
            return True
        try:
            channel = await self._services.client.fetch_channel(match.channel_id)
        except (discord.NotFound, discord.Forbidden):
            return True
        if isinstance(channel, discord.Thread) and channel.locked:
            return True
        return not match.series.terms.event and not listing.can_look_into(command, channel)

    @match.command(description="For moderators: end this channel's match")
    @app_commands.describe(winner="Who wins; it counts for nobody if left out")
    @explains_refusals
    async def end(self, command: discord.Interaction, winner: discord.User | None = None) -> None:
        await defer(command)
        if not moderates(command):
            raise RefusedError("That is for members with Manage Server or Manage Messages.")
        match, by = await self._referee.running_here(command), command.user.display_name
        seat = match.seat_of(winner.id) if winner else None
        if match.series.terms.event:
            raise RefusedError("This is a tournament's match. A judge settles it with /judge.")
        if winner and seat is None:
            raise RefusedError(f"{winner.display_name} is not playing in this match.")
        if match.series.terms.rated and match.seat_of(command.user.id) is not None:
            raise RefusedError("You are playing in this rated match. Ask another moderator.")
        act = partial(rulings.call_off, by=by)
        if seat is not None:
            act = partial(rulings.match_loss, by=by, seats=match.game.team(seat + 1))
        await self._referee.rule(match, act, naming(match, command.user.id))
        await reply(command, Layout("The match is over, and the channel is free."))

    @app_commands.command(description="Make any move, one pick at a time")
    @app_commands.describe(choice="One of your legal options, or “back”")
    @app_commands.guild_only()
    @explains_refusals
    async def move(self, command: discord.Interaction, choice: str) -> None:
        await self._typed.move(command, choice)

    @move.autocomplete("choice")
    async def _suggest_move(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._typed.suggest(command, typed)
