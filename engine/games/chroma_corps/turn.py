"""A turn: draw and start-of-turn effects, any moves in any order, then an Attack or a pass."""

from __future__ import annotations

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from engine.core.abilities import Frame, Timing
from engine.core.actions import NO_ATTACK
from engine.core.events import Who
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import Resolve, activated, why_not_activate
from engine.core.state import AGAIN, DISCARD, FIELD, HAND, Card, Step, Until
from engine.core.steps import EndPhase, PassTurn
from engine.core.windows import Move
from engine.effects.positions import stays
from engine.effects.targets import card_option
from engine.effects.using import PutAway, activate, take_aim
from engine.games.chroma_corps import terms
from engine.games.chroma_corps.attaching import fitting
from engine.games.chroma_corps.effects import add_energy
from engine.games.chroma_corps.lingering import Linger
from engine.games.chroma_corps.terms import ENERGY, HP, PLAYED, RANGE
from engine.tools.invoking import offer_manual

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


class StartTurn(Step, tag="chroma.start-turn"):
    seat: int

    def run(self, game: ChromaCorps, ask: Ask) -> None:
        line = game.pile(self.seat, FIELD)[::-1]
        ending = EndPhase(), CloseTurn(), PassTurn(), StartTurn(1 - self.seat)
        marked = [card for card in game.pile(1 - self.seat, FIELD) if card.modifiers]
        game.push(*[Linger(card.ref) for card in line + marked], MidTurn(), *ending)
        game.state.phase = "Mid-turn"
        game.begin_turn(self.seat, new_round=self.seat == game.state.first)
        if game.outcome:
            return
        game.draw(self.seat, 1)
        for card in line:
            game.announce("its-turn-starts", self.seat, card)


class MidTurn(Step, tag="chroma.mid-turn"):
    def run(self, game: ChromaCorps, ask: Ask) -> bool:
        seat = game.state.active
        if game.slide():
            return AGAIN
        if game.times("turn over"):
            return not AGAIN
        ask.stop_for(seat)
        menu: Menu[Move] = Menu()
        _offer_cards(game, ask, seat, menu)
        _offer_energy(game, ask, seat, menu)
        _offer_swaps(game, ask, seat, menu)
        _offer_basic_attacks(game, ask, seat, menu)
        _offer_effects(game, ask, seat, menu)
        offer_manual(game, ask, seat, menu)
        _offer_pass(game, seat, menu)
        ask.one(seat, "Your turn. An Attack ends it.", menu)()
        game.state.cause = seat
        return AGAIN


def _offer_cards(game: ChromaCorps, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    def consume(card: Card, frame: Frame) -> None:
        take_aim(game, ask, frame)
        game.move(card, PLAYED)
        frame.source = card.ref
        game.log("play", "{} plays {}.", Who(seat), game.name(card))
        game.note_play(card)
        game.begin_ability(frame)
        frame.todo.append(PutAway(PLAYED, DISCARD))

    def attach(card: Card) -> None:
        hosts: Menu[Card] = Menu()
        for cadet in fitting(game, card, cadets):
            replaced = ", ".join(f"replaces {game.name(old)}" for old in game.attached(cadet))
            hosts.add(card_option(game, seat, cadet, replaced), cadet)
        ask.confirm()  # the only cadet may be on the side that the player did not mean
        host = ask.one(seat, f"Attach {game.design(card).name} to which cadet?", hosts)
        for old in game.attached(host):
            game.send(old, DISCARD)
        game.attach(card, host)
        game.log(
            "attach", "{} attaches {} to {}.", Who(seat), game.name(card), game.name(host), at=host
        )
        game.announce("summoned", seat, card)
        game.note_play(card)
        game.announce("equipped", seat, host)

    cadets = [*game.pile(seat, FIELD), *game.pile(1 - seat, FIELD)]
    full = "You have no empty Cadet Slot." if game.is_full(seat) else None
    for card in game.pile(seat, HAND):
        design = game.designs[card.design]
        if full and design.kind == terms.CADET and not ask.explains:
            continue
        option = Option("play", f"Play {design.name}", design.name)
        if design.kind == terms.CADET:
            menu.add(option, partial(game.arrive, card, seat, ask), full)
        elif design.kind == terms.ATTACHABLE:
            reason = None if fitting(game, card, cadets) else "There is no cadet to attach it to."
            menu.add(option, partial(attach, card), reason or game.why_not_play_sort(card))
        elif design.abilities and game.abilities(card)[0].timing is Timing.ACTIVATED:
            frame = card.frame(0)
            reason = game.why_not_play_sort(card) or why_not_activate(game, frame)
            menu.add(option, partial(consume, card, frame), reason)


def _offer_energy(game: ChromaCorps, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    def charge(card: Card) -> None:
        game.count("energy")
        add_energy(game, card, 1)

    left = 1 + game.state.fallen[seat] - game.times("energy") + game.rule(seat, terms.EXTRA_ENERGY)
    for card in game.pile(seat, FIELD) if left > 0 or ask.explains else ():
        name, place = game.name(card), game.coordinate(card)
        label = f"Energy to {place} {name}: {card.counters + 1} of {game.stat(card, ENERGY)}"
        reason = None if left > 0 else "You have placed this turn's energy."
        if game.has(card, terms.NO_ENERGY):
            reason = f"{name} {terms.NO_ENERGY}."
        menu.add(Option("energy", label, name, place), partial(charge, card), reason)


def _offer_swaps(game: ChromaCorps, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    def swap(one: Card, other: Card) -> None:
        game.count("swap")
        game.swap(one, other)

    def held(card: Card) -> bool:
        return stays(game, card, seat, swapped=True, by_effect=False)

    spent = (
        "You have swapped this turn."
        if game.times("swap") > game.rule(seat, terms.EXTRA_SWAP)
        else None
    )
    if game.rule(seat, terms.NO_SWAPPING):
        spent = "An effect stops you from swapping."
    for one, other in pairwise(game.pile(seat, FIELD) if ask.explains or not spent else ()):
        name, place = game.name(other), game.coordinate(other)
        label = f"Swap {game.coordinate(one)} {game.name(one)} and {place} {name}"
        reason = "An effect holds one of them in place." if held(one) or held(other) else spent
        menu.add(Option("swap", label, name, place), partial(swap, one, other), reason)


def _why_idle(game: ChromaCorps, card: Card, *, attacking: bool) -> str | None:
    if game.has(card, terms.STUNNED):
        return f"{game.name(card)} is stunned."
    if not attacking:
        return "An effect stops your Skills." if game.rule(card.seat, terms.NO_SKILLS) else None
    stopped = game.has(card, NO_ATTACK) or game.rule(card.seat, NO_ATTACK)
    return f"An effect stops {game.name(card)} from attacking." if stopped else None


def _note_attack(game: ChromaCorps, card: Card) -> None:
    game.count("attack")
    game.count(f"attack {card.ref}")
    game.announce("attacks", card.seat, card)


def _offer_basic_attacks(game: ChromaCorps, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    ends_turn = game.state.options["basic_attack"] == "end"
    others = [*game.pile(1 - seat, FIELD), *(() if ends_turn else game.pile(seat, FIELD))]

    def in_range(card: Card) -> list[Card]:
        reach = game.stat(card, RANGE)
        return [each for each in others if 0 < game.distance(seat, card.slot, each) <= reach]

    def targets(card: Card) -> Menu[Card]:
        found: Menu[Card] = Menu()
        near = in_range(card)
        for other in others:
            if other is not card:
                hp = game.stat(other, HP)
                result = f"HP{hp} to HP{hp - 1}" if hp > 1 else game.destroyed
                result += " (yours)" * (other.seat == seat)
                reason = None if other in near else f"{game.name(other)} is out of range."
                found.add(card_option(game, seat, other, result, "target"), other, reason)
        return found

    def strike(card: Card) -> None:
        target = ask.one(seat, f"{game.name(card)} deals 1 damage to which cadet?", targets(card))
        card.counters -= 1
        card.modifiers = [each for each in card.modifiers if each.until not in terms.ONE_ATTACK]
        for source in ("", terms.ITEM):
            game.state.used.pop(f"{source}{terms.NEXT_BONUS} {seat}", None)
        game.count("turn over" if ends_turn else "basic attack")
        _note_attack(game, card)
        game.log("attack", "{} spends an energy on a basic attack.", game.name(card), at=card)
        game.announce(terms.AFTER + "attacks", seat, card)
        game.wound(target, 1, card)

    spent = "You have made a basic attack this turn." if game.times("basic attack") else None
    for card in game.pile(seat, FIELD):
        if not ask.explains and (spent or not card.counters):
            continue
        name, place = game.name(card), game.coordinate(card)
        reason = spent or _why_idle(game, card, attacking=True)
        if not reason and not card.counters:
            reason = f"{name} has no energy to spend."
        elif not reason and not (found := in_range(card)):
            reason = f"{name} has no cadet in range."
        # With one target there is no second question, so friendly fire must show here.
        warning = " (on your own cadet)" * (not reason and found[0].seat == seat)
        warning += " (ends your turn)" * ends_turn
        option = Option("basic", f"Basic attack with {place} {name}{warning}", name, place)
        menu.add(option, partial(strike, card), reason)


def _offer_effects(game: ChromaCorps, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    def attack(card: Card, frame: Frame) -> None:
        activate(game, ask, frame)
        for each in card.modifiers:
            if each.until in terms.ONE_ATTACK:
                each.until = Until.TURN_ENDS  # as it does, with this Attack
        game.count("turn over")
        _note_attack(game, card)
        game.push(WindUp())

    cadets = game.pile(seat, FIELD)
    if not ask.explains:
        cadets = [card for card in cadets if card.counters >= game.stat(card, ENERGY)]
    for card, ability, frame in activated(game, cadets):
        name, place, is_attack = (
            game.name(card),
            game.coordinate(card),
            ability.label == terms.ATTACK,
        )
        reason = _why_idle(game, card, attacking=is_attack)
        if game.has(card, terms.SILENCED):
            reason = f"{name} {terms.SILENCED} now."
        if ask.explains and card.counters < (cost := game.stat(card, ENERGY)):
            reason = f"{name} needs {cost} energy, and has {card.counters}."
        if reason and not ask.explains:
            continue
        front = game.pile(1 - seat, FIELD)[:1]  # the nearest, as gaps are closed
        alone = is_attack and not (front and game.reaches(frame, front[0]))
        warning = " (no rival in range)" * alone
        label = f"{ability.label} of {place} {name}{warning}: {ability.text}"
        move = partial(attack, card, frame) if is_attack else partial(activate, game, ask, frame)
        menu.add(
            Option(ability.label.casefold(), label, name, place),
            move,
            reason or why_not_activate(game, frame),
        )


def _offer_pass(game: ChromaCorps, seat: int, menu: Menu[Move]) -> None:
    def warn() -> None:
        game.count("warned")
        game.log("warning", "{} has no cadet, and loses by ending the turn so.", Who(seat))

    if game.pile(seat, FIELD):
        menu.add(Option("end", "End turn"), partial(game.count, "turn over"))
    elif game.times("warned"):
        menu.add(Option("end", "End turn and lose"), partial(game.count, "turn over"))
    else:
        menu.add(Option("end", "End turn with no cadet…"), warn)


class WindUp(Step, tag="chroma.wind-up"):
    """Between the triggers that change an Attack, and the Attack. The others wait for its end."""

    def run(self, game: ChromaCorps, ask: Ask) -> None:
        frame = next(each.frame for each in game.state.steps[::-1] if isinstance(each, Resolve))
        for event in terms.ATTACK_EVENTS:
            game.announce(terms.AFTER + event, frame.seat, game.find(frame.source))


class CloseTurn(Step, tag="chroma.close-turn"):
    def run(self, game: ChromaCorps, ask: Ask) -> None:
        state, seat = game.state, game.state.active
        game.slide()
        if state.options["bonus_energy"] == "turn":
            state.fallen[seat] = 0
        if not game.pile(seat, FIELD):
            game.finish([1 - seat], "the other side ended a turn with no cadet")
