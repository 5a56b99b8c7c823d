"""A game of Revion: its zones, setting up, and how cards come and go."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from engine.core.abilities import Ability, Effect, Frame
from engine.core.actions import RESTRICTIONS
from engine.core.attacks import has_attacked
from engine.core.decks import MAIN, SIDE, Deck, over_copy_limit, wrong_size
from engine.core.designs import TOKEN, Design, Pool
from engine.core.events import Who
from engine.core.options import TableOption
from engine.core.piles import Zone
from engine.core.prompts import Ask
from engine.core.resolution import activated, threatens
from engine.core.state import DECK, DISCARD, FIELD, GONE, HAND, Card, Modifier, Until
from engine.effects.targets import This
from engine.games.revion import terms
from engine.games.revion.calling import open_wide_window
from engine.games.revion.effects import Cast
from engine.games.revion.evaluation import evaluate
from engine.games.revion.terms import DRIVE, ENDURANCE, HIT, SCRIPT
from engine.games.revion.tools import TOOLS
from engine.games.revion.turn import DeckOut, StartTurn
from engine.tools.desk import AMOUNTS
from engine.tools.game import GameWithTools


class Revion(GameWithTools):
    key = "revion"
    title = "Revion"
    zones: ClassVar = {
        DECK: Zone("deck", hidden=True),
        HAND: Zone("hand", hidden=True),
        FIELD: Zone("field"),
        SCRIPT: Zone("Script"),
        DISCARD: Zone("Torn pile"),
        GONE: Zone("nowhere"),
    }
    stat_names: ClassVar = {terms.COST: "C", DRIVE: "D", ENDURANCE: "E", HIT: "H"}
    health = ENDURANCE
    destroyed = "Torn"
    life_name = "life"
    most_tokens = len(terms.TOKEN_ZONES)
    keywords = terms.KEYS
    tools = TOOLS
    changeable: ClassVar = dict.fromkeys((DRIVE, ENDURANCE, HIT), AMOUNTS)
    grantable = (terms.SNEAK, terms.DUEL, terms.BRAVE)
    conditions = RESTRICTIONS
    origins = destinations = face_down_zones = (SCRIPT,)
    table_options = (
        TableOption(
            "rush",
            {
                "narrow": "Rush at three moments of the rival's turn",
                "wide": "Rush also after each of the rival's Calls and abilities",
            },
        ),
    )

    @classmethod
    def deck_problems(cls, deck: Deck, pool: Pool, options: Mapping[str, str] = {}) -> list[str]:
        return [
            *over_copy_limit(deck, pool, lambda _: terms.MOST_COPIES),
            *wrong_size(deck, MAIN, "A deck has 50 cards", 50),
            *wrong_size(deck, SIDE, "A sideboard has 18 cards or none", 18, 0),
        ]

    @classmethod
    def manual_costs(cls, design: Design, ability: Ability) -> tuple[Effect, ...] | None:
        is_cast = ability.zone == SCRIPT and re.match(r"(?i)\W*cast\b", ability.text)
        return (Cast(target=This(), paid=True),) if is_cast else None

    def set_up(self, decks: Sequence[Deck], first: int | None) -> None:
        state = self.state
        state.life = [terms.STARTING_LIFE for _ in self.seats]
        self.choose_first(first)
        for seat in self.turn_order():
            self.draw(seat, terms.STARTING_HAND)
            for _ in range(terms.STARTING_PAGES):
                self.move(self.pile(seat, DECK)[-1], SCRIPT, face_down=True)
        self.push(StartTurn(state.first))

    def coordinate(self, card: Card) -> str:
        return f"{'AB'[card.seat]}{card.slot + 1}" if card.zone == FIELD else ""

    def notes(self, card: Card) -> tuple[str, ...]:
        if card.zone != FIELD:
            return ()
        return ("resting",) * card.rested + ("attacked",) * has_attacked(self, card)

    # The field

    def free_zones(self, seat: int, *, token: bool = False) -> list[int]:
        taken = [card.slot for card in self.pile(seat, FIELD)]
        zones = terms.TOKEN_ZONES if token else terms.CREATURE_ZONES
        return [zone for zone in zones if zone not in taken]

    def is_full(self, seat: int, *, token: bool = False) -> bool:
        zones = terms.TOKEN_ZONES if token else terms.CREATURE_ZONES
        return len(self.pile(seat, FIELD)) >= len(zones) and not self.free_zones(seat, token=token)

    def is_token(self, card: Card) -> bool:
        return self.design(card).kind == TOKEN

    def arrive(self, card: Card, seat: int, ask: Ask) -> None:
        if self.is_full(seat, token=self.is_token(card)):
            self.log("no-room", "There is no room for {}.", self.name(card))
        else:
            self.call(card, seat)

    def call(self, card: Card, seat: int, how: str = "") -> None:
        from_hand = card.zone == HAND
        self.move(card, FIELD, seat=seat, slot=self.free_zones(seat, token=self.is_token(card))[0])
        card.rested = from_hand
        self.log("call", f"{{}} Calls {{}}{how}.", Who(seat), self.name(card), at=card)
        self.announce("summoned", seat, card)
        if from_hand:
            self.announce("played", seat, card)

    def rest(self, card: Card) -> None:
        super().rest(card)
        if card.seat != self.state.active or self.state.phase == "End":  # or it would miss nothing
            self.modify(
                card, Modifier(terms.HELD, 1, Until.NEXT_TURN_ENDS, card.seat, self.state.turn)
            )

    def modify(self, card: Card, modifier: Modifier) -> None:
        if modifier.name == ENDURANCE and modifier.amount < 0 and modifier.until is Until.LEAVES:
            card.damage -= modifier.amount  # lost as in battle, so that it can be healed
            self.changed()
        else:
            super().modify(card, modifier)

    def begin_ability(self, frame: Frame) -> None:
        if frame.seat == self.state.active:
            open_wide_window(self, key_moment=threatens(self, frame, 1 - frame.seat))
        super().begin_ability(frame)

    # The deck and the Script

    def draw(self, seat: int, count: int) -> None:
        missing = count - len(self.pile(seat, DECK))
        super().draw(seat, count)
        if missing > 0:
            self.push(DeckOut(seat, missing))

    def flip_page(self, card: Card, *, from_top: bool) -> None:
        self.move(card, SCRIPT)
        self.log("flip", "{} Flips {}.", Who(card.seat), self.name(card))
        self.announce("flipped", card.seat, card)
        if from_top:
            self.announce("turned", card.seat, card)

    def send(self, card: Card, zone: str, *, bottom: bool = False) -> None:
        if zone == SCRIPT and not self.is_token(card):
            if card.zone == FIELD:
                self.announce("leaves", card.seat, card, leaving=card)
            self.flip_page(card, from_top=self.pile(card.seat, DECK)[-1:] == [card])
        else:
            super().send(card, zone, bottom=bottom)

    def tear_pages(self, pages: Sequence[Card]) -> None:
        if not pages:
            return
        seat = pages[0].seat
        for page in pages:
            self.announce("destroyed", seat, page, leaving=page)
        slots, names = self.listed(pages)
        self.log("pay", f"{{}} Tears {slots} from the Script.", Who(seat), *names)
        for page in pages:
            self.move(page, DISCARD)

    def can_be_cast(self, page: Card) -> bool:
        return bool(activated(self, [page]))

    def evaluate(self, seat: int) -> float:
        return evaluate(self, seat)
