"""Chroma Corps' words for giving, taking, moving and counting energy."""

from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Target
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import Besides, Filter, Other, Without
from engine.effects.flow import Mode, OneOf
from engine.effects.targets import AtRandom, Chosen, Each, It, This
from engine.effects.text.changes import Changes, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.mentions import Bound, as_read, narrowed
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.event_words import EventWords

_MOST_MOVED = 5


class EnergyWords(EventWords):
    def add_energy(self, count: int, target: Target) -> Effects:
        if abs(count) > 1 and self._several(target) and not self.spans("each"):
            raise UnreadableError("That could be shared out or not: say “each”.")
        return (effects.Energise(Amount(count), target=fielded(target)),)

    def give_energy(self, target: Target, count: int) -> Effects:
        return self.add_energy(count, target)

    def remove_energy(self, count: int, target: Target) -> Effects:
        return self.add_energy(-count, target)

    def remove_more_energy(self, count: int, target: Target) -> Effects:
        """In "remove one from this cadet", energy must be all that was counted before."""
        if not self.said_before("energy") or self.said_before("damage", "attachment", terms.HP):
            raise UnreadableError("Say what is removed, such as “1 energy”.")
        return self.remove_energy(count, target)

    def lose_energy(self, target: Target, count: int) -> Effects:
        return self.add_energy(-count, target)

    def remove_some_energy(self, count: int, target: Target | None = None) -> Effects:
        return self.remove_energy(count, target or It())

    def remove_all_energy(self, target: Target) -> Effects:
        return (effects.TakeEnergy(target=fielded(target)),)

    def remove_its_energy(self, target: Target | None = None) -> Effects:
        return self.remove_all_energy(target or It())

    def gain_energy(self, count: int) -> Effects:
        if self.starts_inflected():
            raise UnreadableError("Say which cadet's energy is meant.")
        return self.add_energy(count, self.own() if self.spans("pay") else self._unsaid("choose"))

    def spend_energy(self, count: int) -> Effects:
        if self.spans("remove", "discard"):
            self._unsaid("deal", "hit", "damage", "rival", "ally", "heal")
        return self.gain_energy(-count)

    def _unsaid(self, *rivals_for_it: str) -> Target:
        """With no cadet named it is this one, unless one of these words has brought in another."""
        if self.said_before(*rivals_for_it):
            raise UnreadableError("Say which cadet is meant: “this cadet” or “that cadet”.")
        return self.own()

    def take_and_energy(self, target: Target, amount: Amount, count: int) -> Effects:
        again = target if target == self.own() else It()
        change = -count if self.spans("lose") else count
        return self.take_damage(target, amount) + self.add_energy(change, again)

    def send_bare(self, target: Target, destination: Any) -> Effects:
        """Saying that the cadet's energy goes only repeats the rules."""
        if self.said_before("look", "reveal", "search") or target == This() != self.own():
            raise UnreadableError("Only a cadet on the board has energy.")
        return self.send(fielded(target), destination)

    def move_energy(self, *parts: Any) -> Effects:
        taken = effects.TakeEnergy(parts[0] if len(parts) > 2 else None, target=fielded(parts[-2]))
        to = fielded(parts[-1])
        if (
            isinstance(taken.target, Chosen)
            and isinstance(to, Chosen)
            and Other() in to.group.filters
        ):
            to = narrowed(self._perhaps_this(to), Besides(It()))
        if self._several(to) or (isinstance(to, It) and taken.target != This()):
            raise UnreadableError("Name the one cadet that the energy goes to.")
        if isinstance(to, AtRandom):
            raise UnreadableError("Choose the cadet that the energy goes to.")
        if isinstance(to, Chosen | Each):
            to = narrowed(to, Without(effects.Suffers(terms.NO_ENERGY)))
        taken = replace(taken, needs=to)
        return taken, effects.Energise(Amount(1, self.outcome_measure()), target=to)

    def move_energy_up_to(self, most: int, source: Target, to: Target) -> Effects:
        if not 0 < most <= _MOST_MOVED:
            raise UnreadableError(f"Move up to {_MOST_MOVED} energy, or all of it.")
        modes = (
            Mode(f"Move {n} energy", self.move_energy(n, source, to)) for n in range(most, 0, -1)
        )
        return self.may((OneOf(tuple(modes)),))

    def move_its_energy(self, *parts: Any) -> Effects:
        count = [part for part in parts if isinstance(part, int)]
        targets = [It(), *(part for part in parts if isinstance(part, Target))]
        return self.move_energy(*count, *targets[-2:])

    def steal_energy(self, count: int, target: Target) -> Effects:
        return self.move_energy(count, target, self.own())

    def costs_more(self, number: int, more: int) -> Changes:
        return one_change(terms.ENERGY, number * more)

    def with_energy(self, bound: Bound) -> Filter:
        return effects.WithEnergy(*bound)

    def energy_on(self, target: Target) -> Measure:
        return effects.EnergyOn(as_read(target))

    def its_energy(self, target: Target | None = None) -> Measure:
        return self.energy_on(target or It())

    def energy_removed(self) -> Measure:
        said = [word.value for word in self.words if word.start < self.span[0]]
        if said[:3] not in (["remove", "each", "energy"], ["discard", "each", "energy"]) or (
            said.count("deal") + said.count("heal") + said.count("draw") != 1
        ):
            raise UnreadableError("Say “remove all energy from …” first, and count it next.")
        return self.outcome_measure()

    def has_energy(self, target: Target, bound: Bound) -> Condition:
        return compare(self.energy_on(target), bound)

    def has_any_energy(self, target: Target) -> Condition:
        return self.has_energy(target, self.at_least_one())
