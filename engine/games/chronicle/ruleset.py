"""Chronicle's card sheet and its rules in brief."""

import re
from collections.abc import Mapping

from engine.core.designs import TOKEN, Design
from engine.effects.text.parser import CardText
from engine.games import cells
from engine.games.chronicle import dialect, terms, words
from engine.games.chronicle.decks import team_problem
from engine.games.chronicle.game import Chronicle
from engine.games.chronicle.terms import ARCANA, COMMANDER, ESSENCE, IMPULSE, SPIRIT
from engine.games.chronicle.vetting import as_an_arcana
from engine.games.ruleset import TEXT_HEADINGS, Ruleset

_TYPES = {kind: kind for kind in (COMMANDER, SPIRIT, ESSENCE, ARCANA, IMPULSE, TOKEN)}
_LABELS = {
    COMMANDER: dialect.COMMANDER_SKILL,
    ARCANA: dialect.EFFECT,
    IMPULSE: dialect.EFFECT,
    ESSENCE: dialect.ESSENCE_TEXT,
}
# A Status on a line of its own, or "[Limited]" before the text. "[Renowned] Spirits …" is neither.
_STATUS_IN_TEXT = re.compile(
    r"(?im)^((?:\A|\[)(?:Limited(?:-2)?|Renowned|Token)\]?(?=\.? *$)"
    r"|\[(?:Renowned|Token)\](?= *\[(?:Passive|Trigger|On-Call|Snare|Exhaust|Charged|Initiate))"
    r"|\[Limited(?:-2)?\](?! *(?:card|spirit)s))\.? *"
)
# What a Token card's text may go on to say about being one.
_TOKEN_REMINDER = re.compile(
    r"(?im)^\[?Token\]?[ .:\u2013\u2014-]*\s*\(?This(?: card)? (?:can|may) "
    r"(?:be used|stand in) (?:as|for) any (?:effect (?:that|which) creates a )?(?:Spirit )?Token\.?"
    r"(?: (?:It vanishes|Tokens vanish) (?:when|if) (?:it|they) (?:would )?leaves? "
    r"the (?:BG|Battleground)\.?)?\)?\.? *$"
)


def script(cell: str, zones: str) -> str:
    """The text without its Statuses, and with the Indicator's zones wherever it lists none."""
    cell = _STATUS_IN_TEXT.sub("", _TOKEN_REMINDER.sub("", cell)).strip()
    zones = re.sub(r"(?i)\b(?:behind|back)\b", "rear", zones)
    unlisted = r"(?i)\b(?:indicator|indicated)\b(?!\s*[(:])"
    return re.sub(unlisted, lambda _: f"Indicator ({zones})", cell) if zones else cell


def read_card(design_id: str, row: Mapping[str, str], text: CardText) -> Design:
    name, kind = row["Name"], cells.one_of(row, "Type", _TYPES | {"reflex": IMPULSE})
    cell = "\n".join(filter(None, (row["Skills"], row["Skill 2"])))
    cell = _TOKEN_REMINDER.sub("[Token]", cell)
    marked = ",".join(filter(None, (row["Status"], *_STATUS_IN_TEXT.findall(cell))))
    statuses = cells.among({"Status": re.sub(r"[][]", "", marked)}, "Status", terms.STATUSES)
    if kind == TOKEN or terms.TOKEN_CARD in statuses:
        kind, statuses = TOKEN, tuple(dict.fromkeys((*statuses, terms.TOKEN_CARD)))
    stats = {}
    if kind in (SPIRIT, TOKEN):
        stats[terms.STRENGTH] = cells.number(row, "Strength", most=9_999)
    if kind in (SPIRIT, TOKEN, COMMANDER):
        most = 99_999 if kind == COMMANDER else 9_999
        stats[terms.RESILIENCE] = cells.number(row, "Resilience", least=1, most=most)
    label = _LABELS.get(kind, dialect.SKILL)
    abilities = text.abilities(name, label, script(cell, row["Indicator"]))
    if kind == ARCANA:
        abilities = [as_an_arcana(ability) for ability in abilities]
    affinity = cells.listed(row["Affinity"])
    return Design(design_id, name, kind, stats, affinity, statuses, tuple(abilities))


RULES = {
    "First game": """\
Bring the rival **Commander** to 0 **R** (Resilience). The lower R goes first.
- Each turn you draw 2. For free, you may **Call** one Spirit face up, **Conceal** one face down, \
and **Gather** two Essence onto your Commander or Spirits.
- Your side has a **Frontline** and a **Backline** of six zones. Each face-up Frontline Spirit \
attacks once a turn, even when new, for its **S** (Strength).
- Attack any rival Frontline Spirit, or **Blitz** the Commander if the attacker's column is empty \
on their side. Damage stays. **Overkill** runs on to the Spirit behind, and then the Commander.
- A Concealed Spirit blocks its column, and flips when it is attacked or, on a later turn, when \
you choose.
- **Arcana** are played on your turn. **Impulses** and **Charged** Skills work on any turn.""",
    "Sequences": """\
- After anything that is done, the other side may respond with an Impulse or a Charged Skill, and \
so on in turn. When all pass, the **Sequence** resolves from the last link to the first.
- Costs, before a colon, are paid and targets chosen as a link is added. Text after a semicolon is \
**Aftermath**: it waits for the end of the Sequence.
- Charged Skills send Essence to your **Reload** pile, where Arcana and discards go too. Your \
Commander can pay for a Spirit of its own Affinity.
- At the start of your turn you may **Reload**: shuffle that pile into your deck and draw only 1.
- If a response spoils an attack's target, or any Spirit comes or goes, the attacker gets a \
**Rewind**: keep or change the target, Blitz if the way is open, or cancel.
- An **Indicator** shows zones counted from the Spirit, as its player faces the board.""",
    "Keywords": "\n".join(f"- **{word}**: {text}" for word, text in Chronicle.keywords.items()),
    "Decks and 2v2": """\
- One Commander, 30 to 50 cards, and a Side Deck of up to 10. Three copies of a card across both, \
but any number of Essence. Discard to 7 at the end of your turn.
- For two against two, use `/match challenge teams: True`. Partners have different Commanders, \
share twelve zones and see each other's hands. Turns alternate between the teams.
- You may Gather to your partner's Spirits. The attacker names the Commander that takes a Blitz \
or Overkill.
- When a Commander falls, the partner takes over its Spirits and its turns.""",
    "House rules": """\
These are Cardhall's rulings where the rulebook is silent, not the publisher's.
- The phases are Calm, Draw, Major, Combat, Minor and End. The first turn skips Calm and Draw. \
There is no mulligan, and an empty deck just draws nothing.
- A Backline Spirit blocks a Blitz but cannot be attacked.
- A Concealed Spirit has no name, Affinity or Skills. Flipping it fires Snare, not On-Call. When \
attacked it flips, Snare resolves, and then damage is dealt. Other damage flips it first, with \
Snare only if it survives.
- Cancelling in a Rewind spends that attack. A negated link loses its Aftermath.
- A Skill with no keyword, cost or lasting effect is Initiate.
- Swapping and changing sides are Moves. A Token is created, not Called.
- Essence on a Spirit that leaves goes to the Reload. A Renowned copy goes without Defeat.""",
}

CHRONICLE = Ruleset(
    game=Chronicle,
    text=words.ChronicleText,
    columns=("Type",),
    optional_columns=(
        "Affinity",
        "Strength",
        "Resilience",
        "Status",
        "Skills",
        "Skill 2",
        "Indicator",
    ),
    trait_columns=("Affinity",),
    read_card=read_card,
    rules=RULES,
    team_problem=team_problem,
    other_headings=dict.fromkeys(("Skill 1", *TEXT_HEADINGS), "Skills") | {"Keywords": "Status"},
)
