"""/help and /rules."""

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.kit.controls import UNKNOWN, button, whole_number
from cogs.kit.layout import Layout
from cogs.kit.options import GAMES
from cogs.kit.replies import explains_refusals, reply
from cogs.kit.text import escape
from cogs.services import Services
from engine.core.errors import RefusedError
from engine.games import RULESETS

HELP = """\
## Cardhall referees card games in chat
1. Start with `/match practice` to play the computer, or `/match challenge` to play a friend. \
Starter decks are ready.
2. Tap **Play** under the board. Only you see the panel that opens: your hand, and a button for \
each legal move. Nothing is paid until a move's last tap, and **Back** undoes a tap.
3. Take your time. The game is saved after every move, and you are pinged when it is yours again.

**To type instead**, use `/move` for any choice, or a game's own verbs, such as `/revion attack`.
**To be asked less** on your rival's turn, change your stance under **More** or with \
`/match stance`.
`/match board` brings the board back, and `/match concede` gives up.

- **Cards:** `/card` shows one, `/cards` searches, and `/deck` keeps your own decks.
- **Games:** `/match list`, `/profile`, `/leaderboard` and `/tournament`.
- **Setting up:** `/settings`, and for a server's own cards `/set` and `/format`.
- **Your data:** `/privacy` exports or deletes it.

The rules, in two minutes:"""


def _rule_buttons() -> list[discord.ui.Item[discord.ui.LayoutView]]:
    return [
        button(ruleset.game.title, "rules", key, 0, style=ButtonStyle.primary)
        for key, ruleset in RULESETS.items()
    ]


class Guides(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._referee = services.referee
        services.controls.add({"rules": self.turn_to})

    @app_commands.command(description="How to play with Cardhall")
    async def help(self, command: discord.Interaction) -> None:
        await reply(command, Layout(HELP, _rule_buttons()))

    @app_commands.command(description="A game's rules in brief, and Cardhall's house rules")
    @app_commands.describe(game="Which game; this channel's if left out")
    @app_commands.choices(game=GAMES)
    @explains_refusals
    async def rules(self, command: discord.Interaction, game: str | None = None) -> None:
        if game is None and (match := await self._referee.match_here(command)):
            game = match.game.key
        if game is None:
            await reply(command, Layout("Which game?", _rule_buttons()))
        else:
            await self.turn_to(command, game, "0")

    async def turn_to(self, interaction: discord.Interaction, game: str, page: str) -> None:
        if game not in RULESETS or whole_number(page) >= len(RULESETS[game].rules):
            raise RefusedError(UNKNOWN)
        ruleset = RULESETS[game]
        topic, text = list(ruleset.rules.items())[int(page)]
        topics = [
            button(title, "rules", game, at, disabled=title == topic)
            for at, title in enumerate(ruleset.rules)
        ]
        match = await self._referee.playing_here(interaction)
        back = [button("◀ Back to the game", "play", match.id)] if match else None
        heading = f"## {escape(ruleset.game.title)}: {topic}"
        await reply(interaction, Layout(f"{heading}\n{text}", topics, back))
