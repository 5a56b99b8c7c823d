"""Chronicle's names and numbers."""

# Zones, besides the shared ones. COMMANDER is a card type too.
COMMANDER, RELOAD, SEQUENCE = "commander", "reload", "sequence"
SPIRIT, ESSENCE, ARCANA, IMPULSE = "spirit", "essence", "arcana", "impulse"
STRENGTH, RESILIENCE = "strength", "resilience"

RENOWNED, LIMITED, LIMITED_2, TOKEN_CARD = "Renowned", "Limited", "Limited-2", "Token"
CHARGED, CONDITION, EXHAUST, INITIATE = "Charged", "Condition", "Exhaust", "Initiate"
ON_CALL, PASSIVE, SNARE, TRIGGER = "On-Call", "Passive", "Snare", "Trigger"
STATUSES = {
    RENOWNED: "If you control two face-up with this name, one goes to the Grave.",
    LIMITED: "One copy across your deck and Side Deck.",
    LIMITED_2: "Two copies across your deck and Side Deck.",
    TOKEN_CARD: "Made by effects, never in a deck. It vanishes when it leaves the Battleground.",
}
SKILL_WORDS = {
    CHARGED: "Paid for with Gathered Essence. Usable on any turn, also as a response.",
    CONDITION: "What must be true before the card can be played or the Skill used.",
    EXHAUST: "Once a turn for each player, however many copies they have.",
    INITIATE: "Used in your Major or Minor Phase, as often as you can pay.",
    ON_CALL: "Happens when the Spirit is Called face up.",
    PASSIVE: "Works while the card is face up, and starts no Sequence.",
    SNARE: "Happens when the Concealed Spirit is flipped face up.",
    TRIGGER: "Happens by itself when its event does, and joins the Sequence.",
}

# Modifier names, and rules that text can bend for a player.
REACH = "can attack from the Backline"
DEALS_NO_OVERKILL, STOPS_OVERKILL = "deals no Overkill", "stops Overkill"
STOPS_OVERKILL_AS_TARGET = "stops Overkill when attacked"
DOUBLE_OVERKILL, BLITZ_DAMAGE = "deals double Overkill", "deals extra Blitz damage"
NO_COMBAT_DAMAGE, NO_SKILLS = "takes no Combat damage", "loses its Skills"
HITS_BACKLINE, UNBLOCKED = "can attack the Backline", "can Blitz past Spirits"
NO_OVERKILL, BLITZ_ARMOUR = "takes no Overkill", "takes less Blitz damage"
NO_ACTIVATING, NO_CHARGING = "cannot activate Skills", "cannot use Charged Skills"
TWICE = "can attack twice"
NO_RELOAD, HAND_SIZE = "cannot Reload", "hand size"
EXTRA = {deed: f"extra {deed}" for deed in ("call", "conceal", "gather")}
EXTRA_OF_A_SORT = "extra call of an Affinity"  # and one rule more, with the Affinity after it

STARTING_HAND = 6
HAND_LIMIT = 7
GATHERS_A_TURN = 2
MOST_COPIES = 3
