"""Carrying out an ability by hand: a tool at a time, and then the rival's review.

It is all one effect, so defeats, triggers and wins wait until the review is over.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from msgspec.structs import replace

from engine.core.abilities import Aim, Effect, Frame
from engine.core.events import Quote, Who, plural
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import by_card, by_name
from engine.core.stored import Open, find_all
from engine.core.windows import Stance
from engine.tools import verbs
from engine.tools.desk import RIVALS, Desk, Picked, Tool
from engine.tools.trial import try_out

if TYPE_CHECKING:
    from engine.tools.game import GameWithTools

MOST_TOOLS = 20
MOST_DISPUTES = 2
TOOLS_USED = "tools"  # a count for the turn

Next: TypeAlias = list[Effect]


def _name(game: Game, frame: Frame) -> str:
    return game.designs[frame.design].name


class ByHand(Effect, tag="tools.by-hand"):
    """The player picks a tool or is done. Each use leads to a new one of these."""

    repair: bool = False
    tries: int = 0
    done: tuple[str, ...] = ()  # a summary of each use that stands
    reviewed: int = 0  # how many of those the rival has had their say on
    disputes: int = 0
    may_end: bool = False  # the rival has agreed to the game's end
    before: bytes = b""  # the game as it was before the last `undoable` uses
    undoable: int = 0

    def threatens(self, game: Game, frame: Frame, seat: int) -> bool:
        return seat % 2 != frame.seat % 2  # for all that the bot can tell

    def apply(self, game: GameWithTools, frame: Frame, ask: Ask) -> Next:
        desk = Desk(game, frame, ask)
        menu: Menu[Callable[[], Next]] = Menu()
        for tool in game.tools if self.tries < MOST_TOOLS else ():
            if (choices := tool.choices(desk)).options:
                menu.add(Option(verbs.TOOL, tool.label), partial(self._use, desk, tool, choices))
        if self.undoable and game.can_take_back(self.before):
            label = f"Take back {plural(self.undoable, 'tool')}"
            menu.add(Option(verbs.TOOL, label), partial(self._take_back, game, frame))
        menu.add(Option("done", self._closing(game, frame)), partial(self._finish, game, frame))
        return ask.one(frame.seat, self._title(game, frame), menu)()

    def _title(self, game: Game, frame: Frame) -> str:
        name = _name(game, frame)
        if self._is_disputed():
            return f"Your rival disputes {name}. Put it right, or stand by it."
        if self.repair:
            return f"Repair {name} with the table tools."
        return f"Carry out {name} by hand: {game.ability(frame).text}"

    def _closing(self, game: Game, frame: Frame) -> str:
        if self._is_disputed():
            return "Stand by it"
        if self.done:
            return "Done"
        return "It does not apply" if self._was_prompted(game, frame) else "Do nothing"

    def _is_disputed(self) -> bool:
        return bool(self.done) and self.reviewed == len(self.done)

    def _was_prompted(self, game: Game, frame: Frame) -> bool:
        return not self.repair and bool(game.ability(frame).triggers)

    def _use(self, desk: Desk, tool: Tool, choices: Menu[object]) -> Next:
        game, frame = desk.game, desk.frame
        desk.ask.confirm()  # a tool with only one thing to work on must still show which
        summary, effects = tool.plan(desk, desk.ask.one(desk.seat, tool.question, choices))
        # Aimed in advance, cards are reached at any range.
        frame.aims = [Aim(target, list(target.refs)) for target in find_all(effects, Picked)]
        trial = try_out(game, effects)
        use = UseTool(replace(self, tries=self.tries + 1), summary, tuple(effects), trial.final)
        ends = trial.ends and not self.may_end
        if not (trial.pries or ends):
            return [use]
        wording = "{} asks, for {}, to {}."
        game.log("consent", wording, Who(desk.seat), _name(game, frame), Quote(summary))
        return [Consent(use, ends)]

    def _take_back(self, game: GameWithTools, frame: Frame) -> Next:
        game.take_back(self.before)
        wording = f"{{}} takes back the last {plural(self.undoable, 'tool')} used for {{}}."
        game.log("tool", wording, Who(frame.seat), _name(game, frame))
        done = self.done[: -self.undoable]
        reviewed = min(self.reviewed, len(done))
        return [ByHand(self.repair, self.tries, done, reviewed, self.disputes)]

    def _finish(self, game: Game, frame: Frame) -> Next:
        who, name = Who(frame.seat), _name(game, frame)
        if self.tries >= MOST_TOOLS:
            game.log("tool", "One ability may use {} tools, and {} has.", MOST_TOOLS, name)
        if self._is_disputed():
            wording = "{} stands by {}. To take it further, ask for an undo or a judge under More."
            game.log("dispute", wording, who, name)
        elif self.done:
            return [Review(self)] if self.disputes < MOST_DISPUTES else []
        else:
            game.log("tool", "{} does nothing for {}.", who, name)
            if self._was_prompted(game, frame) and not self.tries:
                for deed in (by_name(frame), by_card(frame)):  # so it is not this turn's one use
                    game.state.used[deed] = max(0, game.times(deed) - 1)
        return []


class UseTool(Effect, tag="tools.use-tool"):
    by_hand: ByHand
    summary: str
    effects: tuple[Open[Effect], ...]
    final: bool

    def apply(self, game: GameWithTools, frame: Frame, ask: Ask) -> Next:
        after = replace(self.by_hand, done=(*self.by_hand.done, self.summary))
        if self.final:
            after.before, after.undoable = b"", 0
        else:
            after.before, after.undoable = after.before or game.save(), after.undoable + 1
        game.count(TOOLS_USED)
        wording = "{}, by hand for {}: {}."
        game.log("tool", wording, Who(frame.seat), _name(game, frame), Quote(self.summary))
        return [*self.effects, after]


def consents(game: Game, ask: Ask, seat: int, question: str) -> bool:
    """Put a request of this seat's to its rival."""
    rival = game.next_rival(seat)
    menu: Menu[bool] = Menu()
    menu.add(Option(verbs.ALLOW, "Allow"), True)
    menu.add(Option(verbs.REFUSE, "Refuse"), False)
    allowed = ask.one(rival, question, menu)
    game.log("consent", f"{{}} {'allows' if allowed else 'refuses'} it.", Who(rival))
    return allowed


class Consent(Effect, tag="tools.consent"):
    use: UseTool
    ends: bool

    def apply(self, game: Game, frame: Frame, ask: Ask) -> Next:
        why = "decides the game" if self.ends else "shows them a hidden card of your side"
        if self.ends and len(game.standing()) > 2:
            why = "puts a player out"
        request = self.use.summary.replace(RIVALS, "your")
        question = f"For {_name(game, frame)}, your rival asks to {request}. That {why}."
        by_hand = self.use.by_hand
        if not consents(game, ask, frame.seat, question):
            return [by_hand]
        return [replace(self.use, by_hand=replace(by_hand, may_end=by_hand.may_end or self.ends))]


class Review(Effect, tag="tools.review"):
    """The rival's one chance to object. Accepting is not logged, so it reads as a stance does."""

    by_hand: ByHand

    def apply(self, game: Game, frame: Frame, ask: Ask) -> Next:
        rival, name, by_hand = game.next_rival(frame.seat), _name(game, frame), self.by_hand
        if game.stances[rival] is Stance.NEVER and not ask.is_answering:
            return []
        menu: Menu[bool] = Menu()
        menu.add(Option(verbs.DISPUTE, "Dispute"), True)
        menu.add(Option(verbs.ACCEPT, "Accept", usual=True), False)
        done = "; ".join(by_hand.done).replace(RIVALS, "your")
        if not ask.one(rival, f"For {name}, your rival chose to {done}. Is that right?", menu):
            return []
        game.log("dispute", "{} disputes what was done for {}.", Who(rival), name)
        return [replace(by_hand, reviewed=len(by_hand.done), disputes=by_hand.disputes + 1)]
