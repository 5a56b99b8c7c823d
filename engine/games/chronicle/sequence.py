"""Sequences: links are added for as long as anyone responds."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING, ClassVar

import msgspec

from engine.core.abilities import Ability, Effect, Frame, Timing
from engine.core.events import Quote, Who
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import (
    Resolve,
    activated,
    announce_use,
    count_use,
    threatens,
    why_not_activate,
    why_not_trigger,
)
from engine.core.state import AGAIN, FIELD, HAND, Card, Step
from engine.core.stored import Open, find_all
from engine.core.views import Highlight
from engine.core.windows import Move, respond, stops_for
from engine.effects.filters import Group
from engine.effects.flow import May, OneOf
from engine.effects.on_cards import Discard
from engine.effects.on_players import LoseLife
from engine.games.chronicle import aiming
from engine.games.chronicle.columns import ChooseColumn
from engine.games.chronicle.negating import NUMBER, Negate
from engine.games.chronicle.paying import Charge, within_means
from engine.games.chronicle.requirements import why_not_play
from engine.games.chronicle.resolving import ResolveSequence
from engine.games.chronicle.rivals import name_the_rival
from engine.games.chronicle.terms import (
    ARCANA,
    CHARGED,
    COMMANDER,
    IMPULSE,
    INITIATE,
    NO_ACTIVATING,
    NO_CHARGING,
    PASSIVE,
    RELOAD,
    SEQUENCE,
)
from engine.tools.invoking import might_invoke, offer_manual

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class Link(msgspec.Struct):
    frame: Frame
    negated: bool = False
    in_company: bool = False  # of other links, so that the log should say which is resolving

    def highlight(self, game: Chronicle, *, stressed: bool) -> Highlight:
        aimed = [card for aim in self.frame.aims for card in game.find_each(aim.refs)]
        places = ", ".join(game.coordinate(card) or game.name(card) for card in aimed)
        detail = "negated" if self.negated else f"on {places}" * bool(places)
        return Highlight(self.frame.seat, game.designs[self.frame.design].name, detail, stressed)


# Adding a link


def responds(skill: Ability) -> bool:
    """Keywords add up their limits, so Initiate slows a Charged Skill."""
    return CHARGED in skill.keywords and INITIATE not in skill.keywords


def _why_not_add(game: Chronicle, frame: Frame, ability: Ability) -> str | None:
    """Essence, R and discards make no room and fill only the Reload, so none is paid in vain."""
    if (reason := why_not_activate(game, frame)) or not ability.costs:
        return reason
    in_vain = (
        not ability.effects[0].field_only  # or it has been asked already
        and all(effect.futile(game, frame) for effect in ability.effects)
        and all(isinstance(cost, Charge | LoseLife | Discard) for cost in ability.costs)
        and all(group.zone != RELOAD for group in find_all(ability.effects, Group))
    )
    return f"{game.designs[frame.design].name} has nothing to affect." if in_vain else None


def offer_links(game: Chronicle, ask: Ask, seat: int, menu: Menu[Move], *, fast_only: bool) -> None:
    """Arcana and Latent Skills need an open game; Impulses and Charged Skills can also respond."""
    slow = "{} cannot respond: it is used in your own Major or Minor Phase."
    kinds = (IMPULSE,) if fast_only and not ask.explains else (ARCANA, IMPULSE)
    seen = set()
    designs = game.designs
    for card in game.pile(seat, HAND):
        design = designs[card.design]
        if design.kind in kinds and design.abilities and card.design not in seen:
            seen.add(card.design)
            frame = card.frame(last := len(design.abilities) - 1)  # any Condition comes before it
            ability = game.ability(frame)
            if ability.timing is not Timing.ACTIVATED:  # a manual one is, to the game
                continue
            reason = slow.format(design.name) if fast_only and design.kind == ARCANA else None
            reason = reason or game.why_not_play_sort(card) or _why_not_add(game, frame, ability)
            reason = (why_not_play(game, card) if last else None) or reason
            if not reason or ask.explains:
                option = Option("play", f"Play {design.name}", design.name)
                menu.add(option, partial(add_link, game, ask, frame), reason)
    users = game.pile(seat, COMMANDER) + game.pile(seat, FIELD)
    for card, ability, frame in activated(
        game, users if ask.explains else within_means(game, seat, users)
    ):
        too_slow = fast_only and not responds(ability)
        if too_slow and not ask.explains:
            continue
        reason = slow.format(game.name(card)) if too_slow else _why_not_add(game, frame, ability)
        if game.has_lost_skills(card):
            reason = f"{game.name(card)} has lost its Skills."
        elif not reason and game.has(card, NO_ACTIVATING):
            reason = f"An effect stops {game.name(card)}'s Skills."
        elif ask.explains and CHARGED in ability.keywords and game.has(card, NO_CHARGING):
            reason = f"An effect stops {game.name(card)}'s Charged Skills."
        if not reason or ask.explains:
            name, place = game.name(card), game.coordinate(card)
            option = Option("skill", f"{place} {name}, {ability.text}".strip(), name, place)
            menu.add(option, partial(add_link, game, ask, frame), reason)
    offer_manual(game, ask, seat, menu)


def note_conditions(game: Chronicle, card: Card) -> None:
    """Put before the players a Condition that the bot could not check."""
    for ability in game.design(card).abilities if card.face_up else ():
        if ability.timing is Timing.MANUAL and re.match(r"(?i)\W*condition\b", ability.text):
            game.log("tool", "Check by eye, for {}: {}", game.name(card), Quote(ability.text))


def is_silenced(game: Chronicle, frame: Frame) -> bool:
    """Whether an effect stops this triggered Skill."""
    if game.has_lost_skills(game.find(frame.source)):
        return True
    passive = PASSIVE in game.ability(frame).keywords
    return not passive and game.has(game.cards[frame.source[0]], NO_ACTIVATING)


def is_fast(game: Chronicle, frame: Frame) -> bool:
    return game.designs[frame.design].kind == IMPULSE or responds(game.ability(frame))


def add_link(game: Chronicle, ask: Ask, frame: Frame) -> None:
    """Fix the link's costs, choices and targets, and only then show it and pay."""
    ability, name = game.ability(frame), game.designs[frame.design].name
    costs, effects = list(ability.costs), list(ability.effects)
    offer = effects[0]
    if ability.timing is Timing.TRIGGERED and isinstance(offer, May) and len(effects) == 1:
        if not offer.accepted(game, frame, ask):
            effects = list(offer.otherwise)
        else:
            costs, effects = list(offer.costs), list(offer.effects)
        if not effects:
            if ability.first_time:
                count_use(game, frame)
            return
    aims = [aim for cost in costs for aim in cost.aim(game, frame, ask)]
    modes = {at: e.pick(game, frame, ask) for at, e in enumerate(effects) if isinstance(e, OneOf)}
    effects = [
        e for at, each in enumerate(effects) for e in (modes[at].effects if at in modes else [each])
    ]
    columns = [each for each in effects if isinstance(each, ChooseColumn)][:1]
    for column in columns:
        column.pick(game, frame, ask)
        effects.remove(column)
    for effect in effects:
        if isinstance(effect, Negate):
            frame.notes |= effect.pick(game, frame, ask)
    aimed = (*effects, *ability.aftermath)
    if len(game.seats) > 2:
        name_the_rival(game, frame, ask, aimed)
    if costs and aiming.pays_first(costs, ability.every_effect):
        costs.append(aiming.TakeAim(aimed))
    else:
        aims += aiming.targets(game, frame, ask, aimed)
    frame.aims = aims
    effects = [e for each in effects for e in aiming.with_players_named(game, frame, ask, each)]
    card = game.find(frame.source)
    if card and card.zone == HAND and ability.timing is Timing.ACTIVATED:
        game.move(card, SEQUENCE)
        frame.source = card.ref
        game.log("play", "{} plays {}: {}", Who(frame.seat), name, Quote(ability.text))
        note_conditions(game, card)
        game.note_play(card)
    else:
        announce_use(game, frame)
    for mode in modes.values():
        game.log("mode", "{} chooses: {}", Who(frame.seat), Quote(mode.wording))
    for column in columns:
        column.tell(game, frame)
    count_use(game, frame)
    game.count("links")
    frame.notes[NUMBER] = game.times("links")
    if (
        game.state.phase == "Combat"
        and ability.timing is Timing.ACTIVATED
        and not is_fast(game, frame)
    ):
        game.end_combat()
    frame.todo = [*costs, Join(tuple(effects))]
    game.push(Resolve(frame))


class AddLink(Step, tag="chronicle.add-link"):
    """A Skill has triggered."""

    mid_effect: ClassVar[bool] = True

    frame: Frame

    def run(self, game: Chronicle, ask: Ask) -> None:
        add_link(game, ask, self.frame.copy())  # a question may yet unwind it


class Join(Effect, tag="chronicle.join"):
    """With its costs paid, the link joins the Sequence and everyone may respond again."""

    effects: tuple[Open[Effect], ...]

    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        link = Link(frame.copy())
        link.frame.todo = list(self.effects)
        game.state.sequence.append(link)
        for each in game.state.sequence:
            each.in_company = len(game.state.sequence) > 1
        for card in (card for aim in frame.aims for card in game.find_each(aim.refs)):
            place = f" in {game.coordinate(card)}" * (card.zone == FIELD)
            game.log("target", f"It targets {{}}{place}.", game.name(card), at=card)
        steps = game.state.steps
        # Only the steps that are adding this link lie above an open window.
        under = max(at for at, step in enumerate(steps) if not step.mid_effect)
        if not isinstance(window := steps[under], Window):
            steps.insert(under + 1, window := Window([]))
        window.waiting = answering_order(game, frame.seat)


# Responding


def answering_order(game: Chronicle, seat: int) -> list[int]:
    """The seat's rivals first, and itself last."""
    order = game.state.order  # in which the teams alternate
    at = order.index(seat)
    after = order[at + 1 :] + order[:at]
    return [*after[::2], *after[1::2], seat]


def window_after(game: Chronicle, seat: int, moment: str, *, attack: bool = False) -> Window:
    """Other than in an attack, whoever acted needs no window: they go on as soon as it closes."""
    order = answering_order(game, seat)
    return Window(order if attack else order[:-1], moment, attack)


def might_respond(game: Chronicle, seat: int) -> bool:
    """Whether, for all that the table can see, this seat has a response."""
    if game.pile(seat, HAND) and IMPULSE in game.pool.kinds:
        return True
    return might_invoke(game, seat) or any(
        responds(ability)
        and all(cost.payable(game, frame) for cost in ability.costs[:1])
        and not why_not_trigger(game, frame)
        for _, ability, frame in activated(
            game, game.pile(seat, COMMANDER) + game.pile(seat, FIELD)
        )
    )


class Window(Step, tag="chronicle.window"):
    """Those in `waiting` may respond in turn. When all have passed, the Sequence resolves."""

    waiting: list[int]
    moment: str = ""
    attack: bool = False

    def _is_key_moment(self, game: Chronicle, seat: int) -> bool:
        if self.attack and seat % 2 != game.state.active % 2:
            return True
        links = game.state.sequence
        if self.attack and links and links[-1].frame.seat % 2 != seat % 2:
            return True
        for link in reversed(links):
            if link.frame.seat == seat:  # it has had its say on the earlier ones
                break
            if link.frame.seat % 2 != seat % 2 and threatens(game, link.frame, seat):
                return True
        return False

    def _stops_for(self, game: Chronicle, seat: int) -> bool:
        key_moment = bool(self.attack or game.state.sequence) and self._is_key_moment(game, seat)
        return stops_for(game, seat, key_moment=key_moment) and might_respond(game, seat)

    def run(self, game: Chronicle, ask: Ask) -> bool:
        waiting = self.waiting
        if not ask.is_answering:
            while waiting and not self._stops_for(game, waiting[0]):
                del waiting[0]
        if not waiting:
            if game.state.sequence:
                game.state.resolving = True
                game.push(ResolveSequence())
            return not AGAIN
        seat = waiting[0]
        ask.stop_for(seat)
        menu: Menu[Move] = Menu()
        offer_links(game, ask, seat, menu, fast_only=True)
        moment = self.moment
        if links := game.state.sequence:
            moment = f"{game.designs[links[-1].frame.design].name} is next to resolve."
        # A new link says who answers next, and a Passive costs no chance.
        if not respond(game, ask, seat, f"{moment} Respond?", menu):
            del waiting[0]
        return AGAIN
