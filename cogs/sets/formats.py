"""/format"""

import asyncio
from collections.abc import Callable
from dataclasses import replace

import discord
import msgspec
from discord import app_commands
from discord.app_commands import Choice

from cogs.kit.options import GAMES
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.table_options import suggest_options, typed_options
from cogs.sets.desk import Desk, suggestions
from cogs.sets.showing import Section, format_line, report_layout
from data.sets.shelf import Recipe, Shelf, find_card, good_name, named
from engine.core.errors import RefusedError
from engine.games import RULESETS

_GAME, _FORMAT = "The format's game", "The format"
_OPTIONS = "Table options, such as rush=wide"


def _sets(shelf: Shelf, typed: str | None) -> list[str]:
    return [shelf.card_set(name).name for name in (typed or "").split(",") if name.strip()]


def _unusual(game: str, options: dict[str, str]) -> dict[str, str]:
    usual = {option.name: option.default for option in RULESETS[game].game.table_options}
    return {name: value for name, value in options.items() if value != usual[name]}


def _formats(shelf: Shelf, *, drafts: bool) -> Section:
    lines = [format_line(shelf, recipe) for recipe in shelf.every_recipe(drafts=drafts)]
    return Section(RULESETS[shelf.game].game.title, lines, 25)


@app_commands.guild_only()
class FormatCommands(Desk, group_name="format", group_description="Which cards are played here"):
    async def _suggest_format(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        shelf = await self._shelf_to_suggest(command)
        recipes = shelf.every_recipe(drafts=False) if shelf else []
        return suggestions((each.name for each in recipes), typed)

    async def _suggest_sets(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        """Completes the last name of a list."""
        shelf = await self._shelf_to_suggest(command)
        *settled, last = (part.strip() for part in typed.split(","))
        sets = (each.name for each in shelf.visible(drafts=False)) if shelf else ()
        fitting = (name for name in sets if last.casefold() in name.casefold())
        lists = (", ".join([*settled, name]) for name in fitting if name not in settled)
        return suggestions((each for each in lists if len(each) <= 100), "")

    async def _suggest_card(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        shelf = await self._shelf_to_suggest(command)
        recipe = named(shelf.recipes, command.namespace.name or "") if shelf else None
        if not shelf or not recipe:
            return []
        rules = shelf.format(recipe.name)
        lifting = command.command is not None and command.command.name == "unban"
        names = (each.name for each in rules.pool.designs if (each.id in rules.bans) == lifting)
        return suggestions(names, typed)

    async def _change(
        self, command: discord.Interaction, game: str, change: Callable[[Shelf], Shelf]
    ) -> None:
        guild_id = await self._admit(command)
        async with self._library.editing(guild_id, game) as shelf:
            after = await asyncio.to_thread(change, shelf)
            await self._library.save(guild_id, shelf, after)
        formats = await asyncio.to_thread(_formats, after, drafts=True)
        note = "-# Games and tournaments that have begun keep their cards and rules."
        await reply(command, report_layout("Saved. The formats are now:", [formats], note))

    @app_commands.command(name="list", description="Show this server's formats and their bans")
    @app_commands.describe(game="Only this game's")
    @app_commands.choices(game=GAMES)
    @explains_refusals
    async def list_(self, command: discord.Interaction, game: str | None = None) -> None:
        await defer(command)
        assert command.guild_id
        drafts, sections = await self._manages(command), []
        for key in [game] if game else RULESETS:
            shelf = await self._library.shelf(command.guild_id, key)
            sections.append(await asyncio.to_thread(_formats, shelf, drafts=drafts))
        await reply(command, report_layout("### Formats", sections))

    @app_commands.command(description="Name a choice of sets and table options")
    @app_commands.describe(
        game=_GAME, name="Its name", sets="Its sets, with commas between", options=_OPTIONS
    )
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(sets=_suggest_sets, options=suggest_options)
    @explains_refusals
    async def create(
        self,
        command: discord.Interaction,
        game: str,
        name: str,
        sets: str,
        options: str | None = None,
    ) -> None:
        def change(shelf: Shelf) -> Shelf:
            if taken := named(shelf.recipes, name):
                raise RefusedError(f"There is a format {taken.name} already. Use /format edit.")
            chosen = tuple(dict.fromkeys(_sets(shelf, sets)))
            table = _unusual(game, typed_options(game, options))
            return shelf.with_recipe(Recipe(good_name(name), chosen, options=table))

        await self._change(command, game, change)

    @app_commands.command(description="Change a format's sets or table options")
    @app_commands.describe(
        game=_GAME, name=_FORMAT, add="Sets to add", drop="Sets to take out", options=_OPTIONS
    )
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(
        name=_suggest_format, add=_suggest_sets, drop=_suggest_sets, options=suggest_options
    )
    @explains_refusals
    async def edit(
        self,
        command: discord.Interaction,
        game: str,
        name: str,
        add: str | None = None,
        drop: str | None = None,
        options: str | None = None,
    ) -> None:
        def change(shelf: Shelf) -> Shelf:
            recipe, dropped = shelf.own_recipe(name), _sets(shelf, drop)
            if not (add or drop or options):
                raise RefusedError("Say what to change: add, drop or options.")
            every = dict.fromkeys([*recipe.sets, *_sets(shelf, add)])
            sets = tuple(each for each in every if each not in dropped)
            table = _unusual(game, recipe.options | typed_options(game, options))
            return shelf.with_recipe(Recipe(recipe.name, sets, recipe.bans, table))

        await self._change(command, game, change)

    @app_commands.command(description="Ban a card in a format")
    @app_commands.describe(game=_GAME, name=_FORMAT, card="The card")
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_format, card=_suggest_card)
    @explains_refusals
    async def ban(self, command: discord.Interaction, game: str, name: str, card: str) -> None:
        await self._change(command, game, lambda shelf: _with_ban(shelf, name, card, banned=True))

    @app_commands.command(description="Lift a card's ban")
    @app_commands.describe(game=_GAME, name=_FORMAT, card="The card")
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_format, card=_suggest_card)
    @explains_refusals
    async def unban(self, command: discord.Interaction, game: str, name: str, card: str) -> None:
        await self._change(command, game, lambda shelf: _with_ban(shelf, name, card, banned=False))

    @app_commands.command(description="Choose the format that is played when none is named")
    @app_commands.describe(game=_GAME, name=_FORMAT)
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_format)
    @explains_refusals
    async def default(self, command: discord.Interaction, game: str, name: str) -> None:
        def change(shelf: Shelf) -> Shelf:
            return replace(shelf, default=shelf.format(name).name)

        await self._change(command, game, change)

    @app_commands.command(description="Remove a format; its sets stay")
    @app_commands.describe(game=_GAME, name=_FORMAT)
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_format)
    @explains_refusals
    async def remove(self, command: discord.Interaction, game: str, name: str) -> None:
        def change(shelf: Shelf) -> Shelf:
            return shelf.without_recipe(shelf.own_recipe(name).name)

        await self._change(command, game, change)


def _with_ban(shelf: Shelf, name: str, card: str, *, banned: bool) -> Shelf:
    recipe = shelf.own_recipe(name)
    design = find_card(shelf.format(recipe.name).pool.designs, card, recipe.name)
    bans = tuple(each for each in recipe.bans if each != design.id) + (design.id,) * banned
    return shelf.with_recipe(msgspec.structs.replace(recipe, bans=bans))
