"""Effects that ask for a pick at a time: sharing out damage, and putting cards in order."""

from collections import Counter

from engine.core.abilities import Effect, Frame, Ref
from engine.core.events import Who, plural
from engine.core.game import Game
from engine.core.prompts import Ask, Menu
from engine.core.state import DECK, Card
from engine.effects.amounts import Amount
from engine.effects.on_cards import Damage
from engine.effects.targets import (
    Chosen,
    Fixed,
    card_option,
    surely_none,
)


class SplitDamage(Effect, tag="split-damage"):
    """Damage shared out a point at a time, and then dealt to each card in one blow."""

    target: Chosen
    amount: int

    def apply(self, game: Game, frame: Frame, ask: Ask) -> list[Effect]:
        shares: Counter[Ref] = Counter()
        for point in range(self.amount):
            request = f"choose what takes damage {point + 1} of {self.amount}"
            picked = self.target.choose(game, frame, ask, request, lambda card: "")
            shares.update(card.ref for card in picked)
        return [Damage(Amount(share), target=Fixed(ref)) for ref, share in shares.items()]

    def futile(self, game: Game, frame: Frame) -> bool:
        return surely_none(self.target, game, frame)


class Arrange(Effect, tag="arrange"):
    """Put the cards looked at that are still in a deck on its top or bottom, in any order."""

    bottom: bool = False

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        left = [card for card in game.find_each(frame.looked_at) if card.zone == DECK]
        if len(left) > 1:
            ask.stop_for(frame.doer)  # even for copies of one card, which a skip would betray
        left.sort(key=lambda card: card.design)
        order: list[Card] = []
        while left:
            menu: Menu[Card] = Menu()
            for card in left:
                menu.add(card_option(game, frame.doer, card), card)
            order.append(ask.one(frame.doer, "Which goes highest of these?", menu))
            left.remove(order[-1])
        for card in order if self.bottom else order[::-1]:
            deck = game.pile(card.seat, DECK)
            deck.remove(card)
            deck.insert(0 if self.bottom else len(deck), card)
            if len(order) > 1:
                card.known = game.team_mask(frame.doer)
        if order:
            where = "under" if self.bottom else "on"
            wording = f"{{}} puts {plural(len(order), 'card')} {where} the deck."
            game.log("move", wording, Who(frame.doer))
