"""Revion's table tools."""

from engine.core.events import plural
from engine.core.prompts import Menu
from engine.core.state import DECK, Card
from engine.effects.amounts import Amount
from engine.effects.on_cards import Destroy
from engine.games.revion.effects import Cast, FlipPages
from engine.games.revion.terms import SCRIPT
from engine.tools import on_field, on_play
from engine.tools.desk import FEW, Desk, Tool, Use, as_player, picked
from engine.tools.on_piles import PILE_TOOLS


def _pages(desk: Desk, *, face_up_only: bool = False) -> Menu[Card]:
    pages = (page for seat in desk.seats for page in desk.game.pile(seat, SCRIPT))
    return desk.cards(page for page in pages if page.face_up or not face_up_only)


def _tear(desk: Desk, page: Card) -> Use:
    summary = f"Tear {desk.named(page)} from {desk.whose(page.seat, public=True)} Script"
    return Use(summary, [Destroy(target=picked(page))])


def _cast(desk: Desk, page: Card) -> Use:
    return Use(f"turn the Page {desk.named(page)} face down", [Cast(target=picked(page))])


def _flip(desk: Desk, seat: int) -> Use:
    count = desk.amount("Flip how many?", FEW)
    summary = f"Flip {plural(count, 'Page')} into {desk.whose(seat, public=True)} Script"
    return Use(summary, as_player(seat, FlipPages(Amount(count))))


TOOLS = (
    on_field.DAMAGE,
    on_field.HEAL,
    on_play.life_tool("Life"),
    on_field.CHANGE,
    on_field.destroy_tool("Tear"),
    on_field.REST,
    on_field.ready_tool("Ready"),
    on_field.ATTACK_AGAIN,
    *PILE_TOOLS,
    Tool("Flip Pages", "Who Flips?", lambda desk: desk.players(DECK), _flip),
    Tool("Tear a Page", "Tear which Page?", _pages, _tear),
    Tool("Cast a Page", "Turn which Page down?", lambda d: _pages(d, face_up_only=True), _cast),
    on_field.TOKENS,
    on_field.COUNTERS,
    on_play.CHANCE,
    on_play.NEGATE,
)
