"""Who deals a blow, how much of it lands, and what it sets off."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from engine.core.abilities import Frame
from engine.core.actions import ARMOUR, NO_DAMAGE
from engine.core.game import Game
from engine.core.resolution import Resolve
from engine.core.state import Card
from engine.effects.on_cards import Damage
from engine.games.chroma_corps import terms

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


def resolving(game: ChromaCorps) -> Card | None:
    """The card whose effect is under way, even if it has left the board."""
    step = game.state.steps[-1]
    return game.cards[step.frame.source[0]] if isinstance(step, Resolve) else None


def dealer_of(game: ChromaCorps, card: Card, by: Card | None) -> Card | None:
    """The other cadet that damages this one. An item's damage and recoil have none."""
    by = by or resolving(game)
    return by if by and by is not card and game.design(by).kind == terms.CADET else None


def is_attacking(game: ChromaCorps, dealer: Card) -> bool:
    """As a cadet deals damage: whether it does so by its Attack, or by a basic attack."""
    by_effect = game.state.steps[-1].mid_effect
    return not by_effect or any(a.label == terms.ATTACK for a in game.design(dealer).abilities)


def worked_out(
    game: ChromaCorps, card: Card, amount: int, dealer: Card | None, *, piercing: bool = False
) -> int:
    """The printed amount, then affinity, then cadets' effects, then items."""
    shields, immunities, edges, by_attack = [ARMOUR], [NO_DAMAGE], [terms.EXTRA], False
    if dealer:
        ours, theirs = game.traits(dealer), game.traits(card)
        prey = [terms.STRONG_AGAINST[each.casefold()] for each in ours]
        if not set(prey).isdisjoint(map(str.casefold, theirs)):
            spared = terms.NO_WEAKNESS, *(f"{terms.NO_WEAKNESS} from {a.title()}" for a in ours)
            blunt = game.has(dealer, terms.NO_EDGE)
            amount += not (blunt or any(game.has(card, each) for each in spared))
        sorts = {*ours, *[ability.label for ability in game.design(dealer).abilities]}
        by_attack = terms.ATTACK in sorts
        shields += [f"{ARMOUR} from {sort.title()}" for sort in sorts]
        immunities += [f"{NO_DAMAGE} from {sort.title()}" for sort in sorts]
        edges += [f"{terms.EXTRA} to {sort.title()}" for sort in theirs]
    least = min(amount, int(game.has(card, terms.AT_LEAST_ONE)))
    for source in ("", terms.ITEM):
        doublings = game.bonus(card, source + terms.DOUBLE_TAKEN)
        changes = [-game.bonus(card, source + name) for name in shields]
        if dealer:
            changes += [game.bonus(dealer, source + name) for name in edges]
            if by_attack:
                changes.append(game.rule(dealer.seat, source + terms.ATTACK_BONUS))
            doublings += game.bonus(dealer, source + terms.DOUBLE)
        amount += sum(max(0, each) for each in changes) if piercing else sum(changes)
        amount = max(0, amount) << min(doublings, 10)
    immune = not piercing and any(game.has(card, each) for each in immunities)
    return 0 if immune else max(least, amount)


class Pierce(Damage, tag="chroma.pierce"):
    """Damage that nothing lowers or prevents."""

    def _landing(self, game: Any, frame: Frame, cards: list[Card]) -> list[tuple[Card, int]]:
        by = game.find(frame.source)
        return [
            (card, worked_out(game, card, amount, dealer_of(game, card, by), piercing=True))
            for card, amount in self.blows(game, frame, cards)
        ]

    def hint(self, game: Game, frame: Frame, card: Card) -> str:
        landing = [] if self.amount.per else self._landing(game, frame, [card])
        return game.after_taking(*landing[0]) if landing else ""

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card, taken in self._landing(game, frame, cards):
            game.wound(card, taken, game.find(frame.source))

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(taken for _, taken in self._landing(game, frame, cards))


def note_blow(game: ChromaCorps, card: Card, taken: int, dealer: Card) -> None:
    """A cadet is attacked once by each attack, however often or harmlessly it is hit."""
    if "attacked" in game.cued and is_attacking(game, dealer):
        key = f"attack number {game.times('attack')} on {card.ref}"
        if not game.times(key):
            game.count(key)
            game.announce("attacked", card.seat, card, dealer, amount=taken)
    if "slain" in game.cued and not game.stat(card, terms.HP):
        game.state.used.setdefault(f"slayer of {card.ref}", dealer.id)


def take_slayer(game: ChromaCorps, card: Card) -> Card | None:
    """The cadet whose blow took this one's last HP."""
    return game.cards.get(game.state.used.pop(f"slayer of {card.ref}", -1))
