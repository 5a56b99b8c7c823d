"""Errors whose message is written for a player."""


class RefusedError(Exception):
    """A request was turned down and nothing changed. The message says why."""


class IllegalMoveError(RefusedError):
    """The rules do not allow this move now."""


class AmbiguousMoveError(RefusedError):
    """What was typed fits more than one legal move."""


class FormatError(RefusedError):
    """Stored data is of a format that this release cannot open."""
