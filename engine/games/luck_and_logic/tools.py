"""Luck & Logic's table tools."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.abilities import Effect, Frame, Ref
from engine.core.prompts import Ask, Menu
from engine.core.state import DECK, Card
from engine.effects.on_cards import CardEffect, Send
from engine.effects.targets import TopOfDeck
from engine.games.luck_and_logic.effects import NewestStock, PayStock
from engine.games.luck_and_logic.members import destinations, relocate
from engine.games.luck_and_logic.terms import GATES, STOCK
from engine.tools import on_field, on_play
from engine.tools.desk import AMOUNTS, FEW, Desk, Tool, Use, as_player, menu_of
from engine.tools.on_piles import PILE_TOOLS

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic

THOUSANDS = (500, *range(1000, 10001, 1000))


class BreakGate(Effect, tag="luck.break-gate"):
    gate: Ref

    def apply(self, game: LuckAndLogic, frame: Frame, ask: Ask) -> None:
        game.break_gate(game.cards[self.gate[0]])


class Relocate(CardEffect, tag="luck.relocate"):
    def affect(self, game: LuckAndLogic, frame: Frame, cards: list[Card]) -> list[Effect]:
        return [RelocateOne(card.ref) for card in cards]


class RelocateOne(Effect, tag="luck.relocate-one"):
    card: Ref

    def apply(self, game: LuckAndLogic, frame: Frame, ask: Ask) -> None:
        card = game.find(self.card)
        if card and any(destinations(game, card)):
            relocate(game, ask, frame.doer, card)


class NegateParadox(CardEffect, tag="luck.negate-paradox"):
    def affect(self, game: LuckAndLogic, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            game.announce("cancelled", card.seat, card)
            card.face_up = False
            game.log("negate", "{} is negated.", game.name(card))


def _gates(desk: Desk) -> Menu[Card]:
    game = desk.game
    gates = (gate for seat in desk.seats for gate in game.pile(seat, GATES) if not gate.face_up)
    return menu_of((f"{game.coordinate(gate)} gate", gate) for gate in gates)


def _break(desk: Desk, gate: Card) -> Use:
    return Use(f"destroy the gate at {desk.game.coordinate(gate)}", [BreakGate(gate.ref)])


def _pay(desk: Desk, seat: int) -> Use:
    count = desk.amount("Pay how much?", AMOUNTS[: len(desk.game.pile(seat, STOCK))])
    summary = f"pay {count} of {desk.whose(seat, public=True)} Stock"
    return Use(summary, as_player(seat, PayStock(target=NewestStock(count))))


def _gain(desk: Desk, seat: int) -> Use:
    count = desk.amount("Gain how much?", FEW)
    # One at a time, as the deck may refresh in between.
    effects = [Send(STOCK, target=TopOfDeck(1, "their"))] * count
    return Use(f"add {count} to {desk.whose(seat, public=True)} Stock", as_player(seat, *effects))


TOOLS = (
    on_field.CHANGE,
    on_field.destroy_tool("Retire"),
    on_field.REST,
    on_field.ready_tool("Stand"),
    on_field.card_tool("Reposition", Relocate),
    Tool("Pay Stock", "Who pays?", lambda desk: desk.players(STOCK), _pay),
    Tool("Gain Stock", "Who gains?", lambda desk: desk.players(DECK), _gain),
    *PILE_TOOLS,
    Tool("Destroy a gate", "Which gate?", _gates, _break),
    on_field.COUNTERS,
    on_play.CHANCE,
    on_play.NEGATE,
)
