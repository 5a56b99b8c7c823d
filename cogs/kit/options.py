"""Slash-command options that several commands take."""

from discord.app_commands import Choice

from engine.games import RULESETS

GAMES = [Choice(name=ruleset.game.title, value=key) for key, ruleset in RULESETS.items()]
CLOCKS = [Choice(name=clock.title(), value=clock) for clock in ("live", "slow", "untimed")]
BEST_OF = [Choice(name="One game", value=1), Choice(name="Best of 3", value=3)]
