"""What happens when a Spirit would be Defeated. It resolves at once, and joins no Sequence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

import msgspec

from engine.core.abilities import Condition, Frame, Ref
from engine.core.prompts import Ask
from engine.core.state import DISCARD, GONE, Card, Modifier, Step
from engine.effects.on_cards import CardEffect
from engine.effects.saving import DOOMED, saves_for, spare
from engine.games.chronicle.terms import RESILIENCE

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


def hold_back(game: Chronicle, cards: Sequence[Card], by: Card | None) -> list[Card]:
    """Of the Spirits that an effect Defeats, those that must wait for what might save them."""
    saves = {card: saves_for(game, card) for card in cards}
    held = [card for card in cards if saves[card]]
    endings = (Succumb(card.ref, by.ref if by else None) for card in held)
    game.push(*(step for card in held for step in saves[card]), *endings)
    return held


class Succumb(Step, tag="chronicle.succumb"):
    mid_effect: ClassVar[bool] = True

    card: Ref
    by: Ref | None

    def run(self, game: Chronicle, ask: Ask) -> None:
        if (card := game.find(self.card)) and game.has(card, DOOMED):
            game.destroy([card], game.find(self.by))


class Prop(msgspec.Struct):
    """R that a save added against a minus, to leave the Spirit at `level`."""

    card: Ref
    amount: int
    level: int


def ease_props(game: Chronicle) -> None:
    """When the minus ends, what was added against it must not lift the Spirit past its own R."""
    for prop in game.state.props:
        if card := game.find(prop.card):
            room = max(0, prop.level - game.design(card).stats[RESILIENCE])
            if (surplus := min(prop.amount, game.bonus(card, RESILIENCE) - room)) > 0:
                game.modify(card, Modifier(RESILIENCE, -surplus))
                prop.amount -= surplus
    game.state.props = [prop for prop in game.state.props if prop.amount and game.find(prop.card)]


class LeaveAt(CardEffect, tag="chronicle.leave-at"):
    """It stands with just this much R, the rest being damage."""

    field_only: ClassVar[bool] = True

    resilience: int

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            spare(card)
            whole = game.design(card).stats[RESILIENCE] + game.bonus(card, RESILIENCE)
            card.damage = max(0, whole - self.resilience)
            if whole < self.resilience:
                game.modify(card, Modifier(RESILIENCE, self.resilience - whole))
                game.state.props.append(Prop(card.ref, self.resilience - whole, self.resilience))
            game.log("resist", "{} stands with {} R.", game.name(card), self.resilience, at=card)


class Fell(Condition, tag="chronicle.fell"):
    """The Spirit that was just damaged has been Defeated since."""

    def holds(self, game: Chronicle, frame: Frame) -> bool:
        gone = (game.cards.get(ref[0]) for ref in frame.it or () if not game.find(ref))
        return any(card and card.zone in (DISCARD, GONE) for card in gone)
