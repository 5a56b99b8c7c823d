"""The five sorts of logic: Power, Aura, Limit, Tactics and Paradox."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.abilities import Frame, Timing
from engine.core.events import Who
from engine.core.prompts import Ask, Option
from engine.core.resolution import why_not_activate, why_not_trigger
from engine.core.state import DISCARD, FIELD, HAND, Card, Modifier, Step, Until
from engine.core.stored import find_all
from engine.effects.filters import Group
from engine.effects.using import take_aim
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.members import why_not_afford
from engine.games.luck_and_logic.retracting import note_gift
from engine.games.luck_and_logic.terms import LOGIC, MEMBERS, PARADOX, PARADOX_RULE, POWER
from engine.games.luck_and_logic.totals import face_up_paradoxes, fighters

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic


def logic_of(game: LuckAndLogic, card: Card) -> tuple[str, int]:
    """The amount is 0 where the card's Text gives it."""
    stat, _, amount = game.design(card).details.get(LOGIC, "").partition(" ")
    return stat.casefold(), int(amount or 0)


def interceptors(game: LuckAndLogic, defender: Card) -> list[Card]:
    pair = fighters(game)
    if game.rule(defender.seat, terms.NO_INTERCEPT) or (
        pair and game.has(pair[0], terms.UNSTOPPABLE)
    ):
        return []
    able = (c for c in game.pile(defender.seat, FIELD) if not game.has(c, terms.NO_INTERCEPT))
    others = (card for card in able if card is not defender)
    return [card for card in others if logic_of(game, card)[0] == POWER]


def standing_level(game: LuckAndLogic, seat: int) -> list[Card]:
    return [card for card in game.pile(seat, terms.LEVEL) if not card.rested]


def _strengthen(game: LuckAndLogic, card: Card, member: Card, verb: str) -> None:
    stat, amount = logic_of(game, card)
    if not amount:
        game.log("logic", f"{{}} {verb} {{}}.", Who(member.seat), game.name(card), at=member)
        for frame in _effects(game, card):
            game.begin_ability(frame)
        return
    game.modify(member, boost := Modifier(stat, amount, Until.BATTLE_ENDS))
    note_gift(game, card, member, boost)
    wording = f"{{}} {verb} {{}}: {stat.title()} +{amount}, now {{}}."
    game.log(
        "logic", wording, Who(member.seat), game.name(card), game.stat(member, stat), at=member
    )


def intercept(game: LuckAndLogic, card: Card, defender: Card) -> None:
    game.announce("intercepts", card.seat, card, leaving=card)
    game.announce("leaves", card.seat, card, leaving=card)
    game.move(card, terms.INTERCEPT)
    _strengthen(game, card, defender, "intercepts with")


def option_for(game: LuckAndLogic, card: Card) -> Option:
    design = game.design(card)
    does = design.details.get(LOGIC) or design.details.get(PARADOX_RULE) or design.kind.title()
    if design.kind == PARADOX and face_up_paradoxes(game):
        does = "cancels the Paradox"
    return Option("logic", f"{design.name}: {does}", design.name)


def _effects(game: LuckAndLogic, card: Card) -> list[Frame]:
    design = game.design(card)
    return [
        card.frame(index)
        for index, ability in enumerate(game.abilities(card))
        if (design.kind not in MEMBERS or ability.label == LOGIC)
        and ability.timing is Timing.ACTIVATED
        and ability.zone == HAND
    ]


def why_not_define(game: LuckAndLogic, card: Card) -> str | None:
    design = game.design(card)
    if design.kind in MEMBERS:
        return None if LOGIC in design.details else f"{design.name} has no Logic."
    reasons = [game.why_not_play_sort(card), why_not_afford(game, card)]
    # A Paradox with nothing to affect is still played for its rule.
    why_not = why_not_activate if design.kind == terms.TACTICS else why_not_trigger
    reasons += [why_not(game, frame) for frame in _effects(game, card)]
    return next(filter(None, reasons), None)


def aim(game: LuckAndLogic, ask: Ask, card: Card) -> list[Frame]:
    """The effect of a Tactics or Paradox, if it has one that applies, with its choices made."""
    if game.design(card).kind in MEMBERS:
        return []
    frames = [
        frame
        for frame in _effects(game, card)
        if not why_not_trigger(game, frame)
        and all(cost.payable(game, frame) for cost in game.ability(frame).costs)
    ]
    costs_stock = game.price(card, terms.COST) > 0
    for frame in frames:
        # Paying its Cost changes what there is to choose in the Stock and the Drop.
        groups = find_all(game.ability(frame).effects, Group) if costs_stock else ()
        if not any(group.zone in (terms.STOCK, DISCARD) for group in groups):
            take_aim(game, ask, frame)
    return frames


def define(game: LuckAndLogic, card: Card, frames: list[Frame]) -> None:
    design, seat = game.design(card), card.seat
    if design.kind in MEMBERS:
        pair = fighters(game)
        assert pair
        game.move(card, terms.BATTLE)
        _strengthen(game, card, pair[seat != game.state.active], "defines")
        game.announce("defined", seat, card)
        return
    game.pay_stock(seat, game.price(card, terms.COST))
    game.move(card, PARADOX if design.kind == PARADOX else terms.BATTLE)
    rule = f" {design.details[PARADOX_RULE]}." if design.kind == PARADOX else ""
    game.log("logic", f"{{}} plays {{}}.{rule}", Who(seat), design.name)
    game.note_play(card)
    if design.kind == PARADOX:
        game.announce("paradox", seat)
        game.push(CancelParadoxes())
    for frame in frames:
        frame.source = card.ref
        game.begin_ability(frame)


class CancelParadoxes(Step, tag="luck.cancel-paradoxes"):
    def run(self, game: LuckAndLogic, ask: Ask) -> None:
        if len(paradoxes := face_up_paradoxes(game)) > 1:
            for card in paradoxes:
                game.announce("cancelled", card.seat, card)
                card.face_up = False
            game.log("paradox", "The two Paradoxes cancel each other.")
