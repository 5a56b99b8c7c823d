"""The computer's seats. It thinks in a process of its own."""

from functools import lru_cache

from cogs.kit.worker import Worker
from cogs.match.manager import MatchManager, StaleError
from cogs.match.thinking import think
from data.store.matches import Match
from engine.core.designs import Pool
from engine.core.errors import IllegalMoveError

_packed = lru_cache(maxsize=8)(Pool.save)


class Computer:
    def __init__(self, manager: MatchManager, worker: Worker) -> None:
        self._manager = manager
        self._worker = worker

    async def move(self, match: Match) -> Match | None:
        """Make the computer's next move, if it has one."""
        while True:
            match = await self._manager.newest(match)
            series = match.series
            seat = next((at for at in series.awaited if at not in series.people), None)
            if seat is None or series.record.clock.hold:
                return None
            try:
                return await self._move(match, seat)
            except (StaleError, IllegalMoveError):
                if (await self._manager.newest(match)).revision == match.revision:
                    raise  # nobody got in first, so the move itself was bad

    async def _move(self, match: Match, seat: int) -> Match:
        series, game, manager = match.series, match.game, self._manager
        if series.record.preparing:
            prompt = series.prompt(seat)
            assert prompt
            picks = tuple(at for at, option in enumerate(prompt.options) if option.usual)
        elif not series.playing_people and len({each % 2 for each in series.people}) == 1:
            # Nobody wants to watch computers finish, so the person's partner gives up.
            partner = (series.people[0] + 2) % len(match.seats)
            return await manager.change(match, "concede", lambda s: s.concede_game(partner))
        else:
            position = game.key, _packed(game.pool), game.save()
            level = match.seats[seat].level
            picks = await self._worker.run(think, *position, seat, level, manager.new_chance())
        moved = await manager.play(match, seat, match.position, picks)
        assert isinstance(moved, Match)
        return moved
