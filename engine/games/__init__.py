"""The games that Cardhall referees."""

from engine.games.chronicle.ruleset import CHRONICLE
from engine.games.revion.ruleset import REVION
from engine.games.ruleset import Ruleset

RULESETS: dict[str, Ruleset] = {ruleset.game.key: ruleset for ruleset in (REVION, CHRONICLE)}
