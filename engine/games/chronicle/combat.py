"""Attacks, Blitzes, Overkill and Rewinds."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from engine.core import attacks
from engine.core.abilities import Ref
from engine.core.actions import NO_ATTACK, NO_DEFEND, NO_DIRECT
from engine.core.attacks import EndAttack, announce_attack, has_attacked, slay
from engine.core.prompts import Ask, Menu, Option
from engine.core.state import AGAIN, FIELD, Card, Step
from engine.core.windows import Move
from engine.effects.modifiers import AttackAgain
from engine.effects.targets import This
from engine.games.chronicle.battleground import BACKLINE, COLUMNS, FRONTLINE, occupants
from engine.games.chronicle.sequence import window_after
from engine.games.chronicle.terms import (
    BLITZ_ARMOUR,
    BLITZ_DAMAGE,
    DEALS_NO_OVERKILL,
    DOUBLE_OVERKILL,
    HITS_BACKLINE,
    NO_COMBAT_DAMAGE,
    NO_OVERKILL,
    REACH,
    RESILIENCE,
    STOPS_OVERKILL,
    STOPS_OVERKILL_AS_TARGET,
    STRENGTH,
    TWICE,
    UNBLOCKED,
)

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class Quarry(NamedTuple):
    """A Spirit, or with none the Commander of `seat`."""

    spirit: Card | None
    seat: int


def why_not_strike(game: Chronicle, card: Card) -> str | None:
    if not card.face_up:
        return f"{game.name(card, card.seat)} is Concealed: flip it first."
    if card.slot not in FRONTLINE and not game.has(card, REACH):
        return f"{game.name(card)} is in the Backline, which cannot attack."
    if game.has(card, NO_ATTACK):
        return f"An effect stops {game.name(card)} from attacking."
    return None


def why_not_target(game: Chronicle, attacker: Card, spirit: Card | None) -> str | None:
    """Why it may not attack this rival Spirit or, with none, Blitz."""
    if spirit is None:
        theirs, front = occupants(game, attacker.seat + 1), attacker.slot % COLUMNS
        blocker = theirs.get(front) or theirs.get(front + COLUMNS)
        if blocker and not game.has(attacker, UNBLOCKED):
            return f"{game.coordinate(blocker)} blocks a Blitz down this column."
        if game.has(attacker, NO_DIRECT) or game.rule(attacker.seat, NO_DIRECT):
            return f"An effect stops {game.name(attacker)} from Blitzing."
        return None
    if (
        spirit.slot in BACKLINE
        and not game.has(attacker, HITS_BACKLINE)
        and (
            game.state.options["exposed_backline"] == "off"
            or spirit.slot - COLUMNS in occupants(game, spirit.seat)
        )
    ):
        return f"{game.coordinate(spirit)} is in the Backline, out of reach."
    return f"{game.name(spirit)} cannot be attacked." if game.has(spirit, NO_DEFEND) else None


def targets(game: Chronicle, attacker: Card, *, explains: bool = True) -> Menu[Quarry]:
    strength, blocked = game.stat(attacker, STRENGTH), why_not_target(game, attacker, None)
    menu: Menu[Quarry] = Menu()
    blitz = strength + game.bonus(attacker, BLITZ_DAMAGE)
    for seat in game.rivals(attacker.seat):
        name = game.name(game.commander(seat))
        menu.add(Option("target", f"Blitz {name}: −{blitz} R", name), Quarry(None, seat), blocked)
    for _, card in sorted(occupants(game, attacker.seat + 1).items()):
        if (reason := why_not_target(game, attacker, card)) and not explains:
            continue
        name, place = game.name(card), game.coordinate(card)
        if reason:
            menu.barred.append((Option("target", f"{place} {name}", name, place), reason))
            continue
        result = game.forecast(card, _felt(game, card, strength)) if card.face_up else "flips first"
        if result == game.destroyed and (excess := _excess(game, attacker, card, strength)):
            result += f", {excess} Overkill"
        option = Option("target", f"{place} {name}: {result}", name, place)
        menu.add(option, Quarry(card, card.seat))
    return menu


def _felt(game: Chronicle, card: Card, damage: int) -> int:
    return 0 if game.has(card, NO_COMBAT_DAMAGE) else damage


def _excess(game: Chronicle, attacker: Card, card: Card, damage: int, *, first: bool = True) -> int:
    if game.has(attacker, DEALS_NO_OVERKILL) or game.has(card, STOPS_OVERKILL):
        return 0
    if first and game.has(card, STOPS_OVERKILL_AS_TARGET):
        return 0
    excess = max(0, game.damage_taken(card, damage) - game.stat(card, RESILIENCE))
    return 2 * excess if first and game.has(attacker, DOUBLE_OVERKILL) else excess


def offer_attacks(
    game: Chronicle, ask: Ask, menu: Menu[Move], then: Callable[[Card, Quarry], None], *, over: bool
) -> None:
    if over and not ask.explains:
        return
    quarries = (*game.team_pile(game.state.active + 1, FIELD), None)

    def why_not(card: Card) -> str | None:
        if reason := "Combat is over for this turn." if over else why_not_strike(game, card):
            return reason
        if has_attacked(game, card):
            return f"{game.name(card)} has already attacked this turn."
        for quarry in quarries:
            if not why_not_target(game, card, quarry):
                return None
        return f"{game.name(card)} has nothing that it may attack."

    aims = partial(targets, game, explains=ask.explains)
    attacks.offer_attacks(game, ask, menu, why_not, aims, then)


def declare(game: Chronicle, attacker: Card, quarry: Quarry, *, rewound: bool = False) -> None:
    if attacker.modifiers and not rewound and game.has(attacker, TWICE):
        AttackAgain(twice=True, target=This()).affect(game, attacker.frame(0), [attacker])
    moment = announce_attack(game, attacker, *quarry, again=rewound)
    game.push(window_after(game, attacker.seat, moment, attack=True), Strike(game.state.traffic))


class Strike(Step, tag="chronicle.strike"):
    """Settle the attack under way. `traffic` is the count of comings and goings when last aimed."""

    traffic: int

    def run(self, game: Chronicle, ask: Ask) -> bool:
        attack = game.state.attack
        attacker = game.find(attack.attacker) if attack else None
        lost = attacker is None or attacker.seat != game.state.active
        lost = lost or bool(game.rule(game.state.active, NO_ATTACK))
        if attack is None or attacker is None or lost or why_not_strike(game, attacker):
            game.push(EndAttack())
            return not AGAIN
        defender = game.find(attack.defender)
        quarry = Quarry(defender, defender.seat if defender else attack.seat)
        there = quarry.seat in game.rivals(attacker.seat) and bool(defender) == bool(
            attack.defender
        )
        valid = there and not why_not_target(game, attacker, defender)
        if not valid or self.traffic != game.state.traffic:
            return self._rewind(game, ask, attacker, quarry if valid else None)
        if defender and not defender.face_up:
            game.count(f"attack flipped {defender.ref}")
            game.flip(defender)
            return AGAIN  # once its Snare has resolved
        strength = game.stat(attacker, STRENGTH)
        if defender:
            game.push(Blow(strength, defender.slot, _spared(game, attacker)), EndAttack())
        else:
            game.push(EndAttack())
            strength += game.bonus(attacker, BLITZ_DAMAGE) - game.rule(quarry.seat, BLITZ_ARMOUR)
            _hit_commander(game, attacker, quarry.seat, max(0, strength))
        return not AGAIN

    def _rewind(self, game: Chronicle, ask: Ask, attacker: Card, kept: Quarry | None) -> bool:
        legal = targets(game, attacker)
        menu: Menu[Quarry | None] = Menu()
        menu.barred = legal.barred
        for option, quarry in zip(legal.options, legal.meanings, strict=True):
            label = f"Keep {option.label}" if quarry == kept else option.label
            menu.add(Option(option.verb, label, option.card, option.place), quarry)
        menu.add(Option("cancel", "Cancel the attack"), None)
        chosen = ask.one(
            attacker.seat, f"Rewind: what does {game.name(attacker)} attack now?", menu
        )
        if chosen is None:
            game.log("cancel", "Rewind: {}'s attack is cancelled.", game.name(attacker))
            game.push(EndAttack())
            return not AGAIN
        game.log("rewind", "Rewind: the target is kept." if chosen == kept else "Rewind.")
        if chosen == kept:
            self.traffic = game.state.traffic
            return AGAIN
        declare(game, attacker, chosen, rewound=True)
        return not AGAIN


def _spared(game: Chronicle, attacker: Card) -> tuple[Ref, ...]:
    """What takes no Overkill as the blow lands. The Spirit that sees to that may fall to it."""
    if NO_OVERKILL not in game.cued:  # only a Passive ends with its Spirit
        return ()
    seats = (seat for seat in game.rivals(attacker.seat) if game.rule(seat, NO_OVERKILL))
    spirits = (c for c in game.team_pile(attacker.seat + 1, FIELD) if game.has(c, NO_OVERKILL))
    return tuple(card.ref for card in (*map(game.commander, seats), *spirits))


def _hit_commander(game: Chronicle, attacker: Card, seat: int, damage: int) -> None:
    if damage := game.hurt_player(seat, damage):
        game.announce("hits", attacker.seat, attacker, amount=damage)


class Blow(Step, tag="chronicle.blow"):
    """Combat damage running down a column from `slot`, and what is left over to a Commander."""

    mid_effect: ClassVar[bool] = True

    damage: int
    slot: int
    spared: tuple[Ref, ...] = ()
    struck: Ref | None = None  # a Spirit that has taken the blow, and may yet be saved

    def run(self, game: Chronicle, ask: Ask) -> bool:
        if game.state.attack is None:  # a repair has stopped it
            return not AGAIN
        attacker = game.cards[game.state.attack.attacker[0]]
        if self.struck:
            return self._follow_through(game, attacker, self.struck == game.state.attack.defender)
        theirs = occupants(game, attacker.seat + 1)
        spirit = theirs.get(self.slot) or theirs.get(self.slot + COLUMNS)
        if spirit is None:
            menu: Menu[int] = Menu()
            for seat in game.rivals(attacker.seat):
                menu.add(Option("target", game.describe_seat(seat, attacker.seat)), seat)
            seat = ask.one(attacker.seat, f"Who takes {self.damage} Overkill?", menu)
            spared = game.commander(seat).ref in self.spared or game.rule(seat, NO_OVERKILL)
            _hit_commander(game, attacker, seat, 0 if spared else self.damage)
            return not AGAIN
        if concealed := not spirit.face_up:
            game.turn_up(spirit)  # before its R is read, as its Passives now apply
        first = spirit.ref == game.state.attack.defender
        if not first and (spirit.ref in self.spared or game.has(spirit, NO_OVERKILL)):
            self.damage = 0
        excess = _excess(game, attacker, spirit, self.damage, first=first)
        game.damage(spirit, _felt(game, spirit, self.damage), attacker)
        if concealed:
            game.count(f"attack flipped {spirit.ref}")
            game.announce_flip(spirit, springs=game.stat(spirit, RESILIENCE) > 0)
        self.damage, self.struck = excess, spirit.ref
        if not game.stat(spirit, RESILIENCE) and game.puts_off_defeat([spirit]):
            return AGAIN
        return self._follow_through(game, attacker, first)

    def _follow_through(self, game: Chronicle, attacker: Card, first: bool) -> bool:
        spirit, self.struck = game.find(self.struck), None
        if not spirit or game.stat(spirit, RESILIENCE):  # a Skill may have kept it standing
            return not AGAIN
        slay(game, attacker, spirit)
        if self.damage:
            game.log("overkill", "{} Overkill carries on.", self.damage)
            if first:
                game.announce("overkills", attacker.seat, attacker, amount=self.damage)
        return bool(self.damage)
