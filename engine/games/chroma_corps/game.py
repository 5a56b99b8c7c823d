"""A game of Chroma Corps: the line, range, damage and Victory Points."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from engine.core.abilities import Ability, Effect, Frame
from engine.core.actions import ARMOUR, NO_ATTACK, NO_DAMAGE, NO_TARGET
from engine.core.decks import Deck
from engine.core.designs import Design, Pool
from engine.core.events import Who
from engine.core.options import TableOption
from engine.core.piles import Zone
from engine.core.prompts import Ask
from engine.core.state import ATTACHED, DECK, DISCARD, FIELD, GONE, HAND, Card, State, Until
from engine.games.chroma_corps import damage, defeats, terms
from engine.games.chroma_corps.deck_rules import deck_problems
from engine.games.chroma_corps.effects import legacy_of
from engine.games.chroma_corps.evaluation import evaluate, prospects
from engine.games.chroma_corps.lingering import cover_arrival
from engine.games.chroma_corps.terms import CADET, ENERGY, HP, ITEM, RANGE
from engine.games.chroma_corps.tools import TOOLS
from engine.games.chroma_corps.turn import StartTurn
from engine.tools.desk import AMOUNTS
from engine.tools.game import GameWithTools


class ChromaState(State, kw_only=True):
    cause: int = 0  # the seat that played the source of the latest effect
    fallen: list[int] = []  # each seat's Defeated Cadets that earn bonus energy
    blankets: list[Frame] = []  # what cadets that arrive may still be covered by


class ChromaCorps(GameWithTools):
    key = "chroma-corps"
    title = "Chroma Corps"
    state: ChromaState
    state_type = ChromaState
    zones: ClassVar = {
        DECK: Zone("deck", hidden=True),
        HAND: Zone("hand", hidden=True),
        FIELD: Zone("board"),
        ATTACHED: Zone("attachments"),
        terms.PLAYED: Zone("played"),
        DISCARD: Zone("Discard Pile"),
        GONE: Zone("nowhere"),
    }
    working_zones = (FIELD, ATTACHED)
    stat_names: ClassVar = {HP: "HP", RANGE: "R", ENERGY: "E"}
    health = HP
    settled_first = (RANGE, ENERGY)
    destroyed = "Defeated"
    life_name = "Victory Points"
    durations = GameWithTools.durations | {Until.BATTLE_ENDS: " on its next attack this turn"}
    keywords = terms.STATUSES | terms.EFFECT_TYPES
    deck_keywords = tuple(terms.STATUSES)
    tools = TOOLS
    changeable: ClassVar = dict.fromkeys((HP, RANGE, ENERGY, terms.EXTRA), AMOUNTS)
    conditions = (
        *(NO_ATTACK, NO_DAMAGE, NO_TARGET),
        *(terms.STUNNED, terms.SILENCED, terms.PINNED, terms.DOUBLE, terms.DOUBLE_TAKEN),
    )
    origins = (ATTACHED,)
    table_options = (
        TableOption("slots", {str(count): f"{count} Cadet Slots a side" for count in (3, 4, 5)}),
        TableOption(
            "experimental", {"off": "No Experimental cards", "on": "Experimental cards are allowed"}
        ),
        TableOption(
            "bonus_energy",
            {
                "turn": "Bonus energy for cadets Defeated in the rival's last turn",
                "game": "Bonus energy for cadets Defeated in the whole game",
            },
        ),
        TableOption(
            "basic_attack",
            {
                "mid": "The basic attack is made in mid-turn",
                "end": "The basic attack ends the turn, and hits rivals only",
            },
        ),
        TableOption(
            "self_defeat",
            {
                "off": "Defeating your own cadet scores nothing",
                "on": "Defeating your own cadet scores",
            },
        ),
    )

    @classmethod
    def deck_problems(cls, deck: Deck, pool: Pool, options: Mapping[str, str] = {}) -> list[str]:
        return deck_problems(deck, pool, options)

    @classmethod
    def manual_costs(cls, design: Design, ability: Ability) -> tuple[Effect, ...] | None:
        used = design.kind == terms.CONSUMABLE or ability.label in (terms.ATTACK, terms.SKILL)
        return () if used else None

    def set_up(self, decks: Sequence[Deck], first: int | None) -> None:
        state = self.state
        state.life, state.fallen = [0, 0], [0, 0]
        self.choose_first(first)
        for seat in self.turn_order():
            deck = self.pile(seat, DECK)
            while not any(self.design(card).kind == CADET for card in deck[-terms.STARTING_HAND :]):
                self.shuffle(seat)  # the redraw of a hand with no cadet
            self.draw(seat, terms.STARTING_HAND)
        self.push(StartTurn(state.first))

    def coordinate(self, card: Card) -> str:
        return f"{'AB'[card.seat]}{card.slot + 1}" if card.zone == FIELD else ""

    def notes(self, card: Card) -> tuple[str, ...]:
        lingering = sum(self.bonus(card, name) for name in terms.LINGERINGS.values())
        extra = self.bonus(card, terms.EXTRA) + self.bonus(card, ITEM + terms.EXTRA)
        return (
            *["stunned"] * self.has(card, terms.STUNNED),
            *[f"takes {lingering} a turn"] * bool(lingering),
            *[f"deals {extra:+}"] * bool(extra),
        )

    # The line

    def is_full(self, seat: int, *, token: bool = False) -> bool:
        return len(self.pile(seat, FIELD)) >= int(self.state.options["slots"])

    def arrive(self, card: Card, seat: int, ask: Ask) -> None:
        if self.is_full(seat) or self.design(card).kind != CADET:
            self.log("no-room", "There is no room for {}.", self.name(card))
            return
        taken, slots = (
            [each.slot for each in self.pile(seat, FIELD)],
            int(self.state.options["slots"]),
        )
        behind = max(taken, default=-1) + 1
        slot = behind if behind < slots else max(set(range(slots)) - set(taken))
        self.move(card, FIELD, seat=seat, slot=slot)
        self.log(
            "call",
            f"{{}} plays {{}} to {self.coordinate(card)}.",
            Who(seat),
            self.name(card),
            at=card,
        )
        if self.state.blankets:
            cover_arrival(self, card)
        self.announce("summoned", seat, card)

    def slide(self) -> bool:
        """Close the gaps towards the Frontline. Returns whether anything moved."""
        gaps = [
            (card, slot)
            for zones in self.state.zones
            for slot, card in enumerate(zones[FIELD])
            if card.slot != slot
        ]
        for card, slot in gaps:
            self.reposition(card, slot)
            self.log("slide", f"{{}} slides to {self.coordinate(card)}.", self.name(card))
        return bool(gaps)

    def swap(self, one: Card, other: Card) -> None:
        slot = one.slot
        self.reposition(one, other.slot)
        self.reposition(other, slot)
        self.state.marks.append(self.coordinate(other))
        self.log("swap", "{} and {} swap places.", self.name(one), self.name(other), at=one)
        for card in (one, other):
            self.announce("moved", card.seat, card)

    def distance(self, seat: int, slot: int, card: Card) -> int:
        return abs(slot - card.slot) if seat == card.seat else slot + card.slot + 1

    def origin(self, frame: Frame) -> tuple[int, int]:
        """The seat and slot of an effect's cadet: now or, if it has left, as the effect began."""
        source = self.find(frame.source)
        return (
            (source.seat, source.slot)
            if source and source.zone == FIELD
            else (frame.seat, frame.slot)
        )

    def reaches(self, frame: Frame, card: Card) -> bool:
        design = self.designs[frame.design]
        if design.kind != CADET or card.zone != FIELD:
            return True
        source = self.find(frame.source)
        if source and source.zone == FIELD:
            return self.distance(source.seat, source.slot, card) <= self.stat(source, RANGE)
        reach = self.state.used.get(f"range of {frame.source[0]}", design.stats[RANGE])
        return self.distance(frame.seat, frame.slot, card) <= reach

    def announce_leaving(self, card: Card) -> None:
        if card.zone == FIELD:  # what its effects may still ask of it
            self.state.used[f"range of {card.id}"] = self.stat(card, RANGE)
            self.state.used[legacy_of(card)] = card.counters
        super().announce_leaving(card)

    # Effects

    def works(self, card: Card, ability: Ability) -> bool:
        charged = card.zone != FIELD or card.counters >= self.stat(card, ENERGY)
        return super().works(card, ability) and charged and not self.has(card, terms.SILENCED)

    def traits(self, card: Card) -> Sequence[str]:
        new = [each for each in terms.STRONG_AGAINST if self.has(card, terms.BECOMES + each)]
        if len(new) > 1:  # the latest one-off change prevails
            names = [each.name.removeprefix(terms.BECOMES) for each in card.modifiers]
            return [name for name in names if name in new][-1:] or new
        return new or super().traits(card)

    def trigger_order(self, frame: Frame) -> tuple[int, ...]:
        """The turn player's line first, from the back, each cadet before its attachment."""
        source = self.cards[frame.source[0]]
        host = source if source.host is None else self.cards[source.host]
        return (
            host.seat != self.state.active,
            -(frame.slot if host is source else host.slot),
            host is not source,
        )

    def begin_ability(self, frame: Frame) -> None:
        self.state.cause = frame.seat
        super().begin_ability(frame)
        if (used := f"uses {self.ability(frame).label}") in self.cued:
            self.announce(used, frame.seat, self.find(frame.source))

    def unshielded(self, card: Card, amount: int, by: Card | None) -> int:
        dealer = damage.dealer_of(self, card, by)
        immune = damage.is_immune(self, card, dealer)
        return 0 if immune else damage.worked_out(self, card, amount, dealer)

    def damage_taken(self, card: Card, amount: int, by: Card | None = None) -> int:
        return 0 if self.has(card, terms.WRAPPED) else super().damage_taken(card, amount, by)

    def wear_shields(self, card: Card, taken: int) -> int:
        if not (taken and self.has(card, terms.WRAPPED)):
            return super().wear_shields(card, taken)
        for item in self.attached(card):
            self.send(item, DISCARD)
        return 0

    def wound(self, card: Card, taken: int, by: Card | None) -> None:
        self._note_cause()
        super().wound(card, taken, dealer := damage.dealer_of(self, card, by))
        if dealer:
            damage.note_blow(self, card, taken, dealer)

    def _note_cause(self) -> None:
        """Another card's trigger may have come between an effect's start and its blow."""
        if source := damage.resolving(self):
            self.state.cause = source.owner

    def describe_change(self, name: str, amount: int) -> str:
        name = name.removeprefix(ITEM)
        if name.startswith(terms.EXTRA):
            change = f"deals {abs(amount)} {'more' if amount > 0 else 'less'} damage"
            return change + name.removeprefix(terms.EXTRA)
        if name.startswith(ARMOUR):
            return super().describe_change(ARMOUR, amount) + name.removeprefix(ARMOUR)
        return super().describe_change(name, amount)

    # Winning

    def destroy(self, cards: Sequence[Card], by: Card | None = None) -> None:
        self._note_cause()
        for card in (elsewhere := [card for card in cards if card.zone != FIELD]):
            self.send(card, DISCARD)  # only a cadet on the board is Defeated
        cards = [card for card in cards if card not in elsewhere]
        slayers = [by or damage.take_slayer(self, card) for card in cards]
        saved = [card for card in cards if defeats.is_saved(self, card)]
        for card in saved:
            defeats.save(self, card)
        for card, slayer in zip(cards, slayers, strict=True):
            if card not in saved:
                self.announce(
                    "slain", card.seat, card, damage.dealer_of(self, card, slayer), leaving=card
                )
        cards = [card for card in cards if card not in saved]
        cadets = [(c.seat, self.has(c, terms.NO_POINT)) for c in cards]
        super().destroy(cards, by)
        for seat, worthless in cadets:
            defeats.score(self, seat, worthless=worthless)

    def check_wins(self) -> None:
        if max(self.state.life) >= terms.POINTS_TO_WIN:
            winners = [seat for seat in self.seats if self.state.life[seat] >= terms.POINTS_TO_WIN]
            self.finish(winners if len(winners) == 1 else (), "3 Victory Points were collected")

    def gauges(self) -> list[int]:
        life, zones = self.state.life, self.state.zones
        return [-life[0], -life[1], len(zones[0][DECK]), len(zones[1][DECK])]

    def evaluate(self, seat: int) -> float:
        return evaluate(self, seat)

    def prospects(self, seat: int) -> float:
        return prospects(self, seat)
