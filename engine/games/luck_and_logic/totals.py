"""What decides a battle, and who would win it now."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from engine.core.state import Card
from engine.core.views import Highlight
from engine.games.luck_and_logic.terms import (
    AURA,
    BATTLE,
    DECIDES,
    LIMIT,
    PARADOX,
    PARADOX_RULE,
    POWER,
)

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic


class Rule(NamedTuple):
    stat: str
    lower_wins: bool = False

    def __str__(self) -> str:
        return f"{'Lower' if self.lower_wins else 'Higher'} {self.stat.title()} wins"


def face_up_paradoxes(game: LuckAndLogic) -> list[Card]:
    return [card for zones in game.state.zones for card in zones[PARADOX] if card.face_up]


def deciding_rule(game: LuckAndLogic) -> Rule:
    paradoxes = face_up_paradoxes(game)
    last = None
    for card in (*(c for seat in game.seats for c in game.pile(seat, BATTLE)), *paradoxes):
        for told in card.modifiers:  # by its own text; `turn` is the one battle that it is for
            if told.name.startswith(DECIDES) and told.turn in (0, game.times("attack")):
                last = told if not last or abs(told.amount) > abs(last.amount) else last
    if last:
        return Rule(last.name.removeprefix(DECIDES), last.amount < 0)
    if len(paradoxes) == 1:
        which, stat, _ = game.design(paradoxes[0]).details[PARADOX_RULE].casefold().split()
        return Rule(stat, which == "lower")
    any_logic = (zones[BATTLE] or zones[PARADOX] for zones in game.state.zones)
    return Rule(AURA if game.state.options["aura"] == "logic" and any(any_logic) else POWER)


def fighters(game: LuckAndLogic) -> tuple[Card, Card] | None:
    """The attacker and the defender, while both are there."""
    attack = game.state.attack
    attacker, defender = (
        (game.find(attack.attacker), game.find(attack.defender)) if attack else (None, None)
    )
    return (attacker, defender) if attacker and defender else None


def beats(rule: Rule, attacking: int, defending: int) -> bool:
    """Ties go to the attacker."""
    return attacking <= defending if rule.lower_wins else attacking >= defending


def leader(game: LuckAndLogic, attacker: Card, defender: Card) -> Card:
    rule = deciding_rule(game)
    ahead = beats(rule, game.stat(attacker, rule.stat), game.stat(defender, rule.stat))
    return attacker if ahead else defender


def battle_highlights(game: LuckAndLogic) -> list[Highlight]:
    rule = deciding_rule(game)
    found = [
        Highlight(c.seat, game.name(c), f"Paradox: {rule}") for c in face_up_paradoxes(game)[:1]
    ]
    if pair := fighters(game):
        other = AURA if rule.stat == POWER else POWER
        for card in pair:
            total = f"{rule.stat.title()} {game.stat(card, rule.stat)}"
            logic = f"logic {game.state.logic_used[card.seat]}/{game.stat(card, LIMIT)}"
            detail = f"{other.title()} {game.stat(card, other)} · {logic}"
            found.append(Highlight(card.seat, total, detail, card is leader(game, *pair)))
    return found
