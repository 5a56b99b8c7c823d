"""The meaning of what a player is forbidden to do: "your rival can't play items this turn"."""

from typing import Any

from msgspec.structs import replace

from engine.core.actions import NO_ATTACK, NO_PLAY
from engine.core.state import Until
from engine.core.stored import find_all
from engine.effects.filters import Kind
from engine.effects.text.changes import Duration
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import Players
from engine.effects.text.terse import Terse, bend
from engine.effects.text.words import Word

_THEIR_NEXT_TURN = Duration(Until.NEXT_TURN_ENDS, "ahead")


class Bans(Terse):
    """Each `deed_ban` is the names of the rules that it bends."""

    def forbid(self, players: Players, *parts: Any) -> Effects:
        names = (name for each in parts[:-1] for name in each)
        return tuple(effect for name in names for effect in self.barred(name, players, parts[-1]))

    def barred(self, name: str, players: Players, duration: Duration | None) -> Effects:
        from_now = duration == Duration(Until.NEXT_TURN_STARTS, "mine")
        if not (from_now or duration == _THEIR_NEXT_TURN):
            return bend(name, players, duration)
        if players.side != "rival":
            raise UnreadableError("Only your rival's next turn can be spoken of.")
        (now,) = bend(name, players, self.this_turn())
        return *[now] * from_now, replace(now, ahead=True)

    def their_next_turn(self, *_: int) -> Duration:
        return _THEIR_NEXT_TURN

    def playing(self, *nouns: Word) -> tuple[str, ...]:
        sorts = [list(find_all(getattr(each.value, "filters", ()), Kind)) for each in nouns]
        kinds = [kind for sort in sorts for each in sort for kind in each.kinds]
        if not all(sorts) or not set(kinds) <= set(self.dialect.played_kinds):
            raise UnreadableError("Only cards that are played for their effect can be barred.")
        return tuple(NO_PLAY + kind for kind in kinds)

    def attacking(self) -> tuple[str, ...]:
        if "again" in self.spelled() and not self.said_before("destroyed", "attack"):
            raise UnreadableError("Say “can't attack”.")
        return (NO_ATTACK,)
