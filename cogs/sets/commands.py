"""/set"""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.kit.layout import Download, Layout, Picture
from cogs.kit.options import GAMES
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.text import bold, escape, file_stem
from cogs.kit.uploads import download
from cogs.services import Services
from cogs.sets.desk import Desk, suggestions
from cogs.sets.showing import Section, preview_layout, removal_layout, report_layout, set_line
from data.sets import art
from data.sets.imports import Imports, template
from data.sets.plans import publish
from data.sets.shelf import CardSet, find_card, named
from engine.core.errors import RefusedError
from engine.core.events import plural
from engine.games import RULESETS
from render.boards import BOARDS
from render.cards import card_picture

_GAME, _SET = "The game that the cards are for", "The set"


@app_commands.guild_only()
class SetCommands(Desk, group_name="set", group_description="This server's own cards"):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._imports = Imports(services.library)
        services.controls.add(
            {"set-apply": self._apply, "set-cancel": self._cancel, "set-remove": self._remove}
        )

    async def _suggest_set(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        shelf = await self._shelf_to_suggest(command)
        return suggestions((each.name for each in shelf.sets), typed) if shelf else []

    async def _suggest_card(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        shelf = await self._shelf_to_suggest(command)
        card_set = named(shelf.sets, command.namespace.name or "") if shelf else None
        return suggestions((each.name for each in card_set.designs), typed) if card_set else []

    async def _begin_work(self, command: discord.Interaction) -> int:
        guild_id = await self._admit(command)
        self._services.pace.take(command.user.id)
        return guild_id

    @app_commands.command(description="Get a spreadsheet to fill with your cards")
    @app_commands.describe(game=_GAME)
    @app_commands.choices(game=GAMES)
    @explains_refusals
    async def template(self, command: discord.Interaction, game: str) -> None:
        await self._begin_work(command)
        ruleset = RULESETS[game]
        text = (
            f"A sheet for {bold(ruleset.game.title)}. Open it in any spreadsheet program, put your "
            "cards in place of the examples, one a row, and send it with `/set import`.\n"
            f"Only these columns must be there: Name, {', '.join(ruleset.columns)}. Write "
            "abilities in plain English, one a line. Manual, Former Names and Id can stay empty."
        )
        await reply(command, Layout(text, Download("my-cards.csv", template(game))))

    @app_commands.command(name="import", description="Check a sheet of cards, and then apply it")
    @app_commands.describe(
        game=_GAME,
        file="A CSV, TSV, xlsx or ods file",
        name="The set to make or update; by default the one with these cards, or the file's name",
        draft="Keep it private to those who manage cards",
    )
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_set)
    @explains_refusals
    async def import_(
        self,
        command: discord.Interaction,
        game: str,
        file: discord.Attachment,
        name: str | None = None,
        draft: bool | None = None,
    ) -> None:
        guild_id = await self._begin_work(command)
        sent = file.filename, await download(file)
        now = round(self._services.clock().timestamp() * 1000)
        preview = await self._imports.preview(guild_id, game, sent, now, name, draft)
        await reply(command, await asyncio.to_thread(preview_layout, preview))

    async def _apply(self, tap: discord.Interaction, preview_id: str) -> None:
        upload, plan = await self._imports.apply(await self._admit(tap), preview_id)
        text = f"Imported {bold(upload.name)}: {plural(len(upload.designs), 'card')}."
        more = plan.outcome or "New games use these cards; those in progress go on unchanged."
        hint = (
            "-# Next: `/card` shows a card, `/deck import` takes a deck, `/set art` adds pictures."
        )
        await reply(tap, Layout(f"{text} {escape(more)}", None if upload.replaces else hint))

    async def _cancel(self, tap: discord.Interaction, preview_id: str) -> None:
        await self._library.store.drop_preview(await self._admit(tap), preview_id)
        await reply(tap, Layout("Cancelled. Nothing changed."))

    @app_commands.command(description="Get a set as a spreadsheet, to edit and import again")
    @app_commands.describe(game=_GAME, name="The set, or Starter")
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_set)
    @explains_refusals
    async def export(self, command: discord.Interaction, game: str, name: str) -> None:
        guild_id = await self._begin_work(command)
        card_set = (await self._library.shelf(guild_id, game)).card_set(name)
        text = (
            f"{bold(card_set.name)}: {plural(len(card_set.designs), 'card')}. Leave each card's "
            "Id as it is, and decks will follow when you rename it."
        )
        await reply(command, Layout(text, await self._sheet(guild_id, card_set)))

    async def _sheet(self, guild_id: int, card_set: CardSet) -> Download:
        stem = file_stem(card_set.name) or "cards"
        data = await self._imports.export(guild_id, card_set.game, card_set.name)
        return Download(f"{stem}.csv", data)

    @app_commands.command(name="list", description="Show this server's sets")
    @explains_refusals
    async def list_(self, command: discord.Interaction) -> None:
        await defer(command)
        assert command.guild_id
        drafts, sections = await self._manages(command), []
        for game, ruleset in RULESETS.items():
            shelf = await self._library.shelf(command.guild_id, game)
            lines = [set_line(shelf, each) for each in shelf.visible(drafts=drafts)]
            sections.append(Section(ruleset.game.title, lines, 25))
        hint = "-# To bring your own cards, start with `/set template`." * drafts
        await reply(command, report_layout("### Sets", sections, hint))

    @app_commands.command(description="Let everyone see and play a draft")
    @app_commands.describe(game=_GAME, name=_SET)
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_set)
    @explains_refusals
    async def publish(self, command: discord.Interaction, game: str, name: str) -> None:
        guild_id = await self._admit(command)
        async with self._library.editing(guild_id, game) as shelf:
            card_set = shelf.own_set(name)
            if not card_set.draft:
                raise RefusedError(f"{card_set.name} is published already.")
            after, outcome = await asyncio.to_thread(publish, shelf, card_set)
            await self._library.save(guild_id, shelf, after)
        await reply(command, Layout(f"Published {bold(card_set.name)}. {escape(outcome)}"))

    @app_commands.command(description="Remove a set, after seeing what that would affect")
    @app_commands.describe(game=_GAME, name=_SET)
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_set)
    @explains_refusals
    async def remove(self, command: discord.Interaction, game: str, name: str) -> None:
        guild_id = await self._begin_work(command)
        shelf = await self._library.shelf(guild_id, game)
        card_set = shelf.own_set(name)
        await reply(command, removal_layout(shelf, card_set, await self._sheet(guild_id, card_set)))

    async def _remove(self, tap: discord.Interaction, game: str, edition: str) -> None:
        guild_id = await self._admit(tap)
        name = await self._imports.remove(guild_id, game, edition)
        await reply(tap, Layout(f"Removed {bold(name)}."))

    @app_commands.command(name="art", description="Give cards pictures: one, or many in a zip")
    @app_commands.describe(
        game=_GAME,
        name=_SET,
        file="A picture, or a zip of pictures each named after its card or Id",
        card="The card that one picture is for; by default the one that the file is named after",
    )
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_set, card=_suggest_card)
    @explains_refusals
    async def add_art(
        self,
        command: discord.Interaction,
        game: str,
        name: str,
        file: discord.Attachment,
        card: str | None = None,
    ) -> None:
        guild_id = await self._begin_work(command)
        card_set = (await self._library.shelf(guild_id, game)).own_set(name)
        sent = file.filename, await download(file, art.MOST_BYTES)
        outcome = await art.add_art(self._library, guild_id, card_set, sent, card)
        example = None
        for design in outcome.pictured[:1]:
            pictures = await self._library.art(guild_id, [design.art])
            data = await asyncio.to_thread(card_picture, BOARDS[game].theme, design, pictures)
            example = Picture("card.webp", data, design.name)
        top = f"New art for {plural(len(outcome.pictured), 'card')} of {bold(card_set.name)}."
        sections = [Section("Not used", outcome.problems, 10)]
        await reply(command, report_layout(top, sections, picture=example))

    @app_commands.command(name="clear-art", description="Delete a card's picture")
    @app_commands.describe(game=_GAME, name=_SET, card="The card, or * for every card of the set")
    @app_commands.choices(game=GAMES)
    @app_commands.autocomplete(name=_suggest_set, card=_suggest_card)
    @explains_refusals
    async def clear_art(
        self, command: discord.Interaction, game: str, name: str, card: str
    ) -> None:
        guild_id = await self._admit(command)
        card_set = (await self._library.shelf(guild_id, game)).own_set(name)
        designs = card_set.designs
        chosen = designs if card == "*" else [find_card(designs, card, card_set.name)]
        none = dict.fromkeys(design.id for design in chosen if design.art)
        await art.set_art(self._library, guild_id, card_set, none)
        await reply(command, Layout(f"Deleted the art of {plural(len(none), 'card')}."))
