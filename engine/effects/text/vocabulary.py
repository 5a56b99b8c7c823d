"""The many ways of saying what the grammar spells in one way."""

from engine.effects.text.words import Values

# What each canonical wording may also be written as. An empty one is dropped.
SYNONYMS = {
    "": "immediately|whole|entire|simply",
    "1": "a|an|one|a single|exactly one|any one|any 1",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "1 other": "another|a different",
    "1 your other": "another of your|another one of your",
    ".": ";|!",
    ":": "—|–|-|->|→",
    "'s": "'",
    "ability": "effect",
    "additional": "extra",
    "and": "&|but|as well as",
    "activate": "use|act",
    "activated": "used",
    "class": "type|affinity|attribute|colour|color",
    "directly behind": "right behind",
    "look": "peek",
    "split": "divide|divided|distribute",
    "among": "between|amongst",
    "moved": "pushed|swapped",
    "reveal": "show",
    "number": "amount",
    "until": "till|til",
    "take": "suffer",
    "with": "w /",
    "twice": "2 x",
    "on": "upon",
    "other than": "besides|excluding",
    "swap": "switch|exchange|trade",
    "position": "spot|slot",
    "empty": "open|free|unoccupied|vacant",
    "heads": "head",
    "tails": "tail",
    "again": "once more|a second time|one more time|an additional time|one additional time"
    "|an extra time",
    "rest": "tap",
    "cannot": "can 't|can not|cant|may not|is unable to",
    "choose": "select|pick",
    "create": "make|spawn|generate",
    "deal": "inflict",
    "destroy": "kill|defeat|ko|kos|knock out|knocks out",
    "destroyed": "killed|defeated|koed|knocked out",
    "damage": "dmg|point of damage|points of damage|damage point",
    "die": "dice|d 6|six sided die|6 sided die",
    "do": "does|did|do so",
    "do not": "don 't|doesn 't|didn 't",
    "have not": "hasn 't|haven 't",
    "too": "as well",
    "each": "all|every|all of|each of|both",
    "damaged": "injured|wounded|hurt",
    "enter field": "enter play|enters play|come into play|comes into play",
    "field": "battlefield|board",
    "flip 1 coin": "toss a coin|coin flip",
    "for each": "per",
    "gain": "receive",
    "give": "grant",
    "have": "has",
    "heal": "restore|recover|regain|repair",
    "increase": "raise|boost",
    "is": "are|was|were",
    "is not": "isn 't|aren 't|wasn 't",
    "it is": "it 's",
    "there is": "there 's",
    "keyword": "key",
    "leave field": "leave play|leaves play",
    "life": "life point|lp|life total|point of life|points of life",
    "may": "can",
    "negate": "cancel|stop|nullify",
    "on field": "in play",
    "into field": "into play",
    "once each turn": "once during your turn|once during each of your turns",
    "otherwise": "else|if not",
    "put": "place|return|send|add|move",
    "ready": "unrest|stand|untap|restand|re stand",
    "reduce": "lower|decrease",
    "rival": "opponent|opp|enemy|opposing|foe|other player|opposing player|enemy player"
    "|rival player",
    "start": "beginning",
    "that": "those|which",
    "when": "whenever|each time|every time|any time|anytime|after",
    "while": "as long as|so long as|for as long as",
    "your": "your own",
}

VALUES: Values = (
    ("BOUND", "<=", "or less|or fewer|or lower|or below|or under"),
    ("BOUND", ">=", "or more|or greater|or higher|or above"),
    ("PREBOUND", "<=", "at most|no more than|no higher than|no greater than"),
    ("PREBOUND", "<=", "less than or equal to|equal to or less than|equal to or lower than"),
    ("PREBOUND", ">=", "at least|greater than or equal to"),
    ("PREBOUND", "=", "exactly"),
    ("MORE", 1, "more|greater|higher"),
    ("MORE", -1, "less|fewer"),
    ("BEST", 1, "highest|most|greatest"),
    ("BEST", -1, "lowest|least"),
    ("SIDE", "team", "friendly|allied"),
    ("STATUS", "attacking", "attacking"),
    ("STATUS", "defending", "defending|being attacked"),
    ("STATUS", "battling", "battling"),
    ("STATUS", "rested", "resting|rested|tapped"),
    ("STATUS", "not rested", "standing"),
    ("STATUS", "face-up", "face up|faceup"),
    ("STATUS", "not face-up", "face down|facedown"),
    ("STATUS", "not damaged", "undamaged|at full hp|at full health|at max hp|at full endurance"),
    ("ZONE", "deck", "deck|main deck"),
    ("ZONE", "hand", "hand"),
)


_ITS = r"(?:its|their|that card's|the)"
_OPENS = r"(?:^|(?<=[.;:\]] ))"

# Longer turns of phrase, as patterns, each with its canonical wording. The first to match wins.
IDIOMS = {
    # These only repeat the rules.
    r",? ?\(?\b(?:if (?:able|possible|any|you can|there is (?:one|room"
    r"|space)))\b\)?(?=[.,;]|$)": "",
    r",? ?\(?\b(?:to a )?min(?:imum|\.)?(?: of)? (?:0|zero)\b\)?": "",
    r",? ?\(?\b(?:including|even) (?:your own|yours|allies|allied \w+|friendly \w+)\)?": "",
    r",? ?\(?\b(?:up to|(?:but )?not (?:above|past|beyond)|can(?:no|')t exceed)"
    rf" (?:{_ITS} )?(?:max(?:imum)?|starting|printed|original|full)\b(?: (?:HP|Endurance|E"
    rf"|R))?\.?\)?": "",
    r"\b(?:afterwards?|as normal|as usual|right away|privately|secretly|currently|current)\b": "",
    r"(?<=\w) must(?= (?:discard|draw|tear|defeat|choose|reveal|send|return|put|pay)\b)": "",
    r"(?<=deck) to (?:your|the) opponent\b": "",
    r"(?<=you may) then\b": "",
    r",? \(?(?:allies|yours|your own) included\)?": "",
    r"\b(?:make|force) (your (?:opponent|rival))(?: to)?(?= (?:discard|draw|lose|reveal)\b"
    r"(?![^.]*\bfrom (?:it|among)\b))": r"\1",
    r"(?:(?<=\d)|(?<=\d \w)|(?<=\d drive)|(?<=\d hit)|(?<=\d power)|(?<=\d aura))"
    r" when(?= (?:it's |it is |this \w+ is )?(?:being attacked|attacking|defending"
    r"|battling)(?: an? [^.,]*)?\.?$)": "while",
    r"\b(and|but) (\d+ (?:more|less))(?: damage)?(?= from (?:\w+ cadets"
    r"|attacks))": r"\1 take \2 damage",
    # Costs and limits
    rf",? ?\(?\b(?:without paying(?: {_ITS})?(?: \w+)? (?:costs?|C)|for free|at no cost"
    rf"|ignoring {_ITS} cost|free of cost|for no cost)\b\)?": "freely",
    r"\b(?:(?:1|once|1x) ?/ ?turn|1x? per turn|OPT)\b": "once each turn",
    r"\b(?:max(?:imum)?\.?|limit(?:ed)?(?: to)?:?|up to|at most) (?=(?:once|twice) )": "",
    r"\bas an? (?:additional |extra )?cost(?: to (?:play|use"
    r"|activate) this(?: card)?)?[,:]?": "toll",
    r"\bcost \[": "toll",
    r"(?<=\]), and\b": ",",
    r"\b(?:to a |up to a )?max(?:imum|\.)?(?: of)?(?= \+?\d)": "max",
    r"\b(?:(?:to a )?min(?:imum|\.)?(?: of)?|(?:but )?(?:not|never) (?:below"
    r"|less than))(?= \d)": "min",
    r"(?<=\()at least(?= \d+\))": "min",
    r"(?<![\w/+])(\d+)\+(?!\d)": r"\1 or more",
    # Time
    r"\b(?:until|till|through) (?:the |this |that |your )?(?:turn ends|turn's end|EOT"
    r"|End Phase)\b": "this turn",
    r"\b(?:is|becomes) (?:targeted (?:by|for)|the target of) an attack\b": "is attacked",
    r"\b(?:for|during) (?:the|that) turn\b": "this turn",
    r"\b(?:until|till) (?:the|this|that) (?:battle|combat|attack) ends\b": "this battle",
    r"\b(?:for|during) (?:the(?: rest of (?:the|this|that))?) (?:battle|combat"
    r"|attack)\b": "this battle",
    r"\bfor the rest of the (?:game|match|skirmish)\b": "permanently",
    r"\b(?:during|in|at)(?: the (?:start|beginning) of)? (your|each|every"
    r"|your opponent's) End Phase": r"at end of \1 turn",
    r"\b(?:during|in|at) (?:the|this turn's) End Phase\b": "at end of turn",
    rf"{_OPENS}(start|end) of (?=(?:your|each) turn)": r"at \1 of",
    r"\bwhen your turn (?:starts|begins)\b": "at start of your turn",
    r"\bwhen your turn ends\b": "at end of your turn",
    r"\b(?:when|if) you do(?: so| this)?(?=,)": "if you do",
    r"\bbefore(?= (?:the start of )?your next turn)": "until",
    r"\b(?:after|at the end of) (?:the|this|that) (?:battle|combat)(?=[,.]|$)": "at end of battle",
    # Cards
    r"(?<=\banother) target\b|(?<=\bits) card(?= name)|(?<=\btheir) card(?= names)": "",
    r"(?:^|(?<=[.:\]] )|(?<=\bcan )|(?<=\bmay )|(?<=\bthen ))target(?= (?:\d|one|two|up to)\b)": (
        "choose"
    ),
    r"(?:(?<=discard )|(?<=discards ))(\d)(?= at random)": r"\1 card",
    r"(?<=of each) player's(?= deck)": "",
    r"(?<=life and you gain )(\d)(?=\.|$)": r"\1 life",
    r"(?:(?<=call it)|(?<=play it)) back\b(?! (?:to|into|onto|on)\b)": "",
    r"(?<=damage to )each(?=\.|$)": "each of them",
    r"\bget back(?= [^.]* from your )": "bounce",
    r"\bcan (?:only attack|attack only) (?:while|if)\b": "cannot attack unless",
    r"(?<=damage to your opponent)'s life(?: points| total)?\b": "",
    r"(?<=, )shuffling(?=(?: your deck)?(?: afterwards?)?\.?$)": "shuffle",
    r"(?:(?<=, )|(?<=and )|(?<=\. ))bottom the rest\b": "put rest on bottom",
    r"(?<=\bwith )(?:a different name|different names)\b": "unlike",
    r"(?<=\w )(?:revealed|looked at) this way\b": "among them",
    r"\btarget ([^.,]+?) (?:for|with) attacks(?=\.?$)": r"attack \1",
    r"\bKO'd\b": "destroyed",
    r"\bgets?(?= (?:defeated|destroyed|killed|KO'd|torn|damaged|attacked|healed)\b"
    r"(?! \w+s\b))": "is",
    r"\bshows? you(?= their hand)": "reveal",
    r"(?<=that is )already\b|(?<=that are )already\b": "",
    r"\((?:(?:you|they) (?:pick|choose)|your choice) (?:on|if|for) (?:a )?(?:ties?|tied)\)": "",
    r"\b(chooses?) and (discards?)(?= (?:\d|an?|one|two) )": r"\2",
    r"(?<=choose one) of the following\b": "",
    r"(?:(?<=choose one:)|(?<=choose one —)|(?<=following:)|(?<=\.)) [-–*·](?= \w)": "•",
    r"\bround(?:ing)?(?= (?:up|down)\b)": "rounded",
    r"\bdeclare (?:any )?attacks\b": "attack",
    r"(?<=[a-z]{2}) \+ (?=[a-z])": "and",
    r"\byou find there\b": "among them",
    r"\byou controlled(?= (?:was|were) \w+ this turn)": "you control",
    r"(?<=\bto )its full(?= (?:HP|Endurance|E|R)\b)": "full",
    r"(?<=\bto )its (?:printed|starting|original)(?: value\b|(?= (?:HP|Endurance|E|R)\b))": (
        "printed"
    ),
    r"(?<=\ba )chosen(?= \w)": "",
    r"(?<=\bbut) also(?= takes\b)": "",
    r"\blower(?= \w+ than\b)": "less",
    r"(?:(?<=hand)|(?<=reload)|(?<=deck)) instead of (?:discarding it"
    r"|(?:sending it to )?(?:the|your) "
    r"(?:Grave|Torn pile|discard pile))(?=\.?$)": "rescued",
    r"\bfor (?:them|your opponent) to discard\b": "and discard it",
    r"\b(?:one|card|member|creature|spirit) rested this way\b": "outcome",
    r"\b(two|three|[2-9]) different(?= (?:\w+ )?(?:creature|spirit|cadet|member)s (?:in|on|you)\b"
    r"|(?: \w+)? (?:creature|spirit|cadet|member)s[.,])": r"\1",
    r"\b(?:however|any way|in any way) you (?:like|want|choose|wish)\b": "as you like",
    r"\b(?:by|for) (?:the same|that) (?:amount|much)(?=[.,]|$)": "by that much",
    r"\bup to(?: a total of)?(?= \+\d)": "max",
    r"(?<=[,(] )up to(?= \d+\.?$)|(?<=\()up to(?= \d+\))": "max",
    r"\b(deals?|gains?|draws?|loses?) X "
    r"((?:damage|life|cards)\b[^.,]*), where X is\b": r"\1 \2 equal to",
    r"\b(stands?) up\b(?! to \w+ )": r"\1",
    r"\bstand (it|this(?: \w+)?) (?:back )?up\b": r"ready \1",
    r"(?<=\d) lost\b": "",
    r"\btore\b": "destroyed",
    r"\balready(?= damaged, (?:deal|it takes)\b[^.]*\b(?:instead|more|extra|additional)\b)": "",
    r"\bwhen(?= this(?: \w+)? is (?:battling|attacking|defending)\b[^,]*, (?:it|this(?: \w+)?)"
    r" (?:gets|has)\b(?![^.]*\b(?:turn|battle)\b))": "while",
    r"(?<=damage) from (?:all sources|any source)\b": "",
    r"\bthis one\b(?! time)": "this",
    r"\bany (two|three|[2-9])\b(?! damage)": r"\1",
    r"(?<=damage) back(?= to)": "",
    r"\b(?:have|let|make) (it|this(?: creature| spirit| member)?) attack\b": r"\1 may attack",
    r"\b(?:is|are) (?:increased|raised) by\b": "rise",
    r"(?<!damage )\b(?:is|are) (?:reduced|lowered|decreased) by\b": "reduced",
    r"\bgive ([^.,]*?) a (?:shield|barrier|bubble) that (?:blocks|absorbs|prevents) the next"
    r" (\d) damage(?: it (?:would take|takes))?": r"prevent next \2 damage to \1",
    r"\. (?:it |this )?lasts(?= until )": "",
    r"\((?:yes,? )?(?:yours|your own|allies) (?:too|included|as well)\)": "",
    r"\bdamage counters?\b": "damage",
    r"\b(?:show|reveal) (it|them) to (?:your|the) (?:opponent|rival)\b": r"reveal \1",
    r"\bin (?:any|whatever|whichever|an|the) order(?: (?:you (?:like|want|choose|wish)"
    r"|of your choice))?": "in any order",
    r"\b(?:the )?(?:remaining|other) (?:cards?|ones?|two|three|four)(?= (?:on|in|into|to"
    r"|back|at)\b)": "rest",
    r"\b(?:the )?(?:chosen|targeted|selected|same|revealed)(?= (?:card|creature|spirit|member"
    r"|cadet)s?\b)": "that",
    r"\b(?:its|their) owner(?:'s|s'|s)(?= hands?| decks?)|\bthe owner's": "its owner's",
    r"\b(?:on|from) (?:either|any|both) (?:sides?(?: of the (?:field|board|BG))?|fields?)\b"
    r"|\b(?:either|any) player controls\b|\(?\b(?:yours or (?:theirs|your \w+'s)|friend or foe"
    r"|(?:ally|allied|friendly) or (?:enemy|rival))\b\)?": "anyone's",
    r"\b(?:the )?(?:amount of )?damage (?:dealt|done|it dealt"
    r"|taken)(?: this way)?(?=[.,;]|$)": "outcome",
    r"\b(?:the )?(?:number|amount) rolled\b|\b(?:the )?(?:die |dice )roll\b|\bthe roll\b": "result",
    r"\b(?:the )?same (?:number|amount) of\b": "that many",
}
