"""/match and /move."""

import re

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.kit.layout import Layout, choices
from cogs.kit.options import GAMES
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.match.board import board_layout
from cogs.match.lobby import Lobby
from cogs.match.manager import new_id, seat_in
from cogs.match.referee import NO_MATCH, Referee
from cogs.match.seating import find_deck, seat_for
from cogs.match.taps import STANCES, text_board_layout
from cogs.match.typed import TypedMoves
from data.search import fold, has_words
from data.starters import starter
from data.store.challenges import Challenge
from data.store.matches import Seat
from engine.core.errors import RefusedError
from engine.core.options import settle_options
from engine.core.windows import Stance
from engine.games import RULESETS

_DECK = "Your deck; a random starter deck if left out"
_TEAMS = "Two against two, in games that have it"
_OPTIONS = "Table options, such as rush=wide"


async def _suggest_deck(command: discord.Interaction, typed: str) -> list[Choice[str]]:
    game = command.namespace.game
    decks = starter(game).every_deck.values() if game in RULESETS else ()
    return choices(
        (f"{deck.name}: {deck.plan}", deck.name)
        for deck in decks
        if has_words(fold(deck.name), fold(typed))
    )


async def _suggest_options(command: discord.Interaction, typed: str) -> list[Choice[str]]:
    game = command.namespace.game
    settled = re.findall(r"(\w+=\w+)[ ,]", typed[:60])
    return choices(
        (f"{value}: {meaning}", value)
        for option in (RULESETS[game].game.table_options if game in RULESETS else ())
        if not any(each.startswith(f"{option.name}=") for each in settled)
        for name, meaning in list(option.values.items())[1:]
        if (value := " ".join([*settled, f"{option.name}={name}"]))
    )


def _table_options(game: str, typed: str | None) -> dict[str, str]:
    words = re.sub(r"\s*=\s*", "=", (typed or "").partition(":")[0]).casefold().replace(",", " ")
    asked = {name: value for name, _, value in (word.partition("=") for word in words.split())}
    return settle_options(RULESETS[game].game.table_options, asked)


def _new_challenge(
    command: discord.Interaction, game: str, deck: str | None, options: str | None, *, teams: bool
) -> Challenge:
    assert command.guild_id and command.channel_id
    count, rules = 4 if teams else 2, RULESETS[game].game
    if count not in rules.seat_counts:
        raise RefusedError(f"{rules.title} is for two players. Leave out teams and partner.")
    place = command.guild_id, command.channel_id
    challenge = Challenge(
        new_id(), *place, game, [None] * count, [None] * count, _table_options(game, options)
    )
    challenge.seats[0] = seat_for(command.user, find_deck(challenge, deck))
    return challenge


class MatchCommands(commands.Cog):
    match = app_commands.Group(name="match", description="Play a match", guild_only=True)

    def __init__(self, referee: Referee, lobby: Lobby) -> None:
        self._referee = referee
        self._lobby = lobby
        self._typed = TypedMoves(referee)

    @match.command(description="Challenge a player, or anyone, to a game")
    @app_commands.describe(
        game="What to play",
        opponent="Whom to play; anyone may accept if left out",
        deck=_DECK,
        thread="Play in a new thread; by default only if this channel has a match",
        options=_OPTIONS,
        teams=_TEAMS,
        partner="Your teammate in a game of teams; anyone may join you if left out",
    )
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(deck=_suggest_deck, options=_suggest_options)
    @explains_refusals
    async def challenge(
        self,
        command: discord.Interaction,
        game: str,
        opponent: discord.User | None = None,
        deck: str | None = None,
        thread: bool | None = None,
        options: str | None = None,
        teams: bool = False,
        partner: discord.User | None = None,
    ) -> None:
        await defer(command)
        named = [user for user in (command.user, opponent, partner) if user]
        if any(user.bot for user in named) or len({user.id for user in named}) < len(named):
            raise RefusedError(
                "Name another person for each seat, or play me with /match practice."
            )
        challenge = _new_challenge(command, game, deck, options, teams=teams or bool(partner))
        for at, guest in enumerate((opponent, partner), start=1):
            if guest:
                challenge.invited[at] = guest.id
        if thread is None:
            match = await self._referee.match_here(command)
            busy = bool(match and not match.game.outcome)
            thread = busy and isinstance(command.channel, discord.TextChannel)
        challenge.in_thread = thread
        await self._lobby.open(command, challenge)

    @match.command(description="Play against the computer, right now")
    @app_commands.describe(
        game="What to play",
        deck=_DECK,
        thread="Play in a new thread",
        options=_OPTIONS,
        teams=_TEAMS,
    )
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(deck=_suggest_deck, options=_suggest_options)
    @explains_refusals
    async def practice(
        self,
        command: discord.Interaction,
        game: str,
        deck: str | None = None,
        thread: bool = False,
        options: str | None = None,
        teams: bool = False,
    ) -> None:
        await defer(command)
        challenge = _new_challenge(command, game, deck, options, teams=teams)
        names = ("Computer 1", "Computer partner", "Computer 2") if teams else ("Computer",)
        for at, name in enumerate(names, start=1):
            taken = [seat.deck for seat in challenge.seats if seat]
            challenge.seats[at] = Seat(None, name, find_deck(challenge, None, taken))
        challenge.in_thread = thread
        await self._lobby.open(command, challenge)

    @match.command(description="Give up this channel's match")
    @explains_refusals
    async def concede(self, command: discord.Interaction) -> None:
        await defer(command)
        match = await self._referee.running_here(command)
        seat = seat_in(match, command.user.id)
        await self._referee.moved(command, await self._referee.manager.concede(match, seat), seat)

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
            await reply(command, board_layout(match, await self._referee.pictures.of(match, None)))
        else:
            await self._referee.open_panel(command, match, seat, repost=True)

    @match.command(description="Choose, in private, when the game stops to let you respond")
    @app_commands.describe(when="When to ask you")
    @app_commands.choices(when=[Choice(name=s[0], value=key.value) for key, s in STANCES.items()])
    @explains_refusals
    async def stance(self, command: discord.Interaction, when: str) -> None:
        await defer(command)
        match = await self._referee.running_here(command)
        await self._referee.manager.set_stance(match, seat_in(match, command.user.id), Stance(when))
        await reply(command, Layout("**{}**. {}.".format(*STANCES[Stance(when)])))

    @app_commands.command(description="Make any move, one pick at a time")
    @app_commands.describe(choice="One of your legal options, or “back”")
    @app_commands.guild_only()
    @explains_refusals
    async def move(self, command: discord.Interaction, choice: str) -> None:
        await self._typed.move(command, choice)

    @move.autocomplete("choice")
    async def _suggest_move(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._typed.suggest(command, typed)
