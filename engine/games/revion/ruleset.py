"""Revion's card sheet and its rules in brief."""

from collections.abc import Container, Iterator, Mapping

from msgspec.structs import replace

from engine.core.abilities import Ability, made_manual
from engine.core.decks import SIDE, Deck
from engine.core.designs import Design
from engine.core.stored import find_all
from engine.effects.text.parser import CardText
from engine.games import cells
from engine.games.revion import terms
from engine.games.revion.checks import doubts_on_card
from engine.games.revion.effects import PrintedKey
from engine.games.revion.game import Revion
from engine.games.revion.words import RevionText
from engine.games.ruleset import Ruleset


def read_card(design_id: str, row: Mapping[str, str], text: CardText) -> Design:
    name = row["Name"]
    stats = {
        stat: cells.number(row, stat.title(), least=int(stat == terms.ENDURANCE))
        for stat in Revion.stat_names
    }
    abilities = [
        each for part in ("Soul", "Page") for each in text.abilities(name, part, row[part])
    ]
    printed = [*_in_keys_cell(row, text), *find_all(abilities, PrintedKey)]
    keys = tuple(dict.fromkeys(each.key for each in printed))
    earlier_form = _earlier_form(row, printed)
    vetted = tuple(_vetted(each, abilities, keys) for each in abilities)
    details = {terms.EVOLVES_FROM: earlier_form} if earlier_form else {}
    classes = cells.listed(row["Classes"])
    return Design(design_id, name, terms.CREATURE, stats, classes, keys, vetted, details)


def _in_keys_cell(row: Mapping[str, str], text: CardText) -> list[PrintedKey]:
    """A plain list, or one whose Evolve names its creature as it would in a Soul."""
    try:
        return [PrintedKey(key) for key in cells.among(row, "Keys", terms.KEYS)]
    except cells.CardError:
        lines = text.abilities(row["Name"], "Soul", row["Keys"])
        if not all(any(find_all(line, PrintedKey)) for line in lines):
            raise
        return list(find_all(lines, PrintedKey))


def _earlier_form(row: Mapping[str, str], printed: list[PrintedKey]) -> str:
    evolves = [each.evolves_from for each in printed if each.key == terms.EVOLVE]
    names = list(filter(None, (row[terms.EVOLVES_FROM], *evolves)))
    if evolves and not names:
        raise cells.CardError(terms.EVOLVES_FROM, "Name the creature that this card evolves from.")
    if names and not evolves:
        raise cells.CardError("Keys", f"Add Evolve, or empty the {terms.EVOLVES_FROM} cell.")
    if others := [each for each in names if each.casefold() != names[0].casefold()]:
        both = f"{cells.quoted(names[0])} and {cells.quoted(others[0])}"
        raise cells.CardError(terms.EVOLVES_FROM, f"This card evolves from {both}. Keep one.")
    return names[0] if names else ""


def _vetted(ability: Ability, abilities: list[Ability], keys: tuple[str, ...]) -> Ability:
    for doubt in doubts_on_card(ability, abilities, keys):
        return made_manual(replace(ability, triggers=()), doubt)
    return ability


def advice(design: Design, names: Container[str]) -> Iterator[tuple[str, str]]:
    earlier_form = design.details.get(terms.EVOLVES_FROM)
    if earlier_form and earlier_form.casefold() not in names:
        yield terms.EVOLVES_FROM, f"No card is named {cells.quoted(earlier_form)}. Check the name."


def series_problems(deck: Deck) -> list[str]:
    return [] if deck.size(SIDE) else ["A best of 3 needs a sideboard of 18 cards."]


RULES = {
    "First game": """\
Bring your rival from 10 life to 0.
- Each turn the bot draws you a card and **Flips** the next one face up into your **Script**. \
The cards there are **Pages**: they are your money. You start with three, face down.
- **Call** a creature from your hand by **Tearing** (discarding) as many Pages as its Cost. \
Torn Pages do not come back, so spend with care. You have room for 3 creatures and 2 Tokens.
- A creature played from hand is **resting**: it attacks from your next turn on.
- **Attack** with each ready creature once. Its **Drive** (D) wears down the defender's \
**Endurance** (E) for good. At 0 the defender is Torn, and its player loses life equal to the \
attacker's **Hit** (H). With no defenders, attack the player for your Hit.
- Make your Calls first: your first attack ends your Main Phase.""",
    "Abilities": """\
- A **Soul** works while its creature is on the field. One that you activate works once a turn, \
in your Main Phase.
- A **Page** ability happens when the card is Flipped from the top of your deck.
- To **Cast**, turn a face-up Page down for good. It can still be Torn to pay. "Cast:" on a Page \
turns that Page down; in a Soul it turns down a Page of your choice.
- **Tokens** are made by abilities. They do not rest on arrival, and vanish when they leave.
- **Classes** do nothing alone; abilities name them.""",
    "Keys": "\n".join(f"- **{key}**: {meaning}" for key, meaning in terms.KEYS.items()),
    "Decks": """\
- A deck has 50 cards. A sideboard has 18, or none for a single game.
- At most 4 cards share a name, across both.
- **Decking Out**: if you must draw from an empty deck, Tear a Page, lose 1 life and shuffle your \
Torn pile into a new deck. An empty deck at the Flip just skips the Flip.""",
    "House rules": """\
These are Cardhall's rulings where the rulebook is silent, not the publisher's.
- Nobody knows the three starting Pages. No mulligan, no hand limit. The first player draws and \
Flips, and may attack with one creature at most.
- A defender deals no damage back. Only battle kills cost life, Tokens included.
- Evolve and Tribute pay first, so they work on a full field.
- On the rival's turn, Rush works when their Main Phase ends, when they attack and when their \
turn ends. If the target is then illegal, they pick again or give up that attack.
- A Duel's second attack comes at once, on the same creature, never on a player.
- "Creature" in card text includes Tokens. A change with no duration lasts while the card stays.
- A creature Rested outside its own turn stays resting through its next turn. Resting an \
attacker stops its attack.
- A Brave creature that cannot be attacked guards nothing, and no such creature stops a direct \
attack.
- You cannot pay your last life. A search for a sort of card may take nothing.
- Both players at 0 is a draw, as are round 100 and 10 rounds without progress.""",
}

REVION = Ruleset(
    game=Revion,
    text=RevionText,
    columns=("Cost", "Drive", "Endurance", "Hit"),
    optional_columns=("Classes", "Keys", "Soul", "Page", terms.EVOLVES_FROM),
    trait_columns=("Classes",),
    read_card=read_card,
    rules=RULES,
    usual_kinds=(terms.CREATURE,),
    series_problems=series_problems,
    other_headings={"Call Cost": "Cost", "Keywords": "Keys"}
    | {
        f"{part} {word}": part
        for part in ("Soul", "Page")
        for word in ("Ability", "Effect", "Text")
    },
    advice=advice,
)
