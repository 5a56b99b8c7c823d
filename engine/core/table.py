"""The cards on the table: moving them, and what their stats are now."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import ClassVar

from engine.core.abilities import PRICE, Ref
from engine.core.designs import TOKEN, Design, Pool
from engine.core.events import Event, Fact
from engine.core.lasting import Lasting
from engine.core.state import (
    AHEAD,
    ATTACHED,
    DECK,
    DISCARD,
    EVERYONE,
    FIELD,
    GONE,
    HAND,
    NOBODY,
    Card,
    Modifier,
    State,
    Until,
)

# Large enough that losing a keyword beats any number of grants: "cannot" beats "can".
LOST = -1000
_WITHIN_A_TURN = Until.BATTLE_ENDS, Until.PHASE_ENDS, Until.TURN_ENDS
_SLOT = attrgetter("slot")


def after_cuts(price: int, cuts: Iterable[tuple[int, int]]) -> int:
    """Each is an amount off and its floor. Rises come first, and then the highest floors."""
    for amount, floor in sorted(cuts, key=lambda cut: (cut[0] > 0, -cut[1])):
        price -= min(amount, max(0, price - floor))
    return price


class Table(Lasting):
    stat_names: ClassVar[dict[str, str]]  # each stat's letter on a card
    health: ClassVar[str] = ""  # the stat that damage wears down, if the game has damage
    spent_zone: ClassVar[str] = DISCARD  # for discards, and what was attached to a card that left

    def __init__(self, state: State, pool: Pool) -> None:
        super().__init__(state, pool)
        self.events: list[Event] = []
        self.list_cues()

    def list_cues(self) -> None:
        """File the cards in working zones by their abilities' cues, so few need a look."""
        self.cued = {}
        for event in self.pool.counted_events:
            self.cued[event] = []  # these are heard even with no listener in play
        self.frail = False  # whether a card with no health of its own has been on the field
        for zones in self.state.zones:
            for zone in self.working_zones:
                for card in zones[zone]:
                    self._note_cues(card)

    # Moving cards

    def make_card(self, design: int, seat: int, zone: str) -> Card:
        card = Card(self.state.cards_made, design, seat, seat, zone)
        self.state.cards_made += 1
        self.cards[card.id] = card
        self.pile(seat, zone).append(card)
        self._note_cues(card)
        return card

    def _note_cues(self, card: Card) -> None:
        if card.zone in self.working_zones:
            design = self.designs[card.design]
            self.frail |= card.zone == FIELD and not design.stats.get(self.health)
            for cue in design.cued:
                self.cued.setdefault(cue, []).append(card)

    def make_token(self, design: Design, seat: int) -> Card:
        if design not in self.state.tokens:
            self.state.tokens.append(design)
            self.designs.append(design)
        index = len(self.pool.designs) + self.state.tokens.index(design)
        card = self.make_card(index, seat, GONE)
        card.known, card.face_up = EVERYONE, True
        return card

    def move(
        self,
        card: Card,
        zone: str,
        *,
        seat: int | None = None,
        slot: int = 0,
        face_down: bool = False,
        bottom: bool = False,
    ) -> None:
        """Put a card in a zone, its owner's by default. It forgets all that happened to it."""
        zones, design = self.state.zones, self.designs[card.design]
        if card.zone in self.working_zones:
            for stat in self.pool.recalled_stats if card.face_up else ():
                if (now := self.stat(card, stat)) or stat != self.health:
                    self.state.used[f"had {stat} {card.ref}"] = now
            for attachment in self.attached(card):
                self.move(attachment, self.spent_zone)
            for cue in design.cued:
                self.cued[cue].remove(card)
                if not self.cued[cue] and cue not in self.pool.counted_events:
                    del self.cued[cue]
        zones[card.seat][card.zone].remove(card)
        if zone == FIELD or card.zone == FIELD:
            self.note_traffic()
        if card.zone == HAND:
            card.known = self.team_mask(card.seat)
        if zone != FIELD and design.kind == TOKEN:
            zone = GONE
        if zone == FIELD and ("summoned" in design.cued or "summoned" in self.cued):
            self.count(f"from {card.zone} {(card.id, card.moves + 1)}")
        card.seat = card.owner if seat is None else seat
        card.zone, card.slot = zone, slot
        card.moves += 1
        card.damage, card.rested, card.modifiers = 0, False, []
        card.host, card.counters = None, 0
        card.face_up = not (face_down or self.zones[zone].hidden)
        if card.face_up:
            card.known = EVERYONE
        elif zone == HAND:
            # Even a card that everyone saw is forgotten here: were it remembered, playing
            # another copy of it would show that its owner holds two.
            card.known = self.team_mask(card.seat)
        pile = zones[card.seat][zone]
        pile.insert(0 if bottom else len(pile), card)
        if zone == FIELD:
            pile.sort(key=_SLOT)
        self._note_cues(card)
        self.changed()

    def note_traffic(self) -> None:
        """A card is entering or leaving the field."""

    def forget_hands(self) -> None:
        """End any look at a hand. `move` says why hands are not remembered."""
        for seat, zones in enumerate(self.state.zones):
            mask = self.team_mask(seat)
            for card in zones[HAND]:
                card.known = mask

    def attach(self, card: Card, host: Card) -> None:
        self.move(card, ATTACHED)
        card.host = host.id

    def reposition(self, card: Card, slot: int) -> None:
        """Change a card's place on the field. It stays the same card."""
        card.slot = slot
        self.pile(card.seat, FIELD).sort(key=_SLOT)
        self.changed()

    def shuffle(self, seat: int) -> None:
        deck = self.pile(seat, DECK)
        self.state.chance.shuffle(deck)
        for card in deck:
            card.known = NOBODY

    def sweep_tokens(self) -> None:
        for seat in self.seats:
            while gone := self.pile(seat, GONE):
                del self.cards[gone.pop().id]

    # Stats and keywords

    def bonus(self, card: Card, name: str) -> int:
        total = 0
        if card.zone == FIELD:
            if name in self.cued:
                known = self._boosts.get(name)
                total = (self._boosts_to(name, name) if known is None else known).get(card.id, 0)
            for modifier in card.modifiers:
                if modifier.name == name:
                    total += modifier.amount
        return total

    def stat(self, card: Card, name: str) -> int:
        value = self.designs[card.design].stats.get(name, 0)
        if card.modifiers or name in self.cued:
            value += self.bonus(card, name)
        if name == self.health:
            value -= card.damage
        return value if value > 0 else 0

    def last_stat(self, ref: Ref, name: str) -> int:
        """A card that has just left the field is read as it stood, but for health that ran out."""
        card = self.find(ref)
        if card and card.zone == FIELD:
            return self.stat(card, name)
        had = self.state.used.get(f"had {name} {(ref[0], ref[1] - bool(card))}")
        if had is None and (card := self.cards.get(ref[0])):
            return self.design(card).stats.get(name, 0)
        return had or 0

    def has(self, card: Card, keyword: str) -> bool:
        if card.modifiers or keyword in self.cued:
            return (keyword in self.designs[card.design].keywords) + self.bonus(card, keyword) > 0
        return keyword in self.designs[card.design].keywords

    def traits(self, card: Card) -> Sequence[str]:
        return self.design(card).traits

    def rule(self, seat: int, name: str) -> int:
        """How far card text bends this rule for a player, lastingly or for the turn."""
        key, used = f"{name} {seat}", self.state.used
        lasting = sum(self._boosts_to(key, name).values()) if name in self.cued else 0
        return used[key] + lasting if key in used else lasting

    def price(self, card: Card, stat: str) -> int:
        """What a card in hand costs to play, after discounts."""
        design = self.designs[card.design]
        price = design.stats.get(stat, 0)
        if PRICE in self.cued or PRICE in design.cued:
            offers = self.continuous([*self.working(PRICE), card], PRICE)
            cuts = [cut for effect, frame in offers for cut in effect.discount(self, frame, card)]
            price = after_cuts(price, cuts)
        return price if price > 0 else 0

    def modify(self, card: Card, modifier: Modifier) -> None:
        card.modifiers = [*card.modifiers, modifier]
        self.changed()

    def expire(self, until: Until) -> None:
        for zones in self.state.zones:
            for card in zones[FIELD]:
                if card.modifiers:
                    card.modifiers = self.outlasting(card.modifiers, until)
        self.changed()

    def outlasting(self, modifiers: list[Modifier], until: Until) -> list[Modifier]:
        """Those that go on past this moment. Any that waited for this turn now begin."""
        state = self.state
        any_turn = until in _WITHIN_A_TURN
        # What is shorter ends too, as its battle may never have come.
        over = _WITHIN_A_TURN[: _WITHIN_A_TURN.index(until) + 1] if any_turn else (until,)

        def is_over(modifier: Modifier) -> bool:
            its_turn = modifier.seat == state.active and modifier.turn < state.turn
            return modifier.until in over and (any_turn or its_turn)

        kept = [each for each in modifiers if not is_over(each)]
        for each in kept if until is Until.NEXT_TURN_STARTS else ():
            if each.seat == state.active:
                each.name = each.name.removeprefix(AHEAD)
        return kept

    # Keeping count and telling

    def times(self, deed: str) -> int:
        """How often this was done this turn."""
        return self.state.used.get(deed, 0)

    def count(self, deed: str) -> None:
        self.state.used[deed] = self.state.used.get(deed, 0) + 1

    def log(self, kind: str, wording: str, *facts: Fact, at: Card | None = None) -> None:
        self.events.append(Event(kind, wording, facts))
        self.changed()  # whatever is worth telling may matter to a continuous effect
        if at is not None and (place := self.coordinate(at)) and place not in self.state.marks:
            self.state.marks.append(place)

    def confide(self, knowers: int, wording: str, *facts: Fact) -> None:
        """Give the last event a fuller wording, for the seats in this mask alone."""
        told = self.events[-1]
        secret = Event(told.kind, wording, facts)
        self.events[-1] = Event(told.kind, told.wording, told.facts, secret, knowers)
