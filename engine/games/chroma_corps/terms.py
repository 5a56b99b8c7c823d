"""Chroma Corps' names and numbers."""

from engine.core.state import Until

PLAYED = "played"  # where a Consumable waits while it takes effect
CADET, CONSUMABLE, ATTACHABLE = "cadet", "consumable", "attachable"
HP, RANGE, ENERGY = "hp", "range", "energy"
ATTACK, SKILL, PASSIVE = "Attack", "Skill", "Passive"
LIMITED, UNLIMITED, EXPERIMENTAL = "Limited", "Unlimited", "Experimental"
STATUSES = {
    LIMITED: "One copy in a deck.",
    UNLIMITED: "Any number of copies in a deck.",
    EXPERIMENTAL: "Allowed only at a table with experimental=on.",
}
EFFECT_TYPES = {
    ATTACK: "Needs its energy, which it keeps. Using it ends your turn.",
    SKILL: "Needs its energy, which it keeps. Once a turn for each cadet.",
    PASSIVE: "Works, on both turns, for as long as the cadet has its energy.",
}
STRONG_AGAINST = {"cool": "creepy", "creepy": "cute", "cute": "cool"}

# Modifier names. Those from items begin with ITEM, as they are worked out last.
ITEM = "item: "
EXTRA, DOUBLE, DOUBLE_TAKEN = "extra damage", "deals double damage", "takes double damage"
STUNNED = "is stunned"
SILENCED, PINNED, NO_POINT = "cannot use its effect", "cannot be moved", "gives no Victory Point"
SAVED = "survives one defeat"  # with 1 HP, at the price of its attachment
WRAPPED = "loses its attachment in place of its next damage"
DRAINED_TO_SAVE = "loses its energy if it is saved"
ONLY_FROM_DAMAGE = "is saved only from damage"
BECOMES = "counts as "  # and then an affinity
AT_LEAST_ONE = "takes at least 1 damage"
NO_WEAKNESS = "takes no extra damage for its affinity"
FITS = "may be given this attachment"
NO_EDGE = "deals no extra damage for its affinity"
NO_SWAPPING, ATTACK_BONUS = "cannot swap", "extra Attack damage"  # rules bent for a player
NEXT_BONUS = f"{ATTACK_BONUS}, unless a basic attack comes first"
NO_SKILLS = "cannot use Skills"
EXTRA_SWAP, EXTRA_ENERGY = "extra swap", "extra energy"
NO_ENERGY = "cannot gain energy"
LINGERING = "lingering damage"  # its `seat` caused it, and its `turn` counts the turns left
LINGERINGS = {  # by whose turns it comes on: the cadet's, its causer's or the other player's
    "its": LINGERING,
    "mine": "lingering damage on its causer's turns",
    "rival": "lingering damage on the turns of its causer's rival",
}

ONE_ATTACK = (Until.BATTLE_ENDS, Until.NEXT_ATTACK_ENDS)  # the first also ends with the turn
ATTACK_EVENTS = ("attacks", f"uses {ATTACK}")
AFTER = "after: "  # and then one of those, for the triggers that wait until the Attack is over

STARTING_HAND = 4
POINTS_TO_WIN = 3
