"""Chronicle's table tools."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.abilities import Effect, Frame, Ref
from engine.core.prompts import Ask, Menu
from engine.core.state import DECK, DISCARD, HAND, Card
from engine.effects.on_cards import Send
from engine.games.chronicle.effects import Conceal, FlipUp
from engine.games.chronicle.moving import Reposition
from engine.games.chronicle.terms import COMMANDER, ESSENCE, RELOAD, SPIRIT
from engine.tools import on_field, on_play
from engine.tools.desk import AMOUNTS, Desk, Tool, Use, picked
from engine.tools.on_piles import PILE_TOOLS

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class NegateLink(Effect, tag="chronicle.negate-link"):
    position: int

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        link = game.state.sequence[self.position]
        link.negated = True
        game.log("negate", "{} is negated.", game.designs[link.frame.design].name)


class GatherTo(Effect, tag="chronicle.gather-to"):
    essence: Ref
    host: Ref

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        game.gather(*game.find_each([self.essence, self.host]))


def _own(desk: Desk, kind: str) -> Menu[Card]:
    """The cards of this type that the player can see in their own piles."""
    game = desk.game
    cards = (
        card
        for zone in (HAND, RELOAD, DISCARD, DECK)
        for card in desk.seen_in(desk.seat, zone)
        if card.known_to(desk.seat) and game.design(card).kind == kind
    )
    return desk.cards(cards, lambda card: f"from your {game.zones[card.zone].title}")


def _hosts(desk: Desk, *, holding: bool) -> Menu[Card]:
    game = desk.game
    commanders = [card for seat in desk.seats for card in game.pile(seat, COMMANDER)]
    hosts = [card for card in (*commanders, *desk.field()) if card.face_up]
    return desk.cards(
        (card for card in hosts if game.attached(card) or not holding),
        lambda card: f"has {len(game.attached(card))}",
    )


def _gather(desk: Desk, essence: Card) -> Use:
    host = desk.ask.one(desk.seat, "Gather to which card?", _hosts(desk, holding=False))
    return Use(f"Gather Essence to {desk.named(host)}", [GatherTo(essence.ref, host.ref)])


def _spend(desk: Desk, host: Card) -> Use:
    held = desk.game.attached(host)
    count = desk.amount("How much Essence?", AMOUNTS[: len(held)])
    summary = f"spend {count} Essence from {desk.named(host)}"
    return Use(summary, [Send(RELOAD, target=picked(*held[:count]))])


def _conceal(desk: Desk, card: Card) -> Use:
    return Use(f"Conceal {desk.named(card)}", [Conceal(target=picked(card))])


TOOLS = (
    on_field.DAMAGE,
    on_field.HEAL,
    on_play.life_tool("Commander's R"),
    on_field.CHANGE,
    on_field.destroy_tool("Defeat"),
    on_field.card_tool("Reposition", Reposition),
    on_field.card_tool("Flip", FlipUp, lambda card: not card.face_up),
    Tool("Conceal", "Conceal which Spirit?", lambda desk: _own(desk, SPIRIT), _conceal),
    Tool("Gather", "Gather which Essence?", lambda desk: _own(desk, ESSENCE), _gather),
    Tool("Spend Essence", "From which card?", lambda desk: _hosts(desk, holding=True), _spend),
    on_field.ATTACK_AGAIN,
    *PILE_TOOLS,
    on_field.TOKENS,
    on_field.COUNTERS,
    on_play.CHANCE,
    on_play.NEGATE,
)
