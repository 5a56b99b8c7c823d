"""The rules of every game, with no I/O, clock or Discord."""
