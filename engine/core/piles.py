"""The seats round the table, and finding the cards in their piles."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from engine.core.abilities import Ability, Frame, Ref
from engine.core.designs import Design, Pool
from engine.core.state import ATTACHED, EVERYONE, FIELD, Card, State


class Zone(NamedTuple):
    title: str
    hidden: bool = False


class Piles:
    zones: ClassVar[dict[str, Zone]]
    working_zones: ClassVar[tuple[str, ...]] = (FIELD,)  # where face-up cards' abilities work

    def __init__(self, state: State, pool: Pool) -> None:
        self.state = state
        self.pool = pool
        self.designs = [*pool.designs, *state.tokens]
        self.seats = range(len(state.zones))
        self.cards = {
            card.id: card for zones in state.zones for pile in zones.values() for card in pile
        }

    # Seats

    def team(self, seat: int) -> range:
        """Teams alternate round the table: even seats against odd."""
        return self.seats[seat % 2 :: 2]

    def standing(self) -> list[int]:
        """The seats still in the game."""
        return [seat for seat in self.seats if seat not in self.state.out]

    def rivals(self, seat: int) -> Sequence[int]:
        return [rival for rival in self.team(seat + 1) if rival not in self.state.out]

    def next_rival(self, seat: int) -> int:
        """The seat's rival whose turn comes soonest after this one."""
        return self.rivals(seat)[0]

    def team_mask(self, seat: int) -> int:
        return (0b0101 << seat % 2) % (1 << len(self.seats))

    def turn_order(self) -> list[int]:
        """Every seat, the turn player first."""
        active = self.state.active
        return [*self.seats[active:], *self.seats[:active]]

    # Finding cards

    def pile(self, seat: int, zone: str) -> list[Card]:
        return self.state.zones[seat][zone]

    def in_play(self) -> list[Card]:
        """The cards whose abilities are working: the turn player's first, in board order."""
        zones = self.state.zones
        return [
            card
            for seat in self.turn_order()
            if seat not in self.state.out
            for zone in self.working_zones
            for card in zones[seat][zone]
            if card.face_up
        ]

    def works(self, card: Card, ability: Ability) -> bool:
        """Whether this lasting or triggered ability is switched on."""
        return ability.zone == card.zone

    def reaches(self, frame: Frame, card: Card) -> bool:
        """Whether this ability can affect a card where it stands."""
        return True

    def team_pile(self, seat: int, zone: str) -> list[Card]:
        zones, first = self.state.zones, seat % 2
        return zones[first][zone] + (zones[first + 2][zone] if len(zones) > 2 else [])

    def attached(self, host: Card) -> list[Card]:
        found = []
        for zones in self.state.zones:
            for card in zones.get(ATTACHED, ()):
                if card.host == host.id:
                    found.append(card)
        return found

    def find(self, ref: Ref | None) -> Card | None:
        """The card, unless it has moved since."""
        if ref and (card := self.cards.get(ref[0])) and card.moves == ref[1]:
            return card
        return None

    def find_each(self, refs: Iterable[Ref]) -> list[Card]:
        return [card for ref in refs if (card := self.find(ref))]

    def design(self, card: Card) -> Design:
        return self.designs[card.design]

    def ability(self, frame: Frame) -> Ability:
        return self.designs[frame.design].abilities[frame.ability]

    def name(self, card: Card, seat: int | None = None) -> str:
        """What this seat, or by default the public, would call the card."""
        if card.known == EVERYONE or card.known_to(seat):
            return self.designs[card.design].name
        return "a face-down card"

    def coordinate(self, card: Card) -> str:
        """Its label on the board picture, if it has one."""
        raise NotImplementedError
