"""/revion"""

from cogs.games.verbs import GameCog, Verb

_TARGET = {"target": "Its first choice, if it has one"}


class RevionCommands(GameCog, group_name="revion", group_description="Make a move in Revion"):
    game = "revion"
    verbs = (
        Verb(
            "call",
            "Call a creature from your hand, also by Rush or Tribute",
            {"card": "The creature", "pay": "How to pay; face-down Pages first if left out"},
        ),
        Verb(
            "evolve",
            "Evolve a creature into one in your hand",
            {"card": "The new creature", "creature": "The one to Tear"},
        ),
        Verb("cast", "Turn a Page face down to use its Cast", {"page": "The Page", **_TARGET}),
        Verb("soul", "Activate a creature's Soul", {"creature": "The creature", **_TARGET}),
        Verb(
            "attack",
            "Attack with a creature. This ends your Main Phase",
            {"attacker": "Your creature", "target": "A rival creature, or the rival"},
        ),
        Verb("end", "End your turn"),
        Verb("pass", "Let this chance to Rush go by"),
    )
