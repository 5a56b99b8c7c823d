"""What the computer's process runs. It imports the engine and no more, so that it starts fast."""

from functools import lru_cache

from engine.core.chance import Chance
from engine.core.designs import Pool
from engine.games import RULESETS
from engine.opponent import choose

_pool = lru_cache(maxsize=8)(Pool.load)


def think(
    key: str, pool: bytes, state: bytes, seat: int, level: str, chance: Chance
) -> tuple[int, ...]:
    return choose(level, RULESETS[key].game.load(state, _pool(pool)), seat, chance)
