"""A game of Luck & Logic: its zones, setting up, Stock, gates and refreshing."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.core.abilities import Ability, Effect, Frame
from engine.core.actions import NO_ATTACK, NO_DEFEND, NO_DESTROY, NO_TARGET
from engine.core.decks import MAIN, SIDE, Deck, over_copy_limit, wrong_size
from engine.core.designs import Design, Pool
from engine.core.events import Who
from engine.core.options import TableOption
from engine.core.piles import Zone
from engine.core.prompts import Ask
from engine.core.resolution import Resolve
from engine.core.state import (
    ATTACHED,
    DECK,
    DISCARD,
    EVERYONE,
    FIELD,
    GONE,
    HAND,
    Card,
    Modifier,
    State,
)
from engine.core.views import Highlight
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.circles import CIRCLES, ROW, span, span_name
from engine.games.luck_and_logic.evaluation import evaluate, prospects
from engine.games.luck_and_logic.members import enter, place_menu
from engine.games.luck_and_logic.retracting import Gift, note_gift
from engine.games.luck_and_logic.terms import GATE, GATES, LEVEL, PARADOX, POWER, REMOVED, STOCK
from engine.games.luck_and_logic.tools import THOUSANDS, TOOLS, NegateParadox
from engine.games.luck_and_logic.totals import battle_highlights, face_up_paradoxes
from engine.games.luck_and_logic.turn import Redraw, StartTurn
from engine.tools.desk import AMOUNTS, picked
from engine.tools.game import GameWithTools

_ONLY_IN_HAND = re.compile(r"(?i)\bthis (?:card |member )?(?:is )?(?:in|from) your hand")


class LuckState(State, kw_only=True):
    opening_level_placed: bool = False
    logic_used: list[int] = []  # by each seat, in the battle under way
    out_of_cards: list[int] = []
    logic_given: list[Gift] = []  # in the battle under way


class LuckAndLogic(GameWithTools):
    key = "luck-and-logic"
    title = "Luck & Logic"
    state: LuckState
    state_type = LuckState
    zones: ClassVar = {
        DECK: Zone("deck", hidden=True),
        HAND: Zone("hand", hidden=True),
        FIELD: Zone("field"),
        ATTACHED: Zone("soul"),
        GATES: Zone("gates"),
        LEVEL: Zone("Level zone"),
        STOCK: Zone("Stock"),
        terms.BATTLE: Zone("Battle zone"),
        terms.INTERCEPT: Zone("Intercept zone"),
        PARADOX: Zone("Paradox zone"),
        DISCARD: Zone("Drop"),
        REMOVED: Zone("Remove zone"),
        GONE: Zone("nowhere"),
    }
    working_zones = (FIELD, PARADOX, GATES, ATTACHED)
    stat_names: ClassVar = {
        LEVEL: "Lv",
        terms.COST: "C",
        terms.TERRITORY: "T",
        POWER: "P",
        terms.AURA: "A",
        terms.LIMIT: "L",
        terms.NUMBER: "No",
    }
    destroyed = "put in the Drop"
    life_name = "gates"
    keywords = terms.KEYWORDS
    tools = TOOLS
    changeable: ClassVar = {POWER: THOUSANDS, terms.AURA: AMOUNTS, terms.LIMIT: AMOUNTS}
    conditions = (
        *(NO_ATTACK, NO_DEFEND, NO_TARGET, NO_DESTROY),
        *(terms.HELD, terms.UNSTOPPABLE, terms.NO_INTERCEPT),
    )
    origins = (STOCK, LEVEL, ATTACHED, terms.BATTLE, terms.INTERCEPT, PARADOX)
    destinations = (STOCK, LEVEL, REMOVED)
    face_down_zones = (GATES,)
    short_turns = False
    table_options = (
        TableOption(
            "aura",
            {
                "paradox": "Aura decides under a Paradox",
                "logic": "Aura decides after any logic card",
            },
        ),
        TableOption(
            "additions",
            {
                "on": "The attack cap, the Colour or World requirement, and drawing for Stock",
                "off": "No attack cap, Colour or World requirement, or drawing for Stock",
            },
        ),
    )

    @classmethod
    def deck_problems(cls, deck: Deck, pool: Pool, options: Mapping[str, str] = {}) -> list[str]:
        problems = [
            *over_copy_limit(deck, pool, lambda design: 2 if design.kind == GATE else 4),
            *wrong_size(deck, MAIN, "A main deck has 50 cards", 50),
            *wrong_size(deck, GATES, "A gate deck has 10 cards", 10),
            *wrong_size(deck, SIDE, "There is no sideboard", 0),
        ]
        paradoxes = sum(pool[each].kind == PARADOX for each in deck.ids(MAIN))
        if paradoxes != 8:
            problems.append(f"A main deck has exactly 8 Paradox cards; this has {paradoxes}.")
        for section, other in ((MAIN, "gate"), (GATES, "main")):
            for design in (pool[each] for each in deck.sections.get(section, ())):
                if (design.kind == GATE) != (section == GATES):
                    problems.append(f"{design.name} belongs in the {other} deck.")
        return problems

    @classmethod
    def manual_costs(cls, design: Design, ability: Ability) -> tuple[Effect, ...] | None:
        if ability.zone == PARADOX:  # it works later, as the card lies there
            return None
        used = design.kind in (terms.TACTICS, PARADOX) or terms.LOGIC_DRIVE in ability.keywords
        return () if used else None

    def set_up(self, decks: Sequence[Deck], first: int | None) -> None:
        state = self.state
        state.life = [len(CIRCLES) for _ in self.seats]
        self.choose_first(first)
        state.phase = "Redraw"
        for seat in self.turn_order():
            gates = decks[seat].ids(GATES)
            state.chance.shuffle(gates)
            for slot, gate in enumerate(gates):
                zone = GATES if slot in CIRCLES else REMOVED
                self.make_card(self.pool.index[gate], seat, zone).slot = slot
            self.draw(seat, terms.STARTING_HAND)
        self.push(*map(Redraw, self.turn_order()), StartTurn(state.first))

    @property
    def additions(self) -> bool:
        return self.state.options["additions"] == "on"

    def card_back(self, design: Design) -> str:
        return GATE if design.kind == GATE else ""

    def coordinate(self, card: Card) -> str:
        if card.zone == GATES:
            return span_name(card.seat, range(card.slot, card.slot + 1))
        return span_name(card.seat, span(self, card)) if card.zone == FIELD else ""

    def notes(self, card: Card) -> tuple[str, ...]:
        return ("rested",) * card.rested

    def highlights(self) -> list[Highlight]:
        return battle_highlights(self)

    def negatable(self) -> list[tuple[str, Effect]]:
        paradoxes = face_up_paradoxes(self)
        return [(self.name(card), NegateParadox(target=picked(card))) for card in paradoxes]

    def stat(self, card: Card, name: str) -> int:
        attack = self.state.attack
        if attack and name == POWER and attack.attacker == card.ref:
            soul = terms.SOUL_BONUS * len(self.attached(card))
            return max(0, self.design(card).stats[POWER] + self.bonus(card, POWER) + soul)
        return len(self.attached(card)) if name == terms.SOUL else super().stat(card, name)

    def works(self, card: Card, ability: Ability) -> bool:
        if card.zone == DECK and ability.zone == HAND:  # a discount, on a Trance from the deck
            return not _ONLY_IN_HAND.search(ability.text)
        silenced = card.modifiers and self.has(card, terms.NO_ABILITIES)
        return ability.zone == card.zone and not silenced

    def modify(self, card: Card, modifier: Modifier) -> None:
        step = self.state.steps[-1]
        if isinstance(step, Resolve) and (source := self.find(step.frame.source)):
            note_gift(self, source, card, modifier)
        super().modify(card, modifier)

    # Members

    def is_full(self, seat: int, *, token: bool = False) -> bool:
        return False  # a newcomer pushes out whoever stands there

    def arrive(self, card: Card, seat: int, ask: Ask) -> None:
        if self.design(card).kind in terms.MEMBERS:
            title = f"Where does {self.design(card).name} stand?"
            enter(self, card, ask.one(seat, title, place_menu(self, card)))

    # Stock and gates

    def pay_stock(self, seat: int, count: int) -> None:
        if count:
            self.log("pay", "{} pays {} Stock.", Who(seat), count)
            for card in self.pile(seat, STOCK)[::-1][:count]:
                self.move(card, DISCARD)

    def gate(self, seat: int, circle: int) -> Card:
        return self.pile(seat, GATES)[circle]

    def is_reachable(self, seat: int, circle: int) -> bool:
        return circle < ROW or self.gate(seat, circle - ROW).face_up

    def reaches(self, frame: Frame, card: Card) -> bool:
        return card.zone != GATES  # even a gate's own "it"

    def break_gate(self, gate: Card, by: Card | None = None) -> None:
        gate.face_up, gate.known = True, EVERYONE
        self.state.life[gate.seat] -= 1
        wording = f"The gate at {self.coordinate(gate)} falls: it is {{}}. {{}} has {{}} left."
        self.log(
            "gate", wording, self.name(gate), Who(gate.seat), self.state.life[gate.seat], at=gate
        )
        self.announce("gate-falls", gate.seat, gate)
        if by:
            self.announce("hits", by.seat, by, amount=1)

    # The deck

    def move(self, card: Card, zone: str, **how: Any) -> None:
        from_deck = card.zone == DECK
        if (card.zone, zone) == (FIELD, STOCK):
            self.announce("stocked", card.seat, card, leaving=card)
        super().move(card, zone, **how)
        if zone == LEVEL:
            self.announce("levelled", card.seat, card)
        if from_deck and not self.pile(card.owner, DECK):
            self._refresh(card.owner)

    def _refresh(self, seat: int) -> None:
        for card in list(self.pile(seat, DISCARD)):
            super().move(card, DECK)
        self.shuffle(seat)
        if deck := self.pile(seat, DECK):
            super().move(deck[-1], REMOVED, face_down=True)
            self.log("shuffle", "{} refreshes, and removes the top card face down.", Who(seat))
        if not deck or self.refreshes(seat) >= terms.LOSING_REFRESH:
            self.state.out_of_cards.append(seat)

    def refreshes(self, seat: int) -> int:
        face_down = (card for card in self.pile(seat, REMOVED) if not card.face_up)
        return sum(self.design(card).kind != GATE for card in face_down)

    def draw(self, seat: int, count: int) -> None:
        while count and (held := min(count, len(self.pile(seat, DECK)))):
            super().draw(seat, held)
            count -= held

    def check_wins(self) -> None:
        state = self.state
        if all(state.life) and not state.out_of_cards:
            return
        beaten = [seat for seat in self.seats if not state.life[seat] or seat in state.out_of_cards]
        if len(beaten) == 2:
            self.finish((), "both sides lost at once")
        else:
            ran_out = state.life[beaten[0]]
            reason = "the other side ran out of cards" if ran_out else "all six gates have fallen"
            self.finish([1 - beaten[0]], reason)

    def evaluate(self, seat: int) -> float:
        return evaluate(self, seat)

    def prospects(self, seat: int) -> float:
        return prospects(self, seat)
