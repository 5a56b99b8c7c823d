"""The phases of a turn, and what a player may do in them."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING, ClassVar

from engine.core.abilities import Ref
from engine.core.events import Who, plural
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import Resolve, announce_use
from engine.core.state import AGAIN, ATTACHED, DECK, DISCARD, FIELD, HAND, Card, Step
from engine.core.steps import DiscardDown, EndPhase, PassTurn
from engine.core.windows import Intention, Move
from engine.effects.targets import card_option
from engine.games.chronicle import terms
from engine.games.chronicle.combat import Quarry, declare, offer_attacks
from engine.games.chronicle.essence import may_gather
from engine.games.chronicle.requirements import makes_room, tribute_for, why_not_play
from engine.games.chronicle.sequence import note_conditions, offer_links, window_after
from engine.tools.by_hand import TOOLS_USED

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class StartTurn(Step, tag="chronicle.start-turn"):
    """`position` is in the turn order. A partner takes the turns of a player who is out."""

    position: int

    def run(self, game: Chronicle, ask: Ask) -> None:
        state = game.state
        seat = state.order[self.position]
        if seat in state.out:
            seat = state.order[self.position - 2]
        opening = [CalmPhase(), DrawPhase()] if state.turn else []
        game.push(*opening, OpenPlay(), EndPhase(), CloseTurn(self.position))
        state.phase = "Calm" if state.turn else "Major"
        game.begin_turn(seat, new_round=self.position == 0)


class CalmPhase(Step, tag="chronicle.calm-phase"):
    def run(self, game: Chronicle, ask: Ask) -> None:
        seat = game.state.active
        pile = list(game.pile(seat, terms.RELOAD))
        menu: Menu[bool] = Menu()
        if pile and not game.rule(seat, terms.NO_RELOAD):
            menu.add(Option("reload", f"Reload {plural(len(pile), 'card')} and draw 1"), True)
        menu.add(Option("draw", f"Draw {game.state.options['draw']}"), False)
        if ask.one(seat, "Your Calm Phase. Shuffle your Reload into your deck?", menu):
            for card in pile:
                game.move(card, DECK)
            game.shuffle(seat)
            game.count("reload")
            game.log("shuffle", f"{{}} Reloads {plural(len(pile), 'card')}.", Who(seat))
            game.announce("reloads", seat)
            game.push(window_after(game, seat, "Your rival has Reloaded."))


class DrawPhase(Step, tag="chronicle.draw-phase"):
    def run(self, game: Chronicle, ask: Ask) -> None:
        game.state.phase = "Major"
        game.draw(game.state.active, 1 if game.times("reload") else int(game.state.options["draw"]))


class OpenPlay(Step, tag="chronicle.open-play"):
    """The Major, Combat and Minor Phases. What the player does moves them on, never back."""

    def run(self, game: Chronicle, ask: Ask) -> bool:
        state, seat = game.state, game.state.active
        if game.times("turn over"):
            if state.phase == "Combat":
                game.end_combat()
            return not AGAIN
        ask.stop_for(seat)

        def leave_major(attacker: Card | None = None, quarry: Quarry | None = None) -> None:
            if state.phase == "Major":
                spirit = quarry.spirit.ref if quarry and quarry.spirit else None
                plan = LeaveMajor(seat, _changes(game), attacker.ref if attacker else None, spirit)
                plan.commander = quarry.seat if quarry else 0
                game.push(window_after(game, seat, "The Major Phase ends."), plan)
            elif attacker and quarry:
                declare(game, attacker, quarry)
            else:
                game.count("turn over")

        menu: Menu[Move] = Menu()
        _offer_spirits(game, ask, seat, menu)
        _offer_gathers(game, ask, seat, menu)
        offer_links(game, ask, seat, menu, fast_only=False)
        offer_attacks(game, ask, menu, leave_major, over=state.phase == "Minor")
        menu.add(Option("end", "End turn"), leave_major)
        ask.one(seat, _TITLES[state.phase], menu)()
        return AGAIN


_TITLES = {
    "Major": "Your Major Phase.",
    "Combat": "Your Combat Phase. Any Call, Conceal, Gather, Arcana or Latent Skill ends it.",
    "Minor": "Your Minor Phase.",
}


def _acted(game: Chronicle, seat: int, deed: str, moment: str) -> None:
    game.count(deed)
    if game.state.phase == "Combat" and deed != "flip":
        game.end_combat()
    game.push(window_after(game, seat, moment))


def _place(game: Chronicle, ask: Ask, card: Card, verb: str) -> None:
    deed = _extra_call(game, card) if verb == "call" else None
    game.arrive(card, card.seat, ask, concealed=verb == "conceal")
    note_conditions(game, card)
    _acted(game, card.seat, deed or verb, f"A Spirit has arrived in {game.coordinate(card)}.")


def _extra_call(game: Chronicle, card: Card) -> str | None:
    """An unused Call that text has granted for this Spirit's Affinity."""
    if not game.rule(card.seat, terms.EXTRA_OF_A_SORT):
        return None
    rules = (f"{terms.EXTRA_OF_A_SORT} {each}" for each in sorted(game.affinity(card)))
    return next((rule for rule in rules if game.times(rule) < game.rule(card.seat, rule)), None)


class CallPaidFor(Step, tag="chronicle.call-paid-for"):
    mid_effect: ClassVar[bool] = True

    card: Ref

    def run(self, game: Chronicle, ask: Ask) -> None:
        for card in game.find_each([self.card]):
            _place(game, ask, card, "call")


@lru_cache(maxsize=4096)
def _hand_option(verb: str, name: str) -> Option:
    return Option(verb, f"{verb.title()} {name}", name)


def _offer_spirits(game: Chronicle, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    def place(card: Card, verb: str) -> None:
        if verb == "call" and (frame := tribute_for(game, card)):
            frame.aims = [aim for cost in frame.todo for aim in cost.aim(game, frame, ask)]
            announce_use(game, frame)
            game.push(Resolve(frame), CallPaidFor(card.ref))
        else:
            _place(game, ask, card, verb)

    def flip(card: Card) -> None:
        game.flip(card)
        _acted(game, seat, "flip", f"{game.name(card)} has flipped.")

    hand = game.pile(seat, HAND)
    spirits = [card for card in hand if game.designs[card.design].kind == terms.SPIRIT]
    full = "Your side of the Battleground is full." if spirits and game.is_full(seat) else None
    for verb, title in (("call", "Call"), ("conceal", "Conceal")):
        used = spirits and game.times(verb)
        done = used and used > game.rule(seat, terms.EXTRA[verb])
        spent = f"You may {title} one Spirit a turn." if done else None
        some_may = done and verb == "call" and game.rule(seat, terms.EXTRA_OF_A_SORT)
        hopeless = (spent and not some_may) or (full and verb == "conceal")
        for card in spirits if ask.explains or not hopeless else ():
            design = game.designs[card.design]
            if (option := _hand_option(verb, design.name)).label not in menu.labels:
                reason = None if some_may and _extra_call(game, card) else spent
                if full and not (reason or (verb == "call" and makes_room(design))):
                    reason = full
                if design.abilities and not reason:
                    reason = why_not_play(game, card, concealed=verb == "conceal")
                menu.add(option, partial(place, card, verb), reason)
    for card in game.pile(seat, FIELD):
        if not card.face_up:
            name, where = game.design(card).name, game.coordinate(card)
            fresh = game.times(f"concealed {card.ref}")
            reason = (
                f"{name} was Concealed this turn: it can flip on a later one." if fresh else None
            )
            menu.add(
                Option("flip", f"Flip {where} {name}", name, where), partial(flip, card), reason
            )


def _why_no_more_gathers(game: Chronicle, seat: int) -> str | None:
    if (spare := terms.GATHERS_A_TURN - game.times("gather")) > 0:
        return None
    extra = game.rule(seat, terms.EXTRA["gather"])
    often = f"{terms.GATHERS_A_TURN + extra} times this turn" if extra else "twice a turn"
    return f"You may Gather {often}." if spare + extra <= 0 else None


def _holders(game: Chronicle, seat: int) -> list[Card]:
    return [game.commander(seat), *game.team_pile(seat, FIELD)]


def _why_not_hold(game: Chronicle, essence: Card, host: Card) -> str | None:
    if not host.face_up:
        return "A Concealed Spirit holds no Essence."
    unfit = game.design(essence).abilities and not may_gather(game, essence, host)
    return "This Essence cannot go there." if unfit else None


def _offer_gathers(game: Chronicle, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    def gather(essence: Card) -> None:
        hosts: Menu[Card] = Menu()
        held = [each.host for side in game.seats for each in game.pile(side, ATTACHED)]
        for card in _holders(game, seat):
            option = card_option(game, seat, card, f"has {held.count(card.id)}")
            hosts.add(option, card, _why_not_hold(game, essence, card))
        game.gather(essence, ask.one(seat, "Gather to which card?", hosts))
        _acted(game, seat, "gather", "Essence has been Gathered.")

    spent = _why_no_more_gathers(game, seat)
    for card in game.pile(seat, HAND) if ask.explains or not spent else ():
        if (design := game.designs[card.design]).kind == terms.ESSENCE:
            option = _hand_option("gather", design.name)
            homeless = design.abilities and all(
                _why_not_hold(game, card, host) for host in _holders(game, seat)
            )
            reason = f"You have no card that can hold {design.name}." if homeless else None
            menu.add(option, partial(gather, card), spent or reason)


def _changes(game: Chronicle) -> int:
    return game.times("links") + game.times(TOOLS_USED) + len(game.state.out)


class LeaveMajor(Intention, tag="chronicle.leave-major"):
    """The attack, or the end of turn, that closed the Major Phase.

    If anyone has responded since, it is dropped, and the player decides afresh in Combat.
    """

    changes: int
    attacker: Ref | None = None
    defender: Ref | None = None
    commander: int = 0

    def run(self, game: Chronicle, ask: Ask) -> None:
        game.state.phase = "Combat"
        if _changes(game) != self.changes:
            game.changed()  # a Passive may depend on the phase
            return
        if attacker := game.find(self.attacker):
            declare(game, attacker, Quarry(game.find(self.defender), self.commander))
        else:
            game.count("turn over")


class CloseTurn(Step, tag="chronicle.close-turn"):
    position: int

    def run(self, game: Chronicle, ask: Ask) -> None:
        seat = game.state.active
        following = StartTurn((self.position + 1) % len(game.seats))
        window = window_after(game, seat, "The turn is ending.")
        limit = max(0, terms.HAND_LIMIT + game.rule(seat, terms.HAND_SIZE))
        game.push(window, DiscardDown(limit), PassTurn(), following)


class KeepOneRenowned(Step, tag="chronicle.keep-one-renowned"):
    mid_effect: ClassVar[bool] = True

    seat: int
    name: str

    def run(self, game: Chronicle, ask: Ask) -> None:
        copies = [
            card
            for card in game.pile(self.seat, FIELD)
            if card.face_up and game.name(card) == self.name
        ]
        offers = [(card_option(game, self.seat, card), card) for card in copies]
        title = f"{self.name} is Renowned: which goes to the Grave?"
        for card in ask.several(self.seat, title, offers, len(copies) - 1):
            game.send(card, DISCARD)
