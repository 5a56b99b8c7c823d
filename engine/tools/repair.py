"""Using the tools for a card that did not do what it says."""

from __future__ import annotations

from typing import ClassVar

from engine.core.abilities import Effect, Frame
from engine.core.errors import IllegalMoveError
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import Resolve
from engine.core.state import FIELD, Card, Step
from engine.core.stored import find_all
from engine.effects.targets import card_option
from engine.tools import verbs
from engine.tools.by_hand import ByHand, consents

MOST_REPAIRS_A_TURN = 3


def _repairable(game: Game) -> list[Card]:
    """The cards with text that everyone can see, those on the field first."""
    cards = [
        card
        for zones in game.state.zones
        for zone, pile in zones.items()
        for card in reversed(pile)
        if card.known_to(None) and not game.zones[zone].hidden and game.design(card).abilities
    ]
    return sorted(cards, key=lambda card: card.zone != FIELD)


def begin_repair(game: Game, seat: int) -> None:
    steps = game.state.steps
    in_use = any(each.tries or each.repair for each in find_all(steps, ByHand))
    if in_use or any(find_all(steps, Repair)):
        raise IllegalMoveError("The table tools are in use. Finish with them first.")
    if game.times(f"repair {seat}") >= MOST_REPAIRS_A_TURN:
        raise IllegalMoveError(f"You may ask for {MOST_REPAIRS_A_TURN} repairs a turn.")
    if not _repairable(game):
        raise IllegalMoveError("No card with text has been seen yet, so there is none to repair.")
    game.count(f"repair {seat}")
    game.log("tool", "{} stops play to repair a card.", Who(seat))
    game.push(Repair(seat))


class Repair(Step, tag="tools.repair"):
    mid_effect: ClassVar[bool] = True

    seat: int

    def run(self, game: Game, ask: Ask) -> None:
        menu: Menu[Card | None] = Menu()
        for card in _repairable(game):
            menu.add(card_option(game, self.seat, card, verb=verbs.TOOL), card)
        menu.add(Option("cancel", "No repair"), None)
        if chosen := ask.one(self.seat, "Repair which card? Your rival must agree.", menu):
            frame = chosen.frame(0)
            frame.seat, frame.todo = self.seat, [RepairConsent(ByHand(repair=True))]
            game.log("consent", "{} asks to repair {}.", Who(self.seat), game.name(chosen))
            game.push(Resolve(frame))


class RepairConsent(Effect, tag="tools.repair-consent"):
    by_hand: ByHand

    def apply(self, game: Game, frame: Frame, ask: Ask) -> list[Effect]:
        name = game.designs[frame.design].name
        question = f"Your rival asks to put {name} right with the table tools."
        return [self.by_hand] if consents(game, ask, frame.seat, question) else []
