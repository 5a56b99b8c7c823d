"""Which cadets an attachment may go on, and moving it from one to another."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Frame
from engine.core.state import DISCARD, Card
from engine.effects.filters import Filter
from engine.effects.on_cards import CardEffect
from engine.games.chroma_corps import terms

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


def fitting(game: ChromaCorps, item: Card, cadets: list[Card]) -> list[Card]:
    design = game.designs[item.design]
    for index in design.cued.get(terms.FITS, ()):
        boosts = design.abilities[index].effects[0].boosts(game, item.frame(index))
        cadets = [cadet for cadet, *_ in boosts if cadet in cadets]
    return cadets


def _on_it(game: ChromaCorps, frame: Frame) -> list[Card]:
    return [item for cadet in game.find_each(frame.it or ()) for item in game.attached(cadet)]


class CanTake(Filter, tag="chroma.can-take"):
    """The attachment of the cadet just chosen could move to this one."""

    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        items = _on_it(game, frame)
        return any(item.host != card.id and fitting(game, item, [card]) for item in items)


class HandOn(CardEffect, tag="chroma.hand-on"):
    request: ClassVar[str] = "choose the cadet that gets the attachment"
    field_only: ClassVar[bool] = True

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for item, host in zip(_on_it(game, frame), cards, strict=False):
            for old in game.attached(host):
                game.send(old, DISCARD)
            item.host = host.id
            game.log("attach", "{} moves to {}.", game.name(item), game.name(host), at=host)
            game.announce("equipped", frame.doer, host)
