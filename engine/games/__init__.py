"""The games that Cardhall referees."""

from engine.games.chroma_corps.ruleset import CHROMA_CORPS
from engine.games.chronicle.ruleset import CHRONICLE
from engine.games.luck_and_logic.ruleset import LUCK_AND_LOGIC
from engine.games.revion.ruleset import REVION
from engine.games.ruleset import Ruleset

RULESETS: dict[str, Ruleset] = {
    ruleset.game.key: ruleset for ruleset in (REVION, CHRONICLE, LUCK_AND_LOGIC, CHROMA_CORPS)
}
