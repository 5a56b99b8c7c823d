"""A Skirmish of Chronicle: its zones, setting up, and how Spirits come and go."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from engine.core.abilities import Ability, Effect, Frame
from engine.core.actions import RESTRICTIONS
from engine.core.attacks import has_attacked
from engine.core.decks import Deck
from engine.core.designs import TOKEN, Design, Pool
from engine.core.errors import RefusedError
from engine.core.events import Who
from engine.core.options import TableOption
from engine.core.piles import Zone
from engine.core.prompts import Ask
from engine.core.resolution import by_card, by_name
from engine.core.state import (
    ATTACHED,
    DECK,
    DISCARD,
    EVERYONE,
    FIELD,
    GONE,
    HAND,
    Card,
    State,
    Until,
)
from engine.core.views import Highlight
from engine.effects.on_players import HARMS
from engine.effects.saving import DOOMED, saves_for
from engine.games.chronicle import terms
from engine.games.chronicle.battleground import ZONE_NAMES, ZONES, zone_menu
from engine.games.chronicle.covering import Cover, follow_spirits
from engine.games.chronicle.decks import deck_problems, team_problem
from engine.games.chronicle.effects import AlsoOf, with_token_card
from engine.games.chronicle.evaluation import evaluate, prospects
from engine.games.chronicle.paying import Charge, UsableEssence
from engine.games.chronicle.rivals import THAT_RIVAL
from engine.games.chronicle.saving import Prop, ease_props, hold_back
from engine.games.chronicle.sequence import AddLink, Link, is_silenced
from engine.games.chronicle.terms import COMMANDER, RELOAD, RESILIENCE, SEQUENCE, SPIRIT, STRENGTH
from engine.games.chronicle.tools import TOOLS, NegateLink
from engine.games.chronicle.turn import KeepOneRenowned, StartTurn
from engine.tools.desk import AMOUNTS
from engine.tools.game import GameWithTools

_PRINTED_RENOWNED = f"printed {terms.RENOWNED}"
_CHARGED_COST = re.compile(
    r"(?i)(?:\bcharged?(?: skill| cost)?\W*|^\W*(?:pay |spend )?|\[)(\d{1,2})E?\b"
)


class ChronicleState(State, kw_only=True):
    order: list[int] = []  # the seats in turn order
    sequence: list[Link] = []
    aftermath: list[Frame] = []
    covers: list[Cover] = []
    props: list[Prop] = []
    resolving: bool = False
    traffic: int = 0  # how many Spirits have entered or left the Battleground


class Chronicle(GameWithTools):
    key = "chronicle"
    title = "Chronicle: Spirit Tactics"
    state: ChronicleState
    state_type = ChronicleState
    seat_counts = (2, 4)
    zones: ClassVar = {
        DECK: Zone("deck", hidden=True),
        HAND: Zone("hand", hidden=True),
        COMMANDER: Zone("Commander"),
        FIELD: Zone("Battleground"),
        ATTACHED: Zone("Gathered Essence"),
        SEQUENCE: Zone("Sequence"),
        RELOAD: Zone("Reload"),
        DISCARD: Zone("Grave"),
        GONE: Zone("nowhere"),
    }
    working_zones = (COMMANDER, FIELD, ATTACHED)
    spent_zone = RELOAD
    stat_names: ClassVar = {STRENGTH: "S", RESILIENCE: "R"}
    health = RESILIENCE
    falls_face_down = True
    destroyed = "Defeated"
    life_name = "R"
    most_tokens = len(ZONES)
    keywords = terms.STATUSES | terms.SKILL_WORDS
    deck_keywords = (terms.LIMITED, terms.LIMITED_2, terms.TOKEN_CARD)
    tools = TOOLS
    changeable: ClassVar = dict.fromkeys((STRENGTH, RESILIENCE), AMOUNTS)
    conditions = (*RESTRICTIONS, terms.REACH, terms.DEALS_NO_OVERKILL, terms.STOPS_OVERKILL)
    origins = destinations = (RELOAD,)
    face_down_zones = (FIELD,)
    short_turns = False
    table_options = (
        TableOption("draw", {"2": "Draw 2 cards a turn", "1": "Draw 1 card a turn"}),
        TableOption(
            "exposed_backline",
            {
                "off": "Backline Spirits cannot be attacked",
                "on": "A Backline Spirit with nothing in front can be attacked",
            },
        ),
    )

    @classmethod
    def deck_problems(cls, deck: Deck, pool: Pool, options: Mapping[str, str] = {}) -> list[str]:
        return deck_problems(deck, pool)

    @classmethod
    def manual_costs(cls, design: Design, ability: Ability) -> tuple[Effect, ...] | None:
        if design.kind in (terms.ARCANA, terms.IMPULSE):
            return ()
        if design.kind == terms.ESSENCE:
            return None
        if ability.triggers or not {terms.CHARGED, terms.INITIATE} & set(ability.keywords):
            return None
        charged = _CHARGED_COST.search(ability.text) if terms.CHARGED in ability.keywords else None
        return (Charge(target=UsableEssence(int(charged[1])), paid=True),) if charged else ()

    def set_up(self, decks: Sequence[Deck], first: int | None) -> None:
        if problem := team_problem(decks[::2]) or team_problem(decks[1::2]):
            raise RefusedError(problem)
        state = self.state
        for seat, leader in enumerate(deck.ids(COMMANDER)[0] for deck in decks):
            self.move(self.make_card(self.pool.index[leader], seat, DECK), COMMANDER)
            state.life.append(self.pool[leader].stats[RESILIENCE])
        seats = list(self.seats)
        state.chance.shuffle(seats)  # settles ties
        seats.sort(key=lambda seat: (seat != first, state.life[seat]))
        teams = ([s for s in seats if s % 2 == (seats[0] + side) % 2] for side in (0, 1))
        state.order = [seat for pair in zip(*teams, strict=True) for seat in pair]
        state.first = state.active = seats[0]
        for seat in state.order:
            self.draw(seat, terms.STARTING_HAND)
        self.push(StartTurn(0))

    def commander(self, seat: int) -> Card:
        return self.pile(seat, COMMANDER)[0]

    def unit(self) -> int:
        """Some sets count in hundreds. A Commander's R has two digits of the unit."""
        highest = max(self.design(self.commander(seat)).stats[RESILIENCE] for seat in self.seats)
        return int(10 ** (len(str(highest)) - 2)) if highest >= 200 else 1

    def reaches(self, frame: Frame, card: Card) -> bool:
        return card.zone != COMMANDER  # text affects a Commander as a player, never as a card

    def next_rival(self, seat: int) -> int:
        order = self.state.order
        coming = (order * 2)[order.index(self.state.active) + 1 :]
        return next(other for other in coming if other in self.rivals(seat))

    def eliminate(self, seat: int) -> None:
        """What the player had under way goes with them."""
        super().eliminate(seat)
        state = self.state
        state.sequence = [link for link in state.sequence if link.frame.seat != seat]
        for card in list(self.pile(seat, SEQUENCE)):
            self.move(card, DISCARD)

    def describe_seat(self, seat: int, to: int) -> str:
        return f"{self.name(self.commander(seat))} ({'yours' if seat % 2 == to % 2 else 'rival'})"

    def coordinate(self, card: Card) -> str:
        return ZONE_NAMES[card.seat][card.slot] if card.zone == FIELD else ""

    def notes(self, card: Card) -> tuple[str, ...]:
        if card.zone != FIELD:
            return ()
        return ("concealed",) * (not card.face_up) + ("attacked",) * has_attacked(self, card)

    def could_be(self, card: Card, design: Design) -> bool:
        return (
            design.kind == SPIRIT if card.zone == FIELD else design.kind not in (COMMANDER, TOKEN)
        )

    # The Battleground

    def is_full(self, seat: int, *, token: bool = False) -> bool:
        return seat in self.state.out or len(self.team_pile(seat, FIELD)) >= len(ZONES)

    def make_token(self, design: Design, seat: int) -> Card:
        return super().make_token(with_token_card(design, self.pool), seat)

    def note_traffic(self) -> None:
        self.state.traffic += 1

    def arrive(
        self,
        card: Card,
        seat: int,
        ask: Ask,
        *,
        concealed: bool = False,
        among: Sequence[int] = ZONES,
    ) -> None:
        zones = zone_menu(self, seat, among)
        design = self.design(card)
        if self.is_full(seat) or not zones.options or design.kind not in (SPIRIT, TOKEN):
            self.log("no-room", "There is no room for {}.", self.name(card))
            return
        name, who = design.name, Who(seat)
        title = f"{'Conceal' if concealed else 'Call'} {name} where?"
        slot = ask.one(seat, title, zones)
        self.move(card, FIELD, seat=seat, slot=slot, face_down=concealed)
        follow_spirits(self)
        place = self.coordinate(card)
        if concealed:
            card.known |= self.team_mask(seat)
            self.count(f"concealed {card.ref}")
            self.log("conceal", f"{{}} Conceals a Spirit in {place}.", who, at=card)
            self.confide(card.known, f"{{}} Conceals {{}} in {place}.", who, name)
            self.announce("conceals", seat)
        else:
            deed = "creates {} in" if design.kind == TOKEN else "Calls {} to"
            self.log("call", f"{{}} {deed} {place}.", who, name, at=card)
            self.announce("summoned", seat, card)

    def reposition(self, card: Card, slot: int) -> None:
        self.state.used[f"was in {card.ref}"] = card.slot
        super().reposition(card, slot)
        follow_spirits(self)

    def expire(self, until: Until) -> None:
        super().expire(until)
        if covers := self.state.covers:
            for cover in covers:
                cover.modifiers = self.outlasting(cover.modifiers, until)
            self.state.covers = [cover for cover in covers if cover.modifiers]

    def traits(self, card: Card) -> Sequence[str]:
        printed = self.design(card).traits
        if AlsoOf.name not in self.cued:
            return printed
        granting = self.standing_rules(self.working(AlsoOf.name), AlsoOf.name)
        granted = (
            trait
            for effect, frame in granting
            if isinstance(effect, AlsoOf) and effect.target.includes(self, frame, card)
            for trait in effect.traits
        )
        return *printed, *granted

    def affinity(self, card: Card) -> frozenset[str]:
        if AlsoOf.name in self.cued:
            return frozenset(map(str.casefold, self.traits(card)))
        return self.designs[card.design].folded_traits

    def turn_up(self, card: Card) -> None:
        card.face_up, card.known = True, EVERYONE
        follow_spirits(self)
        self.log("flip", f"{self.coordinate(card)} flips: it is {{}}.", self.name(card), at=card)

    def flip(self, card: Card) -> None:
        self.turn_up(card)
        self.announce("flipped", card.seat, card)

    def damage(self, card: Card, amount: int, by: Card | None = None) -> None:
        concealed = not card.face_up
        if concealed:
            self.turn_up(card)
        super().damage(card, amount, by)
        if concealed:
            self.announce_flip(card, springs=self.stat(card, RESILIENCE) > 0)

    def announce_flip(self, card: Card, *, springs: bool) -> None:
        """Other cards see the flip, even if its own Snare does not spring."""
        triggered = self.state.triggered
        waiting = len(triggered)
        self.announce("flipped", card.seat, card)
        if not springs:
            triggered[waiting:] = [each for each in triggered[waiting:] if each.source != card.ref]

    def puts_off_defeat(self, cards: list[Card]) -> bool:
        if DOOMED not in self.cued:
            return False
        saves = [step for card in cards for step in saves_for(self, card)]
        self.push(*saves)
        return bool(saves)

    def destroy(self, cards: Sequence[Card], by: Card | None = None) -> None:
        held = hold_back(self, cards, by) if DOOMED in self.cued else ()
        super().destroy([card for card in cards if card not in held], by)

    def end_combat(self) -> None:
        self.state.phase = "Minor"
        self.expire(Until.PHASE_ENDS)

    def send(self, card: Card, zone: str, *, bottom: bool = False) -> None:
        if (card.zone, zone) == (FIELD, DISCARD):
            self.announce("buried", card.seat, card, leaving=card)
        super().send(card, zone, bottom=bottom)

    def works(self, card: Card, ability: Ability) -> bool:
        return ability.zone == card.zone and not self.has_lost_skills(card)

    def has_lost_skills(self, card: Card | None) -> bool:
        return bool(card and card.modifiers and self.has(card, terms.NO_SKILLS))

    def gather(self, essence: Card, host: Card) -> None:
        names = self.design(essence).name, self.name(host)
        self.log("gather", "{} Gathers {} to {}.", Who(essence.seat), *names, at=host)
        origin = essence.zone
        self.attach(essence, host)
        if self.design(essence).abilities:
            self.count(f"gathered {essence.ref} from {origin}")
        self.announce("gathers", essence.seat, host)
        self.announce("gathered", essence.seat, essence, host)

    def enforce(self) -> bool:
        if self.state.props:
            ease_props(self)
        cards = self.cued.get(_PRINTED_RENOWNED, ())
        if len(cards) > 1:
            shown = [card for card in cards if card.face_up and card.zone == FIELD]
            held = [(card.seat, self.designs[card.design].name) for card in shown]
            if len(set(held)) < len(held):
                first = next(
                    card
                    for card in self.in_play()
                    if card in shown and held.count((card.seat, self.name(card))) > 1
                )
                self.push(KeepOneRenowned(first.seat, self.name(first)))
                return True
        return False

    # Sequences

    def hurt_player(self, seat: int, amount: int) -> int:
        self._last_hurt = seat
        return super().hurt_player(seat, amount)

    def queue_trigger(self, frame: Frame, event: str, seat: int) -> None:
        """Note whom the event is about, as "that player" could be either of two rivals."""
        if is_silenced(self, frame):
            return
        about = self._last_hurt if event in ("hits", HARMS) else seat
        if self.state.attack and event.startswith("attacks") and seat % 2 == frame.seat % 2:
            about = self.state.attack.seat
        if about % 2 != frame.seat % 2:
            frame.notes[THAT_RIVAL] = about
        super().queue_trigger(frame, event, seat)

    def uses(self, frame: Frame) -> int:
        exhaust = terms.EXHAUST in self.ability(frame).keywords
        return self.times(by_name(frame) if exhaust else by_card(frame))

    def release_trigger(self) -> bool:
        return not self.state.resolving and super().release_trigger()

    def begin_ability(self, frame: Frame) -> None:
        ability = self.ability(frame)
        if is_silenced(self, frame):  # since it triggered
            self.log("negate", "An effect stops {}'s Skill.", self.designs[frame.design].name)
        elif terms.PASSIVE in ability.keywords or any(t.event == DOOMED for t in ability.triggers):
            super().begin_ability(frame)
        else:
            self.push(AddLink(frame))

    def negatable(self) -> list[tuple[str, Effect]]:
        return [
            (f"link {at + 1}, {self.designs[link.frame.design].name}", NegateLink(at))
            for at, link in enumerate(self.state.sequence)
            if not link.negated
        ]

    def highlights(self) -> list[Highlight]:
        links = self.state.sequence
        return [link.highlight(self, stressed=link is links[-1]) for link in links]

    def evaluate(self, seat: int) -> float:
        return evaluate(self, seat)

    def prospects(self, seat: int) -> float:
        return prospects(self, seat)
