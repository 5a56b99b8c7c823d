"""The meaning of what a player is forbidden to do: "your rival can't play items this turn"."""

from typing import Any

from msgspec.structs import replace

from engine.core.actions import NO_ATTACK, NO_PLAY
from engine.core.state import Until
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

    def forbid_and_spare(self, *parts: Any) -> Effects:
        ban, spared, duration = parts[-3:]
        forbidden = self.forbid(Players("rival"), ban, duration)
        return forbidden + self.not_to_be_attacked(spared, duration)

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
        return tuple(NO_PLAY + kind for kind in self.played_kinds(*nouns))

    def attacking(self) -> tuple[str, ...]:
        if "again" in self.spelled() and not self.said_before("destroyed", "attack"):
            raise UnreadableError("Say “can't attack”.")
        return (NO_ATTACK,)
