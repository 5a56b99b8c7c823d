"""Chronicle's words for what a Charged Skill costs, and what an Essence is worth."""

from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Target
from engine.core.state import FIELD
from engine.core.stored import find_all
from engine.effects.filters import Group, Kind, Trait
from engine.effects.targets import Each, This
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import Players
from engine.effects.text.words import Word
from engine.games.chronicle.commander_words import must_be
from engine.games.chronicle.dialect import ESSENCE_NOUN
from engine.games.chronicle.essence import Commanders, OnlyTo
from engine.games.chronicle.essence_words import EssenceWords
from engine.games.chronicle.paying import Surcharge
from engine.games.chronicle.spending import Worth


class PayingWords(EssenceWords):
    def skills_of(self, *parts: Any) -> Target | None:
        users = next((part for part in parts if isinstance(part, Target | Players)), None)
        return self.holder_of(users) if users else None

    def worth(self, *parts: Any) -> Effects:
        self.on_an_essence()
        count, noun = next(part for part in parts if isinstance(part, int)), parts[-2]
        must_be(noun, ESSENCE_NOUN)
        if not 1 < count < 10:
            raise UnreadableError("An Essence can count as 2 to 9.")
        return (Worth(count, parts[-1]),)

    def spent_to_the_grave(self, *parts: Any) -> Effects:
        self.on_an_essence()
        users = next((part for part in parts if isinstance(part, Target)), None)
        return (Worth(users=users, buried=True, any_cost=self.of_any_cost()),)

    def worth_then_buried(self, steps: Effects, *_: object) -> Effects:
        if len(list(find_all(steps, Worth))) != 1 or not isinstance(steps[-1], Worth):
            raise UnreadableError("Say “when this is spent, send it to the Grave instead”.")
        return *steps[:-1], replace(steps[-1], buried=True)

    def only_to(self, *parts: Any) -> Effects:
        filters = self.sort_of_holder(parts[-1])
        if not all(isinstance(each, Kind | Trait) for each in filters):
            raise UnreadableError("Name a Commander, a Spirit or an Affinity.")
        return (OnlyTo(filters),)

    def players_skills(self, side: str) -> tuple[Target, ...]:
        if side not in ("mine", "rival", "any"):
            raise UnreadableError("Say whose Skills are meant.")
        return Each(Group(FIELD, side)), Commanders(side)

    def cards_skills(self, users: Target | Players) -> tuple[Target, ...]:
        if isinstance(users, Players) and users.side in ("mine", "rival"):
            return self.players_skills(users.side)[self.spans("commander") :]
        if isinstance(users, Each) and users.group.zone in ("", FIELD):
            return (Each(replace(users.group, zone=FIELD)),)
        if users not in (This(), self.own()):
            raise UnreadableError("Say whose Skills are meant.")
        return (self.own(),)

    def surcharge(self, users: tuple[Target, ...], number: int, *parts: Any) -> Effects:
        for noun in (part for part in parts if isinstance(part, Word)):
            must_be(noun, ESSENCE_NOUN)
        way = next((part for part in parts[:-1] if isinstance(part, int)), 1)
        return (Surcharge(way * number, users, parts[-1] or 0),)

    def least_price(self, number: int, *_: Word) -> int:
        return number
