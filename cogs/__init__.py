"""Everything that a person talks to."""
