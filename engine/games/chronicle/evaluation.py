"""How well a seat stands, for the computer opponent."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from engine.core.attacks import has_attacked
from engine.core.state import ATTACHED, DECK, FIELD, HAND, Card, Until
from engine.games.chronicle.battleground import COLUMNS, FRONTLINE
from engine.games.chronicle.terms import COMMANDER, RESILIENCE, STRENGTH

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


def evaluate(game: Chronicle, seat: int) -> float:
    may_attack, unit = game.state.phase in ("Major", "Combat"), game.unit()

    def spirit(card: Card) -> float:
        if not card.face_up:
            return 1.6 + 0.4 * (card.slot in FRONTLINE)
        strength = game.stat(card, STRENGTH) * (1 if card.slot in FRONTLINE else 0.3)
        ready = may_attack and card.seat == game.state.active and not has_attacked(game, card)
        return 1 + ((0.6 + 0.15 * ready) * strength + 0.3 * game.stat(card, RESILIENCE)) / unit

    def standing(member: int) -> float:
        field = sum(map(spirit, game.pile(member, FIELD)))
        held = 0.3 * len(game.pile(member, HAND)) + 0.4 * len(game.pile(member, ATTACHED))
        deck = 0.2 * min(len(game.pile(member, DECK)), 8)
        return field + held + deck + 6.5 * sqrt(game.state.life[member] / unit)

    return sum(standing(each) * (1 if each % 2 == seat % 2 else -1) for each in game.seats)


def prospects(game: Chronicle, seat: int) -> float:
    return _outlook(game, seat) - _outlook(game, seat + 1)


def _outlook(game: Chronicle, team: int) -> float:
    """The Blitzes and kills within a team's reach, and what it has in reserve."""
    state, theirs = game.state, game.team_pile(team + 1, FIELD)
    blocked = {card.slot % COLUMNS for card in theirs}
    on_turn = team % 2 == state.active % 2
    blitz_now = blitz_later = to_attack = fleeting = 0
    for card in game.team_pile(team, FIELD):
        if card.face_up and card.slot in FRONTLINE:
            strength = game.stat(card, STRENGTH)
            ready = on_turn and state.phase != "Minor" and not has_attacked(game, card)
            brief = sum(
                each.amount
                for each in card.modifiers
                if each.name == STRENGTH and each.until is Until.TURN_ENDS
            )
            to_attack += strength * ready
            fleeting += brief * (not ready)
            if card.slot not in blocked:
                blitz_now += strength * ready
                blitz_later += strength - brief
    life = max(1, min(state.life[rival] for rival in game.rivals(team)))
    blitzes = (blitz_now + 0.7 * blitz_later) / sqrt(life * (unit := game.unit()))
    lethal = blitz_later >= life and not on_turn
    kills = [
        game.stat(card, STRENGTH)
        for card in theirs
        if card.face_up and card.slot in FRONTLINE and game.stat(card, RESILIENCE) <= to_attack
    ]
    # Essence on a Commander can pay for any Spirit of its Affinity.
    essence = sum(len(game.attached(card)) for card in game.team_pile(team, COMMANDER))
    reserve = 0.2 * len(game.team_pile(team, HAND)) + 0.25 * essence
    return blitzes + 8 * lethal + (0.15 * max(kills, default=0) - 0.6 * fleeting) / unit + reserve
