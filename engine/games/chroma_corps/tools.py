"""Chroma Corps' table tools."""

from engine.core.events import plural
from engine.core.state import Card
from engine.effects.amounts import Amount
from engine.games.chroma_corps.effects import Energise
from engine.games.chroma_corps.line import Shove
from engine.games.chroma_corps.lingering import Afflict, Cure
from engine.games.chroma_corps.terms import POINTS_TO_WIN
from engine.tools import on_field, on_play
from engine.tools.desk import AMOUNTS, FEW, Desk, Tool, Use, picked
from engine.tools.on_piles import PILE_TOOLS


def _energy(desk: Desk, cards: list[Card]) -> Use:
    change = desk.signed("Add or remove how much?", FEW)
    way = "add {} energy to {}" if change > 0 else "remove {} energy from {}"
    summary = way.format(abs(change), desk.named(*cards))
    return Use(summary, [Energise(Amount(change), target=picked(*cards))])


def _afflict(desk: Desk, cards: list[Card]) -> Use:
    damage = desk.amount("How much damage as each of its turns starts?", FEW)
    spans = {"until cured": 0} | {f"for {plural(turns, 'turn')}": turns for turns in FEW}
    span = desk.choose("For how long?", ((each, each) for each in spans))
    summary = f"give {desk.named(*cards)} {damage} lingering damage {span}"
    return Use(summary, [Afflict(damage, spans[span], target=picked(*cards))])


def _shove(desk: Desk, card: Card) -> Use:
    end = desk.choose("To where in its line?", ((each, each) for each in ("front", "back")))
    return Use(
        f"move {desk.named(card)} to the {end}", [Shove(end == "front", target=picked(card))]
    )


TOOLS = (
    on_field.DAMAGE,
    on_field.HEAL,
    Tool("Energy", "Energy on which cadet?", Desk.groups, _energy),
    on_field.CHANGE,
    on_field.destroy_tool("Defeat"),
    Tool("Lingering damage", "On which cadet?", Desk.groups, _afflict),
    on_field.card_tool("Cure", Cure, lambda card: card.modifiers),
    Tool("Move in line", "Move which cadet?", lambda desk: desk.cards(desk.field()), _shove),
    *PILE_TOOLS,
    on_play.life_tool("Victory Points", AMOUNTS[:POINTS_TO_WIN]),
    on_play.CHANCE,
    on_play.NEGATE,
)
