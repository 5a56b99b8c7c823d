"""Chroma Corps' card sheet and its rules in brief."""

from collections.abc import Mapping

from engine.core.designs import GLOBAL, Design
from engine.effects.text.parser import CardText
from engine.games import cells
from engine.games.chroma_corps import guide, terms
from engine.games.chroma_corps.game import ChromaCorps
from engine.games.chroma_corps.terms import ATTACHABLE, CADET, CONSUMABLE
from engine.games.chroma_corps.words import ChromaText, statuses_in
from engine.games.ruleset import TEXT_HEADINGS, Ruleset

_TYPES = {CADET: CADET, CONSUMABLE: CONSUMABLE, ATTACHABLE: ATTACHABLE, "attachment": ATTACHABLE}
_EFFECT_TYPES = {word.casefold(): word for word in terms.EFFECT_TYPES}


def read_card(design_id: str, row: Mapping[str, str], text: CardText) -> Design:
    name, kind = row["Name"], cells.one_of(row, "Type", _TYPES)
    said = *cells.among(row, "Status", terms.STATUSES), *statuses_in(row["Effect"])
    statuses = tuple(dict.fromkeys(said))
    if kind != CADET:
        abilities = text.abilities(name, kind.title(), row["Effect"])
        return Design(design_id, name, kind, keywords=statuses, abilities=tuple(abilities))
    stats = {
        terms.HP: cells.number(row, "HP", least=1),
        terms.RANGE: GLOBAL
        if row["Range"].casefold() in ("g", "global")
        else cells.number(row, "Range"),
        terms.ENERGY: cells.number(row, "Energy Cost"),
    }
    affinity = cells.one_of(row, "Affinity", {word: word.title() for word in terms.STRONG_AGAINST})
    abilities = text.abilities(name, cells.one_of(row, "Effect Type", _EFFECT_TYPES), row["Effect"])
    return Design(design_id, name, kind, stats, (affinity,), statuses, tuple(abilities))


RULES = {
    "First game": """\
Win by Defeating 3 cadets, or when your rival ends a turn with none on the board.
- The cadets stand in one line, your front against theirs. A new cadet joins the back of your \
line, and cadets slide forward into gaps. **Range** counts slots, in both directions.
- Each turn you draw a card, and may play any cards you like. Once a turn you may put an \
**energy** on a cadet, **swap** two neighbours, and spend an energy on a **basic attack** of 1.
- A cadet's effect needs its **Energy Cost** on it, and does not spend it. A **Skill** works once \
a turn, a **Passive** all the time, and an **Attack** ends your turn.
- Cool deals 1 extra damage to Creepy, Creepy to Cute, and Cute to Cool.
- Each cadet that you lost on your rival's last turn gives you one extra energy.""",
    "Items and damage": """\
- A **Consumable** takes effect on your turn and is discarded.
- An **Attachable** goes on any cadet, yours or theirs, and replaces the one it had.
- Damage is worked out in order: the printed amount, affinity, other cadets' effects, then items. \
A basic attack is always exactly 1.
- Friendly fire is on: "a cadet" can be yours.
- A **poisoned** cadet takes damage as each of its turns starts, at any range, until cured. A \
**stunned** one cannot Attack, use its Skill or make a basic attack through its next turn.""",
    "Decks": """\
- 20 cards, at least 3 of them cadets, and at most 2 of each.
- A **Limited** card is allowed once, and an **Unlimited** one any number of times.
- **Experimental** cards need a challenge with `options: experimental=on`.""",
    "House rules": """\
These are Cardhall's rulings where the rulebook is silent, not the publisher's.
- There are 3 slots a side. A hand with no cadet is redrawn for you. The first player draws, \
there is no hand limit, and an empty deck just draws nothing.
- A Victory Point goes to whoever played the card that caused the Defeat, even an item on a \
rival's cadet. Defeating your own cadet scores for nobody.
- Range limits targets and Passives, not triggers or lingering conditions. A cadet's damage hits \
itself only as "this cadet" or one of "your cadets".
- All effects resolve before anything slides. There are no responses on the rival's turn.
- You are warned before ending a turn with no cadet.""",
}

CHROMA_CORPS = Ruleset(
    game=ChromaCorps,
    text=ChromaText,
    columns=("Type",),
    optional_columns=("Affinity", "HP", "Range", "Energy Cost", "Effect Type", "Effect", "Status"),
    trait_columns=("Affinity",),
    read_card=read_card,
    rules=RULES,
    usual_kinds=(CADET,),
    counters=terms.ENERGY,
    other_headings={"Hit Points": "HP", "Health": "HP", "Ability Type": "Effect Type"}
    | dict.fromkeys(("Energy", "E", "Cost", "Play Cost"), "Energy Cost")
    | dict.fromkeys(TEXT_HEADINGS, "Effect"),
    advice=guide.advice,
)
