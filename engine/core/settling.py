"""Lasting effects that depend on what they change, such as auras that lengthen each other."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.core.abilities import Boost

Source = TypeVar("Source")


def settle(
    sources: Sequence[Source], changes: Callable[[Source, list[Boost]], list[Boost]]
) -> list[Boost]:
    """What the sources do once each has seen the rest. `changes` is what one does, given others.

    Of two that would switch each other off, the earlier prevails. Its own changes may take a source
    to more cards, but never undo it. If they never come to rest, none sees another.
    """
    made: dict[Source, list[Boost]] = {source: [] for source in sources}
    for _ in range(2 * len(sources) + 2):
        before = dict(made)
        for source in sources:
            others = [each for other in sources if other != source for each in made[other]]
            own = changes(source, others)
            while own:
                reached = {each[:2] for each in own}
                further = [b for b in changes(source, others + own) if b[:2] not in reached]
                if not further:
                    break
                own += further
            made[source] = own
        if made == before or len(sources) == 1:
            return [each for own in made.values() for each in own]
    return [each for source in sources for each in changes(source, [])]
