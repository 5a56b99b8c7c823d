"""What continuous effects add to stats, keywords and rules just now."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from engine.core.abilities import Boost, Effect, Frame, Timing
from engine.core.designs import Pool
from engine.core.piles import Piles
from engine.core.settling import settle
from engine.core.state import ATTACHED, FIELD, Card, State

Totals = dict[str, dict[int, int]]  # by what is changed, and then by card


class Lasting(Piles):
    settled_first: ClassVar[tuple[str, ...]] = ()  # stats that decide where other effects apply
    cued: dict[str, list[Card]]

    def __init__(self, state: State, pool: Pool) -> None:
        super().__init__(state, pool)
        self.checked = False
        self._boosts: Totals = {}
        self._layers: tuple[bool, ...] = (True, False)  # whether each is of attachments
        self._nested = False

    def changed(self) -> None:
        """Note that continuous effects, defeats and wins must be worked out again."""
        self._boosts, self.checked = {}, False

    def continuous(self, cards: Iterable[Card], cue: str) -> Iterable[tuple[Effect, Frame]]:
        """The continuous effects of these cards that apply now, and may change `cue`."""
        for card in cards:
            design = self.designs[card.design]
            for index in design.cued.get(cue, ()):
                ability = design.abilities[index]
                if ability.timing is Timing.CONTINUOUS and self.works(card, ability):
                    frame = card.frame(index)
                    if ability.condition is None or ability.condition.holds(self, frame):
                        for effect in ability.effects:
                            yield effect, frame

    def standing_rules(self, cards: Iterable[Card], cue: str) -> Iterator[tuple[Effect, Frame]]:
        """The same, with each "if" settled."""
        for effect, frame in self.continuous(cards, cue):
            for each in effect.in_force(self, frame):
                yield each, frame

    def working(self, cue: str) -> list[Card]:
        """The cards in play that have an ability with this cue, in no order."""
        out = self.state.out
        return [card for card in self.cued.get(cue, ()) if card.face_up and card.seat not in out]

    def _boosts_to(self, name: str, cue: str) -> dict[int, int]:
        """What continuous effects do to `name`, by card.

        They see what other such effects do to other names, and those in turn see only attachments
        and the stats that are settled first. So their order cannot matter.
        """
        if name in self._boosts:
            return self._boosts[name]
        settled = self._settled() if self.settled_first else {}
        if name in settled:
            return settled[name]
        if name in self.pool.circular:
            self._boosts |= self._settle((name,), settled)
            return self._boosts[name]
        boosts: dict[int, int] = {}
        found: list[Boost] = []
        known, layers, nested = self._boosts, self._layers, self._nested
        cards, self._nested = self.working(cue), True
        for depth, attachments in enumerate(layers):
            if layer := [card for card in cards if (card.zone == ATTACHED) == attachments]:
                self._boosts = {**settled, name: boosts}
                self._layers = layers[:depth] if nested else layers
                for effect, frame in self.continuous(layer, cue):
                    found += effect.boosts(self, frame)
                boosts = self._total(found, name)
        self._boosts, self._layers, self._nested, known[name] = known, layers, nested, boosts
        return boosts

    def _settled(self) -> Totals:
        """The stats that are settled first, if a card on the field changes any."""
        names = self.settled_first
        for name in names:
            if name in self.cued and any(card.zone == FIELD for card in self.cued[name]):
                if name not in self._boosts:
                    self._boosts |= self._settle(names, {})
                return {each: self._boosts[each] for each in names}
        return {}

    def _settle(self, names: tuple[str, ...], settled: Totals) -> Totals:
        """Total these names together, where the effects that change them may depend on them."""
        known, layers, nested = self._boosts, self._layers, self._nested
        cues = {
            (card, index): name
            for name in names
            for card in self.working(name)
            if (card.zone == ATTACHED) in layers
            for index in self.designs[card.design].cued[name]
        }

        def precedence(source: tuple[Card, int]) -> tuple[int, ...]:
            card = source[0]
            waits = self.turn_order().index(card.seat)
            return card.zone != ATTACHED, waits, card.slot, card.id, source[1]

        def changes(source: tuple[Card, int], given: list[Boost]) -> list[Boost]:
            card, index = source
            self._boosts = settled | {name: self._total(given, name) for name in names}
            self._layers = layers[: card.zone != ATTACHED] if nested else layers
            return [
                boost
                for effect, frame in self.continuous([card], cues[source])
                if frame.ability == index
                for boost in effect.boosts(self, frame)
                if boost[1] in names
            ]

        self._nested = True
        found = settle(sorted(cues, key=precedence), changes)
        self._boosts, self._layers, self._nested = known, layers, nested
        return {name: self._total(found, name) for name in names}

    def _total(self, found: list[Boost], name: str) -> dict[int, int]:
        boosts: dict[int, int] = {}
        floored: tuple[tuple[Card, int, int], ...] = ()
        for card, boosted, amount, least in found:
            if boosted == name and least:
                floored += ((card, amount, least),)
            elif boosted == name:
                boosts[card.id] = boosts.get(card.id, 0) + amount
        for card, amount, least in floored:  # last, as the floor is of all else together
            once = sum(each.amount for each in card.modifiers if each.name == name)
            now = self.design(card).stats.get(name, 0) + once + boosts.get(card.id, 0)
            boosts[card.id] = boosts.get(card.id, 0) + max(amount, min(0, least - now))
        return boosts
