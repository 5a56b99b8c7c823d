"""/chroma"""

from cogs.games.verbs import GameCog, Verb

_AIMED = {"cadet": "Your cadet", "target": "Its target, if it has one"}


class ChromaCommands(GameCog, group_name="chroma", group_description="Make a move in Chroma Corps"):
    game = "chroma-corps"
    verbs = (
        Verb("play", "Play a cadet or an item", {"card": "The card", "target": "An item's cadet"}),
        Verb("energy", "Put an energy on a cadet", {"cadet": "Your cadet"}),
        Verb("swap", "Swap a cadet with the one in front of it", {"cadet": "The one behind"}),
        Verb("skill", "Use a Skill Cadet's effect", _AIMED),
        Verb("basic", "Spend an energy to deal 1 damage", _AIMED),
        Verb("attack", "Use an Attack Cadet's effect, which ends your turn", _AIMED),
        Verb("end", "Pass your turn"),
    )
