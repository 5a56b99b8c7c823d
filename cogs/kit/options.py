"""Slash-command options that several commands take."""

from discord.app_commands import Choice

from engine.core.windows import Stance
from engine.games import RULESETS

GAMES = [Choice(name=ruleset.game.title, value=key) for key, ruleset in RULESETS.items()]
CLOCKS = [Choice(name=clock.title(), value=clock) for clock in ("live", "slow", "untimed")]
BEST_OF = [Choice(name="One game", value=1), Choice(name="Best of 3", value=3)]
STANCES = {
    Stance.KEY: ("Ask me at key moments", "Attacks, and effects aimed at you or your cards"),
    Stance.ALWAYS: ("Always ask me", "Every chance to respond"),
    Stance.NEVER: ("Never ask me", "Pass every chance to respond; the fastest"),
}
STANCE_CHOICES = [Choice(name=title, value=key.value) for key, (title, _) in STANCES.items()]
