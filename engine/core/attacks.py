"""What attacks have in common: offering and declaring one, a kill in battle, and its end."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from engine.core.actions import NO_ATTACK
from engine.core.events import Who
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import FIELD, Attack, Card, Step, Until
from engine.core.windows import Move

if TYPE_CHECKING:
    from engine.core.game import Game

T = TypeVar("T")


def has_attacked(game: Game, card: Card) -> bool:
    return "attack" in game.state.used and f"attack {card.ref}" in game.state.used


def offer_attacks(
    game: Game,
    ask: Ask,
    menu: Menu[Move],
    why_not: Callable[[Card], str | None],
    targets: Callable[[Card], Menu[T]],
    then: Callable[[Card, T], None],
) -> None:
    """An option for each card on the turn player's field, which then asks for its target."""

    def pick_target(attacker: Card) -> None:
        title = f"What does {game.name(attacker)} attack?"
        then(attacker, ask.one(attacker.seat, title, targets(attacker)))

    barred = "An effect stops your attacks." if game.rule(game.state.active, NO_ATTACK) else None
    for card in game.pile(game.state.active, FIELD):
        if not (reason := barred or why_not(card)) or ask.explains:
            name, place = game.name(card, card.seat), game.coordinate(card)
            option = Option("attack", f"Attack with {place} {name}", name, place)
            menu.add(option, partial(pick_target, card), reason)


def announce_attack(
    game: Game, attacker: Card, defender: Card | None, seat: int, *, again: bool = False
) -> str:
    """Attack a card, or else the player in `seat`. Returns the news, for a response window.

    `again` is the same attack with a new target, which is neither counted nor triggered twice.
    """
    game.state.attack = Attack(attacker.ref, defender.ref if defender else None, seat)
    name = game.name(attacker)
    game.log(
        "attack",
        "{} attacks {}.",
        name,
        game.name(defender) if defender else Who(seat),
        at=attacker,
    )
    if not again:
        game.count("attack")
        if game.times(spare := f"spare attack {attacker.ref}"):
            game.state.used[spare] -= 1
            attacker.rested = False
        else:
            game.count(f"attack {attacker.ref}")
        game.announce("attacks", attacker.seat, attacker, defender)
    if defender is None:
        game.announce("attacks-directly", attacker.seat, attacker)
        return f"{name} attacks directly."
    game.announce("attacked", seat, defender, attacker)
    return f"{name} attacks {game.name(defender)} in {game.coordinate(defender)}."


def slay(game: Game, attacker: Card, defender: Card) -> None:
    game.announce("slain", defender.seat, defender, attacker, leaving=defender)
    game.announce("slays", attacker.seat, attacker, defender, leaving=defender)
    game.destroy([defender], attacker)


class EndAttack(Step, tag="end-attack"):
    def run(self, game: Game, ask: Ask) -> None:
        game.state.attack = None
        game.expire(Until.BATTLE_ENDS)
