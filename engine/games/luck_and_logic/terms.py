"""Luck & Logic's names and numbers."""

# Zones, besides the shared ones. GATES also names a deck's section; LEVEL is a stat too, and
# PARADOX a card type.
GATES, LEVEL, STOCK, BATTLE = "gates", "level", "stock", "battle"
INTERCEPT, PARADOX, REMOVED = "intercept", "paradox", "removed"

LOGICALIST, FOREIGNER, TRANCE_UNION = "logicalist", "foreigner", "tranceunion"
MEMBERS = (LOGICALIST, FOREIGNER, TRANCE_UNION)
TACTICS, GATE = "tactics", "gate"

TERRITORY, COST, POWER, AURA, LIMIT, NUMBER = (
    "territory",
    "cost",
    "power",
    "aura",
    "limit",
    "number",
)
LOGIC, PARADOX_RULE, COLOUR, WORLD = "Logic", "Paradox Rule", "Colour", "World"
LOGIC_DRIVE = "Logic Drive"
KEYWORDS = {
    LOGIC_DRIVE: "Needs a TranceUnion with soul. One Logic Drive a turn, in your Main Phase."
}

# Modifier names, and rules that text can bend for a player.
HELD, UNSTOPPABLE, NO_INTERCEPT = "stays rested", "cannot be intercepted", "cannot intercept"
NO_BOOST = "cannot Level boost"
PAST_GATES = "can attack the back row past a gate"
NO_ABILITIES, GRANTED = "loses its abilities", "gains the ability in quotes"
SOUL = "soul"  # as a stat: how many cards it has
DECIDES = "decides by "  # and then a stat; the amount counts up, negated if the lower wins

STARTING_HAND = 5
HAND_LIMIT = 8
FULL_LEVEL = 5
STOCK_FOR_A_CARD = 3
SOUL_BONUS = 1000
LOSING_REFRESH = 2
SPARE_GATES = 4
