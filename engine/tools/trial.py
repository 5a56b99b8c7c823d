"""Trying a tool on a copy of the game, to learn whether the rival must agree to it first."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.abilities import Effect
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.resolution import Resolve


class Trial(NamedTuple):
    pries: bool  # it shows its user a rival's hidden card
    ends: bool  # the game, or someone's part in it
    final: bool  # someone learns something, so it cannot fairly be taken back


def try_out(game: Game, effects: Sequence[Effect]) -> Trial:
    """What would come of these effects, as part of the ability that is resolving."""
    copy = game.copy()
    *under, resolve = copy.state.steps
    assert isinstance(resolve, Resolve)
    seat, resolve.frame.todo = resolve.frame.seat, list(effects)
    learned: dict[int, int] = {}
    last_option = Ask(lambda prompt: len(prompt.options) - 1)
    while len(copy.state.steps) > len(under):
        copy.run_step(last_option)
        # After each step, as a shuffle or the end of a look makes players forget.
        for card in game.cards.values():
            if knowers := copy.cards[card.id].known & ~card.known:
                learned[card.id] = learned.get(card.id, 0) | knowers
    while copy.check_defeats():
        pass
    copy.check_wins()
    rivals = game.team(seat + 1)
    return Trial(
        pries=any(game.cards[c].seat in rivals and by >> seat & 1 for c, by in learned.items()),
        ends=bool(copy.outcome) or copy.state.out != game.state.out,
        final=bool(learned) or copy.state.chance != game.state.chance,
    )
