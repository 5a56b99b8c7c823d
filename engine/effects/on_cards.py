"""Effects on cards."""

from collections.abc import Sequence
from typing import Any, ClassVar

from engine.core.abilities import Aim, Effect, Frame, Ref, Target
from engine.core.actions import NO_DESTROY
from engine.core.designs import Design
from engine.core.events import Who, plural
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import DECK, DISCARD, EVERYONE, FIELD, GONE, HAND, Card
from engine.core.stored import Open
from engine.effects.amounts import Amount
from engine.effects.filters import LOOKED_AT
from engine.effects.targets import AtRandom, Chosen, Each, This, settle, surely_none

# Modifier names that only effects heed.
WARDED = "takes no damage from effects"
BATTLE_ARMOUR = "has that protection in battle only"
NO_HEALING = "cannot be healed"
NO_RIVAL_DESTROY = "cannot be destroyed by rivals' effects"


class CardEffect(Effect, kw_only=True):
    request: ClassVar[str] = "choose a card"
    is_payment: ClassVar[bool] = False  # said first, it is a cost even with no colon

    target: Open[Target]
    paid: bool = False  # it is a cost

    def affect(self, game: Any, frame: Frame, cards: list[Card]) -> Sequence[Effect] | None:
        raise NotImplementedError

    def hint(self, game: Any, frame: Frame, card: Card) -> str:
        """What would happen to this card, for its option's label."""
        return ""

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        """How much is about to be done, for "if you do" and "that much"."""
        return len(cards)

    def apply(self, game: Game, frame: Frame, ask: Ask) -> Sequence[Effect] | None:
        cards = settle(
            self.target, game, frame, ask, self.request, lambda card: self.hint(game, frame, card)
        )
        cards = self._open_to_it(game, cards)
        before = [card.ref for card in cards]
        extent = self.extent(game, frame, cards)
        follow_up = self.affect(game, frame, cards)
        frame.notes["affected"] = extent
        for old, card in zip(before, cards, strict=True):
            follow(frame, old, card.ref)
        frame.latest = [card.ref for card in cards]
        if not self.paid and not isinstance(self.target, This):
            frame.it = list(frame.latest)
        return follow_up

    def aim(self, game: Any, frame: Frame, ask: Ask) -> list[Aim]:
        target = self.target
        if not isinstance(target, Chosen) or target.group.zone == LOOKED_AT:
            return []
        cards = target.choose(game, frame, ask, self.request, lambda c: self.hint(game, frame, c))
        return [Aim(target, [card.ref for card in cards])]

    def spendable(self, game: Any, frame: Frame) -> list[Card]:
        """The cards that could pay, if this is a cost."""
        return self._open_to_it(game, self.target.cards(game, frame))

    def _open_to_it(self, game: Game, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.zone == FIELD] if self.field_only else cards

    def payable(self, game: Any, frame: Frame) -> bool:
        return len(self.spendable(game, frame)) >= getattr(self.target, "count", 1)

    def futile(self, game: Game, frame: Frame) -> bool:
        return surely_none(self.target, game, frame)

    def threatens(self, game: Game, frame: Frame, seat: int) -> bool:
        target = self.target
        if aims := [aim for aim in frame.aims if aim.target == target]:
            cards = [card for aim in aims for card in game.find_each(aim.refs)]
        elif isinstance(target, Chosen | Each | AtRandom) and target.group.is_secret(game):
            cards = target.group.unfiltered(game, frame)
        else:
            cards = target.cards(game, frame)
        return any(card.seat == seat for card in cards)


def follow(frame: Frame, old: Ref, new: Ref) -> None:
    """An ability keeps track of the cards that it moves itself."""
    if old == new:
        return
    if frame.source == old:
        frame.source = new
    for refs in (frame.it, frame.latest, frame.involved):
        if refs and old in refs:
            refs[refs.index(old)] = new


class Choose(CardEffect, tag="choose"):
    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            if card.zone == FIELD:
                game.log("choose", "{} chooses {}.", Who(frame.doer), game.name(card), at=card)


class Damage(CardEffect, tag="damage"):
    request: ClassVar[str] = "choose what takes the damage"
    field_only: ClassVar[bool] = True

    amount: Amount

    def hint(self, game: Game, frame: Frame, card: Card) -> str:
        known = card.known_to(frame.doer) and not self.amount.per
        blows = self.blows(game, frame, [card]) if known else []
        return game.forecast(*blows[0], game.find(frame.source)) if blows else ""

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card, amount in self.blows(game, frame, cards):
            game.damage(card, amount, game.find(frame.source))

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        by, blows = game.find(frame.source), self.blows(game, frame, cards)
        return sum(game.damage_taken(card, amount, by) for card, amount in blows)

    def blows(self, game: Game, frame: Frame, cards: list[Card]) -> list[tuple[Card, int]]:
        amount = self.amount.value(game, frame)
        return [
            (card, amount + game.bonus(card, BATTLE_ARMOUR))
            for card in cards
            if amount and not game.has(card, WARDED)
        ]


class Heal(CardEffect, tag="heal"):
    request: ClassVar[str] = "choose what to heal"
    field_only: ClassVar[bool] = True

    amount: Amount | None = None  # all of it

    def hint(self, game: Game, frame: Frame, card: Card) -> str:
        return f"has {card.damage} damage"

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card, amount in self._cures(game, frame, cards):
            game.heal(card, amount)

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(amount for _, amount in self._cures(game, frame, cards))

    def _cures(self, game: Game, frame: Frame, cards: list[Card]) -> list[tuple[Card, int]]:
        return [
            (card, min(card.damage, self.amount.value(game, frame) if self.amount else card.damage))
            for card in cards
            if not game.has(card, NO_HEALING)
        ]


class Restore(CardEffect, tag="restore"):
    """Back to its printed health, but for what lasting effects do."""

    request: ClassVar[str] = "choose what to restore"
    field_only: ClassVar[bool] = True

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in (card for card in cards if not game.has(card, NO_HEALING)):
            card.modifiers = [each for each in card.modifiers if each.name != game.health]
            game.heal(card, card.damage)
            game.log("heal", "{} is restored.", game.name(card), at=card)


class Destroy(CardEffect, tag="destroy"):
    request: ClassVar[str] = "choose what goes"

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        safe = [card for card in cards if self._resists(game, frame, card)]
        for card in safe:
            game.log("resist", "{} is unaffected.", game.name(card), at=card)
        for card in (held := [card for card in cards if card.zone == HAND]):
            game.discard(card)
        game.destroy([card for card in cards if card not in safe + held], game.find(frame.source))

    def _open_to_it(self, game: Game, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.zone not in (DISCARD, GONE)]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(not self._resists(game, frame, card) for card in cards)

    def _resists(self, game: Game, frame: Frame, card: Card) -> bool:
        from_rival = card.seat in game.rivals(frame.seat) and game.has(card, NO_RIVAL_DESTROY)
        given_up = self.paid and card.seat not in game.rivals(frame.doer)
        return not given_up and (from_rival or game.has(card, NO_DESTROY))


class Discard(CardEffect, tag="discard"):
    request: ClassVar[str] = "choose a card to discard"

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            game.discard(card)


class Send(CardEffect, tag="send"):
    zone: str
    bottom: bool = False

    def hint(self, game: Game, frame: Frame, card: Card) -> str:
        return f"to the {game.zones[self.zone].title}"

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        put_back = self.zone == DECK and not self.bottom and all(c.zone == DECK for c in cards)
        for card in cards[::-1] if put_back else cards:  # in the order that they had
            game.send(card, self.zone, bottom=self.bottom)


class ShuffleIn(CardEffect, tag="shuffle-in"):
    request: ClassVar[str] = "choose a card to shuffle into the deck"

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            game.send(card, DECK)
        for seat in sorted({card.owner for card in cards}):
            game.shuffle(seat)
            game.log("shuffle", "{}'s deck is shuffled.", Who(seat))


class Summon(CardEffect, tag="summon"):
    request: ClassVar[str] = "choose a card to put on the field"

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        for card in cards:
            if not card.known_to(frame.doer):  # or being asked where it goes would tell its type
                card.known = EVERYONE
                game.log("reveal", "{} reveals {}.", Who(frame.doer), game.name(card))
        return [Arrive(card.ref) for card in cards if card.zone != FIELD]

    def _open_to_it(self, game: Game, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.zone != GONE]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return 0 if game.is_full(frame.doer) else len(cards)

    def futile(self, game: Game, frame: Frame) -> bool:
        return game.is_full(frame.doer) or super().futile(game, frame)


class MakeTokens(Effect, tag="make-tokens"):
    names_cards: ClassVar[bool] = True

    design: Design
    amount: Amount

    def apply(self, game: Game, frame: Frame, ask: Ask) -> list[Effect]:
        count = min(self.amount.value(game, frame), game.most_tokens)
        refs = [game.make_token(self.design, frame.doer).ref for _ in range(count)]
        frame.it, frame.latest = refs, list(refs)
        frame.notes["affected"] = 0 if self.futile(game, frame) else count
        return [Arrive(ref) for ref in refs]

    def futile(self, game: Game, frame: Frame) -> bool:
        return game.is_full(frame.doer, token=True)


class Arrive(Effect, tag="arrive"):
    """One card of a Summon, or one Token. Each is its own step, as each may ask where."""

    card: Ref

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        if card := game.find(self.card):
            game.arrive(card, frame.doer, ask)
            follow(frame, self.card, card.ref)
            forget_if_left_out(frame, card)


def forget_if_left_out(frame: Frame, card: Card) -> None:
    """If there was no room for it, nothing more is done to it or read from it."""
    if card.zone != FIELD:
        frame.it = [ref for ref in frame.it or () if ref != card.ref]
        frame.latest = [ref for ref in frame.latest or () if ref != card.ref]


class Look(CardEffect, tag="look"):
    reveal: bool = False

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        refs = [card.ref for card in cards]
        if not (self.reveal and set(refs) <= set(frame.looked_at)):  # "the rest" are still there
            frame.looked_at = refs
        show(game, frame.doer, cards, to_all=self.reveal)


def show(game: Game, seat: int, cards: list[Card], *, to_all: bool = True) -> None:
    if not cards:
        return
    knowers = EVERYONE if to_all else game.team_mask(seat)
    for card in cards:
        card.known |= knowers
    who, (slots, names) = Who(seat), game.listed(cards)
    if to_all:
        game.log("reveal", f"{{}} reveals {slots}.", who, *names)
    else:
        game.log("look", f"{{}} looks at {plural(len(cards), 'card')}.", who)
        game.confide(knowers, f"{{}} looks at {slots}.", who, *names)
