"""How fast one user may start expensive work: imports, exports, pictures and new matches."""

import math
from collections.abc import Callable
from datetime import datetime

from engine.core.errors import RefusedError
from engine.core.events import plural

IN_A_BURST = 20
SECONDS_EACH = 3


class Pace:
    def __init__(self, clock: Callable[[], datetime]) -> None:
        self._clock = clock
        self._rested_at: dict[int, float] = {}  # when each user has their whole burst back

    def take(self, user_id: int) -> None:
        """Count one piece of work, or refuse it."""
        now = self._clock().timestamp()
        self._rested_at = {user: at for user, at in self._rested_at.items() if at > now}
        rested_at = self._rested_at.get(user_id, now) + SECONDS_EACH
        if (wait := rested_at - now - IN_A_BURST * SECONDS_EACH) > 0:
            raise RefusedError(f"Not so fast: try again in {plural(math.ceil(wait), 'second')}.")
        self._rested_at[user_id] = rested_at
