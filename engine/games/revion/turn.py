"""The phases of a turn."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Ref
from engine.core.events import Who
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import activated, why_not_activate
from engine.core.state import AGAIN, DECK, DISCARD, FIELD, Card, Step
from engine.core.steps import EndPhase, PassTurn
from engine.core.windows import Intention, Move
from engine.effects.using import activate
from engine.games.revion.battle import declare, offer_attacks
from engine.games.revion.calling import RushWindow, choose_pages, interruptions, offer_calls
from engine.games.revion.terms import HELD, SCRIPT
from engine.tools.invoking import offer_manual

if TYPE_CHECKING:
    from engine.games.revion.game import Revion


class StartTurn(Step, tag="revion.start-turn"):
    seat: int

    def run(self, game: Revion, ask: Ask) -> None:
        game.push(DrawPhase(), TurnAPage(), MainPhase())
        for card in game.pile(self.seat, FIELD):
            card.rested = card.rested and game.has(card, HELD)
        game.state.phase, game.state.active = "Start", self.seat
        game.begin_turn(self.seat, new_round=self.seat == game.state.first)


class DrawPhase(Step, tag="revion.draw-phase"):
    def run(self, game: Revion, ask: Ask) -> None:
        game.state.phase = "Draw"
        game.draw(game.state.active, 1)


class DeckOut(Step, tag="revion.deck-out"):
    mid_effect: ClassVar[bool] = True

    seat: int
    to_draw: int

    def run(self, game: Revion, ask: Ask) -> None:
        count = min(1, len(game.pile(self.seat, SCRIPT)))
        pages = choose_pages(game, ask, self.seat, count, "Your deck is empty: Tear a Page")
        game.log("deck-out", "{} Decks Out.", Who(self.seat))
        game.tear_pages(pages)
        game.hurt_player(self.seat, 1)
        for card in list(game.pile(self.seat, DISCARD)):
            game.move(card, DECK)
        game.shuffle(self.seat)
        if game.pile(self.seat, DECK):
            game.log("shuffle", "{}'s Torn pile becomes their deck.", Who(self.seat))
            game.draw(self.seat, self.to_draw)


class TurnAPage(Step, tag="revion.turn-a-page"):
    def run(self, game: Revion, ask: Ask) -> None:
        game.state.phase = "Page"
        for card in game.pile(game.state.active, DECK)[-1:]:
            game.flip_page(card, from_top=True)


class MainPhase(Step, tag="revion.main-phase"):
    def run(self, game: Revion, ask: Ask) -> bool:
        seat = game.state.active
        game.state.phase = "Main"
        ask.stop_for(seat)
        after: list[Step] = []

        def attack(attacker: Card, defender: Card | None) -> None:
            target = defender.ref if defender else None
            after.append(LeaveMain(seat, interruptions(game), attacker.ref, target))

        menu: Menu[Move] = Menu()
        offer_calls(game, ask, seat, menu, rush_only=False)
        offer_abilities(game, ask, seat, menu)
        offer_manual(game, ask, seat, menu)
        offer_attacks(game, ask, menu, attack)
        menu.add(
            Option("end", "End turn"), lambda: after.append(LeaveMain(seat, interruptions(game)))
        )
        ask.one(seat, "Your Main Phase. Attacking ends it.", menu)()
        if after:
            game.push(RushWindow("Your rival's Main Phase ends."), *after, BattlePhase())
        return not after


def offer_abilities(game: Revion, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    for card, ability, frame in activated(game, game.pile(seat, FIELD) + game.pile(seat, SCRIPT)):
        name, place = game.name(card), game.coordinate(card)
        if card.zone == SCRIPT:
            does = ability.text.partition(":")[2].strip() or ability.text
            option = Option("cast", f"Cast {name}: {does}", name)
        else:
            option = Option("soul", f"Soul of {place} {name}: {ability.text}", name, place)
        menu.add(option, partial(activate, game, ask, frame), why_not_activate(game, frame))


class LeaveMain(Intention, tag="revion.leave-main"):
    """The attack, or the end of turn, that closed the Main Phase.

    After a Rush or a table tool it is dropped, and the player decides afresh in Battle.
    """

    rushes: int
    attacker: Ref | None = None
    defender: Ref | None = None

    def run(self, game: Revion, ask: Ask) -> None:
        game.state.phase = "Battle"
        if interruptions(game) != self.rushes:
            return
        if attacker := game.find(self.attacker):
            declare(game, attacker, game.find(self.defender))
        else:
            game.count("battle over")


class BattlePhase(Step, tag="revion.battle-phase"):
    def run(self, game: Revion, ask: Ask) -> bool:
        seat = game.state.active
        game.state.phase = "Battle"
        if not game.times("battle over"):
            ask.stop_for(seat)
            menu: Menu[Move] = Menu()
            offer_attacks(game, ask, menu, partial(declare, game))
            offer_calls(game, ask, seat, menu, rush_only=True)
            offer_manual(game, ask, seat, menu)
            menu.add(Option("end", "End turn"), partial(game.count, "battle over"))
            ask.one(seat, "Your Battle Phase.", menu)()
            return AGAIN
        game.push(
            EndPhase(), RushWindow("Your rival's turn ends."), PassTurn(), StartTurn(1 - seat)
        )
        return not AGAIN
