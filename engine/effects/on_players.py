"""Effects on players. Each acts on the frame's doer; `ForPlayers` makes that someone else."""

from engine.core.abilities import Boost, Effect, Frame
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import AHEAD, HAND
from engine.core.stored import Open, find_all
from engine.effects.amounts import Amount
from engine.effects.parties import OtherParty
from engine.effects.targets import This

HARMS = "harms"  # the event of a card's effect damaging a rival player


class Draw(Effect, tag="draw"):
    amount: Amount

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        count, hand = self.amount.value(game, frame), game.pile(frame.doer, HAND)
        held, steps = len(hand), len(game.state.steps)
        game.draw(frame.doer, count)
        to_come = len(game.state.steps) > steps  # the deck is being refilled
        frame.notes["affected"] = count if to_come else len(hand) - held


class GainLife(Effect, tag="gain-life"):
    amount: Amount

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        amount = frame.notes["affected"] = self.amount.value(game, frame)
        game.change_life(frame.doer, amount)


class LoseLife(Effect, tag="lose-life"):
    amount: Amount
    paid: bool = False
    loss: bool = False  # like a cost, "lose 1 life" is no damage, so nothing prevents it

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        amount = self.amount.value(game, frame)
        if self.paid or self.loss:
            game.change_life(frame.doer, -amount)
        elif (amount := game.hurt_player(frame.doer, amount)) and frame.doer % 2 != frame.seat % 2:
            triggers = game.ability(frame).triggers
            if not any(each.event == HARMS for each in triggers):  # or it would set itself off
                game.announce(HARMS, frame.seat, game.find(frame.source), amount=amount)
        frame.notes["affected"] = amount

    def payable(self, game: Game, frame: Frame) -> bool:
        # Paying your last life would only be a way to lose by a slip of the thumb.
        return game.state.life[frame.doer] > self.amount.value(game, frame)


class Shuffle(Effect, tag="shuffle"):
    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        game.shuffle(frame.doer)
        game.log("shuffle", "{}'s deck is shuffled.", Who(frame.doer))


class ForPlayers(Effect, tag="for-players"):
    """`side` is "rival", "any", "mine" or "controller" (of "it"). Without `each`, one is chosen."""

    side: str
    effects: tuple[Open[Effect], ...]
    each: bool = False

    def seats(self, game: Game, frame: Frame) -> list[int]:
        if self.side == "controller":
            refs = frame.latest
            if refs == [] and any(find_all(game.ability(frame).effects, OtherParty)):
                refs = frame.involved[1:]  # though it has left
            if refs is None:  # the card that the trigger watches, unless it names a second
                others = [ref for ref in frame.involved if ref[0] != frame.source[0]]
                second = any(each.other for each in game.ability(frame).triggers)
                watched = any(each.subject != This() for each in game.ability(frame).triggers)
                refs = frame.involved[:1] if watched and not second else others[-1:]
            return sorted({game.cards[ref[0]].seat for ref in refs if ref[0] in game.cards})
        return [seat for seat in game.turn_order() if game.on_side(self.side, seat, frame)]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> list[Effect]:
        seats = self.seats(game, frame)
        if seats and not self.each and self.side != "controller":
            menu: Menu[int] = Menu()
            for seat in seats:
                menu.add(Option("player", game.describe_seat(seat, frame.seat)), seat)
            title = f"{game.designs[frame.design].name}: choose a player"
            seats = [ask.one(frame.seat, title, menu)]
        turns = [effect for seat in seats for effect in (ActAs(seat), *self.effects)]
        return [*turns, ActAs(frame.actor)]

    def threatens(self, game: Game, frame: Frame, seat: int) -> bool:
        return seat in self.seats(game, frame)


class ActAs(Effect, tag="act-as"):
    seat: int | None

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        frame.actor = self.seat


class CancelAttack(Effect, tag="cancel-attack"):
    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        frame.notes["affected"] = int(game.state.attack is not None)
        if game.state.attack:
            game.state.attack = None
            game.log("cancel", "The attack is stopped.")

    def futile(self, game: Game, frame: Frame) -> bool:
        return game.state.attack is None


class BendRule(Effect, tag="bend-rule"):
    """Change a rule for the players of `side`: lastingly, in their turn `ahead`, or now."""

    name: str
    side: str = "mine"
    amount: int = 1
    lasting: bool = False
    ahead: bool = False

    def _keys(self, game: Game, frame: Frame) -> list[str]:
        return [f"{self.name} {s}" for s in game.seats if game.on_side(self.side, s, frame)]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        for key in self._keys(game, frame):
            timed = AHEAD * self.ahead + key
            game.state.used[timed] = game.times(timed) + self.amount

    def boosts(self, game: Game, frame: Frame) -> list[Boost]:
        source = game.cards[frame.source[0]]
        return [(source, key, self.amount, 0) for key in self._keys(game, frame)]
