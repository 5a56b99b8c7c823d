"""Who deals a blow, how much of it lands, and what it sets off."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from engine.core.abilities import Frame
from engine.core.actions import ARMOUR, NO_DAMAGE, SHIELD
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
    shields, edges, by_attack = [ARMOUR], [terms.EXTRA], False
    if dealer:
        ours, theirs = game.traits(dealer), game.traits(card)
        prey = [terms.STRONG_AGAINST[each.casefold()] for each in ours]
        if not set(prey).isdisjoint(map(str.casefold, theirs)):
            spared = terms.NO_WEAKNESS, *(f"{terms.NO_WEAKNESS} from {a.title()}" for a in ours)
            blunt = game.has(dealer, terms.NO_EDGE)
            amount += not (blunt or any(game.has(card, each) for each in spared))
        sorts = _sorts(game, dealer)
        by_attack = terms.ATTACK in sorts
        shields += [f"{ARMOUR} from {sort}" for sort in sorts]
        edges += [f"{terms.EXTRA} to {sort.title()}" for sort in theirs]
    least = min(amount, int(game.has(card, terms.AT_LEAST_ONE)))
    for source in ("", terms.ITEM):
        doublings = game.bonus(card, source + terms.DOUBLE_TAKEN)
        for name in shields:
            key = source + name
            amount -= _only(min, game, card, key) if piercing else game.bonus(card, key)
        if dealer:
            for name in edges:
                key = source + name
                amount += _only(max, game, dealer, key) if piercing else game.bonus(dealer, key)
            if by_attack:
                amount += game.rule(dealer.seat, source + terms.ATTACK_BONUS)
                amount += game.rule(dealer.seat, source + terms.NEXT_BONUS)
            doublings += game.bonus(dealer, source + terms.DOUBLE)
        amount = max(0, amount) << min(doublings, 10)
    return max(least, amount)


def _sorts(game: ChromaCorps, dealer: Card) -> set[str]:
    """What "damage from …" can name: its affinity, and its sort of effect."""
    labels = [ability.label for ability in game.design(dealer).abilities]
    return {*map(str.title, game.traits(dealer)), *labels}


def _only(keep: Callable[[int, int], int], game: ChromaCorps, card: Card, name: str) -> int:
    """The total of a card's rises (`max`) or of its falls (`min`), where `bonus` nets them."""
    lasting = game.continuous(game.working(name), name)
    boosts = [boost for effect, frame in lasting for boost in effect.boosts(game, frame)]
    sizes = [boost[2] for boost in boosts if boost[:2] == (card, name)]
    sizes += [each.amount for each in card.modifiers if each.name == name]
    return sum(keep(0, size) for size in sizes)


def is_immune(game: ChromaCorps, card: Card, dealer: Card | None) -> bool:
    sorts = _sorts(game, dealer) if dealer else ()
    return game.has(card, NO_DAMAGE) or any(game.has(card, f"{NO_DAMAGE} from {s}") for s in sorts)


class Pierce(Damage, tag="chroma.pierce"):
    """Damage that nothing lowers."""

    unpreventable: bool = False

    def _past_armour(self, game: Any, frame: Frame, cards: list[Card]) -> list[tuple[Card, int]]:
        landing = []
        for card, amount in self.blows(game, frame, cards):
            dealer = dealer_of(game, card, game.find(frame.source))
            stopped = not self.unpreventable and is_immune(game, card, dealer)
            size = 0 if stopped else worked_out(game, card, amount, dealer, piercing=True)
            landing.append((card, size))
        return landing

    def hint(self, game: Game, frame: Frame, card: Card) -> str:
        return "" if self.amount.per else game.after_taking(card, self.extent(game, frame, [card]))

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card, size in self._past_armour(game, frame, cards):
            taken = size if self.unpreventable else game.wear_shields(card, size)
            game.wound(card, taken, game.find(frame.source))

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        landing = self._past_armour(game, frame, cards)
        if self.unpreventable:
            return sum(size for _, size in landing)
        bare = ((card, size) for card, size in landing if not game.has(card, terms.WRAPPED))
        return sum(max(0, size - game.bonus(card, SHIELD)) for card, size in bare)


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
