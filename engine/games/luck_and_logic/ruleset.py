"""Luck & Logic's card sheet and its rules in brief."""

import re
from collections.abc import Container, Iterator, Mapping

from engine.core.designs import Design
from engine.effects.text.parser import CardText
from engine.games import cells
from engine.games.luck_and_logic import dialect, terms, words
from engine.games.luck_and_logic.game import LuckAndLogic
from engine.games.luck_and_logic.member_logic import beside_column, sort_of
from engine.games.luck_and_logic.terms import COLOUR, GATE, LOGIC, MEMBERS, PARADOX, WORLD
from engine.games.luck_and_logic.totals import Rule
from engine.games.luck_and_logic.vetting import fitted
from engine.games.ruleset import TEXT_HEADINGS, Ruleset

_TYPES = {kind: kind for kind in (*MEMBERS, terms.TACTICS, PARADOX, GATE)}
_USUAL_LOGIC = {terms.POWER: 5000, terms.AURA: 2, terms.LIMIT: 2}
_TRAITS = (COLOUR, WORLD, "Attributes")


def full_name(row: Mapping[str, str]) -> str:
    """A card's name is its name and its nickname together."""
    return f"{row['Name']}, {row['Nickname']}" if row["Name"] and row["Nickname"] else row["Name"]


def _logic(cell: str) -> str:
    found = re.fullmatch(r"(?i)(power|aura|limit)(?: logic)?\W*([0-9]{0,5})", cell.replace(",", ""))
    if not found:
        message = f"Write Power +5000, Aura +2 or Limit +2, not {cells.quoted(cell)}."
        raise cells.CardError(LOGIC, message, "")
    return f"{found[1].title()} +{int(found[2] or _USUAL_LOGIC[found[1].casefold()])}"


def _paradox_rule(cell: str) -> str:
    pattern = r"(?i)(?:the |compare )?(higher|lower|)\s*(power|aura|limit|level)(?: wins)?\.?"
    found = re.fullmatch(pattern, cell or terms.AURA)
    if not found:
        message = (
            f"Write Higher or Lower, then Power, Aura, Limit or Level, not {cells.quoted(cell)}."
        )
        raise cells.CardError(terms.PARADOX_RULE, message, "")
    return str(Rule(found[2].casefold(), found[1].casefold() == "lower"))


def read_card(design_id: str, row: Mapping[str, str], text: CardText) -> Design:
    name, kind = row["Name"], cells.one_of(row, "Type", _TYPES)
    usual = {"Cost": "0", "Territory": "1", "Number": "0"}
    row = {**row, **{column: row[column] or value for column, value in usual.items()}}
    stats: dict[str, int] = {}
    details: dict[str, str] = {}
    if kind == GATE:
        stats[terms.NUMBER] = cells.number(row, "Number")
    else:
        stats |= {stat: cells.number(row, stat.title()) for stat in (terms.LEVEL, terms.COST)}
    if kind in MEMBERS:
        stats[terms.TERRITORY] = cells.number(row, "Territory", least=1, most=3)
        stats[terms.POWER] = cells.number(row, "Power", most=99_000)
        stats |= {stat: cells.number(row, stat.title()) for stat in (terms.AURA, terms.LIMIT)}
        details |= {LOGIC: _logic(row[LOGIC])} if row[LOGIC] else {}
    if kind == PARADOX:
        details[terms.PARADOX_RULE] = _paradox_rule(row[terms.PARADOX_RULE])
    if row["Contractor"]:
        details["Contractor"] = row["Contractor"]
    label = (
        dialect.ABILITY
        if kind in MEMBERS
        else dialect.GATE_ABILITY
        if kind == GATE
        else dialect.EFFECT
    )
    abilities = tuple(fitted(each, kind) for each in text.abilities(name, label, row["Text"]))
    abilities = beside_column(abilities, row[LOGIC])
    for written in (each for each in abilities if each.label == LOGIC and not each.problem):
        details[LOGIC] = sort_of(written).title()
    if kind != terms.TRANCE_UNION and any(terms.LOGIC_DRIVE in each.keywords for each in abilities):
        raise cells.CardError("Text", "Only a TranceUnion has a Logic Drive.")
    traits = tuple(trait for column in _TRAITS for trait in cells.listed(row[column]))
    facts = {c: "/".join(cells.listed(row[c])).casefold() for c in (COLOUR, WORLD) if row[c]}
    return Design(design_id, name, kind, stats, traits, (), abilities, details, facts)


def advice(design: Design, _: Container[str]) -> Iterator[tuple[str, str]]:
    for column, fact in design.facts.items():
        if "/" in fact:
            yield column, f"For a Trance, {cells.quoted(fact.title())} counts as one {column}."


RULES = {
    "First game": """\
Destroy all six of your rival's **gates**.
- Each turn your cards stand, you draw 2, and the next card goes to your **Stock**. Then you may \
place a card from hand as a **Level** card. Do so: your Level is how many you have.
- **Sortie** members of your Level or lower onto your six circles, where they guard the gates. \
Each member may also move once a turn.
- **Trance** once a turn: a Logicalist and a Foreigner on your field become the **soul** of a \
TranceUnion from your hand or deck. It attacks with +1000 Power for each soul card and can use \
its **Logic Drive**.
- You may attack once for each face-up Level card, resting the attacker. An unguarded gate falls \
at once. A back circle opens when the gate in front of it has fallen.
- Against a member, the higher **Power** wins, and a tie goes to the attacker. A beaten defender \
goes to its owner's Stock. A beaten attacker loses nothing.""",
    "Battles": """\
- The defender may first **intercept**: any other members with a Power Logic add it, and go to \
the Drop afterwards.
- Then you take turns, the defender first, to place **logic** cards from hand, each up to your \
member's **Limit**, until both pass. A member adds its Logic, whatever its Level. Tactics and \
Paradox cards need their Level and Cost.
- A **Level boost** rests a Level card to draw one; you must then place a card.
- A **Paradox** changes what decides battles for the rest of the turn, usually to **Aura**. A \
second Paradox, anyone's, cancels both.
- The board shows both totals and who would win now.""",
    "Decks": """\
- 50 cards, exactly 8 of them Paradox cards, and at most 4 with one name and nickname.
- 10 gates, at most 2 of a name. Six are dealt face down, and nobody knows which.
- A fallen gate's ability helps its owner. Discard to 8 at the end of your turn.
- An empty deck **refreshes** from the Drop and loses its top card. A second refresh loses.""",
    "House rules": """\
These are Cardhall's rulings where the booklet is silent, not the publisher's.
- Draw 5, and redraw any of them once. The first player's first Level card is face down, and \
there is no battle on turn 1. With 5 Level cards you swap instead of placing.
- A member covers as many circles of one row as its Territory, and drops any that were there.
- A TranceUnion needs a face-up Level card of its Colour or World. In your Main Phase, 3 Stock \
buys a card. These two and the attack cap go with `additions=off`.
- Aura decides only under a Paradox. With `aura=logic` it decides after any logic card.
- A Trance that searches the deck is spent even if you take nothing.
- If either member leaves a battle, the battle ends.""",
}

LUCK_AND_LOGIC = Ruleset(
    game=LuckAndLogic,
    text=words.LuckText,
    columns=("Type",),
    optional_columns=(
        *("Nickname", "Contractor", "Level", "Territory", "Cost", "Power", "Aura", "Limit"),
        *(LOGIC, "Text", terms.PARADOX_RULE, "Number", *_TRAITS),
    ),
    trait_columns=_TRAITS,
    read_card=read_card,
    rules=RULES,
    other_headings={"Gate Number": "Number", "Color": COLOUR}
    | dict.fromkeys(TEXT_HEADINGS, "Text"),
    full_name=full_name,
    advice=advice,
)
