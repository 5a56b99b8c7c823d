"""Turning a table of a rulebook's verbs into slash commands."""

import inspect
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.replies import explains_refusals
from cogs.match.typed import TypedMoves
from engine.tools.verbs import MANUAL, TOOL


class Verb(NamedTuple):
    """`words` are the command's options, one for each pick of the move. The first is required."""

    name: str
    description: str
    words: Mapping[str, str] = {}
    option_verbs: tuple[str, ...] = ()  # the engine's verbs that it picks among; its name if none


_EVERY_GAMES = (
    Verb(
        MANUAL, "Use a manual ability: card text that you carry out by hand", {"card": "The card"}
    ),
    Verb(
        TOOL,
        "Use a table tool while carrying out a manual ability",
        {"tool": "The tool, or Done", "what": "What it works on", "how": "How much, or how"},
        (TOOL, "done"),
    ),
)


class GameCog(commands.GroupCog):
    """A game's cog names its `game` and lists its `verbs`. None of them knows a rule."""

    game: ClassVar[str]
    verbs: ClassVar[tuple[Verb, ...]]

    def __init__(self, typed: TypedMoves) -> None:
        self._typed = typed
        assert self.app_command
        self.app_command.guild_only = True
        for verb in (*self.verbs, *_EVERY_GAMES):
            self.app_command.add_command(self._command(verb))

    def _command(self, verb: Verb) -> app_commands.Command[Any, ..., None]:
        option_verbs = verb.option_verbs or (verb.name,)

        @explains_refusals
        async def play(command: discord.Interaction, **words: str | None) -> None:
            await self._typed.play(command, self.game, option_verbs, *map(words.get, verb.words))

        def suggester(earlier: list[str]) -> Any:
            async def suggest(command: discord.Interaction, typed: str) -> Any:
                said = (getattr(command.namespace, name) for name in earlier)
                return await self._typed.suggest(command, typed, option_verbs, *said)

            return suggest

        # discord.py reads a command's options from its function's signature.
        names, kind = list(verb.words), inspect.Parameter.POSITIONAL_OR_KEYWORD
        play.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
            [inspect.Parameter("command", kind, annotation=discord.Interaction)]
            + [inspect.Parameter(name, kind, annotation=str) for name in names[:1]]
            + [inspect.Parameter(name, kind, annotation=str, default=None) for name in names[1:]]
        )
        described = app_commands.describe(**verb.words)(play)
        suggesters = {name: suggester(names[:at]) for at, name in enumerate(names)}
        callback = app_commands.autocomplete(**suggesters)(described)
        return app_commands.command(name=verb.name, description=verb.description)(callback)
