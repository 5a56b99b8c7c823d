"""How well a seat stands, for the computer opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.attacks import has_attacked
from engine.core.state import ATTACHED, DECK, FIELD, HAND, Card
from engine.games.chronicle.battleground import COLUMNS, FRONTLINE
from engine.games.chronicle.terms import RESILIENCE, STRENGTH

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


def evaluate(game: Chronicle, seat: int) -> float:
    may_attack = game.state.phase in ("Major", "Combat")

    def spirit(card: Card) -> float:
        if not card.face_up:
            return 1.6 + 0.4 * (card.slot in FRONTLINE)
        strength = game.stat(card, STRENGTH) * (1 if card.slot in FRONTLINE else 0.3)
        ready = may_attack and card.seat == game.state.active and not has_attacked(game, card)
        return 1 + (0.6 + 0.15 * ready) * strength + 0.3 * game.stat(card, RESILIENCE)

    def standing(member: int) -> float:
        field = sum(map(spirit, game.pile(member, FIELD)))
        held = 0.3 * len(game.pile(member, HAND)) + 0.4 * len(game.pile(member, ATTACHED))
        deck = 0.2 * min(len(game.pile(member, DECK)), 8)
        return field + held + deck + 6.5 * float(game.state.life[member] ** 0.5)

    return sum(standing(each) * (1 if each % 2 == seat % 2 else -1) for each in game.seats)


def prospects(game: Chronicle, seat: int) -> float:
    """The Blitzes that each team could make down open columns, this turn or next."""
    state = game.state

    def threat(team: int) -> float:
        blocked = {card.slot % COLUMNS for card in game.team_pile(team + 1, FIELD)}
        life = min(state.life[rival] for rival in game.rivals(team))
        on_turn = team % 2 == state.active % 2
        now = later = 0
        for card in game.team_pile(team, FIELD):
            if card.face_up and card.slot in FRONTLINE and card.slot not in blocked:
                strength = game.stat(card, STRENGTH)
                ready = on_turn and state.phase != "Minor" and not has_attacked(game, card)
                now, later = now + strength * ready, later + strength
        lethal = later >= life and not on_turn
        return (now + 0.7 * later) / float(max(life, 1) ** 0.5) + 8 * lethal

    return threat(seat) - threat(seat + 1)
