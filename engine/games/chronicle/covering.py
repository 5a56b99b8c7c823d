"""A ban or protection on all Spirits of a sort or in a place, whichever those come to be."""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec
from msgspec.structs import replace

from engine.core.abilities import Frame, Ref, Target
from engine.core.game import Game
from engine.core.state import AHEAD, FIELD, Card, Modifier, Until
from engine.core.stored import Open
from engine.effects.flow import put_off
from engine.effects.modifiers import AttackAgain, Change, Modify
from engine.games.chronicle.terms import TWICE

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class Cover(msgspec.Struct):
    frame: Frame
    spirits: Open[Target]
    modifiers: list[Modifier]
    covered: list[Ref]


class Blanket(Modify, tag="chronicle.blanket"):
    """The changes that are `following` come and go with the Spirits. Any others stay put."""

    covers_arrivals: ClassVar[bool] = True

    following: tuple[Change, ...] = ()

    def affect(self, game: Any, frame: Frame, cards: list[Card]) -> None:
        super().affect(game, frame, cards)
        if not self.following:
            return
        seat = frame.seat if self.whose == "mine" else game.next_rival(frame.seat)
        timed = Modifier("", 0, self.until, seat, game.state.turn)
        modifiers = [
            replace(timed, name=AHEAD * self.later + each.name, amount=each.amount.number)
            for each in self.following
        ]
        covered = [card.ref for card in cards]
        game.state.covers.append(Cover(put_off(frame, ()), self.target, modifiers, covered))

    def futile(self, game: Game, frame: Frame) -> bool:
        return not self.following and super().futile(game, frame)


class AllAttackTwice(AttackAgain, tag="chronicle.all-attack-twice"):
    """A Spirit that comes to fit later is marked, and gets its due when it attacks."""

    def affect(self, game: Any, frame: Frame, cards: list[Card]) -> None:
        super().affect(game, frame, cards)
        mark = Modifier(TWICE, 1, Until.TURN_ENDS, frame.seat, game.state.turn)
        covered = [card.ref for card in cards]
        game.state.covers.append(Cover(put_off(frame, ()), self.target, [mark], covered))

    def futile(self, game: Game, frame: Frame) -> bool:
        return False


def follow_spirits(game: Chronicle) -> None:
    for cover in game.state.covers:
        inside = cover.spirits.cards(game, cover.frame)
        for card in inside:
            if card.ref not in cover.covered:
                card.modifiers = [*card.modifiers, *map(copy, cover.modifiers)]
        for card in game.find_each(cover.covered):
            if card.zone == FIELD and card not in inside:
                card.modifiers = list(card.modifiers)
                for each in (each for each in cover.modifiers if each in card.modifiers):
                    card.modifiers.remove(each)
        cover.covered = [card.ref for card in inside]
        game.changed()
