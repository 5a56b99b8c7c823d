"""/profile and /leaderboard."""

import math

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.controls import UNKNOWN, page_turns, whole_number
from cogs.kit.layout import Layout
from cogs.kit.options import GAMES
from cogs.kit.replies import defer, explains_refusals, reply
from cogs.kit.text import escape
from cogs.match import listing
from cogs.services import Services
from data.store import ratings
from data.store.ratings import Rating
from engine.core.errors import RefusedError
from engine.games import RULESETS

_A_PAGE = 20


def _record(rating: Rating) -> str:
    drawn = f", {rating.draws} drawn" * bool(rating.draws)
    return f"**{rating.points}** · {rating.wins} won, {rating.losses} lost{drawn}"


class Records(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._manager = services.referee.manager
        services.controls.add({"leaders": self.turn_to})

    @app_commands.command(description="A player's ratings and recent matches on this server")
    @app_commands.describe(player="Whose; yours if left out", game="Only this game")
    @app_commands.choices(game=GAMES)
    @app_commands.guild_only()
    @explains_refusals
    async def profile(
        self,
        command: discord.Interaction,
        player: discord.User | None = None,
        game: str | None = None,
    ) -> None:
        await defer(command)
        user, guild_id = player or command.user, command.guild_id or 0
        lines = []
        for rating in await ratings.of_player(self._database, guild_id, user.id):
            if game in (None, rating.game):
                ranking = await ratings.ranking(self._database, guild_id, rating.game)
                place = [each.user_id for each in ranking].index(user.id) + 1
                title = escape(RULESETS[rating.game].game.title)
                lines.append(f"{title}: {_record(rating)} · number {place} of {len(ranking)}")
        finished = await listing.matches_of(self._manager, guild_id, user.id, running=False)
        shown = [m for m in finished if game in (None, m.game.key) and listing.can_see(command, m)]
        text = "\n".join(lines) or "No rated match yet. `/match challenge` starts one."
        heading = f"### {escape(user.display_name)}"
        await reply(command, Layout(f"{heading}\n{text}", listing.replay_menu(shown, user.id)))

    @app_commands.command(description="This server's best players of a game")
    @app_commands.describe(game="Which game", public="Show it to the channel; yes if left out")
    @app_commands.choices(game=GAMES)
    @app_commands.guild_only()
    @explains_refusals
    async def leaderboard(
        self, command: discord.Interaction, game: str, public: bool = True
    ) -> None:
        await command.response.defer(ephemeral=not public, thinking=True)
        await self.turn_to(command, game, "1")

    async def turn_to(self, interaction: discord.Interaction, game: str, page: str) -> None:
        if game not in RULESETS:
            raise RefusedError(UNKNOWN)
        ranking = await ratings.ranking(self._database, interaction.guild_id or 0, game)
        last = max(1, math.ceil(len(ranking) / _A_PAGE))
        at = max(1, min(whole_number(page), last))
        rows = list(enumerate(ranking, start=1))[(at - 1) * _A_PAGE : at * _A_PAGE]
        lines = [f"{place}\\. <@{each.user_id}> {_record(each)}" for place, each in rows]
        text = "\n".join(lines) or "Nobody has finished a rated match yet."
        pages = range(1, last + 1)
        turns = page_turns(("Higher", "Lower"), at, pages, lambda to: ("leaders", game, to))
        heading = f"### {escape(RULESETS[game].game.title)}: the leaderboard"
        await reply(interaction, Layout(f"{heading}\n{text}", turns))
