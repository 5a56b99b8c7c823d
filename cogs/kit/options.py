"""Slash-command options that several commands take."""

from discord.app_commands import Choice

from engine.games import RULESETS

GAMES = [Choice(name=ruleset.game.title, value=key) for key, ruleset in RULESETS.items()]
