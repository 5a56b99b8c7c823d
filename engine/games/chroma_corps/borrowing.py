"""Using another cadet's Skill as one's own."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Frame
from engine.core.resolution import Resolve, announce_use
from engine.core.state import Card
from engine.effects.filters import Filter
from engine.effects.on_cards import CardEffect
from engine.games.chroma_corps.terms import SKILL

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


def _borrowed(frame: Frame, lender: Card) -> Frame:
    return Frame(frame.source, lender.design, 0, frame.seat, frame.slot)


class Lendable(Filter, tag="chroma.lendable"):
    """It has a Skill whose terms the borrower can meet, and which is not itself borrowed."""

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        if [each.label for each in game.design(card).abilities] != [SKILL]:
            return False
        skill = game.ability(use := _borrowed(frame, card))
        return (
            not skill.once_a_game
            and not any(isinstance(each, Borrow) for each in skill.every_effect)
            and (not skill.condition or skill.condition.holds(game, use))
            and all(cost.payable(game, use) for cost in skill.costs)
        )


class Borrow(CardEffect, tag="chroma.borrow"):
    request: ClassVar[str] = "choose whose Skill to use"
    field_only: ClassVar[bool] = True

    def hint(self, game: ChromaCorps, frame: Frame, card: Card) -> str:
        return game.design(card).abilities[0].text

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            skill = game.ability(use := _borrowed(frame, card))
            use.todo = [*skill.costs, *skill.effects]
            announce_use(game, use)
            game.push(Resolve(use))
