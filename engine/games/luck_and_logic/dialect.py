"""Luck & Logic's own vocabulary, for its grammar.lark. words.py gives both their meaning."""

from importlib.resources import files

from engine.core.state import DISCARD
from engine.effects.amounts import DamageOn, LifeOf
from engine.effects.filters import Kind, Status, Without
from engine.effects.on_cards import Damage, Heal, MakeTokens
from engine.effects.on_players import GainLife, LoseLife
from engine.effects.positions import Swap
from engine.effects.text.dialect import Dialect, Noun
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.terms import GATES, LEVEL, MEMBERS, PARADOX, STOCK

# An ability's label says what sort of card it is on.
ABILITY, EFFECT, GATE_ABILITY = "Ability", "Effect", "Gate"
GATE_NOUN = Noun(GATES, filters=(Without(Status("face-up")),))
MEMBER_NOUN = Noun(filters=(Kind(MEMBERS),))
PARADOX_NOUN = Noun(filters=(Kind((PARADOX,)),))


_DEEDS = (
    "Draw a card.",
    "Put the top card of your deck into your Stock.",
    "Rest up to 2 rival members.",
    "Return a member from your Drop to your hand.",
    "Your members get +2000 Power until end of turn.",
)
EXAMPLES = {
    GATE_ABILITY: tuple(f"When this gate is destroyed: {deed}" for deed in _DEEDS),
    EFFECT: (
        *_DEEDS,
        "Your battling member gets +3000 Power for this battle.",
        "The member with the higher Aura wins the battle.",
    ),
    ABILITY: (
        *(f"When this is Sortied: {deed}" for deed in _DEEDS),
        "During your turn, this member gets +2000 Power.",
        "When this attacks, it gets +1 Aura for this battle.",
        "Logic Drive: pay 2 Stock: this gets +5000 Power until end of turn.",
    ),
}

NOT_TO_STOCK = (
    r"(?<=hand) instead of (?:(?:putting|sending) it )?(?:(?:in|into|to) )?(?:your |the )?"
    r"stock(?: zone| area)?"
)
_PLACE, _IN_BATTLE = "(?:place|put)s?", "in(?:to)? (?:the |your |their )?battle (?:zone|area)"
_STOCK_TO_DROP = "stock(?: zone| area)? in(?:to)? (?:the|their) drop(?: zone)?"
_THE_BATTLE = "(?: (?:the|that|a) battle)?(?=[,:])"
SELF_DROP = (
    r"\bat the end of (?:the|this) turn, (?:drop this card"
    r"|put this card in(?:to)? (?:the|your) drop zone)\.?"
)
_LOSING = "(?:by|from|after|for) losing a battle"
IDIOMS = {
    rf"\bwould (?:be (?:sent|put) (?:in)?to (?:the|your) stock(?: zone| area)?|leave the field"
    rf"|be destroyed) {_LOSING}": "would be destroyed",
    r"\bloses a battle and (?:leaves the field|is (?:sent|put) (?:in)?to (?:the|your) stock"
    r"(?: zone| area)?)": "is destroyed in battle",
    r"(?:(?<=battle area)|(?<=battle zone)) from your hand\b": "",
    r"(?<=to )(?:this (?:gate's )?circle|the circle (?:this member|it) was on|the same circle)\b"
    r"|(?<= on )this circle(?= without| rested)": "here",
    r"\b(?:undestroyed|intact|remaining|face[ -]down)(?= gates?\b)": "",
    r"\bonly(?= (?:\d|one|two) (?:\w+ )?gates?\b)": "exactly",
    r"(?<=\.) (?:Its|That card's) (?:Logic|effects?) (?:no longer appl(?:y|ies)"
    r"(?: to this battle)?|(?:is|are) (?:negated|lost))\.": "",
    r"(?<=\.) If (?:they are tied|both (?:members )?have the same \w+),"
    r" the attack(?:er|ing member) wins\.": "",
    r"^instead of power, (?=compare\b)": "",
    r"(?<=instead of )their(?= power)": "",
    r"\bin each battling member's soul\b": "in its soul",
    r"(?<=than )its own\b(?=,)": "this",
    r"(?<=cont\] )when(?= this member is (?:attacking|battling|being attacked),)": "while",
    r"(?:(?<=this member is battling and )|(?<=this member is attacking and ))has\b": "this have",
    r"(?<=cannot )(?:place|put)(?= (?:paradox|tactics))": "play",
    rf"(?:(?<=place paradox cards)|(?<=place tactics cards)) {_IN_BATTLE}": "",
    r"\bthis card(?: in your hand)? gets cost ?-(\d)": r"this cost \1 less",
    r"(?<=wins a battle )this turn(?=,)": "each turn",
    r"\b(?:for|in|during|as) (?:a )?logic definition\b": "as logic",
    r"^paradox rule: ((?:higher |lower )?(?:power|aura|limit|level))(?=\.|$)": r"compare \1",
    r"^paradox(?: rule)?:|\bin the result step,(?= compare| the member with)": "",
    r"^(?:battle (?:with|using|by))(?= (?:aura|limit|level)\b)": "compare",
    r"\b(?:the )?winner of (this|the) battle is (?:determined|decided)": r"\1 battle is decided",
    r"(?<=battle is )determined\b|(?<=battles are )determined\b": "decided",
    r"(?<=compare )(?:the |both )?(?:two )?(?:battling )?members'": "",
    r"(?<=[\[(])cost:? (\d)(?: stock)?(?=, | and | & )": r"pay \1 stock",
    r"(?<=when this )(?:member|card)'s attack(?= destroys a gate)": "",
    r"(?:(?<=while )|(?<=if )|(?<=as long as ))a (?:face[ -]up )?paradox(?: card)? is in play": (
        "there is 1 paradox on field"
    ),
    r"(?<=, )cost:? (\d)(?: stock)?(?=[\])])": r"pay \1 stock",
    r"(?<=your level is )lower(?= than)": "less",
    r"^(?:LD\b|Drive(?= ?[(\[:]))": "logic drive",
    r"(?<=when )your opponent destroys this gate\b": "this gate is destroyed",
    r"(?<=is )placed(?= by trance)": "summoned",
    r"\bbattler\b": "battling member",
    r"(?<=\. )when(?= (?:it|you) (?:wins?|loses?) (?:this|that|the) battle,)": "if",
    r"\b(?:the )?cost of this (?:card|member)(?: in your hand)? is reduced by (\d)": (
        r"this cost \1 less"
    ),
    rf"(?<=when )you {_PLACE} this card {_IN_BATTLE}": "this is placed in battle zone",
    rf"(?:(?<=when )|(?<=whenever ))(you|your opponent) {_PLACE} a (tactics|paradox)(?: card)?"
    rf" {_IN_BATTLE}": r"\1 activate 1 \2",
    rf"(?<=your opponent )puts the top card of their {_STOCK_TO_DROP}": "lose 1 stock",
    rf"(?:^|(?<=[,.:\]] ))put the top card of your opponent's {_STOCK_TO_DROP}": (
        "your rival lose 1 stock"
    ),
    r"(?<=empty circle) on (?:their|its|its owner's) (?:own )?(?:field|side)(?=[.,]|$)": "",
    r"(?<=your only member) on the field\b": "",
    r"\b(?:on either side of|to the left (?:and|or) right of)(?= this)": "next to",
    r"\bduring (?:a )?battles? in which this(?: member)? is (attacking|being attacked),": (
        r"while this is \1,"
    ),
    r"^while in (?:your |the )?paradox (?:zone|area)[:,]": "while this is in rift,",
    r"\b(?:all |both )?players(?= (?:can't|cannot)\b)": "each player",
    r"\b(?:whoever|whichever member) has\b": "member with",
    r"^(when this(?: member| card)? attacks, your (?:opponent|rival) (?:can't|cannot) intercept)"
    r"(?: it| that attack)?(?=\.?$)": r"\1 this battle",
    r"(?:(?<=wins)|(?<=wins the battle)|(?<=compare aura)) instead(?=\.|$)": "",
    r"\bloses a battle (?:while (?:being attacked|defending)|in which it was attacked"
    r"|as the (?:defender|(?:defending|attacked) member))": "is destroyed in battle",
    rf"(?<!or )\b(?:is attacked|defends) and loses{_THE_BATTLE}": "is destroyed in battle",
    rf"(?<!or )\b(?:is attacked|defends) and wins{_THE_BATTLE}": "win battle while defending",
    rf"(?<!or )\battacks and (win|lose)s{_THE_BATTLE}": r"\1 battle while attacking",
    r"\bappears(?: (?:on|in) (?:a circle|the field))?(?=[,:]| or\b)": "is placed on 1 circle",
    r"\b(?:at the (?:start|beginning) of|during|in) your Stand Phase\b": "at start of your turn",
    r"\b(?:during|in) (your opponent's|its controller's|its owner's|your|its"
    r"|their) next Stand Phase": r"during \1 next turn",
    r"\b(?:during|in) the next Stand Phase\b": "during its next turn",
    r"\blevel boost(?:s|ing)?\b": "boost",
    r"\bneither player (?:can|may)\b": "each player cannot",
    r"\b(?:the )?member that (?:destroyed|attacked|broke) (?:it|this(?: gate)?)\b": "attacker",
    r"\ba battle (?:it attacked in|as the attack(?:er|ing member))": "battle while attacking",
    r"\ba battle as the (?:defender|defending member|attacked member)": "battle while defending",
    r"\b(?:the )?(?:member|one) (?:it(?:'s| is)"
    r"|this(?: member)? is) battling\b|\bmember battling (?:this(?: one| member)?"
    r"|it)\b": "rival battling member engaged",
    r"\b(?:during|in) (?:this member's battles?|(?:a )?battles? involving this member)\b": "amid",
    r"\byou may pay (?:the|its|this) cost\. If you do\b": "tolled",
    r"\ba battle (?:that )?it (?:started|declared|initiated)\b": "battle while attacking",
    r"\b((?:only (?:when|while)|if) )you(?: are|'re) (?:being attacked|defending"
    r"|the defender|the (?:attacked|defending) player)\b": r"\1 your battling member is defending",
    r"\b((?:only (?:when|while)|if) )you(?: are|'re) (?:attacking"
    r"|the attacker|the attacking player)\b": r"\1 your battling member is attacking",
    r"(?<=battle\.) (?:The|Its|Your) gate (?:isn't|is not) destroyed\.": "",
    r"(?<=\.) (?:(?:On a tie|If tied|If (?:it's|it is|there is) a tie|In (?:the )?case of a tie),"
    r" the attack(?:er|ing member) (?:still )?wins"
    r"|(?:The )?attacker (?:still )?wins ties)\.": "",
    r"(?<=by aura) while this (?:card|paradox) is face[ -]up(?: in your paradox zone)?": "",
    r"(?<=of) (?:the two|both) battling members\b": "fighters",
    r"\bin (?:the )?rest(?: position)?(?=\.|$)": "rested",
    r"\beven (?:if|when|while) the gates? in front(?: of (?:it|them))? (?:(?:hasn't|has not"
    r"|haven't) been"
    r" destroyed|(?:isn't|is not|aren't) destroyed|(?:is|are) (?:still )?(?:standing"
    r"|intact))": "unblocked",
    r"\bon a (?:destroyed gate|circle whose gate (?:is|has been) destroyed"
    r"|circle with a destroyed gate)": "ruined",
    r"\b(?:defends successfully|successfully defends)(?=,)": "win battle while defending",
    r"\bchoose (?:a|1|one) (?:face[ -]up (?:card|paradox)|paradox(?: card)?) in your opponent's"
    r" paradox (?:zone|area)(?: or battle (?:zone|area))?,? and"
    r" (?:turn|flip) it face[ -]down": "negate 1 rival paradox",
    # A Paradox never waits in the Battle zone: it goes straight to its own.
    r"(?:(?<=face.up in )|(?<=this is in )|(?<=this card is in ))(?:the |your )?battle"
    r"(?: zone| area)? or (?:the |your )?paradox (?:zone|area)\b": "rift",
    r"\bparadox (?:zone|area)\b": "rift",
    r"(?<=gates) (?:left|remaining)\b|(?<=gate) (?:left|remaining)\b": "",
    r",? (?:with no (?:winner|result)|\(?ties? (?:still )?go(?:es)? to the attacker\.?\)?)": "",
    NOT_TO_STOCK: "",
    SELF_DROP: "",
    r"(?<=stock) face[ -](?:up)\b": "",
}

DIALECT = Dialect(
    files(__package__).joinpath("grammar.lark"),
    values=(
        *(("STAT", stat, stat) for stat in (LEVEL, terms.COST, terms.TERRITORY)),
        *(("STAT", stat, stat) for stat in (terms.POWER, terms.AURA, terms.LIMIT)),
        ("STAT", terms.NUMBER, "gate number"),
        ("STAT", LEVEL, "lv|lvl|lv ."),
        ("STAT", terms.POWER, "pow|pwr"),
        ("NOUN", Noun(LEVEL), "level card"),
        ("NOUN", MEMBER_NOUN, "member|member card"),
        *(("NOUN", Noun(filters=(Kind((kind,)),)), f"{kind}|{kind} card") for kind in MEMBERS),
        ("NOUN", Noun(filters=(Kind((terms.TRANCE_UNION,)),)), "trance union"),
        ("NOUN", Noun(filters=(Kind((terms.TACTICS,)),)), "tactics|tactics card"),
        ("NOUN", PARADOX_NOUN, "paradox|paradox card"),
        ("NOUN", GATE_NOUN, "gate"),
        ("NOUN", Noun(GATES, filters=(Status("face-up"),)), "destroyed gate|fallen gate"),
        ("ZONE", DISCARD, "drop|drop zone"),
        ("ZONE", STOCK, "stock|stock zone|stock area"),
        ("ZONE", terms.BATTLE, "battle zone|battle area"),
        ("ZONE", terms.INTERCEPT, "intercept zone|intercept area"),
        ("ROW", 0, "front row|front line|frontline"),
        ("ROW", 1, "back row|back line|backline"),
        ("ZONE", LEVEL, "level zone|level area"),
    ),
    idioms=IDIOMS,
    examples=EXAMPLES,
    synonyms={
        "summon": "sortie|play",
        "summoned": "sortied|played",
        "destroy": "retire|break",
        "destroyed": "broken",
        "placed": "sent",
        "activate": "activated ability",
        "position": "spot",
    },
    price=terms.COST,
    main_phase_only=True,
    face_down_zones=(STOCK, LEVEL),
    field_kinds=MEMBERS,
    played_kinds=(terms.TACTICS, PARADOX),
    lacks=(Damage, Heal, GainLife, LoseLife, LifeOf, MakeTokens, DamageOn, Swap),
    never_happens=("damaged", "healed", "gains-life", "loses-life", "takes-damage", "harms"),
)
