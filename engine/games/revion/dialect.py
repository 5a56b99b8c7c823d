"""Revion's own vocabulary, for its grammar.lark. words.py gives both their meaning."""

from __future__ import annotations

from importlib.resources import files

from engine.core.designs import TOKEN
from engine.core.state import DISCARD, FIELD
from engine.effects.filters import Kind
from engine.effects.text.dialect import Dialect, Noun
from engine.games.revion import terms
from engine.games.revion.terms import COST, DRIVE, ENDURANCE, HIT, SCRIPT

PAGE = Noun(SCRIPT)


_DEEDS = (
    "Draw a card.",
    "Deal 2 damage to a rival creature.",
    "Gain 2 life.",
    "Your rival discards a card.",
    "A creature you control gets +2 Drive until end of turn.",
    "Tear a rival creature with Cost 2 or less.",
    "Return a creature from your Torn pile to your hand.",
    "Search your deck for a creature and add it to your hand.",
    "Call a Fox Token with 1 Drive, 1 Endurance and 1 Hit.",
    "Flip a Page.",
)
EXAMPLES = {
    "Page": _DEEDS,
    "Soul": (
        *_DEEDS,
        "When this is Called, draw a card.",
        "When this creature is Torn, return it to your hand.",
        "When this attacks, it gets +1 Hit this turn.",
        "Cast 1: this gets +2 Drive until end of turn.",
        "Your other creatures get +1 Drive.",
        "This costs 1 less for each creature you control.",
    ),
}

IDIOMS = {
    r"(?<=Pages) in (?:their|your) Script(?= than\b)": "",
    r"\bcan attack the turn they(?: are|'re) (?:played|called)\b": "hasty",
    r"\b(?:can|may) attack (?:(?:on|during) )?the (?:same )?turn (?:it(?:'s| is| was)"
    r"|this(?: \w+)? is|you)"
    r" (?:played|called|summoned|(?:play|call) it)\b"
    r"|\b(?:does not|doesn't) (?:enter(?: the (?:\w+ ?)?field| play)? (?:resting|rested)"
    r"|rest when (?:it(?:'s| is) )?(?:called|played)(?: from (?:your )?hand)?)"
    r"|\benters? (?:the (?:battle ?)?field |play )?"
    r"(?:ready|standing|upright|unrested|without resting)\b": "hasty",
    r"\b(can|cannot|can't|may) hit(?= (?:your (?:opponent|rival) )?directly)": r"\1 attack",
    r"\bcan (?:only attack|attack only) creatures(?=\.?$)": "cannot attack directly",
    r"\buntil (?:the )?end of your turn\b": "this turn",
    r"\b(an?|all|each|your|(?:an)?other|target|opposing|enemy|rival) (creatures?) (?:or"
    r"|(?:(?<=s )|(?<=each creature ))and) tokens?\b(?! with)": r"\1 \2",
    r"\b(?:stays?|remains?) (?:rested|resting)(?= during\b)": "do not ready",
    r"\bhits directly\b": "hits your rival directly",
    r"\bdefends(?=[,:])": "is attacked",
    r"(?<=this page is )turned(?=,)": "flipped",
    r"\bcreature zone\b": "room",
    r"\bto Normal Call\b": "to summon",
    r"\bturn a page\b(?! face)(?! phase)": "flip 1 page",
    r"\b(?:by|through|via) (?:its )?evol(?:ving|ution)\b": "by evolve",
    r"\b(enters|(?:placed|flipped|sent|added|is put) (?:in|into|to)) (?:your |the )?script"
    r" from (?:the top of )?(?:your|the) deck\b": r"\1 your script",
    r"\b(?:was|is) (?:used|torn|sent) (?:for|as) (?:a )?tribute\b": "is tributed",
    r"\b(?:in|into|to) (?:an? |your )?(?:empty |open |free )?token zones?\b": "",
    r"\b(?:with|and) no abilities\b": "",
}

DIALECT = Dialect(
    files(__package__).joinpath("grammar.lark"),
    values=(
        ("STAT", COST, "cost|c|cost ( c )"),
        ("STAT", DRIVE, "drive|d|drive ( d )"),
        ("STAT", ENDURANCE, "endurance|e|endurance ( e )"),
        ("STAT", HIT, "hit|h|hit ( h )"),
        ("NOUN", Noun(), "creature|creature card|monster|unit"),
        ("NOUN", Noun(FIELD, filters=(Kind((TOKEN,)),)), "token|creature token"),
        ("NOUN", PAGE, "page|script page"),
        ("ZONE", SCRIPT, "script"),
        ("ZONE", DISCARD, "torn pile|discard pile|graveyard|torn zone"),
        *(("KEYWORD", key, key) for key in terms.KEYS),
    ),
    idioms=IDIOMS,
    examples=EXAMPLES,
    synonyms={
        "destroy": "tear",
        "destroyed": "torn",
        "summon": "call|play",
        "summoned": "called|played|called to field",
        "placed": "added|sent|turned",
    },
    token_stats=(DRIVE, ENDURANCE, HIT),
    pair_stats=(DRIVE, ENDURANCE),
    health=ENDURANCE,
    price=COST,
    main_phase_only=True,
    face_down_zones=(SCRIPT,),
)
