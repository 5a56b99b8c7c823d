"""Resolving a Sequence: its links from the last, and then their Aftermath."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.abilities import Effect, Frame
from engine.core.prompts import Ask
from engine.core.resolution import Resolve
from engine.core.state import AGAIN, DISCARD, Step
from engine.effects.using import PutAway
from engine.games.chronicle.negating import TO_THE_GRAVE
from engine.games.chronicle.requirements import Throughout
from engine.games.chronicle.terms import (
    ARCANA,
    RELOAD,
    SEQUENCE,
)

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class ResolveSequence(Step, tag="chronicle.resolve-sequence"):
    def run(self, game: Chronicle, ask: Ask) -> bool:
        state = game.state
        if state.sequence:
            link = state.sequence.pop()
            frame, name = link.frame, game.designs[link.frame.design].name
            proviso = game.ability(frame).condition
            if isinstance(proviso, Throughout) and not (link.negated or proviso.holds(game, frame)):
                link.negated = True
                game.log("negate", "The “if” on {} no longer holds.", name)
            if not link.negated and game.has_lost_skills(game.find(frame.source)):
                link.negated = True
                game.log("negate", "{} has lost its Skills.", name)
            if link.negated:
                frame.todo = []
            elif link.in_company:
                game.log("resolve", "{} resolves.", name)
            lingers = game.ability(frame).aftermath and not link.negated
            frame.todo.append(AwaitAftermath() if lingers else _put_away(game, frame))
            game.push(Resolve(frame))
            return AGAIN
        if state.aftermath:
            order = state.order[state.order.index(state.active) :] + state.order
            frames = sorted(state.aftermath, key=lambda frame: order.index(frame.seat))
            state.aftermath = []
            game.push(*map(Resolve, frames))
            return AGAIN
        state.resolving = False
        return not AGAIN


class AwaitAftermath(Effect, tag="chronicle.await-aftermath"):
    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        later = frame.copy()
        later.todo = [BeginAftermath(), *game.ability(frame).aftermath, _put_away(game, frame)]
        game.state.aftermath.append(later)


class BeginAftermath(Effect, tag="chronicle.begin-aftermath"):
    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        game.log("aftermath", "Aftermath of {}.", game.designs[frame.design].name)


def _put_away(game: Chronicle, frame: Frame) -> Effect:
    reused = game.designs[frame.design].kind == ARCANA and TO_THE_GRAVE not in frame.notes
    return PutAway(SEQUENCE, RELOAD if reused else DISCARD)
