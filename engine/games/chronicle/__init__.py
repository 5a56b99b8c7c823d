"""Chronicle: Spirit Tactics: Spirits on a grid, and Sequences of responses."""
