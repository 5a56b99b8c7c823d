"""Tools for life, chance and what is under way."""

from __future__ import annotations

from collections.abc import Iterator

from engine.core.abilities import Effect, Frame
from engine.core.game import Game
from engine.core.prompts import Ask, Menu
from engine.core.resolution import Resolve
from engine.effects.amounts import Amount
from engine.effects.flow import FlipCoins, RollDie
from engine.effects.on_players import CancelAttack, GainLife, LoseLife
from engine.tools.desk import AMOUNTS, Desk, Tool, Use, as_player, menu_of


def life_tool(label: str, amounts: range = AMOUNTS) -> Tool:
    def plan(desk: Desk, seat: int) -> Use:
        change = desk.signed("By how much?", desk.sizes(amounts))
        effect = GainLife(Amount(change)) if change > 0 else LoseLife(Amount(-change))
        what = f"{desk.whose(seat, public=True)} {desk.game.life_name}"
        summary = f"{'raise' if change > 0 else 'lower'} {what} by {abs(change)}"
        return Use(summary, as_player(seat, effect))

    return Tool(label, f"Whose {label}?", Desk.players, plan)


def _chances(desk: Desk) -> Menu[Use]:
    uses = [
        Use("flip a coin", [FlipCoins()]),
        *(Use(f"flip {count} coins", [FlipCoins(count)]) for count in AMOUNTS[1:5]),
        Use("roll a die", [RollDie()]),
    ]
    return menu_of((use.summary, use) for use in uses)


def _waiting(game: Game) -> Iterator[Frame]:
    """The abilities that have triggered or begun, and still have something to do."""
    yield from game.state.triggered
    for step in game.state.steps[:-1]:
        if isinstance(step, Resolve):
            effects = game.ability(step.frame).effects
            if any(effect in effects for effect in step.frame.todo):
                yield step.frame


class NegateAbility(Effect, tag="tools.negate-ability"):
    position: int  # among those waiting

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        negated = list(_waiting(game))[self.position]
        effects = game.ability(negated).effects
        negated.todo = [effect for effect in negated.todo if effect not in effects]
        game.state.triggered = [each for each in game.state.triggered if each is not negated]
        game.log("negate", "{} is negated.", game.designs[negated.design].name)


def _negatable(desk: Desk) -> Menu[Use]:
    game = desk.game
    found: list[tuple[str, Effect]] = [("the attack", CancelAttack())] * bool(game.state.attack)
    found += game.negatable()
    for position, frame in enumerate(_waiting(game)):
        name = game.designs[frame.design].name
        found.append((f"{name}'s ability ({position + 1})", NegateAbility(position)))
    return menu_of((what, Use(f"negate {what}", [effect])) for what, effect in found)


CHANCE = Tool("Coin or die", "Which?", _chances, lambda _, use: use)
NEGATE = Tool("Negate", "Negate what?", _negatable, lambda _, use: use)
