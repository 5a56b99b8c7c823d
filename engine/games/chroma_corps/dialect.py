"""Chroma Corps' own vocabulary, for its grammar.lark. words.py gives both their meaning."""

from importlib.resources import files

from engine.core.state import DISCARD
from engine.effects.amounts import LifeOf
from engine.effects.filters import Kind
from engine.effects.modifiers import AttackAgain, Discount, Ready, Rest, SwapStats
from engine.effects.on_cards import MakeTokens
from engine.effects.on_players import CancelAttack, GainLife, LoseLife
from engine.effects.text.dialect import Dialect, Noun
from engine.games.chroma_corps import terms
from engine.games.chroma_corps.terms import ATTACHABLE, CADET, CONSUMABLE

# A cadet's ability is labelled with its effect type, and an item's with one of these.
CONSUMED, ATTACHMENT = "Consumable", "Attachable"
CADET_NOUN = Noun(filters=(Kind((CADET,)),))


_DEEDS = (
    "Deal 2 damage to a cadet.",
    "Heal 2 HP from an allied cadet.",
    "Put 1 energy on one of your cadets.",
    "Draw a card.",
    "Swap two of your cadets.",
    "Return a cadet from your Discard Pile to your hand.",
)
EXAMPLES = {
    terms.ATTACK: (
        "Deal 2 damage to a cadet in range.",
        "Deal 1 damage to each rival cadet in range.",
        "Flip a coin. Heads: deal 4 damage. Tails: deal 1 damage.",
    ),
    terms.SKILL: _DEEDS,
    CONSUMED: _DEEDS,
    terms.PASSIVE: (
        "Adjacent allies deal 1 extra damage.",
        "This cadet takes 1 less damage.",
        "When this cadet is attacked, deal 1 damage to the attacker.",
        "At the start of your turn, heal 1 HP from this cadet.",
    ),
    ATTACHMENT: (
        "The attached cadet gets +2 HP.",
        "The attached cadet deals +1 damage.",
        "At the start of its owner's turn, the attached cadet takes 1 damage.",
    ),
}

IDIOMS = {
    r"\balready(?= damaged\)?\.?$| used its )": "",
    r"(?<=damage) each(?= to )": "",
    r", friend or foe(?=[,.]|$)": "anyone's",
    r"\byou(?:'re| are) behind (?:on|in) Victory Points\b": "you have less vp than rival",
    r"(?<=take )extra damage from (?:affinity )?weakness\b": "weakness damage",
    r"(?<=you discard a card) from your hand(?=,)": "",
    r"(?<=when )you attach this(?: card| item)?(?=,)": "this is attached",
    r"(?<=from one of your cadets) to another(?= that\b)": "to 1 your other cadet",
    r"(?<=of your )remaining(?= cadets)": "other",
    r"(?:(?<=has an attachment, discard )|(?<=has an attachment, remove ))it\b": "its attachment",
    r"(?:(?<=from your )|(?<=in your )|(?<=to your )|(?<=their ))"
    r"discard\b(?! pile)": "discard pile",
    r"\bwhoever(?:'s| is)(?= (?:directly )?(?:behind|in front of) )": "cadet",
    r"(?<=\.) \(?This (?:doesn't|does not) (?:use up|count (?:as|towards?|against)) your [^.]*"
    r"\b(?:swap|energy)\b[^.]*\.?\)?$": "",
    r"\byou (?:get|have) (?:1|one|an) (?:extra|additional) swap\b": "you may reswap",
    r"^(\w+ )?cadets you play (?=enter\b)": r"when you summon 1 \1cadet, it",
    r"(?:(?<=a cadet is defeated)|(?<=another cadet is defeated)) \(?(?:on )?either side\)?": "",
    r"\b(?:an?|one|1|a single) target(?=[.,]|$| (?:in range|within|for|and)\b)": "1 cadet",
    r"^after dealing(?= \d+ damage)": "deal",
    r"\bafter (?:attacking|each (?:of its )?attacks?|each time it attacks)\b": "when it attacks",
    r"(?:(?<=attachment)|(?<=energy)),? \(?if it has (?:one|any)\)?(?=\.|$)": "",
    r"(?<=\.) \(?(?:it|they|this cadet) (?:can )?still slides?\b[\w ]*\.?\)?(?=$)": "",
    r"\b(if|while) attached to an? (Cool|Creepy|Cute) cadet\b": r"\1 holder is \2",
    r"\bif they're(?= (?:Cool|Creepy|Cute)\b)": "if it is",
    r"(?<=coin\. )H(?=:)": "heads",
    r"(?<=\. )T(?=:)": "tails",
    r"\b(?:choose|pick|select) ((?:two|2) [^.,]*?)(?:\. | and |, then )"
    r"(?:they (?:switch|swap|trade|exchange) (?:places|positions|slots)"
    r"|(?:switch|swap) (?:them|their (?:places|positions|slots)))(?=\.?$)": r"swap \1",
    r"\b(?:send|put|move) (?:any one|any|an|one|1) attachment"
    r"(?: on the (?:board|field)| in play| on any cadet)?"
    r" (?:to|in|into) (?:its owner's|the) discard pile\b": "discard 1 attachment",
    r"(?<=discard )any one(?= attachment)": "1",
    r"(?<=damage),(?= (?:split|divided) )": "",
    r"(?:(?<=energy cost )|(?<=range ))goes up by\b": "rise",
    r"(?:(?<=energy cost )|(?<=range ))goes down by\b": "reduced",
    r"\b((?:all|each|every) (?:other )?cadets?(?: (?:in|within) range)?) \((?:(?:your )?allies"
    r" (?:too|included)|(?:including|even) (?:your )?allies|friend or foe)[!.]?\)": r"\1",
    r"(?:(?<=to the attacker)|(?<=damage to it)) if it(?:'s| is) (?:with)?in range(?=\.?$)": "",
    r"(?:(?<=swap two cadets)|(?<=swap any two cadets)) (?:on|in) the same (?:side|line)"
    r"(?: of the board)?": "",
    r"\bis(?= (?:Cool|Cute|Creepy) instead\b)": "become",
    r"\binstead of its (?:usual|normal|printed|own|original) (?:affinity|type)\b": "",
    r"(?<=cadets\.) They (?:don't|do not) (?:have|need) to be adjacent\.": "",
    r"\b(?:(?<=discard )|(?<=destroy )|(?<=remove ))(every|all|each|an|one) Attachables?"
    r"(?= on the (?:board|field)| from (?!your (?:hand|deck)))": r"\1 attachment",
    r"\bthe one(?= (?:directly )?(?:behind|in front of) )": "cadet",
    r"\bfirst(?= (?:rival|enemy|opposing) cadet)": "nearest",
    r"\b(?:take|remove) ((?:\d|an|one|two) energy from [^.,]*) and (?:put it on|give it to)\b": (
        r"put \1 to"
    ),
    r"(?<=of your cadets) to another(?=\.|$)": "to 1 your other cadet",
    r"\(range:? (\d)\)": r"within \1",
    r"\(range:? (?:G|global)\)|,? \(?(?:regardless of|ignoring|at any) range\)?"
    r"|\banywhere on the board\b": "anywhere",
    r"(?<=\w)\. range:? (\d)(?=\.?$)": r"within \1",
    r"\((?:its|their|any|all) (?:energy|attachments?)(?: and (?:its )?\w+)? (?:is"
    r"|are) (?:discarded|lost|removed)\.?\)": "",
    r"\b(?:victory points?|VPs?)\b": "vp",
    r"(?<=HP) (?:remaining|left)\b|\bremaining(?= HP)": "",
    r"(?<=energy) (?:attached|left)(?=[,.]| and)": "",
    r"(?<=damage from) (?:all|every|each)(?= attacks?\b)": "",
    r"(?<=\bthe )attacking cadet\b": "attacker",
    r"\bthis attack (also )?(?:does|deals)(?= (?:\+?\d|double|damage|an? (?:extra|additional)))": (
        r"\1deal"
    ),
    r"\b(?:does|do)(?= (?:\+?\d|double))": "deal",
    r"\b(?:within|in) (?:this cadet's|your) range\b": "in range",
    r"'s (?:affinity|type) (?:becomes|is|is now|changes to)\b": "become",
    r"\b(?:(?:it|the cadet) (?:survives|stays|is left|remains)(?: on the board)? (?:with|at) 1 HP"
    r"|leave (?:it|(?:the|that) (?:attached )?cadet) (?:with|at) 1 HP|set its HP to 1)\b": "saved",
    r"(?:(?<=extra energy)|(?<=additional energy)) on (?:a cadet|one of your cadets)"
    r"(?= (?:this|each|per) turn)": "",
    r"(?<=if )this attack(?= (?:defeats|kills|destroys))": "this",
    r"(?:(?<=heads: )|(?<=tails: ))(\d+ damage)(?=[.;]|$)": r"deal \1",
    r"\bthis attachment\b": "this item",
    r"\bcadet (?:wearing|holding|carrying|equipped with) this(?: item| card)?\b": "holder",
    r"\b(?:super[ -]effective|affinity|weakness)(?: bonus)?(?= damage)": "weakness",
    r"\b(?:your turn ends|end your turn)(?=\.|$)": "retire",
    r"\bswap(?: (?:two )?(?:adjacent (?:allies|allied cadets)|(?:of )?your (?:adjacent )?cadets))?"
    r" (?:(?:one|1|an) (?:extra|more|additional) time|twice)\b"
    r"|\bmake (?:one|1|an) (?:extra|additional) swap\b": "reswap",
}

DIALECT = Dialect(
    files(__package__).joinpath("grammar.lark"),
    values=(
        ("STAT", terms.HP, "hp|hit point|health|max hp|maximum hp"),
        ("STAT", terms.RANGE, "range|reach"),
        ("STAT", terms.ENERGY, "energy cost"),
        ("NOUN", CADET_NOUN, "cadet|cadet card"),
        ("NOUN", Noun(filters=(Kind((ATTACHABLE, CONSUMABLE)),)), "item|item card"),
        (
            "NOUN",
            Noun(filters=(Kind((CONSUMABLE,)),)),
            "consumable|consumable item|consumable card",
        ),
        (
            "NOUN",
            Noun(filters=(Kind((ATTACHABLE,)),)),
            "attachable|attachable item|attachable card|attachment card",
        ),
        ("ZONE", DISCARD, "discard pile"),
        ("CONDITION", terms.LINGERING, "poisoned"),
        ("CONDITION", terms.STUNNED, "stunned"),
    ),
    idioms=IDIOMS,
    examples=EXAMPLES,
    synonyms={
        "summon": "play|revive",
        "summoned": "played",
        "attached": "equipped",
        "hit": "bite|strike|zap|slash|blast|shoot|punch|kick|smash|slam|stab|snipe|bonk|whack"
        "|scratch|claw|sting|smack|slap|jab|tackle|bash|peck|chomp|whip|splash|ram",
        "holder": "wearer|bearer|host|host cadet|holder cadet",
        "frontline": "front line|frontmost|front most",
        "backline": "back line|backmost|back most|rearmost|last",
        "back": "backward|backwards",
        "forward": "forwards",
        "towards": "toward",
        "nearest": "closest",
        "farthest": "furthest",
        "position": "places|space",
        "push": "knock|shove",
        "pull": "drag",
        "put": "transfer|attach",
        "pay": "spend|expend",
        "remove": "drain",
        "need": "require",
        "choose": "mark",
        "frontline cadet": "frontliner",
        "each other cadet": "everyone else",
        "enter": "come in|comes in",
        "lessened": "lowered|blocked",
        "disabled": "turned off|switched off|shut off|deactivated",
        "energy": "energies",
    },
    health=terms.HP,
    field_kinds=(CADET,),
    played_kinds=(ATTACHABLE, CONSUMABLE),
    lacks=(
        GainLife,
        LoseLife,
        LifeOf,
        MakeTokens,
        Rest,
        Ready,
        Discount,
        CancelAttack,
        AttackAgain,
        SwapStats,
    ),
    never_happens=(
        "gains-life",
        "loses-life",
        "takes-damage",
        "hits",
        "attacks-directly",
        "slays",
        "destroys",
    ),
)
