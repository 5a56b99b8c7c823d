"""/luck"""

from cogs.games.verbs import GameCog, Verb

_ABILITY = {"member": "The member", "target": "Its first choice, if it has one"}


class LuckCommands(GameCog, group_name="luck", group_description="Make a move in Luck & Logic"):
    game = "luck-and-logic"
    verbs = (
        Verb("keep", "Keep the cards of your opening hand that you have not marked"),
        Verb("redraw", "Mark a card to redraw; finish with /luck keep", {"card": "The card"}),
        Verb(
            "level",
            "Place or swap a Level card, or stay at your Level",
            {"card": "A card in hand, or “stay”", "swap": "The Level card to take back"},
            ("level", "no"),
        ),
        Verb("sortie", "Sortie a member", {"member": "The member", "circle": "Where, such as A2"}),
        Verb("move", "Move a member", {"member": "The member", "circle": "Where, such as A2"}),
        Verb("trance", "Trance", {"into": "A TranceUnion in your hand, or “deck”"}),
        Verb("drive", "Use a Logic Drive", _ABILITY),
        Verb("use", "Use a member's activated ability", _ABILITY),
        Verb("draw", "Pay 3 Stock to draw a card"),
        Verb(
            "attack",
            "Attack a circle. This ends your Main Phase",
            {"attacker": "Your member", "circle": "The rival's circle or member"},
        ),
        Verb("intercept", "Intercept with a member", {"member": "The member"}),
        Verb(
            "logic",
            "Place a logic card",
            {"card": "The card", "then": "Its target, or whether to be asked again"},
        ),
        Verb("boost", "Level boost: rest a Level card, draw, and place a card"),
        Verb("pass", "Pass, unless they add"),
        Verb("end", "End your turn"),
    )
