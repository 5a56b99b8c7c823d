"""Attacks: who may attack what, and what comes of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.core import attacks
from engine.core.abilities import Ref
from engine.core.actions import NO_ATTACK, NO_DEFEND, NO_DIRECT
from engine.core.attacks import EndAttack, announce_attack, has_attacked, slay
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import FIELD, Card, Step
from engine.core.windows import Move
from engine.games.revion.calling import RushWindow, interruptions
from engine.games.revion.terms import BRAVE, DRIVE, DUEL, ENDURANCE, HIT, SNEAK

if TYPE_CHECKING:
    from engine.games.revion.game import Revion


def why_not_attack(game: Revion, card: Card) -> str | None:
    name = game.name(card)
    if card.rested:
        return f"{name} is resting: it can attack once it is ready, on a later turn."
    if has_attacked(game, card):
        return f"{name} has already attacked this turn."
    if game.has(card, NO_ATTACK):
        return f"An effect stops {name} from attacking."
    if game.state.turn == 1 and game.times("attack"):
        return "Only one creature may attack on the first turn of the game."
    # With no creature to attack, the rival is open to anything that may attack directly.
    if game.has(card, NO_DIRECT) and all(why_not_targets(game, card).values()):
        return f"{name} has nothing that it may attack."
    return None


def why_not_targets(game: Revion, attacker: Card) -> dict[Card | None, str | None]:
    """For each of the rival's creatures, and None for the rival, why it may not be attacked."""
    defenders = game.pile(1 - attacker.seat, FIELD)
    open_to_attack = [card for card in defenders if not game.has(card, NO_DEFEND)]
    brave = [card for card in open_to_attack if game.has(card, BRAVE)]
    guarded = f"{game.name(brave[0])} is Brave: it must be attacked first." if brave else None
    reasons: dict[Card | None, str | None] = {}
    for card in defenders:
        reasons[card] = None if card in brave else guarded
        if card not in open_to_attack:
            reasons[card] = f"{game.name(card)} cannot be attacked."
    blocked = open_to_attack and not game.has(attacker, SNEAK)
    defended = "Their creatures defend them: only Sneak gets past." if blocked else None
    reasons[None] = guarded or defended
    if game.has(attacker, NO_DIRECT):
        reasons[None] = f"{game.name(attacker)} {NO_DIRECT}."
    return reasons


def targets(game: Revion, attacker: Card) -> Menu[Card | None]:
    drive, hit = game.stat(attacker, DRIVE), game.stat(attacker, HIT)
    menu: Menu[Card | None] = Menu()
    for card, reason in why_not_targets(game, attacker).items():
        if card:
            name, place, result = game.name(card), game.coordinate(card), game.forecast(card, drive)
            result += f", −{hit} life" * (result == game.destroyed)
            menu.add(Option("target", f"{place} {name}: {result}", name, place), card, reason)
        else:
            menu.add(Option("target", f"Rival: −{hit} life", "Rival"), None, reason)
    return menu


def offer_attacks(
    game: Revion, ask: Ask, menu: Menu[Move], then: Callable[[Card, Card | None], None]
) -> None:
    attacks.offer_attacks(
        game, ask, menu, partial(why_not_attack, game), partial(targets, game), then
    )


def declare(
    game: Revion,
    attacker: Card,
    defender: Card | None,
    *,
    again: bool = False,
    second: bool = False,
) -> None:
    moment = announce_attack(game, attacker, defender, 1 - attacker.seat, again=again)
    game.push(RushWindow(moment, key_moment=True), Strike(second, interruptions(game)))


def _can_go_on(game: Revion, attacker: Card) -> bool:
    stopped = attacker.rested or game.has(attacker, NO_ATTACK)
    return attacker.seat == game.state.active and not stopped


class Strike(Step, tag="revion.strike"):
    """Settle the attack under way. `second` is a Duel's second attack."""

    second: bool = False
    rushes: int = -1

    def run(self, game: Revion, ask: Ask) -> None:
        attack = game.state.attack
        attacker = game.find(attack.attacker) if attack else None
        if attack is None or attacker is None or not _can_go_on(game, attacker):
            game.push(EndAttack())
            return
        defender = game.find(attack.defender)
        gone = attack.defender and not defender
        rushed = interruptions(game) != self.rushes
        # Only a Rush earns a new target. A ban that the attack itself triggered is on later ones.
        if game.rule(attacker.seat, NO_ATTACK) if rushed else gone:
            game.push(EndAttack())
            return
        if gone or why_not_targets(game, attacker).get(defender, True):
            legal = Menu[Card | None]() if self.second else targets(game, attacker)
            self._pick_again(game, ask, attacker, legal)
            return
        hit = game.stat(attacker, HIT)
        if defender:
            game.damage(defender, game.stat(attacker, DRIVE), attacker)
            if game.stat(defender, ENDURANCE):
                duel = [] if self.second else [Duel(attacker.ref, defender.ref)]
                game.push(EndAttack(), *duel)
                return
            slay(game, attacker, defender)
        game.push(EndAttack())
        if hit := game.hurt_player(attack.seat, hit):
            game.announce("hits", attacker.seat, attacker, amount=hit)

    def _pick_again(self, game: Revion, ask: Ask, attacker: Card, legal: Menu[Card | None]) -> None:
        menu: Menu[Move] = Menu()
        menu.barred = legal.barred
        for option, defender in zip(legal.options, legal.meanings, strict=True):
            menu.add(option, partial(declare, game, attacker, defender, again=True))

        def cancel() -> None:
            game.log("cancel", "{}'s attack is called off.", game.name(attacker))
            game.push(EndAttack())

        menu.add(Option("cancel", "Cancel the attack"), cancel)
        ask.one(attacker.seat, f"{game.name(attacker)} needs a new target", menu)()


class Duel(Step, tag="revion.duel"):
    attacker: Ref
    defender: Ref

    def run(self, game: Revion, ask: Ask) -> None:
        attacker, defender = game.find(self.attacker), game.find(self.defender)
        if not (attacker and defender and game.has(attacker, DUEL)):
            return
        if not _can_go_on(game, attacker) or game.rule(attacker.seat, NO_ATTACK):
            return
        legal = targets(game, attacker)
        if defender not in legal.meanings:
            return
        again = legal.options[legal.meanings.index(defender)]
        menu: Menu[bool] = Menu()
        menu.add(Option("yes", f"Attack again, {again.label}", again.card, again.place), True)
        menu.add(Option("no", "Stop"), False)
        if ask.one(attacker.seat, f"{game.name(attacker)} has Duel. Attack again?", menu):
            spare = not has_attacked(game, attacker)
            declare(game, attacker, defender, second=True)
            if spare:  # Duel does not use up an extra attack that an effect gave
                game.state.used.pop(f"attack {attacker.ref}", 0)
