"""Negating a link of the Sequence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.abilities import Condition, Effect, Frame
from engine.core.prompts import Ask, Menu, Option
from engine.games.chronicle.rivals import THAT_RIVAL

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle
    from engine.games.chronicle.sequence import Link

NUMBER = "link"  # a frame's note of which of the turn's links it is
TO_THE_GRAVE = "to the Grave"  # a note on the frame of a negated card


class Negate(Effect, tag="chronicle.negate"):
    """Negate a rival link of these card types or Skill keywords, or only their `latest`."""

    kinds: tuple[str, ...]
    latest: bool = False
    to_grave: bool = False

    def _links(self, game: Chronicle, frame: Frame) -> list[Link]:
        theirs = [link for link in game.state.sequence if link.frame.seat % 2 != frame.seat % 2]
        if (picked := frame.notes.get("negates")) is not None:
            theirs = [link for link in theirs if link.frame.notes.get(NUMBER, 0) == picked]
        elif self.latest:  # the Triggers that it set off do not count
            theirs = [link for link in theirs if not game.ability(link.frame).triggers][-1:]
        return [link for link in reversed(theirs) if not link.negated and self._fits(game, link)]

    def _fits(self, game: Chronicle, link: Link) -> bool:
        sorts = {game.designs[link.frame.design].kind, *game.ability(link.frame).keywords}
        return not sorts.isdisjoint(self.kinds)

    def pick(self, game: Chronicle, frame: Frame, ask: Ask) -> dict[str, int]:
        """The notes that fix which link it is, and whose."""
        menu: Menu[Frame] = Menu()
        for link in self._links(game, frame):
            name, place = game.designs[link.frame.design].name, game.state.sequence.index(link) + 1
            option = Option("choose", f"Link {place}, {name}", name)
            menu.add(option, link.frame)
        if not menu.options:
            return {"negates": -1}
        picked = ask.one(frame.seat, "Negate which?", menu)
        return {"negates": picked.notes.get(NUMBER, 0), THAT_RIVAL: picked.seat}

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        links = self._links(game, frame)[:1]
        frame.notes["affected"] = len(links)
        for link in links:
            link.negated = True
            link.frame.notes |= {TO_THE_GRAVE: 1} if self.to_grave else {}
            game.log("negate", "{} is negated.", game.designs[link.frame.design].name)

    def futile(self, game: Chronicle, frame: Frame) -> bool:
        return not self._links(game, frame)

    def threatens(self, game: Chronicle, frame: Frame, seat: int) -> bool:
        return any(link.frame.seat == seat for link in self._links(game, frame))


class CanNegate(Condition, tag="chronicle.can-negate"):
    negation: Negate

    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return not self.negation.futile(game, frame)
