"""What Revion's own words do."""

from engine.core.abilities import Effect


class PrintedKey(Effect, tag="revion.printed-key"):
    """A Key written in the Soul text, which counts as if it were in the Keys column."""

    key: str
    evolves_from: str = ""
