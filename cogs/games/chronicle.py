"""/chronicle"""

from cogs.games.verbs import GameCog, Verb

_PLACE = {"spirit": "The Spirit", "zone": "Where, such as C2"}


class ChronicleCommands(
    GameCog, group_name="chronicle", group_description="Make a move in Chronicle: Spirit Tactics"
):
    game = "chronicle"
    verbs = (
        Verb("call", "Call a Spirit face up", _PLACE),
        Verb("conceal", "Conceal a Spirit face down", _PLACE),
        Verb("flip", "Flip one of your Concealed Spirits", {"spirit": "The Spirit"}),
        Verb("gather", "Gather an Essence", {"essence": "The Essence", "to": "Who gets it"}),
        Verb(
            "play",
            "Play an Arcana or an Impulse",
            {"card": "The card", "target": "Its first choice, if it has one"},
        ),
        Verb(
            "skill",
            "Activate a Latent or Charged Skill",
            {"card": "The Spirit or Commander", "choice": "Its first choice: payment or target"},
        ),
        Verb(
            "attack",
            "Attack a Spirit, or Blitz a Commander",
            {"attacker": "Your Spirit", "target": "A rival Spirit, or “Blitz”"},
        ),
        Verb("reload", "In your Calm Phase, shuffle your Reload into your deck"),
        Verb("draw", "In your Calm Phase, draw without Reloading"),
        Verb("end", "End your turn"),
        Verb("pass", "Let this chance to respond go by"),
    )
