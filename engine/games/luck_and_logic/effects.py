"""What Luck & Logic's own words do: Stock, circles and the outcome of a battle."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec.structs import replace

from engine.core.abilities import Effect, Frame, Ref, Target
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.resolution import Resolve
from engine.core.state import AGAIN, FIELD, HAND, Card, Modifier, Step
from engine.core.stored import Open
from engine.effects.filters import Filter
from engine.effects.flow import put_off
from engine.effects.on_cards import CardEffect, Summon, follow
from engine.effects.positions import stays, tell_move
from engine.effects.saving import spare
from engine.effects.targets import TopOfDeck
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.battle import ClearBattle, Result
from engine.games.luck_and_logic.circles import CIRCLES, ROW, occupants, span, vacancies
from engine.games.luck_and_logic.members import enter, place_menu
from engine.games.luck_and_logic.terms import STOCK
from engine.games.luck_and_logic.totals import Rule, fighters, leader

if TYPE_CHECKING:
    from engine.games.luck_and_logic.game import LuckAndLogic


class NewestStock(Target, tag="luck.newest-stock"):
    count: int

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return game.pile(frame.doer, STOCK)[::-1][: self.count]


class PayStock(CardEffect, tag="luck.pay-stock"):
    is_payment: ClassVar[bool] = True

    def spendable(self, game: Game, frame: Frame) -> list[Card]:
        # A card being played pays its own Cost out of the same Stock first.
        source = game.cards[frame.source[0]]
        being_played = source.zone == game.ability(frame).zone == HAND
        cost = game.price(source, terms.COST) if being_played else 0
        return game.pile(frame.doer, STOCK)[cost:]

    def futile(self, game: Game, frame: Frame) -> bool:
        return not self.payable(game, frame)

    def affect(self, game: Any, frame: Frame, cards: list[Card]) -> None:
        game.pay_stock(frame.doer, len(cards))


class PastRefresh(Effect, tag="luck.past-refresh"):
    """Moves the top cards of a deck, going on with the new deck if that one runs out."""

    effect: Open[CardEffect]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        top = self.effect.target
        assert isinstance(top, TopOfDeck)
        moved: list[Ref] = []
        while top.cards(game, frame):
            replace(self.effect, target=top).apply(game, frame, ask)
            moved += frame.latest or ()
            top = replace(top, count=top.count - len(frame.latest or ()))
        frame.it, frame.latest, frame.notes["affected"] = moved, list(moved), len(moved)


class TurnLevel(CardEffect, tag="luck.turn-level"):
    """Rest or stand cards of the Level zone."""

    rested: bool

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            card.rested = self.rested
            wording = f"A Level card of {{}} {'rests' if self.rested else 'stands'}."
            game.log("level", wording, Who(card.seat))


# Circles


class InRow(Filter, tag="luck.in-row"):
    row: int

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return card.zone in (FIELD, terms.GATES) and card.slot // ROW == self.row


class OnFallenGate(Filter, tag="luck.on-fallen-gate"):
    def passes(self, game: LuckAndLogic, frame: Frame, card: Card) -> bool:
        circles = span(game, card) if card.zone == FIELD else range(0)
        return any(game.gate(card.seat, each).face_up for each in circles)


class Near(Filter, tag="luck.near"):
    """On this card's side, and "on", "ahead" of, "behind" or "beside" it, or in its "row"."""

    how: str

    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        source = game.find(frame.source)
        if card.zone != FIELD or card.seat != frame.seat:
            return False
        own = span(game, source) if source and source.zone == FIELD else [frame.slot]
        row = [circle for circle in range(2 * ROW) if circle // ROW == own[0] // ROW]
        circles = {
            "on": own,
            "ahead": [circle - ROW for circle in own],
            "behind": [circle + ROW for circle in own],
            "beside": [circle for circle in row if circle in (own[0] - 1, own[-1] + 1)],
            "row": row,
        }[self.how]
        return any(circle in circles for circle in span(game, card))


class ToCircle(CardEffect, tag="luck.to-circle"):
    request: ClassVar[str] = "choose a member to move"
    field_only: ClassVar[bool] = True

    def _movable(self, game: Game, frame: Frame, cards: list[Card]) -> list[Card]:
        return [c for c in cards if not stays(game, c, frame.seat) and vacancies(game, c).options]

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        return [MoveOne(card.ref) for card in self._movable(game, frame, cards)]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return len(self._movable(game, frame, cards))

    def spendable(self, game: Game, frame: Frame) -> list[Card]:
        return self._movable(game, frame, super().spendable(game, frame))

    def futile(self, game: Game, frame: Frame) -> bool:
        return not self.spendable(game, frame)


class MoveOne(Effect, tag="luck.move-one"):
    card: Ref

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        if (card := game.find(self.card)) and (places := vacancies(game, card)).options:
            circles = ask.one(frame.doer, f"Move {game.name(card)} where?", places)
            game.reposition(card, circles.start)
            tell_move(game, card)


class SortieOnEmpty(Summon, tag="luck.sortie-on-empty"):
    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        super().affect(game, frame, cards)
        return [ArriveOnEmpty(card.ref) for card in cards if card.zone != FIELD]

    def extent(self, game: Game, frame: Frame, cards: list[Card]) -> int:
        return sum(bool(vacancies(game, card).options) for card in cards)

    def futile(self, game: Game, frame: Frame) -> bool:
        return len(occupants(game, frame.doer)) == len(CIRCLES) or super().futile(game, frame)


class ArriveOnEmpty(Effect, tag="luck.arrive-on-empty"):
    card: Ref

    def apply(self, game: LuckAndLogic, frame: Frame, ask: Ask) -> None:
        if (card := game.find(self.card)) and (places := vacancies(game, card)).options:
            title = f"Where does {game.design(card).name} stand?"
            enter(game, card, ask.one(frame.doer, title, places))
            follow(frame, self.card, card.ref)
        else:
            frame.it = [ref for ref in frame.it or () if ref != self.card]


class SortieHere(Summon, tag="luck.sortie-here"):
    """Onto the circle of this gate, or that this member stood on."""

    def affect(self, game: Game, frame: Frame, cards: list[Card]) -> list[Effect]:
        super().affect(game, frame, cards)
        return [ArriveHere(card.ref) for card in cards if card.zone != FIELD]


class ArriveHere(Effect, tag="luck.arrive-here"):
    card: Ref

    def apply(self, game: LuckAndLogic, frame: Frame, ask: Ask) -> None:
        if (card := game.find(self.card)) and game.design(card).kind in terms.MEMBERS:
            places = place_menu(game, card, covering=frame.slot)
            title = f"Where does {game.design(card).name} stand?"
            enter(game, card, ask.one(frame.doer, title, places))
            follow(frame, self.card, card.ref)


# Battles


class Spare(Effect, tag="luck.spare"):
    """The member that has lost the battle stays where it is."""

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        for card in game.find_each(frame.involved[:1]):
            spare(card)
            game.log("resist", "{} stays on the field.", game.name(card), at=card)


class AgainstThis(Filter, tag="luck.against-this"):
    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        attack = game.state.attack
        return attack is not None and {attack.attacker, attack.defender} == {frame.source, card.ref}


class Decide(Effect, tag="luck.decide"):
    """While this logic card is face up, or for this battle, battles go by another stat."""

    stat: str
    lower_wins: bool = False
    one_battle: bool = False

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        if card := game.find(frame.source):
            sign, battle = -1 if self.lower_wins else 1, game.times("attack") * self.one_battle
            game.count("decide")
            rank = sign * game.times("decide")
            game.modify(card, Modifier(terms.DECIDES + self.stat, rank, turn=battle))
            game.log("paradox", f"{Rule(self.stat, self.lower_wins)}.")


class AtBattleEnd(Effect, tag="luck.at-battle-end"):
    effects: tuple[Open[Effect], ...]

    def apply(self, game: LuckAndLogic, frame: Frame, ask: Ask) -> list[Effect]:
        steps = game.state.steps
        ends = [at for at, step in enumerate(steps) if isinstance(step, ClearBattle)]
        if not ends:
            return list(self.effects)
        steps.insert(ends[-1] + 1, Resolve(put_off(frame, self.effects)))
        return []


class AfterBattle(Effect, tag="luck.after-battle"):
    """Once the battle under way has its result, if the `fighter` has won, or else lost."""

    fighter: Open[Target]
    wins: bool
    effects: tuple[Open[Effect], ...]

    def apply(self, game: LuckAndLogic, frame: Frame, ask: Ask) -> None:
        steps = game.state.steps
        refs = [card.ref for card in self.fighter.cards(game, frame)]
        for at in [at for at, step in enumerate(steps) if isinstance(step, Result)]:
            steps.insert(at + 1, AwaitResult(refs, self.wins, put_off(frame, self.effects)))


class AwaitResult(Step, tag="luck.await-result"):
    """Runs just before the result, and puts the effects just after it."""

    fighters: list[Ref]
    wins: bool
    frame: Frame

    def run(self, game: LuckAndLogic, ask: Ask) -> bool:
        steps, pair = game.state.steps, fighters(game)
        steps.pop()
        ours = [card for card in pair or () if card.ref in self.fighters]
        if pair and any((leader(game, *pair) is card) == self.wins for card in ours):
            at = max(at for at, step in enumerate(steps) if isinstance(step, Result))
            steps.insert(at, Resolve(self.frame))
        return AGAIN  # it has taken itself off the stack
