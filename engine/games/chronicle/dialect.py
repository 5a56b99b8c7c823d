"""Chronicle's own vocabulary, for its grammar.lark. words.py gives both their meaning."""

from importlib.resources import files

from engine.core.designs import TOKEN
from engine.core.state import DISCARD, FIELD
from engine.effects.filters import Kind
from engine.effects.modifiers import Discount, Ready, Rest
from engine.effects.text.dialect import Dialect, Noun
from engine.games.chronicle import terms
from engine.games.chronicle.terms import ARCANA, ESSENCE, IMPULSE, RESILIENCE, SPIRIT

# An ability's label says what sort of card it is on.
SKILL, COMMANDER_SKILL, EFFECT, ESSENCE_TEXT = "Skill", "Commander Skill", "Effect", "Essence"
ESSENCE_NOUN = Noun(filters=(Kind((ESSENCE,)),))


_DEEDS = (
    "Draw 2 cards, then discard a card.",
    "Deal 2 damage to a rival Spirit.",
    "Your Commander gains 2 R.",
    "A Spirit gets +2 S until end of turn.",
    "Move a rival Spirit to the Backline.",
    "Negate an Arcana or Impulse.",
    "Take control of a rival Spirit until end of turn.",
    "Call a Spirit from your Grave.",
    "Gather an Essence from your Reload to your Commander.",
)
_SKILLS = (
    *(f"Charged 2: {deed}" for deed in _DEEDS),
    "Passive: your Frontline Spirits get +1 S.",
    "Trigger: when one of your Spirits is Defeated, draw a card.",
)
EXAMPLES = {
    EFFECT: _DEEDS,
    COMMANDER_SKILL: _SKILLS,
    ESSENCE_TEXT: (
        "The Spirit this is Gathered to gets +1 S.",
        "When this is Gathered, your Commander gains 1 R.",
        "When this is sent to the Reload to pay for a Charged Skill, draw a card.",
    ),
    SKILL: (
        *_SKILLS,
        "On-Call: draw a card.",
        "Snare: deal 2 damage to the attacking Spirit.",
        "Charged 2: deal 2 damage to each Spirit in the Indicator (front, front left).",
    ),
}

_SKILL_WORDS = [word for word in terms.SKILL_WORDS if word not in (terms.CHARGED, terms.CONDITION)]

_OPENS = r"(?:^|(?<=[.;:\]] ))"
_THEIR = r"(?:opposing|enemy|rival|your opponent's)"
_LINE = r"(?:front|back) ?line"
_NO_ATTACKS = r"(?= (?:cannot|can't) attack (?:for the rest of )?(?:this|the) turn(?:[.;]|$))"

_THIS = r"this(?: Spirit| card)?"
_SPENT = r"(?:spent(?: on| to pay for)?|(?:used|sent to the Reload) to pay for)"
_TO_THE_GRAVE = r"(?:send (?:it|this card)|it goes) to the Grave instead(?: of \w+ Reload)?"
_PAYING = r"(send|discard|pay|return|defeat)ing\b"
IDIOMS = {
    rf"^\W*condition\W+(?={_THIS} can(?: only attack| attack only|(?:no|')t attack))": ("passive"),
    rf"\b(?:in order )?to Call {_THIS}, (?:you must )?": "tithe",
    rf"\b(?:{_THIS} (?:can|may) only be Called|you (?:can|may) only Call {_THIS}) by {_PAYING}": (
        r"tithe \1"
    ),
    rf"\b(?:if|when) (?:it is |this (?:card |Essence )?is )?(?:used|spent) (?:this|that) way,"
    rf" {_TO_THE_GRAVE}": "thus interred",
    rf"\b(?:if|when(?:ever)?) (?:it is |this (?:card |Essence )?is )?{_SPENT}"
    rf"(?: a Charged Skill| a (?:Charge )?cost)?, {_TO_THE_GRAVE}": "interred",
    rf"\b{_THIS} goes to the Grave instead of \w+ Reload when (?:it is )?spent": "interred",
    r"(?<=\bwhen )(?:it is |this (?:card |Essence )?is )?spent(?=[,:])": "this paid for 1 charged",
    r"(?<=Essence )when (?:it is )?(?:spent|used) (?:to pay for|on)(?: the cost of)?": "for",
    r"(?:(?<=this card to your Commander, )|(?<=Gathered to your Commander, ))it"
    r"(?= (?:recovers|gains|heals) \d+ R\b)": "your commander",
    r"(?<=\bwhen )Gathered(?=[,:]| to\b| from\b)": "this is gathered",
    r"(?:(?<=gains )|(?<=gain ))(\d+) S/R\b": r"+\1 S/R",
    r"\b(gains? \+?\d+ [SR]) and loses? (\d+ [SR])(?=\.|$)": r"\1 and -\2",
    r"(?<=damage )each(?= to (?:up to )?\d)": "",
    r"(?<=Spirit )has declared a Blitz(?: Attack)?(?=,)": "is blitzing",
    r"(?<=\.) If you searched your deck, shuffle(?: it)?\.$": "",
    r"(?<=\.) (?:If there is a tie|If tied|In case of a tie), you choose\.$": "",
    r"^If(?= the Spirit this[^,]* is Defeated, Gather)": "when",
    r"(?<=may Call )up to(?= \d additional)": "",
    r"\bin an(?= Indicator \()": "in",
    r"(?<=to your Commander) instead of sending it to (?:the|your) Reload(?=\.?$)": "rescued",
    r"(?<=may Gather) up to (?:3|three) times(?= (?:per|each) turn)": "1 additional time",
    r"\(if tied, you choose\.?\)": "",
    r"(?<=no Essence) (?:left|remaining)\b": "",
    r"(?<=when paying for )the cost of\b": "",
    r"(?<=\bwhen )(?:spent|used) (?:on|to pay for)(?= [^,:]*Skill)": "this paid for",
    r"\b(?:the )?(?:attached|host) Spirit\b|\bthe Spirit holding this(?: Essence| card)?": (
        "spirit this is gathered to"
    ),
    r",? in addition to its (?:original|other|printed|own) Affinit(?:y|ies)": "also",
    r"\b(?:is also considered|also counts as)(?! \d)": "is also treated as",
    r"\b(?:it (?:may|can) be flipped|you (?:may|can) flip it)( face[- ]up)? this turn\b": (
        r"flippable\1"
    ),
    r"\bOverkill(?: damage)? is not dealt (?:from|by) attacks (?:that target|against|on)"
    r" (this(?: Spirit)?)": r"overkill cannot carry past aimed \1",
    r"(?<=send it to the Grave) instead of (?:the|its owner's|their) Reload(?=[.;]|$)": "",
    r"\b(forward or backward|left or right) (?:by )?(?:1|one) zone\b": r"1 zone \1",
    r"\b(?:is (?:sent to (?:the|your) Reload|spent|used) to (?:pay|activate)|is (?:spent|paid)"
    r"|pays)(?: for| on)?(?: the cost of)?(?= [^,:]*(?:Charge|Skill))": "paid for",
    r"(?<=Charged Skill)'s cost\b|(?<=Charge) Cost(?=[,:])": "",
    r"\bhas(?= Essence Gathered to it)": "have any",
    r"\bmax(?:imum)? hand size\b|\bhand (?:size )?limit\b": "handful",
    r"(?<=their next )Calm Phase\b": "turn",
    r"(?:\bwhen |(?<=[-–—:\]] ))your End Phase (?:begins|starts)(?=[:,])": "at end of your turn",
    r"\bOverkill(?: damage)? (?:is not|isn't|cannot be|can't be) dealt to (your|this) Commander": (
        r"\1 commander take no overkill"
    ),
    r"(?<=and )(?:any|all|the) Overkill(?: damage)? it deals is doubled": (
        "deal double overkill damage"
    ),
    r"(?<=and )(?:its Skills are|has its Skills) (?:negated|nullified)\b": "lose its skill",
    r"(?:(?<=is Moved)|(?<=Moves)) to (?:another|a different|a new) zone(?: on the BG)?"
    r"(?=[:,])": "",
    r"(?<=Swap the )zones\b": "position",
    rf"\bthe column (?:it|{_THIS}) was in\b": "this column",
    rf"\bthe zone {_THIS} (?:was in|occupied|left)\b": "its zone",
    r"\b(?:the )?(?:leftmost or rightmost|(?:an? )?(?:outermost|edge)) columns?\b": "outer column",
    r"\b(?:(?:one|either) of the (?:two |2 )?|an? )?(?:cent(?:er|re)|middle) columns?\b": (
        "center column"
    ),
    r"\bBlitz(?: Attack)? this turn,? even if its column is (?:not empty|blocked|occupied)": (
        "blitz unblocked this turn"
    ),
    r"\btwice (?:during |in )?each of your Combat Phases(?=\.?$)": "twice each turn",
    r"(?<=Essence Gathered) on\b": "to",
    r"(?<=R is )lower(?= than)": "less",
    r"(?<=than your opponent)'s(?=[.,]|$)": "commander",
    r"\battacks against"
    r" (this(?: Spirit)?) deal no Overkill(?: damage)?": r"overkill cannot carry past aimed \1",
    r"\bdeals damage with a Blitz(?: Attack)?(?=[:,])": "deal damage to rival with 1 blitz",
    r"\b(?:at the (?:start|beginning) of|during|in) (your|each"
    r"|every) Calm Phase\b": r"at start of \1 turn",
    r"\buntil (?:the start of )?your next Calm Phase\b": "until your next turn",
    r"\bpay (\d+ R)(?:esilience)? from your Commander\b": r"pay \1",
    r"\ban? Spirit or (?:an? )?Commander\b|\bany target\b": "1 spirit or 1 commander",
    r"(?<=\w) (?:that )?your opponent (?:has )?just (?:activated|played)(?=\.|$)": "",
    r"\bin response to an (?:opposing|enemy|opponent's) "
    r"attack(?: declaration)?\b": "when 1 rival spirit attack",
    r"\b(?:making|performing|declaring) a Blitz(?: Attack)?\b": "blitzing",
    r"(?<=this card to the Grave) instead of (?:the|your) Reload\b": "",
    r"\ba Blitz(?: Attack)? is declared (?:against|on) (?:you"
    r"|your Commander)\b": "rival declare 1 blitz",
    r"\b(on|with|in) a Blitz(?: Attack)?(?=\.|$)": r"\1 blitz",
    r"\bblitz attacks?\b": "blitz",
    r"\bthis card goes to the Grave(?: instead of (?:the|your) Reload)?": "put this to grave",
    r"\bpay (\d+) of your Commander's R(?:esilience)?\b": r"pay \1 R",
    r"(?<=damage to your) own(?=\.|$)": "commander",
    r",? even if it was Concealed this turn\b": "",
    r"(?<=\.) This (?:does not|doesn't) (?:use up|count (?:as|towards?|against)) your "
    r"(?:\w+ )?(?:Call|Conceal|Gather)[^.]*\.": "",
    r", Moving (?=it to\b)": "and move",
    r"\bneither player (?:can|may)\b": "each player cannot",
    r"\bOverkill(?: damage)? (?:is not|isn't) dealt(?= when)": "no overkill is dealt",
    r"(?<=[.;] )its Skills are (?:negated|nullified)\b": "it lose its skill",
    rf"{_OPENS}swap (?:zones|places|positions) with\b": "swap this with",
    r"\byou get (\d|an) (?:extra|additional) (Call|Gather)\b": r"you may \2 \1 additional time",
    r"(?<=this card to the Grave) after it resolves\b": "",
    r"\bpay (\d+) Commander R\b": r"pay \1 R",
    r"\bbeside\b": "next to",
    r"\bthe zone (?:it was in|it left|it occupied)\b": "its zone",
    r"\bmake(?= (?:a )?Blitz)": "declare",
    r"(?<=may Call) (?:another|a second) Spirit(?= (?:this|each) turn)": "1 additional spirit",
    r"\beven (?:if|when) (?:its column is (?:blocked|not empty|occupied)|there (?:are Spirits"
    r"|is a Spirit) in its column)": "unblocked",
    r"\bdefending Commander\b": "rival commander",
    r"(?:(?<= it)|(?<=this Spirit)|(?<=this one)|(?<=this card)|(?<=this)),? if (?:it's|it is"
    r"|that zone is) (?:empty|open)(?=[.;]|$)": "",
    r"\(this (?:does not|doesn't) count (?:as|towards?|against) [^)]*\)": "",
    r"\b(?:spend|pay) (\d) (?:gathered )?essence and(?= [^.:]*:)": r"\1 essence,",
    r"\bcharged? (?:skill|cost)(?= ?[(:\d])": "charged",
    r"\b(?:spend|pay) (\d) (?:gathered )?essence\b": r"\1 essence",
    r"\b(?:in (?:the )?zones? )?(?:(?:shown|marked) )?(?:in|on|within|by) (?:the |its "
    r"|this \w+'s )?(?=indicator \()": "in",
    r"(?<=\)) zones?\b": "",
    r"\battacking Spirit(?='s column)": "attacker",
    r"\b(forward|backward)s? (?:by )?(?:1|one) zone\b": r"1 zone \1",
    r"(?:(?<=Conceal this Spirit)|(?<=Conceal this)|(?<=face-down)) again\b": "",
    r"\b(?:your|this) Commander is attacked\b": "rival declare 1 blitz",
    r"(?:(?<=Call it)|(?<=return it)) from the Grave\b": "",
    r"(?<=Backline Spirits )can attack(?=\.?$)": "may attack from backline",
    # Notations of other games
    r"\bCOST(?= \[)": "",
    r"^(\d) ?E(?=:)": r"\1 essence",
    rf"^\((\d)\)(?= (?!{'|'.join(terms.SKILL_WORDS)})\w)": r"charged \1",
    r";(?= or\b)": ",",
    # A ban on all of a player's Spirits is on the player, and so holds for later arrivals.
    rf"{_OPENS}(?:all )?Spirits{_NO_ATTACKS}": "each player",
    rf"{_OPENS}(?:all )?{_THEIR} Spirits{_NO_ATTACKS}": "each rival",
    rf"{_OPENS}(?:your Spirits|Spirits you control){_NO_ATTACKS}": "you",
    rf"(?<=you control) (in|from) your(?= {_LINE})": r"\1",
    rf"(?<=opponent controls) (in|from) their(?= {_LINE})": r"\1",
    rf"(?<=\bits) controller's(?= {_LINE}| side)": "",
    r"(?<=\bcontroller)'s Commander\b(?!'s| has| is)": "",
    r"(?<=Commander)'s Affinity(?= is\b)": "",
    r"\b(?:cannot|can't) be (?:Called|played) unless\b": "may only be summoned if",
    r"\bmake (?:a second attack|(?:two|2) attacks)(?= (?:during |in )?(?:each|per"
    r"|this) )": "attack twice",
    r"(?:(?<=twice)|(?<=second attack)|(?<=attacks)) (?:(?:during |in )?each"
    r"|per) Combat Phase(?=\.?$)": "each turn",
    r"\b((?:when\w* you Call|Calls) an? (?:\w+ )?Spirit) (?:in)?to"
    rf"(?= (?:this column|(?:your|the) {_LINE})[,:])": r"\1 in",
}

DIALECT = Dialect(
    files(__package__).joinpath("grammar.lark"),
    values=(
        ("STAT", terms.STRENGTH, "strength|s"),
        ("STAT", RESILIENCE, "resilience|r"),
        ("NOUN", Noun(filters=(Kind((SPIRIT, TOKEN)),)), "spirit|spirit card|unit"),
        ("NOUN", Noun(FIELD, filters=(Kind((TOKEN,)),)), "token|spirit token|token spirit"),
        ("NOUN", ESSENCE_NOUN, "essence|essence card"),
        ("NOUN", Noun(filters=(Kind((ARCANA,)),)), "arcana|arcana card"),
        ("NOUN", Noun(filters=(Kind((IMPULSE,)),)), "impulse|impulse card|reflex|reflex card"),
        ("ZONE", DISCARD, "grave|graveyard"),
        ("ZONE", terms.RELOAD, "reload|reload pile"),
        ("STATUS", "not face-up", "concealed"),
        ("KEYWORD", terms.RENOWNED, "renowned"),
        *(("CHARGE", count, f"[{count}]") for count in range(1, 10)),
        ("LINE", "front", "frontline|front line"),
        ("LINE", "back", "backline|back line"),
        ("DIRECTION", (0, 1), "front|ahead|forward"),
        ("DIRECTION", (0, -1), "rear|backward"),
        ("DIRECTION", (-1, 0), "left"),
        ("DIRECTION", (1, 0), "right"),
        *(("SKILL_WORD", w, w.replace("-", " ")) for w in _SKILL_WORDS),
    ),
    idioms=IDIOMS,
    examples=EXAMPLES,
    synonyms={
        "summon": "call|play",
        "summoned": "called|played",
        "field": "bg|battleground",
        "charged": "charge",
        "move": "push|pull|transfer",
        "gather": "attach",
        "gathered": "attached",
        "directly": "straight",
        "negate": "counter",
        "survive": "stay|remain",
        "battle": "combat",
        "placed": "sent",
        "carry": "carry over|pass|go|continue|spill",
        "you control": "you must control",
    },
    token_stats=(terms.STRENGTH, RESILIENCE),
    pair_stats=(terms.STRENGTH, RESILIENCE),
    health=RESILIENCE,
    spent_zone=terms.RELOAD,
    field_kinds=(SPIRIT, TOKEN),
    played_kinds=(ARCANA, IMPULSE),
    lacks=(Rest, Ready, Discount),
)
