"""The verbs of the options that manual abilities add, and what a computer does with them."""

from engine.core.prompts import Prompt

MANUAL = "manual"  # invoke a manual ability, among a player's other moves
TOOL = "tool"
ALLOW, REFUSE = "allow", "refuse"
DISPUTE, ACCEPT = "dispute", "accept"


def computer_answer(prompt: Prompt) -> int | None:
    """It cannot read card text, so it uses no tool and trusts people. None at any other prompt."""
    verbs = [option.verb for option in prompt.options]
    if ALLOW in verbs:
        return verbs.index(ALLOW)
    return len(verbs) - 1 if TOOL in verbs or DISPUTE in verbs else None
