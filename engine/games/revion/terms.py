"""Revion's names and numbers."""

SCRIPT = "script"
CREATURE = "creature"

COST, DRIVE, ENDURANCE, HIT = "cost", "drive", "endurance", "hit"
EVOLVES_FROM = "Evolves From"

SNEAK, TRIBUTE, RUSH, EVOLVE, DUEL, BRAVE = "Sneak", "Tribute", "Rush", "Evolve", "Duel", "Brave"
KEYS = {
    SNEAK: "May attack the rival even past their creatures, unless one is Brave.",
    TRIBUTE: "Paid for by Tearing as many of your creatures or Tokens as its Cost, not Pages.",
    RUSH: "May also be Called in your Battle Phase, and at set moments of the rival's turn.",
    EVOLVE: "Free if you Tear the creature it evolves from. One Evolve a turn.",
    DUEL: "May attack the same creature a second time, straight away.",
    BRAVE: "While you have a Brave creature, the rival can attack only a Brave one.",
}
HELD = "stays resting"  # a modifier: an effect Rested it, so it misses its next attack

CREATURE_ZONES = (1, 2, 3)
TOKEN_ZONES = (0, 4)

STARTING_LIFE = 10
STARTING_HAND = 4
STARTING_PAGES = 3
MOST_COPIES = 4
