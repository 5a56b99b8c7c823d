"""Paying for a Charged Skill, and text that changes the price."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Aim, Effect, Frame, Target
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import ATTACHED, FIELD, Card
from engine.core.stored import Open
from engine.core.table import after_cuts
from engine.effects.on_cards import CardEffect
from engine.games.chronicle import terms
from engine.games.chronicle.essence import pick_essence
from engine.games.chronicle.spending import Worth, spend, worth

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class Surcharge(Effect, tag="chronicle.surcharge"):
    """The Charged Skills of `users` cost more or, down to `least`, less."""

    name: ClassVar[str] = "surcharge"
    only_lasts: ClassVar[bool] = True

    amount: int
    users: tuple[Open[Target], ...]
    least: int = 0


def _surcharged(game: Game, price: int, user: Card) -> int:
    cuts = [
        (-each.amount, each.least)
        for each, frame in game.standing_rules(game.working(Surcharge.name), Surcharge.name)
        if isinstance(each, Surcharge) and any(u.includes(game, frame, user) for u in each.users)
    ]
    return after_cuts(price, cuts)


class UsableEssence(Target, tag="chronicle.usable-essence"):
    """A card's own Essence, and then that of its team's Commanders of its Affinity."""

    count: int

    def cards(self, game: Chronicle, frame: Frame) -> list[Card]:
        source = game.cards[frame.source[0]]
        essence = game.attached(source)
        if source.zone == FIELD:
            for seat in (frame.seat, frame.seat ^ 2)[: len(game.seats) // 2]:  # its own first
                spare = game.attached(commander := game.commander(seat))
                if spare and seat not in game.state.out:
                    alike = game.affinity(source) & game.affinity(commander)
                    essence += spare if alike else ()
        return essence


class Charge(CardEffect, tag="chronicle.charge"):
    target: UsableEssence

    def _price(self, game: Game, frame: Frame) -> int:
        if Surcharge.name not in game.cued:
            return self.target.count
        return _surcharged(game, self.target.count, game.cards[frame.source[0]])

    def payable(self, game: Chronicle, frame: Frame) -> bool:
        essence, user = self.target.cards(game, frame), game.cards[frame.source[0]]
        uneven = Worth.name in game.cued
        held = sum(worth(game, card, user) for card in essence) if uneven else len(essence)
        return held >= self._price(game, frame) and not game.has(user, terms.NO_CHARGING)

    def aim(self, game: Chronicle, frame: Frame, ask: Ask) -> list[Aim]:
        essence, user = self.target.cards(game, frame), game.cards[frame.source[0]]
        uneven = Worth.name in game.cued and any(worth(game, card, user) > 1 for card in essence)
        pick = _card_by_card if uneven else _host_by_host
        price = self._price(game, frame)
        paying = pick(game, frame, ask, essence, price) if price else []
        return [Aim(self.target, [card.ref for card in paying])]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        latest = frame.latest  # "its S" never means the Essence that paid
        super().apply(game, frame, ask)
        frame.latest = latest

    def affect(self, game: Chronicle, frame: Frame, cards: list[Card]) -> None:
        game.log("pay", "{} pays {} Essence.", Who(frame.seat), len(cards))
        spend(game, frame, cards, charged=True)


def within_means(game: Chronicle, seat: int, cards: list[Card]) -> list[Card]:
    """Less those whose every Skill plainly costs too much Essence. It only saves time."""
    if Worth.name in game.cued or Surcharge.name in game.cued:
        return cards
    hosts = [each.host for zones in game.state.zones for each in zones[ATTACHED]]
    spare, kept = 0, []
    for commander in game.team_pile(seat, terms.COMMANDER):
        spare += hosts.count(commander.id)
    designs = game.designs
    for card in cards:
        design = designs[card.design]
        for index in design.usable:
            costs = design.abilities[index].costs
            price = costs[0].target.count if costs and type(costs[0]) is Charge else 0
            if price <= spare or price <= spare + hosts.count(card.id):
                kept.append(card)
                break
    return kept


def _host_by_host(
    game: Chronicle, frame: Frame, ask: Ask, essence: list[Card], price: int
) -> list[Card]:
    hosts = [game.cards[host] for host in dict.fromkeys(card.host or 0 for card in essence)]
    piles = [[card for card in essence if card.host == host.id] for host in hosts]
    menu: Menu[tuple[int, ...]] = Menu()
    for shares in product(*(range(len(pile), -1, -1) for pile in piles)):
        if sum(shares) == price:
            parts = (f"{n} from {game.name(h)}" for n, h in zip(shares, hosts, strict=True) if n)
            menu.add(Option("pay", ", ".join(parts), usual=not menu.options), shares)
    shared = zip(ask.one(frame.seat, "Pay which Essence?", menu), piles, strict=True)
    return [card for n, pile in shared for card in pick_essence(game, ask, frame.seat, pile, n)]


def _card_by_card(
    game: Chronicle, frame: Frame, ask: Ask, essence: list[Card], price: int
) -> list[Card]:
    user, paying = game.cards[frame.source[0]], []
    while price > 0:
        menu: Menu[Card] = Menu()
        for card in essence:
            name, host = game.name(card), game.name(game.cards[card.host or 0])
            label = f"{name} from {host}: pays {worth(game, card, user)}"
            if card not in paying and label not in menu.labels:
                menu.add(Option("pay", label, name), card)
        paying.append(ask.one(frame.seat, f"Pay which Essence? {price} to go.", menu))
        price -= worth(game, paying[-1], user)
    return paying
