"""Tools for the cards on the field."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from engine.core.abilities import Frame
from engine.core.actions import ARMOUR
from engine.core.attacks import has_attacked
from engine.core.designs import TOKEN, Design
from engine.core.events import plural
from engine.core.game import Game
from engine.core.prompts import Menu
from engine.core.state import Card, Until
from engine.core.table import LOST
from engine.effects.amounts import Amount
from engine.effects.modifiers import AttackAgain, Change, Modify, Ready, Rest
from engine.effects.on_cards import CardEffect, Damage, Destroy, Heal, MakeTokens
from engine.tools.desk import AMOUNTS, FEW, Desk, Tool, Use, menu_of, picked


def card_tool(
    label: str, effect: Callable[..., CardEffect], fits: Callable[[Card], object] = bool
) -> Tool:
    """A tool that asks only which cards on the field."""

    def plan(desk: Desk, cards: list[Card]) -> Use:
        return Use(f"{label.lower()} {desk.named(*cards)}", [effect(target=picked(*cards))])

    return Tool(label, f"{label} what?", lambda desk: desk.groups(fits), plan)


def _damage(desk: Desk, cards: list[Card]) -> Use:
    game, (card, *others) = desk.game, cards

    def label(amount: int) -> str:
        if others or not card.face_up:
            return str(amount)
        return f"{amount}: {game.forecast(card, amount, game.find(desk.frame.source))}"

    amount = desk.choose("How much damage?", ((label(each), each) for each in desk.sizes()))
    summary = f"deal {amount} damage to {desk.named(*cards)}"
    return Use(summary, [Damage(Amount(amount), target=picked(*cards))])


def _heal(desk: Desk, cards: list[Card]) -> Use:
    most = max(card.damage for card in cards)
    amount = desk.amount("Heal how much?", [*(n for n in desk.sizes() if n < most), most])
    summary = f"heal {amount} damage from {desk.named(*cards)}"
    return Use(summary, [Heal(Amount(amount), target=picked(*cards))])


def _change(desk: Desk, cards: list[Card]) -> Use:
    game = desk.game
    numbers = {**game.changeable, **({ARMOUR: AMOUNTS} if game.health else {})}
    names = [*numbers, *game.grantable, *game.conditions]
    name = desk.choose("Change what?", ((each, each) for each in names))
    if name in numbers:
        amount = desk.signed(f"Change {name} by how much?", desk.sizes(numbers[name]))
        told = f"{amount:+} {name.title() if name in game.stat_names else name}".replace("-", "−")
    elif name in game.grantable:
        ways = [(f"gains {name}", 1), (f"loses {name}", LOST)]
        told, amount = desk.choose("Gain it or lose it?", ((way[0], way) for way in ways))
    else:
        told, amount = name, 1
    durations = {
        "for this battle": (Until.BATTLE_ENDS, "mine"),
        "this turn": (Until.TURN_ENDS, "mine"),
        "until your next turn": (Until.NEXT_TURN_STARTS, "mine"),
        "through its controller's next turn": (Until.NEXT_TURN_ENDS, "its"),
        "while it stays": (Until.LEAVES, "mine"),
    }
    offered = list(durations)[game.state.attack is None :]
    lasting = desk.choose("For how long?", ((each, each) for each in offered))
    effect = Modify((Change(name, Amount(amount)),), *durations[lasting], target=picked(*cards))
    return Use(f"change {desk.named(*cards)}: {told}, {lasting.replace('your', 'their')}", [effect])


class AddCounters(CardEffect, tag="tools.add-counters"):
    field_only: ClassVar[bool] = True

    change: int

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            card.counters = max(0, card.counters + self.change)
            held = plural(card.counters, "counter")
            game.log("counter", f"{{}} has {held}.", game.name(card), at=card)


def _counters(desk: Desk, cards: list[Card]) -> Use:
    change = desk.signed("Add or remove how many?", FEW)
    way = "add {} to {}" if change > 0 else "remove {} from {}"
    summary = way.format(plural(abs(change), "counter"), desk.named(*cards))
    return Use(summary, [AddCounters(change, target=picked(*cards))])


def _spent(desk: Desk) -> Menu[list[Card]]:
    return desk.groups(lambda card: has_attacked(desk.game, card))


def _again(desk: Desk, cards: list[Card]) -> Use:
    return Use(f"let {desk.named(*cards)} attack again", [AttackAgain(target=picked(*cards))])


def _token_designs(desk: Desk) -> Menu[Design | None]:
    """The set's Token cards, those made so far, and None for a new one."""
    game = desk.game
    if game.is_full(desk.seat, token=True):
        return Menu()
    tokens = [(_token_label(game, d), d) for d in game.designs if d.kind == TOKEN]
    return menu_of([*tokens, ("A new Token", None)])


def _token_label(game: Game, design: Design) -> str:
    stats = (f"{game.stat_names[stat]}{value}" for stat, value in design.stats.items())
    return " ".join([design.name, *stats, *design.keywords])


def _tokens(desk: Desk, design: Design | None) -> Use:
    game = desk.game
    if design is None:
        stats = {
            stat: desk.amount(f"Its {stat.title()}?", [0] * (stat != game.health) + [*desk.sizes()])
            for stat in game.changeable
        }
        design = Design(TOKEN, "Token", TOKEN, stats)
    count = desk.amount("How many?", AMOUNTS[: game.most_tokens])
    return Use(
        f"create {count} × {_token_label(game, design)}", [MakeTokens(design, Amount(count))]
    )


DAMAGE = Tool("Damage", "Damage what?", Desk.groups, _damage)
HEAL = Tool("Heal", "Heal what?", lambda desk: desk.groups(lambda card: card.damage), _heal)
CHANGE = Tool("Stat or keyword", "Change which card?", Desk.groups, _change)
COUNTERS = Tool("Counters", "Counters on what?", Desk.groups, _counters)
TOKENS = Tool("Token", "Create which Token?", _token_designs, _tokens)
ATTACK_AGAIN = Tool("Attack again", "What may attack again?", _spent, _again)
REST = card_tool("Rest", Rest, lambda card: not card.rested)


def destroy_tool(label: str) -> Tool:
    return card_tool(label, Destroy)


def ready_tool(label: str) -> Tool:
    return card_tool(label, Ready, lambda card: card.rested)
