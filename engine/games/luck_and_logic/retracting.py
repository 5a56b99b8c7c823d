"""Taking a card out of a battle's logic, and with it what it gave."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

import msgspec

from engine.core.abilities import Frame, Ref
from engine.core.state import DISCARD, Card, Modifier
from engine.effects.on_cards import CardEffect
from engine.games.luck_and_logic import terms

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic

LOGIC_ZONES = (terms.BATTLE, terms.INTERCEPT)


class Gift(msgspec.Struct, array_like=True):
    source: Ref
    member: Ref
    modifier: Modifier


def note_gift(game: LuckAndLogic, source: Card, member: Card, modifier: Modifier) -> None:
    if source.zone in LOGIC_ZONES:
        game.state.logic_given.append(Gift(source.ref, member.ref, modifier))


class Retract(CardEffect, tag="luck.retract"):
    request: ClassVar[str] = "choose the logic to drop"

    def affect(self, game: LuckAndLogic, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            for gift in (each for each in game.state.logic_given if each.source == card.ref):
                member = game.find(gift.member)
                if member and gift.modifier in member.modifiers:
                    member.modifiers = list(member.modifiers)
                    member.modifiers.remove(gift.modifier)
            game.send(card, DISCARD)
