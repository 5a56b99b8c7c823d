"""/card"""

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.cards.access import CardAccess
from cogs.kit.controls import button
from cogs.kit.layout import Layout, choices
from cogs.kit.loading import TOO_LATE, defer_publicly, in_time
from cogs.kit.options import GAMES
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.text import bold, clip, escape
from cogs.services import Services
from data.lookup import THIS_MATCH, Printing
from data.search import fold
from engine.core.errors import RefusedError
from engine.games import RULESETS

_MOST_OTHERS = 4


class CardLookup(commands.Cog):
    def __init__(self, services: Services, access: CardAccess) -> None:
        self._services = services
        self._access = access
        services.controls.add({"which-card": self._chosen})

    @app_commands.command(description="Look up a card")
    @app_commands.describe(
        name="Its name, or part of it",
        game="Search only this game",
        public="Show it to the channel; by default yes, unless you are playing here",
    )
    @app_commands.choices(game=GAMES)
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @explains_refusals
    async def card(
        self,
        command: discord.Interaction,
        name: str,
        game: str | None = None,
        public: bool | None = None,
    ) -> None:
        finder = await in_time(command, self._access.finder(command))
        preferred = await self._game_here(command)
        found = finder.find(name, game, preferred) if name.strip() else []
        if not found:
            raise RefusedError(f"No card is named like “{clip(name, 60)}”. Try part of the name.")
        if public is None:
            # What a player looks up in mid-match hints at their hand.
            public = await self._services.referee.playing_here(command) is None
        best = found[0]
        namesakes = [card for card in found if fold(card.design.name) == fold(best.design.name)]
        by_game = {card.game: card for card in reversed(namesakes)}
        if len(by_game) > 1 and best.game != preferred:
            buttons = [
                button(RULESETS[key].game.title, "which-card", card.key, int(public))
                for key, card in sorted(by_game.items())
            ]
            await reply(command, Layout(f"{bold(best.design.name)} of which game?", buttons))
        else:
            exact = fold(name) == fold(best.design.name)
            others = [] if exact else [c for c in found if c not in namesakes and _is_published(c)]
            await self._show(command, best, public, others[:_MOST_OTHERS])

    @card.autocomplete("name")
    async def _suggest(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        finder = await self._access.finder(command)
        return choices(
            finder.suggest(typed, command.namespace.game, await self._game_here(command))
        )

    async def _game_here(self, interaction: discord.Interaction) -> str | None:
        match = await self._services.referee.match_here(interaction)
        return match.game.key if match else None

    async def _chosen(self, tap: discord.Interaction, key: str, public: str) -> None:
        card = await in_time(tap, self._access.with_key(tap, key))
        await self._show(tap, card, public == "1", [])

    async def _show(
        self, interaction: discord.Interaction, card: Printing, public: bool, others: list[Printing]
    ) -> None:
        self._services.pace.take(interaction.user.id)
        late = public and _is_published(card) and not await defer_publicly(interaction)
        await defer(interaction)
        names = "; ".join(escape(each.design.name) for each in others)
        notes = [f"Not this one? Try: {names}"] * bool(others) + [TOO_LATE] * late
        await reply(interaction, await self._access.layout(interaction, card, notes=notes))


def _is_published(card: Printing) -> bool:
    """A match may be a trial of a draft."""
    return not card.draft and card.set_name != THIS_MATCH
