"""What is printed on cards, and the pool of them that a game pins when it starts."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from typing import Self

import msgspec

from engine.core.abilities import Ability, Effect, Timing
from engine.core.stored import Node, decode, encode, find_all

TOKEN = "token"
GLOBAL = 10**6  # a range with no end, which stays so whatever is added or taken away


def stat_text(value: int) -> str:
    return "G" if value > GLOBAL // 2 else str(value)


class Design(msgspec.Struct, frozen=True, omit_defaults=True, dict=True):
    """A card as printed. Its copies in a game are `Card`s."""

    id: str
    name: str
    kind: str
    stats: dict[str, int] = {}
    traits: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    details: dict[str, str] = {}  # shown with its text
    facts: dict[str, str] = {}  # for its own game's rules
    former_names: tuple[str, ...] = ()
    art: str = ""  # the digest of an uploaded picture

    @cached_property
    def cued(self) -> dict[str, list[int]]:
        """Its abilities, under each event that triggers them and each thing that they boost.

        Each keyword gives a cue too, "printed <keyword>", for the rules that watch for one.
        """
        found: dict[str, list[int]] = {f"printed {keyword}": [] for keyword in self.keywords}
        for index, ability in enumerate(self.abilities):
            for cue in ability.cues():
                found.setdefault(cue, []).append(index)
        return found

    @cached_property
    def usable(self) -> list[int]:
        """Its abilities that a player might set going."""
        timings = Timing.ACTIVATED, Timing.MANUAL
        return [at for at, ability in enumerate(self.abilities) if ability.timing in timings]

    @cached_property
    def part_types(self) -> frozenset[type]:
        """The sorts of effect, target and filter in its abilities."""
        return frozenset(map(type, find_all(self.abilities, Node)))

    @cached_property
    def folded_traits(self) -> frozenset[str]:
        return frozenset(trait.casefold() for trait in self.traits)


class Pool:
    """Every card that a game may contain, with its text already compiled."""

    def __init__(self, designs: Iterable[Design]) -> None:
        self.designs = tuple(designs)
        self.index = {design.id: index for index, design in enumerate(self.designs)}
        self.kinds = {design.kind for design in self.designs}
        self.by_keyword: dict[str, list[int]] = {}
        for index, design in enumerate(self.designs):
            for keyword in design.keywords:
                self.by_keyword.setdefault(keyword, []).append(index)

    def __getitem__(self, design_id: str) -> Design:
        return self.designs[self.index[design_id]]

    def save(self) -> bytes:
        return encode(self.designs)

    @classmethod
    def load(cls, data: bytes) -> Self:
        return cls(decode(data, list[Design]))

    def surveyed(self) -> Self:
        """Work out now what play would stop for later: 0.2 s for 5,000 cards."""
        _ = self.recalled_stats, self.circular, self.counted_events, self.digest
        return self

    @cached_property
    def recalled_stats(self) -> list[str]:
        """The stats that some ability may ask of a card after it has left the field."""
        parts = find_all([design.abilities for design in self.designs], Node)
        asking = [
            part for part in parts if hasattr(part, "target") and not isinstance(part, Effect)
        ]
        return sorted({part.stat for part in find_all(asking, Node) if hasattr(part, "stat")})

    @cached_property
    def circular(self) -> set[str]:
        """The stats and keywords that some continuous ability both changes and asks about."""
        found: set[str] = set()
        for ability in (each for design in self.designs for each in design.abilities):
            if ability.timing is Timing.CONTINUOUS:
                asked = set()
                for part in find_all((ability.condition, ability.effects), Node):
                    asked |= {getattr(part, "stat", ""), getattr(part, "keyword", "")}
                    asked.update(getattr(part, "best", None) or ())
                found |= ability.cues() & asked
        return found

    @cached_property
    def counted_events(self) -> set[str]:
        """The events of "the first time … each turn"."""
        abilities = (each for design in self.designs for each in design.abilities)
        return {trigger.event for each in abilities if each.first_time for trigger in each.triggers}

    @cached_property
    def digest(self) -> str:
        return sha256(self.save()).hexdigest()
