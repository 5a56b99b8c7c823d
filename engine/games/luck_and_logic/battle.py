"""The five steps of a battle: declaration, intercept, logic definition, result and its end."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from engine.core import attacks
from engine.core.actions import NO_ATTACK, NO_DEFEND, NO_DIRECT
from engine.core.attacks import EndAttack, announce_attack
from engine.core.events import Who
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import AGAIN, DISCARD, HAND, Card, Step
from engine.core.windows import Move, stops_for
from engine.effects.saving import DOOMED, saves_for
from engine.games.luck_and_logic import logic, terms
from engine.games.luck_and_logic.circles import CIRCLES, ROW, occupants, span
from engine.games.luck_and_logic.terms import GATES, LEVEL, LIMIT, PARADOX, POWER, STOCK
from engine.games.luck_and_logic.totals import beats, deciding_rule, fighters, leader
from engine.tools.invoking import might_invoke, offer_manual
from engine.tools.verbs import MANUAL

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic


def why_not_attack(game: LuckAndLogic, card: Card) -> str | None:
    if game.state.turn == 1:
        return "There is no battle on the first turn of the game."
    cap = sum(level.face_up for level in game.pile(card.seat, LEVEL))
    if game.additions and game.times("attack") >= cap:
        return f"You may attack once for each face-up Level card, and you have {cap}."
    if card.rested:
        return f"{game.name(card)} is rested."
    if game.has(card, NO_ATTACK):
        return f"An effect stops {game.name(card)} from attacking."
    if all(reason for _, reason in _quarries(game, card)):
        return f"{game.name(card)} has nothing to attack."
    return None


def _quarries(game: LuckAndLogic, attacker: Card) -> Iterator[tuple[Card, str | None]]:
    """The member, or else the gate, on each circle, with why it may not be attacked."""
    occupied = occupants(game, rival := 1 - attacker.seat)
    past_gates, no_gates = game.has(attacker, terms.PAST_GATES), game.has(attacker, NO_DIRECT)
    for circle in CIRCLES:
        card, reason = occupied.get(circle) or game.gate(rival, circle), None
        circles = span(game, card) if circle in occupied else [circle]
        if card.zone == GATES and card.face_up:
            reason = f"The gate at {game.coordinate(card)} has already fallen."
        elif no_gates and card.zone == GATES:
            reason = f"{game.name(attacker)} cannot attack gates."
        elif (
            circle >= ROW
            and not past_gates
            and not any(game.is_reachable(rival, each) for each in circles)
        ):
            place = game.coordinate(card)
            reason = f"{place} can be attacked once the gate in front of it has fallen."
        elif circle in occupied and game.has(card, NO_DEFEND):
            reason = f"{game.name(card)} cannot be attacked."
        yield card, reason


def targets(game: LuckAndLogic, attacker: Card) -> Menu[Card]:
    """The rival's members, and their gates on empty circles."""
    rule = deciding_rule(game)
    soul = terms.SOUL_BONUS * len(game.attached(attacker)) * (rule.stat == POWER)
    mine = game.stat(attacker, rule.stat) + soul
    menu: Menu[Card] = Menu()
    for card, reason in _quarries(game, attacker):
        place = game.coordinate(card)
        if card.zone == GATES:
            name, label = "gate", f"{place} gate: it falls"
        else:
            name, theirs = game.name(card), game.stat(card, rule.stat)
            standing = "ahead" if beats(rule, mine, theirs) else "behind"
            label = f"{place} {name}: {standing}, {mine} to {theirs}"
        menu.add(Option("target", label, name, place), card, reason)
    return menu


def offer_attacks(game: LuckAndLogic, ask: Ask, menu: Menu[Move]) -> None:
    def declare(attacker: Card, target: Card) -> None:
        state, at_gate = game.state, target.zone == GATES
        state.phase, state.logic_used, attacker.rested = "Battle", [0, 0], True
        announce_attack(game, attacker, None if at_gate else target, target.seat)
        contest = [GateFalls(target.slot)] if at_gate else [Define(target.seat), Result()]
        game.push(*contest, ClearBattle(), EndAttack())

    attacks.offer_attacks(
        game, ask, menu, partial(why_not_attack, game), partial(targets, game), declare
    )


class GateFalls(Step, tag="luck.gate-falls"):
    circle: int

    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        attack = game.state.attack
        if attack and (attacker := game.find(attack.attacker)):
            game.break_gate(game.gate(attack.seat, self.circle), attacker)


class Define(Step, tag="luck.define"):
    """Intercepts and logic definition. The defender's first chance offers both together.

    `again` is whether the last to add a card wants to be asked again if the other side passes.
    """

    seat: int
    passes: int = 0
    may_intercept: bool = True
    again: bool | None = None

    def as_known_to(self, seat: int | None) -> Step:
        last_to_add = self.seat if self.passes else 1 - self.seat
        return self if seat == last_to_add else replace(self, again=None)

    def run(self, game: LuckAndLogic, ask: Ask) -> bool:
        pair, seat = fighters(game), self.seat
        if not pair or self.passes == 2:
            return not AGAIN
        member = pair[seat != game.state.active]
        helpers = logic.interceptors(game, member) if self.may_intercept else []
        room = game.state.logic_used[seat] < game.stat(member, LIMIT)
        has_cards = game.pile(seat, HAND) or logic.standing_level(game, seat)
        # Whoever is ahead when the other side passes has, as a rule, nothing to add.
        settled = self.passes == 1 and leader(game, *pair) is member
        wanted = stops_for(game, seat, key_moment=not settled)
        if self.passes == 1 and self.again is not None:
            wanted = self.again
        able = helpers or (room and has_cards) or might_invoke(game, seat)
        if not ask.is_answering and not (wanted and able):
            self._pass()
            return AGAIN
        ask.stop_for(seat)
        menu: Menu[Move] = Menu()
        for card in helpers:
            name, place = game.name(card), game.coordinate(card)
            label = f"Intercept with {place} {name}: {game.design(card).details[terms.LOGIC]}"
            menu.add(
                Option("intercept", label, name, place),
                partial(logic.intercept, game, card, member),
            )
        full = None if room else f"{game.name(member)} has reached its Limit."
        for card in game.pile(seat, HAND):
            reason = full or logic.why_not_define(game, card)
            menu.add(logic.option_for(game, card), partial(self._define, game, ask, card), reason)
        reason = full or (
            None if logic.standing_level(game, seat) else "No Level card is standing."
        )
        if game.rule(seat, terms.NO_BOOST):
            reason = "An effect stops your Level boosts."
        menu.add(
            Option("boost", "Level boost: draw, then place"), partial(self._boost, game), reason
        )
        offer_manual(game, ask, seat, menu)
        menu.add(Option("pass", "Pass unless they add", usual=True), self._pass)
        standing = "ahead" if leader(game, *pair) is member else "behind"
        move = ask.one(seat, f"{deciding_rule(game)}, and {game.name(member)} is {standing}.", menu)
        move()
        if menu.options[menu.meanings.index(move)].verb == MANUAL:
            self.passes = 0  # the other side may answer it
        return AGAIN

    def _pass(self) -> None:
        self.seat, self.passes, self.may_intercept = 1 - self.seat, self.passes + 1, False

    def _add(self, game: LuckAndLogic, *, again: bool | None) -> None:
        game.state.logic_used[self.seat] += 1
        self.again = again
        self.seat, self.passes, self.may_intercept = 1 - self.seat, 0, False

    def _define(self, game: LuckAndLogic, ask: Ask, card: Card) -> None:
        frames = logic.aim(game, ask, card)
        menu: Menu[bool] = Menu()
        menu.add(Option("then", "Then pass unless they add", usual=True), False)
        menu.add(Option("then", "Then ask me again"), True)
        again = ask.one(self.seat, f"Place {game.design(card).name}. And if they pass?", menu)
        logic.define(game, card, frames)
        self._add(game, again=again)

    def _boost(self, game: LuckAndLogic) -> None:
        logic.standing_level(game, self.seat)[0].rested = True
        game.log("boost", "{} rests a Level card for a Level boost.", Who(self.seat))
        game.announce("boosts", self.seat)
        game.draw(self.seat, 1)
        game.push(PlaceBoosted(self.seat))
        self._add(game, again=None)


class PlaceBoosted(Step, tag="luck.place-boosted"):
    """A Level boost must place a card: as a blank, if none is playable."""

    mid_effect: ClassVar[bool] = True

    seat: int

    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        if not (hand := game.pile(self.seat, HAND)) or not fighters(game):
            return
        ask.stop_for(self.seat)
        menu: Menu[Card] = Menu()
        for card in hand:
            menu.add(logic.option_for(game, card), card, logic.why_not_define(game, card))
        if menu.options:
            card = ask.one(self.seat, "Place a card for your Level boost.", menu)
            logic.define(game, card, logic.aim(game, ask, card))
            return
        for card in hand:
            name = game.design(card).name
            menu.add(Option("logic", f"{name}, as a blank", name), card)
        card = ask.one(self.seat, "Nothing is playable: place a card as a blank.", menu)
        game.move(card, terms.BATTLE)
        game.log("logic", "{} places {} as a blank.", Who(self.seat), game.name(card))


class Result(Step, tag="luck.result"):
    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        if not (pair := fighters(game)):
            return
        (attacker, defender), rule = pair, deciding_rule(game)
        totals = [game.stat(card, rule.stat) for card in pair]
        score = f"{rule.stat.title()} {{}} against {{}}: {{}}"
        if leader(game, *pair) is defender:
            _announce_result(game, defender, attacker)
            game.log("result", f"{score} holds.", *totals, game.name(defender), at=defender)
        elif DOOMED in game.cued and (saves := saves_for(game, defender)):
            game.log("result", f"{score} loses.", *totals, game.name(defender), at=defender)
            game.push(*saves, FallUnlessSaved(attacker.id, defender.id))
        else:
            wording = f"{score} goes to the Stock."
            game.log("result", wording, *totals, game.name(defender), at=defender)
            _fall(game, attacker, defender)


def _announce_result(game: LuckAndLogic, winner: Card, loser: Card, *, falls: bool = False) -> None:
    game.announce("wins-battle", winner.seat, winner)
    game.announce("loses-battle", loser.seat, loser, leaving=loser if falls else None)


def _fall(game: LuckAndLogic, attacker: Card, defender: Card) -> None:
    _announce_result(game, attacker, defender, falls=True)
    for event in ("slain", "destroyed", "leaves"):
        game.announce(event, defender.seat, defender, attacker, leaving=defender)
    for event in ("slays", "destroys"):
        game.announce(event, attacker.seat, attacker, defender, leaving=defender)
    game.count(f"lost {defender.seat}")
    for card in (*game.attached(defender), defender):
        game.move(card, STOCK, face_down=True)


class FallUnlessSaved(Step, tag="luck.fall-unless-saved"):
    mid_effect: ClassVar[bool] = True

    attacker: int
    defender: int

    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        attacker, defender = game.cards[self.attacker], game.cards[self.defender]
        if game.has(defender, DOOMED):
            game.log("result", "{} goes to the Stock.", game.name(defender), at=defender)
            _fall(game, attacker, defender)
        else:
            _announce_result(game, attacker, defender)


class ClearBattle(Step, tag="luck.clear-battle"):
    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        game.state.logic_given = []
        for seat in game.seats:
            cancelled = [card for card in game.pile(seat, PARADOX) if not card.face_up]
            for card in (
                *game.pile(seat, terms.BATTLE),
                *game.pile(seat, terms.INTERCEPT),
                *cancelled,
            ):
                game.move(card, DISCARD)
