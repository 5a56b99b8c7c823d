"""What one seat, or a spectator, may know. Secrets are never put in, so none can slip out."""

from __future__ import annotations

from typing import TYPE_CHECKING

import msgspec

from engine.core.abilities import Timing
from engine.core.actions import ARMOUR, RESTRICTIONS
from engine.core.designs import Design
from engine.core.state import AHEAD, ATTACHED, DECK, FIELD, GONE, HAND, Card, Outcome

if TYPE_CHECKING:
    from engine.core.game import Game


class CardView(msgspec.Struct, frozen=True):
    """`design` is None for a card that the viewer does not know."""

    seat: int
    slot: int
    place: str
    face_up: bool
    design: Design | None = None
    stats: dict[str, int] = {}
    keywords: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    attached: tuple[Design, ...] = ()
    counters: int = 0


class SeatView(msgspec.Struct, frozen=True):
    life: int
    counts: dict[str, int]
    cards: dict[str, tuple[CardView, ...]]  # only the zones that the viewer may look through


class AttackView(msgspec.Struct, frozen=True):
    """Places on the board; with no `defender`, the player in `seat` is attacked."""

    attacker: str
    defender: str
    seat: int


class Highlight(msgspec.Struct, frozen=True):
    """A link of a Sequence, or one side's total in a battle."""

    seat: int
    title: str
    detail: str = ""
    stressed: bool = False


class View(msgspec.Struct, frozen=True):
    game: str
    viewer: int | None
    seats: tuple[SeatView, ...]
    turn: int
    phase: str
    active: int
    awaited: tuple[int, ...]
    attack: AttackView | None
    highlights: tuple[Highlight, ...]
    marks: tuple[str, ...]
    options: dict[str, str]  # the table options that are not at their default
    outcome: Outcome | None


def view_of(game: Game, viewer: int | None) -> View:
    state = game.state
    return View(
        game=game.key,
        viewer=viewer,
        seats=tuple(_seat_view(game, seat, viewer) for seat in game.seats),
        turn=state.turn,
        phase=state.phase,
        active=state.active,
        awaited=state.awaited,
        attack=_attack_view(game),
        highlights=tuple(game.highlights()),
        marks=tuple(state.marks),
        options={
            option.name: state.options[option.name]
            for option in game.table_options
            if state.options[option.name] != option.default
        },
        outcome=state.outcome,
    )


def _seat_view(game: Game, seat: int, viewer: int | None) -> SeatView:
    zones = {zone: pile for zone, pile in game.state.zones[seat].items() if zone != GONE}
    closed = (DECK, ATTACHED) if viewer in game.team(seat) else (DECK, ATTACHED, HAND)
    return SeatView(
        life=game.state.life[seat],
        counts={zone: len(pile) for zone, pile in zones.items()},
        cards={
            zone: tuple(_card_view(game, card, viewer) for card in pile)
            for zone, pile in zones.items()
            if zone not in closed
        },
    )


def _card_view(game: Game, card: Card, viewer: int | None) -> CardView:
    position = card.seat, card.slot, game.coordinate(card), card.face_up
    if not card.known_to(viewer):
        return CardView(*position, notes=("rested",) * card.rested)
    design = game.design(card)
    attached = tuple(map(game.design, game.attached(card))) if card.face_up else ()
    if card.zone != FIELD:
        return CardView(
            *position, design, design.stats, design.keywords, game.notes(card), attached
        )
    notes = [*game.notes(card), *(each for each in RESTRICTIONS if game.has(card, each))]
    waiting = (each.name for each in card.modifiers if each.name.startswith(AHEAD))
    notes += (f"{name.removeprefix(AHEAD)} next turn" for name in waiting)
    if armour := game.bonus(card, ARMOUR):
        notes.append(f"{-armour:+} damage".replace("-", "−"))
    keywords = [k for k in game.keywords if k not in game.deck_keywords and game.has(card, k)]
    if any(ability.timing is Timing.MANUAL for ability in design.abilities):
        keywords.append("Manual")
    return CardView(
        *position,
        design,
        {stat: game.stat(card, stat) for stat in design.stats},
        tuple(keywords),
        tuple(notes),
        attached,
        card.counters,
    )


def _attack_view(game: Game) -> AttackView | None:
    attack = game.state.attack
    if attack is None or (attacker := game.find(attack.attacker)) is None:
        return None
    defender = game.find(attack.defender)
    if attack.defender and defender is None:
        return None
    target = game.coordinate(defender) if defender else ""
    return AttackView(game.coordinate(attacker), target, attack.seat)
