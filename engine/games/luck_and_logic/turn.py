"""The redraw, and the phases of a turn."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.events import Who, plural
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import AGAIN, DECK, DISCARD, FIELD, HAND, Card, Step
from engine.core.steps import DiscardDown, EndPhase, PassTurn
from engine.core.windows import Move
from engine.effects.targets import card_option
from engine.games.luck_and_logic import members, terms
from engine.games.luck_and_logic.battle import offer_attacks
from engine.games.luck_and_logic.terms import LEVEL, STOCK
from engine.tools.invoking import offer_manual

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic


class Redraw(Step, tag="luck.redraw"):
    seat: int

    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        ask.stop_for(self.seat)
        cards: list[Card] = []
        while True:
            menu: Menu[Card | None] = Menu()
            for card in (card for card in game.pile(self.seat, HAND) if card not in cards):
                name = game.design(card).name
                menu.add(Option("redraw", f"Redraw {name}", name), card)
            done = f"Done: redraw {plural(len(cards), 'card')}" if cards else "Keep this hand"
            menu.add(Option("keep", done), None)
            if not (
                picked := ask.one(self.seat, "You may redraw any number of cards, once.", menu)
            ):
                break
            cards.append(picked)
        if not cards:
            game.log("keep", "{} keeps their hand.", Who(self.seat))
            return
        for card in cards:
            game.move(card, DECK)
        game.shuffle(self.seat)
        game.log("shuffle", f"{{}} shuffles {plural(len(cards), 'card')} back.", Who(self.seat))
        game.draw(self.seat, len(cards))


class StartTurn(Step, tag="luck.start-turn"):
    seat: int

    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        ending = EndPhase(), DiscardDown(terms.HAND_LIMIT), DropParadoxes(), PassTurn()
        game.push(DrawPhase(), LevelPhase(), MainAndBattle(), *ending, StartTurn(1 - self.seat))
        for card in (*game.pile(self.seat, FIELD), *game.pile(self.seat, LEVEL)):
            card.rested = card.rested and game.has(card, terms.HELD)
        game.state.phase = "Stand"
        game.begin_turn(self.seat, new_round=self.seat == game.state.first)


class DrawPhase(Step, tag="luck.draw-phase"):
    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        seat = game.state.active
        game.state.phase = "Level"
        game.draw(seat, 2)
        for card in game.pile(seat, DECK)[-1:]:
            game.log("stock", "{} stocks {}.", Who(seat), game.design(card).name)
            game.move(card, STOCK)


class LevelPhase(Step, tag="luck.level-phase"):
    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        state, seat = game.state, game.state.active
        levels, menu = game.pile(seat, LEVEL), Menu[Card | None]()
        swapping = len(levels) >= terms.FULL_LEVEL
        for card in game.pile(seat, HAND):
            name = game.design(card).name
            menu.add(Option("level", f"{'Swap in' if swapping else 'Level'} {name}", name), card)
        menu.add(Option("no", f"Stay at Level {len(levels)}"), None)
        title = (
            "You may swap a card with a Level card." if swapping else "You may place a Level card."
        )
        chosen = ask.one(seat, title, menu)
        if chosen:
            offers = [(card_option(game, seat, level), level) for level in levels]
            for level in ask.several(seat, "Take back which?", offers, int(swapping)):
                game.send(level, HAND)
            veiled = seat == state.first and not state.opening_level_placed
            state.opening_level_placed |= veiled
            game.move(chosen, LEVEL, face_down=veiled)
            wording = "{} places {}, and is Level {}."
            game.log("level", wording, Who(seat), game.name(chosen), len(levels))
            game.confide(1 << seat, wording, Who(seat), game.design(chosen).name, len(levels))
        state.phase = "Main"
        game.announce("main-phase", seat)


class MainAndBattle(Step, tag="luck.main-and-battle"):
    def run(self, game: LuckAndLogic, ask: Ask) -> bool:
        seat = game.state.active
        if game.times("turn over"):
            return not AGAIN
        ask.stop_for(seat)
        menu: Menu[Move] = Menu()
        in_battle = game.state.phase == "Battle"
        if ask.explains or not in_battle:
            members.offer_sorties(game, ask, seat, menu)
            members.offer_trance(game, ask, seat, menu)
            members.offer_abilities(game, ask, seat, menu)
            members.offer_moves(game, ask, seat, menu)
            members.offer_draw(game, seat, menu)
        if in_battle:
            closed = [*menu.options, *(option for option, _ in menu.barred)]
            menu = Menu()
            menu.barred = [
                (option, "Your Main Phase ended with your first attack.") for option in closed
            ]
        offer_manual(game, ask, seat, menu)
        offer_attacks(game, ask, menu)
        menu.add(Option("end", "End turn"), partial(game.count, "turn over"))
        ask.one(
            seat, "Your Battle Phase." if in_battle else "Your Main Phase. Attacking ends it.", menu
        )()
        return AGAIN


class DropParadoxes(Step, tag="luck.drop-paradoxes"):
    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        for seat in game.seats:
            for card in list(game.pile(seat, terms.PARADOX)):
                game.move(card, DISCARD)
